//! `snake host` as a program: the files that it serves, and how it stops.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use snake::internal::host::{Network, likeliest_first};

/// A server on loopback that is killed when the test ends.
struct Running {
    process: Child,
    address: String,
}

impl Running {
    fn start(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        output.read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("listening on http://").unwrap();
        Self {
            process,
            address: address.into(),
        }
    }

    fn response_to(&self, path: &str) -> String {
        self.response_with(path, "Host: snake\r\nAccept-Encoding: br, gzip")
    }

    /// Sends the path exactly as it is given, which an HTTP library would not.
    fn response_with(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let request = format!("GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn status_of(&self, path: &str) -> u16 {
        let response = self.response_to(path);
        response.split(' ').nth(1).unwrap().parse().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn host() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command.args(["host", "--listen", "127.0.0.1:0"]);
    command
}

#[test]
fn only_the_files_of_the_page_are_served() {
    let page = tempfile::tempdir().unwrap();
    for file in [
        "index.html",
        "folder/a.js",
        "folder/.hidden",
        ".hidden",
        ".git/config",
    ] {
        let path = page.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "text").unwrap();
    }
    let mut command = host();
    command.arg("--page").arg(page.path());
    let server = Running::start(command);

    for path in [
        "/",
        "/?a=/.b//c",
        "/folder/a.js",
        "/folder/a%2Ejs",
        "/health",
    ] {
        assert_eq!(server.status_of(path), 200, "{path}");
    }
    let long_name = format!("/{}", "a".repeat(300));
    let long_path = "/folder".repeat(1000);
    for path in [
        "/.hidden",
        "/%2ehidden",
        "/%2Ehidden",
        "/.git/config",
        "/folder/.hidden",
        "/folder%2F.hidden",
        "/folder/../.hidden",
        "//folder",
        "///folder",
        "/%2Ffolder",
        "/\\folder",
        "/index.html/more",
        "/a%00b",
        "/%ff",
        "/missing",
        &long_name,
        &long_path,
    ] {
        assert_eq!(server.status_of(path), 404, "{path}");
    }
}

#[test]
fn a_link_whose_hash_a_chat_has_encoded_leads_to_the_page() {
    let page = tempfile::tempdir().unwrap();
    fs::write(page.path().join("index.html"), "text").unwrap();
    let mut command = host();
    command.arg("--page").arg(page.path());
    let server = Running::start(command);
    for (path, location) in [
        ("/%23room=CLASS", "./#room=CLASS"),
        ("/index.html%23room%3DCLASS", "./#room%3DCLASS"),
        ("/%2523replay=eNo&by=Cy", "./#replay=eNo&by=Cy"),
    ] {
        let response = server.response_to(path);
        let header = format!("location: {location}\r\n");
        assert!(response.contains(&header), "{response}");
        assert_eq!(server.status_of(path), 307);
    }
    assert_eq!(server.status_of("/folder/%23room=CLASS"), 404);
}

#[test]
fn a_preview_names_the_address_that_was_asked_for_unless_the_page_has_its_own() {
    const UNKNOWN: &str = "http://127.0.0.1:8080/";
    const OWN: &str = "https://games.example/snake/";
    let page = tempfile::tempdir().unwrap();
    fs::write(page.path().join("index.html"), "").unwrap();
    let mut command = host();
    command.arg("--page").arg(page.path());
    let server = Running::start(command);
    let tunnel = "Host: a.example\r\nX-Forwarded-Proto: https";
    let proxies = "Host: inner\r\nX-Forwarded-Host: b.example:8443, outer";
    for (built_with, headers, named) in [
        (UNKNOWN, "Host: [::1]:81", "http://[::1]:81/"),
        (UNKNOWN, tunnel, "https://a.example/"),
        (UNKNOWN, proxies, "http://b.example:8443/"),
        (UNKNOWN, "Host: a\"><script>", UNKNOWN),
        (OWN, tunnel, OWN),
    ] {
        let html = |address| format!("<meta content=\"{address}preview.png\">");
        fs::write(page.path().join("index.html"), html(built_with)).unwrap();
        for path in ["/", "/index.html?wrap"] {
            let response = server.response_with(path, headers);
            assert!(response.ends_with(&html(named)), "{response}");
        }
    }
}

#[test]
fn the_default_routes_address_comes_first_unless_that_is_a_vpn() {
    let adapters = [
        ("Ethernet 2", "192.168.56.1"),
        ("br-5f2c", "192.168.16.1"),
        ("docker0", "172.17.0.1"),
        ("ppp0", "192.168.7.2"),
        ("ProtonVPN", "192.168.8.2"),
        ("wlan0", "10.4.0.9"),
        ("eth0", "172.20.1.5"),
    ];
    for (default_route, first) in [
        (Some("172.20.1.5"), "172.20.1.5"),
        (Some("192.168.7.2"), "10.4.0.9"),
        (Some("192.168.8.2"), "10.4.0.9"),
        (None, "10.4.0.9"),
    ] {
        let networks = adapters.map(|(name, ip)| Network {
            name: name.into(),
            ip: ip.parse().unwrap(),
            is_point_to_point: name == "ppp0",
        });
        let default_route = default_route.map(|ip| ip.parse().unwrap());
        let addresses = likeliest_first(networks.into(), default_route);
        assert_eq!(addresses[0].to_string(), first);
    }
}

#[cfg(unix)]
mod signals {
    use std::os::unix::process::CommandExt;

    use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGTERM};

    use super::{Running, host};

    /// Starts a server that ignores SIGHUP or not, whatever the test's own process ignores.
    fn start(on_hangup: libc::sighandler_t) -> Running {
        let mut command = host();
        // SAFETY: `signal` may be called between `fork` and `exec`.
        unsafe {
            command.pre_exec(move || {
                libc::signal(SIGINT, SIG_DFL);
                libc::signal(SIGTERM, SIG_DFL);
                libc::signal(SIGHUP, on_hangup);
                Ok(())
            });
        }
        Running::start(command)
    }

    fn send(server: &Running, signal: i32) {
        // SAFETY: `kill` touches no memory.
        assert_eq!(unsafe { libc::kill(server.process.id() as i32, signal) }, 0);
    }

    /// A process with no handler would have no exit code, and in a container would not stop at all.
    #[test]
    fn the_server_handles_ctrl_c_and_sigterm_by_stopping() {
        for signal in [SIGINT, SIGTERM] {
            let mut server = start(SIG_DFL);
            send(&server, signal);
            assert_eq!(server.process.wait().unwrap().code(), Some(0));
        }
    }

    #[test]
    fn under_nohup_the_server_outlives_its_terminal() {
        let mut server = start(SIG_IGN);
        send(&server, SIGHUP);
        assert_eq!(server.status_of("/health"), 200);
        send(&server, SIGTERM);
        // A server that had handled SIGHUP would have an exit code.
        assert_eq!(server.process.wait().unwrap().code(), None);
    }
}
