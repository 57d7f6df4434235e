not_valid = 不是有效的 { $syntax }：{ $cause }
document_past_limit = 这超过了上限：{ $what ->
        [items] 一个列表最多 { $limit } 项
        [keys] 一个对象最多 { $limit } 个键
       *[nesting] 最多嵌套 { $limit } 层
    }
toml_past_limit = 它超过了 TOML 的 { $limit } MB 上限；JSON 可以更大
value_past_limit = 这个值超过了 { $limit } MB 的上限
unreadable_value = 无法读取这个值：{ $cause }
a_key = 键
key_twice = 键 { $key } 出现了两次
cell_or_row_twice = 这个格子列了两次；如果这些列表是 0 和 1 的行，请写成字符图
expected_value = 应为{ $what }
some_text = 加双引号的文本
some_table = 一个表，可用的键有 { $keys }
some_cell = 用整数表示的格子，如 [0, 1]
some_cells = 格子列表，如 [[0, 0], [0, 1]]
some_labels = 标签及其格子的表
some_supply = 数量，如 2、"1..3"、"1+" 或 "any"
at_least_one_cell = 至少一个格子
as_many_coordinates = 与第一个格子一样多的坐标
format_number = 从 1 到 { $known } 的格式号
this_file = 这个文件
file_is_newer = 格式 { $newer } 需要更新的 Tilewright；此版本最高读取格式 { $known }
file_without_board = 缺少键 `board`
rows_or_cells = 这可能是 0 和 1 的行，也可能是格子列表；若是行，请写 "{ $drawing }"；若是 { $cells } 个格子，请把列表放在一个表的键 `cells` 之下
piece_without_shape = 这个拼块没有 `shape`
cover_not_written = { $format } 文件不能保存 DLX 问题，因为它没有棋盘和拼块；请写成 DLX 或 CNF
written_past_limit = { $format } 文件不能超过 { $limit } MB 的上限{ $format ->
        [TOML] ；JSON 可以更大
       *[JSON] { "" }
    }
burrtools_cannot_hold = BurrTools 文件不能保存{ $what }
unheld_full_board = 被给定的拼块完全盖住的棋盘
unheld_pieces = 多于 { $limit } 种或 { $limit } 个的拼块
unheld_boxes = 外接盒超过 { $limit } 格的形状
unheld_colours = 多于 { $limit } 种的颜色
unheld_grid = { grid_name }
unheld_rule = 规则“{ $rule }”
unheld_moves = 拼块 `{ $name }` 的移动方式：那里的拼块可在空间中任意转动，所以平面拼块总能翻面，立体拼块从不镜像
unheld_gaps = 在这些数量下的规则 gaps { $gaps }
unheld_gaps_and_optional = 与可留空的格子并用的规则 gaps { $gaps }
file_past_limit = 它超过了 { $limit } MB 的上限
gzip_damaged = 它的 gzip 数据已损坏：{ $cause }
gzip_past_limit = 解压后，它超过了 { $limit } MB 的上限
not_text = 它含有 NUL 字节，不是文本；请另存为 UTF-8，如果是 UTF-16，请加上 { SETTING("encoding", "utf-16le") }
other_encoding = 这不是 { $encoding }；请另存为 UTF-8，或指明它的编码，如 { SETTING("encoding", "gbk") }、{ SETTING("encoding", "big5") } 或 { SETTING("encoding", "windows-1252") }
unknown_encoding = 未知的编码 { $word }；可用的有 utf-8、utf-16、gbk、big5、shift_jis、euc-kr、windows-1252 等
line_and_column = 第 { $line } 行第 { $column } 列
place_in_file = { $name }，{ $place }
answer_without_tiling = 里面没有可检查的 `tiling`，也没有 `proof`
answer_with_layers = 它的格子有层号，但棋盘是平面的
answer_without_pointing = 三角形有三个坐标：行号、列号，以及 0 或 1
answer_without_layers = 棋盘有多层，所以每个格子都要有行号、列号和层号；图的各层之间请用 `|` 隔开
shard_file_empty = 它是空的，说明这个分片没有算完
shard_met_limit = 这个分片达到了上限，没有算完
shard_damaged = 分片已损坏：校验和不符
shard_not_json = 不是分片的 JSON：{ $cause }
not_a_shard = 这不是 `count { SETTING("shard") }` 的结果
