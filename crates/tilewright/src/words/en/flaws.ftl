## What is wrong with a tiling

flaw_no_cells = a piece has no cells
flaw_off_board = cell { $cell } is not on the board
flaw_covered_twice = cell { $cell } is covered twice
flaw_not_covered = cell { $cell } is not covered
flaw_no_such_shape = the shape at { $cell } is none of the pieces, with moves `{ $moves }`
flaw_wrong_name = the piece at { $cell } is called { $called } but has the shape of { $name }
flaw_supply = the tiling has { $used } of { $name }, but its supply is { $supply }
flaw_gaps = the number of empty cells is { $count }, but gaps is { $gaps }
flaw_given_missing = the given piece at { $cell } is missing
