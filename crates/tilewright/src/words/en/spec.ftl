## Words that are none of the known ones

unknown_but_near = unknown { $what } { $word }; did you mean { $choice }?
unknown_among = unknown { $what } { $word }; choose from { $choices }
a_piece = piece
a_given_piece = given piece

## The board and its cells

no_board = there is no board
the_board = the board
board_without_cells = the board has no cells
some_cell_twice = a cell is listed twice
cell_of_other_grid = { $cell } is no cell of the { $grid } grid, where a cell is { $grid ->
        [triangle] a row, a column, and 0 for pointing down or 1 for pointing up
        [prism] a row, a place in the row and a layer
        [rhombic] a row, a column and a layer that lie 0, 1 and 2 from the middle of a 5x5x5 cube, in any order
        [tetra-octa] the middle of a 3x3x3 cube or one of four corners, by its row, column and layer
       *[hex] a row and a column
    }
optional_off_board = the optional cell { $cell } is not on the board
label_twice = the label { $label } comes twice; letter case does not count

# Each of these two is the subject of the sentences below.
the_cell = the { $key ->
        [remove] removed
        [optional] optional
        [labels] labelled
        [colours] coloured
        [values] valued
       *[given] given
    } cell { $cell }
the_block = the { $key ->
        [remove] removed
       *[optional] optional
    } block { $block }
spot_in_gap = { $spot } is not on the board, which has a gap there
spot_off_box = { $spot } is not on the board, which runs from { $low } to { $high }
spot_off_rows = { $spot } is not on the board; a picture of the board gives the first cell of each row
spot_with_layer = { $spot } has a layer, but the grid is { $grid }
spot_without_layer = { $spot } needs a third coordinate, its layer
block_backwards = { $spot } runs backwards; put the smaller number first
block_in_gap = { $spot } holds no cell of the board
blocks_past_limit = { $spot } is past the limit of { $limit } cells in all blocks

## Pieces

no_pieces_listed = there are no pieces; name some, such as pentominoes, T4 or "xx/x."
a_drawn_piece = a drawn piece
piece_without_cells = a piece has no cells
pieces_past_limit = there are too many pieces: the limit is { $limit }
orientations_past_limit = the pieces are too large: the limit is { $limit } cells over all their orientations
supplies_past_limit = the supplies of one piece add up past the limit of { $limit }
empty_piece_name = expected a name that is not empty
one_name_for_family = one name cannot serve a whole family; leave it out
one_name_for_two = two different pieces are called { $name }
needs_other_grid = { $what } needs the { $own } grid, not the { $grid } grid
solid_on_flat_grid = { $what ->
        [board] the board
       *[piece] a piece
    } has three dimensions, so it needs the cube grid, not the { $grid } grid
grid_without_rectangles = series and tables are not made on the { $grid } grid
one_sided_in_space = a one-sided family cannot be used on a solid grid, where flat pieces turn over
flips_beside_one_sided = { $piece } may flip, but it has the shape of the one-sided { $member }; add { SETTING("moves", "rotate") } so that no piece flips
both_hands = { $first } and { $other } are mirror images; add { SETTING("moves", "rotate") } to keep them apart, or { SETTING("moves", "free") } to let pieces flip, which makes them one piece

## Given pieces

given_without_cells = a given piece has no cells
given_off_board = the given piece at { $at } covers { $cell }, which is not on the board
given_overlaps = the given piece at { $at } covers { $cell }, which is already covered
given_is_no_piece = the given piece at { $at } is none of the pieces, with moves `{ $moves }`
given_past_supply = the given piece at { $at } is one { $name } too many: the supply is { $supply }
given_misnamed = the given piece at { $at } does not have the shape of { $name }, with moves `{ $moves }`

## Areas

covers_exactly = { $least } cells
covers_between = { $least } to { $most } cells, in steps that miss the board's area
covers_at_least = { $least } or more cells, in steps that miss the board's area
areas_differ = the pieces cover { $covered }, but the board has { $cells }
areas_differ_with_gaps = the pieces cover { $covered }, but the board has { $cells }, of which { $empty } may stay empty
areas_differ_on_labels = { $mismatch }; take cells off by their labels, as in { SETTING("remove", $labels) }, or state supplies such as `:any`
areas_differ_with_ones = with one copy wherever no supply is stated, { $mismatch }; state a supply after the piece or family: `:1` for exactly one, `:1+` for at least one, `:any` for any number
gaps_in_packing = pack finds the fewest gaps itself, so it cannot keep to gaps { $gaps }; set { SETTING("gaps", "any") }, or use solve

## Where BurrTools counts otherwise

burrtools_joins_mirror_images = BurrTools takes a tiling and its mirror image as one, although the supplies of mirror pieces differ here; a census and shards cannot do that, so go by rotations alone
burrtools_pairs_across_twins = a one-handed shape is listed twice, and its mirror image with other counts, so which mirror images BurrTools takes as one depends on the order of the copies; list both with the same counts, or go by rotations alone
