//! How many copies of something may be used.

use std::fmt;

/// How many copies may be used. It prints and parses as users type it: `2`, `1..3`, `1+` or `any`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Supply {
    pub(crate) least: u32,
    /// [`Supply::UNLIMITED`] when there is no upper limit.
    pub(crate) most: u32,
}

impl Supply {
    pub(crate) const UNLIMITED: u32 = u32::MAX;
    pub(crate) const ANY: Self = Self::at_least(0);

    pub(crate) const fn exactly(count: u32) -> Self {
        Self { least: count, most: count }
    }

    pub(crate) const fn at_least(least: u32) -> Self {
        Self { least, most: Self::UNLIMITED }
    }

    pub(crate) fn allows(self, count: usize) -> bool {
        (self.least as usize..=self.most as usize).contains(&count)
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { least: self.least.saturating_add(other.least), most: self.most.saturating_add(other.most) }
    }

    /// What is left once `used` copies are placed, or `None` if that is too many.
    pub(crate) fn after(self, used: u32) -> Option<Self> {
        let most = if self.most == Self::UNLIMITED { self.most } else { self.most.checked_sub(used)? };
        Some(Self { least: self.least.saturating_sub(used), most })
    }
}

impl fmt::Display for Supply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.least, self.most) {
            (0, Self::UNLIMITED) => f.write_str("any"),
            (least, Self::UNLIMITED) => write!(f, "{least}+"),
            (least, most) if least == most => write!(f, "{least}"),
            (least, most) => write!(f, "{least}..{most}"),
        }
    }
}
