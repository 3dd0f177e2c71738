//! `why`: runs the scenario again with an eye on one event, and reads the answer from the happenings' causes.

mod fates;
mod reason;
mod segments;
mod stalls;
mod watch;

pub use reason::{Keeping, Loss, Reason, Repeat, Stall};
pub use watch::{Clue, Root};

use crate::app::ledger::Fate;
use crate::app::{Application, Event};
use crate::base::{Arrange, EventId, Noun, Problem, Symbol, Wanted};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::script::link::Cursor;
use crate::script::{Puzzle, Script};
use crate::session::Run;
use crate::world::{Progress, World};
use watch::Watch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Event(GroupId, EventId),
    /// With the event that explains it, if one does.
    Row(GroupId, Symbol, Option<EventId>),
    Stall(GroupId),
    Segment(TopicPartition, Offset),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub subject: Subject,
    pub reason: Reason,
    /// Oldest first.
    pub clues: Vec<Clue>,
    /// Where the chain of causes ends.
    pub root: Option<Root>,
    /// The world that it was asked of.
    pub world: Box<World>,
}

/// A reason, its clues, and the one among them whose causes lead to the root.
type Case<'a> = (Reason, Vec<Option<&'a Clue>>, Option<&'a Clue>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhyRunner {
    subject: Subject,
    until: Cursor,
    run: Run,
    last: Progress,
    watch: Watch,
    /// What `run` will come to. The answer keeps this one, which shares its records with the asker's.
    world: World,
}

/// The event that made a row what it is: a damaged one if the row is wrong, or else the last to write it.
fn culprit(app: &Application, key: Symbol, world: &World) -> Option<EventId> {
    let (source, right) = (world.source(), app.right_table(world.source()));
    let own = || {
        app.ledger
            .entries()
            .filter(|&(event, _)| source.key(event) == key)
    };
    let written = own()
        .any(|(event, entry)| event == app.table.version(key) && entry.deliveries() > 0)
        .then(|| app.table.version(key));
    let is_damaged = |fate| {
        matches!(
            fate,
            Fate::Duplicated | Fate::Lost | Fate::Phantom | Fate::Compacted
        )
    };
    let damaged = own()
        .filter(|(_, entry)| entry.fates().any(is_damaged))
        .map(|(event, _)| event)
        .last();
    let pending = || {
        own()
            .find(|(_, entry)| entry.has(Fate::Pending))
            .map(|(event, _)| event)
    };
    damaged
        .filter(|_| app.table.row(key) != right.row(key))
        .or(written)
        .or_else(pending)
}

impl WhyRunner {
    pub(super) fn new(puzzle: &Puzzle, run: &Run) -> Result<Self, Problem> {
        let world = run.world();
        let subject = match *puzzle {
            Puzzle::Event(ref group, event) => {
                let app = world.find_app(group)?;
                app.ledger
                    .entry(event)
                    .ok_or_else(|| Problem::unknown(Noun::Event, &event.to_string(), []))?;
                Subject::Event(app.group, event)
            }
            Puzzle::Row(ref group, ref key) => {
                let (app, source) = (world.find_app(group)?, world.source());
                let mut keys = app.ledger.entries().map(|(event, _)| source.key(event));
                let key = keys
                    .find(|&own| source.symbols().shown(own) == key)
                    .ok_or_else(|| Problem::unknown(Noun::Key, key, []))?;
                Subject::Row(app.group, key, culprit(app, key, world))
            }
            Puzzle::Stall(ref group) => Subject::Stall(world.find_app(group)?.group),
            Puzzle::Segment(ref topic, partition, offset) => {
                match world.find_log(topic, partition)? {
                    log if offset > log.end() => {
                        return Err(Problem::invalid(
                            &offset.to_string(),
                            Wanted::AtMost(log.end().to_string()),
                        ));
                    }
                    log => Subject::Segment(log.partition(), offset),
                }
            }
        };
        let event = match subject {
            Subject::Event(_, event) => Some(event),
            Subject::Row(.., event) => event,
            Subject::Stall(_) | Subject::Segment(..) => None,
        };
        Ok(Self {
            subject,
            until: run.cursor(),
            run: Run::default().quiet(),
            last: Progress::default(),
            watch: Watch::on(event),
            world: world.clone(),
        })
    }

    pub(super) fn step(&mut self, script: &Script) -> Result<Option<Explanation>, Problem> {
        let statement = self.run.cursor().statements;
        if let Some(progress) = self
            .run
            .approach(self.until, script, self.last)
            .map_err(|diagnostic| diagnostic.problem)?
        {
            self.watch
                .follow(script, statement, self.run.world(), progress);
            self.last = progress;
            return Ok(None);
        }
        let (world, watch) = (self.run.world(), &self.watch);
        let (reason, clues, origin) = match self.subject {
            Subject::Event(group, _) => watch.of_event(group, world),
            Subject::Row(group, key, _) => watch.of_row(group, key, world),
            Subject::Stall(group) => watch.of_stall(group, None, world),
            Subject::Segment(partition, offset) => watch.of_segment(partition, offset, world),
        };
        let (source, root) = origin.map(|origin| watch.root_of(origin)).unzip();
        // That a fault was armed says nothing that its firing and its line do not.
        let source = source.filter(|clue| !matches!(clue.happening.what, Event::Armed { .. }));
        let mut clues: Vec<Clue> = clues
            .into_iter()
            .chain([origin, source])
            .flatten()
            .cloned()
            .collect();
        clues.arrange_by_key(|clue| clue.happening.id);
        clues.dedup();
        Ok(Some(Explanation {
            subject: self.subject,
            reason,
            clues,
            root,
            world: Box::new(self.world.clone()),
        }))
    }
}
