//! Where the flags under a lane go. An offset stands between cells, since it names the next record to read.

use super::labels::{FlagKey, Label, labels};
use super::window::{Viewport, Window, text_width};
use crate::app::ledger::Reader;
use crate::app::{Application, OnAssign};
use crate::base::Arrange;
use crate::kafka::config::ResetPolicy;
use crate::kafka::log::Log;
use crate::text::{Message, message};
use crate::world::World;
use std::ops::Range;

/// A label under a lane, with a pole that points at its offset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag {
    pub key: FlagKey,
    /// `log`, `committed`, `position`, `other` (a group not in focus) or `exposed` (the shaded stretch).
    pub kind: &'static str,
    pub text: Message,
    /// Where its pole stands. None for the shaded stretch, and for an offset outside the window.
    pub pole: Option<i32>,
    pub left: i32,
    pub width: i32,
    pub row: i32,
}

impl Flag {
    fn covers(&self, x: i32) -> bool {
        self.left < x && x < self.left + self.width
    }

    fn overlaps(&self, other: &Flag) -> bool {
        let gap = if other.key == FlagKey::Exposed { 0 } else { 4 };
        self.row == other.row
            && self.left < other.left + other.width + gap
            && other.left < self.left + self.width + gap
    }

    /// Whether the other's pole runs through this one's label.
    fn is_crossed_by(&self, other: &Flag) -> bool {
        self.key != FlagKey::Exposed
            && other.row >= self.row
            && other.pole.is_some_and(|pole| self.covers(pole))
    }
}

/// From the commit to the position: what a crash at this instant would hand out again.
fn exposed(log: &Log, window: &Window<'_>, world: &World, app: &Application) -> Option<Flag> {
    let broker = world.broker();
    let partition = log.partition();
    if app.deployment.on_assign() == OnAssign::End {
        return None;
    }
    let Reader::Position { next, .. } = app.reader(partition, broker, world.processes()) else {
        return None;
    };
    let from = match app.start_of_new_owner(partition, broker) {
        Some(committed) => committed.max(log.start()),
        None if app.deployment.consumer_config().reset == ResetPolicy::Earliest
            || app.deployment.on_assign() == OnAssign::Beginning =>
        {
            log.start()
        }
        None => return None,
    };
    let left = window.x(from);
    let width = window.x(next) - left;
    if width <= 0 {
        return None;
    }
    let consumer = &*app.reading(partition, broker, world.processes())?.name;
    let texts = [
        message!("tape-exposed", consumer),
        message!("tape-exposed-short"),
    ];
    let text = texts
        .into_iter()
        .find(|text| text_width(text) <= width + 16);
    Some(Flag {
        key: FlagKey::Exposed,
        kind: "exposed",
        text: text.unwrap_or_default(),
        pole: None,
        left,
        width,
        row: 0,
    })
}

/// No two labels overlap, and a pole crosses a label only when the lane is too crowded to avoid it.
pub(super) fn place(
    log: &Log,
    window: &Window<'_>,
    world: &World,
    app: Option<&Application>,
    viewport: &Viewport,
    scroll: i32,
) -> Vec<Flag> {
    let in_view = scroll..scroll + viewport.width;
    let exposing = app.filter(|_| viewport.staging.is_none());
    let mut flags = Vec::from_iter(exposing.and_then(|app| exposed(log, window, world, app)));
    let mut waiting = labels(log, world, app, viewport);
    waiting.reverse();
    waiting.arrange_by_key(|label| (label.offset, !label.is_other()));
    // From the right, so that a label which reaches over later poles can drop below their labels.
    while let Some(label) = waiting.pop() {
        let rows = flags.iter().map(|flag| flag.row + 1).max().unwrap_or(0);
        let (text, mut candidates) = candidates(label, window, &in_view, rows);
        candidates.retain(|new| flags.iter().all(|old| !new.overlaps(old)));
        let is_clear = |new: &&Flag| {
            flags
                .iter()
                .all(|old| !new.is_crossed_by(old) && !old.is_crossed_by(new))
        };
        let leaves_room = |new: &&Flag| {
            waiting
                .iter()
                .all(|later| later.offset < window.first || !new.covers(window.x(later.offset)))
        };
        let clear = || candidates.iter().filter(is_clear);
        let best = clear()
            .find(leaves_room)
            .or_else(|| clear().next())
            .or(candidates.first());
        if let Some(best) = best {
            flags.push(Flag { text, ..*best });
        }
    }
    flags
}

/// A label's text, and a blank flag for each place that it could take, best first. `rows` are in use so far.
fn candidates(
    label: Label,
    window: &Window<'_>,
    in_view: &Range<i32>,
    rows: i32,
) -> (Message, Vec<Flag>) {
    let Label {
        key, offset, kind, ..
    } = label;
    let (text, pole) = if offset < window.first {
        (Message::joined(" ", ["←".into(), label.text()]), None)
    } else if offset > window.end {
        (Message::joined(" ", [label.text(), "→".into()]), None)
    } else {
        (label.text(), Some(window.x(offset)))
    };
    // One that only points the way stands at the edge of what can be seen.
    let x = pole.unwrap_or(window.x(offset).min(in_view.end - 1).max(in_view.start));
    let width = text_width(&text);
    let room = if in_view.contains(&x) {
        in_view.clone()
    } else {
        0..in_view.end.max(window.width)
    };

    let mut lefts = vec![x, x - width];
    lefts.retain(|&left| {
        room.start <= left && left + width <= room.end && (left < x || offset <= window.end)
    });
    if lefts.is_empty() {
        // One that fits on neither side lies across its pole.
        lefts.push((room.end - width).max(room.start).min(x));
    }

    let mut candidates = Vec::new();
    for row in 0..=rows {
        for &left in &lefts {
            candidates.push(Flag {
                key,
                kind,
                text: Message::default(),
                pole,
                left,
                width,
                row,
            });
        }
    }
    // A label reads best to the right of its pole, so it goes a row down before it goes to the left.
    candidates.arrange_by_key(|flag| 2 * flag.row + if flag.left == x { 0 } else { 3 });
    (text, candidates)
}
