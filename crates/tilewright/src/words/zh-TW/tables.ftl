survey_summary = 棋盤數：{ $count }，{ $kind ->
        [holes] 依次去掉每一格
        [dates] 依次去掉每個日期
        [weekdays] 依次去掉每個日期和星期
       *[rectangles] 上面是其中最大的
    }
holes_too_many = 逐格去掉只適用於最多 { $limit } 格的棋盤，而這個棋盤有 { $cells } 格
dates_off_board = 每個月份和日子都要在棋盤上有自己的格子；請不要用 { SETTING("date") }，也不要去掉這些格子
table_without_boards = 表格需要列數和行數的範圍，從小到大且至少為 1，如 1..8
table_too_large = 表格最多有 { $boards } 個棋盤，每個最多 { $cells } 格；請縮小範圍
table_with_cells = 表格會自己生成棋盤，所以不能有棋盤、棋盤的顏色、去掉的或可留空的格子，也不能有給定的拼塊
heat_shows = { $kind ->
        [holes] 去掉每一格後
        [dates] 每個日期
        [weekdays] 每個日期在最難的星期
       *[rectangles] 各種列數（縱向）和行數（橫向）下
    }{ $what ->
        [count] 的鋪法數
       *[exists] 是否有鋪法
    }。
heat_without_tiling = { $count ->
        [0] 全部 { $all } 個棋盤都有鋪法。
       *[other] { $all } 個棋盤中有 { $count } 個沒有鋪法。
    }
heat_unknown = ? 表示未知，共 { $count } 個棋盤。
heat_extreme = { $end ->
        [most] 最容易的
       *[fewest] { $none ->
            [0] { "" }
           *[other] 有鋪法的當中
        }最難的
    }是 { $board }，有 { $count } 種鋪法{ $others ->
        [0] { "" }
       *[other] ，另有 { $others } 個與它並列
    }。
heat_in_units = 計數以 10^{ $power } 為單位
heat_exists = { $exists ->
        [yes] 有
       *[no] 無
    }
heat_date = { $month }{ $day }日
heat_weekday = { $date }（{ $weekday }）
heat_month = { $month }月
series_with_limited_maximal = 只有所有數量都沒有上限時，數列才能使用規則 { SETTING("maximal") }
series_wrapped_along = 數列只能用 { SETTING("wrap", "cylinder") } 沿寬度方向相連；其他曲面請用表格
dlx_colour_on_primary = { $item } 給主要項目指定了顏色；只有 `|` 之後的項目才能有顏色
dlx_colour_name = { $item } 的顏色中不能再有 `:`、`|` 或控制字元，應如 x:red
dlx_without_values = DLX 檔案不能儲存 `value` 或 `values`；請去掉它們，或寫成謎題檔案
dlx_without_rule = 在這些數量下，DLX 檔案不能儲存規則 { SETTING($key) }；請寫成謎題檔案或 CNF
