//! Names for data, which stay the same on every machine and in every version.

use serde::Serialize;
use sha2::{Digest, Sha256};

/// The SHA-256 of the compact JSON, in hexadecimal. The value must hold no object, whose keys have no fixed order.
pub(crate) fn digest(value: &impl Serialize) -> String {
    let json = serde_json::to_vec(value).expect("lists can always be written to memory");
    Sha256::digest(json).iter().map(|byte| format!("{byte:02x}")).collect()
}
