//! A WebSocket on a thread of its own, so that no frame waits for the network.

use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{
    Receiver, Sender, UnboundedReceiver, UnboundedSender, channel, unbounded_channel,
};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::net::protocol::LARGEST_MESSAGE_BYTES;

const PATIENCE: Duration = Duration::from_secs(5);
const MOST_UNREAD: usize = 1024;

/// A message, or why there will be no more.
type Arrival = Result<Vec<u8>, String>;

pub(super) struct Socket {
    outbox: UnboundedSender<Vec<u8>>,
    inbox: Receiver<Arrival>,
    thread: JoinHandle<()>,
}

impl Socket {
    pub fn open(address: String) -> Self {
        let ((outbox, unsent), (arrivals, inbox)) = (unbounded_channel(), channel(MOST_UNREAD));
        let thread = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            let ended = runtime
                .map_err(Into::into)
                .and_then(|runtime| runtime.block_on(carry(address, unsent, &arrivals)));
            let _ = arrivals.blocking_send(Err(ended.map_or_else(
                |error| error.to_string(),
                |()| "it has closed the connection".into(),
            )));
        });
        Self {
            outbox,
            inbox,
            thread,
        }
    }

    /// If the connection has ended, `receive` says so.
    pub fn send(&mut self, bytes: Vec<u8>) {
        let _ = self.outbox.send(bytes);
    }

    pub fn receive(&mut self) -> Option<Arrival> {
        self.inbox.try_recv().ok()
    }

    /// Waits until all is sent.
    pub fn close(self) {
        drop((self.outbox, self.inbox));
        let _ = self.thread.join();
    }
}

async fn carry(
    address: String,
    mut unsent: UnboundedReceiver<Vec<u8>>,
    arrivals: &Sender<Arrival>,
) -> Result<(), Box<dyn std::error::Error>> {
    let limits = WebSocketConfig::default().max_message_size(Some(2 * LARGEST_MESSAGE_BYTES));
    let connecting = timeout(
        PATIENCE,
        connect_async_with_config(address, Some(limits), true),
    );
    let (mut socket, _) = connecting.await.map_err(|_| "it does not answer")??;
    loop {
        tokio::select! {
            bytes = unsent.recv() => match bytes {
                Some(bytes) => timeout(PATIENCE, socket.send(Message::binary(bytes))).await??,
                None => break,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Binary(bytes)) => _ = arrivals.send(Ok(bytes.into())).await,
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
    // Closing with messages unread would reset the connection, and the host might lose the last ones sent.
    let farewell = async {
        socket.close(None).await?;
        while socket.next().await.transpose()?.is_some() {}
        Ok(())
    };
    timeout(PATIENCE, farewell).await?
}
