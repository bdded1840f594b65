//! Starts Snake.

// `scripts/package` builds Windows a second program with this, which opens no console.
#![cfg_attr(no_console, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    snake::run()
}
