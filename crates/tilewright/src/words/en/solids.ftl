## Taking apart

memory_positions = the positions that the pieces can reach
assemblies_and_solutions = { COUNT($assemblies, "assembly", "assemblies") }, { COUNT($solutions, "solution") }
solutions_with_level = { $found }, { $level }
assemblies_so_far = so far { $found }
plan_level = level { $level }{ $splits ->
        [1] {""}
       *[other] {" "}({ $levels })
    }
apart_on_other_grid = only cubes and prisms can be taken apart, and this puzzle is on the { $grid } grid{ $grid ->
        [square] ; add { SETTING("grid", "cube") }
        [triangle] ; add { SETTING("grid", "prism") }
       *[other] {""}
    }
apart_when_wrapped = a wrapped board cannot be taken apart
apart_past_pieces = a tiling may have { $count } pieces, and the limit for taking apart is { $limit }
apart_past_side = the limit for taking apart is a board of { $limit } cells a side
group_without_name = a group needs a name
some_groups = the name of a group, or a table of names and numbers of copies

## Checking a plan

plan_is_right = the { COUNT($moves, "move") } take the tiling apart, with { $level }
plan_has_other_levels = the levels that are stated are not those of the moves, which give { $level }
plan_unfinished = after the last move, { COUNT($count, "piece is", "pieces are") } still together
move_not_within_part = move { $number } must take some, but not all, of the pieces that are still together
move_not_straight = move { $number } is by { $by }, which is along no axis of the grid
move_collides = move { $number } passes through a piece, at { $cell }
move_with_odd_pieces = a move needs different `pieces`, each a place in the tiling, which has { $count } counted from 0
moves_too_far = the moves add up to more than the limit of { $limit } cells
some_moves = a list of moves

## Pictures

picture_move = { $number }. { $pieces } { $way ->
        [front] to the front
        [back] to the back
        [right] to the right
        [left] to the left
        [front_right] to the front right
        [back_left] to the back left
        [front_left] to the front left
        [back_right] to the back right
        [down] down
       *[up] up
    }{ $steps ->
        [0] , and out
       *[other] {" "}by { $steps }
    }
picture_added = { $number }. { $piece }
picture_start = Start
steps_past_limit = the steps would be { $frames } pictures of { $cells } cells each, and the limit is { $limit } cells in all

## Meshes

mesh_size = a cell must be from { $least } to { $most } mm
mesh_clearance = the clearance must be from 0 to { $most } mm, which is a tenth of a cell
mesh_past_limit = the limit for a mesh is { $limit } cells
mesh_tray = tray
