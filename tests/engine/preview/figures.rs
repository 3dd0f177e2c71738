//! One group's figures by name, from three sources: the preview's data, its sentences, and a real run.

use regex_lite::Regex;
use replay_lab::analysis::preview::{Impact, Setback};
use replay_lab::app::ledger::{Entry, Fate, Loss, Reader};
use replay_lab::app::program::Effect;
use replay_lab::app::{Amount, Application, Ending, Event, Happening, Landing, OnError};
use replay_lab::base::{Chunks, EventId};
use replay_lab::kafka::GroupId;
use replay_lab::world::World;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// Those that are not zero.
#[derive(Debug, Default, PartialEq)]
pub struct Figures(pub BTreeMap<&'static str, i64>);

/// Each sentence that has a figure, and the figure's name. With no number in the pattern, it counts as 1.
const SENTENCES: &[(&str, &str)] = &[
    ("read again", r"reads (\d+) records? again"),
    (
        "read anew",
        r"(?:reads (\d+) records?|again, and (\d+)) for the first time",
    ),
    ("charged again", r"It charges \$(\d+) again"),
    ("charged anew", r"It charges \$(\d+) for the first time"),
    ("emailed again", r"It repeats (\d+) email"),
    ("emailed anew", r"It sends (\d+) emails? for the first time"),
    ("published again", r"It publishes (\d+) records? again"),
    ("published anew", r"It publishes (\d+) records? for the"),
    ("incremented again", r"It repeats (\d+) increment"),
    ("incremented anew", r"It makes (\d+) increment"),
    ("upserted anew", r"It makes (\d+) upsert"),
    (
        "dead letters",
        r"It sends (\d+) records? to the dead-letter",
    ),
    ("phantoms", r"effects of (\d+) events? whose transaction"),
    ("compacted", r"It never handles (\d+) event"),
    ("lost", r"It loses (\d+) event"),
    ("never charged", r"\$(\d+) is never charged"),
    ("never emailed", r"(\d+) emails? (?:is|are) never sent"),
    ("before the group began", r"It skips (\d+) event"),
    ("recovered", r"It recovers (\d+) lost"),
    ("pending again", r"It makes (\d+) lost events? pending"),
    ("repaired", r"It repairs (\d+) row"),
    ("spoilt", r"It makes (\d+) rows? wrong"),
    ("still wrong", r"It changes (\d+) wrong row"),
    ("waiting", r"(\d+) records? waits? to be read"),
    ("repeats waiting", r"and (?:it is a repeat|(\d+) of them)"),
    ("crashes", r"crashes, because"),
    ("failures", r"fails with `"),
    ("stuck", r"retries a poison record"),
];

static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let patterns = SENTENCES.iter().map(|(_, pattern)| Regex::new(pattern));
    patterns.map(Result::unwrap).collect()
});

fn dollars(amount: Amount) -> i64 {
    amount.to_string().parse().unwrap()
}

