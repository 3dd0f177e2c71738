//! The picture that a presenter saves.

use crate::run;
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::picture::Picture;
use std::fs::read_to_string;

#[test]
fn the_picture_shows_the_damage_and_escapes_names() {
    let picture = |text: &str| Picture::of(Focus::of(&run(text), Choice::default()), 1280);
    let crash = picture(&read_to_string("public/examples/crash.lab").unwrap()).svg;
    assert_eq!(crash.matches(">×2<").count(), 2);
    assert!(
        crash.contains("2 duplicated ($20 overcharged)")
            && crash.contains("committed = position = end 10")
    );
    let odd = picture(
        "topic t cleanup.policy=compact\ngroup '<g>&' topic=t\nproduce t count=5000 key='<a>'\nstart '</svg>' group='<g>&'\nadvance 1m",
    );
    assert!(
        ["&lt;g&gt;&amp;", "&lt;a&gt;", "&lt;/svg&gt;"]
            .iter()
            .all(|name| odd.svg.contains(name)),
        "{}",
        odd.svg
    );
    assert_eq!(odd.svg.matches("</svg>").count(), 1);
    assert!(odd.width <= 1280 && odd.svg.len() < 20_000);
}
