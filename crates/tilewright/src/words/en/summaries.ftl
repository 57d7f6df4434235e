## How a puzzle was read

summary_with_title =
    title:  { $title }
    { $rest }
summary_of_puzzle =
    board:  { $board }
    pieces: { $pieces }
    rules:  { $rules }
summary_of_cover = exact cover: { COUNT($primary, "primary item") }, { $secondary } secondary; { COUNT($options, "option") }{ $unusable ->
        [0] { "" }
       *[other] , { $unusable } never chosen for lack of a primary item
    }

## Its board

summary_whole_box = { COUNT($cells, "cell") } filling { $size }
summary_within_box = { COUNT($cells, "cell") } within { $size }
summary_rows = { COUNT($cells, "cell") } in { COUNT($rows, "row") } of the { $grid } grid
summary_layers = { COUNT($cells, "cell") } in { COUNT($layers, "layer") } of the { $grid } grid
summary_optional = { $board }, { $optional } of them optional
summary_strips = { $size }, with a(n) tilings
summary_strips_on_grid = { $size } on the { $grid } grid, with a(n) tilings

## Its pieces

summary_supply = { $supply ->
        [any] any number
       *[other] { $supply }
    }
summary_drawn_piece = { $name } ({ COUNT($cells, "cell") })
summary_one_shape = { $supply } of { $name }
summary_some_shapes = { $supply } each of { $names }
summary_many_shapes = { $supply } each of { $count } shapes, { $first } to { $last }
summary_more_shapes = and { COUNT($count, "more shape") }
summary_next_name = { $first } { $then }
summary_next_supply = { $first }; { $then }

## Its rules

summary_moves = moves { $moves }
summary_one_sided = moves free, but one-sided pieces never flip
summary_gaps = gaps { $gaps }
summary_given = { COUNT($count, "piece") } given
summary_next_rule = { $first }, { $then }
