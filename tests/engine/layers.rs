//! Each folder of `src` may use those before it, and none after.

use crate::files;

const LAYERS: [&str; 8] = [
    "base", "kafka", "app", "world", "script", "study", "view", "ui",
];

#[test]
fn no_layer_uses_a_later_one() {
    for (path, text) in files("src", "rs") {
        let Some(own) = LAYERS
            .iter()
            .position(|layer| path.starts_with(&format!("src/{layer}/")))
        else {
            continue;
        };
        assert!(
            !text.contains("crate::{"),
            "{path} hides its imports from this test"
        );
        for later in &LAYERS[own + 1..] {
            assert!(
                !text.contains(&format!("crate::{later}")),
                "{path} uses {later}"
            );
        }
    }
}

/// Classes and roles are in lower case too, so this sees only text that begins with a capital.
#[test]
fn no_component_holds_text_for_people() {
    let capitalised = regex_lite::Regex::new(r#""([A-Z][a-z][^"]*)""#).expect("a pattern");
    let key = regex_lite::Regex::new("^(Arrow[A-Z][a-z]+|Page(Up|Down)|Enter|Tab|Escape)$")
        .expect("a pattern");
    for (path, text) in files("src/ui", "rs") {
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        for found in code.flat_map(|line| capitalised.captures_iter(line)) {
            assert!(
                key.is_match(&found[1]),
                "{path} has {}, which belongs in view::words",
                &found[0]
            );
        }
    }
}
