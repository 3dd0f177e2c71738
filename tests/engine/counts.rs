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
use replay_lab::view::effects::Rows;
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

/// It notes the hard cases that it reaches.
type Check = fn(&Moment<'_>, &mut Vec<&'static str>);

const CHECKS: &[Check] = &[
    figures::the_strip_and_the_picture_count_as_the_ledger_does,
    figures::the_tape_counts_events_and_not_their_copies,
    figures::only_what_was_produced_before_the_first_start_came_before_the_group_began,
    figures::the_statement_the_table_and_the_load_count_as_the_ledger_does,
    story::the_story_gives_the_time_of_a_feeds_last_record,
    table::a_row_is_not_wrong_while_its_events_come_to_no_harm,
    table::a_backfill_that_is_offered_mends_as_many_as_it_says_and_does_no_harm,
    warnings::records_that_expired_unread_are_the_ledgers_expired_events,
    warnings::the_strips_lag_is_that_of_describe_or_says_why_not,
];

/// Checks each group of mixed scenarios, a random time after each line.
#[test]
fn every_number_that_is_shown_for_a_fate_equals_the_ledgers() {
    let hard = [
        "lost",
        "duplicated",
        "early",
        "wrong",
        "never charged",
        "damage on the tape",
        "copies",
        "charged twice",
        "backfilled",
        "a feed",
        "between two effects",
        "backfill of all",
        "backfill of some",
        "no backfill",
        "expired",
        "gone, not lost",
        "lag as described",
        "lag explained",
        "produced early",
        "a wrong row",
    ];
    let waits = proptest::collection::vec(fill("advance {0..2500}ms{|| actions=1}\n"), 50);
    hold(200, &hard, (mixed(), waits), |(scenario, waits)| {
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
                for check in CHECKS {
                    check(&moment, &mut reached);
                }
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
    let effects = EffectLists::of(&run.world().apps()[0], run.world(), Rows::latest(50));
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
