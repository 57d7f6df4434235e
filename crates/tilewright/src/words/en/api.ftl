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
page_lacks_key = the studio cannot hold { $key ->
        [moves] pieces with moves of their own, such as a one-sided family beside pieces that flip
        [grid] a board alone on this grid
       *[other] the key `{ $key }`
    }; use the command line
