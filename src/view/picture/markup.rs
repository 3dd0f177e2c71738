//! Keeps what users wrote as text, in XML and in HTML.

/// For an element's content, not for an attribute. XML has no way to write most control characters.
pub fn escaped(text: &str) -> String {
    let is_illegal = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_illegal, "\u{fffd}")
}
