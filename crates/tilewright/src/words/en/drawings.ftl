## Drawings that people type. A mark comes with its quotes.

drawing_place = line { $line }, column { $column } of the drawing
drawing_empty = the drawing is empty
drawing_too_many_rows = the drawing is past the limit of { $limit } rows
drawing_after_blank_row = this comes after a blank row; draw a row without cells as `.`, and give several layers as a size or a list of cells
drawing_like_size = this looks like a size; write one as 6x10, or name the cell with { SETTING("cell", "MARK") }
drawing_size_or_row = this could be a row of the drawing or its size; below it is a drawing of { $rows }x{ $columns }, but { $fault ->
        [uneven] its rows are not equally long
       *[other] that does not match it
    }. Delete a size, or write a row in full, with `.` for each gap
drawing_header_or_row = this could be a row of the drawing or a header that numbers its columns; delete a header, or write `.` for each gap of a row

## Blanks and widths

drawing_ellipsis = an editor may have made this `…` of three dots; type them again
drawing_odd_sign = { $mark } cannot be read in a drawing; write one mark for each cell
drawing_mixed_widths = wide and narrow characters are mixed, so the columns are unclear; draw each gap with one mark as wide as a cell, such as `□` beside `■` or `.` beside `x`
drawing_blanks_before_mark = the blanks before this mark could be gaps or padding; write `.` for each gap, and no blanks
drawing_blanks_around_slash = the blanks around `/` could be gaps or padding; leave them out, and write `.` for a gap

## Which mark is the cell

drawing_optional_in_piece = only a board can have a `?`, a cell that may stay empty
drawing_lacks_chosen_mark = the drawing has no { $mark }, the mark that { SETTING("cell") } names
drawing_chosen_mark_or_gap = { $mark } could be a gap of this piece, or its cell as { SETTING("cell") } makes it on the board; draw the piece with `x` for each cell, and leave out empty rows and columns
drawing_only_gaps = there is no cell mark, only { $marks }; name the cell with { SETTING("cell", "MARK") }
drawing_marks = { $first } and { $second }
drawing_rival_marks = both { $first } and { $second } could be the cell; name it with { SETTING("cell", "MARK") }, which makes every other mark a gap
drawing_inverted = the board looks inverted: its { $cell } cells fall apart, while its { $gap } gaps hang together and outnumber them; say which is the cell, with { SETTING("cell", $gap) } or { SETTING("cell", $cell) }
drawing_area_of_gaps = the areas do not match, but would with cell and gap swapped; say which is the cell, with { SETTING("cell", $gap) } or { SETTING("cell", $cell) }
drawing_area_of_blanks = the areas do not match, but would with cell and gap swapped; if the blanks are the cells, mark them and write `.` for the gaps; if not, add { SETTING("cell", $cell) }

## Tables, matrices and lists

drawing_uneven_matrix = this row of the matrix is not as long as the first; write 0 for each gap
drawing_odd_value = { $word } cannot be read as one mark; in a matrix, write 1 for a cell and 0 for a gap
drawing_odd_field = { $word } cannot be read as one mark; commas, semicolons or tabs part this drawing into cells, each with one mark or none
drawing_list_too_deep = the lists are nested too deep: a drawing is a list of rows, and a row a list of marks
drawing_second_list = a second list starts here; put all rows in one list
drawing_stray_bracket = this `]` closes no list
drawing_missing_bracket = a `]` is missing
drawing_outside_rows = this stands in no row; write a nested list as in [[0, 1], [1, 1]]
drawing_pairs = this could be rows of 0 and 1 or a list of cells; a list of cells belongs in a puzzle file, and rows of marks can be confirmed with { SETTING("cell", "MARK") }
drawing_list_of_numbers = a nested list is read as rows of 0 and 1; a list of cells belongs in a puzzle file, and rows of marks can be confirmed with { SETTING("cell", "MARK") }
drawing_coordinates = this could be rows of marks or a list of cells by their coordinates; a list of cells belongs in a puzzle file, as in shape = [[0, 0], [0, 1], [1, 1]]
drawing_binary_coordinates = { drawing_coordinates }, and rows of 0 and 1 can be confirmed with { SETTING("cell", "1") }

## Hexagons and triangles

