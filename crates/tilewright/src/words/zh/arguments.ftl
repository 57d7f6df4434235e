a_board = 棋盘或谜题
a_difficulty = 难度
a_grid = 网格
a_label = 标签
a_language = 语言
a_moves = 移动方式
a_puzzle = 谜题
pieces_for_board = { $word } 是拼块的名称，但应先写棋盘，如 6x10 pentominoes
not_a_board = 棋盘 { $word } 不是 6x10 这样的尺寸，{ $files ->
        [allowed] 不是现有的文件，
       *[none] { "" }
    }也不是 "xxx/x.x" 这样的字符图
not_a_piece = 未知的拼块 { $word }；它不是 T4 这样的名称、pentominoes 这样的系列、2x3 这样的长方块，{ $files ->
        [allowed] 不是现有的文件，
       *[none] { "" }
    }也不是 "xx/x." 这样的字符图
two_marks_need_cell = { $refusal }；有两种记号的字符图需要 { SETTING("cell", "MARK") }
the_piece = 拼块 { $word }
number_for_piece = 未知的拼块 { $word }；数量写在拼块之后，用冒号隔开，如 T4:{ $number }
name_without_size = { $word } 缺少格数：请写 { $names }
one_or_other = { $one } 或 { $other }
unclear_blanks = { $text } 中的空白可能是空位，也可能用来分隔拼块；空位请写 `.`，拼块之间请用逗号
built_in_and_file = `{ $word }` 既是内置的谜题，又是一个文件；指文件时请写 ./{ $word }，或给文件改名
not_a_supply = { $word } 不是有效的数量；请写 2、1..3、1+ 或 any
supply_past_limit = 数量 { $word } 超过了上限 { $limit }
supply_backwards = 数量 { $least }..{ $most } 写反了；请写 { $most }..{ $least }
supply_without_piece = 数量 { $word } 必须紧跟在拼块之后，中间不留空白，如 T4:2
names_no_cell = { $text } 没有指出任何{ $key ->
        [remove] 要去掉
       *[optional] 可留空
    }的格子
malformed_block = { $spot } 的格式不对；请写出行和列的范围，如 3..4,3..4
cells_go_by_labels = 这个棋盘的格子要用标签来指定
in_date = 日期 { $date }：{ $why }
malformed_date = 请写“月-日”，如 12-25，或“年-月-日”
no_such_day = 没有这一天；月份在前，如 12-25
date_without_labels = { SETTING("date") } 需要日历，但这个棋盘没有标签
date_without_year = 棋盘上有星期，所以日期要带年份，如 { $example }；或者用 { SETTING("remove") } 去掉一个星期格
unknown_weekdays = 有七个标签像是星期，但分不清各是星期几；请用 { SETTING("remove") } 去掉一个，或把它们标为 Sun、Mon 等
no_label_for = 棋盘上没有表示“{ $name }”的标签
several_labels_for = 棋盘上有多个表示“{ $name }”的标签；请用 { SETTING("remove") }
month_name = { $month ->
        [January] 一月
        [February] 二月
        [March] 三月
        [April] 四月
        [May] 五月
        [June] 六月
        [July] 七月
        [August] 八月
        [September] 九月
        [October] 十月
        [November] 十一月
        [December] 十二月
       *[other] { $month }
    }
weekday_name = { $weekday ->
        [Monday] 星期一
        [Tuesday] 星期二
        [Wednesday] 星期三
        [Thursday] 星期四
        [Friday] 星期五
        [Saturday] 星期六
        [Sunday] 星期日
       *[other] { $weekday }
    }
day_of_month = { $day } 日
series_without_section = 数列需要长条的截面，如 4 或 2x3
not_a_section = { $word } 不是长条的截面；棋盘 4xn 请写 4，盒子 2x3xn 请写 2x3
series_with_cells = 数列不能有去掉的格子或给定的拼块
series_with_rule = 数列不能使用规则 { SETTING($key) }
matrix_without_file = { SETTING("matrix") } 要读取文件，但文件 { $word } 不存在
perhaps_a_matrix =
    { $refusal }
    提示：要把这些 0 和 1 的行读作精确覆盖矩阵，请加上 { SETTING("matrix") }
no_board_for_pieces = DLX 文件或矩阵没有几何形状，所以没有可放拼块的棋盘
no_board_for_packing = DLX 文件或矩阵没有几何形状，所以没有可供装填的棋盘
no_board_for_setting = DLX 文件或矩阵没有几何形状，所以没有可用 { SETTING($key) } 的棋盘
no_board_for_question = DLX 文件或矩阵没有几何形状，所以没有这条命令所需的棋盘；请用 solve、count、list 或 convert
