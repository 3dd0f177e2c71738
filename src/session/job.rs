//! A change to a session that is under way: a copy of the run, on its way to a goal.

use super::checkpoints::Checkpoints;
use super::history::Motion;
use super::{News, Pace, Run};
use crate::run::timeline::Stop;
use crate::script::link::Cursor;
use crate::script::{Diagnostic, Instruction, Script};
use crate::world::{Progress, is_worth_seeing};
use std::rc::Rc;

#[derive(Debug)]
pub(super) struct Job {
    pub script: Rc<Script>,
    pub run: Run,
    pub goal: Goal,
    pub motion: Motion,
    pub news: Option<News>,
    pub checkpoints: Checkpoints,
    /// What the last step did.
    pub last: Progress,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Cursor(Cursor),
    /// Through text that exists.
    Pace(Pace),
    /// The place to step back to from `present`. `found` are the last two at which something showed.
    Before {
        present: Cursor,
        found: [Stop; 2],
    },
}

impl Job {
    /// Returns whether playback should pause, once the goal is reached.
    pub fn work(&mut self, budget: u32) -> Result<Option<bool>, Diagnostic> {
        for _ in 0..budget {
            match self.goal {
                Goal::Cursor(cursor) => self.run.stride(cursor),
                Goal::Pace(Pace::Skip) => self.run.stride(Cursor::END),
                // These look at every step.
                Goal::Pace(_) | Goal::Before { .. } => {}
            }
            let progress = match self.goal {
                Goal::Cursor(cursor)
                | Goal::Before {
                    present: cursor, ..
                } => self.run.approach(cursor, &self.script, self.last)?,
                Goal::Pace(_) => Some(self.run.step(&self.script)?),
            };
            let arrival = match progress {
                Some(progress) => self.take(progress),
                None => self.arrive(),
            };
            if arrival.is_some() {
                return Ok(arrival);
            }
        }
        Ok(None)
    }

    fn arrive(&mut self) -> Option<bool> {
        let Goal::Before {
            found: [earlier, latest],
            ..
        } = self.goal
        else {
            return Some(!self.run.is_at_end(&self.script) || !self.run.world().has_work());
        };
        // The present shows what the latest place did, unless time has passed since.
        let is_same = latest.time == self.run.world().now();
        let goal = if is_same { earlier } else { latest }.cursor;
        (self.run, self.goal) = (
            self.checkpoints.last(|kept| kept <= goal),
            Goal::Cursor(goal),
        );
        self.last = Progress {
            acted: true,
            ..Progress::default()
        };
        None
    }

    /// Takes in a step. Says whether that was the last, and if so whether playback should pause.
    fn take(&mut self, progress: Progress) -> Option<bool> {
        let (run, statements) = (&self.run, &self.script.statements);
        self.last = progress;
        if run.can_pause(progress) {
            self.checkpoints.offer(run);
        }
        let pace = match &mut self.goal {
            Goal::Cursor(_) => return None,
            Goal::Before { found, .. } => {
                let shows = progress.stepped.is_some()
                    || run
                        .world()
                        .happenings()
                        .iter()
                        .any(|it| is_worth_seeing(&it.what));
                if shows && run.can_pause(progress) {
                    *found = [
                        found[1],
                        Stop {
                            cursor: run.cursor(),
                            time: run.world().now(),
                        },
                    ];
                }
                return None;
            }
            Goal::Pace(pace) => pace,
        };
        let instruction = |index: usize| {
            statements
                .get(index)
                .map(|statement| &statement.instruction)
        };
        let next = run.cursor().statements;
        if run.is_at_end(&self.script)
            || progress.done && matches!(instruction(next - 1), Some(Instruction::Say(_)))
        {
            return Some(true);
        }
        // A caption speaks of what has just happened, so the two are shown together.
        let is_caption_next =
            progress.done && matches!(instruction(next), Some(Instruction::Say(_)));
        let has_moved = progress != Progress::default() && run.can_pause(progress);
        (has_moved && pace.arrives(progress, run.world()) && !is_caption_next).then_some(false)
    }
}
