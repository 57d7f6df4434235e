## Why there is no tiling. $weights is `colours` or `numbers`. $fillers is `pieces`, or `all` if cells may stay empty.

proof_by_search = An exhaustive search found no tiling.
proof_without_weights = No proof was found with a colouring, or with weights from -{ $bound } to { $bound }.

## Parts of the sentences below

proof_list = { $join ->
        [and] { $first } and { $then }
        [or] { $first } or { $then }
        [whose] { $first } and whose { $then }
       *[comma] { $first }, { $then }
    }
proof_others = { $count } others
proof_gap = { $place ->
        [start] { $sort ->
            [gap] A gap
           *[optional] An optional cell that stays empty
        }
       *[within] { $sort ->
            [gap] a gap
           *[optional] an optional cell that stays empty
        }
    }
proof_axis = { $axis ->
        [0] row
        [1] column
        [2] layer
       *[3] third coordinate
    }
proof_fillers = { $fillers ->
        [pieces] the pieces
       *[all] the pieces and empty cells
    }
# A number that leaves the remainder $left.
proof_remainder = { $modulus ->
        [2] { $left ->
            [0] an even number
           *[1] an odd number
        }
       *[other] { $left ->
            [0] a multiple of { $modulus }
           *[other] a multiple of { $modulus } plus { $left }
        }
    }
# The same, said of a coordinate.
proof_leaves = { $modulus ->
        [2] { $left ->
            [0] even
           *[1] odd
        }
       *[other] { proof_remainder }
    }
proof_test = { $subject } is { $leaves }
proof_bound = { $side ->
        [most] at most { $value }
        [least] at least { $value }
       *[exactly] { $value }
    }
# What pieces cover. $amount is a number, a list, a proof_bound or a proof_remainder.
proof_covered = { $form ->
        [cell] { $amount } dark cell
        [cells] { $amount } dark cells
        [cells_parity] { $amount } of dark cells
        [cells_remainder] a number of dark cells that is { $amount }
        [total] a total of { $amount }
       *[total_remainder] a total that is { $amount }
    }
proof_pieces = { COUNT($count, "piece") }
proof_named_pieces = { $count } { $name } { $count ->
        [1] piece
       *[other] pieces
    }
proof_gaps = { $sort ->
        [gap] { COUNT($count, "gap") }
       *[optional] { COUNT($count, "empty optional cell") }
    }

## Proofs of one sentence

# $have is a proof_bound.
proof_area = The area to be covered is { $area }, but the { $fillers ->
        [pieces] pieces
       *[all] pieces and gaps
    } have an area of { $have }.
proof_area_unit = The area to be covered is { $area }, but the area of the { $fillers ->
        [pieces] pieces
       *[all] pieces and gaps
    } is always { $unit ->
        [2] even
       *[other] a multiple of { $unit }
    }.
proof_area_missed = The area to be covered is { $area }, and no allowed choice of { $fillers ->
        [pieces] pieces
       *[all] pieces and gaps
    } has that area.
proof_misfits = { $names } { $count ->
        [1] fits
       *[other] fit
    } nowhere { $given ->
        [0] on the board
       *[other] beside the given pieces
    }{ $so ->
        [needed] , but must be used.
        [short] , and the rest of the supply cannot fill exactly { COUNT($area, "cell") }.
       *[nothing] .
    }
proof_dead_cell = No piece can cover the cell { $cell }.
proof_dead_cell_by_area = An area of { $area } can only be made up with { $names }, which cannot cover the cell { $cell }.
proof_hall = Each of { $count } cells, the first at { $cell }, needs a partner to share a piece with, but together they have only { $partners } to choose from.
proof_tromino_splits = The piece on { $cell }, beside the empty cell { $hole }, cuts the board in two. It leaves { $fewer } or { $more } cells before it, and neither is a multiple of 3.
proof_tromino_pocket = A piece can cover { $cell }, beside the empty cell { $hole }, in only two ways. One leaves no way to cover the corner { $first }, and the other none for the corner { $last }.

## How to colour or number the board: a $step

