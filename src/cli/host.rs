//! `snake host`: the server for online rooms, which can serve the page too.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};

use crate::net::server::serve;

pub fn command() -> Command {
    Command::new("host")
        .about("Serve rooms for online play; it needs no display, and stores nothing")
        .args([
            Arg::new("listen")
                .long("listen")
                .value_name("ADDR")
                .default_value("127.0.0.1:8080")
                .value_parser(value_parser!(SocketAddr))
                .help("An IP address and a port; port 0 picks a free one"),
            Arg::new("page")
                .long("page")
                .value_name("DIR")
                .value_parser(page_folder)
                .help("Serve the built page in this folder too"),
        ])
}

fn page_folder(path: &str) -> Result<PathBuf, &'static str> {
    let folder = Some(PathBuf::from(path)).filter(|folder| folder.join("index.html").is_file());
    folder.ok_or("it holds no index.html; scripts/build-page makes one in web/dist")
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    let address = *arguments
        .get_one::<SocketAddr>("listen")
        .expect("it has a default");
    let served = tokio::runtime::Runtime::new()
        .and_then(|runtime| runtime.block_on(serve(address, arguments.get_one("page"))));
    served.map_or_else(
        |error| {
            eprintln!("snake: cannot serve on {address}: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
