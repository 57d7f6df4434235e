## Nouns for a word that is unknown

a_board = board or puzzle
a_difficulty = difficulty
a_grid = grid
a_label = label
a_language = language
a_moves = moves
a_puzzle = puzzle

## Boards and pieces as words

pieces_for_board = { $word } names pieces, but the board comes first, as in 6x10 pentominoes
not_a_board = { $files ->
        [allowed] the board { $word } is not a size such as 6x10, a file that exists or a drawing such as "xxx/x.x"
       *[none] the board { $word } is not a size such as 6x10 or a drawing such as "xxx/x.x"
    }
not_a_piece = { $files ->
        [allowed] unknown piece { $word }; it is not a name such as T4, a family such as pentominoes, a brick such as 2x3, a file that exists or a drawing such as "xx/x."
       *[none] unknown piece { $word }; it is not a name such as T4, a family such as pentominoes, a brick such as 2x3 or a drawing such as "xx/x."
    }
two_marks_need_cell = { $refusal }; a drawing with two marks needs { SETTING("cell", "MARK") }
the_piece = the piece { $word }
number_for_piece = unknown piece { $word }; a supply follows its piece after a colon, as in T4:{ $number }
name_without_size = { $word } needs its size: write { $names }
one_or_other = { $one } or { $other }
unclear_blanks = the blanks in { $text } could be gaps or could separate pieces; write `.` for a gap and a comma between pieces
built_in_and_file = `{ $word }` is both a built-in puzzle and a file; write ./{ $word } for the file, or rename the file

## Supplies

not_a_supply = { $word } is not a supply; write 2, 1..3, 1+ or any
supply_past_limit = the supply { $word } is past the limit of { $limit }
supply_backwards = the supply { $least }..{ $most } runs backwards; write { $most }..{ $least }
supply_without_piece = the supply { $word } must follow its piece with no blank, as in T4:2

## Cells, blocks and labels

names_no_cell = { $text } names no { $key ->
        [remove] removed
       *[optional] optional
    } cell
malformed_block = { $spot } is malformed; write its rows and its columns as in 3..4,3..4
cells_go_by_labels = the cells of this board go by their labels

## Dates

in_date = the date { $date }: { $why }
malformed_date = write MONTH-DAY, as in 12-25, or YEAR-MONTH-DAY
no_such_day = there is no such day; the month comes first, as in 12-25
date_without_labels = { SETTING("date") } needs a calendar, but the board has no labels
date_without_year = the board has weekdays, so the date needs its year, as in { $example }; or take off a weekday with { SETTING("remove") }
unknown_weekdays = seven labels look like weekdays, but not which is which; take one off with { SETTING("remove") }, or label them Sun, Mon and so on
no_label_for = the board has no label for { $name }
several_labels_for = the board has several labels for { $name }; use { SETTING("remove") }
# The values are the English names.
month_name = { $month }
weekday_name = { $weekday }
day_of_month = the day { $day }

## Series

series_without_section = a series needs the section of its strips, such as 4 or 2x3
not_a_section = { $word } is not the section of a strip; write 4 for the boards 4xn, or 2x3 for the boxes 2x3xn
series_with_cells = a series cannot have removed cells or given pieces
series_with_rule = a series cannot have the rule { SETTING($key) }

## Problems with no board

matrix_without_file = { SETTING("matrix") } reads a file, and there is no file { $word }
perhaps_a_matrix =
    { $refusal }
    note: to read the rows of 0 and 1 as an exact-cover matrix, add { SETTING("matrix") }
no_board_for_pieces = a DLX file or a matrix has no geometry, so it has no board for pieces
no_board_for_packing = a DLX file or a matrix has no geometry, so it has no board for packing
no_board_for_setting = a DLX file or a matrix has no geometry, so it has no board for { SETTING($key) }
no_board_for_question = a DLX file or a matrix has no geometry, so it has no board for this command; use solve, count, list or convert
