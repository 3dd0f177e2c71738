//! Short labels that stand in a row, and go on in another row where that is full.

use super::face::{BOLD, Face};
use super::palette::{Colour, NONE};
use super::pen::{Area, Pen, Point, Stroke};

/// From one row of chips to the next.
pub const ROW: i32 = 20;
const GAP: i32 = 8;
const PADDING: i32 = 5;

/// A label, on a patch of colour if it has a fill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub text: String,
    face: Face,
    ink: Colour,
    fill: Colour,
}

impl Chip {
    pub fn plain(text: &str, face: Face, ink: Colour) -> Self {
        Self {
            text: text.into(),
            face,
            ink,
            fill: NONE,
        }
    }

    pub fn filled(text: &str, ink: Colour, fill: Colour) -> Self {
        Self {
            fill,
            ..Self::plain(text, BOLD, ink)
        }
    }

    fn padding(&self) -> i32 {
        if self.fill == NONE { 0 } else { PADDING }
    }

    pub fn width(&self) -> i32 {
        self.face.width(&self.text) + 2 * self.padding()
    }

    pub fn clipped(self, room: i32) -> Self {
        let text = self.face.clipped(&self.text, room - 2 * self.padding());
        Self { text, ..self }
    }

    /// The point is the top left corner of its row.
    pub fn draw(&self, pen: &mut Pen, (x, y): Point) {
        if self.fill == NONE {
            pen.text((x, y + 14), self.face, self.ink, &self.text);
        } else if !self.text.is_empty() {
            let patch = Area::new(x, y + 1, self.width(), ROW - 3);
            pen.rect(patch, 4, self.fill, Stroke::None);
            pen.centred((patch.centre().0, y + 14), self.face, self.ink, &self.text);
        }
    }
}

/// Chips that have been given their places.
pub struct Flow(Vec<(Point, Chip)>);

impl Flow {
    /// A chip that is wider than `room` is wrapped.
    pub fn of(chips: Vec<Chip>, room: i32) -> Self {
        let mut placed = Vec::new();
        let (mut x, mut y) = (0, 0);
        for whole in chips {
            for text in whole.face.wrapped(&whole.text, room - 2 * whole.padding()) {
                let chip = Chip { text, ..whole };
                let width = chip.width();
                if x > 0 && x + width > room {
                    (x, y) = (0, y + ROW);
                }
                placed.push(((x, y), chip));
                x += width + GAP;
            }
        }
        Self(placed)
    }

    pub fn height(&self) -> i32 {
        self.0.last().map_or(0, |((_, y), _)| y + ROW)
    }

    /// Each chip on its own, so that one that stays the same need not be written again.
    pub fn drawn(&self, (left, top): Point) -> impl Iterator<Item = Pen> {
        self.0.iter().map(move |((x, y), chip)| {
            let mut pen = Pen::default();
            chip.draw(&mut pen, (left + x, top + y));
            pen
        })
    }
}
