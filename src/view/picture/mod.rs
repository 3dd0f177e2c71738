//! Pictures that stand alone, as SVG with no script: a still of one moment, and a story's animation and slides.
//!
//! A `Recorder` plays the story and keeps a `Shot` of each moment to show. A `Layout` finds room for the `parts` of
//! some shots, and draws each shot as a `Scene`. A slide is one scene, and the animation changes from each to the next.
//! A `Figure` draws the same parts for a lesson's static page.
//!
//! The page's next part has only the still. Nothing that it calls may use the rest.

mod animation;
mod camera;
mod chips;
mod face;
mod figure;
mod layout;
mod markup;
mod palette;
mod parts;
mod pen;
mod recorder;
mod scene;
mod shot;
mod slides;
mod squeeze;
mod still;
mod telling;

pub use animation::Animation;
pub use figure::Figure;
pub use recorder::{Recorder, Story};
pub use slides::{Deck, File};
pub use telling::Telling;

use serde::Serialize;
use std::ops::RangeInclusive;

/// The widths, in pixels, at which every kind of picture can be drawn.
pub const WIDTHS: RangeInclusive<i32> = 600..=20_000;

/// An SVG file's text, and its size in pixels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Picture {
    pub svg: String,
    pub width: i32,
    pub height: i32,
}
