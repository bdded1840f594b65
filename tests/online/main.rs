//! Online play, on loopback. It has a binary of its own, so that no heavy test starves its clocks.

mod commands;
mod hosting;
mod limits;
#[path = "../../benches/common/network.rs"]
mod network;
#[path = "../../benches/common/party.rs"]
mod party;
mod rounds;
#[path = "../../benches/common/mod.rs"]
mod rules;
#[path = "../../benches/common/server.rs"]
mod server;
