packing_optimal = 最优：盖住 { $board } 格中的 { $covered } 格
packing_best = 目前最好：盖住 { $board } 格中的 { $covered } 格；最多能盖住 { $bound } 格
packing_work_spent = 规定的工作量已用完，设置 { SETTING("time_limit") } 可让搜索继续
packing_breaks_rules = 没有装填符合这些规则，连不放拼块也不行
packing_time_spent = 先达到了时间上限
packing_sentences = { $first }{ $then }
packing_given = 不考虑给定的拼块，它们盖住 { $cells } 格。
packing_room = 棋盘能容纳 { $room } 格。
packing_nothing_fits = 剩下的格子里放不下任何拼块。
packing_supply = 可用的拼块共有 { $cells } 格。
packing_regions = 棋盘分成 { $regions } 个区域，没有拼块能跨两个区域，而各区域内拼块能凑出的面积合计至多为 { $cells }。
packing_sums = 棋盘能容纳 { $room } 格，在此之内，拼块的面积最多能凑到 { $cells }。
packing_dead_cells = 棋盘上有 { $dead } 格是任何拼块都盖不住的，还剩 { $room } 格。
packing_dead_cells_and_sums = 棋盘上有 { $dead } 格是任何拼块都盖不住的，还剩 { $room } 格；在此之内，拼块的面积最多能凑到 { $cells }。
packing_by_matching = 这个装填来自格子之间的最大匹配。
packing_by_construction = 这个装填来自一种已知最优的构造。
packing_searched = 穷举搜索没有找到超过 { $cells } 格的装填。
packing_by_method = { $method }表明，在这些规则下没有装填能盖住超过 { $cells } 格。
packing_but_searched = 但穷举搜索没有找到盖住 { $cells } 格或更多的装填。
packing_but_refuted = 但没有装填能恰好盖住 { $cells } 格、留下 { $gaps } 个空格。{ $reason }
packing_marks = 标出{ $dead ->
        [0] { "" }
       *[other] 还能被拼块盖住且
    }满足“{ $tests }”的格子。这样标出了 { $total } 格，而{ $each }。
packing_leaves = { $modulus ->
        [2] { $left ->
            [0] 偶数
           *[1] 奇数
        }
       *[other] 除以 { $modulus } 余 { $left } 的数
    }
packing_weights = 用线性规划给各格标上整数，总和为 { $total }，而{ $each }。
packing_every_piece = 每个拼块至少盖住 { $least }
packing_every_named = 每个 { $names } 至少盖住 { $least }
packing_each_its_lightest = 每个拼块盖住的数不少于它最轻的放法
packing_clauses = { $first }，{ $then }
packing_pushed = 把拼块向上、向左推紧，它们就落在 { $rows }x{ $columns } 之内，因为在棋盘内它们的边长凑不出更大的和。
packing_rescaled = 如果把每条长为 { $long } 的边改为 { $new_long }，长为 { $short } 的边改为 { $new_short }，这些拼块就能推进 { $rows }x{ $columns }，因为它们排成的任何一行或一列都不会更长。
packing_diagonals = 用 { $colours } 种颜色给这个长方形的各条斜线轮流染色。每个拼块盖住的各色格子一样多，而有一种颜色只有 { $cells } 格。
packing_pieces_fit = 这样只够放 { $pieces } 个拼块。
packing_so = 所以拼块最多盖住 { $cells } 格。
packing_covered = 盖住：{ $cells }，来自{ $method }
packing_bound = 界：{ $cells }，来自{ $method }
packing_method = { $method ->
        [area] 面积
        [direct] 直接方法
        [scan] 贪心扫描
        [colouring] 染色
        [pattern] 重复的图案
        [boxes] 把棋盘切成盒子
        [pallet] 把棋盘切成长方形和 L 形
        [sides] 拼块的边长
        [beam] 束搜索
        [windows] 局部重新装填
        [program] 线性规划
        [solver] 求解器
        [refutation] 周期性的标数
       *[exhaustive] 穷举搜索
    }
