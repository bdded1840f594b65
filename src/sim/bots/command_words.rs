//! Splits a bot's command into its program and arguments, with quotes as a shell has them.

/// What a backslash in a command means.
#[derive(Clone, Copy)]
pub enum Backslash {
    /// It protects the next character, as in a Unix shell.
    Escapes,
    /// It is an ordinary character, as in a Windows path.
    IsLiteral,
}

impl Backslash {
    pub const ON_THIS_SYSTEM: Self = if cfg!(windows) {
        Self::IsLiteral
    } else {
        Self::Escapes
    };
}

/// Returns `None` if a quote is not closed.
pub fn command_words(command: &str, backslash: Backslash) -> Option<Vec<String>> {
    match backslash {
        Backslash::Escapes => shlex::split(command),
        Backslash::IsLiteral => {
            // No command line can hold a null character, so one can stand in for each backslash.
            let words = shlex::split(&command.replace('\\', "\0"))?;
            Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
        }
    }
}
