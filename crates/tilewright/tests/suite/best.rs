//! The best tilings.
