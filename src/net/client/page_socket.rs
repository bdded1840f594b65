//! The browser's WebSocket, through `web/src/socket.js`. A page has one at a time.

use wasm_bindgen::prelude::*;

use super::socket::{Loss, Socket};

#[wasm_bindgen(js_namespace = snakeEnvironment)]
extern "C" {
    #[wasm_bindgen(js_name = openSocket)]
    fn open_in_browser(address: &str) -> u32;
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_in_browser(number: u32);
    #[wasm_bindgen(js_name = sendMessage)]
    fn send_message(bytes: &[u8]);
    /// Gives an empty message once the socket has closed.
    #[wasm_bindgen(js_name = takeMessage)]
    fn take_message() -> Option<Vec<u8>>;
}

/// Holds the number that the page has given the socket.
struct PageSocket(u32);

pub fn open_socket(address: &str) -> Box<dyn Socket> {
    Box::new(PageSocket(open_in_browser(address)))
}

impl Socket for PageSocket {
    fn send(&mut self, frame: Vec<u8>) {
        send_message(&frame);
    }

    fn receive(&mut self) -> Option<Result<Vec<u8>, Loss>> {
        let frame = take_message()?;
        if frame.is_empty() {
            // A browser keeps the cause to itself.
            return Some(Err(Loss::Closed));
        }
        Some(Ok(frame))
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        close_in_browser(self.0);
    }
}
