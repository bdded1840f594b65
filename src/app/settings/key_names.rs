//! What a key is called on a US keyboard, from its W3C code.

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
    if let Some(key) = code.strip_prefix("Numpad") {
        return format!("Num {}", usual_name(key));
    }
    for prefix in ["Key", "Digit", "Arrow"] {
        if let Some(name) = code.strip_prefix(prefix) {
            return name.into();
        }
    }
    for (name, sign) in SIGNS {
        if name == code {
            return sign.into();
        }
    }
    let name = code.replace("Control", "Ctrl");
    for side in ["Left", "Right"] {
        if let Some(key) = name.strip_suffix(side) {
            return format!("{side} {key}");
        }
    }
    name.replace("Page", "Page ").replace("Lock", " Lock")
}
