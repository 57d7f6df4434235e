//! A puzzle's symmetries: finding them, and counting up to them.

mod action;
mod assemblies;
mod burnside;
mod classes;
mod group;
mod images;
mod leaders;
mod products;
mod subgroups;

pub(crate) use action::Action;
pub(crate) use assemblies::OnePerPair;
pub(crate) use burnside::{conjugacy_classes, kept_by, kept_by_all};
pub(crate) use classes::OnePerClass;
pub use group::Symmetries;
pub(crate) use group::{Symmetry, symmetries};
pub(crate) use images::{Images, piece_images};
pub(crate) use leaders::Leaders;
pub(crate) use subgroups::{Subgroup, subgroup_classes};
