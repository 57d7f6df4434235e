## Rules

rule_is_a_number = `{ $key }` must be a whole number, not { $value }
rule_is_a_switch = `{ $key }` must be true or false, not { $value }
rule_has_choices = `{ $key }` must be one of { $choices }, not { $value }
unknown_rule = there is no rule `{ $key }`
given_break_rule = the given pieces break a rule: { $flaw }
unclear_piece = the piece at { $at } could be { $name } or { $other }; list the pieces in JSON, each with its name under `piece`
unclear_pose = { $name } can lie on the cells at { $at } in several ways; list it in JSON with `colours` or `unrolled`, as a saved tiling does

fault_free = fault-free
fault_free_instruction = Every grid line must be crossed by a piece.
fault_free_without_lines = fault lines are known only on squares, triangles and cubes, so no tiling of this grid can be called fault-free
fault_line = no piece crosses the line after { $band ->
        [row] row
        [column] column
        [layer] layer
       *[diagonal] diagonal
    } { $number }, so it is a fault line

wrap_about = Join the last column to the first; for a torus the rows too, and for a Möbius strip with the rows reversed.
wrap = { $surface ->
        [cylinder] on a cylinder
        [torus] on a torus
       *[mobius] on a Möbius strip
    }
wrap_instruction = { $surface ->
        [cylinder] A piece may leave the board on the right and come back on the left.
        [torus] A piece may leave the board at any edge and come back at the opposite one.
       *[mobius] A piece may leave the board on the right and come back upside down on the left.
    }
wrap_without_boxes = the wrap rule joins the edges of a rectangle or a box, which the { $grid } grid does not have
wrap_too_large = the box round a wrapped board may have at most { $limit } cells

tatami = tatami
tatami_instruction = No four pieces may meet at a point, where an empty cell counts as a piece.
tatami_off_squares = the tatami rule is for the square grid, not the { $grid } grid
four_meet = four pieces meet at the lower right corner of cell { $cell }

no_touch_about = Keep all pieces from sharing a side, or only copies of the same piece.
corners_about = Keep them from sharing a corner too.
corners_on_other_grid = the rule `corners` is not known on the { $grid } grid
corners_alone = { SETTING("corners") } needs { SETTING("no_touch", "all") } or { SETTING("no_touch", "same") }
no_touch = no two { $which ->
        [same] copies
       *[all] pieces
    } { $at ->
        [corners] touch, even at a corner
       *[sides] share a side
    }
no_touch_instruction = No two { $which ->
        [same] copies of one piece
       *[all] pieces
    } may { $at ->
        [corners] touch, not even at a corner
       *[sides] share a side
    }.
pieces_touch = the pieces on cells { $cell } and { $other } touch

maximal = maximal
maximal_instruction = There must be no room for any further piece.
room_left = there is room for another { $name } at { $cell }

colours = colours
colours_instruction = A coloured cell of a piece must lie on its own colour, or on none.
colour_table_about = For colours of pieces, the colours of the board that they lie on
colour_table_malformed = `lies_on` must be a table that gives the letters of some colours for the letter of a colour, as in {"{"} r = "ry" {"}"}
colour_table_row = {" "}But colour { $own } lies on { $count ->
        [0] no colour
       *[other] those of { $under }
    }.
colours_clash = a piece shows colour { $own } on cell { $cell }, which has colour { $under }
colour_is_no_letter = a colour is one letter or digit, or `.` for none, not { $mark }
unheld_values = values
colour_off_piece = `colours` has a letter at { $cell }, where the piece has no cell
colours_on_family = `colours` go with one piece, not with a family
colours_in_two_spellings = `colours` and `colors` are one key, and it is stated twice
some_colours = a picture with a letter for each colour, or a list such as [[0, 0, "b"]]
some_colours_of_cells = a letter or `.` for each of the cells
some_unrolled_cells = a list with a cell of the unrolled plane for each of the cells
cell_stated_twice = `{ $key }` has cell { $cell } twice

tell_apart_about = Keep entries of one shape as different pieces, so that swapping them gives another tiling.
tell_apart = pieces of one shape told apart
tell_apart_instruction = Pieces of one shape are different pieces if their names differ.

values = values
own_moves = other moves for { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    }
value_too_large = a value may be at most { $limit } either way, not { $value }
some_value = a whole number
some_values = a list of cells with their values, such as [[0, 0, 5]]
rules_too_large = the rules tie the placements together in more than the limit of { $limit } ways
job_pfaffians = matching: { $count } Pfaffians of order { $order } modulo { $primes } primes
job_unruled = the puzzle without its rules

max_holes_about = At most so many optional cells stay empty
max_holes = at most { COUNT($most, "hole") }
max_holes_instruction = At most { $most } of the optional cells may stay empty.
too_many_holes = { $count } optional cells are empty, and at most { $most } may be
