//! A user's work on one scenario: its text, a cursor in it, and the way back.
//!
//! Every change runs on a copy, a slice at a time, and replaces the present state only when it has
//! finished. Bad input and a cancelled run therefore leave the work as it was.

use super::checkpoints::Checkpoints;
use super::gauge::Gauge;
use super::history::{History, Motion, Revision};
use super::job::{Arrival, Goal, Job, LastMove, paused};
use super::rejection::{Rejection, read};
use super::{Pace, Passed, Run, editing, story};
use crate::run::timeline::Timeline;
use crate::run::{Execution, Horizon, advance_between, look_ahead};
use crate::script::link::{Cursor, Document};
use crate::script::{Instruction, Script};
use crate::tools::Toolbox;
use crate::world::{Command, Progress};
use std::rc::Rc;

/// A scenario's text, its run as far as the cursor, and the history of both.
///
/// A method that asks for a change only starts it. `work` carries it out.
#[derive(Debug, Default)]
pub struct Session {
    script: Rc<Script>,
    run: Run,
    pub history: History,
    last_move: Option<LastMove>,
    passed: Passed,
    job: Option<Job>,
    checkpoints: Checkpoints,
    timeline: Timeline,
    /// A copy that goes on beyond the cursor, to find the rest of the timeline.
    run_ahead: Option<Run>,
}

/// How a change stands after a slice of work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Busy,
    /// `pause` if playback should not go on: at a caption, at the end of the text, or with no work left.
    Done {
        pause: bool,
    },
    Rejected(Rejection),
}

/// Whether the rest of the script is tools and expectations that change nothing.
fn only_looks(script: &Script, execution: &Execution) -> bool {
    let mut rest = script.statements.iter().skip(execution.starts().len());
    let cannot_run = |instruction| Toolbox::is_needed_by(instruction) && Toolbox::get().is_none();
    if rest.any(|it| matches!(it.instruction, Instruction::World(_)) || cannot_run(&it.instruction))
    {
        return false;
    }
    let mut copy = execution.clone();
    copy.run_to_end(script).is_ok() && copy.trace().count() == execution.trace().count()
}

