//! Every number that is shown for a fate equals the ledger's, and what stands beside it is true.

mod figures;
mod story;
mod table;
mod warnings;

use crate::random::{fill, hold, mixed};
use crate::script;
use crate::session::{change, opened};
use replay_lab::app::Application;
use replay_lab::app::ledger::{Entry, Fate, Loss};
use replay_lab::base::EventId;
use replay_lab::kafka::Offset;
use replay_lab::kafka::log::Log;
use replay_lab::session::{Run, Session};
use replay_lab::view::answer::Answer;
use replay_lab::view::effect_lists::EffectLists;
use replay_lab::view::focus::{Choice, Focus};
use std::collections::BTreeSet;

/// One group at one moment of a scenario.
struct Moment<'a> {
    text: &'a str,
    run: &'a Run,
    app: &'a Application,
    focus: Focus<'a>,
}

impl Moment<'_> {
    /// The run after one more line.
    fn after(&self, line: &str) -> Run {
        let mut run = self.run.clone();
        run.to_end(&script(&format!("{}{line}\n", self.text)))
            .unwrap();
        run
    }

    fn name(&self) -> &str {
        self.run.world().group_name(self.app.group)
    }

    /// How many events have such an entry, counted one by one.
    fn count(&self, wanted: impl Fn(&Entry) -> bool) -> usize {
        let entries = self.app.ledger.entries();
        entries.filter(|(_, entry)| wanted(entry)).count()
    }

    /// Likewise, of the events that have a copy in the log.
    fn count_in(&self, log: &Log, wanted: impl Fn(&Entry) -> bool) -> usize {
        let records = (0..log.end().0).map(|at| log.record(Offset(at)));
        let events: BTreeSet<EventId> = records.filter_map(|record| record.event()).collect();
        let entries = events.iter().filter_map(|&id| self.app.ledger.entry(id));
        entries.filter(|entry| wanted(entry)).count()
    }
}

/// Checks each group of mixed scenarios, a random time after each line.
fn at_random_moments(
    cases: u32,
    hard: &[&str],
    check: impl Fn(&Moment<'_>, &mut Vec<&'static str>),
) {
    let waits = proptest::collection::vec(fill("advance {0..2500}ms{|| actions=1}\n"), 50);
    hold(cases, hard, (mixed(), waits), |(scenario, waits)| {
        let mut reached = Vec::new();
        let mut so_far = String::new();
        let mut main_run = Run::default();
        for (line, wait) in scenario.lines().zip(waits) {
            so_far += &format!("{line}\n");
            main_run.to_end(&script(&so_far)).unwrap();
            let text = &format!("{so_far}{wait}");
            let mut run = main_run.clone();
            run.to_end(&script(text)).unwrap();
            for app in run.world().apps() {
                let moment = Moment {
                    text,
                    run: &run,
                    app,
                    focus: focus_on(app, &run),
                };
                check(&moment, &mut reached);
            }
        }
        reached
    });
}

fn focus_on<'a>(app: &Application, run: &'a Run) -> Focus<'a> {
    let choice = Choice {
        group: Some(app.group),
        consumer: None,
    };
    Focus::of(run, choice)
}

/// The number that stands just before the words, or 0 if the text lacks them.
fn number_before(words: &str, text: &str) -> usize {
    text.split_once(&format!(" {words}")).map_or(0, |parts| {
        let number = parts.0.rsplit(|c: char| !c.is_ascii_digit()).next();
        number.unwrap().parse().expect(text)
    })
}

/// The number that stands just after the words, or 0 if the text lacks them.
fn number_after(words: &str, text: &str) -> usize {
    text.split_once(&format!("{words} ")).map_or(0, |parts| {
        let number = parts.1.split(|c: char| !c.is_ascii_digit()).next();
        number.unwrap().parse().expect(text)
    })
}

/// Whether the event counts under this fate's name. One from before the group began is shown apart.
fn is_shown_as(fate: Fate, entry: &Entry) -> bool {
    entry.has(fate) && (fate != Fate::Lost || !is_early(entry))
}

fn is_early(entry: &Entry) -> bool {
    entry.loss() == Some(Loss::BeforeGroupBegan)
}

/// All the words of the side effects' panel, and the lines that its buttons write.
fn panel(run: &Run) -> String {
    let effects = EffectLists::of(&run.world().apps()[0], run.world(), 50);
    let mut words = Vec::new();
    for list in &effects.lists {
        words.push(list.summary.to_string());
        let cells = list.lines.iter().flat_map(|line| &line.cells);
        words.extend(cells.map(|(_, text)| text.to_string()));
    }
    let repairs = effects.repairs.iter();
    words.extend(repairs.map(|(label, line)| format!("{label}: {line}")));
    words.join("\n") + "\n"
}

fn finished(text: &str) -> Session {
    opened(&format!("{text}\nsay end"))
}

/// What the page says in reply to a line.
fn answer_to(line: &str, session: &mut Session) -> String {
    change(session, |session| session.act(line));
    answer(session)
}

fn answer(session: &Session) -> String {
    let focus = Focus::of(session.run(), Choice::default());
    Answer::of(session, focus).sentence.text.to_string()
}
