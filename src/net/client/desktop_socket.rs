//! A WebSocket on a thread of its own, so that the game never waits for the network.

use std::error::Error;
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{
    Receiver, Sender, UnboundedReceiver, UnboundedSender, channel, unbounded_channel,
};
use tokio::time::error::Elapsed;
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::socket::{Loss, Socket};
use crate::net::protocol::LARGEST_MESSAGE_BYTES;

const PATIENCE: Duration = Duration::from_secs(5);
const MOST_UNREAD_FRAMES: usize = 1024;
/// The server may put the rules and the start of a round into one frame, with more around them.
const LARGEST_FRAME_BYTES: usize = 4 * LARGEST_MESSAGE_BYTES;

type Arrival = Result<Vec<u8>, Loss>;

struct DesktopSocket {
    outbox: UnboundedSender<Vec<u8>>,
    inbox: Receiver<Arrival>,
    thread: JoinHandle<()>,
}

pub fn open_socket(address: &str) -> Box<dyn Socket> {
    let address = address.to_owned();
    let (outbox, unsent) = unbounded_channel();
    let (arrivals, inbox) = channel(MOST_UNREAD_FRAMES);
    let thread = std::thread::spawn(move || {
        let loss = match run(&address, unsent, &arrivals) {
            Ok(()) => Loss::Closed,
            Err(error) if error.is::<Elapsed>() => Loss::NoAnswer,
            Err(error) => Loss::Failed(error.to_string()),
        };
        // This fails only if the socket has been dropped, and then nobody wants to know.
        let _ = arrivals.blocking_send(Err(loss));
    });
    Box::new(DesktopSocket {
        outbox,
        inbox,
        thread,
    })
}

impl Socket for DesktopSocket {
    fn send(&mut self, frame: Vec<u8>) {
        // This fails only if the connection has ended, which `receive` reports.
        let _ = self.outbox.send(frame);
    }

    fn receive(&mut self) -> Option<Arrival> {
        self.inbox.try_recv().ok()
    }

    fn finish(self: Box<Self>) {
        drop(self.outbox);
        drop(self.inbox);
        // A thread that has panicked has nothing more to send.
        let _ = self.thread.join();
    }
}

fn run(
    address: &str,
    unsent: UnboundedReceiver<Vec<u8>>,
    arrivals: &Sender<Arrival>,
) -> Result<(), Box<dyn Error>> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(carry_frames(address, unsent, arrivals))
}

async fn carry_frames(
    address: &str,
    mut unsent: UnboundedReceiver<Vec<u8>>,
    arrivals: &Sender<Arrival>,
) -> Result<(), Box<dyn Error>> {
    let limits = WebSocketConfig::default().max_message_size(Some(LARGEST_FRAME_BYTES));
    let sends_at_once = true;
    let connecting = connect_async_with_config(address, Some(limits), sends_at_once);
    let (mut socket, _) = timeout(PATIENCE, connecting).await??;
    loop {
        tokio::select! {
            frame = unsent.recv() => match frame {
                Some(frame) => timeout(PATIENCE, socket.send(Message::binary(frame))).await??,
                None => break,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Binary(frame)) => {
                    // If the socket has been dropped, its last frames are still to be sent.
                    let _ = arrivals.send(Ok(frame.into())).await;
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
    // Closing with frames unread would reset the connection, and the server might lose our last ones.
    let farewell = async {
        socket.close(None).await?;
        while socket.next().await.transpose()?.is_some() {}
        Ok(())
    };
    timeout(PATIENCE, farewell).await?
}
