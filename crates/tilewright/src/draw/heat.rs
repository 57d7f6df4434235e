//! Heat maps of counts.