impl Figures {
    pub fn names() -> impl Iterator<Item = &'static str> {
        SENTENCES.iter().map(|&(name, _)| name)
    }

    fn add(&mut self, name: &'static str, count: impl TryInto<i64>) {
        let count = count.try_into().ok().unwrap();
        if count != 0 {
            *self.0.entry(name).or_default() += count;
        }
    }

    pub fn of_impact(impact: &Impact) -> Self {
        let mut figures = Self::default();
        figures.add("read again", impact.reads.again);
        figures.add("read anew", impact.reads.first);
        figures.add(
            "charged again",
            dollars(impact.of(Effect::CHARGE).again.sum),
        );
        figures.add("charged anew", dollars(impact.of(Effect::CHARGE).first.sum));
        figures.add("emailed again", impact.of(Effect::EMAIL).again.count);
        figures.add("emailed anew", impact.of(Effect::EMAIL).first.count);
        figures.add("published again", impact.of(Effect::PUBLISH).again.count);
        figures.add("published anew", impact.of(Effect::PUBLISH).first.count);
        figures.add(
            "incremented again",
            impact.of(Effect::INCREMENT).again.count,
        );
        figures.add("incremented anew", impact.of(Effect::INCREMENT).first.count);
        figures.add("upserted anew", impact.of(Effect::UPSERT).first.count);
        figures.add("dead letters", impact.dead_letters);
        figures.add("phantoms", impact.phantoms);
        figures.add("compacted", impact.compacted);
        figures.add("lost", impact.lost);
        figures.add(
            "never charged",
            dollars(impact.of(Effect::CHARGE).missing.sum),
        );
        figures.add("never emailed", impact.of(Effect::EMAIL).missing.count);
        figures.add("before the group began", impact.before_group_began);
        figures.add("recovered", impact.recovered);
        figures.add("pending again", impact.pending_again);
        figures.add("repaired", impact.repaired);
        figures.add("spoilt", impact.spoilt);
        figures.add("still wrong", impact.still_wrong);
        figures.add("waiting", impact.waiting.first + impact.waiting.again);
        figures.add("repeats waiting", impact.waiting.again);
        for (_, setback) in &impact.setbacks {
            match setback {
                Setback::Crashes => figures.add("crashes", 1),
                Setback::Fails(_) => figures.add("failures", 1),
                Setback::RetriesPoison => figures.add("stuck", 1),
                Setback::KeepsFailing | Setback::KeepsRetrying => {}
            }
        }
        figures
    }

    pub fn of_sentences(text: &str) -> Self {
        static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(\d),(\d)").unwrap());
        let text = SEPARATOR.replace_all(text, "$1$2");
        let mut figures = Self::default();
        for (name, pattern) in Self::names().zip(PATTERNS.iter()) {
            for found in pattern.captures_iter(&text) {
                let number = found.iter().skip(1).flatten().next();
                figures.add(name, number.map_or(1, |it| it.as_str().parse().unwrap()));
            }
        }
        figures
    }

    /// What the group went through between two states of a run, with these happenings on the way.
    pub fn of_run(group: GroupId, before: &World, after: &World, happenings: &[Happening]) -> Self {
        let [old, new] = [before, after].map(|world| world.app(group).unwrap());
        let mut figures = Self::default();
        figures.count_outside(old, new);
        figures.count_happenings(group, before, after, happenings);
        figures.count_fates(old, new, after);
        figures.count_rows(group, before, after);
        figures.count_waiting(new, after);
        figures
    }

    fn count_outside(&mut self, old: &Application, new: &Application) {
        let (old, new) = (&old.outside, &new.outside);
        let again = dollars(new.of(Effect::CHARGE).repeated_sum)
            - dollars(old.of(Effect::CHARGE).repeated_sum);
        self.add("charged again", again);
        let all = dollars(new.of(Effect::CHARGE).sum) - dollars(old.of(Effect::CHARGE).sum);
        self.add("charged anew", all - again);
        let again = new.of(Effect::EMAIL).repeats - old.of(Effect::EMAIL).repeats;
        self.add("emailed again", again);
        let all = new.of(Effect::EMAIL).list.len() - old.of(Effect::EMAIL).list.len();
        self.add("emailed anew", all as u64 - again);
        let again = new.of(Effect::PUBLISH).repeats - old.of(Effect::PUBLISH).repeats;
        self.add("published again", again);
        let all = new.of(Effect::PUBLISH).list.len() - old.of(Effect::PUBLISH).list.len();
        self.add("published anew", all as u64 - again);
    }

    fn count_happenings(
        &mut self,
        group: GroupId,
        before: &World,
        after: &World,
        all: &[Happening],
    ) {
        let is_own = |consumer| after.process(consumer).group == group;
        let mut polled = 0;
        for happening in all {
            match happening.what {
                Event::Polled { consumer, events } if is_own(consumer) => polled += events.count,
                Event::Landed {
                    consumer,
                    effect,
                    nth,
                    ..
                } if is_own(consumer) => match (effect, nth) {
                    (Effect::INCREMENT, 1) => self.add("incremented anew", 1),
                    (Effect::INCREMENT, _) => self.add("incremented again", 1),
                    (Effect::UPSERT, 1) => self.add("upserted anew", 1),
                    _ => {}
                },
                Event::Poisoned { consumer, then, .. } if is_own(consumer) => {
                    self.add("dead letters", matches!(then, OnError::DeadLetter(_)))
                }
                Event::Ended {
                    consumer,
                    ref ending,
                    ..
                } if is_own(consumer) => {
                    self.add("crashes", *ending == Ending::Crashed);
                    self.add("failures", matches!(ending, Ending::Failed(_)));
                }
                _ => {}
            }
        }
        let received = |world: &World| {
            let ledger = &world.app(group).unwrap().ledger;
            let events = (0..world.source().event_count()).map(EventId::at);
            events.filter(|&event| ledger.has_received(event)).count() as u32
        };
        let anew = received(after) - received(before);
        self.add("read anew", anew);
        self.add("read again", polled - anew);
        for process in after.processes().iter().filter(|it| it.group == group) {
            self.add(
                "stuck",
                process.running().is_some_and(|it| it.stuck_on().is_some()),
            );
        }
    }

    fn count_fates(&mut self, old: &Application, new: &Application, world: &World) {
        let those = |app: &Application, wanted: &dyn Fn(&Entry) -> bool| {
            BTreeSet::from_iter(app.ledger.events(wanted).events())
        };
        let with = |app, fate| those(app, &|entry| entry.has(fate));
        let early = |app| those(app, &|entry| entry.loss() == Some(Loss::BeforeGroupBegan));
        let harmed = |app| &with(app, Fate::Lost) - &early(app);
        let gained = |fate| (&with(new, fate) - &with(old, fate)).len();
        let was_lost = with(old, Fate::Lost);
        let lost = &harmed(new) - &harmed(old);
        let handled = those(new, &|entry| {
            entry.has(Fate::Once) || entry.fates().eq([Fate::Duplicated])
        });
        self.add("phantoms", gained(Fate::Phantom));
        self.add("compacted", gained(Fate::Compacted));
        self.add("lost", lost.len());
        self.add("before the group began", (&early(new) - &was_lost).len());
        self.add("recovered", (&harmed(old) & &handled).len());
        self.add(
            "pending again",
            (&harmed(old) & &with(new, Fate::Pending)).len(),
        );
        if was_lost.is_empty() {
            // The damage strip then shows just these.
            self.add("never charged", dollars(new.missing(Effect::CHARGE).sum));
            self.add("never emailed", new.missing(Effect::EMAIL).count);
            return;
        }
        for event in lost {
            let program = new.ledger.last_loop(new.ledger.entry(event).unwrap());
            let program = program.unwrap_or(&new.deployment.program).to_string();
            let lacks = |step, done: &Chunks<Landing>| {
                program.contains(step) && done.iter().all(|landing| landing.event != event)
            };
            if lacks("charge", &new.outside.of(Effect::CHARGE).list) {
                self.add(
                    "never charged",
                    dollars(world.source().amount(Effect::CHARGE, event)),
                );
            }
            self.add(
                "never emailed",
                lacks("email", &new.outside.of(Effect::EMAIL).list),
            );
        }
    }

    fn count_rows(&mut self, group: GroupId, before: &World, after: &World) {
        let [old, new] = [before, after].map(|world| world.app(group).unwrap());
        let was_wrong = BTreeSet::from_iter(old.wrong_keys(before.source()));
        let is_wrong = BTreeSet::from_iter(new.wrong_keys(after.source()));
        let changed = &BTreeSet::from_iter(old.table.differences(&new.table)) & &was_wrong;
        self.add("spoilt", (&is_wrong - &was_wrong).len());
        self.add("repaired", (&changed - &is_wrong).len());
        self.add("still wrong", (&changed & &is_wrong).len());
    }

    fn count_waiting(&mut self, app: &Application, world: &World) {
        let skips_aborted = app.deployment.value("isolation.level").is("read_committed");
        let mut events = Vec::new();
        for &topic in app.deployment.topics.iter() {
            for log in &world.broker().topic(topic).logs {
                let next = match app.reader(log.partition(), world.broker(), world.processes()) {
                    Reader::Position { next, .. } | Reader::Commit(next) => next,
                    Reader::Nowhere => log.start(),
                };
                let is_skipped = |at| skips_aborted && log.aborted().iter().any(|&it| it == at);
                let ahead = log
                    .data_offsets()
                    .filter(|&at| at >= next && !is_skipped(at));
                events.extend(ahead.map(|at| log.record(at).event().unwrap()));
            }
        }
        let new = events.iter().filter(|&&it| !app.ledger.has_received(it));
        self.add("waiting", events.len());
        self.add(
            "repeats waiting",
            events.len() - BTreeSet::from_iter(new).len(),
        );
    }
}
