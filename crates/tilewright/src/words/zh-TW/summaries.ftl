summary_with_title =
    標題：{ $title }
    { $rest }
summary_of_puzzle =
    棋盤：{ $board }
    拼塊：{ $pieces }
    規則：{ $rules }
summary_of_cover = 精確覆蓋：{ $primary } 個主要項目，{ $secondary } 個次要項目；{ $options } 個選項{ $unusable ->
        [0] { "" }
       *[other] ，其中 { $unusable } 個因不含主要項目而不會被選中
    }
summary_whole_box = { $cells } 格，填滿 { $size }
summary_within_box = { $cells } 格，在 { $size } 之內
summary_rows = { grid_name }上的 { $cells } 格，共 { $rows } 列
summary_layers = { grid_name }上的 { $cells } 格，共 { $layers } 層
summary_optional = { $board }，其中 { $optional } 格可留空
summary_strips = { $size }，有 a(n) 種鋪法
summary_strips_on_grid = { grid_name }上的 { $size }，有 a(n) 種鋪法
summary_supply = { supply_name }
summary_drawn_piece = { $name }（{ $cells } 格）
summary_one_shape = { $name } { $supply }個
summary_some_shapes = { $names } 各{ $supply }個
summary_many_shapes = 從 { $first } 到 { $last } 的 { $count } 種形狀各{ $supply }個
summary_more_shapes = 還有 { $count } 種形狀
summary_next_name = { $first } { $then }
summary_next_supply = { $first }；{ $then }
summary_moves = { moves_name }
summary_one_sided = 可旋轉和翻轉，但單面的拼塊不翻轉
summary_gaps = 留空{ $gaps ->
        [any] 任意多
       *[other] { " " }{ $gaps }{ " " }
    }格
summary_given = 給定 { $count } 個拼塊
summary_next_rule = { $first }，{ $then }
