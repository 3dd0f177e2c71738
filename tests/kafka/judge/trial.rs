//! Puts cases to Kafka, and says how each came out.

use crate::case::{Case, cannot_run};
use crate::harness::Harness;
use crate::trace::Recording;
use crate::{Failure, settings, trace};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Protocol runs spend most of their time waiting, so many go at once.
const SIDE_BY_SIDE: usize = 12;

/// A run in real time can be upset by a busy machine, so one may be outvoted.
const MOST_RUNS: usize = 5;

/// What scenarios leave around each timer.
const SLACK_MS: u64 = 1_000;

/// Ordered as the exit statuses that they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Same = 0,
    Different = 1,
    NoAnswer = 2,
}

/// One round of putting cases to Kafka.
pub struct Trial {
    pub harness: Harness,
    /// Whether to write Kafka's answers to the traces.
    pub record: bool,
}

impl Trial {
    /// Also counts the cases that met each hard case.
    pub fn storage(
        &self,
        cases: &[Case],
    ) -> Result<(Vec<Verdict>, BTreeMap<String, usize>), Failure> {
        let scenarios: Vec<_> = cases.iter().map(|case| case.json.clone()).collect();
        let mut verdicts = Vec::new();
        let mut reached = BTreeMap::new();
        for (case, reply) in cases.iter().zip(self.harness.storage(&scenarios)?) {
            for name in reply.iter().flat_map(|answer| &answer.reached) {
                *reached.entry(name.clone()).or_default() += 1;
            }
            verdicts.push(
                self.conclude(
                    case,
                    reply
                        .map(|answer| case.recording_of(&answer))
                        .map_err(cannot_run),
                ),
            );
        }
        if verdicts.len() == cases.len() {
            Ok((verdicts, reached))
        } else {
            Err("the harness left scenarios unanswered".into())
        }
    }

    pub fn settings(&self) -> Verdict {
        let answer = self
            .harness
            .settings(&settings::questions())
            .map(|known| Recording {
                versions: vec![known[0].version.clone()],
                trace: settings::trace(&known),
            });
        self.compare(
            "the settings",
            Some(&settings::recording()),
            &settings::simulated(),
            answer,
        )
    }

    pub fn protocol(&self, cases: &[Case]) -> Vec<Verdict> {
        let next = AtomicUsize::new(0);
        let verdicts = Mutex::new(Vec::new());
        let work = || {
            while let Some(case) = cases.get(next.fetch_add(1, Ordering::Relaxed)) {
                let verdict = self.conclude(case, self.settled_answer(case));
                if verdict == Verdict::Same {
                    println!("same  {}", case.name);
                }
                verdicts.lock().expect("no worker panics").push(verdict);
            }
        };
        thread::scope(|scope| (0..SIDE_BY_SIDE).for_each(|_| drop(scope.spawn(work))));
        verdicts.into_inner().expect("no worker panics")
    }

    /// One run is enough to confirm the simulator. To contradict it, or to be recorded, two must agree;
    /// and a check gives every run its chance before it contradicts a recording too.
    fn settled_answer(&self, case: &Case) -> Result<Recording, Failure> {
        let recorded = case
            .recording
            .as_ref()
            .and_then(|path| Recording::read(path).ok());
        let insists =
            !self.record && recorded.is_some_and(|recorded| recorded.trace == case.simulated);
        let mut traces = Vec::new();
        let mut failures = Vec::new();
        for run in 1..=MOST_RUNS {
            match self.harness.protocol(&case.json, failures.len() + 1) {
                Ok(reply) => {
                    let answer = reply.map_err(cannot_run)?;
                    let Recording { versions, trace } = case.recording_of(&answer);
                    let settled = traces.contains(&trace) && (!insists || run == MOST_RUNS);
                    if trace != case.simulated && answer.late_ms > SLACK_MS {
                        println!(
                            "late  {}: its commands put it {} ms behind its clock",
                            case.name, answer.late_ms
                        );
                    }
                    if settled || (trace == case.simulated && !self.record) {
                        if run > 1 && !self.record && trace == case.simulated {
                            println!(
                                "retried  {}: it matched on run {run} of at most {MOST_RUNS}",
                                case.name
                            );
                        }
                        return Ok(Recording { versions, trace });
                    }
                    if let Some(difference) = traces
                        .last()
                        .and_then(|last| trace::difference(last, &trace, ["one run", "the next"]))
                    {
                        println!("unsteady  {}\n{difference}", case.name);
                    }
                    traces.push(trace);
                }
                Err(failure) => failures.push(failure),
            }
        }
        Err(failures.pop().unwrap_or_else(|| {
            "no two runs on Kafka agree: leave a second of slack around each timer".into()
        }))
    }

    fn conclude(&self, case: &Case, answer: Result<Recording, Failure>) -> Verdict {
        self.compare(
            &case.name,
            case.recording.as_deref(),
            &case.simulated,
            answer,
        )
    }

    fn compare(
        &self,
        name: &str,
        recording: Option<&Path>,
        simulated: &str,
        answer: Result<Recording, Failure>,
    ) -> Verdict {
        let recorded = answer.and_then(|kafka| {
            if let Some(path) = recording.filter(|_| self.record) {
                kafka.write(path)?;
            }
            Ok(kafka)
        });
        match recorded.map(|kafka| trace::difference(&kafka.trace, simulated, trace::SIDES)) {
            Ok(None) => Verdict::Same,
            Ok(Some(difference)) => {
                println!("DIFFERENT  {name}\n{difference}");
                Verdict::Different
            }
            Err(failure) => no_answer(name, &failure),
        }
    }
}

pub fn no_answer(name: &str, failure: &Failure) -> Verdict {
    println!("NO ANSWER  {name}: {failure}");
    Verdict::NoAnswer
}
