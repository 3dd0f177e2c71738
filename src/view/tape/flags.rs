//! The flags under a lane. An offset stands between cells, since it names the next record to read.

use super::lane::Window;
use crate::app::Application;
use crate::app::ledger::Reader;
use crate::base::Arrange;
use crate::kafka::Offset;
use crate::kafka::config::ResetPolicy;
use crate::kafka::log::Log;
use crate::view::words::format::length;
use crate::world::World;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag {
    /// `log`, `committed`, `position`, `other` (a group not in focus) or `exposed` (the shaded stretch).
    pub kind: &'static str,
    pub text: String,
    /// Where its pole stands. None for the shaded stretch, and for an offset outside the window.
    pub pole: Option<i32>,
    pub left: i32,
    pub width: i32,
    pub row: i32,
}

/// Enough for the text at 12 px in any system font, with its padding.
pub(super) fn text_width(text: &str) -> i32 {
    text.chars()
        .map(|c| if c.is_ascii() || c == '·' { 68 } else { 125 })
        .sum::<i32>()
        / 10
        + 12
}

fn clipped(name: &str) -> String {
    const LONGEST: usize = 18;
    crate::view::words::format::clipped(name, LONGEST)
}

struct Mark {
    offset: Offset,
    kind: &'static str,
    /// The group's name, where there are several.
    whose: String,
    names: Vec<&'static str>,
    aside: String,
}

/// The group in focus shares a flag with the log where they meet, and each other group has its own.
fn marks(log: &Log, world: &World, focus: Option<&Application>) -> Vec<Mark> {
    let (partition, coordinator) = (log.partition(), &world.broker().coordinator);
    let readers: Vec<&Application> = world
        .apps()
        .iter()
        .filter(|app| app.reads(partition.topic, world.processes()))
        .collect();
    let mut marks: Vec<Mark> = Vec::new();
    let mut add = |offset, kind, name, whose: String, aside| {
        let joins = |mark: &&mut Mark| {
            mark.offset == offset
                && if kind == "other" {
                    mark.whose == whose
                } else {
                    mark.kind != "other"
                }
        };
        match marks.iter_mut().find(joins) {
            Some(mark) => mark.names.push(name),
            None => marks.push(Mark {
                offset,
                kind,
                whose,
                names: vec![name],
                aside,
            }),
        }
    };
    for app in &readers {
        let (group, is_focus) = (
            coordinator.group(app.group),
            focus.is_some_and(|focus| focus.group == app.group),
        );
        let whose = if is_focus && readers.len() == 1 {
            String::new()
        } else {
            format!("{}: ", clipped(&group.name))
        };
        let kind = |own| if is_focus { own } else { "other" };
        if let Some(committed) = group.committed(partition) {
            let expiry = coordinator
                .expiry_of(group, &|group, at, expiry| world.renews(group, at, expiry))
                .filter(|_| is_focus && group.state().is_inactive());
            let aside =
                expiry.map(|time| format!(" · commit expires in {}", length(time - world.now())));
            add(
                committed,
                kind("committed"),
                "committed",
                whose.clone(),
                aside.unwrap_or_default(),
            );
        }
        if let Reader::Position { next, .. } =
            app.reader(partition, world.broker(), world.processes())
        {
            add(next, kind("position"), "position", whose, String::new());
        }
    }
    add(
        log.start(),
        "log",
        "log start",
        String::new(),
        String::new(),
    );
    if log.stable() < log.end() {
        add(
            log.stable(),
            "log",
            "last stable",
            String::new(),
            String::new(),
        );
    }
    add(log.end(), "log", "end", String::new(), String::new());
    marks
}

