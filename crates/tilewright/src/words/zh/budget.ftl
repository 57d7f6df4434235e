cancelled = 已取消
memory_too_small = 内存上限 { $limit } 不够用于{ $purpose }：至少需要 { $needed }；请用 { SETTING("memory_limit") } 调高上限，或换一个小些的谜题
memory_exhausted = 内存上限 { $limit } 不够这次运行使用；请用 { SETTING("memory_limit") } 调高上限，或换一个小些的谜题
memory_refused = 系统拒绝为{ $purpose }分配 { $bytes } 字节：{ $cause }
size_in_units = { $number } { $unit }
time_in_units = { $number } { $unit ->
        [years] 年
        [days] 天
        [hours] 小时
        [minutes] 分钟
       *[seconds] 秒
    }
size_in_bytes = { $bytes } 字节
memory_beam_search = 束搜索
memory_census = 分类统计
memory_checking_the_proof = 检查证明
memory_counts_of_smaller_boards = 较小棋盘的计数
memory_determinant = 行列式
memory_equations_of_a_proof = 证明中的方程
memory_file = 文件
memory_formula = 公式
memory_linear_program = 线性规划
memory_memo_of_failed_positions = 失败局面的记录
memory_options = 选项
memory_packing = 装填
memory_partial_packings = 部分装填
memory_placements = 各种放法
memory_product_of_polynomials = 多项式的乘积
memory_rearrangements = 重排
memory_sat_solver = SAT 求解器
memory_halves = 分半计数
memory_search = 搜索
memory_search_for_a_proof = 寻找证明
memory_search_for_walls = 寻找隔墙
memory_states_of_the_strip = 长条的状态
memory_sweep = 扫描
memory_sweep_counts = 扫描的计数
memory_sweep_sets_of_states = 扫描的状态集合
memory_symmetries = 对称变换
memory_table_of_boxes = 盒子表
memory_tables_of_moves = 移动表
memory_tables_of_walls = 隔墙表
memory_terms_of_the_series = 数列的各项
memory_tiling = 铺法
memory_tiling_of_this_board = 这个棋盘的铺法
memory_counts_of_states = 扫描 { $states } 个状态时的计数
memory_sweep_of_states = 扫描至少 { $states } 个状态
checkpoint_resumed = 从检查点继续
checkpoint_not_saved = 无法保存检查点 { $path }：{ $cause }；其中仍是上一次成功保存的内容
checkpoint_unwritable = 无法写入检查点 { $path }：{ $cause }
checkpoint_refused = 无法从 { $path } 继续：{ $cause }。文件保持原样
not_a_file_name = 这不是文件名
not_a_plain_file = 这不是普通文件
checkpoint_bad_start = 它已损坏，或者不是 Tilewright 的检查点
checkpoint_bad_checksum = 它已损坏：校验和不符
checkpoint_bad_count = 其中有一个计数不是数字
checkpoint_bad_key = 它的 `{ $key }` 有误：{ $cause }
checkpoint_no_counts = 其中没有任何计数
checkpoint_is_newer = 它的格式 { $found } 需要更新的 Tilewright；此版本读取格式 { $known }
checkpoint_other_puzzle = 它属于另一个谜题：{ $description }
checkpoint_other_part = 它属于{ $found }，而这次是{ $wanted }
checkpoint_of_whole = 完整的计数
checkpoint_of_shard = 分片 { $index }/{ $of }
checkpoint_foreign_states = 它的状态与这个谜题不符
checkpoint_foreign_tasks = 它的任务与这个谜题不符
checkpoint_unknown_engine = 它指定了未知的引擎
