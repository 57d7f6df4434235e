## What is too large for an engine

too_many_placements = the puzzle is too large: up to { $placements } placements with { $cells } cells in all, and the limit is { $limit } cells
formula_too_large = the puzzle is too large to state as a formula
strip_too_large = a series takes pieces up to 64 cells long, on sections of up to 1,000 cells
sweep_step_too_large = a step of the sweep has more than 2^31 links

## Golomb's tiling by L-trominoes

tromino_order_too_large = K is { $order }, but the limit is { $limit }
tromino_hole_outside = the hole { $row },{ $column } is not on the { $side }x{ $side } board, whose rows and columns run from 0 to { $last }
tromino_window_empty = the window has no cells: its height and width must be at least 1
tromino_window_outside = the { $height }x{ $width } window at { $row },{ $column } does not fit on the { $side }x{ $side } board, whose rows and columns run from 0 to { $last }
