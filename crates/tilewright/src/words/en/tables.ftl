## Surveys

survey_summary = boards: { $kind ->
        [holes] { $count }, with each cell taken off in turn
        [dates] { $count }, with each date taken off in turn
        [weekdays] { $count }, with each date and weekday taken off in turn
       *[rectangles] { $count }, of which that is the largest
    }
holes_too_many = cells are taken off boards of at most { $limit } cells, and this has { $cells }
dates_off_board = every month and day needs a cell of its own on the board; leave out { SETTING("date") }, and remove none of them
table_without_boards = a table needs ranges of rows and columns that go upwards from at least 1, such as 1..8
table_too_large = a table has at most { $boards } boards, each of at most { $cells } cells; ask for smaller ranges
table_with_cells = a table makes its own boards, so it cannot have a board, its colours, removed or optional cells, or given pieces

## Heat maps

heat_shows = { $what ->
        [count] The number of tilings
       *[exists] Whether there is a tiling
    } { $kind ->
        [holes] with each cell taken off.
        [dates] for each date.
        [weekdays] for each date, on its hardest weekday.
       *[rectangles] for each number of rows (down) and columns (across).
    }
heat_without_tiling = { $count ->
        [0] All { $all } boards have a tiling.
        [1] 1 of the { $all } boards has no tiling.
       *[other] { $count } of the { $all } boards have no tiling.
    }
heat_unknown = ? marks what is unknown: { COUNT($count, "board") }.
heat_extreme = { $end ->
        [most] The easiest
       *[fewest] The hardest{ $none ->
            [0] {""}
           *[other] {" "}that can be done
        }
    } is { $board }, with { COUNT($count, "tiling") }{ $others ->
        [0] .
        [1] , as has 1 other.
       *[other] , as have { $others } others.
    }
heat_in_units = counts in units of 10^{ $power }
heat_exists = { $exists ->
        [yes] yes
       *[no] no
    }
heat_date = { $month } { $day }
heat_weekday = { $date } on a { $weekday }
heat_month = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }

## Series under rules

series_with_limited_maximal = a series can have the rule { SETTING("maximal") } only if no supply has an upper limit
series_wrapped_along = a series can be wrapped only across its width, with { SETTING("wrap", "cylinder") }; for other surfaces, make a table

## DLX files

dlx_colour_on_primary = { $item } gives a colour to a primary item; only those after the `|` take colours
dlx_colour_name = { $item } needs a colour with no further `:`, `|` or control character in it, as in x:red
dlx_without_values = a DLX file cannot hold `value` or `values`; leave them out, or write a puzzle file
dlx_without_rule = a DLX file cannot hold the rule { SETTING($key) } with these supplies; write a puzzle file or CNF
