a_board = 棋盤或謎題
a_difficulty = 難度
a_grid = 網格
a_label = 標籤
a_language = 語言
a_moves = 移動方式
a_puzzle = 謎題
pieces_for_board = { $word } 是拼塊的名稱，但應先寫棋盤，如 6x10 pentominoes
not_a_board = 棋盤 { $word } 不是 6x10 這樣的尺寸，{ $files ->
        [allowed] 不是現有的檔案，
       *[none] { "" }
    }也不是 "xxx/x.x" 這樣的字元圖
not_a_piece = 未知的拼塊 { $word }；它不是 T4 這樣的名稱、pentominoes 這樣的系列、2x3 這樣的長方塊，{ $files ->
        [allowed] 不是現有的檔案，
       *[none] { "" }
    }也不是 "xx/x." 這樣的字元圖
two_marks_need_cell = { $refusal }；有兩種記號的字元圖需要 { SETTING("cell", "MARK") }
the_piece = 拼塊 { $word }
number_for_piece = 未知的拼塊 { $word }；數量寫在拼塊之後，用冒號隔開，如 T4:{ $number }
name_without_size = { $word } 缺少格數：請寫 { $names }
one_or_other = { $one } 或 { $other }
unclear_blanks = { $text } 中的空白可能是空位，也可能用來分隔拼塊；空位請寫 `.`，拼塊之間請用逗號
built_in_and_file = `{ $word }` 既是內建的謎題，又是一個檔案；指檔案時請寫 ./{ $word }，或給檔案改名
not_a_supply = { $word } 不是有效的數量；請寫 2、1..3、1+ 或 any
supply_past_limit = 數量 { $word } 超過了上限 { $limit }
supply_backwards = 數量 { $least }..{ $most } 寫反了；請寫 { $most }..{ $least }
supply_without_piece = 數量 { $word } 必須緊跟在拼塊之後，中間不留空白，如 T4:2
names_no_cell = { $text } 沒有指出任何{ $key ->
        [remove] 要去掉
       *[optional] 可留空
    }的格子
malformed_block = { $spot } 的格式不對；請寫出列和行的範圍，如 3..4,3..4
cells_go_by_labels = 這個棋盤的格子要用標籤來指定
in_date = 日期 { $date }：{ $why }
malformed_date = 請寫「月-日」，如 12-25，或「年-月-日」
no_such_day = 沒有這一天；月份在前，如 12-25
date_without_labels = { SETTING("date") } 需要日曆，但這個棋盤沒有標籤
date_without_year = 棋盤上有星期，所以日期要帶年份，如 { $example }；或者用 { SETTING("remove") } 去掉一個星期格
unknown_weekdays = 有七個標籤像是星期，但分不清各是星期幾；請用 { SETTING("remove") } 去掉一個，或把它們標為 Sun、Mon 等
no_label_for = 棋盤上沒有表示「{ $name }」的標籤
several_labels_for = 棋盤上有多個表示「{ $name }」的標籤；請用 { SETTING("remove") }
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
series_without_section = 數列需要長條的截面，如 4 或 2x3
not_a_section = { $word } 不是長條的截面；棋盤 4xn 請寫 4，盒子 2x3xn 請寫 2x3
series_with_cells = 數列不能有去掉的格子或給定的拼塊
series_with_rule = 數列不能使用規則 { SETTING($key) }
matrix_without_file = { SETTING("matrix") } 要讀取檔案，但檔案 { $word } 不存在
perhaps_a_matrix =
    { $refusal }
    提示：要把這些 0 和 1 的行讀作精確覆蓋矩陣，請加上 { SETTING("matrix") }
no_board_for_pieces = DLX 檔案或矩陣沒有幾何形狀，所以沒有可放拼塊的棋盤
no_board_for_packing = DLX 檔案或矩陣沒有幾何形狀，所以沒有可供裝填的棋盤
no_board_for_setting = DLX 檔案或矩陣沒有幾何形狀，所以沒有可用 { SETTING($key) } 的棋盤
no_board_for_question = DLX 檔案或矩陣沒有幾何形狀，所以沒有這條命令所需的棋盤；請用 solve、count、list 或 convert
