survey_summary = 棋盘数：{ $count }，{ $kind ->
        [holes] 依次去掉每一格
        [dates] 依次去掉每个日期
        [weekdays] 依次去掉每个日期和星期
       *[rectangles] 上面是其中最大的
    }
holes_too_many = 逐格去掉只适用于最多 { $limit } 格的棋盘，而这个棋盘有 { $cells } 格
dates_off_board = 每个月份和日子都要在棋盘上有自己的格子；请不要用 { SETTING("date") }，也不要去掉这些格子
table_without_boards = 表格需要行数和列数的范围，从小到大且至少为 1，如 1..8
table_too_large = 表格最多有 { $boards } 个棋盘，每个最多 { $cells } 格；请缩小范围
table_with_cells = 表格会自己生成棋盘，所以不能有棋盘、棋盘的颜色、去掉的或可留空的格子，也不能有给定的拼块
heat_shows = { $kind ->
        [holes] 去掉每一格后
        [dates] 每个日期
        [weekdays] 每个日期在最难的星期
       *[rectangles] 各种行数（纵向）和列数（横向）下
    }{ $what ->
        [count] 的铺法数
       *[exists] 是否有铺法
    }。
heat_without_tiling = { $count ->
        [0] 全部 { $all } 个棋盘都有铺法。
       *[other] { $all } 个棋盘中有 { $count } 个没有铺法。
    }
heat_unknown = ? 表示未知，共 { $count } 个棋盘。
heat_extreme = { $end ->
        [most] 最容易的
       *[fewest] { $none ->
            [0] { "" }
           *[other] 有铺法的当中
        }最难的
    }是 { $board }，有 { $count } 种铺法{ $others ->
        [0] { "" }
       *[other] ，另有 { $others } 个与它并列
    }。
heat_in_units = 计数以 10^{ $power } 为单位
heat_exists = { $exists ->
        [yes] 有
       *[no] 无
    }
heat_date = { $month }{ $day }日
heat_weekday = { $date }（{ $weekday }）
heat_month = { $month }月
series_with_limited_maximal = 只有所有数量都没有上限时，数列才能使用规则 { SETTING("maximal") }
series_wrapped_along = 数列只能用 { SETTING("wrap", "cylinder") } 沿宽度方向相连；其他曲面请用表格
dlx_colour_on_primary = { $item } 给主要项目指定了颜色；只有 `|` 之后的项目才能有颜色
dlx_colour_name = { $item } 的颜色中不能再有 `:`、`|` 或控制字符，应如 x:red
dlx_without_values = DLX 文件不能保存 `value` 或 `values`；请去掉它们，或写成谜题文件
dlx_without_rule = 在这些数量下，DLX 文件不能保存规则 { SETTING($key) }；请写成谜题文件或 CNF
