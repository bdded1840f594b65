//! Serves the files of the built page, for `snake host --page`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Redirect, Response};
use tower_http::services::ServeDir;

use super::preview::with_visitors_address;

#[derive(Clone)]
struct Page {
    files: ServeDir,
    index: PathBuf,
}

/// Answers any request with a file from `folder`, or with the file's compressed copy if it has one.
pub(super) fn routes(folder: &Path) -> Router {
    let files = ServeDir::new(folder)
        .precompressed_br()
        .precompressed_gzip();
    let index = folder.join("index.html");
    let page = Page { files, index };
    Router::new().fallback(send_file).with_state(page)
}

async fn send_file(State(mut page): State<Page>, request: Request) -> Response {
    if !is_public(request.uri().path()) {
        return StatusCode::NOT_FOUND.into_response();
    }
    if let Some(fragment) = encoded_fragment(request.uri().path()) {
        return Redirect::temporary(&format!("./#{fragment}")).into_response();
    }
    if request.method() == Method::GET
        && is_the_page(request.uri().path())
        && let Ok(html) = tokio::fs::read_to_string(&page.index).await
        && let Some(html) = with_visitors_address(&html, request.headers())
    {
        return Html(html).into_response();
    }
    match page.files.try_call(request).await {
        Ok(response) => response.into_response(),
        Err(error) => status_of(error.kind()).into_response(),
    }
}

/// Some chats encode the `#` of a link, and a browser then asks for the rest as if it were a file.
fn encoded_fragment(path: &str) -> Option<&str> {
    let (page, fragment) = path.split_once("%23").or(path.split_once("%2523"))?;
    (is_the_page(page) && !fragment.contains('/')).then_some(fragment)
}

fn is_the_page(path: &str) -> bool {
    path == "/" || path == "/index.html"
}

/// Whether a request's path may name a file of the page.
///
/// Hidden files, such as `.git` or `.env`, are no part of the page. An empty name is refused
/// because `//folder` would be redirected to `//folder/`, which a browser takes for another site.
fn is_public(path: &str) -> bool {
    // `ServeDir` decodes the path, so an encoded dot or slash counts as the plain one. Browsers and
    // Windows both read a backslash as a slash.
    let path = path
        .to_ascii_lowercase()
        .replace("%2e", ".")
        .replace("%2f", "/")
        .replace("%5c", "/")
        .replace('\\', "/");
    !path.contains("/.") && !path.contains("//")
}

/// A path that no file could have, such as a very long one, is not the server's fault.
fn status_of(error: ErrorKind) -> StatusCode {
    match error {
        ErrorKind::NotFound
        | ErrorKind::NotADirectory
        | ErrorKind::PermissionDenied
        | ErrorKind::InvalidFilename
        | ErrorKind::InvalidInput => StatusCode::NOT_FOUND,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

/// Tells browsers how long they may keep a response.
///
/// A release's folder is named after its content, so its files never change. Everything else may.
pub(super) async fn add_cache_header(request: Request, next: Next) -> Response {
    let is_in_release = request.uri().path().starts_with("/release-");
    let mut response = next.run(request).await;
    let policy = if is_in_release && response.status().is_success() {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = response.headers_mut();
    headers.insert(CACHE_CONTROL, HeaderValue::from_static(policy));
    response
}
