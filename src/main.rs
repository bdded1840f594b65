//! Starts Snake.

fn main() -> std::process::ExitCode {
    snake::run()
}
