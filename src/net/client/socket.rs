//! What a client needs of a WebSocket. The desktop, the page and the tests each have their own.

use std::sync::Arc;

/// Why a connection has ended. Another may well work.
#[derive(Clone, Debug, PartialEq)]
pub enum Loss {
    NoAnswer,
    Closed,
    /// Holds what the system says about it.
    Failed(String),
}

/// No method waits for the network, except `finish`. Dropping a socket closes it.
pub trait Socket: Send + Sync {
    /// A frame that cannot be sent is dropped, and `receive` then says why.
    fn send(&mut self, frame: Vec<u8>);

    /// The next frame that has arrived, or why there will be no more.
    fn receive(&mut self) -> Option<Result<Vec<u8>, Loss>>;

    /// Closes the socket and waits until all is sent, for a program that is about to end.
    fn finish(self: Box<Self>) {}
}

/// Opens a socket to a `ws:` or `wss:` address.
pub type OpenSocket = Arc<dyn Fn(&str) -> Box<dyn Socket> + Send + Sync>;
