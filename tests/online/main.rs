//! Online play. Most tests run a server and its clients in memory, on a clock of their own.

mod arena;
mod classes;
mod commands;
mod fingerprints;
mod hosting;
mod limits;
mod network;
mod party;
mod rooms;
mod rounds;
#[path = "../../benches/common/mod.rs"]
mod rules;
#[path = "../../benches/common/server.rs"]
mod server;
mod sockets;
