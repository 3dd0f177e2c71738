//! Each slide and each frame has the figures of the run at its moment.

use super::reading::{Seen, seen};
use super::{animation, slides};
use crate::random::{hold, mixed};
use crate::script;
use crate::session::opened_at;
use proptest::sample::select;
use replay_lab::app::ledger::Fate;
use replay_lab::app::program::Effect;
use replay_lab::script::Instruction;
use replay_lab::script::link::Cursor;
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::words::format::clock_in_seconds;

/// The scenario with a caption after every `nth` statement.
fn captioned(text: &str, nth: usize) -> String {
    let script = script(text);
    let mut story = String::new();
    for index in 0..script.statements.len() {
        story += &format!("{}\n", script.source(index));
        if (index + 1) % nth == 0 {
            story += &format!("say 'After line {index}.'\n");
        }
    }
    story
}

/// The number that begins the first text in which this word follows one, or zero.
fn figure(picture: &Seen, word: &str) -> u32 {
    let number = |text: &String| {
        let (number, rest) = text.split_once(' ')?;
        let follows = rest.split([' ', ',']).next() == Some(word);
        let is_strip = rest.contains('–');
        (follows && !is_strip).then(|| number.replace(',', "").parse().ok())?
    };
    picture.texts.iter().find_map(number).unwrap_or(0)
}

/// Runs the scenario afresh to the cursor, and holds the picture to that. Returns the hard cases that it has.
fn compare(picture: &Seen, text: &str, cursor: Cursor) -> Vec<&'static str> {
    let session = opened_at(text, cursor);
    let Focus { world, app, .. } = Focus::in_story(&session, Choice::default());
    picture.assert_has(&[&clock_in_seconds(world.now(), world).to_string()]);
    let Some(app) = app else {
        return vec!["no group"];
    };
    let mut reached = Vec::new();
    let tally = app.ledger.tally();
    for (word, count) in [
        ("once", tally.of(Fate::Once)),
        ("duplicated", tally.of(Fate::Duplicated)),
        ("pending", tally.of(Fate::Pending)),
        ("lost", tally.harmed()),
    ] {
        assert_eq!(figure(picture, word), count, "{word}: {:?}", picture.texts);
        reached.extend((count > 0).then_some(word));
    }
    if picture.count("Card statement") > 0 {
        let charges = figure(picture, "charges") + figure(picture, "charge");
        assert_eq!(u64::from(charges), app.outside.of(Effect::CHARGE).count);
        reached.extend((charges > 0).then_some("charges"));
    }
    if picture.says("not shown") {
        reached.push("left out");
        return reached;
    }
    let group = world.broker().coordinator.group(app.group);
    let topics = world.broker().topics();
    for topic in topics.filter(|topic| app.deployment.topics.contains(&topic.id)) {
        for offset in topic
            .logs
            .iter()
            .filter_map(|it| group.committed(it.partition()))
        {
            let offset = offset.to_string();
            let mut flags = picture.texts.iter().filter(|it| it.contains("committed"));
            let is_flagged = flags.any(|flag| flag.split(' ').any(|word| word == offset));
            assert!(is_flagged, "committed {offset}: {:?}", picture.texts);
            reached.push("commit");
        }
    }
    reached
}

#[test]
fn slides_and_frames_have_the_figures_of_their_moments() {
    let hard = [
        "no group",
        "once",
        "duplicated",
        "pending",
        "lost",
        "charges",
        "commit",
        "left out",
    ];
    let input = (mixed(), 1..9_usize, select(&[600, 800, 1280][..]));
    hold(40, &hard, input, |(text, nth, width)| {
        let text = captioned(&text, nth);
        let mut reached = Vec::new();
        let slides = slides(&text, width);
        let animation = animation(&text, width);
        assert!(animation.picture.svg.len() < 300_000);
        let mut slides = slides.iter();
        for (index, statement) in script(&text).statements.iter().enumerate() {
            if let Instruction::Say(caption) = &statement.instruction {
                let cursor = Cursor {
                    statements: index + 1,
                    within: None,
                };
                let slide = slides.next().unwrap();
                slide.assert_has(&[caption]);
                reached.extend(compare(slide, &text, cursor));
            }
        }
        for &(time, cursor) in animation.moments.iter().rev().step_by(5) {
            let frame = seen(&animation.picture.svg, Some(time));
            reached.extend(compare(&frame, &text, cursor));
        }
        reached
    });
}
