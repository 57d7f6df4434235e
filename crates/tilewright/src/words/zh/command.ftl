ending_error = 错误：{ $cause }
ending_unknown = 未知：{ $cause }
warning = 警告：{ $cause }
unknown_engine = 已忽略未知的引擎 `{ $name }`；可用的有：{ $known }
system_refused_memory = 系统拒绝分配更多内存；请调高系统的上限（如 `ulimit -v`），或换一个小些的谜题
built_without_studio = 此版本不含工作室；请在编译时启用 `studio` 特性
seed_drawn = 随机种子：{ $seed }
progress = 已用 { $elapsed }，{ $left }
progress_with_memory = 已用 { $elapsed }，{ $left }，占用 { $memory }
progress_no_estimate = 暂时无法估计
progress_left = 约剩 { $time }
progress_over_a_century = 还需一百多年
expected_length = 应为长度，如 20mm、2cm 或 0.75in
expected_mark = 应为一个可见字符
expected_power = 应为 0 到 10^1000 的整数，写成数字或 10^18 这样的幂
expected_range = 应为一个数或一个范围，如 8 或 1..8
expected_seconds = 应为大于 0 的秒数，如 30 或 0.5
expected_shard = 应为 I/N，如 0/8，其中 I 从 0 到 N−1
expected_size = 应为大于 0 的大小，如 500M 或 2G
flags_need_a_board = --remove、--date、--gaps、--given、--problem、--matrix 以及 --fault-free 等规则都需要棋盘
both_piped_answer = 谜题和 --answer 不能都来自标准输入
both_piped_given = 棋盘和 --given 不能都来自标准输入
lossy_pipe = 其中有 `?`，而 Windows 的管道会用它代替无法编码的字符；请改为给出文件名
no_geometry = DLX 文件或矩阵没有几何形状，所以没有{ $lack ->
        [symmetries] 可供 --distinct 使用的对称变换
       *[picture] 图片；请写入 .txt 或 .json
    }
file_unwritable = 无法写入 { $name }：{ $cause }
file_is_taken = { $name } 已经存在，会被覆盖；请把它移走，或换一个名字
file_is_output = 输出 { $name } 正是这个文件，会把它覆盖；请写入别的文件
file_is_standard_input = 标准输入正是这个文件；请写入别的文件
file_is_written_twice = 这次运行还要写入 { $name }，而它是同一个文件
ending_names_no_format = 扩展名 .{ $ending } 不对应任何格式；请用 .txt、.json、.svg、.png、.pdf 或 .tex
csv_needs_rows = 只有 `census`、`holes`、`table`、`series` 和 `classic grade` 能写 CSV；请用 .txt 或 .json
json_or_csv = --json 要求 JSON，而 -o 要求 CSV；请去掉一个
json_or_picture = --json 要求 JSON，而 -o 要求图片；请去掉一个
not_a_picture = { $what ->
        [census] 分类统计不是图片；请写入 .txt、.csv 或 .json
        [count] 计数不是图片；请写入 .txt 或 .json，或用 `list` 画出铺法
        [series] 数列不是图片；请写入 .txt、.csv 或 .json
        [witness] 证据只能画成 SVG；请写入 .svg，或以文字写入 .txt 或 .json
       *[answer] 这个答案不是图片；请写入 .txt 或 .json
    }
answer_count = { $count } { noun_name }
answer_count_distinct = { $count } { noun_name }，其中本质不同的有 { $distinct } 种
answer_none = { $noun ->
        [solution] 无解
       *[tiling] 没有铺法
    }：{ $reason }
answer_no_option = | 不需要任何选项
answer_valid_proof = 证明正确：{ $reason }
answer_valid_plan = 拆解步骤正确：{ $reason }
answer_invalid = 不正确：{ $reason }
answer_solution_number = 解 { $number }
answer_tiling_number = 铺法 { $number }
answer_symmetries = 对称变换：{ $count } 个（{ $which ->
        [rotations] 只算旋转
       *[all] 包括镜像
    }）
