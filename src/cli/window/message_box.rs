//! Shows a failure to a player who has started the game from a menu or a file manager.

use std::io::{self, IsTerminal};

use rfd::{MessageDialog, MessageLevel};

/// Whether no terminal and no program would get what is printed.
pub(super) fn is_needed() -> bool {
    !io::stdin().is_terminal() && !io::stderr().is_terminal() && !is_read_by_a_program()
}

/// A desktop sends standard error to a log or to nowhere, and never down a pipe.
#[cfg(unix)]
fn is_read_by_a_program() -> bool {
    use std::os::unix::fs::FileTypeExt;

    std::fs::metadata("/dev/stderr").is_ok_and(|stream| stream.file_type().is_fifo())
}

/// A program with no console has no standard error, unless another program gives it one.
#[cfg(windows)]
fn is_read_by_a_program() -> bool {
    use std::os::windows::io::AsRawHandle;

    !io::stderr().as_raw_handle().is_null()
}

/// Waits until the player has closed the box. On Linux, zenity shows it.
pub(super) fn show(message: &str) {
    MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("Snake")
        .set_description(message)
        .show();
}
