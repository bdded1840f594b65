//! What only real sockets show, against a server of the test's own on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use snake::internal::protocol::{LARGEST_MESSAGE_BYTES, ToServer, encode};
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

use crate::limits::hello;
use crate::server::Server;

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(&server.address).unwrap();
    // Without it, a test that fails would never end.
    let patience = Duration::from_secs(60);
    stream.set_read_timeout(Some(patience)).unwrap();
    stream
}

fn open_socket(server: &Server) -> WebSocket<TcpStream> {
    let address = format!("ws://{}/rooms/ROOM", server.address);
    client(address, connect(server)).unwrap().0
}

fn member(server: &Server, secret: u64) -> WebSocket<TcpStream> {
    let mut socket = open_socket(server);
    let frame = encode(&ToServer::Hello(hello(secret)));
    socket.send(Message::binary(frame)).unwrap();
    socket.read().unwrap();
    socket
}

fn health(server: &Server) -> String {
    let mut stream = connect(server);
    stream.write_all(b"GET /health HTTP/1.0\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer.lines().last().unwrap().into()
}

#[track_caller]
fn assert_is_closed_by_server(mut stream: &TcpStream) {
    if let Err(error) = stream.read_to_end(&mut Vec::new()) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
}

#[test]
fn a_connection_that_never_speaks_or_says_too_much_is_closed_and_a_member_stays() {
    let server = Server::start();
    let _stayer = member(&server, 1);
    let silent = connect(&server);
    let mut unfinished = connect(&server);
    unfinished.write_all(b"GET /health HTTP/1.1\r\n").unwrap();
    let without_hello = open_socket(&server);
    let mut wordy = member(&server, 2);
    // The server may close the connection before the whole message has been sent.
    let _ = wordy.send(Message::binary(vec![0; LARGEST_MESSAGE_BYTES + 1]));

    for stream in [
        &silent,
        &unfinished,
        without_hello.get_ref(),
        wordy.get_ref(),
    ] {
        assert_is_closed_by_server(stream);
    }
    assert_eq!(health(&server), r#"{"rooms":1,"players":1}"#);
}
