too_many_placements = 謎題太大：多達 { $placements } 种放法，共 { $cells } 格，而上限是 { $limit } 格
formula_too_large = 謎題太大，無法寫成公式
strip_too_large = 數列要求拼塊最長 64 格，截面最多 1000 格
sweep_step_too_large = 掃描中有一步的轉移超過了 2^31 個
tromino_order_too_large = K 是 { $order }，而上限是 { $limit }
tromino_hole_outside = 缺口 { $row },{ $column } 不在 { $side }x{ $side } 的棋盤上，它的列號和行號從 0 到 { $last }
tromino_window_empty = 窗口裡沒有格子：高和寬都至少為 1
tromino_window_outside = 位於 { $row },{ $column } 的 { $height }x{ $width } 視窗超出了 { $side }x{ $side } 的棋盤，它的列號和行號從 0 到 { $last }
