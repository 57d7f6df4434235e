## Parts of other messages

verbatim = { $text }
within = { $place }: { $cause }
followed_by = { $first }{ $then }
internal_error = internal error, please report it: { $what }
