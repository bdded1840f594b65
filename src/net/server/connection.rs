//! Ties the rooms to real sockets and to the real clock.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use tokio::time::{sleep, timeout};

use super::member::FULL_FRAME_BYTES;
use super::rooms::{Membership, Rooms};
use crate::net::protocol::{DroppedClient, Offence, Refusal, ToClient, encode};

/// How long a client has to send its request, to say hello, and to take a frame.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);
pub const KEEP_TIME_EVERY: Duration = Duration::from_millis(50);

/// The server's clock, which starts when it is first read.
fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Lets time pass in the rooms, for as long as the server runs.
pub(super) async fn keep_time(rooms: Rooms) {
    loop {
        sleep(KEEP_TIME_EVERY).await;
        rooms.keep_time(now());
    }
}

/// Serves one client, from its hello to the end of its connection.
pub(super) async fn serve_client(mut socket: WebSocket, code: String, rooms: Rooms) {
    let Ok(Some(Ok(hello))) = timeout(PATIENCE, socket.recv()).await else {
        return;
    };
    let last_message = match rooms.admit(&code, &hello.into_data(), now()) {
        Err(refusal) => refusal,
        Ok(membership) => {
            let Err(offence) = carry_frames(&mut socket, membership).await else {
                return;
            };
            eprintln!("{}", DroppedClient(offence));
            ToClient::Refused(Refusal::Dropped(offence))
        }
    };
    let sending = socket.send(Message::binary(encode(&last_message)));
    // A client that does not take the message is gone all the same.
    let _ = timeout(PATIENCE, sending).await;
}

/// Carries frames both ways until the connection ends, or the client gives cause to end it.
async fn carry_frames(socket: &mut WebSocket, mut membership: Membership) -> Result<(), Offence> {
    loop {
        tokio::select! {
            frame = membership.frames.recv() => {
                let Some(mut frame) = frame else { return Ok(()) };
                // Frames that wait together go out as one, which saves writes when the server is busy.
                while frame.len() < FULL_FRAME_BYTES
                    && let Ok(next) = membership.frames.try_recv()
                {
                    frame.extend(next);
                }
                let sending = timeout(PATIENCE, socket.send(Message::binary(frame)));
                let sent = sending.await.map_err(|_| Offence::TooSlow)?;
                if sent.is_err() {
                    return Ok(());
                }
            }
            message = socket.recv() => match message {
                // WebSocket's own messages hold nothing for the room, but they cost credit too.
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => {
                    membership.hear(&[], now())?;
                }
                Some(Ok(message)) => membership.hear(&message.into_data(), now())?,
                // A message over the size limit ends here too.
                Some(Err(_)) | None => return Ok(()),
            },
        }
    }
}
