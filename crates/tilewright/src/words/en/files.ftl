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
format_number = the format number { $known }

## Puzzle files

this_file = this file
file_is_newer = format { $newer } needs a newer Tilewright; this one reads format { $known }
file_without_board = the key `board` is missing
piece_without_shape = this piece has no `shape`

## Writing files

one_sided_not_written = a one-sided family beside pieces that flip cannot be written as { $format }
written_past_limit = a { $format } file cannot hold more than the limit of { $limit } MB{ $format ->
        [TOML] ; JSON may be larger
       *[JSON] { "" }
    }
