## Names that the other files share. Each reads a variable of the message that uses it.

grid_name = { $grid ->
        [square] 正方形
        [hex] 六边形
        [triangle] 三角形
        [cube] 立方体
        [prism] 三棱柱
        [sphere] 球
        [rhombic] 菱形十二面体
       *[tetra-octa] 四面体八面体
    }网格
own_grid_name = { $own ->
        [square] 正方形
        [hex] 六边形
        [triangle] 三角形
        [cube] 立方体
        [prism] 三棱柱
        [sphere] 球
        [rhombic] 菱形十二面体
       *[tetra-octa] 四面体八面体
    }网格
noun_name = { $noun ->
        [solution] 个解
        [tiling] 种铺法
       *[other] 种本质不同的铺法
    }
difficulty_name = { $difficulty ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
band_name = { $band ->
        [row] 行
        [column] 列
        [layer] 层
       *[diagonal] 斜行
    }
fillers_name = { $fillers ->
        [pieces] 拼块
       *[all] 拼块和空格
    }
moves_name = { $moves ->
        [free] 可旋转和翻转
        [rotate] 只旋转
       *[fixed] 只平移
    }
supply_name = { $supply ->
        [any] 任意多
       *[other] { $supply }
    }
