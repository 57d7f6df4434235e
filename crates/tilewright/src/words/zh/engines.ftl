too_many_placements = 谜题太大：多达 { $placements } 种放法，共 { $cells } 格，而上限是 { $limit } 格
formula_too_large = 谜题太大，无法写成公式
strip_too_large = 数列要求拼块最长 64 格，截面最多 1000 格
sweep_step_too_large = 扫描中有一步的转移超过了 2^31 个
tromino_order_too_large = K 是 { $order }，而上限是 { $limit }
tromino_hole_outside = 缺口 { $row },{ $column } 不在 { $side }x{ $side } 的棋盘上，它的行号和列号从 0 到 { $last }
tromino_window_empty = 窗口里没有格子：高和宽都至少为 1
tromino_window_outside = 位于 { $row },{ $column } 的 { $height }x{ $width } 窗口超出了 { $side }x{ $side } 的棋盘，它的行号和列号从 0 到 { $last }
