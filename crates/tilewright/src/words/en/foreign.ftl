## Files with several problems

problem_of_other_file = { SETTING("problem") } picks among the problems of a BurrTools or Polycube file, and this is neither
no_such_problem = { $count ->
        [0] the file has no problem to solve
       *[other] there is no problem { $wanted }: the file has { $count }, and { SETTING("problem") } counts from 1
    }
problem_title = problem { $wanted } of { $count }
named_problem_title = { $name } (problem { $wanted } of { $count })
cnf_not_read = Tilewright writes DIMACS CNF for SAT solvers, but does not read it

## XML

xml_not_text = expected plain text, with no element or entity in it
xml_doctype = a DOCTYPE, and the entities in it, are not read
xml_too_deep = the nesting is past the limit of { $limit }
xml_cut_short = not valid XML: the file is cut short
xml_attribute_twice = not valid XML: `{ $key }` comes twice
xml_without_attribute = { $element } has no `{ $key }`
xml_not_a_number = `{ $key }` must be a whole number up to the limit of { $limit }, not { $text }

## BurrTools

not_burrtools = this is no BurrTools file, which starts with <puzzle>
burrtools_supply = a shape needs a `count`, or a `min` and a `max` that is no lower
burrtools_no_result = this problem has no result
burrtools_no_pieces = this problem has no pieces
burrtools_version = BurrTools version { $version } is not supported, only 1 and 2
burrtools_after_end = { $element } follows the end of the puzzle
burrtools_grid = BurrTools has no grid of type { $number }
burrtools_many_shapes = there are too many shapes: the limit is { $limit }
burrtools_no_shape = there is no shape { $number }: the file has { $count }, counted from 0
voxel_type = the voxel type { $kind } is not supported, only 0
voxel_mark = { $mark } is no voxel; expected _, # or +
voxel_count = this shape is { $x } by { $y } by { $z }, but it has { $found } voxels
voxel_colour = { $digits } is no colour; they go up to { $last }
voxel_off_grid = the voxel at x = { $x }, y = { $y }, z = { $z } is no cell of the { $grid } grid
voxels_all_empty = the problem uses this shape, which has no cells
voxels_variable_in_piece = variable voxels (+) in a piece are not supported, only in the result

## Polycube

polycube_puzzle_open = this puzzle has no `~D` at its end
polycube_layout_open = this layout has no `~L` at its end
polycube_after_end = expected the end of the file, or `D:` to start another puzzle
polycube_sides = xDim, yDim and zDim must each be a whole number from 1 up
polycube_one_side = oneSide is 0 or 1, and a one-sided puzzle has zDim=1
polycube_off_layer = the pieces of a one-sided puzzle must lie in the layer z = 0
polycube_piece = a piece needs a `name` and a `layout`, and its `type` is M or S
polycube_cell = expected three whole numbers: x y z
polycube_cell_twice = this cell is listed twice
a_setting = setting
polycube_directive = expected C, L or ~D, not { $word }
polycube_setting_twice = the setting { $key } comes twice
polycube_piece_twice = the piece { $name } is defined twice
polycube_piece_not_drawn = the stationary piece { $name } is not in the layout
polycube_piece_outside = the stationary piece { $name } leaves the box

## DLX

the_dlx_text = the DLX text
dlx_without_items = no line names the items
dlx_second_bar = the line of items has a second `|`
dlx_many_items = there are too many items: the limit is { $limit }
dlx_item_twice = the item { $item } is named twice
dlx_item_twice_in_option = the item { $item } comes twice in this option
dlx_unknown_item = unknown item { $item }; the first line that is no comment names the items
dlx_bound_no_number = the item { $item } has a bound that is no number; write 2|A or 1:3|A
dlx_bound_past_limit = the item { $item } has a bound past the limit of { $limit }
dlx_bounds_on_secondary = the item { $item } is secondary, so it cannot have bounds
dlx_item_name = the item { $item } needs a name with no `:`, `|` or control character in it
dlx_upper_bound = the item { $item } needs an upper bound that is at least 1, and at least its lower bound

## Matrices

the_matrix = the matrix
matrix_empty_field = an empty field is neither 0 nor 1
matrix_entry = { $entry } is neither 0 nor 1
matrix_row_width = this row has { COUNT($width, "column") }, but by its first line the matrix has { $expected }
matrix_width = a matrix has from 1 to { $limit } columns
matrix_lone_one = this `1` could be the number of columns or the first row; write the rows as a list, as in [[1], [1]]
matrix_row_or_heading = this could be the first row or the numbers of the columns, as pandas writes them; put a line `2` above a row, or in place of the numbers
matrix_without_rows = the matrix has no rows
matrix_other_size = if this line is the size of the matrix, it is wrong: { COUNT($rows, "row") } of { COUNT($columns, "column") } { $rows ->
        [1] follows
       *[other] follow
    } it; correct the line, or delete it
