//! The sides of a comparison: a line of damage for each, their marks on one timeline, and the fates that differ.

use crate::analysis::compare::{Comparison, Side};
use crate::app::GROUP;
use crate::app::ledger::Entry;
use crate::base::{Arrange, EventId, EventSet, Time};
use crate::kafka::GroupId;
use crate::kafka::config::{BROKER, TOPIC, topic_settings};
use crate::view::damage::{Damage, Figure};
use crate::view::tape::Look;
use crate::view::timeline::{Pin, pins};
use crate::view::words::format::{clock, listed, number};
use crate::view::words::page::{BEFORE_GROUP_BEGAN, WRONG_ROWS};
use crate::view::words::settings::{LOOPS, meaning};
use crate::view::words::{status, steps};
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub title: String,
    /// The fates that any event has. Empty if the side has no verdict.
    pub figures: Vec<Figure>,
    /// Why it has none, or else how its consumers ended and its wrong rows.
    pub remark: String,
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
    pub label: String,
}

fn entry(side: &Side, group: GroupId, event: EventId) -> Option<&Entry> {
    side.world.app(group)?.ledger.entry(event)
}

fn look(entry: Option<&Entry>) -> (Look, u16) {
    (
        Look::of(entry),
        entry.map_or(0, |entry| entry.most_times().max(1)),
    )
}

fn differing(comparison: &Comparison, side: &Side) -> EventSet {
    let (original, group) = (&comparison.sides[0], comparison.group);
    let events = (0..original
        .world
        .source()
        .event_count()
        .max(side.world.source().event_count()))
        .map(EventId::at);
    EventSet::ascending(
        events
            .filter(|&event| look(entry(original, group, event)) != look(entry(side, group, event)))
            .map(|event| event.0),
    )
}

fn remark(side: &Side, group: GroupId, wrong_rows: u32) -> String {
    if let Some(fault) = side.missed.first() {
        return format!(
            "No verdict: the fault ({}) never fired here.",
            steps::armed(fault)
        );
    }
    let own = side
        .world
        .processes()
        .iter()
        .filter(|process| process.group == group);
    let failures = own.filter_map(|process| {
        Some(format!(
            "{} failed with `{}`",
            process.name,
            process.error()?
        ))
    });
    listed(failures.chain((wrong_rows > 0).then(|| format!("{} {WRONG_ROWS}", number(wrong_rows)))))
}

/// Where each time stands on a timeline that all sides share, in thousandths. A wait counts by its logarithm.
fn scale(comparison: &Comparison) -> impl Fn(Time) -> u32 + use<> {
    let world = &comparison.sides[0].world;
    let marks = comparison
        .sides
        .iter()
        .flat_map(|side| &side.marks)
        .map(|mark| mark.stop.time);
    let mut times: Vec<Time> = marks
        .chain([world.broker().started(), world.now()])
        .collect();
    times.arrange();
    times.dedup();
    let mut reached = vec![0];
    times.windows(2).for_each(|pair| {
        reached.push(reached[reached.len() - 1] + 8 + u64::from((pair[1] - pair[0]).0.ilog2()))
    });
    move |time| {
        (reached[times.partition_point(|&known| known < time)] * 1000
            / reached[reached.len() - 1].max(1)) as u32
    }
}

pub fn rows(comparison: &Comparison) -> Vec<Row> {
    let (group, scale) = (comparison.group, scale(comparison));
    let row = |side: &Side| {
        let (damage, has_verdict) = (
            Damage::of(side.world.app(group)?, &side.world),
            side.missed.is_empty(),
        );
        Some(Row {
            title: match &side.variation {
                None => "As it happened".into(),
                Some((_, Some(preset))) => LOOPS[*preset].into(),
                Some((variation, None)) => format!("`{variation}`"),
            },
            remark: match damage.before_group_began {
                early @ 1.. if has_verdict => listed(
                    [
                        remark(side, group, damage.wrong_rows),
                        format!("{} {BEFORE_GROUP_BEGAN}", number(early)),
                    ]
                    .into_iter()
                    .filter(|it| !it.is_empty()),
                ),
                _ => remark(side, group, damage.wrong_rows),
            },
            figures: damage
                .figures
                .into_iter()
                .filter(|figure| has_verdict && figure.count > 0)
                .collect(),
            has_verdict,
            differing: if has_verdict {
                differing(comparison, side)
            } else {
                EventSet::default()
            },
            pins: pins(
                side.marks.iter().map(|mark| (scale(mark.stop.time), mark)),
                &side.world,
            ),
        })
    };
    comparison.sides.iter().filter_map(row).collect()
}

/// When the shared timeline begins and ends.
pub fn ends(comparison: &Comparison) -> [String; 2] {
    let world = &comparison.sides[0].world;
    [world.broker().started(), world.now()].map(|time| clock(time, world))
}

/// The original beside one side: every event if they are few, or else the first that differ.
pub fn pairs(comparison: &Comparison, side: usize) -> Vec<Pair> {
    const MOST: usize = 40;
    let (sides, group) = (
        [&comparison.sides[0], &comparison.sides[side]],
        comparison.group,
    );
    let all = || {
        sides[0]
            .world
            .app(group)
            .into_iter()
            .flat_map(|app| app.ledger.entries())
            .map(|(event, _)| event)
    };
    let differing = differing(comparison, sides[1]);
    let events: Vec<EventId> = if all().nth(MOST).is_none() {
        all().collect()
    } else {
        differing.events().take(MOST).collect()
    };
    let pair = |event| {
        let entries = sides.map(|side| entry(side, group, event));
        let ([was, would_be], looks) = (
            entries.map(|entry| entry.map_or("never produced".into(), status::fate)),
            entries.map(look),
        );
        let differs = looks[0] != looks[1];
        let label = if differs {
            format!("{event} was {was}, and would be {would_be}")
        } else {
            format!("{event} is {was} on both sides")
        };
        Pair {
            event: event.to_string(),
            looks,
            differs,
            label,
        }
    };
    events.into_iter().map(pair).collect()
}

pub fn lines(comparison: &Comparison) -> Vec<String> {
    let line = |(index, row): (usize, Row)| {
        let figures = row
            .figures
            .iter()
            .map(|figure| figure.to_string())
            .chain(Some(row.remark).filter(|it| !it.is_empty()));
        let against = match row.differing {
            _ if index == 0 || !row.has_verdict => String::new(),
            events if events.is_empty() => "; no fate differs".into(),
            events => format!("; differs at {}", events.spell("e")),
        };
        format!(
            "{}: {}{against}",
            row.title,
            figures.collect::<Vec<_>>().join(", ")
        )
    };
    rows(comparison).into_iter().enumerate().map(line).collect()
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
    let (deployment, broker) = (&world.app(group)?.deployment, world.broker());
    let present = match (GROUP.spec(key), TOPIC.spec(key)) {
        (Some(_), _) => deployment.value(key),
        (_, Some(_)) => TOPIC.value(
            &topic_settings(
                &broker.topic(*deployment.topics.first()?).settings,
                broker.settings(),
            ),
            key,
        ),
        _ => BROKER.value(broker.settings(), key),
    };
    let present = present.to_string();
    Some((
        present.clone(),
        meaning(key)
            .1
            .filter(|&value| value != present)
            .map(String::from)
            .collect(),
    ))
}
