## Checking an answer

weights_prove = no allowed choice of pieces adds up to both the area and the weight of the board
weights_prove_nothing = the weights prove nothing: an allowed choice of pieces adds up to both the area and the weight of the board
weights_unsettled = the weights have too many sums to try, and neither their range nor their remainders settle it
has_a_tiling = the puzzle has a tiling
solved_again = a search leaves nothing to check, so the puzzle was solved again, and it has no tiling

## Merging shards

no_shards = there are no shards to merge
shard_name = shard { $index }/{ $of }
shard_in_file = shard { $index }/{ $of } in { $file }
shards_differ = { $shard } does not go with { $model }: { $difference }
shard_of_other_puzzle = it belongs to another puzzle ({ $puzzle })
shard_of_other_number = it belongs to another split, into a different number of shards
shard_of_other_symmetries = they were counted with different settings of { SETTING("distinct") }
shard_of_other_split = it belongs to another split; count all shards with one version and one { SETTING("engine") }
shard_repeated = a shard is repeated: { $first } and { $second }
shard_missing = shard { $index }/{ $of } is missing
shards_missing = { $count } of the { $of } shards are missing: { $runs }
shards_cut_differently = the shards cut the search in different ways; count them all with one version
shards_fit_no_count = the shards' remainders do not settle a count within its bound, so one of them is wrong
shards_uneven = the shards' sums do not make whole classes, so one of them is wrong

## Designs

design_too_large = a design has at most { $limit } cells, and this would have { $cells }
design_count = a set has from 1 to { $limit } designs
no_design_found = no board with one tiling was found for these pieces, though there may be one; try other pieces or another seed, or give a board
too_few_designs = of the { $wanted } different puzzles asked for, only { $found } could be found; ask for fewer
invent_needs_exact_supply = to invent a board, each piece needs an exact supply such as :4, and { $piece } has { $supply }
invent_needs_pieces = there are no pieces to invent a board for

## Others

census_without_lines = the { $grid } grid has no straight grid lines, so it has no census by faults
census_past_limit = a census by symmetry is for a puzzle with at most { $limit } symmetries, and this one has { $symmetries }
formula_not_written = cannot write the formula: { $cause }
lrat_lacks_feature = this build of Tilewright lacks the `sat` feature, which an LRAT proof needs
lrat_not_written = cannot write the proof: { $cause }
not_a_whole_number = a whole number is written with the digits 0 to 9 alone
