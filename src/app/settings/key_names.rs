//! What a key is called on a US keyboard, from its W3C code.

use crate::words::tr;

/// The keys whose code is a word, with the sign that is printed on each.
const SIGNS: [(&str, &str); 16] = [
    ("Backquote", "`"),
    ("Backslash", "\\"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Comma", ","),
    ("Equal", "="),
    ("Minus", "-"),
    ("Period", "."),
    ("Quote", "'"),
    ("Semicolon", ";"),
    ("Slash", "/"),
    ("Add", "+"),
    ("Subtract", "-"),
    ("Multiply", "*"),
    ("Divide", "/"),
    ("Decimal", "."),
];

/// The name of the key with this code, such as `W` for `KeyW` or `Left Ctrl` for `ControlLeft`.
pub(super) fn usual_name(code: &str) -> String {
    if let Some(word) = word_for(code) {
        return word;
    }
    if let Some(key) = code.strip_prefix("Numpad") {
        return tr!("key-on-number-pad", key = usual_name(key));
    }
    for prefix in ["Key", "Digit"] {
        if let Some(name) = code.strip_prefix(prefix) {
            return name.into();
        }
    }
    for (name, sign) in SIGNS {
        if name == code {
            return sign.into();
        }
    }
    if let Some(key) = code.strip_suffix("Left") {
        return tr!("key-left-one", key = usual_name(key));
    }
    if let Some(key) = code.strip_suffix("Right") {
        return tr!("key-right-one", key = usual_name(key));
    }
    // The rest, such as `F1`, `Alt` and `ScrollLock`, go by their code in every language.
    code.replace("Lock", " Lock")
}

/// The name of a key that each language has its own word for.
fn word_for(code: &str) -> Option<String> {
    let word = match code {
        "ArrowUp" => tr!("key-up"),
        "ArrowDown" => tr!("key-down"),
        "ArrowLeft" => tr!("key-left"),
        "ArrowRight" => tr!("key-right"),
        "Space" => tr!("key-space"),
        "Enter" => tr!("key-enter"),
        "Escape" => tr!("key-escape"),
        "Tab" => tr!("key-tab"),
        "Backspace" => tr!("key-backspace"),
        "Delete" => tr!("key-delete"),
        "Insert" => tr!("key-insert"),
        "Home" => tr!("key-home"),
        "End" => tr!("key-end"),
        "PageUp" => tr!("key-page-up"),
        "PageDown" => tr!("key-page-down"),
        "CapsLock" => tr!("key-caps-lock"),
        "NumLock" => tr!("key-num-lock"),
        "Control" => tr!("key-ctrl"),
        "Shift" => tr!("key-shift"),
        _ => return None,
    };
    Some(word)
}
