//! The sides of a comparison: a line of damage for each, their marks on one timeline, and the fates that differ.

use crate::analysis::compare::{Alternative, Comparison, PoliciesApply, Side};
use crate::app::ledger::Entry;
use crate::app::{Fault, GROUP, Source};
use crate::base::{Arrange, EventId, EventSet, Time};
use crate::kafka::GroupId;
use crate::kafka::config::{BROKER, TOPIC, topic_settings};
use crate::text::{Message, message};
use crate::view::damage::{Damage, Figure};
use crate::view::tape::Look;
use crate::view::timeline::{Pin, pins};
use crate::view::words::format::{clock, listed};
use crate::view::words::settings::{choices, loop_name};
use crate::view::words::status;
use crate::view::words::steps::FaultArguments;
use crate::world::World;

/// How one side came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideSummary {
    pub title: Message,
    /// The fates that any event has. Empty if the side has no verdict.
    pub figures: Vec<Figure>,
    /// Why it has none, or else how its consumers ended and its wrong rows.
    pub remark: Message,
    pub has_verdict: bool,
    /// The events whose fate is not the original's.
    pub differing: EventSet,
    pub pins: Vec<Pin>,
}

/// One event on two sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub event: String,
    /// With how often its most repeated effect landed.
    pub looks: [(Look, u16); 2],
    pub differs: bool,
    pub label: Message,
}

fn entry(side: &Side, group: GroupId, event: EventId) -> Option<&Entry> {
    side.world.app(group)?.ledger.entry(event)
}

/// How an event is drawn, and how often its most repeated effect landed.
fn look(entry: Option<&Entry>) -> (Look, u16) {
    (
        Look::of(entry),
        entry.map_or(0, |entry| entry.most_times().max(1)),
    )
}

/// The events whose fate on this side is not the original's.
pub fn differing(comparison: &Comparison, side: &Side) -> EventSet {
    let original = &comparison.sides[0];
    let event_count = |side: &Side| side.world.source().event_count();
    let look_on = |side, event| look(entry(side, comparison.group, event));
    let events = (0..event_count(original).max(event_count(side)))
        .map(EventId::at)
        .filter(|&event| look_on(original, event) != look_on(side, event));
    EventSet::ascending(events.map(|event| event.0))
}

fn title(side: &Side) -> Message {
    match &side.alternative {
        Some(alternative) => preset_title(alternative),
        None => message!("compare-original"),
    }
}

/// The preset's name or, if it is none, the change as the language spells it.
pub fn preset_title(alternative: &Alternative) -> Message {
    match alternative.preset {
        Some(preset) => loop_name(preset),
        None => format!("`{}`", alternative.variation).into(),
    }
}

/// From when the sides differ, if that is not plain from their titles.
pub fn note(comparison: &Comparison) -> Option<Message> {
    Some(match comparison.policies_apply? {
        PoliciesApply::FromFirstCommit(time) => message!(
            "compare-policies-from-commit",
            time = clock(time, &comparison.sides[0].world)
        ),
        PoliciesApply::Throughout => message!("compare-policies-throughout"),
    })
}

/// For a side on which this fault never fired.
fn no_verdict(fault: &Fault, source: &Source) -> Message {
    let FaultArguments {
        fault,
        moment,
        length,
        nth,
    } = FaultArguments::of(fault, source);
    message!("compare-no-verdict", fault, moment, length, nth)
}

/// What a side's counts leave out: failed consumers, wrong rows, and events from before the group began.
fn remark(side: &Side, group: GroupId, damage: &Damage) -> Message {
    let mut troubles = Vec::new();
    for process in side.world.consumers_of(group) {
        if let Some(error) = process.error() {
            troubles.push(message!("compare-failed", consumer = &*process.name, error));
        }
    }
    if damage.wrong_rows > 0 {
        troubles.push(message!("compare-wrong-rows", count = damage.wrong_rows));
    }
    let mut remarks = Vec::new();
    if !troubles.is_empty() {
        remarks.push(listed(troubles));
    }
    if damage.before_group_began > 0 {
        remarks.push(message!(
            "compare-before-group-began",
            count = damage.before_group_began
        ));
    }
    listed(remarks)
}

/// The timeline that all sides share. A wait counts by its logarithm.
struct Scale {
    /// Every time that has a mark, and the two ends, in order.
    times: Vec<Time>,
    /// How far along each of them is.
    distances: Vec<u64>,
}

impl Scale {
    fn of(comparison: &Comparison) -> Self {
        const SHORTEST_STEP: u64 = 8;
        let world = &comparison.sides[0].world;
        let marks = comparison.sides.iter().flat_map(|side| &side.marks);
        let mut times: Vec<Time> = marks.map(|mark| mark.stop.time).collect();
        times.extend([world.broker().started(), world.now()]);
        times.arrange();
        times.dedup();
        let mut distance = 0;
        let mut distances = vec![distance];
        for pair in times.windows(2) {
            distance += SHORTEST_STEP + u64::from((pair[1] - pair[0]).0.ilog2());
            distances.push(distance);
        }
        Self { times, distances }
    }

