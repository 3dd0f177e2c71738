//! Checks a goal by brute force. It shares none of the judge's reasoning about which cases can differ.

use super::answers::instructions;
use crate::base::{EventId, Millis};
use crate::course::check::TriedRecord;
use crate::course::judge::rewound;
use crate::course::{Cases, Check, CheckResult, Goal, Passage, Search, SearchFailure, Step};
use crate::kafka::Offset;
use crate::script::{Instruction, Script, parse};
use crate::session::{Mismatch, Run};
use crate::world::{Command, World};

/// A window that stands for all time is made this many times as long, to show whether it is long enough.
const WIDENING: i64 = 2;
/// How many evenly spaced times are tried, beside the actions. A prime, so as to fall in with no rhythm of the run.
const TICKS: i64 = 199;
const MOST_CASES: u32 = 20_000;

/// A case in which a goal fails.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Refusal {
    /// How long after the start of the search it begins.
    pub after: Millis,
    /// None if the lines do not run.
    pub mismatch: Option<Mismatch>,
}

/// Holds one answer to a task's goals.
pub(super) struct Referee {
    text: String,
    rewound: String,
}

/// Whether the judge gave a failing case which also fails as a plain scenario.
pub(super) fn confirms(finding: &CheckResult) -> bool {
    match &finding.search {
        Some(SearchFailure::Case(case)) => run_after("", &case.scenario).is_err(),
        _ => false,
    }
}

/// Whether the goal has more than the one case that the judge runs as written.
pub(super) fn has_many_cases(goal: &Goal) -> bool {
    let has_many = |check: &Check| check.search.is_some() || sampled_search(&check.lines).is_some();
    goal.checks.iter().any(has_many)
}

/// Runs a scenario and then more lines, whose expectations must hold.
fn run_after(text: &str, lines: &str) -> Result<Run, Option<Mismatch>> {
    let first = parse(text).map_err(|_| None)?.statements.len();
    let script = parse(&format!("{text}{lines}")).map_err(|_| None)?;
    finish(Run::default(), &script, first)
}

/// Runs a script to its end. The expectations from the statement `first` on must hold.
fn finish(mut run: Run, script: &Script, first: usize) -> Result<Run, Option<Mismatch>> {
    run.to_end(script).map_err(|_| None)?;
    let outcomes = run.outcomes().iter().skip(first);
    let mismatch = outcomes.flat_map(|it| &it.mismatches).next().cloned();
    match mismatch {
        Some(mismatch) => Err(Some(mismatch)),
        None => Ok(run),
    }
}

impl Referee {
    pub fn new(step: &Step, script: &Script, run: &Run) -> Self {
        Self {
            text: script.text.to_string(),
            rewound: rewound(step, script, run),
        }
    }

    /// None if the goal holds.
    pub fn refusal(&self, goal: &Goal) -> Option<Refusal> {
        let mut checks = goal.checks.iter();
        checks.find_map(|check| self.hold(check).err())
    }

    fn hold(&self, check: &Check) -> Result<(), Refusal> {
        let text = if check.is_rewound {
            &self.rewound
        } else {
            &self.text
        };
        let world_after = |lines: &Passage| match run_after(text, &lines.text) {
            Ok(run) => Ok(run.world().clone()),
            Err(mismatch) => Err(Refusal {
                after: Millis::ZERO,
                mismatch,
            }),
        };
        let world = world_after(&check.lines)?;
        if let Some(search) = &check.search {
            return try_all(world, search);
        }
        match sampled_search(&check.lines) {
            Some((opening, search)) => try_all(world_after(&opening)?, &search),
            None => Ok(()),
        }
    }
}

/// Tries a search's lines before and after every action of the window, and at many times between.
fn try_all(mut world: World, search: &Search) -> Result<(), Refusal> {
    let window = if search.ends_with_window {
        search.window
    } else {
        search.window.times(WIDENING)
    };
    let began = world.now();
    let until = began + window;
    let tick = Millis(window.0 / TICKS).max(Millis::ONE);
    let mut tried = Vec::new();
    for _ in 0..MOST_CASES {
        let now = world.now();
        for lines in cases_now(&world, search, &mut tried) {
            let script = lines.script().map_err(|_| Refusal::default())?;
            finish(Run::of_world(world.clone()), &script, 0).map_err(|mismatch| Refusal {
                after: now - began,
                mismatch,
            })?;
        }
        let next_action = world.next_action().unwrap_or(until + Millis::ONE);
        let next_tick = began + tick.times((now - began).0 / tick.0 + 1);
        let advance = Command::Advance {
            length: next_action.min(next_tick).min(until).max(now) - now,
            actions: Some(u32::from(next_action <= now)),
        };
        world.forget_happenings();
        if (now >= until && next_action > now) || world.perform(&advance).is_err() {
            break;
        }
    }
    Ok(())
}

/// The lines to try on the world as it stands. `tried` holds the records that have had their turn.
fn cases_now(world: &World, search: &Search, tried: &mut Vec<TriedRecord>) -> Vec<Passage> {
    let Cases::Records(topic) = &search.cases else {
        return vec![search.lines.clone()];
    };
    let mut cases = Vec::new();
    let logs = world.find_topic(topic).into_iter().flat_map(|it| &it.logs);
    for (partition, log) in logs.enumerate() {
        let named = |offset: Offset| -> Option<(Offset, EventId)> {
            Some((offset, log.record(offset).event()?))
        };
        for (offset, event) in log.data_offsets().filter_map(named) {
            let record = TriedRecord {
                event,
                partition,
                offset,
            };
            if !tried.contains(&record) {
                tried.push(record);
                cases.push(search.lines_for(record));
            }
        }
    }
    cases
}

/// A check that repeats its last lines after a wait is taking samples. Returns the lines up to its first sample, and
/// the search that the samples stand for: from that one to the last.
fn sampled_search(lines: &Passage) -> Option<(Passage, Search)> {
    let lines = instructions(lines);
    let (last, earlier) = lines.split_last()?;
    let first_end = 1 + earlier.iter().position(|line| line == last)?;
    let pairs = lines[..first_end].iter().rev();
    let pairs = pairs.zip(lines[first_end..].iter().rev());
    let shared = pairs.take_while(|(first, last)| first == last).count();
    let repeated = &lines[first_end - shared..first_end];
    let waits = repeated.iter().take_while(|line| line.passes_time());
    let sample = &repeated[waits.count()..];
    let first_start = first_end - sample.len();
    let before_last = &lines[..lines.len() - sample.len()];
    if !before_last.last()?.passes_time() {
        return None;
    }
    let mut window = Millis::ZERO;
    for line in &before_last[first_start..] {
        if let Instruction::World(Command::Advance { length, .. }) = line {
            window = window + *length;
        }
    }
    let passage = |lines: &[Instruction]| {
        Passage::made_up(lines.iter().map(|line| format!("{line}\n")).collect())
    };
    let search = Search {
        cases: Cases::Moments(String::new()),
        window,
        ends_with_window: true,
        lines: passage(sample),
        span: 0..0,
    };
    Some((passage(&lines[..first_start]), search))
}
