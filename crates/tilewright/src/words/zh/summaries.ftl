summary_with_title =
    标题：{ $title }
    { $rest }
summary_of_puzzle =
    棋盘：{ $board }
    拼块：{ $pieces }
    规则：{ $rules }
summary_of_cover = 精确覆盖：{ $primary } 个主要项目，{ $secondary } 个次要项目；{ $options } 个选项{ $unusable ->
        [0] { "" }
       *[other] ，其中 { $unusable } 个因不含主要项目而不会被选中
    }
summary_whole_box = { $cells } 格，填满 { $size }
summary_within_box = { $cells } 格，在 { $size } 之内
summary_rows = { grid_name }上的 { $cells } 格，共 { $rows } 行
summary_layers = { grid_name }上的 { $cells } 格，共 { $layers } 层
summary_optional = { $board }，其中 { $optional } 格可留空
summary_strips = { $size }，有 a(n) 种铺法
summary_strips_on_grid = { grid_name }上的 { $size }，有 a(n) 种铺法
summary_supply = { supply_name }
summary_drawn_piece = { $name }（{ $cells } 格）
summary_one_shape = { $name } { $supply }个
summary_some_shapes = { $names } 各{ $supply }个
summary_many_shapes = 从 { $first } 到 { $last } 的 { $count } 种形状各{ $supply }个
summary_more_shapes = 还有 { $count } 种形状
summary_next_name = { $first } { $then }
summary_next_supply = { $first }；{ $then }
summary_moves = { moves_name }
summary_one_sided = 可旋转和翻转，但单面的拼块不翻转
summary_gaps = 留空{ $gaps ->
        [any] 任意多
       *[other] { " " }{ $gaps }{ " " }
    }格
summary_given = 给定 { $count } 个拼块
summary_next_rule = { $first }，{ $then }
