best_optimal = 最優：{ $objective }
best_so_far = 目前最好：{ $objective }；任何鋪法都不{ $sense ->
        [most] 高於
       *[least] 低於
    } { $bound }
best_pieces = { $pieces } 個拼塊
best_value = 分值為 { $value }
best_out_of_reach = 沒有方法能在這個謎題上再進一步
unknown_measure = 無法按「{ $text }」比較鋪法：請用 pieces 或 value
best_tiling = 目前最好：{ $objective }，來自{ $method }
best_bound = 界：{ $bound }，來自{ $method }
best_method = { $method ->
        [area] 拼塊的面積
        [solver] 求解器
        [mixes] 嘗試代價最低的拼塊組合
        [prices] 格子和規則的定價
        [cuts] 把棋盤直線切開
        [skyline] 輪廓線搜尋
        [sweep] 掃描
       *[beam] 帶定價的束搜尋
    }
