## What the command says. Only this file may name a flag.

ending_error = error: { $cause }
ending_unknown = unknown: { $cause }
warning = warning: { $cause }
unknown_engine = ignoring the unknown engine `{ $name }`; known: { $known }
system_refused_memory = the system refused more memory; raise its limit, such as `ulimit -v`, or try a smaller puzzle
built_without_studio = this build leaves out the studio; build it with the `studio` feature
seed_drawn = seed: { $seed }

## Progress

progress = { $elapsed } so far, { $left }
progress_with_memory = { $elapsed } so far, { $left }, in { $memory }
progress_no_estimate = no estimate yet
progress_left = about { $time } left
progress_over_a_century = over a century left

## Arguments

expected_length = expected a length, such as 20mm, 2cm or 0.75in
expected_mark = expected one visible character
expected_power = expected a whole number from 0 to 10^1000, in digits or as a power such as 10^18
expected_range = expected a number or a range, such as 8 or 1..8
expected_seconds = expected a number of seconds above 0, such as 30 or 0.5
expected_shard = expected I/N, such as 0/8, with I from 0 to N−1
expected_size = expected a size above 0, such as 500M or 2G
flags_need_a_board = --remove, --date, --gaps, --given, --problem, --matrix and rules such as --fault-free need a board
both_piped_answer = the puzzle and --answer cannot both come from standard input
both_piped_given = the board and --given cannot both come from standard input
lossy_pipe = it has a `?`, which a Windows pipe puts in place of what it cannot encode; give the name of a file instead
no_geometry = a DLX file or a matrix has no geometry, so it has no { $lack ->
        [symmetries] symmetries for --distinct
       *[picture] picture; write .txt or .json
    }

## Files

file_unwritable = cannot write { $name }: { $cause }
file_is_taken = { $name } exists already, and would be replaced; move it away, or choose another name
file_is_output = the output { $name } is this same file, and would replace it; write to another
file_is_standard_input = standard input is this same file; write to another
file_is_written_twice = this run also writes { $name }, which is the same file
ending_names_no_format = the ending .{ $ending } names no format; use .txt, .json, .svg, .png, .pdf or .tex
csv_needs_rows = only `census`, `holes`, `table`, `series` and `classic grade` write CSV; use .txt or .json
json_or_csv = --json asks for JSON but -o asks for CSV; leave one out
json_or_picture = --json asks for JSON but -o asks for a picture; leave one out
not_a_picture = { $what ->
        [census] a census is not a picture; write it to .txt, .csv or .json
        [count] a count is not a picture; write it to .txt or .json, or draw the tilings with `list`
        [series] a series is not a picture; write it to .txt, .csv or .json
        [witness] a witness is drawn only as SVG; write it to .svg, or in words to .txt or .json
       *[answer] this answer is not a picture; write it to .txt or .json
    }

## Answers. $noun is `tiling`, `distinct tiling`, or `solution` where there is no geometry.

answer_count = { COUNT($count, $noun) }
answer_count_distinct = { COUNT($count, $noun) }, { $distinct } distinct
answer_none = No { $noun }: { $reason }
answer_no_option = | no option is needed
answer_valid_proof = Valid proof: { $reason }
answer_valid_plan = Valid plan: { $reason }
answer_invalid = Invalid: { $reason }
answer_solution_number = Solution { $number }
answer_tiling_number = Tiling { $number }
answer_symmetries = symmetries: { $count } ({ $which ->
        [rotations] rotations only
       *[all] mirrors allowed
    })

## check

valid_tiling =
    Valid tiling
    pieces: { $mix }
    symmetries: { $symmetries }
valid_fault_lines = fault lines: { $faults ->
        [0] 0
       *[other] { $faults } (after { $lines })
    }
valid_boxes =
    rearrangements: { $rearrangements }
    blocks:{ $blocks }
valid_block = { $extent ->
        [full] { $sides }
       *[part] part of { $sides }
    } at { $corner }
valid_more_blocks = … and { $more } more, which --json lists
valid_none = none
valid_not_worked_out = not worked out (too much work, or not defined under these rules)

## Other puzzle commands

best_needs_board = an exact-cover problem has no pieces or values, so it has no best solution; leave out --minimize and --maximize
catalog_needs_name = name the puzzle to draw, as in `catalog meteor`
census_heading = { $column ->
        [faults] faults
        [pieces] pieces
        [symmetries] symmetries
        [distinct] distinct
       *[tilings] tilings
    }
