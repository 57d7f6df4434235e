//! Keeps out other sites, which a browser on this machine would otherwise let in.

use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn admit(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match refusal(&request, port) {
        Some(refusal) => refusal.into_response(),
        None => next.run(request).await,
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn refusal(request: &Request, port: u16) -> Option<(StatusCode, &'static str)> {
    let value =
        |name: HeaderName| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host = value(header::HOST).unwrap_or_default();
    let (name, asked_port) = host.rsplit_once(':').unwrap_or((host, "80"));
    // Another name may be one that a site has pointed at this machine.
    if !matches!(name, "127.0.0.1" | "localhost") || asked_port.parse() != Ok(port) {
        return Some((
            StatusCode::FORBIDDEN,
            "the studio answers only at 127.0.0.1 or localhost, on its own port",
        ));
    }
    if value(header::ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
        return Some((StatusCode::FORBIDDEN, "the studio answers only its own page"));
    }
    // No other site can send this type without asking first.
    let is_json =
        value(header::CONTENT_TYPE).is_some_and(|kind| kind.split(';').next() == Some("application/json"));
    (request.method() == Method::POST && !is_json)
        .then_some((StatusCode::UNSUPPORTED_MEDIA_TYPE, "a request must be application/json"))
}
