## Series

series_live_states = engine: sweep; the strip has { $states } live states
series_needs_proof = so far a term needs a proved recurrence, whatever that takes
recurrence_proved = a recurrence of order { $order } is proved on { $needed } terms
recurrence_suggested = { $terms } terms suggest a recurrence of order { $order }; a proof takes { $needed }
recurrence_given_up = stopping after { $terms } terms; a proof takes at least { $needed }
