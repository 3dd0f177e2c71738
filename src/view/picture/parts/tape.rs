//! The producer, and the broker's card with its lanes.

use super::consumer::badge;
use super::lane::LanePlan;
use super::{Density, PADDING, add_card, greatest};
use crate::text::message;
use crate::view::picture::face::{BOLD, PLAIN};
use crate::view::picture::layout::Format;
use crate::view::picture::palette::{DIM, EDGE, INK};
use crate::view::picture::pen::{Area, Stroke};
use crate::view::picture::scene::{Landmark, Layer, Scene};
use crate::view::picture::shot::{Shot, ShownLane};

const PRODUCER: i32 = 78;
const ARROW: i32 = 26;
/// Kept free beside a lane, for an empty segment at its end.
const RESERVE: i32 = 20;
const NARROWEST_NAMES: i32 = 84;
const NOTE_ROW: i32 = 18;

pub struct TapePart {
    format: Format,
    places: Vec<LanePlan>,
    /// The width of the column that names each lane.
    names: i32,
    /// Above the first lane, and between two.
    spacing: i32,
    /// Whether a row says that partitions are left out, or that there is none.
    has_note: bool,
}

/// From the part's left edge to the card, and the room that is kept for the lanes' names.
fn columns(format: Format) -> (i32, i32) {
    if format.is_wide() {
        (PRODUCER + ARROW, 104)
    } else {
        (0, 88)
    }
}

impl TapePart {
    /// How much tape a lane holds, in a part of this width.
    pub fn lane_room(format: Format, width: i32) -> i32 {
        let (producer, names) = columns(format);
        width - producer - names - 2 * PADDING - RESERVE
    }

    pub fn plan(format: Format, shots: &[Shot], width: i32, density: Density) -> Self {
        let views = || shots.iter().map(|shot| &shot.view);
        let count = greatest(views().map(|view| view.lanes.len() as i32));
        let place = |index| {
            let lanes = Vec::from_iter(views().filter_map(|view| view.lanes.get(index)));
            LanePlan::of(&lanes, density)
        };
        // The names take what they need, of the room that the lanes leave.
        let lanes = || views().flat_map(|view| &view.lanes);
        let (producer, kept) = columns(format);
        let widest = greatest(lanes().map(|it| it.lane.width));
        let left_over = width - producer - 2 * PADDING - widest;
        let needed = greatest(lanes().map(|it| BOLD.width(&it.lane.name))) + 10;
        Self {
            format,
            names: needed.min(left_over.max(kept)).max(NARROWEST_NAMES),
            places: (0..count as usize).map(place).collect(),
            spacing: if density == Density::Roomy { 10 } else { 4 },
            has_note: count == 0 || views().any(|view| view.more_lanes > 0),
        }
    }

    pub fn height(&self) -> i32 {
        let lanes = self.places.iter().map(|it| it.height() + self.spacing);
        lanes.sum::<i32>() + self.spacing + i32::from(self.has_note) * NOTE_ROW
    }

    pub fn draw(&self, shot: &Shot, area: Area, scene: &mut Scene) {
        let (producer, names) = (columns(self.format).0, self.names);
        let card = Area::new(
            area.x + producer,
            area.y,
            area.width - producer,
            area.height,
        );
        add_card(card, scene);
        let left = card.x + PADDING;
        let room = card.width - 2 * PADDING - names;
        let mut y = card.y + self.spacing + (card.height - self.height()) / 2;
        let feed_y = match self.places[..] {
            [only] => y + only.headroom() + only.segment_height() / 2,
            _ => card.centre().1,
        };
        scene.mark(Landmark::Producer, (area.x + PRODUCER / 2, feed_y));
        if producer > 0 {
            draw_producer(Area::new(area.x, feed_y - 20, PRODUCER, 40), scene);
        }
        for (place, shown) in self.places.iter().zip(&shot.view.lanes) {
            let top = y + place.headroom();
            let column = Area::new(left, top, names - 6, place.segment_height());
            self.draw_name(shown, column, scene);
            let own = Area::new(left + names, y, room, place.height());
            place.draw(shown, &shot.named, own, scene);
            y = own.bottom() + self.spacing;
        }
        let note = match shot.view.more_lanes {
            _ if shot.view.lanes.is_empty() => message!("pictures-no-topic"),
            0 => return,
            count => message!("pictures-more-partitions", count),
        };
        scene.add(Layer::Things, |pen| {
            pen.text((left, y + 11), PLAIN, DIM, &note.to_string())
        });
    }

    /// The lane's name, and under that who reads it or what it is.
    fn draw_name(&self, shown: &ShownLane, column: Area, scene: &mut Scene) {
        let (topic, number) = shown.lane.name_in_parts();
        let number = if shown.is_alone { "" } else { number };
        let name = BOLD.clipped(topic, column.width - BOLD.width(number)) + number;
        let middle = column.centre().1;
        scene.add(Layer::Things, |pen| {
            pen.text((column.x, middle - 4), BOLD, INK, &name)
        });
        let owner = shown.lane.owner.as_ref();
        scene.add(Layer::Things, |pen| {
            if let Some(owner) = owner.filter(|_| self.format.names_readers) {
                let chip = badge(owner).clipped(column.width);
                chip.draw(pen, (column.x, middle));
            } else if shown.is_alone {
                let kind = message!("pictures-topic").to_string();
                pen.text((column.x, middle + 13), PLAIN, DIM, &kind);
            }
        });
    }
}

fn draw_producer(area: Area, scene: &mut Scene) {
    add_card(area, scene);
    let (x, y) = area.centre();
    let name = BOLD.clipped(&message!("page-producer").to_string(), area.width - 6);
    scene.add(Layer::Things, |pen| {
        pen.centred((x, y + 5), BOLD, INK, &name);
        let arrow = "h17m-5-5 5 5-5 5";
        pen.path((area.right() + 4, y), arrow, Stroke::Thick(EDGE));
    });
}