valid_tiling =
    铺法正确
    拼块：{ $mix }
    对称变换：{ $symmetries }
valid_fault_lines = 断层线：{ $faults ->
        [0] 0
       *[other] { $faults }（在 { $lines } 之后）
    }
valid_boxes =
    重排：{ $rearrangements }
    区块：{ $blocks }
valid_block = 位于 { $corner } 的 { $sides }{ $extent ->
        [full] { "" }
       *[part] { " " }的一部分
    }
valid_more_blocks = …… 还有 { $more } 个，可用 --json 列出
valid_none = 无
valid_not_worked_out = 未计算（工作量太大，或在这些规则下没有定义）
best_needs_board = 精确覆盖问题没有拼块或分值，所以没有最优解；请去掉 --minimize 和 --maximize
catalog_needs_name = 请指明要画的谜题，如 `catalog meteor`
census_heading = { $column ->
        [faults] 断层线
        [pieces] 拼块数
        [symmetries] 对称数
        [distinct] 本质不同
       *[tilings] 铺法
    }
convert_formats_differ = --to、--json 和 -o 的扩展名要求的格式不同；请只保留一个
convert_unknown_ending = 扩展名 .{ $ending } 不对应任何格式；请用 .toml、.json、.xmpuzzle、.dlx 或 .cnf，或加上 --to
count_reading_checkpoint = 检查点：正在读取 { $path }
count_can_resume = 检查点：再次运行同一命令即可从 { $path } 继续
list_ended = 已列出 { $count } { noun_name }
list_stopped = 列出 { $count } { noun_name }后因 --limit 停止
list_sheet_is_full = 一张图最多容纳这个棋盘的 { $room } 种铺法，而铺法不止这些；请把 { $flag } 设为 { $room } 或更小，或把全部铺法写入 .txt 或 .json
holes_needs_dates = 这些拼块空出的是一整个日期，而不是一格；请加上 --dates
pack_may_be_fuller = 提示：可能还有更满的装填；{ $cause }
pieces_on_grid = { grid_name }上的 { $count } 种拼块
sample_has_no_tiling = 没有可供抽取的铺法；`solve` 会说明原因
table_legend = ■ 有铺法   · 没有   ? 未知
why_lrat_may_be_slow = 标数已表明没有铺法。相应的 LRAT 证明可能要很久。
why_wrote_lrat = 已写入 { $formula } 和 { $proof }。
why_there_is_a_tiling = 存在铺法，所以没有证明。
studio_writes_no_file = 工作室不写文件；请在它的页面上保存
studio_cannot_serve = 无法启动工作室：{ $cause }；请用 --port 换一个端口
studio_is_at = 工作室位于 { $url } ，按 Ctrl-C 停止。
studio_no_browser = 无法打开浏览器；请自己打开这个网址
designing_a_board = 正在为{ grid_name }上的 { $count } 种形状设计棋盘
designed_nothing = 无法出题：这个谜题没有铺法；`why` 会说明原因。
designed_puzzle = 第 { $number } 题：{ $rating }
designed_rating = { difficulty_name }，{ $bound ->
        [least] 至少
       *[exact] { "" }
    }有 { $moves } 步错着
