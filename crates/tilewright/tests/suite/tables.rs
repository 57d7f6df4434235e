//! Holes and tables.
