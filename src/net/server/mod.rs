//! The server: online rooms, and the page if one is given.

mod connection;
mod member;
mod room;
mod round;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;

use self::connection::{Rooms, serve_guest};
use self::room::Room;
use crate::net::protocol::LARGEST_MESSAGE_BYTES;

const WATCH_EVERY: Duration = Duration::from_millis(100);
/// The library's own 128 kB would be most of what a guest costs.
const READ_BUFFER_BYTES: usize = 2048;

pub async fn serve(address: SocketAddr, page: Option<&PathBuf>) -> io::Result<()> {
    let rooms = Rooms::default();
    let mut routes = Router::new()
        .route("/health", get(health))
        .route("/rooms/{code}", get(open_socket));
    if let Some(page) = page {
        routes =
            routes.fallback_service(ServeDir::new(page).precompressed_br().precompressed_gzip());
    }
    let routes = routes
        .layer(from_fn(say_how_long_it_keeps))
        .with_state(rooms.clone());
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(WATCH_EVERY).await;
            rooms.each(Room::keep_watch);
        }
    });
    let listener = TcpListener::bind(address).await?;
    writeln!(
        io::stdout(),
        "listening on http://{}",
        listener.local_addr()?
    )?;
    // Without it a turn can wait for the one before to be acknowledged.
    axum::serve(
        listener.tap_io(|stream| _ = stream.set_nodelay(true)),
        routes,
    )
    .await
}

async fn health(State(rooms): State<Rooms>) -> impl IntoResponse {
    let members = rooms.each(|room| room.member_count());
    let (rooms, players) = (members.len(), members.iter().sum::<usize>());
    (
        [(CONTENT_TYPE, "application/json")],
        format!(r#"{{"rooms":{rooms},"players":{players}}}"#),
    )
}

async fn open_socket(
    Path(code): Path<String>,
    State(rooms): State<Rooms>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(LARGEST_MESSAGE_BYTES)
        .max_frame_size(LARGEST_MESSAGE_BYTES)
        .on_upgrade(|socket| serve_guest(socket, code, rooms))
}

async fn say_how_long_it_keeps(request: Request, next: Next) -> Response {
    let is_named_by_content = request.uri().path().starts_with("/release-");
    let mut response = next.run(request).await;
    let is_for_ever = is_named_by_content && response.status().is_success();
    let keeps = if is_for_ever {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    response
        .headers_mut()
        .insert(CACHE_CONTROL, HeaderValue::from_static(keeps));
    response
}
