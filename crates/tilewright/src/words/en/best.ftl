## The best tiling

best_optimal = Optimal: { $objective }
best_so_far = Best found: { $objective }; { $sense ->
        [most] no tiling has more than { $bound }
       *[least] no tiling has less than { $bound }
    }
best_pieces = { COUNT($pieces, "piece") }
best_value = a value of { $value }
best_out_of_reach = no method can go further with this puzzle
unknown_measure = cannot judge a tiling by "{ $text }": use pieces or value

## How it is found

best_tiling = best so far: { $objective }, by { $method }
best_bound = bound: { $bound }, by { $method }
best_method = { $method ->
        [area] the areas of the pieces
        [solver] the solver
        [mixes] trying the cheapest mixes of pieces
        [prices] prices for the cells and rules
        [cuts] cutting the board straight across
        [skyline] a search over skylines
        [sweep] a sweep
       *[beam] a beam search with prices
    }
