//! The consumer's card: what it is doing, its memory, its loop, and a row for each other consumer.

use super::cell::{self, COPY_HEIGHT};
use super::code::Listing;
use super::{Density, PADDING, add_card, greatest};
use crate::text::message;
use crate::view::consumer::{Badge, ConsumerRow};
use crate::view::memory::Memory;
use crate::view::picture::chips::{Chip, Flow, ROW};
use crate::view::picture::face::{BOLD, PLAIN};
use crate::view::picture::layout::Format;
use crate::view::picture::palette::*;
use crate::view::picture::pen::{Area, Stroke};
use crate::view::picture::scene::{Landmark, Layer, Mover, Scene};
use crate::view::picture::shot::{Shot, ShownGroup};
use crate::view::tape::CELL_PITCH;

const MEMORY_ROW: i32 = COPY_HEIGHT + 18;
/// With more, the last of these rows counts the rest.
const MOST_OTHERS: usize = 3;

pub struct ConsumerPart {
    pub width: i32,
    format: Format,
    density: Density,
    heading_height: i32,
    code_rows: i32,
    other_rows: i32,
}

pub fn badge(badge: &Badge) -> Chip {
    if badge.is_down {
        Chip::filled(&badge.name, DIM, LINE)
    } else {
        Chip::filled(&badge.name, CARD, ACCENT)
    }
}

/// The ink of labels on the card.
fn dim(is_dark: bool) -> Colour {
    if is_dark { NIGHT_DIM } else { DIM }
}

/// The card of a consumer that has died goes dark.
fn is_dark(group: &ShownGroup) -> bool {
    group.consumer.as_ref().is_some_and(|row| row.is_dead)
}

fn status(row: &ConsumerRow) -> String {
    row.status.to_string().replace('`', "")
}

impl ConsumerPart {
    pub fn plan(format: Format, shots: &[Shot], width: i32, density: Density) -> Self {
        let groups = || shots.iter().filter_map(|shot| shot.view.group.as_ref());
        let mut part = Self {
            width,
            format,
            density,
            heading_height: 0,
            code_rows: greatest(groups().map(|it| Listing::of(&it.code, width).rows())),
            other_rows: greatest(groups().map(|it| it.others.len().min(MOST_OTHERS) as i32)),
        };
        part.heading_height = greatest(groups().map(|it| part.heading(it).height()));
        part
    }

    /// Above its heading and under its last row, and from one row of code to the next.
    fn spacing(&self) -> (i32, i32) {
        if self.density == Density::Roomy {
            (8, 21)
        } else {
            (3, 16)
        }
    }

    fn memory_height(&self) -> i32 {
        i32::from(self.density == Density::Roomy) * MEMORY_ROW
    }

    pub fn height(&self) -> i32 {
        let (edge, pitch) = self.spacing();
        let rows = self.code_rows * pitch + self.other_rows * (ROW + 2);
        self.heading_height + self.memory_height() + rows + 2 * edge + 2
    }

    fn heading(&self, group: &ShownGroup) -> Flow {
        let room = self.width - 2 * PADDING;
        let dim = dim(is_dark(group));
        let mut chips = Vec::new();
        if self.format.names_readers || group.consumer.is_none() {
            chips.push(Chip::plain(&group.name, PLAIN, dim).clipped(room / 2));
        } else if self.format.is_wide() {
            let label = message!("page-consumer").to_string();
            chips.push(Chip::plain(&label, PLAIN, dim));
        }
        if let Some(row) = &group.consumer {
            chips.push(badge(&row.badge).clipped(room / 2));
            let ink = if row.is_dead { NIGHT_BAD } else { INK };
            chips.push(Chip::plain(&status(row), BOLD, ink));
        } else {
            let note = message!("pictures-no-consumer").to_string();
            chips.push(Chip::plain(&note, BOLD, INK));
        }
        Flow::of(chips, room)
    }

