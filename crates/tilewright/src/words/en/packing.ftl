## A packing

packing_optimal = Optimal: { $covered } of { COUNT($board, "cell") } covered
packing_best = Best found: { $covered } of { COUNT($board, "cell") } covered; at most { $bound } can be
packing_work_spent = the fixed amount of work is spent, and { SETTING("time_limit") } lets the search go on
packing_breaks_rules = no packing keeps these rules, not even one with no pieces
packing_time_spent = the time limit came first

## Why its bound holds

packing_sentences = { $first } { $then }
packing_given = Leave aside the given pieces, which cover { COUNT($cells, "cell") }.
packing_room = The board has room for { COUNT($room, "cell") }.
packing_nothing_fits = No piece fits in the cells that are open.
packing_supply = The pieces that can be used have { COUNT($cells, "cell") } in all.
packing_regions = No piece can join two of the board's { $regions } regions, and the areas that pieces can make up within each add up to at most { $cells }.
packing_sums = The board has room for { COUNT($room, "cell") }, and the most that the areas of pieces add up to within that is { $cells }.
packing_dead_cells = No piece can cover { COUNT($dead, "cell") } of the board, which leaves { $room }.
packing_dead_cells_and_sums = No piece can cover { COUNT($dead, "cell") } of the board, which leaves { $room }, and the most that the areas of pieces add up to within that is { $cells }.
packing_by_matching = The packing comes from a maximum matching of the cells.
packing_by_construction = The packing comes from a construction that is known to be the best.
packing_searched = An exhaustive search found no packing of more than { COUNT($cells, "cell") }.
packing_by_method = No packing under these rules covers more than { COUNT($cells, "cell") }, as is shown by { $method }.
packing_but_searched = But an exhaustive search found no packing that covers { $cells } or more.
packing_but_refuted = But no packing covers exactly { $cells }, with { $gaps } empty. { $reason }
# $dead is the number of cells that are out of reach.
packing_marks = { $dead ->
        [0] Mark the cells whose { $tests }.
       *[other] Mark the cells that a piece can still cover and whose { $tests }.
    } That marks { $total }, and { $each }.
packing_leaves = { $modulus ->
        [2] { $left ->
            [0] even
           *[1] odd
        }
       *[other] { $left } modulo { $modulus }
    }
packing_weights = A linear program gives the cells whole weights that add up to { $total }, and { $each }.
packing_every_piece = every piece covers at least { $least }
packing_every_named = every { $names } covers at least { $least }
packing_each_its_lightest = each piece covers at least as much as its lightest placement
packing_clauses = { $first }, and { $then }
packing_pushed = Pushed up and to the left, the pieces fit in { $rows }x{ $columns }, since their sides add up to no more within the board.
packing_rescaled = If every side of { $long } were { $new_long } and every side of { $short } were { $new_short }, the pieces could be pushed into { $rows }x{ $columns }, since no row or column of them would be longer.
packing_diagonals = Give the diagonals of that rectangle { $colours } colours in turn. Every piece covers all colours equally, and one colour has only { COUNT($cells, "cell") }.
packing_pieces_fit = That leaves room for { COUNT($pieces, "piece") }.
packing_so = So the pieces cover at most { COUNT($cells, "cell") }.

## How it is found

packing_covered = covered: { $cells }, by { $method }
packing_bound = bound: { $cells }, by { $method }
packing_method = { $method ->
        [area] area
        [direct] a direct method
        [scan] a greedy scan
        [colouring] a colouring
        [pattern] a repeating pattern
        [boxes] cutting the board into boxes
        [pallet] cutting the board into rectangles and Ls
        [sides] the sides of the pieces
        [beam] a beam search
        [windows] packing windows again
        [program] a linear program
        [solver] the solver
        [refutation] weights that repeat
       *[exhaustive] an exhaustive search
    }
