engine_answered = 引擎：{ $job }
engine_resumed = 按儲存的狀態繼續執行 { $engine }
engine_won = 引擎：{ $job }；在第 { $round } 輪最先得到答案
engine_chosen = 引擎：{ $job }；估計單核需要 { $time }
engine_chosen_with_memory = 引擎：{ $job }；估計單核需要 { $time }，記憶體 { $memory }
round_without_answer = 第 { $round } 輪：{ $jobs } 種方法在約 { $seconds } 秒內都沒有得到答案
estimate_overrun = 搜尋的用時遠超估計
no_engine_needed = 不需要引擎。{ $reason }
shard_does_all = 這個計數分開算沒有好處，所以全部由分片 0 完成
counting_symmetric = 正在統計在對稱變換 { $number }（共 { $order } 個）下不變的鋪法
counting_subgroup = 正在統計在一個 { $order } 階對稱群下不變的鋪法
counting_mirrorable = 正在統計鏡像也符合數量規定的鋪法
item_is_short = 不需要引擎：含有項目 { $item } 的選項太少
no_engine_applies = 在這些規則下，沒有引擎能回答這個問題
too_wide_to_sweep = 棋盤太寬，多少記憶體都不夠掃描；請換一個小些的謎題
no_such_shard = 沒有分片 { $index }/{ $of }：I/N 中的 I 從 0 到 N−1，N 從 1 到 { $limit }
job_construct = construct，因為這是用 L 形三格骨牌鋪長方形
job_bipartite = matching，因為每個拼塊連接兩個不同顏色的格子
job_determinant = matching：鋪法就是平面圖的完美匹配；對 { $primes } 個質數取模計算 { $order } 階行列式
job_random_matchings = matching：鋪法就是平面圖的完美匹配，按精確計數逐半抽取
job_inclusion_exclusion = 容斥原理，基於較小棋盤的普通計數
job_fill = fill，{ $way ->
        [Blocks] 重複使用小盒子
        [Repair] 貪婪加局部修補
        [Loose] 用計入浪費的束搜尋
        [Beam] 用束搜尋
       *[Restarts] 按幾種掃描順序反覆重試
    }
job_weights = weights
job_walls = walls，從每個死局中學習
job_fewest = search，先選放法最少的格子
job_halves = halves，按所用拼塊的集合拼接，共 { $frontiers } 條分界線
job_search = search，經過調優並消除對稱
job_tuned_search = search，分 { $branches } 支（{ $scans } 支按第一個空格，{ $others } 支按最少放法）
job_sweep = sweep
job_charted_sweep = sweep，分 { $steps } 步掃過{ $extent ->
        [half] 半個棋盤，再與其鏡像拼接
       *[whole] 棋盤
    }，最多 { $states } 個狀態，決策圖最多 { $edges } 條邊
job_by_remainders = { $job }，對約 { $primes } 個質數取模
job_sat = sat
saved_tasks = 正在計算 { $tasks } 個任務，每個算完即儲存
