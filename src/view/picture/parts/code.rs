//! A consumer's loop, with a bar behind its current line.

use super::PADDING;
use crate::text::message;
use crate::view::listing::CodeLine;
use crate::view::picture::face::{CODE, PLAIN};
use crate::view::picture::palette::*;
use crate::view::picture::pen::{Area, Stroke};
use crate::view::picture::scene::{Landmark, Layer, Mover, Scene};

/// A longer loop shows this many, around its current line.
const MOST_LINES: usize = 12;
const INDENT: i32 = 16;

/// A loop that has been broken into rows.
pub struct Listing<'a> {
    /// Each line that is shown, with its rows.
    lines: Vec<(&'a CodeLine, Vec<String>)>,
    left_out: usize,
}

fn indent(line: &CodeLine) -> i32 {
    line.indent.min(6) as i32 * INDENT
}

impl<'a> Listing<'a> {
    /// For a card of this width.
    pub fn of(all: &'a [CodeLine], width: i32) -> Self {
        let left_out = all.len().saturating_sub(MOST_LINES);
        let current = all.iter().position(|it| it.is_current || it.is_fatal);
        // It turns by half its length, so that lines mostly stay put.
        let turn = MOST_LINES / 2;
        let first = (current.unwrap_or(0).saturating_sub(2) / turn * turn).min(left_out);
        let wrapped = |line: &'a CodeLine| {
            let room = width - 2 * PADDING - indent(line);
            let code = line.code.to_string();
            let mut rows = CODE.wrapped(&code, room);
            if rows.len() > 1 {
                // The rows after the first stand further in.
                let rest = code.get(rows[0].len()..).unwrap_or_default();
                rows.splice(1.., CODE.wrapped(rest.trim_start(), room - 2 * INDENT));
            }
            (line, rows)
        };
        Self {
            lines: all[first..].iter().take(MOST_LINES).map(wrapped).collect(),
            left_out,
        }
    }

    pub fn rows(&self) -> i32 {
        let rows: usize = self.lines.iter().map(|(_, rows)| rows.len()).sum();
        rows as i32 + i32::from(self.left_out > 0)
    }

    /// `row` is the first row, as wide as the card.
    pub fn draw(&self, mut row: Area, is_dark: bool, scene: &mut Scene) {
        let (ink, dim) = if is_dark {
            (NIGHT_INK, NIGHT_DIM)
        } else {
            (INK, DIM)
        };
        let baseline = row.height / 2 + 4;
        let mut bars = 0;
        for (line, texts) in &self.lines {
            let height = texts.len() as i32 * row.height;
            if line.is_current || line.is_fatal {
                let (fill, edge) = match (line.is_fatal, is_dark) {
                    (_, true) => (NIGHT_BAR, NIGHT_BAD),
                    (true, false) => (BAD_SOFT, BAD),
                    (false, false) => (ACCENT_SOFT, ACCENT),
                };
                let bar = Area::new(1, 0, row.width - 2, height);
                let mover = Mover::Highlight(bars);
                scene.add_mover(Layer::Boxes, mover, (row.x, row.y), |pen| {
                    pen.rect(bar, 0, fill, Stroke::None);
                    pen.rect(Area { width: 3, ..bar }, 0, edge, Stroke::None);
                });
                bars += 1;
            }
            let start = (row.x, row.y);
            let mut end = start;
            for (index, text) in texts.iter().enumerate() {
                let x = row.x + PADDING + indent(line) + if index > 0 { 2 * INDENT } else { 0 };
                scene.add(Layer::Things, |pen| {
                    pen.text((x, row.y + baseline), CODE, ink, text)
                });
                end = (x + CODE.width(text), row.y);
                row.y += row.height;
            }
            if let Some(list) = line.list {
                scene.mark(Landmark::LineStart(list.name()), start);
                scene.mark(Landmark::Line(list.name()), (end.0, end.1 + row.height / 2));
            }
            let note = line.note.to_string().replace('`', "");
            let right = row.right() - PADDING;
            if end.0 + 8 + PLAIN.width(&note) <= right {
                let ink = if line.is_fatal && is_dark {
                    NIGHT_BAD
                } else {
                    dim
                };
                scene.add(Layer::Things, |pen| {
                    pen.ending_at((right, end.1 + baseline), PLAIN, ink, &note)
                });
            }
        }
        if let count @ 1.. = self.left_out {
            let note = message!("pictures-more-lines", count).to_string();
            scene.add(Layer::Things, |pen| {
                pen.text((row.x + PADDING, row.y + baseline), PLAIN, dim, &note)
            });
        }
    }
}
