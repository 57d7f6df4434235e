//! Keeps out other sites, which a browser on this machine would otherwise let in.

use super::http::{Fault, Head};

/// Every reply has these.
pub const HEADERS: &str = "\
Content-Security-Policy: default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r
X-Content-Type-Options: nosniff\r
Referrer-Policy: same-origin\r
Cache-Control: no-store\r
";

pub fn admit(head: &Head, port: u16) -> Result<(), Fault> {
    let host = head.value("host").unwrap_or_default();
    let (name, asked_port) = host.rsplit_once(':').unwrap_or((host, "80"));
    // Another name may be one that a site has pointed at this machine.
    if !matches!(name, "127.0.0.1" | "localhost") || asked_port.parse() != Ok(port) {
        return Err(Fault::Refused(
            403,
            "the studio answers only at 127.0.0.1 or localhost, on its own port",
        ));
    }
    if head.value("origin").is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
        return Err(Fault::Refused(403, "the studio answers only its own page"));
    }
    // No other site can send this type without asking first.
    let is_json =
        head.value("content-type").is_some_and(|kind| kind.split(';').next() == Some("application/json"));
    if head.method == "POST" && !is_json {
        return Err(Fault::Refused(415, "a request must be application/json"));
    }
    Ok(())
}
