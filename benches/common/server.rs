//! A `snake host` of its own on loopback, which ends when it is dropped.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

pub struct Server {
    pub process: Child,
    /// Such as `127.0.0.1:40000`.
    pub address: String,
}

impl Server {
    pub fn start() -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_snake"))
            .args(["host", "--listen", "127.0.0.1:0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("listening on http://").unwrap();
        Self {
            process,
            address: address.into(),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // These fail only if the server has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
