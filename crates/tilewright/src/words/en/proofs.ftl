## Why there is no tiling. $weights is `colours` or `numbers`. $fillers is `pieces`, or `all` if cells may stay empty.

proof_by_search = An exhaustive search found no tiling.
proof_without_weights = No proof was found with a colouring, with weights from -{ $bound } to { $bound }, or with a few cases.

## Parts of the sentences below

proof_list = { $join ->
        [and] { $first } and { $then }
        [or] { $first } or { $then }
        [whose] { $first } and whose { $then }
        [semicolon] { $first }; { $then }
       *[comma] { $first }, { $then }
    }
proof_shapes = { $which ->
        [rest] The other { $count } shapes
       *[some] { $count } of the shapes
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
proof_not = not { $leaves }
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
proof_step_stripes = Colour the { $axis }s whose number is { $leaves } ({ $numbers }, …)
proof_step_lines = Colour the cells where { $test }
proof_step_dots = Colour the cells whose { $tests }
proof_step_blocks = Colour the board like a checkerboard of { $block } blocks, with a dark one starting at { $cell }
proof_step_worth = { $step }, and count each dark cell as { $dark } and each light one as { $light }
# $places is a list of proof_write_in.
proof_step_write = Number the board so that { $places }
proof_write_in = { $place ->
        [line] each cell of { $axis } { $at } has
        [cell] the cell { $at } has
       *[rest] all other cells have
    } { $number }
proof_step_change = { $step }. Then change { $changes }
proof_change = the cell { $cell } to { $number }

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
       *[named] { $name } pieces
    } must be { $parity }.
proof_odd_ones = That makes { COUNT($count, "odd number") }, and the rest are even. So they add up to { $sum }.
proof_but_there_are = { $count ->
        [1] But there is 1.
       *[other] But there are { $count }.
    }
proof_but_it_takes = But it takes { $count } of them to fill the { $area } cells.
proof_try_all = Try every way to add these up, for each choice of pieces that fills the { $area } cells.
proof_never = The total is never { $total }: the nearest that it comes is { $nearest }.

proof_exhibit = { COUNT($count, "shape") }: { $covered }

## Counting the pieces that cross the grid lines. $band is a proof_band, and $multiple a proof_remainder.

proof_band = { $band ->
        [row] row
        [column] column
        [layer] layer
       *[diagonal] diagonal
    }
proof_reason_lines = The grid lines must be crossed at least { $total } times, but the pieces can cross them at most { $most } times.
proof_lines_rule = At least one piece must cross each grid line{ $given ->
        [0] {""}
       *[other] {" "}that no given piece crosses
    }.
proof_lines_side = Look at one side of a line. The pieces that lie wholly there cover { $whole }. A piece that crosses the line has { $parts } there.
proof_multiple = { $modulus ->
        [2] an even number of cells
       *[other] a multiple of { $modulus } cells
    }
proof_cells = { $amount } { $amount ->
        [1] cell
       *[other] cells
    }
proof_lines_example = The line after { $band } { $after } has { COUNT($cells, "cell") } on its dark side. { $why ->
        [one] One piece across it would not leave { $multiple }, so at least 2 cross it.
       *[other] To leave { $multiple }, at least { $least } must cross it.
    }
proof_lines_bars = A piece that lies within one { $band } covers { $whole } there. Any other piece covers { $each } in each of { $length } { $band }s.
proof_lines_in_turn = So the size of the first { $band } fixes how many pieces lead on from it, apart from multiples of { $apart }. That fixes the same for the next { $band }, and so on.
proof_lines_bars_example = The number of pieces across the line after { $band } { $after } is { $remainder }, so it is at least { $least }.
proof_lines_sum = { $how ->
        [likewise] In the same way, the
       *[plainly] The
    } lines between { $band }s need { $sum } { $total ->
        [1] crossing
       *[other] crossings
    }.
proof_lines_total = That makes at least { $sum } crossings.
proof_lines_each = { $count ->
        [0] Each piece crosses
        [1] { $names } crosses
       *[other] { $names } each cross
    } { $most } of these lines.
proof_lines_take = But the { $area } cells take { $pieces }, which can make only { $sum } crossings.
proof_lines_however = But however the supply fills the { $area } cells, the pieces can make only { $sum } crossings.
proof_lines_caption = Pieces across the line after each { $band }

## A tree of cases. $need is a proof_need.