impl Session {
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// The script, for work that goes on after the session has changed.
    pub fn shared_script(&self) -> Rc<Script> {
        self.script.clone()
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn last_move(&self) -> Option<LastMove> {
        self.last_move
    }

    /// What the last change passed, if it was a move forward.
    pub fn passed(&self) -> &Passed {
        &self.passed
    }

    /// The text and the cursor, which are all that a link or a stored moment holds.
    pub fn document(&self) -> Document {
        Document {
            text: self.script.text.clone(),
            cursor: self.run.cursor(),
        }
    }

    /// The run of the change that is under way.
    pub fn pending(&self) -> Option<&Run> {
        self.job.as_ref().map(|job| &job.run)
    }

    /// How far the change that is under way has come, in thousandths. It is an estimate, which never goes back.
    pub fn progress(&self) -> Option<u16> {
        self.job.as_ref().map(Job::progress)
    }

    /// The text, as the change that is under way would leave it.
    pub fn latest_text(&self) -> Rc<str> {
        self.job
            .as_ref()
            .map_or(&self.script, |job| &job.script)
            .text
            .clone()
    }

    /// Gives up the change that is under way.
    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// Replaces the scenario, and runs it to the document's cursor.
    pub fn open(&mut self, document: &Document) -> Result<(), Rejection> {
        self.run_to(read(&document.text)?, document.cursor, Motion::New);
        Ok(())
    }

    /// Replaces the scenario, and runs it to where its story begins.
    pub fn open_story(&mut self, text: &str) -> Result<(), Rejection> {
        let script = read(text)?;
        let cursor = story::beginning(&script);
        self.run_to(script, cursor, Motion::New);
        Ok(())
    }

    /// Makes the change that is under way the opening of another entry, which has this history of its own.
    pub fn switch_to(&mut self, history: History) {
        if let Some(job) = &mut self.job {
            job.motion = Motion::Switch(history);
        }
    }

    pub fn undo(&mut self) -> Result<(), Rejection> {
        self.revisit(self.history.past.last().cloned(), Motion::Undo)
    }

    pub fn redo(&mut self) -> Result<(), Rejection> {
        self.revisit(self.history.future.last().cloned(), Motion::Redo)
    }

    /// Opens a document from the history, if there is one.
    fn revisit(&mut self, revision: Option<Revision>, motion: Motion) -> Result<(), Rejection> {
        let Some(revision) = revision else {
            return Ok(());
        };
        let document = Document::unpack(&revision.packed).map_err(Rejection::of)?;
        self.run_to(read(&document.text)?, document.cursor, motion);
        Ok(())
    }

    /// Moves the cursor, and leaves the text as it is. A `continued` move joins the last in the history.
    pub fn seek(&mut self, cursor: Cursor, continued: bool) {
        self.run_to(self.script.clone(), cursor, Motion::of_move(continued));
    }

    /// Goes back to the last step of a loop, command or event worth seeing that lies before the cursor.
    pub fn step_back(&mut self) {
        let present = self.run.cursor();
        let run = self.checkpoints.last(|cursor| cursor < present);
        let goal = Goal::Before {
            present,
            earlier: run.here(),
            latest: run.here(),
        };
        self.job = Some(Job {
            gauge: Gauge::setting_out(run.world()),
            script: self.script.clone(),
            run,
            goal,
            motion: Motion::New,
            last_move: None,
            passed: Passed::default(),
            checkpoints: self.checkpoints.clone(),
            last_step: Progress::default(),
        });
    }

    /// Sets out for a cursor from the nearest place before it: a checkpoint, or the present.
    fn run_to(&mut self, script: Rc<Script>, cursor: Cursor, motion: Motion) {
        let checkpoints = self.checkpoints.carried_over(&self.script, &script);
        let mut run = checkpoints.last(|kept| kept <= cursor);
        let is_present_nearer = (run.cursor()..=cursor).contains(&self.run.cursor());
        if Rc::ptr_eq(&script, &self.script) && is_present_nearer {
            run = self.run.clone();
        }
        self.job = Some(Job {
            gauge: Gauge::setting_out(run.world()),
            script,
            run,
            goal: Goal::Cursor(cursor),
            motion,
            last_move: None,
            passed: Passed::default(),
            checkpoints,
            last_step: paused(),
        });
    }

    /// That of the whole text once `extend_timeline` has got to its end, and until then of what has been run.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Runs on beyond the cursor, on a copy, for at most `budget` steps. Says whether the timeline is whole.
    pub fn extend_timeline(&mut self, budget: u32) -> bool {
        let Some(run) = &mut self.run_ahead else {
            return true;
        };
        for _ in 0..budget {
            run.dash(Cursor::END);
            // A line that cannot be run ends the timeline. Playing up to it says what is wrong.
            if !run.is_at_end(&self.script)
                && let Ok(progress) = run.step(&self.script)
            {
                if run.can_pause(progress) {
                    self.checkpoints.offer(run);
                }
            } else {
                self.timeline = Timeline::of(&self.script, run);
                self.run_ahead = None;
                return true;
            }
        }
        false
    }

    /// Adds lines at the cursor and runs them. Unless they only look, whatever text lay beyond the cursor is cut.
    pub fn act(&mut self, lines: &str) -> Result<(), Rejection> {
        let mut run = self.run.clone();
        run.cut_short();
        let past = editing::cut(&self.script, &self.run);
        let mut script = read(&editing::append(&past, lines))?;
        let cursor = Cursor::after(script.statements.len());
        if !self.run.is_at_end(&self.script) && only_looks(&script, &run) {
            let future = editing::rest(&self.script, &self.run);
            script = read(&format!("{}{future}", script.text))?;
        }
        self.go_on(script, run, cursor, None, Motion::New);
        Ok(())
    }

    /// Where in the text `act` would put its lines, in bytes.
    pub fn place_of_act(&self) -> usize {
        editing::append(&editing::cut(&self.script, &self.run), "").len()
    }

    /// Moves forward through the text or, at its end, lengthens it. A `continued` move joins the last in the history.
    pub fn forward(&mut self, pace: Pace, continued: bool) -> Result<(), Rejection> {
        let motion = Motion::of_move(continued);
        if self.run.is_at_end(&self.script) {
            return self.lengthen(pace, motion);
        }
        self.job = Some(Job {
            gauge: Gauge::setting_out(self.run.world()),
            script: self.script.clone(),
            run: self.run.clone(),
            goal: Goal::Pace(pace),
            motion,
            last_move: Some(self.move_from_here(Some(pace))),
            passed: Passed::after(self.run.world()),
            checkpoints: self.checkpoints.clone(),
            last_step: Progress::default(),
        });
        Ok(())
    }

    /// Finds on a copy the moment that a pace leads to, then writes the `advance` that goes there and runs it.
    fn lengthen(&mut self, pace: Pace, motion: Motion) -> Result<(), Rejection> {
        let world = self.run.world();
        if pace == Pace::Skip && world.has_work() {
            return self.act(&Command::Settle.to_string());
        }
        let horizon = match pace {
            Pace::NextEvent => Horizon::Future,
            Pace::Play(_) | Pace::Step(_) | Pace::Skip => Horizon::Work,
        };
        let mut left = pace;
        let found = look_ahead(world, horizon, |progress, world| {
            left.arrives(progress, world)
        });
        let Some(moment) = found else {
            self.job = None;
            self.passed = Passed::default();
            self.last_move = Some(LastMove {
                moved: false,
                ..self.move_from_here(Some(pace))
            });
            return Ok(());
        };
        let more = advance_between(world.moment(), moment);
        let mut run = self.run.clone();
        let text = match editing::prolong(&self.script, &run, moment) {
            Some(text) => {
                run.prolong(&more).map_err(Rejection::of)?;
                text
            }
            None => editing::append(&self.script.text, &more.to_string()),
        };
        self.go_on(read(&text)?, run, Cursor::END, Some(pace), motion);
        Ok(())
    }

    /// The record of a move forward that begins at the cursor.
    fn move_from_here(&self, pace: Option<Pace>) -> LastMove {
        LastMove {
            statements: self.run.outcomes().len(),
            entries: self.run.trace().count(),
            moment: self.run.world().moment(),
            pace,
            moved: true,
        }
    }

    /// Sets out from the present for a cursor in a text that has been added to.
    fn go_on(
        &mut self,
        script: Rc<Script>,
        run: Run,
        cursor: Cursor,
        pace: Option<Pace>,
        motion: Motion,
    ) {
        self.job = Some(Job {
            gauge: Gauge::setting_out(run.world()),
            checkpoints: self.checkpoints.carried_over(&self.script, &script),
            script,
            run,
            goal: Goal::Cursor(cursor),
            motion,
            last_move: Some(self.move_from_here(pace)),
            passed: Passed::after(self.run.world()),
            last_step: Progress::default(),
        });
    }

    /// Does at most `budget` steps of the change that is under way.
    pub fn work(&mut self, budget: u32) -> Status {
        let Some(mut job) = self.job.take() else {
            return Status::Done { pause: true };
        };
        match job.work(budget) {
            Ok(Some(Arrival { pause })) => {
                self.adopt(job);
                Status::Done { pause }
            }
            Ok(None) => {
                self.job = Some(job);
                Status::Busy
            }
            Err(diagnostic) => {
                Status::Rejected(Rejection::in_text(job.script.text.clone(), diagnostic))
            }
        }
    }

    /// Makes a finished job's state the present one.
    fn adopt(&mut self, job: Job) {
        let previous = self.document();
        self.script = job.script;
        self.run = job.run;
        self.last_move = job.last_move;
        self.passed = job.passed;
        self.checkpoints = job.checkpoints;
        if previous.text != self.script.text {
            self.timeline = Timeline::of(&self.script, &self.run);
            self.run_ahead = if self.run.is_at_end(&self.script) {
                None
            } else {
                Some(self.run.clone())
            };
        }
        if job.motion != Motion::New || previous != self.document() {
            self.history.record(job.motion, &previous);
        }
    }
}
