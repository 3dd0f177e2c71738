//! The scrubber: the whole run on one track, with its marks and folded waits. Places are in thousandths of the track.

use super::words::format::{clock, length};
use super::words::story;
use crate::app::{Ending, Event};
use crate::base::Arrange;
use crate::kafka;
use crate::run::Gist;
use crate::run::timeline::{Mark, MarkKind, Timeline};
use crate::script::link::Cursor;
use crate::session::Session;
use crate::world::World;
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin {
    pub place: u32,
    /// `rebalance`, `deletion`, `reset`, `fault`, `duplicate` or `loss`.
    pub kind: &'static str,
    pub label: &'static str,
    /// The narrowest track on which its label has room: `narrow`, `wide`, or `never`.
    pub room: &'static str,
    pub text: String,
    pub cursor: Cursor,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scrubber {
    /// The index of the last stop, and of the present one.
    pub last: usize,
    pub present: usize,
    pub place: u32,
    pub pins: Vec<Pin>,
    /// Where each wait begins and ends, and how long it is.
    pub waits: Vec<(u32, u32, String)>,
    pub time: String,
}

pub fn label(mark: &Mark) -> &'static str {
    let Gist::One(event) = &mark.gist else {
        return "duplicate";
    };
    match (mark.kind, event) {
        (
            _,
            Event::Ended {
                ending: Ending::Crashed,
                ..
            },
        ) => "crash",
        (_, Event::Froze { .. }) => "freeze",
        (_, Event::Kafka(kafka::Event::PollTimedOut { .. })) => "evicted",
        (_, Event::Kafka(kafka::Event::Compacted { .. })) => "compacted",
        (_, Event::Redriven { .. }) => "redrive",
        (_, Event::Repaired { .. }) => "repair",
        (MarkKind::Fault, _) => "error",
        (MarkKind::Rebalance, _) => "rebalance",
        (MarkKind::Deletion, _) => "deleted",
        (MarkKind::Reset, _) => "reset",
        (MarkKind::Duplicate, _) => "duplicate",
        (MarkKind::Loss, _) => "lost",
    }
}

/// The most pressing marks that have room, left to right, so that a track costs the same for any run.
pub fn pins<'a>(marks: impl Iterator<Item = (u32, &'a Mark)>, world: &World) -> Vec<Pin> {
    const GAP: u32 = 10;
    const ROOM: [(&str, u32); 2] = [("narrow", 210), ("wide", 80)];
    let (mut marks, mut pins) = (Vec::from_iter(marks), Vec::<Pin>::new());
    marks.arrange_by_key(|(_, mark)| Reverse(mark.kind));
    for (place, mark) in marks {
        if pins.iter().all(|pin| pin.place.abs_diff(place) >= GAP) {
            let is_clear = |&(room, width): &(&str, u32)| {
                let mut labelled = pins
                    .iter()
                    .filter(|pin| pin.room == "narrow" || (room, pin.room) == ("wide", "wide"));
                labelled.all(|pin| pin.place.abs_diff(place) >= width)
            };
            let room = ROOM
                .into_iter()
                .rev()
                .take_while(is_clear)
                .last()
                .map_or("never", |(room, _)| room);
            let told = story::sentence(&mark.gist, world)
                .unwrap_or_default()
                .text
                .replace('`', "");
            let kind = [
                "rebalance",
                "deletion",
                "reset",
                "fault",
                "duplicate",
                "loss",
            ][mark.kind as usize];
            pins.push(Pin {
                place,
                kind,
                label: label(mark),
                room,
                text: format!("{}: {told}", clock(mark.stop.time, world)),
                cursor: mark.stop.cursor,
            });
        }
    }
    pins.arrange_by_key(|pin| pin.place);
    pins
}

impl Scrubber {
    pub fn of(session: &Session) -> Self {
        let (
            timeline @ Timeline {
                stops,
                marks,
                waits,
                ..
            },
            run,
        ) = (session.timeline(), session.run());
        let (last, present) = (
            stops.len().saturating_sub(1),
            timeline.index_of(run.cursor()),
        );
        let place = |index: usize| (index * 1000 / last.max(1)) as u32;
        let waits = waits
            .iter()
            .map(|&(from, to)| (place(from), place(to), stops[to].time - stops[from].time));
        Self {
            last,
            present,
            place: place(present),
            pins: pins(
                marks
                    .iter()
                    .map(|mark| (place(timeline.index_of(mark.stop.cursor)), mark)),
                &timeline.world,
            ),
            waits: waits
                .filter(|(from, to, _)| to - from >= 12)
                .map(|(from, to, wait)| (from, to, length(wait)))
                .collect(),
            time: clock(run.world().now(), run.world()),
        }
    }
}