staggered_odd_sign = { $mark } cannot be read in a drawing of hexagons or triangles
staggered_after_blank_row = this comes after a blank row; draw a row without cells as `.`
staggered_too_many_marks = the drawing is past the limit of { $limit } marks
staggered_out_of_step = this mark is out of step; put one blank between hexagons and shift each row by one place against the row above, or write no blanks at all
staggered_only_gaps = the drawing has no cell mark; name the cell with { SETTING("cell", "MARK") }
staggered_rival_marks = { $first } and { $second } could each be the cell; name it with { SETTING("cell", "MARK") }
staggered_inverted = the board looks inverted: its { $cell } cells lie scattered among gaps; name the cell with { SETTING("cell", "MARK") }
staggered_no_triangle = { $mark } is no triangle; draw each triangle as ^ or v, the way that it points, and a gap as `.`
staggered_without_triangles = the drawing has no triangle; draw each triangle as ^ or v, the way that it points, and a gap as `.`
staggered_points_wrong_way = { $mark } points the wrong way; ^ and v take turns, both along a row and down the page

## Files of pieces

piece_file_empty = there is no drawing in it
piece_file_lone_heading = this is taken for a title or a heading, but no drawing follows it
piece_file_title_or_row = this could be a title or a row with a letter for each piece; end a title with a colon, or draw the pieces of one cell apart from the others
piece_file_heading_or_cell = this could be a heading, a number of pieces or a piece of one cell; end a heading with a colon, delete a number, or draw the cell as { $mark }
piece_file_mixed_spacing = this piece has blanks between its marks and another has none, so they could be gaps or padding; write `.` for each gap, and no blanks
piece_file_piece_or_gap = { $mark } could be another piece, or a gap as { SETTING("cell") } would make it; write `.` for each gap, and put a blank line between pieces
piece_file_zero = 0 could be a piece or a gap; number the pieces from 1, and write `.` for each gap
piece_file_shared_letter = this drawing has several marks that could be the cell, and { $mark } is not the letter of one piece; give each piece its own letter, or draw them all with one mark and write `.` for each gap
piece_file_in_parts = the piece that starts here falls into { $parts } separate parts; { $form ->
        [lettered] give each piece its own letter, and write `.` for each gap
       *[plain] pieces that stand side by side or run together need a blank line between them or a letter each, and coordinates belong in a puzzle file
    }. If it is one piece, confirm that with { SETTING("one_piece") }

## Pieces in place

some_placed_pieces = a lettered picture, or a tiling: a list of tables with `piece` and `cells`
placed_without_cells = this piece has no `cells`
lettered_no_letter = { $mark } is not a letter; give each piece a letter, and `.` to other cells
lettered_no_letter_on_board = { $mark } is not a letter; write `.` for an open cell
lettered_unclear_triangles = it is unclear which way the lettered triangles point; draw the whole board, with `.` for an open cell and a blank where there is no cell, or give the pieces as JSON

## Pictures as they were printed

outlined_doubt = { $doubt }; give the tiling as JSON or as a lettered picture
outlined_one_or_several = the cells marked { $mark } could be one piece or several
outlined_label_or_piece = { $label } could be a label or a piece
outlined_too_long = the picture is past the limit of { $limit } lines
outlined_unnumbered_layers = the layers are not numbered in the picture that starts at line { $line }
outlined_unnumbered_columns = the picture has outlines but no column numbers
outlined_out_of_line = the outlines and numbers do not line up in the picture that starts at line { $line }
outlined_wrong_row = line { $line } does not show the next row of this board
outlined_missing_row = the picture has no row that starts at { $cell }
outlined_several_pictures = it holds more than one picture
outlined_cell_twice = it shows cell { $cell } twice
piece_file_label_or_cell = this { $mark } could be a heading or a cell of the piece below it; end a heading with a colon, or write `.` after a cell

## Layers

layer_empty = a `|` has no layer on one side. It parts the layers of a solid, with no empty line beside it in a file of pieces; write `.` for a layer with no cells
layers_uneven = layers that stand side by side need as many `|` in every line, and no `/`
layers_in_two_ways = the layers stand one under another, so a line within one can have no `|` and cannot be empty
layer_after_empty_line = the layers differ in height, so this empty line may be a row; remove it, or write `.` for a row of gaps
layer_indented = the blanks before this layer may be gaps; remove them, or write `.` for a gap
