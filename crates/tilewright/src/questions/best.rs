//! Which tiling is the best?
