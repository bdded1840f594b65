//! The server's HTTP front: a WebSocket for each client of a room, `/health`, and the page if
//! there is one.

mod connection;
mod deadline;
mod member;
mod names;
mod page;
mod preview;
mod room;
mod rooms;
mod round;

use std::io;

use axum::Router;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::CONTENT_TYPE;
use axum::middleware::from_fn;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::TcpListener;

pub use self::connection::KEEP_TIME_EVERY;
use self::connection::{keep_time, serve_client};
use self::deadline::DeadlineListener;
pub use self::rooms::{Membership, Rooms};
use crate::net::protocol::LARGEST_MESSAGE_BYTES;

/// The library's default of 128 kB would be most of what a client costs the server.
const READ_BUFFER_BYTES: usize = 2048;

/// Serves rooms, and the page in `page_folder`, until the program ends.
pub async fn serve(listener: TcpListener, page_folder: Option<&std::path::Path>) -> io::Result<()> {
    let rooms = Rooms::default();
    tokio::spawn(keep_time(rooms.clone()));

    let mut routes = Router::new()
        .route("/health", get(health))
        .route("/rooms/{code}", get(open_socket))
        .with_state(rooms);
    if let Some(folder) = page_folder {
        routes = routes.fallback_service(page::routes(folder));
    }
    let routes = routes.layer(from_fn(page::add_cache_header));
    axum::serve(DeadlineListener(listener), routes).await
}

async fn health(State(rooms): State<Rooms>) -> impl IntoResponse {
    let member_counts = rooms.connection_counts();
    let rooms = member_counts.len();
    let players: usize = member_counts.iter().sum();
    let json = format!(r#"{{"rooms":{rooms},"players":{players}}}"#);
    ([(CONTENT_TYPE, "application/json")], json)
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
        .on_upgrade(|socket| serve_client(socket, code, rooms))
}
