//! Proofs by cases and by lines.
