//! The browser's WebSocket, through `web/src/socket.js`. A page has one at a time.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = snakeEnvironment)]
extern "C" {
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(address: &str) -> u32;
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(number: u32);
    #[wasm_bindgen(js_name = sendMessage)]
    fn send_message(bytes: &[u8]);
    /// Empty once the socket has closed.
    #[wasm_bindgen(js_name = takeMessage)]
    fn take_message() -> Option<Vec<u8>>;
}

pub(super) struct Socket(u32);

impl Socket {
    pub fn open(address: String) -> Self {
        Self(open_socket(&address))
    }

    pub fn send(&mut self, bytes: Vec<u8>) {
        send_message(&bytes);
    }

    /// A message, or why there will be no more. A browser keeps the cause to itself.
    pub fn receive(&mut self) -> Option<Result<Vec<u8>, String>> {
        take_message().map(|bytes| {
            if bytes.is_empty() {
                Err("there is no connection".into())
            } else {
                Ok(bytes)
            }
        })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close_socket(self.0);
    }
}
