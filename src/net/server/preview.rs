//! Gives the preview of a link the address at which the page was asked for.
//!
//! A chat fetches a preview's picture only from a whole address, and a tunnel's is new each time.

use axum::http::HeaderMap;

/// What a page names if its build was told no address: see `web/tools/stamp.js`.
const UNKNOWN_ADDRESS: &str = "http://127.0.0.1:8080/";

/// Returns `None` if the page knows its address, or if the request names none.
pub(super) fn with_visitors_address(html: &str, headers: &HeaderMap) -> Option<String> {
    let host = first_of(headers, "x-forwarded-host").or(first_of(headers, "host"))?;
    // The visitor has written this, so nothing that means something in HTML may pass.
    let is_plain = |mark: char| mark.is_ascii_alphanumeric() || "-._:[]".contains(mark);
    if host.is_empty() || !host.chars().all(is_plain) || !html.contains(UNKNOWN_ADDRESS) {
        return None;
    }
    let is_secure = first_of(headers, "x-forwarded-proto") == Some("https");
    let scheme = if is_secure { "https" } else { "http" };
    Some(html.replace(UNKNOWN_ADDRESS, &format!("{scheme}://{host}/")))
}

/// Each proxy may add a value after a comma, so the first one is the visitor's.
fn first_of<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let values = headers.get(name)?.to_str().ok()?;
    values.split(',').next().map(str::trim)
}
