//! A story as one SVG that plays by itself, with CSS animations alone, so that it plays in an `<img>` too.
//!
//! Its attributes draw a still of the last caption. The animations take over from those only where motion is welcome.

mod flight;
mod keyframes;
mod planner;
mod schedule;
mod tracks;

use super::layout::Layout;
use super::palette::{ACCENT, LINE, PAGE, dark_rules};
use super::pen::{Area, Pen, Stroke, document, placed};
use super::shot::Shot;
use super::{Picture, Story};
use crate::script::link::Cursor;
use keyframes::{Keyframes, PROGRESS};
use schedule::Schedule;

/// A larger animation leaves out moments until it is no larger.
const MOST_BYTES: usize = 290_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animation {
    pub picture: Picture,
    /// Of one round, in milliseconds.
    pub length: i32,
    /// Each moment that it shows: a time in the round at which that stands still, and its place in the scenario.
    pub moments: Vec<(i32, Cursor)>,
    /// How many of the story's captions it has no room for.
    pub captions_left_out: usize,
}

impl Animation {
    /// The story is that of `Recorder::for_animation`.
    pub fn of(mut story: Story) -> Self {
        loop {
            let animation = Self::of_all_shots(&story);
            if animation.picture.svg.len() <= MOST_BYTES || !thin_out(&mut story.shots) {
                return animation;
            }
        }
    }

    fn of_all_shots(story: &Story) -> Self {
        let shots = &story.shots;
        let layout = Layout::free(story, shots);
        let canvas = layout.canvas;
        let schedule = Schedule::of(shots, &layout);
        let mut keyframes = Keyframes::new(schedule.length);

        let mut body = backdrop(canvas);
        body += &tracks::draw(&schedule, &mut keyframes);
        for (during, flight) in &schedule.flights {
            body += &flight.draw(during, &mut keyframes);
        }
        let motion = keyframes.into_rules(schedule.opening);
        let body = format!("<style>{}\n{motion}</style>\n{body}", dark_rules());

        let captions = shots.iter().filter(|shot| shot.is_captioned());
        let captions = Vec::from_iter(captions.map(|shot| shot.words.text()));
        let width = story.format.width;
        let height = (canvas.height * width + canvas.width / 2) / canvas.width;
        let description = captions.join(" ");
        let svg = document((width, height), canvas, &story.title, &description, &body);
        let cursors = shots.iter().map(|shot| shot.cursor);
        Self {
            picture: Picture { svg, width, height },
            length: schedule.length,
            moments: schedule.rests.iter().copied().zip(cursors).collect(),
            captions_left_out: story.parts.saturating_sub(captions.len()),
        }
    }
}

/// A page of its own, which stands out from a light page and a dark one, and a bar that shows how far it has played.
fn backdrop(canvas: Area) -> String {
    const CORNER: i32 = 10;
    let mut page = Pen::default();
    let inside = Area::new(1, 1, canvas.width - 2, canvas.height - 2);
    page.rect(inside, CORNER, PAGE, Stroke::Thin(LINE));
    let mut bar = Pen::default();
    let length = canvas.width - 2 * CORNER;
    bar.rect(Area::new(0, 0, length, 2), 1, ACCENT, Stroke::None);
    let growing = format!(r#"<g class="{PROGRESS}" opacity="0">{}</g>"#, bar.0);
    page.0 + &placed((CORNER, canvas.height - 3), "", &growing) + "\n"
}

/// Drops every third moment between captions or, once those are gone, a third of the captions before the last.
/// Returns false if nothing can go.
fn thin_out(shots: &mut Vec<Shot>) -> bool {
    let before = shots.len();
    let Some(last) = shots.pop() else {
        return false;
    };
    if shots.iter().all(Shot::is_captioned) {
        shots.truncate(shots.len() * 2 / 3);
    } else {
        let mut between = 0;
        shots.retain(|shot| {
            between += usize::from(!shot.is_captioned());
            shot.is_captioned() || between % 3 != 1
        });
    }
    shots.push(last);
    shots.len() < before
}