    /// In thousandths of the whole.
    fn place(&self, time: Time) -> u32 {
        let index = self.times.partition_point(|&known| known < time);
        let whole = self.distances[self.distances.len() - 1];
        (self.distances[index] * 1000 / whole.max(1)) as u32
    }
}

impl SideSummary {
    /// None if the group does not exist on this side.
    fn of(side: &Side, comparison: &Comparison, scale: &Scale) -> Option<Self> {
        let mut damage = Damage::of(side.world.app(comparison.group)?, &side.world);
        let marks = side
            .marks
            .iter()
            .map(|mark| (scale.place(mark.stop.time), mark));
        let pins = pins(marks, &side.world);
        if let Some(fault) = side.missed.first() {
            return Some(Self {
                title: title(side),
                figures: Vec::new(),
                remark: no_verdict(fault, side.world.source()),
                has_verdict: false,
                differing: EventSet::default(),
                pins,
            });
        }
        damage.figures.retain(|figure| figure.count > 0);
        Some(Self {
            title: title(side),
            remark: remark(side, comparison.group, &damage),
            figures: damage.figures,
            has_verdict: true,
            differing: differing(comparison, side),
            pins,
        })
    }
}

/// One for each side, the original first.
pub fn rows(comparison: &Comparison) -> Vec<SideSummary> {
    let scale = Scale::of(comparison);
    let sides = comparison.sides.iter();
    sides
        .filter_map(|side| SideSummary::of(side, comparison, &scale))
        .collect()
}

/// When the shared timeline begins and ends.
pub fn ends(comparison: &Comparison) -> [Message; 2] {
    let world = &comparison.sides[0].world;
    [world.broker().started(), world.now()].map(|time| clock(time, world))
}

/// The original beside one side: every event if they are few, or else the first that differ.
pub fn pairs(comparison: &Comparison, side: usize) -> Vec<Pair> {
    const MOST: usize = 40;
    let sides = [&comparison.sides[0], &comparison.sides[side]];
    let Some(app) = sides[0].world.app(comparison.group) else {
        return Vec::new();
    };
    let all = app.ledger.entries().map(|(event, _)| event);
    let mut events: Vec<EventId> = all.take(MOST + 1).collect();
    if events.len() > MOST {
        events = differing(comparison, sides[1])
            .events()
            .take(MOST)
            .collect();
    }
    let pair = |event| {
        Pair::of(
            event,
            sides.map(|side| entry(side, comparison.group, event)),
            sides[0].world.source(),
        )
    };
    events.into_iter().map(pair).collect()
}

impl Pair {
    fn of(event: EventId, entries: [Option<&Entry>; 2], source: &Source) -> Self {
        let [fate, other] = entries.map(|entry| {
            entry.map_or(message!("compare-never-produced"), |entry| {
                status::fate(entry, source)
            })
        });
        let looks = entries.map(look);
        let differs = looks[0] != looks[1];
        let label = if differs {
            message!("compare-event-differs", event, fate, other)
        } else {
            message!("compare-event-same", event, fate)
        };
        Self {
            event: Message::from(event).naming(source).to_string(),
            looks,
            differs,
            label: label.naming(source),
        }
    }
}

/// For a console: a line for each side.
pub fn lines(comparison: &Comparison) -> Vec<Message> {
    let line = |(index, side): (usize, SideSummary)| {
        let figures = side.figures.iter().map(Figure::summary);
        let outcome = Message::joined(", ", figures.chain([side.remark]));
        let line = message!("compare-line", title = side.title, outcome);
        if index == 0 || !side.has_verdict {
            return line;
        }
        let difference = if side.differing.is_empty() {
            message!("compare-no-difference")
        } else {
            message!("compare-differences", events = side.differing.spell("e"))
        };
        Message::joined("; ", [line, difference])
    };
    let sides = rows(comparison).into_iter().enumerate().map(line);
    sides.chain(note(comparison)).collect()
}

/// The settings worth varying.
pub const KEYS: [&str; 18] = [
    "auto.offset.reset",
    "max.poll.records",
    "enable.auto.commit",
    "auto.commit.interval.ms",
    "session.timeout.ms",
    "max.poll.interval.ms",
    "group.protocol",
    "partition.assignment.strategy",
    "isolation.level",
    "client",
    "on-error",
    "takes",
    "key.ttl",
    "seen.ttl",
    "retention.ms",
    "segment.ms",
    "cleanup.policy",
    "offsets.retention.minutes",
];

/// The value that one of `KEYS` has for a group, and the others on offer.
pub fn values(key: &str, group: GroupId, world: &World) -> Option<(String, Vec<String>)> {
    let deployment = &world.app(group)?.deployment;
    let broker = world.broker();
    let present = if GROUP.spec(key).is_some() {
        deployment.value(key)
    } else if TOPIC.spec(key).is_some() {
        let topic = broker.topic(*deployment.topics.first()?);
        TOPIC.value(&topic_settings(&topic.settings, broker.settings()), key)
    } else {
        BROKER.value(broker.settings(), key)
    };
    let present = present.to_string();
    let others = choices(key)
        .filter(|&value| value != present)
        .map(String::from)
        .collect();
    Some((present, others))
}
