//! The answer to `why`: what is so, its causes in order, where they begin, the rule, and the remedy.

use crate::analysis::why::{Explanation, Reason, Root, Stall, Subject};
use crate::app::Application;
use crate::app::ledger::{Fate, Loss};
use crate::run::Gist;
use crate::script::link::Cursor;
use crate::script::{Puzzle, Script};
use crate::view::diagnostic::line_number;
use crate::view::focus::Focus;
use crate::view::words::format::clock;
use crate::view::words::{Sentence, reasons, status, story};
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub time: String,
    pub sentence: Sentence,
    pub cursor: Cursor,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub headline: String,
    pub causes: Vec<Link>,
    /// Each with its heading: the origin, the rule and the remedy, where there is one.
    pub notes: Vec<(&'static str, String)>,
}

fn headline(
    &Explanation {
        subject,
        reason,
        ref world,
        ..
    }: &Explanation,
) -> Option<String> {
    Some(match subject {
        Subject::Event(group, event) => format!(
            "For {}, {event} is {}.",
            world.group_name(group),
            status::fate(world.app(group)?.ledger.entry(event)?)
        ),
        Subject::Row(group, key, _) => {
            let (app, source) = (world.app(group)?, world.source());
            let [own, right] = [app.table.row(key), app.right_table(source).row(key)]
                .map(|row| row.map_or("no row".into(), |row| row.text(source)));
            let against = if own == right {
                "as the source does".into()
            } else {
                format!("where the source has {right}")
            };
            format!(
                "For {}, the table of {} has {own}, {against}.",
                source.symbols().shown(key),
                world.group_name(group)
            )
        }
        Subject::Stall(group) => match reason {
            Reason::Pending(Stall::Working) => {
                format!("Group {} is reading.", world.group_name(group))
            }
            Reason::Pending(Stall::CaughtUp) => format!(
                "Group {} has nothing left to read.",
                world.group_name(group)
            ),
            _ => format!("Group {} is held up.", world.group_name(group)),
        },
        Subject::Segment(partition, offset) => {
            let base = world
                .broker()
                .log(partition)
                .segments_from(offset)
                .next()?
                .base;
            let state = if matches!(reason, Reason::Deleted(_)) {
                "has been deleted"
            } else {
                "is still here"
            };
            format!(
                "The segment of {} from offset {base} {state}.",
                world.broker().name(partition)
            )
        }
    })
}

impl Account {
    pub fn of(explanation: &Explanation, script: &Script) -> Self {
        let (world, reason) = (&*explanation.world, explanation.reason);
        let causes = explanation.clues.iter().filter_map(|clue| {
            let sentence = story::sentence(&Gist::of(&clue.happening.what), world)?;
            Some(Link {
                time: clock(clue.stop.time, world),
                sentence,
                cursor: clue.stop.cursor,
            })
        });
        let program = match explanation.subject {
            Subject::Event(group, event) | Subject::Row(group, _, Some(event)) => world
                .app(group)
                .and_then(|app| app.ledger.last_loop(app.ledger.entry(event)?)),
            _ => None,
        };
        let origin = explanation.root.map(|root| match root {
            Root::Setting(name) => format!("The setting `{name}`."),
            Root::Command(index) => {
                let line = script.statements[index]
                    .instruction
                    .to_string()
                    .replace('`', "'");
                format!(
                    "Line {}: `{}`",
                    line_number(&script.text, script.statements[index].span.start),
                    line.lines().next().unwrap_or_default()
                )
            }
        });
        let (rule, remedy) =
            reasons::rule_and_remedy(reason, program.map(|program| &**program), world);
        let advice = if matches!(reason, Reason::Pending(_) | Reason::Aborted) {
            "What to do"
        } else {
            "What would prevent it"
        };
        let notes = [
            ("It began with", origin.unwrap_or_default()),
            ("The rule", rule),
            (advice, remedy),
        ];
        Self {
            headline: headline(explanation).unwrap_or_default(),
            causes: causes.collect(),
            notes: notes
                .into_iter()
                .filter(|(_, text)| !text.is_empty())
                .collect(),
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let causes = self
            .causes
            .iter()
            .map(|link| format!("  {}  {}", link.time, link.sentence.text));
        let notes = self
            .notes
            .iter()
            .map(|(heading, text)| format!("{heading}: {text}"));
        [self.headline.clone()]
            .into_iter()
            .chain(causes)
            .chain(notes)
            .collect()
    }
}

/// Questions worth asking now, each as it would be put.
pub fn suggestions(Focus { world, app, .. }: Focus<'_>) -> Vec<(String, Puzzle)> {
    const SEGMENTS: usize = 3;
    let logs = world
        .broker()
        .topics()
        .flat_map(|topic| topic.logs.iter().map(move |log| (topic, log)));
    let segments = logs
        .filter(|(_, log)| log.bytes() > 0)
        .take(SEGMENTS)
        .map(|(topic, log)| {
            let question = format!(
                "Why is the oldest segment of {} still here?",
                world.broker().name(log.partition())
            );
            (
                question,
                Puzzle::Segment(
                    topic.name.to_string(),
                    log.partition().partition,
                    log.start(),
                ),
            )
        });
    app.into_iter()
        .flat_map(|app| of_group(app, world))
        .chain(segments)
        .collect()
}

fn of_group(app: &Application, world: &World) -> Vec<(String, Puzzle)> {
    let group = || world.group_name(app.group).to_string();
    let fates = Fate::ALL
        .into_iter()
        .filter(|&fate| fate != Fate::Once && app.ledger.tally().of(fate) > 0);
    let events = fates.filter_map(|fate| {
        let (event, entry) = app
            .ledger
            .entries()
            .filter(|(_, entry)| entry.has(fate))
            .min_by_key(|(_, entry)| entry.loss() == Some(Loss::BeforeGroupBegan))?;
        let what = if entry.loss() == Some(Loss::BeforeGroupBegan) {
            "never read"
        } else {
            fate.name()
        };
        Some((
            format!("Why is {event} {what}?"),
            Puzzle::Event(group(), event),
        ))
    });
    events
        .chain([(
            "Why is nothing being consumed?".into(),
            Puzzle::Stall(group()),
        )])
        .collect()
}
