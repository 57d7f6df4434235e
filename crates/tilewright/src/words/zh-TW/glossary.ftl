## Names that the other files share. Each reads a variable of the message that uses it.

grid_name = { $grid ->
        [square] 正方形
        [hex] 六邊形
        [triangle] 三角形
        [cube] 立方體
        [prism] 三角柱
        [sphere] 球
        [rhombic] 菱形十二面體
       *[tetra-octa] 四面體八面體
    }網格
own_grid_name = { $own ->
        [square] 正方形
        [hex] 六邊形
        [triangle] 三角形
        [cube] 立方體
        [prism] 三角柱
        [sphere] 球
        [rhombic] 菱形十二面體
       *[tetra-octa] 四面體八面體
    }網格
noun_name = { $noun ->
        [solution] 個解
        [tiling] 種鋪法
       *[other] 種本質不同的鋪法
    }
difficulty_name = { $difficulty ->
        [easy] 簡單
        [medium] 中等
       *[hard] 困難
    }
band_name = { $band ->
        [row] 列
        [column] 行
        [layer] 層
       *[diagonal] 斜列
    }
fillers_name = { $fillers ->
        [pieces] 拼塊
       *[all] 拼塊和空格
    }
moves_name = { $moves ->
        [free] 可旋轉和翻轉
        [rotate] 只旋轉
       *[fixed] 只平移
    }
supply_name = { $supply ->
        [any] 任意多
       *[other] { $supply }
    }
