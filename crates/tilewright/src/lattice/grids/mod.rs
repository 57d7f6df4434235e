//! The grids, a file each. To add one, fill in a [`Table`] and list it here.

mod cube;
mod hex;
mod polygons;
pub(super) mod prism;
mod rhombic;
mod sphere;
mod square;
mod tetra_octa;
mod triangle;

use super::table::Table;

macro_rules! grids {
    ($($(#[$doc:meta])* $grid:ident => $file:ident,)*) => {
        /// The lattice that cells lie on.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum Grid {
            $($(#[$doc])* $grid,)*
        }

        impl Grid {
            /// In the order of the variants.
            pub(crate) const ALL: [Self; [$(Self::$grid),*].len()] = [$(Self::$grid),*];

            #[inline]
            pub(super) fn table(self) -> &'static Table {
                match self {
                    $(Self::$grid => &$file::TABLE,)*
                }
            }
        }
    };
}

grids! {
    /// Squares, addressed by row and column.
    Square => square,
    /// Cubes, addressed by row, column and layer.
    Cube => cube,
    /// Hexagons, addressed by row and column. Each row lies half a cell to the right of the row above.
    Hex => hex,
    /// Triangles, addressed by row, column, and 0 for pointing down or 1 for pointing up. Each row lies
    /// half a side to the right of the row above.
    Triangle => triangle,
    /// Triangular prisms, addressed by row, place in the row and layer. Those in even places point down. Each row
    /// lies half a side to the right of the row above.
    Prism => prism,
    /// Balls, addressed by row, column and layer. Each layer lies half a ball up and to the left of the layer above.
    Sphere => sphere,
    /// Cubes of 5x5x5 coordinates, 24 of which stand for the tetrahedra that the cube is cut into.
    Rhombic => rhombic,
    /// Cubes of 3x3x3 coordinates, 5 of which stand for a regular tetrahedron and the corners beside it.
    TetraOcta => tetra_octa,
}
