//! Finds out whether a task can still be solved, by running the lesson's solutions from where the learner is.

use super::judge::Judge;
use super::{Standing, Step};
use crate::script::link::Cursor;
use crate::script::{Script, parse};
use crate::session::{Run, editing};

/// A search that takes more steps than this is given up, and says nothing.
const MOST_STEPS: u32 = 2_000_000;

/// A search for a way on. The learner may be part of the way through a solution, so each is tried from each of its lines.
#[derive(Clone, Debug)]
pub struct WayOn {
    /// The learner's scenario, and its run.
    text: String,
    run: Run,
    /// The lines still to be tried after it, the next last.
    untried: Vec<String>,
    attempt: Option<Attempt>,
    steps: u32,
}

/// One continuation, on its way to being judged.
#[derive(Clone, Debug)]
struct Attempt {
    script: Script,
    run: Run,
    judge: Option<Judge>,
}

/// Each solution from each of its commands on, the longest first.
fn continuations(step: &Step) -> Vec<String> {
    let mut all = Vec::new();
    for solution in &step.solutions {
        let commands = solution.commands();
        for first in 0..=commands.len() {
            let lines = commands[first..].join("\n");
            // The learner may have more work waiting than the solution has.
            let settled = format!("{lines}\nsettle");
            all.extend([lines, settled]);
        }
    }
    all
}

impl WayOn {
    /// From the moment that `run` has reached.
    pub fn of(step: &Step, script: &Script, run: &Run) -> Self {
        let mut copy = run.clone();
        copy.cut_short();
        let mut untried = continuations(step);
        untried.reverse();
        Self {
            text: editing::cut(script, run),
            run: copy,
            untried,
            attempt: None,
            steps: 0,
        }
    }

    /// Does at most `budget` steps. Once the search is over, says whether it has shown that no solution works.
    pub fn work(&mut self, step: &Step, budget: u32) -> Option<bool> {
        for _ in 0..budget {
            self.steps += 1;
            if self.steps > MOST_STEPS {
                return Some(false);
            }
            let Some(attempt) = &mut self.attempt else {
                let Some(lines) = self.untried.pop() else {
                    return Some(true);
                };
                let script = parse(&editing::append(&self.text, &lines)).ok();
                self.attempt = script.map(|script| Attempt {
                    script,
                    run: self.run.clone(),
                    judge: None,
                });
                continue;
            };
            match attempt.step(step) {
                Some(true) => return Some(false),
                Some(false) => self.attempt = None,
                None => {}
            }
        }
        None
    }
}

impl Attempt {
    /// Says whether it solves the task, once that is known.
    fn step(&mut self, step: &Step) -> Option<bool> {
        if let Some(judge) = &mut self.judge {
            let is_over = judge.work(1);
            let has_failed = judge.first_unmet().is_some();
            return (is_over || has_failed).then_some(!has_failed);
        }
        if !self.run.is_at_end(&self.script) {
            self.run.stride(Cursor::END);
            return self.run.step(&self.script).is_err().then_some(false);
        }
        let Standing::Within(_) = Standing::of(step, &self.script, &self.run) else {
            return Some(false);
        };
        self.judge = Some(Judge::of_goals(step, &self.script, &self.run));
        None
    }
}
