//! The parts of a slide or a frame. Each plans the room that it needs for some shots, and then draws any of them.

mod cell;
mod code;
mod consumer;
mod effects;
mod footer;
mod heading;
mod lane;
mod tape;

pub use cell::copy;
pub use consumer::ConsumerPart;
pub use effects::EffectsPart;
pub use footer::Footer;
pub use heading::Heading;
pub use tape::TapePart;

use super::palette::{CARD, LINE};
use super::pen::{Area, Stroke};
use super::scene::{Layer, Scene};

/// From a card's edge to what is on it.
const PADDING: i32 = 10;

/// How much is left out, so that the rest fits on a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    Roomy,
    /// No memory, smaller words and fewer rows.
    Close,
    /// No offsets under the cells either. The flags still give theirs.
    Tight,
}

impl Density {
    pub const ALL: [Self; 3] = [Self::Roomy, Self::Close, Self::Tight];
}

fn add_card(area: Area, scene: &mut Scene) {
    scene.add(Layer::Cards, |pen| {
        pen.rect(area, 8, CARD, Stroke::Thin(LINE))
    });
}

/// The greatest of some lengths, or zero.
fn greatest(lengths: impl Iterator<Item = i32>) -> i32 {
    lengths.fold(0, i32::max)
}
