## TOML and JSON

not_valid = not valid { $syntax }: { $cause }
document_past_limit = this is past the limit of { $limit } { $what ->
        [items] items in a list
        [keys] keys in an object
       *[nesting] levels of nesting
    }
toml_past_limit = it is past the limit of { $limit } MB for TOML; JSON may be larger
value_past_limit = this value is past the limit of { $limit } MB
unreadable_value = this value cannot be read: { $cause }
a_key = key
key_twice = the key { $key } comes twice
cell_or_row_twice = this cell is listed twice; if the lists are rows of 0 and 1, write them as a drawing

# It takes one of the phrases below.
expected_value = expected { $what }
some_text = text in double quotes
some_table = a table with keys from { $keys }
some_cell = a cell in whole numbers, such as [0, 1]
some_cells = a list of cells, such as [[0, 0], [0, 1]]
some_labels = a table of labels and their cells
some_supply = a supply, such as 2, "1..3", "1+" or "any"
at_least_one_cell = at least one cell
as_many_coordinates = as many coordinates as the first cell has
format_number = a format number from 1 to { $known }

## Puzzle files

this_file = this file
file_is_newer = format { $newer } needs a newer Tilewright; this one reads up to format { $known }
file_without_board = the key `board` is missing
rows_or_cells = this could be rows of 0 and 1 or a list of cells; for the rows write "{ $drawing }", and for the cells, which number { $cells }, put the list in a table under the key `cells`
piece_without_shape = this piece has no `shape`

## Writing files

cover_not_written = a { $format } file cannot hold a DLX problem, which has no board or pieces; write DLX or CNF
written_past_limit = a { $format } file cannot hold more than the limit of { $limit } MB{ $format ->
        [TOML] ; JSON may be larger
       *[JSON] { "" }
    }

# It takes one of the phrases below.
burrtools_cannot_hold = a BurrTools file cannot hold { $what }
unheld_full_board = a board that given pieces cover whole
unheld_pieces = more than { $limit } pieces, or copies of one
unheld_boxes = shapes whose boxes are past the limit of { $limit } cells
unheld_colours = more than { $limit } colours
unheld_grid = the { $grid } grid
unheld_rule = the { $rule } rule
unheld_moves = the moves of the piece `{ $name }`: there pieces turn every way in space, so flat ones flip and solid ones are never mirrored
unheld_gaps = the rule gaps { $gaps } with these supplies
unheld_gaps_and_optional = the rule gaps { $gaps } beside optional cells

## Bytes and places

file_past_limit = it is past the limit of { $limit } MB
gzip_damaged = its gzip data is damaged: { $cause }
gzip_past_limit = unpacked, it is past the limit of { $limit } MB
not_text = it is not text: it has NUL bytes; save it as UTF-8, or if it is UTF-16 add { SETTING("encoding", "utf-16le") }
other_encoding = this is not { $encoding }; save it as UTF-8, or name its encoding, as in { SETTING("encoding", "gbk") }, { SETTING("encoding", "big5") } or { SETTING("encoding", "windows-1252") }
unknown_encoding = unknown encoding { $word }; some are utf-8, utf-16, gbk, big5, shift_jis, euc-kr and windows-1252
line_and_column = line { $line }, column { $column }
place_in_file = { $name }, { $place }

## Tilings to check

answer_without_tiling = there is no `tiling` in it to check, and no `proof`
answer_with_layers = its cells have layers, but the board is flat
answer_without_pointing = a triangle has three coordinates: a row, a column, and 0 or 1
answer_without_layers = the board has layers, so each cell needs a row, a column and a layer; put `|` between the layers of a picture

## Shards

shard_file_empty = it is empty, so its shard did not finish
shard_met_limit = its shard met a limit and did not finish
shard_damaged = the shard is damaged: it does not match its checksum
shard_not_json = not the JSON of a shard: { $cause }
not_a_shard = this is not the result of `count { SETTING("shard") }`
