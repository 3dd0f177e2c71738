//! Each folder of `src` may use those before it, and none after.

use crate::files;

const LAYERS: [&str; 8] = ["base", "kafka", "app", "world", "script", "study", "view", "ui"];

#[test]
fn no_layer_uses_a_later_one() {
    for (path, text) in files("src", "rs") {
        let Some(own) = LAYERS.iter().position(|layer| path.starts_with(&format!("src/{layer}/"))) else { continue };
        assert!(!text.contains("crate::{"), "{path} hides its imports from this test");
        for later in &LAYERS[own + 1..] {
            assert!(!text.contains(&format!("crate::{later}")), "{path} uses {later}");
        }
    }
}
