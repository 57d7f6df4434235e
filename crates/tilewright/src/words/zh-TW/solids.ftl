memory_positions = 拼塊能到達的位置
assemblies_and_solutions = { $assemblies } 種拼法，其中 { $solutions } 種能拆開
solutions_with_level = { $found }，{ $level }
assemblies_so_far = 目前有 { $found }
plan_level = { $level } 級{ $splits ->
        [1] { "" }
       *[other] （{ $levels }）
    }
apart_on_other_grid = 只有立方體和三角柱能拆解，而這個謎題在{ grid_name }上{ $grid ->
        [square] ；請加上 { SETTING("grid", "cube") }
        [triangle] ；請加上 { SETTING("grid", "prism") }
       *[other] { "" }
    }
apart_when_wrapped = 邊相連的棋盤不能拆解
apart_past_pieces = 一種拼法可能有 { $count } 個拼塊，而拆解的上限是 { $limit } 個
apart_past_side = 拆解時，棋盤每邊最多 { $limit } 格
group_without_name = 組需要名稱
some_groups = 組的名稱，或名稱及其個數的表
plan_is_right = 這 { $moves } 步能把它拆開，為 { $level }
plan_has_other_levels = 所寫的級數與這些步驟不符，實際為 { $level }
plan_unfinished = 最後一步之後，還有 { $count } 個拼塊連在一起
move_not_within_part = 第 { $number } 步必須移動仍在一起的拼塊中的一部分，但不能是全部
move_not_straight = 第 { $number } 步的位移是 { $by }，不沿網格的任何軸
move_collides = 第 { $number } 步在 { $cell } 處穿過了拼塊
move_with_odd_pieces = 每一步的 `pieces` 要互不相同，且都是鋪法中的序號；鋪法有 { $count } 個拼塊，從 0 數起
moves_too_far = 各步合計超過了 { $limit } 格的上限
some_moves = 步驟的清單
picture_move = { $number }. { $pieces } 向{ $way ->
        [front] 前
        [back] 後
        [right] 右
        [left] 左
        [front_right] 右前
        [back_left] 左後
        [front_left] 左前
        [back_right] 右後
        [down] 下
       *[up] 上
    }{ $steps ->
        [0] 取出
       *[other] 移 { $steps } 格
    }
picture_added = { $number }. { $piece }
picture_start = 開始
steps_past_limit = 這些步驟要畫 { $frames } 張圖，每張 { $cells } 格，而上限是合計 { $limit } 格
mesh_size = 格子的邊長必須在 { $least } 到 { $most } 公釐之間
mesh_clearance = 間隙必須在 0 到 { $most } 公釐之間，即不超過一格的十分之一
mesh_past_limit = 3D 模型最多 { $limit } 格
mesh_tray = 托盤
