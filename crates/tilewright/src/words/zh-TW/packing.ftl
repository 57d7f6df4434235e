packing_optimal = 最優：蓋住 { $board } 格中的 { $covered } 格
packing_best = 目前最好：蓋住 { $board } 格中的 { $covered } 格；最多能蓋住 { $bound } 格
packing_work_spent = 規定的工作量已用完，設定 { SETTING("time_limit") } 可讓搜尋繼續
packing_breaks_rules = 沒有裝填符合這些規則，連不放拼塊也不行
packing_time_spent = 先達到了時間上限
packing_sentences = { $first }{ $then }
packing_given = 不考慮給定的拼塊，它們蓋住 { $cells } 格。
packing_room = 棋盤能容納 { $room } 格。
packing_nothing_fits = 剩下的格子裡放不下任何拼塊。
packing_supply = 可用的拼塊共有 { $cells } 格。
packing_regions = 棋盤分成 { $regions } 個區域，沒有拼塊能跨兩個區域，而各區域內拼塊能湊出的面積合計至多為 { $cells }。
packing_sums = 棋盤能容納 { $room } 格，在此之內，拼塊的面積最多能湊到 { $cells }。
packing_dead_cells = 棋盤上有 { $dead } 格是任何拼塊都蓋不住的，還剩 { $room } 格。
packing_dead_cells_and_sums = 棋盤上有 { $dead } 格是任何拼塊都蓋不住的，還剩 { $room } 格；在此之內，拼塊的面積最多能湊到 { $cells }。
packing_by_matching = 這個裝填來自格子之間的最大匹配。
packing_by_construction = 這個裝填來自一種已知最優的構造。
packing_searched = 窮舉搜尋沒有找到超過 { $cells } 格的裝填。
packing_by_method = { $method }表明，在這些規則下沒有裝填能蓋住超過 { $cells } 格。
packing_but_searched = 但窮舉搜尋沒有找到蓋住 { $cells } 格或更多的裝填。
packing_but_refuted = 但沒有裝填能恰好蓋住 { $cells } 格、留下 { $gaps } 個空格。{ $reason }
packing_marks = 標出{ $dead ->
        [0] { "" }
       *[other] 還能被拼塊蓋住且
    }滿足「{ $tests }」的格子。這樣標出了 { $total } 格，而{ $each }。
packing_leaves = { $modulus ->
        [2] { $left ->
            [0] 偶數
           *[1] 奇數
        }
       *[other] 除以 { $modulus } 餘 { $left } 的數
    }
packing_weights = 用線性規劃給各格標上整數，總和為 { $total }，而{ $each }。
packing_every_piece = 每個拼塊至少蓋住 { $least }
packing_every_named = 每個 { $names } 至少蓋住 { $least }
packing_each_its_lightest = 每個拼塊蓋住的數不少於它最輕的放法
packing_clauses = { $first }，{ $then }
packing_pushed = 把拼塊向上、向左推緊，它們就落在 { $rows }x{ $columns } 之內，因為在棋盤內它們的邊長湊不出更大的和。
packing_rescaled = 如果把每條長為 { $long } 的邊改為 { $new_long }，長為 { $short } 的邊改為 { $new_short }，這些拼塊就能推進 { $rows }x{ $columns }，因為它們排成的任何一列或一行都不會更長。
packing_diagonals = 用 { $colours } 種顏色給這個長方形的各條斜線輪流染色。每個拼塊蓋住的各色格子一樣多，而有一種顏色只有 { $cells } 格。
packing_pieces_fit = 這樣只夠放 { $pieces } 個拼塊。
packing_so = 所以拼塊最多蓋住 { $cells } 格。
packing_covered = 蓋住：{ $cells }，來自{ $method }
packing_bound = 界：{ $cells }，來自{ $method }
packing_method = { $method ->
        [area] 面積
        [direct] 直接方法
        [scan] 貪婪掃描
        [colouring] 染色
        [pattern] 重複的圖案
        [boxes] 把棋盤切成盒子
        [pallet] 把棋盤切成長方形和 L 形
        [sides] 拼塊的邊長
        [beam] 束搜尋
        [windows] 局部重新裝填
        [program] 線性規劃
        [solver] 求解器
        [refutation] 週期性的標數
       *[exhaustive] 窮舉搜尋
    }
