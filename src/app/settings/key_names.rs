//! What a key is called on a US keyboard, from its W3C code.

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

pub(super) fn usual_name(code: &str) -> String {
    if let Some(key) = code.strip_prefix("Numpad") {
        return format!("Num {}", usual_name(key));
    }
    let bare = ["Key", "Digit", "Arrow"]
        .iter()
        .find_map(|prefix| code.strip_prefix(prefix));
    let sign = SIGNS
        .iter()
        .find(|(name, _)| *name == code)
        .map(|(_, sign)| *sign);
    if let Some(name) = bare.or(sign) {
        return name.into();
    }
    let name = code.replace("Control", "Ctrl");
    match (name.strip_suffix("Left"), name.strip_suffix("Right")) {
        (Some(key), _) => format!("Left {key}"),
        (_, Some(key)) => format!("Right {key}"),
        _ => name.replace("Page", "Page ").replace("Lock", " Lock"),
    }
}
