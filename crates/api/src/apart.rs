//! What came of taking a puzzle apart.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use tilewright::{Disassembly, Plan};

/// The answer to [`Question::TakeApart`](crate::Question::TakeApart).
pub struct TakenApart {
    /// The numbers, and the best plan.
    pub found: Disassembly,
    /// Why they are not those of all the assemblies, if they are not.
    pub reason: Option<String>,
}

impl Serialize for TakenApart {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (found, mut object) = (&self.found, to.serialize_map(None)?);
        object.serialize_entry("status", if self.reason.is_some() { "unknown" } else { "counted" })?;
        self.reason.iter().try_for_each(|reason| object.serialize_entry("reason", reason))?;
        object.serialize_entry("assemblies", &found.assemblies().to_string())?;
        object.serialize_entry("solutions", &found.solutions().to_string())?;
        object.serialize_entry("level", &found.best().map(Plan::level))?;
        object.serialize_entry("best", &found.best())?;
        object.end()
    }
}