/// From the commit to the position: what a crash at this instant would hand out again.
fn exposed(log: &Log, window: &Window<'_>, world: &World, app: &Application) -> Option<Flag> {
    let (partition, group) = (log.partition(), world.broker().coordinator.group(app.group));
    let Reader::Position { next, .. } = app.reader(partition, world.broker(), world.processes())
    else {
        return None;
    };
    let resets_to_start =
        || (app.deployment.consumer_config().reset == ResetPolicy::Earliest).then(|| log.start());
    let from = group
        .committed(partition)
        .or_else(resets_to_start)?
        .max(log.start());
    let (left, width) = (window.x(from), window.x(next) - window.x(from));
    let name = &app
        .reading(partition, world.broker(), world.processes())?
        .name;
    let texts = [
        format!("read again if {name} dies now"),
        "not committed".into(),
    ];
    let text = texts
        .into_iter()
        .find(|text| text_width(text) <= width + 16)
        .unwrap_or_default();
    (width > 0).then_some(Flag {
        kind: "exposed",
        text,
        pole: None,
        left,
        width,
        row: 0,
    })
}

impl Flag {
    fn covers(&self, x: i32) -> bool {
        self.left < x && x < self.left + self.width
    }

    fn overlaps(&self, other: &Flag) -> bool {
        let gap = if other.kind == "exposed" { 0 } else { 4 };
        self.row == other.row
            && self.left < other.left + other.width + gap
            && other.left < self.left + self.width + gap
    }

    fn is_crossed_by(&self, other: &Flag) -> bool {
        self.kind != "exposed"
            && other.row >= self.row
            && other.pole.is_some_and(|pole| self.covers(pole))
    }
}

/// No two labels overlap, and a pole crosses a label only when the lane is too crowded to avoid it.
pub(super) fn place(
    log: &Log,
    window: &Window<'_>,
    world: &World,
    app: Option<&Application>,
    in_view: Range<i32>,
) -> Vec<Flag> {
    let mut flags: Vec<Flag> = app
        .and_then(|app| exposed(log, window, world, app))
        .into_iter()
        .collect();
    let mut marks = marks(log, world, app);
    marks.reverse();
    marks.arrange_by_key(|mark| (mark.offset, mark.kind != "other"));
    // From the right, so that a label which reaches over later poles can drop below their labels.
    while let Some(Mark {
        offset,
        kind,
        whose,
        names,
        aside,
    }) = marks.pop()
    {
        let (x, text) = (
            window.x(offset),
            format!("{whose}{} {offset}{aside}", names.join(" = ")),
        );
        let (text, pole) = match offset {
            _ if offset < window.first => (format!("← {text}"), None),
            _ if offset > window.end => (format!("{text} →"), None),
            _ => (text, Some(x)),
        };
        // One that only points the way stands at the edge of what can be seen.
        let (x, width) = (
            pole.unwrap_or(x.min(in_view.end - 1).max(in_view.start)),
            text_width(&text),
        );
        let at = |left, row| Flag {
            kind,
            text: text.clone(),
            pole,
            left,
            width,
            row,
        };
        // A label reads best to the right of its pole, so it goes a row down before it goes to the left.
        let rows = 0..=flags.iter().map(|flag| flag.row + 1).max().unwrap_or(0);
        let room = if in_view.contains(&x) {
            in_view.clone()
        } else {
            0..in_view.end.max(window.width)
        };
        let mut lefts = vec![x, x - width];
        lefts.retain(|&left| {
            room.start <= left && left + width <= room.end && (left < x || offset <= window.end)
        });
        // One that fits on neither side lies across its pole.
        lefts.extend(
            lefts
                .is_empty()
                .then(|| (room.end - width).max(room.start).min(x)),
        );
        let mut places: Vec<(i32, i32)> = rows
            .flat_map(|row| lefts.iter().map(move |&left| (left, row)))
            .collect();
        places.arrange_by_key(|&(left, row)| 2 * row + if left == x { 0 } else { 3 });
        let free = || {
            places
                .iter()
                .map(|&(left, row)| at(left, row))
                .filter(|new| flags.iter().all(|old| !new.overlaps(old)))
        };
        let is_clear = |new: &Flag| {
            flags
                .iter()
                .all(|old| !new.is_crossed_by(old) && !old.is_crossed_by(new))
        };
        let leaves_room = |new: &Flag| {
            marks
                .iter()
                .all(|later| later.offset < window.first || !new.covers(window.x(later.offset)))
        };
        let best = free()
            .find(|new| is_clear(new) && leaves_room(new))
            .or_else(|| free().find(is_clear))
            .or_else(|| free().next());
        flags.extend(best);
    }
    flags
}
