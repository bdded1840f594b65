//! How a bot's command is split, on Unix and on Windows.

use snake::internal::bots::{Backslash, command_words};

#[test]
fn on_windows_a_path_keeps_its_backslashes() {
    for (command, words) in [
        (r"python bots\greedy.py", ["python", r"bots\greedy.py"]),
        (
            r#""C:\My Bots\bot.exe" 'a b\c'"#,
            [r"C:\My Bots\bot.exe", r"a b\c"],
        ),
        (
            r#"\\server\bot.exe "C:\models\""#,
            [r"\\server\bot.exe", r"C:\models\"],
        ),
    ] {
        assert_eq!(command_words(command, Backslash::IsLiteral).unwrap(), words);
    }
    assert_eq!(command_words("python 'open", Backslash::IsLiteral), None);
}

#[test]
fn on_unix_a_backslash_protects_the_next_character() {
    let words = command_words(r"python my\ bot.py", Backslash::Escapes);
    assert_eq!(words.unwrap(), ["python", "my bot.py"]);
}