designed_nearest = 第 { $number } 题的难度为{ difficulty_name }，是找到的题中最接近“{ $aim ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }”的
designed_file = 已写入 { $path }
designed_unknown_ending = 题目不能写入这种扩展名的文件；请用 .toml、.json、.pdf、.txt、.svg、.png 或 .tex，带 --json 时只能用 .json
designed_no_worksheet = --paper 和 --cell-size 用于练习纸；请加上 -o worksheet.pdf
designed_set_needs_file = 一个谜题文件只存一道题；要出一组题，请加上 -o FILE 或 --json
strips_take_no_flag = { $flag } 针对单个棋盘，而数列涉及各种长度的长条；请与 `count` 一起使用
strips_bfile_or_json = b-file 是纯文本；--bfile 和 JSON 只能选一个
strips_csv_is_terms = CSV 文件只存前若干项；请去掉 --at、--bfile 和 --prove
strips_no_recurrence = 递推式：在工作量和时间的上限内没有找到；--prove 可取消工作量上限
strips_proved = 已证明
strips_conjectured = 猜想，未证明
strips_recurrence =
    { $order } 阶递推式（{ $standing }）：
    { "  " }a(n) = { $sum }，其中 n >= { $from }
    生成函数（{ $standing }）：
    { "  " }{ $numerator } / { $denominator }
trominoes_summary = 缺一格的 { $side }x{ $side } 棋盘：{ $pieces } 个拼块
trominoes_prompt = 每行输入 K ROW COL；按 Ctrl-D 结束输入
trominoes_step = { $step ->
        [0] 第 0 步：缺口
        [1] 第 1 步：在中心放一块，占住没有缺口的三份
       *[other] 第 { $step } 步：对 { $squares } 个 { $side }x{ $side } 的正方形各做同样的事
    }
trominoes_one_picture = 一张图只画一个棋盘；请把 K ROW COL 写成参数
trominoes_too_many_cells = K = { $order } 时边长为 { $side }，而最多只能输出 2^40 格；请用 --window R,C,HEIGHT,WIDTH 缩小范围
trominoes_out_of_time = 还没到最后一行，就达到了 { $seconds } 秒的时间上限
trominoes_expected_board = 应为 K ROW COL，如 `3 2 5`，实际是 `{ $text }`
trominoes_expected_window = 应为四个数：R,C,HEIGHT,WIDTH
trominoes_not_a_power = 分治法需要边长为 2 的幂的正方形，而不是 { $size }；其他棋盘请试试 `tilewright solve { $size } L3 --remove ROW,COL`
trominoes_a_side = 边长
trominoes_too_large = { $name } 太大：{ $text }
trominoes_not_a_number = { $name } 必须是非负整数，而不是 `{ $text }`
trominoes_in_line = 标准输入第 { $number } 行：{ $cause }
trominoes_unreadable = 无法读取：{ $cause }
trominoes_long_line = 它的长度超过了 { $most } 字节
trominoes_not_utf8 = 这不是 UTF-8 文本；如果是 UTF-16，请另存为 UTF-8
classic_see_list = { $cause }；`tilewright classic list` 会列出全部题目
classic_name_encoding = { $cause }，或指明它的编码，如 --encoding gbk、--encoding big5 或 --encoding windows-1252
classic_file_too_large = { $name } 超过了 1 GB 的上限
classic_prompt = 请输入数据，然后按 { $system ->
        [windows] Ctrl-Z 和 Enter
       *[other] Ctrl-D
    }
classic_players = --players 只用于 round-robin
classic_generator = 生成器：{ $name }
classic_pack_is_zip = 数据包是 zip 文件；请给出文件名，如 `-o { $slug }.zip`
classic_cannot_zip = 无法生成 zip 文件：{ $cause }
classic_packed = 已打包 { $cases } 个测试点，共 { $megabytes } MB
classic_special_judge = { $slug } 的正确输出不止一种，所以需要特殊评测程序；数据包中的 checker.cpp 就是它
classic_report_is_test = 报告会覆盖 { $name }，但它看起来是测试数据文件
stress_accepted = 通过：{ $rounds } 组不同的输入，最慢的用时 { $seconds } 秒
stress_shrinking = 第 { $round } 轮出现{ $verdict }，来自生成器 { $generator }；正在缩小输入
stress_cut_short = 缩小过程提前结束，所以更小的输入也可能出错
stress_try_file_io = 如果你的程序读 { $name }.in、写 { $name }.out，请加上 `--file-io { $name }`。
stress_heading = { $part ->
       *[input] 输入
        [expected] 期望的输出
        [right] 一种正确的输出
        [output] 你的输出
        [errors] 你的标准错误输出
        [explanation] 解释
        [compiler] 编译器的信息
    }：
