api_no_solution = 没有哪组选项能让每个项目都出现规定的次数。
api_no_tiling = 这个谜题没有铺法
api_not_a_tiling = 这不是该谜题的铺法
api_none_comes_apart = { $assemblies ->
        [0] 这些拼块拼不起来。
        [1] 有 1 种拼法，但用直线移动拆不开。
       *[other] 有 { $assemblies } 种拼法，但用直线移动都拆不开。
    }
api_no_proof = 存在铺法，所以没有证明
api_unsuited = 不能对这个对象提这个问题
page_bad_request = 请求有误：{ $cause }
page_crash = 任务因程序错误而结束
page_damaged_file = 文件在传送中损坏：{ $cause }
page_highest_order = 工作室最多支持 K = { $most }
page_most_cells = 棋盘有 { $cells } 格，而工作室最多支持 { $most } 格；请用命令行
page_most_tilings = 一次最多只能取 { $most } 种铺法
page_lacks_grid = 工作室不能编辑{ grid_name }上的棋盘；请打开带有拼块的文件
page_memory = 这个问题需要的内存超过了 { $megabytes } MB 的上限
page_no_puzzle =
    这不是谜题文件，也不能读作棋盘的字符图；字符图用 `x` 表示格子，用 `.` 表示空位。
    { $cause }
page_control = { $setting ->
        [moves] “所有拼块的移动方式：{ $value ->
            [free] 旋转和翻转
            [rotate] 只旋转
           *[fixed] 只平移
        }”
        [grid] “网格{ $value ->
            [square] ：正方形
            [hex] ：六边形
            [triangle] ：三角形
            [cube] ：立方体
           *[other] { "" }
        }”
        [gaps] “留空的格数”
        [cell] “格子的记号”
        [problem] “题号”
        [encoding] “文件的编码：{ $value }”
        [distinct] “旋转或镜像后相同的铺法算作一种”
        [remove] 在“绘制”中点击
        [date] 在“绘制”中点击
        [no_touch] “不能相邻的拼块”
        [corners] “角也不能相碰”
        [wrap] “相连的边”
       *[other] “{ $setting }”
    }
