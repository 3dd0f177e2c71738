//! The scrubber: the whole run on one track, with its marks and folded waits. Places are in thousandths of the track.

use super::words::format::{clock, length};
use super::words::story;
use crate::app::{Ending, Event};
use crate::base::Arrange;
use crate::kafka;
use crate::run::Summary;
use crate::run::timeline::{Mark, MarkKind};
use crate::script::link::Cursor;
use crate::session::Session;
use crate::text::{Message, message};
use crate::world::World;
use std::cmp::Reverse;

/// A mark as it is drawn on a track.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin {
    pub place: u32,
    /// `rebalance`, `deletion`, `reset`, `fault`, `duplicate` or `loss`.
    pub kind: &'static str,
    pub label: Message,
    /// The narrowest track on which its label has room: `narrow`, `wide`, or `never`.
    pub room: &'static str,
    /// How many marks' widths it stands to the left of its place, to keep clear of more pressing ones.
    pub shift: usize,
    /// When and what. It has backticks, which a tooltip must leave out.
    pub text: Message,
    pub cursor: Cursor,
}

/// The track of a whole run, and the present place on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scrubber {
    /// The index of the last stop, and of the present one.
    pub last: usize,
    pub present: usize,
    pub place: u32,
    pub pins: Vec<Pin>,
    /// Where each wait begins and ends, and how long it is.
    pub waits: Vec<(u32, u32, Message)>,
    pub time: Message,
}

/// One word for a mark.
pub fn label(mark: &Mark) -> Message {
    let Summary::One(event) = &mark.summary else {
        return message!("timeline-label-duplicate");
    };
    match event {
        Event::Ended {
            ending: Ending::Crashed,
            ..
        } => message!("timeline-label-crash"),
        Event::Froze { .. } => message!("timeline-label-freeze"),
        Event::Kafka(kafka::Event::PollTimedOut { .. }) => message!("timeline-label-evicted"),
        Event::Kafka(kafka::Event::Compacted { .. }) => message!("timeline-label-compacted"),
        Event::Redriven { .. } => message!("timeline-label-redrive"),
        Event::Repaired { .. } => message!("timeline-label-repair"),
        _ => match mark.kind {
            MarkKind::Fault => message!("timeline-label-error"),
            MarkKind::Rebalance => message!("timeline-label-rebalance"),
            MarkKind::Deletion => message!("timeline-label-deleted"),
            MarkKind::Reset => message!("timeline-label-reset"),
            MarkKind::Duplicate => message!("timeline-label-duplicate"),
            MarkKind::Loss => message!("timeline-label-lost"),
        },
    }
}

/// Its class in the style sheet.
fn class(kind: MarkKind) -> &'static str {
    match kind {
        MarkKind::Rebalance => "rebalance",
        MarkKind::Deletion => "deletion",
        MarkKind::Reset => "reset",
        MarkKind::Fault => "fault",
        MarkKind::Duplicate => "duplicate",
        MarkKind::Loss => "loss",
    }
}

/// The narrowest track on which a label at `place` keeps clear of the labels that are there already.
fn room(place: u32, pins: &[Pin]) -> &'static str {
    const LABEL_ON_WIDE_TRACK: u32 = 80;
    const LABEL_ON_NARROW_TRACK: u32 = 210;
    let is_within = |pin: &Pin, distance| pin.place.abs_diff(place) < distance;
    if pins
        .iter()
        .any(|pin| pin.room != "never" && is_within(pin, LABEL_ON_WIDE_TRACK))
    {
        "never"
    } else if pins
        .iter()
        .any(|pin| pin.room == "narrow" && is_within(pin, LABEL_ON_NARROW_TRACK))
    {
        "wide"
    } else {
        "narrow"
    }
}

/// The most pressing marks that have room, left to right, so that a track costs the same for any run.
pub fn pins<'a>(marks: impl Iterator<Item = (u32, &'a Mark)>, world: &World) -> Vec<Pin> {
    const GAP: u32 = 10;
    const GAP_ON_NARROW_TRACK: u32 = 25;
    let mut marks = Vec::from_iter(marks);
    marks.arrange_by_key(|(_, mark)| Reverse(mark.kind));
    let mut pins: Vec<Pin> = Vec::new();
    for (place, mark) in marks {
        let kind = class(mark.kind);
        // The cause of damage is often in the same instant as the damage.
        let is_cause = matches!(mark.kind, MarkKind::Fault | MarkKind::Reset);
        let within = |gap| {
            pins.iter()
                .filter(move |pin| pin.place.abs_diff(place) < gap)
        };
        if within(GAP).any(|pin| !is_cause || pin.kind == kind) {
            continue;
        }
        let beside = within(GAP_ON_NARROW_TRACK).filter(|pin| is_cause && pin.kind != kind);
        let shift = beside.map(|pin| pin.shift + 1).max().unwrap_or(0);
        let time = clock(mark.stop.time, world);
        let sentence = story::sentence(&mark.summary, world)
            .unwrap_or_default()
            .text;
        pins.push(Pin {
            place,
            kind,
            shift,
            label: label(mark),
            room: room(place, &pins),
            text: message!("timeline-mark", time, sentence),
            cursor: mark.stop.cursor,
        });
    }
    pins.arrange_by_key(|pin| pin.place);
    pins
}

impl Scrubber {
    pub fn of(session: &Session) -> Self {
        const SHORTEST_WAIT_SHOWN: u32 = 12;
        let timeline = session.timeline();
        let run = session.run();
        let last = timeline.stops.len().saturating_sub(1);
        let present = timeline.index_of(run.cursor());
        let place = |index: usize| (index * 1000 / last.max(1)) as u32;
        let marks = timeline
            .marks
            .iter()
            .map(|mark| (place(timeline.index_of(mark.stop.cursor)), mark));
        let mut waits = Vec::new();
        for &(from, to) in &timeline.waits {
            if place(to) - place(from) >= SHORTEST_WAIT_SHOWN {
                let wait = timeline.stops[to].time - timeline.stops[from].time;
                waits.push((place(from), place(to), length(wait)));
            }
        }
        Self {
            last,
            present,
            place: place(present),
            pins: pins(marks, &timeline.world),
            waits,
            time: clock(run.world().now(), run.world()),
        }
    }
}