stress_rarity = { $rarity }题面允许这种情况，但原题的数据里从未出现，所以原题可能会判你的程序通过。
stress_mistake = 在针对它的测试上，你的程序的输出与这个常见错误的输出完全相同：{ $mistake }
stress_nothing = （空）
stress_more_lines = ……（共 { $lines } 行）
stress_saved = 已保存为 { $path }，正确的输出在 .ans 中，你的输出在 .out 中
stress_not_saved = 无法保存输入：{ $cause }
stress_bare_name = --file-io 只接受不带扩展名的名字，如 `fruit` 表示 fruit.in 和 fruit.out，而不是 `{ $name }`
stress_no_folder = 无法使用临时文件夹：{ $cause }
stress_cannot_run = 无法运行 { $name }：{ $cause }{ $advice ->
        [source] ；要自动编译它，请不要写 `--`
        [words] ；这里不经过 shell，所以请把每个词分开写，不加引号
        [executable] ；它有执行权限吗？
       *[none] { "" }
    }
stress_out_of_time = 它用的处理器时间超过了 { $seconds } 秒
stress_stalled = 它过了 { $waited } 秒还没结束，已用处理器时间 { $used } 秒
stress_out_of_memory = 它要用的内存超过了 { $megabytes } MB
stress_too_much_output = 它的输出超过了 { $megabytes } MB
stress_crashed = 它以 { $status } 结束
stress_no_output = 它没有生成输出文件
stress_verdict = { $verdict ->
        [accepted] 通过
        [wrong-answer] 答案错误
        [runtime-error] 运行时错误
        [time-limit] 超出时间限制
        [memory-limit] 超出内存限制
        [output-limit] 超出输出限制
        [compile-error] 编译错误
       *[other] { $verdict }
    }
stress_not_built = 它无法编译
stress_no_compiler = 无法编译 { $name }：PATH 中没有它的编译器；请安装 { $compilers }
stress_no_program = 请给出源文件，或在 `--` 之后给出命令
stress_no_command = `{ $text }` 既不是文件也不是命令；引号是否成对？
stress_slug_and_own = 用 --generator-command 时是你自己的题目，所以请去掉题目名称
stress_helper_failed =
    { $role ->
        [generator] 数据生成器
        [reference] 标准程序
        [checker] 评测程序
       *[other] { $role }
    }出错：{ $cause }
    { $errors }
classic_many_files = { $name } 中的文件和文件夹超过了 { $limit } 个的上限
test_no_inputs = { $name } 下没有 NAME.in 文件
test_no_answer = { $name } 旁边没有 .ans 或 .out 文件
test_wrong_answer = { $name } 不是其输入的正确答案：{ $cause }
test_passed = { $total } 个测试点中答对 { $passed } 个
grade_no_sources = { $name } 下没有源文件；源文件的扩展名是 .cpp、.c、.py、.pas、.java 或 .rs
grade_left_out = 有 { $count } 个文件的扩展名不是源文件的，已跳过，如 { $first }
grade_heading = { $column ->
        [file] 文件
        [verdict] 结果
        [passed] 答对
        [total] 总数
       *[input] 最小的出错输入
    }
mesh_needs_pieces = 只有 `pieces` 和 `solve` 能写三维模型
mesh_flag_without_mesh = { $flag } 用来设定三维模型的尺寸；请加上 -o FILE.stl 或 -o FILE.3mf
mesh_with_json = --json 和三维模型只能选一个
mesh_with_steps = --steps 画的是图片，不是三维模型
needs_board_and_pieces = { $flag } 需要棋盘和拼块