convert_formats_differ = --to, --json and the ending of -o ask for different formats; keep one
convert_unknown_ending = the ending .{ $ending } names no format; use .toml, .json, .xmpuzzle, .dlx or .cnf, or add --to
count_reading_checkpoint = checkpoint: reading { $path }
count_can_resume = checkpoint: the same command resumes from { $path }
list_ended = listed { COUNT($count, $noun) }
list_stopped = stopped by --limit after { COUNT($count, $noun) }
list_sheet_is_full = a sheet holds at most { COUNT($room, "tiling") } of this board, and there are more; ask for { $flag } { $room } or less, or write them all to .txt or .json
holes_needs_dates = these pieces leave a whole date open, not one cell; add --dates
pack_may_be_fuller = note: there may be a fuller packing; { $cause }
pieces_on_grid = { COUNT($count, "piece") } on the { $grid } grid
sample_has_no_tiling = there is no tiling to draw from; `solve` says why
table_legend = ■ has a tiling   · has none   ? unknown
why_lrat_may_be_slow = Weights show that there is no tiling. An LRAT proof of that may take very long.
why_wrote_lrat = Wrote { $formula } and { $proof }.
why_there_is_a_tiling = There is no proof, because there is a tiling.
studio_writes_no_file = the studio writes no file; save from its page
studio_cannot_serve = cannot serve the studio: { $cause }; try another --port
studio_is_at = The studio is at { $url } until you press Ctrl-C.
studio_no_browser = no browser could be opened; open the address yourself

## design

designing_a_board = inventing a board for { COUNT($count, "shape") } on the { $grid } grid
designed_nothing = No design: the puzzle has no tiling; `why` gives the reason.
designed_puzzle = puzzle { $number }: { $rating }
designed_rating = { $difficulty }, with { $bound ->
        [least] at least { COUNT($moves, "wrong move") }
       *[exact] { COUNT($moves, "wrong move") }
    }
designed_nearest = puzzle { $number } is { $difficulty }, the nearest to { $aim } that was found
designed_file = wrote { $path }
designed_unknown_ending = a design cannot be written to a file of that ending; use .toml, .json, .pdf, .txt, .svg, .png or .tex, and with --json only .json
designed_no_worksheet = --paper and --cell-size are for a worksheet; add -o worksheet.pdf
designed_set_needs_file = a puzzle file holds one puzzle; for a set, add -o FILE or --json

## series

strips_take_no_flag = { $flag } is for one board, but a series is about strips of every length; use it with `count`
strips_bfile_or_json = a b-file is plain text; ask for --bfile or for JSON, not both
strips_csv_is_terms = a CSV file holds only the first terms; leave out --at, --bfile and --prove
strips_no_recurrence = recurrence: none found within the limits on work and time; --prove lifts the one on work
strips_proved = proved
strips_conjectured = conjectured, not proved
strips_recurrence =
    recurrence of order { $order } ({ $standing }):
      a(n) = { $sum } for n >= { $from }
    generating function ({ $standing }):
    { "  " }{ $numerator } / { $denominator }

## tromino

trominoes_summary = { $side }x{ $side } less one cell: { COUNT($pieces, "piece") }
trominoes_prompt = type K ROW COL on each line; the end of input, Ctrl-D, stops
trominoes_step = { $step ->
        [0] Step 0: the hole
        [1] Step 1: a piece at the centre, on the quarters without the hole
       *[other] Step { $step }: the same in each of the { $squares } squares of { $side }x{ $side }
    }
trominoes_one_picture = a picture shows one board; give K ROW COL as arguments
trominoes_too_many_cells = K = { $order } means a side of { $side }, and at most 2^40 cells are printed; ask for fewer with --window R,C,HEIGHT,WIDTH
trominoes_out_of_time = the time limit of { $seconds } s came before the last row
trominoes_expected_board = expected K ROW COL, as in `3 2 5`, but found `{ $text }`
trominoes_expected_window = expected four numbers, R,C,HEIGHT,WIDTH
trominoes_not_a_power = divide and conquer needs a square whose side is a power of two, not { $size }; for other boards, try `tilewright solve { $size } L3 --remove ROW,COL`
trominoes_a_side = a side
trominoes_too_large = { $name } is too large: { $text }
trominoes_not_a_number = { $name } must be a whole number, 0 or more, not `{ $text }`
trominoes_in_line = standard input, line { $number }: { $cause }
trominoes_unreadable = cannot be read: { $cause }
trominoes_long_line = it is longer than { $most } bytes
trominoes_not_utf8 = this is not UTF-8 text; if it is UTF-16, save it as UTF-8

