memory_positions = 拼块能到达的位置
assemblies_and_solutions = { $assemblies } 种拼法，其中 { $solutions } 种能拆开
solutions_with_level = { $found }，{ $level }
assemblies_so_far = 目前有 { $found }
plan_level = { $level } 级{ $splits ->
        [1] { "" }
       *[other] （{ $levels }）
    }
apart_on_other_grid = 只有立方体和三棱柱能拆解，而这个谜题在{ grid_name }上{ $grid ->
        [square] ；请加上 { SETTING("grid", "cube") }
        [triangle] ；请加上 { SETTING("grid", "prism") }
       *[other] { "" }
    }
apart_when_wrapped = 边相连的棋盘不能拆解
apart_past_pieces = 一种拼法可能有 { $count } 个拼块，而拆解的上限是 { $limit } 个
apart_past_side = 拆解时，棋盘每边最多 { $limit } 格
group_without_name = 组需要名称
some_groups = 组的名称，或名称及其个数的表
plan_is_right = 这 { $moves } 步能把它拆开，为 { $level }
plan_has_other_levels = 所写的级数与这些步骤不符，实际为 { $level }
plan_unfinished = 最后一步之后，还有 { $count } 个拼块连在一起
move_not_within_part = 第 { $number } 步必须移动仍在一起的拼块中的一部分，但不能是全部
move_not_straight = 第 { $number } 步的位移是 { $by }，不沿网格的任何轴
move_collides = 第 { $number } 步在 { $cell } 处穿过了拼块
move_with_odd_pieces = 每一步的 `pieces` 要互不相同，且都是铺法中的序号；铺法有 { $count } 个拼块，从 0 数起
moves_too_far = 各步合计超过了 { $limit } 格的上限
some_moves = 步骤的列表
picture_move = { $number }. { $pieces } 向{ $way ->
        [front] 前
        [back] 后
        [right] 右
        [left] 左
        [front_right] 右前
        [back_left] 左后
        [front_left] 左前
        [back_right] 右后
        [down] 下
       *[up] 上
    }{ $steps ->
        [0] 取出
       *[other] 移 { $steps } 格
    }
picture_added = { $number }. { $piece }
picture_start = 开始
steps_past_limit = 这些步骤要画 { $frames } 张图，每张 { $cells } 格，而上限是合计 { $limit } 格
mesh_size = 格子的边长必须在 { $least } 到 { $most } 毫米之间
mesh_clearance = 间隙必须在 0 到 { $most } 毫米之间，即不超过一格的十分之一
mesh_past_limit = 三维模型最多 { $limit } 格
mesh_tray = 托盘
