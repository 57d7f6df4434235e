engine_answered = 引擎：{ $job }
engine_resumed = 按保存的状态继续运行 { $engine }
engine_won = 引擎：{ $job }；在第 { $round } 轮最先得到答案
engine_chosen = 引擎：{ $job }；估计单核需要 { $time }
engine_chosen_with_memory = 引擎：{ $job }；估计单核需要 { $time }，内存 { $memory }
round_without_answer = 第 { $round } 轮：{ $jobs } 种方法在约 { $seconds } 秒内都没有得到答案
estimate_overrun = 搜索的用时远超估计
no_engine_needed = 不需要引擎。{ $reason }
shard_does_all = 这个计数分开算没有好处，所以全部由分片 0 完成
counting_symmetric = 正在统计在对称变换 { $number }（共 { $order } 个）下不变的铺法
counting_subgroup = 正在统计在一个 { $order } 阶对称群下不变的铺法
counting_mirrorable = 正在统计镜像也符合数量规定的铺法
item_is_short = 不需要引擎：含有项目 { $item } 的选项太少
no_engine_applies = 在这些规则下，没有引擎能回答这个问题
too_wide_to_sweep = 棋盘太宽，多少内存都不够扫描；请换一个小些的谜题
no_such_shard = 没有分片 { $index }/{ $of }：I/N 中的 I 从 0 到 N−1，N 从 1 到 { $limit }
job_construct = construct，因为这是用 L 形三格骨牌铺长方形
job_bipartite = matching，因为每个拼块连接两个不同颜色的格子
job_determinant = matching：铺法就是平面图的完美匹配；对 { $primes } 个素数取模计算 { $order } 阶行列式
job_random_matchings = matching：铺法就是平面图的完美匹配，按精确计数逐半抽取
job_inclusion_exclusion = 容斥原理，基于较小棋盘的普通计数
job_fill = fill，{ $way ->
        [Blocks] 重复使用小盒子
        [Repair] 贪心加局部修补
        [Loose] 用计入浪费的束搜索
        [Beam] 用束搜索
       *[Restarts] 按几种扫描顺序反复重试
    }
job_weights = weights
job_walls = walls，从每个死局中学习
job_fewest = search，先选放法最少的格子
job_halves = halves，按所用拼块的集合拼接，共 { $frontiers } 条分界线
job_search = search，经过调优并消除对称
job_tuned_search = search，分 { $branches } 支（{ $scans } 支按第一个空格，{ $others } 支按最少放法）
job_sweep = sweep
job_charted_sweep = sweep，分 { $steps } 步扫过{ $extent ->
        [half] 半个棋盘，再与其镜像拼接
       *[whole] 棋盘
    }，最多 { $states } 个状态，决策图最多 { $edges } 条边
job_by_remainders = { $job }，对约 { $primes } 个素数取模
job_sat = sat
saved_tasks = 正在计算 { $tasks } 个任务，每个算完即保存