proof_step_part = Colour the part of the board that holds the cell { $cell }
proof_step_shown = { $weights ->
        [colours] Colour the board as shown
       *[numbers] Give the cells the numbers shown
    }{ $period ->
        [0] {""}
       *[other] , in a pattern that repeats every { $period } cells
    }
proof_step_triangles = Colour the triangles that point { $pointing ->
        [0] down
       *[1] up
    }
proof_step_checkerboard = Colour the board like a checkerboard
proof_step_stripes = Colour the { $axis }s whose number is { $leaves } ({ $first }, { $second }, …)
proof_step_lines = Colour the cells where { $test }
proof_step_dots = Colour the cells whose { $tests }
proof_step_blocks = Colour the board like a checkerboard of { $block } blocks, with a dark one starting at { $cell }

## A proof by weights, in short

proof_total = { $weights ->
        [colours] { COUNT($total, "cell is", "cells are") } dark
       *[numbers] they add up to { $total }
    }
proof_claim = { $fillers } { $weights ->
        [colours] { $claim ->
            [most] cover { $amount } of them
            [least] must cover { $amount }
            [always] always cover { $amount } of them
           *[never] never cover exactly { $amount } of them
        }
       *[numbers] { $claim ->
            [always] always add up to { $amount }
            [never] never add up to exactly { $amount }
           *[other] add up to { $amount }
        }
    }
proof_reason_part = The part of the board at { $cell } has { COUNT($total, "cell") }, but { $claim }.
proof_reason_shown = { $weights ->
        [colours] The board can be coloured
       *[numbers] The cells can be given numbers
    } so that { $total }, but { $claim }.
proof_reason_pattern = { $step }: { $total }, but { $claim }.

## The same, step by step

proof_given = Leave out the given pieces and the cells under them.
proof_step = { $step }: { $total }.
proof_left_over = An area of { $area } can only be made up without { $names }.
proof_every_piece = Wherever it lies, every piece covers { $covered }.
proof_wherever = { $count ->
        [1] Wherever it lies, { $names } covers { $covered }.
       *[other] Wherever they lie, { $names } each cover { $covered }.
    }
proof_covers = { $count ->
        [1] { $names } covers { $covered }.
       *[other] { $names } each cover { $covered }.
    }
proof_together = So together { $fillers } cover { $covered }.
proof_take = The { $area } cells take { $pieces }, which { $count ->
        [1] covers
       *[other] cover
    } { $covered }.
proof_however = However the supply fills the { $area } cells, { $fillers } cover { $covered }.
# $side is that of the bound on what the pieces cover.
proof_but_total = But { $weights ->
        [colours] the board has
       *[numbers] the board's total is
    } { $side ->
        [least] only { $total }
       *[most] { $total }
    }.
proof_rate = Apart from multiples of { $modulus }, { $names } each bring { $rate } for every { $unit ->
        [1] cell
       *[other] { $unit } cells
    } of their area.
# $modulus is 0 after a proof_rate.
proof_bring = { $modulus ->
        [0] In all
       *[other] Apart from multiples of { $modulus }
    }, { $pieces } bring { $sum }.
proof_the_pieces = the { $pieces }
proof_but_is = But { $total } is { $remainder }.
proof_but_is_not = But { $total } is not.
proof_parity = To make { $total }, which is { $parity }, the number of { $which ->
        [every] pieces
        [named] { $name } pieces
        [pieces] pieces that cover an odd number
       *[all] pieces and empty cells that cover an odd number
    } must be { $parity }.
proof_but_there_are = { $count ->
        [1] But there is 1.
       *[other] But there are { $count }.
    }
proof_but_it_takes = But it takes { $count } of them to fill the { $area } cells.
proof_try_all = Try every way to add these up, for each choice of pieces that fills the { $area } cells.
proof_never = The total is never { $total }: the nearest that it comes is { $nearest }.

## What is wrong with the file of a proof

saved_proof_lacks = this proof has no `{ $key }`
saved_proof_kind = kind of proof
saved_proof_weights = a list of cells with their weights
saved_proof_entry = { $dimensions } coordinates and a weight, in whole numbers smaller than 2^63
saved_proof_modulus = null, or a whole number from 1 to below 2^63
saved_proof_cell_twice = this cell has a weight already
