//! Names for data, which stay the same on every machine and in every version.

use serde_json::Value;
use sha2::{Digest, Sha256};

/// The SHA-256 of the compact JSON, in hexadecimal. The value must hold no object, whose keys have no fixed order.
pub(crate) fn digest(value: &Value) -> String {
    Sha256::digest(value.to_string()).iter().map(|byte| format!("{byte:02x}")).collect()
}
