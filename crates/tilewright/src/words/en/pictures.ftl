## Captions and legends

# `check` reads this back from a picture in text, so it is one word and the number.
picture_layer = layer { $number }
picture_step = Step { $number }
picture_given = { $form ->
        [text] {"["} ] given
       *[figure] hatched: given
    }
picture_optional = { $form ->
        [text] ? may stay empty
       *[figure] ringed: may stay empty
    }
picture_hole = { $form ->
        [text] × not on the board
       *[figure] crossed out: not on the board
    }
picture_seams = edges join along their arrows
picture_squares = ■ black, □ white
picture_colour_letters = { $form ->
        [text] : the piece's colour
       *[figure] a small letter names a colour
    }
picture_colour_beneath = { $form ->
        [text] ( ) the board's colour
       *[figure] corner: the board's colour
    }
picture_cell_values = + and - give a cell's value
picture_piece_value = { $name } is worth { $value }
picture_total_value = total value { $value }
picture_valued = { $name }: value { $value }
picture_scaled_down = scaled down: letters, labels and cells show in SVG
picture_without_tilings = no tilings to show
picture_without_pieces = no pieces to show
picture_in_part = Only the cells from { $from } to { $to } are drawn.
picture_as_list = The cells lie too far apart to draw as text:
picture_uncovered = uncovered

## Pictures that cannot be made

picture_unknown_style = unknown style { $typed }; use colour, print or outline
picture_lacks_feature = this build of Tilewright lacks the `{ $feature }` feature; ask for SVG instead
picture_lacks_font = no font at hand can draw `{ $letter }` (U+{ $code }); install one that has it, such as Noto Sans CJK for Chinese, or leave that letter out, or save a picture as SVG
picture_too_many_trominoes = a picture holds at most { $limit } cells, over all its steps; ask for a smaller { SETTING("window") }, or for text

## Worksheets

worksheet_title = Tiling puzzles
worksheet_name = Name ______________________    Date ______________
worksheet_one_puzzle = A tiling puzzle
worksheet_puzzle = Puzzle { $number }
worksheet_titled_puzzle = { $number }. { $title }
worksheet_actual_size = Print at actual size for cells of { $millimetres } mm.
worksheet_flat_pieces = Pieces to cut out
worksheet_solid_pieces = The pieces
worksheet_answers = { $count ->
        [1] Answer
       *[other] Answers
    }

worksheet_sentences = { $first } { $then }
worksheet_fit = Fit all the pieces on the board.
worksheet_cover = Cover the board with all the pieces.
worksheet_slide = Slide them, but do not turn them.
worksheet_turn = They may be turned, but not flipped over.
worksheet_flip = They may be turned and flipped over.
worksheet_turn_solids = They may be turned in any way.
worksheet_mirror_solids = They may be turned and mirrored.
worksheet_own_moves = Each piece says how it may move.
worksheet_piece_moves = { $moves ->
        [fixed] do not turn
        [rotate] turn, do not flip
       *[free] turn or flip
    }
worksheet_both_sides = A piece has the same colours on its back.
worksheet_values = Add up the values of the pieces and of the cells that they cover.
worksheet_piece_value = worth { $value }
worksheet_layers = Solids are drawn layer by layer.
worksheet_given = The hatched pieces are already in place.
worksheet_free_labels = Leave the framed cells showing: { $labels }.
worksheet_rings = A ringed cell may stay empty. Of the other cells, leave { $range ->
        [none] none
        [exact] exactly { $most }
        [any] any number
        [open] at least { $least }
       *[between] from { $least } to { $most }
    } empty.
worksheet_one_way = There is just one way.
worksheet_several_ways = There is more than one way, and the answer shows one of them.
worksheet_difficulty = Difficulty: { $difficulty ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }.

## Worksheets that cannot be made

worksheet_unknown_paper = unknown paper `{ $typed }`; use a4 or letter
worksheet_empty = a worksheet needs a puzzle
worksheet_odd_cell_size = the size of a cell must be from { $least } to { $most } mm
worksheet_wrong_answer = the answer to puzzle { $number } is no tiling of it: { $flaw }
worksheet_too_long = a worksheet has at most { $limit } pages
worksheet_far_apart = the parts of the board or of a piece lie too far apart for a worksheet
worksheet_cells_too_large = at that size the board does not fit on the paper; cells of { $millimetres } mm would
worksheet_board_too_large = the board does not fit on the paper, even with cells of { $millimetres } mm
