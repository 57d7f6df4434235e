## Sizes, named boards, families and typed cells

board_too_large = the board is too large: the limit is { $limit } cells
piece_too_large = the piece is too large: the limit is { $limit } cells

size_on_flat_grid = the size { $size } has three sides, but the { $grid } grid is flat
size_on_solid_grid = the size { $size } needs a third side on the { $grid } grid
size_with_many_sides = the size { $size } has more than three sides
size_without_cells = the size { $size } has no cells: every side must be at least 1

board_of_other_grid = { $typed } needs the { $own } grid, not the { $grid } grid
board_without_grid = { $typed } needs { $own ->
        [hex] the hex or the triangle grid; add { SETTING("grid", "hex") } or { SETTING("grid", "triangle") }, or use a family such as trihexes or hexiamonds
        [sphere] the sphere grid; add { SETTING("grid", "sphere") }
       *[rhombic] another grid; add { SETTING("grid", "rhombic") } or { SETTING("grid", "tetra-octa") }
    }
board_without_size = { $typed } needs a size, as in { $examples }
piece_without_size = { $typed } needs a size, as in { $examples }; a piece needs its supply after that, such as :any
board_examples = { $first } or { $second }

family_of_one_sided_solids = { $typed } is no family: only flat pieces can be one-sided
family_too_large = { $typed } is past the limit of { $limit } pieces

typed_cell_of_wrong_length = a cell is a row and a column, and a third number for a cube or a triangle
typed_cell_too_far = the coordinate { $value } is past the limit of ±{ $limit }
typed_cell_malformed = the board has no labels, so write a cell as ROW,COLUMN, counted from 0, with blanks between cells
