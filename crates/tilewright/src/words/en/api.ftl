## Answers and refusals of crates/api

api_no_solution = No set of options holds every item as often as it must.
api_no_tiling = this puzzle has no tiling
api_not_a_tiling = this is no tiling of the puzzle
api_none_comes_apart = { $assemblies ->
        [0] The pieces cannot be assembled.
        [1] There is 1 assembly, and straight moves do not take it apart.
       *[other] There are { $assemblies } assemblies, and straight moves take none of them apart.
    }
api_no_proof = there is no proof, because there is a tiling
api_unsuited = this question cannot be asked of this subject

## The studio's page

page_bad_request = the request is wrong: { $cause }
page_crash = the job ended with a bug
page_damaged_file = the file came damaged: { $cause }
page_highest_order = the studio goes up to K = { $most }
page_most_cells = the board has { $cells } cells, and the studio takes at most { $most }; use the command line
page_most_tilings = ask for at most { $most } tilings at a time
page_lacks_grid = the studio cannot edit a board on the { $grid } grid; open a file that has pieces too
page_memory = this question needs more memory than the limit of { $megabytes } MB
page_no_puzzle =
    This is no puzzle file, and it cannot be read as a drawing of a board, with `x` for each cell and `.` for each gap.
    { $cause }
# What the page calls a setting of the library.
page_control = { $setting ->
        [moves] “Moves of every piece: { $value ->
            [free] Turn and flip
            [rotate] Turn only
           *[fixed] Slide only
        }”
        [grid] “Grid{ $value ->
            [square] : Squares
            [hex] : Hexagons
            [triangle] : Triangles
            [cube] : Cubes
           *[other] {""}
        }”
        [gaps] “Cells left empty”
        [cell] “Mark of a cell”
        [problem] “Problem number”
        [encoding] “Encoding of the file: { $value }”
        [distinct] “Count turned and mirrored tilings as one”
        [remove] a click in Draw
        [date] a click in Draw
        [no_touch] “Pieces that may not touch”
        [corners] “Nor at a corner”
        [wrap] “Joined edges”
       *[other] “{ $setting }”
    }
