//! A change to a session that is under way: a copy of the run, on its way to a goal.

use super::checkpoints::Checkpoints;
use super::gauge::Gauge;
use super::history::Motion;
use super::pace::shows_something;
use super::{Pace, Passed, Run};
use crate::base::Moment;
use crate::run::timeline::Stop;
use crate::script::link::Cursor;
use crate::script::{Diagnostic, Instruction, Script};
use crate::world::Progress;
use std::rc::Rc;

/// Where the run stood before the last change, if that change moved it forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastMove {
    /// How many statements had begun.
    pub statements: usize,
    /// How many entries the trace had had.
    pub entries: usize,
    pub moment: Moment,
    /// The pace, if Play, Next or Step made the change.
    pub pace: Option<Pace>,
    /// False if a pace found nothing to move to.
    pub moved: bool,
}

impl LastMove {
    /// Where it began, in the text as `run` has it now. Playback may have lengthened the `advance` that it followed.
    pub fn beginning(self, run: &Run) -> Cursor {
        let next = run.starts().get(self.statements);
        if next.map_or(run.world().moment(), |start| start.moment) == self.moment {
            return Cursor {
                statements: self.statements,
                within: None,
            };
        }
        Cursor {
            statements: self.statements - 1,
            within: Some(self.moment),
        }
    }
}

/// The state that a change is building. It replaces the session's own when the goal is reached.
#[derive(Debug)]
pub(super) struct Job {
    pub script: Rc<Script>,
    pub run: Run,
    pub goal: Goal,
    pub motion: Motion,
    pub last_move: Option<LastMove>,
    /// Stays empty unless it is a move forward.
    pub passed: Passed,
    pub checkpoints: Checkpoints,
    pub last_step: Progress,
    pub gauge: Gauge,
}

/// Where a job is going.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Cursor(Cursor),
    /// Through text that exists.
    Pace(Pace),
    /// The place to step back to, which is found by running up to `present`.
    Before {
        present: Cursor,
        /// The last two places so far at which something showed.
        earlier: Stop,
        latest: Stop,
    },
}

/// A job has reached its goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    /// Whether playback should not go on from there.
    pub pause: bool,
}

/// Stands for the last step of a run that is known to be at a place where it can pause.
pub(super) fn paused() -> Progress {
    Progress {
        acted: true,
        ..Progress::default()
    }
}

impl Job {
    /// Does at most `budget` steps. Returns None if the goal is still ahead.
    pub fn work(&mut self, budget: u32) -> Result<Option<Arrival>, Diagnostic> {
        for _ in 0..budget {
            let arrival = match self.step()? {
                Some(progress) => self.after_step(progress),
                None => self.at_cursor(),
            };
            if arrival.is_some() {
                return Ok(arrival);
            }
        }
        Ok(None)
    }

    /// How far it has come, in thousandths.
    pub fn progress(&self) -> u16 {
        let goal = match self.goal {
            Goal::Cursor(cursor)
            | Goal::Before {
                present: cursor, ..
            } => cursor,
            Goal::Pace(_) => Cursor::END,
        };
        self.gauge.read(&self.run, &self.script, goal)
    }

    /// Returns None at the goal's cursor. It dashes only if the goal need not look at every step.
    fn step(&mut self) -> Result<Option<Progress>, Diagnostic> {
        let progress = match self.goal {
            Goal::Cursor(cursor) => {
                let earlier = self.run.world().steps();
                self.dash(cursor);
                let progress = self.run.approach(cursor, &self.script, self.last_step)?;
                self.run.look_out(earlier, cursor, &self.script)?;
                Ok(progress)
            }
            Goal::Before { present, .. } => {
                self.run.approach(present, &self.script, self.last_step)
            }
            Goal::Pace(pace) => {
                if pace == Pace::Skip {
                    self.dash(Cursor::END);
                }
                self.run.step(&self.script).map(Some)
            }
        };
        self.note_happenings();
        progress
    }

    fn dash(&mut self, goal: Cursor) {
        self.run.dash(goal);
        self.note_happenings();
    }

    fn note_happenings(&mut self) {
        if self.last_move.is_some() {
            self.passed.take_in(self.run.world());
        }
    }

    /// Ends the job or, if it was looking for the place to step back to, sets out for that.
    fn at_cursor(&mut self) -> Option<Arrival> {
        let Goal::Before {
            earlier, latest, ..
        } = self.goal
        else {
            let pause = !self.run.is_at_end(&self.script) || !self.run.world().has_work();
            return Some(Arrival { pause });
        };
        // The present shows what the latest place did, unless time has passed since.
        let goal = if latest.time == self.run.world().now() {
            earlier.cursor
        } else {
            latest.cursor
        };
        self.run = self.checkpoints.last(|kept| kept <= goal);
        self.goal = Goal::Cursor(goal);
        self.last_step = paused();
        None
    }

    /// Takes in a step, which may have been the last.
    fn after_step(&mut self, progress: Progress) -> Option<Arrival> {
        let run = &self.run;
        self.last_step = progress;
        if run.can_pause(progress) {
            self.checkpoints.offer(run);
        }
        match &mut self.goal {
            Goal::Cursor(_) => None,
            Goal::Before {
                earlier, latest, ..
            } => {
                let shows = progress.stepped.is_some() || shows_something(run.world());
                if shows && run.can_pause(progress) {
                    *earlier = *latest;
                    *latest = run.here();
                }
                None
            }
            Goal::Pace(pace) => follow_pace(pace, progress, run, &self.script),
        }
    }
}

/// Counts a step against a pace. A caption and the end of the text stop any pace.
fn follow_pace(pace: &mut Pace, progress: Progress, run: &Run, script: &Script) -> Option<Arrival> {
    let is_caption = |index: usize| {
        let statement = script.statements.get(index);
        statement.is_some_and(|statement| matches!(statement.instruction, Instruction::Say(_)))
    };
    let next = run.cursor().statements;
    if run.is_at_end(script) || (progress.done && is_caption(next - 1)) {
        return Some(Arrival { pause: true });
    }
    let has_moved = progress != Progress::default() && run.can_pause(progress);
    let is_far_enough = has_moved && pace.arrives(progress, run.world());
    // A caption speaks of what has just happened, so the two are shown together.
    let is_caption_next = progress.done && is_caption(next);
    if is_far_enough && !is_caption_next {
        return Some(Arrival { pause: false });
    }
    None
}