proof_need = { $sort ->
        [corner] cover the corner { $first }
        [cell] cover the cell { $first }
        [piece] place { $first }
        [copy] place another { $first }
        [gaps] leave the next gap
        [tatami] keep four pieces from meeting between the cells { $first } and { $last }
        [fault_free] cross the grid line between the cells { $first } and { $last }
        [maximal] take up the room for a piece at { $first }
       *[other] keep to the rules
    }
# The same as a noun.
proof_spot = { $sort ->
        [corner] the corner { $first }
        [cell] the cell { $first }
        [piece] the need for { $first }
        [copy] the need for another { $first }
        [gaps] the need for a gap
        [tatami] the point between { $first } and { $last }
        [fault_free] the line between { $first } and { $last }
        [maximal] the room at { $first }
       *[other] a rule
    }
proof_letter = { $letter } ({ $name })
proof_reason_cases = { $cases ->
        [0] Each step is forced, and they lead to a dead end.
       *[other] There are { $cases } ways to { $need }, and each leads to a dead end.
    }
proof_cases_rule = Keep in mind: { $rule }
proof_cases_supply = Keep in mind: The supply of { $limited ->
        [pieces] pieces
        [gaps] gaps
       *[both] pieces and gaps
    } is limited, so only what is left of it can be used.
proof_cases_split = There are { $count } ways to { $need }{ $marked ->
        [0] {""}
       *[other] {" "}(marked *)
    }: { $count ->
        [2] cases { $first } and { $last }
       *[other] cases { $first } to { $last }
    }.
proof_case = Case { $case }: { $way ->
        [piece] lay piece { $letter }.
       *[empty] leave the cell { $cell } empty.
    }
proof_case_again = Case { $case } is case { $other } again, with the board { $moved ->
        [slid] slid round, turned or mirrored
       *[turned] turned or mirrored
    }.
proof_forced = The only way to { $need } is { $way ->
        [piece] piece { $letter }
        [same] to leave it empty
       *[empty] to leave the cell { $cell } empty
    }.
# $steps is a list of proof_forces.
proof_forced_run = Each of the next steps can be made in only one way: { $steps }.
proof_forces = { $spot } forces { $way ->
        [piece] { $letter }
       *[empty] an empty cell at { $cell }
    }
proof_no_way = { $when ->
        [start] There
       *[later] Now there
    } is no way to { $need }{ $marked ->
        [0] {""}
       *[other] {" "}(marked !)
    }.
proof_pocket = { $when ->
        [start] No
       *[later] Now no
    } piece leads out of the { COUNT($area, "cell") } marked !, and the pieces left cannot make up that area.
proof_sentences = { $first } { $then }
proof_cases_end = { $cases ->
        [0] So there is no tiling.
       *[other] Every case fails, so there is no tiling.
    }
proof_case_caption = { $stage ->
        [start] Start
        [only] Forced steps
       *[case] Case { $case }
    }

## What `check` finds in an argument by lines or by cases

lines_prove = the grid lines need more crossings than the pieces can make
lines_have_seams = an argument by lines does not hold on a wrapped board
lines_uneven = a piece that does not cross the line after { $band } { $after } has a weight that is no multiple of the modulus
lines_need_fewer = the line after { $band } { $after } is not shown to need { $least } crossings: the remainders allow { $fewer }
lines_can_be_crossed = the pieces are not shown to fall short of the { $total } crossings that the lines need
cases_prove = every way to go on is among the cases, and each case comes to a dead end
cases_unfinished = the steps end before every case has come to a dead end
cases_overrun = step { $step } comes after the last case has ended
cases_needless = step { $step } asks for something that a tiling need not do at that point
cases_other_ways = step { $step } does not list exactly the ways that there are
cases_pocket_fills = the pieces can make up the area of the pocket in step { $step }
argument_too_long = the argument takes too many steps to check on this puzzle

## What is wrong with the file of a proof

saved_proof_lacks = this proof has no `{ $key }`
saved_proof_kind = kind of proof
saved_proof_weights = a list of cells with their weights
saved_proof_entry = { $dimensions } coordinates and a weight, in whole numbers smaller than 2^63
saved_proof_modulus = null, or a whole number from 1 to below 2^63
saved_proof_cell_twice = this cell has a weight already
saved_proof_steps = a list of steps
saved_proof_step = a step with one of `cell`, `piece`, `rule` and `pocket`
saved_proof_ways = a list of ways, each with its `piece` and its `cells`
saved_proof_cell = a cell with { $dimensions } coordinates
saved_proof_lines = a list with an entry for each direction of grid lines
saved_proof_band = direction
saved_proof_line_twice = this entry repeats a direction or a line
