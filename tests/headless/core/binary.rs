//! Runs the real program in a folder of its own.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(pub TempDir);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
        command
            .args(words.split_whitespace())
            .current_dir(self.0.path());
        command.env("SNAKE_DATA_DIR", self.0.path().join("data"));
        // Should a refusal ever go missing, no window opens and waits for a key.
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, words: &str) -> Run {
        Run::of(self.command(words).output().unwrap())
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }
}

pub fn snake(words: &str) -> Run {
    Folder::new().run(words)
}

impl Run {
    pub fn of(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The lines of a run that must have finished without a word on standard error.
    #[track_caller]
    pub fn states(&self) -> Vec<Value> {
        assert_eq!((self.code, self.err.as_str()), (Some(0), ""));
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub fn state(&self) -> Value {
        let [state] = self.states().try_into().unwrap();
        state
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert!(
            self.code == Some(2) && self.out.is_empty() && self.err.contains(cause),
            "no {cause:?} in {self:?}"
        );
    }
}