## classic

classic_see_list = { $cause }; `tilewright classic list` names them all
classic_name_encoding = { $cause }, or name its encoding, as in --encoding gbk, --encoding big5 or --encoding windows-1252
classic_file_too_large = { $name } is larger than the limit of 1 GB
classic_prompt = type the input, then { $system ->
        [windows] Ctrl-Z and Enter
       *[other] Ctrl-D
    }
classic_players = --players is for round-robin alone
classic_generator = generator: { $name }
classic_pack_is_zip = a pack is a zip file; name it, as in `-o { $slug }.zip`
classic_cannot_zip = cannot make the zip file: { $cause }
classic_packed = packed { COUNT($cases, "case") } in { $megabytes } MB
classic_special_judge = { $slug } needs a special judge, since more than one output is right; the pack holds it as checker.cpp
classic_report_is_test = { $name } would be replaced by the report, but it looks like a test's file

## classic stress

stress_accepted = accepted: { COUNT($rounds, "different input") }, the slowest in { $seconds } s
stress_shrinking = { $verdict } in round { $round }, from the generator { $generator }; shrinking the input
stress_cut_short = shrinking was cut short, so a smaller input may fail too
stress_try_file_io = If your program reads { $name }.in and writes { $name }.out, add `--file-io { $name }`.
stress_heading = { $part ->
       *[input] Input
        [expected] Expected output
        [right] One right output
        [output] Your output
        [errors] Your standard error
        [explanation] Explanation
        [compiler] The compiler said
    }:
stress_rarity = { $rarity } The statement allows that, but the judge's data never shows it, so the judge may accept your program.
stress_mistake = On a test for it, your program prints just what this common mistake gives: { $mistake }
stress_nothing = (nothing)
stress_more_lines = … ({ COUNT($lines, "line") } in all)
stress_saved = Saved as { $path }, with the right output in .ans and yours in .out
stress_not_saved = cannot save the input: { $cause }
stress_bare_name = --file-io takes a bare name, as `fruit` for fruit.in and fruit.out, not `{ $name }`
stress_no_folder = cannot use a temporary folder: { $cause }
stress_cannot_run = cannot run { $name }: { $cause }{ $advice ->
        [source] ; to have it built, name it without `--`
        [words] ; no shell is used, so give each word by itself, without quotes
        [executable] ; is it marked as executable?
       *[none] { "" }
    }
stress_out_of_time = it used more than { $seconds } s of processor time
stress_stalled = it had not ended after { $waited } s, and had used { $used } s of processor time
stress_out_of_memory = it wanted more than { $megabytes } MB
stress_too_much_output = it wrote more than { $megabytes } MB
stress_crashed = it ended with { $status }
stress_no_output = it made no output file
stress_verdict = { $verdict }
stress_not_built = it does not compile
stress_no_compiler = cannot build { $name }: its compiler is not on the PATH; install { $compilers }
stress_no_program = name a source file, or a command after `--`
stress_no_command = `{ $text }` is neither a file nor a command; are its quotes closed?
stress_slug_and_own = with --generator-command the problem is your own, so leave out the slug
stress_helper_failed =
    the { $role } failed: { $cause }
    { $errors }

## classic test and classic grade

classic_many_files = { $name } holds more than the limit of { $limit } files and folders
test_no_inputs = there is no file NAME.in under { $name }
test_no_answer = { $name } has no .ans or .out file beside it
test_wrong_answer = { $name } is no right answer to its input: { $cause }
test_passed = { $passed } of { COUNT($total, "test") } passed
grade_no_sources = there is no source file under { $name }; their endings are .cpp, .c, .py, .pas, .java and .rs
grade_left_out = left out { COUNT($count, "file") } with no ending of a source file, such as { $first }
grade_heading = { $column ->
        [file] file
        [verdict] verdict
        [passed] passed
        [total] of
       *[input] smallest failing input
    }

## Solids

mesh_needs_pieces = only `pieces` and `solve` write a mesh
mesh_flag_without_mesh = { $flag } sizes a mesh; add -o FILE.stl or -o FILE.3mf
mesh_with_json = choose either --json or a mesh
mesh_with_steps = --steps draws a picture, and no mesh
needs_board_and_pieces = { $flag } needs a board and pieces
