//! Turns messages into bytes and back.

use bincode::Options;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A frame that holds one message.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut frame = Vec::new();
    append(&mut frame, message);
    frame
}

pub fn append(frame: &mut Vec<u8>, message: &impl Serialize) {
    bincode::options()
        .serialize_into(frame, message)
        .expect("messages hold only plain data");
}

/// The messages in a frame, or `None` if any part of the frame is no message.
pub fn decode_frame<M: DeserializeOwned>(mut frame: &[u8]) -> Option<Vec<M>> {
    let mut messages = Vec::new();
    while !frame.is_empty() {
        // Without the limit, a false length could ask for any amount of memory.
        let options = bincode::options().with_limit(frame.len() as u64);
        messages.push(options.deserialize_from(&mut frame).ok()?);
    }
    Some(messages)
}
