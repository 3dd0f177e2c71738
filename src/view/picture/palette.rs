//! The colours of `public/styles/theme.css`. They are written as attributes, which every viewer understands.

/// A colour's light value, as SVG writes it.
pub type Colour = &'static str;

pub const NONE: Colour = "none";
pub const PAGE: Colour = "#f4f5f7";
pub const CARD: Colour = "#fff";
pub const SUNKEN: Colour = "#eef0f4";
pub const LINE: Colour = "#dde1e8";
pub const EDGE: Colour = "#aab3c2";
pub const INK: Colour = "#1a2230";
pub const DIM: Colour = "#556074";
pub const ACCENT: Colour = "#0b5cad";
pub const ACCENT_SOFT: Colour = "#e3eefa";
pub const GOOD: Colour = "#086b46";
pub const GOOD_EDGE: Colour = "#7fbfa4";
pub const GOOD_SOFT: Colour = "#e1f4ea";
pub const WARN: Colour = "#7d4a00";
pub const WARN_SOFT: Colour = "#ffe2a3";
pub const WARN_FAINT: Colour = "#fff4d9";
pub const BAD: Colour = "#b3261e";
pub const BAD_SOFT: Colour = "#fdeae8";
pub const ODD: Colour = "#6b3aa8";
pub const ODD_SOFT: Colour = "#f0e7fb";
/// The card of a consumer that has died.
pub const NIGHT: Colour = "#232b3a";

// These are the same in the dark, so each is spelt unlike any colour above.
pub const LOST: Colour = "#b3261f";
pub const ON_LOST: Colour = "white";
pub const NIGHT_INK: Colour = "#dfe4ec";
pub const NIGHT_DIM: Colour = "#a3aec0";
pub const NIGHT_BAD: Colour = "#ffb4ab";
pub const NIGHT_BAR: Colour = "#5c2320";

/// Each colour that changes in the dark, and what it becomes.
const DARK: [(Colour, &str); 20] = [
    (PAGE, "#10141b"),
    (CARD, "#191f29"),
    (SUNKEN, "#242c39"),
    (LINE, "#2e3745"),
    (EDGE, "#5a677c"),
    (INK, "#e8ecf2"),
    (DIM, "#a3aec0"),
    (ACCENT, "#7db8f7"),
    (ACCENT_SOFT, "#1a3048"),
    (GOOD, "#63d6a3"),
    (GOOD_EDGE, "#3a8565"),
    (GOOD_SOFT, "#143328"),
    (WARN, "#ffc96b"),
    (WARN_SOFT, "#4a3410"),
    (WARN_FAINT, "#33290f"),
    (BAD, "#ff9a91"),
    (BAD_SOFT, "#42201f"),
    (ODD, "#cbaaf8"),
    (ODD_SOFT, "#33264a"),
    (NIGHT, "#07090d"),
];

/// The style rules that give a picture its dark colours, where its reader prefers those.
pub fn dark_rules() -> String {
    let mut rules = String::new();
    for (light, dark) in DARK {
        rules += &format!(r#"[fill="{light}"]{{fill:{dark}}}[stroke="{light}"]{{stroke:{dark}}}"#);
    }
    format!("@media (prefers-color-scheme:dark){{{rules}}}")
}
