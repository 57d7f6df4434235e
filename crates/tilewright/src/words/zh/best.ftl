best_optimal = 最优：{ $objective }
best_so_far = 目前最好：{ $objective }；任何铺法都不{ $sense ->
        [most] 高于
       *[least] 低于
    } { $bound }
best_pieces = { $pieces } 个拼块
best_value = 分值为 { $value }
best_out_of_reach = 没有方法能在这个谜题上再进一步
unknown_measure = 无法按“{ $text }”比较铺法：请用 pieces 或 value
best_tiling = 目前最好：{ $objective }，来自{ $method }
best_bound = 界：{ $bound }，来自{ $method }
best_method = { $method ->
        [area] 拼块的面积
        [solver] 求解器
        [mixes] 尝试代价最低的拼块组合
        [prices] 格子和规则的定价
        [cuts] 把棋盘直线切开
        [skyline] 轮廓线搜索
        [sweep] 扫描
       *[beam] 带定价的束搜索
    }
