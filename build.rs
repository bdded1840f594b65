//! Gives each build two fingerprints, by which online play tells whether builds can play together.
//! They are worked out from the source, so that nobody has to remember to raise a version.
//! It also gives the program for Windows its icon.

use std::path::Path;
use std::{env, fs, io};

use crc32fast::Hasher;

/// What a server and its clients must agree on.
pub const MESSAGES: &[&str] = &["src/net/protocol"];
/// What the members of a room must agree on. The lock file names the generator of random numbers.
pub const GAME: &[&str] = &["src/sim", "src/net", "assets/levels", "Cargo.lock"];

fn main() -> io::Result<()> {
    let root = Path::new(".");
    let messages = fingerprint(root, MESSAGES)?;
    let game = fingerprint(root, GAME)?;
    println!("cargo::rustc-env=SNAKE_MESSAGES_FINGERPRINT={messages:08x}");
    println!("cargo::rustc-env=SNAKE_GAME_FINGERPRINT={game:08x}");
    for path in [MESSAGES, GAME].concat() {
        println!("cargo::rerun-if-changed={path}");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() && env::var_os("CARGO_FEATURE_GAME").is_some() {
        add_icon()?;
    }
    Ok(())
}

fn add_icon() -> io::Result<()> {
    const ICON: &str = "assets/desktop/snake.ico";
    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON);
    // Windows shows both as the program's name.
    resource.set("ProductName", "Snake");
    resource.set("FileDescription", "Snake");
    resource.compile()
}

/// A checksum of these files and folders, which is the same on every system.
pub fn fingerprint(root: &Path, paths: &[&str]) -> io::Result<u32> {
    let mut checksum = Hasher::new();
    for path in paths {
        add(&root.join(path), &mut checksum)?;
    }
    Ok(checksum.finalize())
}

fn add(path: &Path, checksum: &mut Hasher) -> io::Result<()> {
    if path.is_file() {
        // Windows may have other line ends, and a comment changes no game.
        for line in fs::read_to_string(path)?.lines().map(str::trim) {
            if !line.starts_with("//") {
                checksum.update(line.as_bytes());
                checksum.update(b"\n");
            }
        }
        return Ok(());
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(path)? {
        paths.push(entry?.path());
    }
    paths.sort();
    for path in paths {
        if is_source(&path) {
            add(&path, checksum)?;
        }
    }
    Ok(())
}

/// Editors and file managers leave files of their own among the source.
fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let has_ending = name.ends_with(".rs") || name.ends_with(".txt");
    !name.starts_with('.') && (has_ending || path.is_dir())
}