    pub fn draw(&self, group: Option<&ShownGroup>, card: Area, scene: &mut Scene) {
        let (edge, pitch) = self.spacing();
        let (x, mut y) = (card.x + PADDING, card.y + edge);
        let Some(group) = group else {
            let note = message!("pictures-no-group").to_string();
            scene.add(Layer::Things, |pen| {
                pen.text((x, y + 14), PLAIN, DIM, &note)
            });
            return add_card(card, scene);
        };
        let is_dark = is_dark(group);
        add_card(card, scene);
        if is_dark {
            scene.add(Layer::Shade, |pen| {
                pen.rect(card, 8, NIGHT, Stroke::Thin(BAD))
            });
        }
        scene.add_flow(&self.heading(group), (x, y));
        y += self.heading_height + 2;

        let room = card.width - 2 * PADDING;
        if let Some(row) = &group.consumer {
            let middle = (card.centre().0, y + MEMORY_ROW / 2);
            scene.mark(Landmark::Consumer(row.badge.id.index()), middle);
            scene.mark(Landmark::Shown(row.badge.id.index()), middle);
        }
        if self.memory_height() > 0 {
            let area = Area::new(x, y + 3, room, MEMORY_ROW - 10);
            draw_memory(&group.memory, area, is_dark, scene);
        }
        y += self.memory_height();
        let first_row = Area::new(card.x, y, card.width, pitch);
        Listing::of(&group.code, card.width).draw(first_row, is_dark, scene);

        let rows = group.others.len().min(MOST_OTHERS) as i32;
        let top = card.bottom() - edge - rows * (ROW + 2) + 2;
        draw_others(&group.others, Area::new(x, top, room, ROW), is_dark, scene);
    }
}

fn draw_memory(memory: &Memory, area: Area, is_dark: bool, scene: &mut Scene) {
    let dim = dim(is_dark);
    let label = message!("page-in-memory").to_string();
    let left = area.x + PLAIN.width(&label) + 8;
    let tray = Area::new(left, area.y, area.right() - left, area.height);
    let y = tray.centre().1;
    scene.add(Layer::Boxes, |pen| {
        pen.text((area.x, y + 4), PLAIN, dim, &label);
        pen.rect(tray, 7, NONE, Stroke::Dashed(EDGE));
    });
    let slots = ((tray.width - 4) / CELL_PITCH).max(1) as usize;
    let held = memory.copies.len() + memory.more;
    let drawn = if held <= slots { held } else { slots - 1 };
    let copies = &memory.copies[..drawn.min(memory.copies.len())];
    let middle = |slot: usize| tray.x + 2 + CELL_PITCH / 2 + slot as i32 * CELL_PITCH;
    for (slot, copy) in copies.iter().enumerate() {
        let at = (middle(slot), y);
        let twins = copies[..slot].iter().filter(|it| it.event == copy.event);
        let mover = Mover::Copy(copy.event.to_string(), twins.count());
        scene.add_mover(Layer::Things, mover, at, |pen| {
            cell::copy(pen, &copy.face, copy.is_in_hand)
        });
        scene.mark(Landmark::Copy(copy.event.to_string()), at);
    }
    if held > copies.len() {
        let x = middle(copies.len()) - CELL_PITCH / 2 + 3;
        let more = PLAIN.clipped(&format!("+{}", held - copies.len()), tray.right() - x);
        scene.add(Layer::Things, |pen| pen.text((x, y + 4), PLAIN, dim, &more));
    }
}

/// `row` is the first row.
fn draw_others(others: &[ConsumerRow], mut row: Area, is_dark: bool, scene: &mut Scene) {
    let dim = dim(is_dark);
    let drawn = if others.len() > MOST_OTHERS {
        MOST_OTHERS - 1
    } else {
        others.len()
    };
    for other in &others[..drawn] {
        let badge = badge(&other.badge).clipped(row.width / 3);
        let left = badge.width() + 8;
        let ink = match (other.is_dead, is_dark) {
            (true, true) => NIGHT_BAD,
            (true, false) => BAD,
            (false, _) => dim,
        };
        let status = Chip::plain(&status(other), PLAIN, ink).clipped(row.width - left);
        scene.add(Layer::Things, |pen| badge.draw(pen, (row.x, row.y)));
        scene.add(Layer::Things, |pen| status.draw(pen, (row.x + left, row.y)));
        let middle = (row.x + left + CELL_PITCH, row.centre().1);
        scene.mark(Landmark::Consumer(other.badge.id.index()), middle);
        row.y += ROW + 2;
    }
    if let count @ 1.. = others.len() - drawn {
        let note = message!("panels-and-more", count).to_string();
        scene.add(Layer::Things, |pen| {
            pen.text((row.x, row.y + 14), PLAIN, dim, &note)
        });
    }
}
