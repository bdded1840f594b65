//! One guest's socket, from its hello to its end, held to the limits.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use tokio::sync::mpsc::{Receiver, channel};
use tokio::time::timeout;

use super::room::Room;
use crate::net::protocol::{MemberId, PROTOCOL, ToClient, ToServer, decode, encode, room_code};

const MOST_ROOMS: usize = 2000;
/// To say hello, and to take a message.
const PATIENCE: Duration = Duration::from_secs(5);
const IDLE_LIMIT: Duration = Duration::from_secs(600);
const MOST_UNREAD: usize = 512;
/// Each message costs one, and one more for each `BYTES_A_CREDIT`.
const CREDIT_A_SECOND: f32 = 700.0;
const MOST_CREDIT: f32 = 2500.0;
const BYTES_A_CREDIT: f32 = 128.0;
const LARGEST_PLAY_BYTES: usize = 2048;

/// By code.
#[derive(Clone, Default)]
pub(super) struct Rooms(Arc<Mutex<HashMap<String, Arc<Mutex<Room>>>>>);

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Rooms {
    /// What `look` gives for each room.
    pub fn each<T>(&self, mut look: impl FnMut(&mut Room) -> T) -> Vec<T> {
        let rooms: Vec<_> = locked(&self.0).values().cloned().collect();
        rooms.iter().map(|room| look(&mut locked(room))).collect()
    }

    fn admit(&self, code: &str, hello: &[u8]) -> Result<(Membership, Receiver<Bytes>), String> {
        let Some(ToServer::Hello {
            protocol: PROTOCOL,
            version,
            name,
            may_make_room,
        }) = decode(hello)
        else {
            return Err(format!(
                "this host speaks protocol {PROTOCOL}, and your Snake does not; one of the two is out of date"
            ));
        };
        let (code, mut rooms) = (room_code(code)?, locked(&self.0));
        let room = match rooms.get(&code) {
            Some(room) => room.clone(),
            None if !may_make_room => return Err("there is no room with that code".into()),
            None if rooms.len() >= MOST_ROOMS => {
                return Err("this host has no space for another room".into());
            }
            None => Arc::default(),
        };
        let (outbox, unread) = channel(MOST_UNREAD);
        let id = locked(&room).join(version, &name, outbox)?;
        rooms.insert(code.clone(), room.clone());
        Ok((
            Membership {
                rooms: self.clone(),
                code,
                room,
                id,
            },
            unread,
        ))
    }
}

/// Dropping it leaves the room, and the last to leave closes that.
struct Membership {
    rooms: Rooms,
    code: String,
    room: Arc<Mutex<Room>>,
    id: MemberId,
}

impl Drop for Membership {
    fn drop(&mut self) {
        let (mut rooms, mut room) = (locked(&self.rooms.0), locked(&self.room));
        room.leave(self.id);
        if room.member_count() == 0
            && rooms
                .get(&self.code)
                .is_some_and(|listed| Arc::ptr_eq(listed, &self.room))
        {
            rooms.remove(&self.code);
        }
    }
}

pub(super) async fn serve_guest(mut socket: WebSocket, code: String, rooms: Rooms) {
    let Ok(Some(Ok(hello))) = timeout(PATIENCE, socket.recv()).await else {
        return;
    };
    let refusal = match rooms.admit(&code, &hello.into_data()) {
        Err(refusal) => refusal,
        Ok((membership, unread)) => match converse(&mut socket, &membership, unread).await {
            Ok(()) => return,
            Err(cause) => {
                eprintln!("dropped a guest: {cause}");
                format!("the host has dropped this game, because {cause}")
            }
        },
    };
    // Whoever does not read it is gone all the same.
    let _ = timeout(
        PATIENCE,
        socket.send(Message::binary(encode(&ToClient::Refused(refusal)))),
    )
    .await;
}

async fn converse(
    socket: &mut WebSocket,
    member: &Membership,
    mut unread: Receiver<Bytes>,
) -> Result<(), &'static str> {
    let (mut credit, mut last_heard) = (MOST_CREDIT, Instant::now());
    let (mut batch, mut idle_check) = (Vec::new(), tokio::time::interval(IDLE_LIMIT / 20));
    loop {
        tokio::select! {
            count = unread.recv_many(&mut batch, 64) => {
                let sent = async {
                    for message in batch.drain(..) {
                        socket.feed(Message::Binary(message)).await?;
                    }
                    socket.flush().await
                };
                match timeout(PATIENCE, sent).await {
                    Ok(Ok(())) if count > 0 => {}
                    Ok(Err(_)) => return Ok(()),
                    _ => return Err("it did not keep up"),
                }
            }
            message = socket.recv() => {
                // A message over the limit ends here too.
                let Some(Ok(message)) = message else { return Ok(()) };
                let is_of_the_socket = matches!(message, Message::Ping(_) | Message::Pong(_) | Message::Close(_));
                let (bytes, since) = (message.into_data(), std::mem::replace(&mut last_heard, Instant::now()));
                credit = MOST_CREDIT.min(credit + CREDIT_A_SECOND * since.elapsed().as_secs_f32());
                credit -= 1.0 + bytes.len() as f32 / BYTES_A_CREDIT;
                match decode(&bytes) {
                    _ if credit < 0.0 => return Err("it sent too much, too fast"),
                    _ if is_of_the_socket => {}
                    Some(ToServer::Play { .. }) if bytes.len() > LARGEST_PLAY_BYTES => return Err("it sent too much for a step"),
                    Some(message) => locked(&member.room).hear(member.id, message)?,
                    None => return Err("it sent something that is no message"),
                }
            }
            _ = idle_check.tick() => if last_heard.elapsed() > IDLE_LIMIT {
                return Ok(());
            }
        }
    }
}
