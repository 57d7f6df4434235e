## Series

series_live_states = engine: sweep; the strip has { $states } live states
series_needs_proof = so far a term needs a proved recurrence, whatever that takes
recurrence_proved = a recurrence of order { $order } is proved on { $needed } terms
recurrence_suggested = { $terms } terms suggest a recurrence of order { $order }; a proof takes { $needed }
recurrence_given_up = stopping after { $terms } terms; a proof takes at least { $needed }
series_step = the step must be from 1 to { $limit }
series_terms = { $terms } terms are past the limit of { $limit }
series_modulus = the modulus must be from 1 to 10^{ $exponent }
series_index = the number of a term must be from 0 to 10^{ $exponent }
series_digits = that term is past the limit of about { $limit } digits; ask for its remainder with { SETTING("mod") }
series_too_wide = a series takes pieces up to { $length } cells long, on sections of up to { $cells } cells
