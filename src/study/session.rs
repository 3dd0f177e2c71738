//! A user's work on one scenario: its text, a cursor in it, and the way back.
//!
//! Every change runs on a copy, a slice at a time, and replaces the present state only when it has
//! finished. Bad input and a cancelled run therefore leave the work as it was.

use super::history::{History, Motion};
use super::playback::{Pace, look_ahead};
use super::{Run, editing};
use crate::base::{Limit, Problem, Time};
use crate::script::link::{Cursor, Document};
use crate::script::{Diagnostic, Instruction, Script, parse};
use crate::world::{Command, Progress};
use std::rc::Rc;

#[derive(Debug, Default)]
pub struct Session {
    script: Rc<Script>,
    run: Run,
    pub history: History,
    news: Option<News>,
    job: Option<Job>,
    /// Runs of the present script, between statements, earliest first. A cache.
    checkpoints: Vec<Run>,
}

/// Where the run stood before the last change, if that change moved it forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct News {
    pub statements: usize,
    pub entries: usize,
    pub time: Time,
    /// The pace, if Play, Next or Step made the change.
    pub pace: Option<Pace>,
    /// False if a pace found nothing to move to.
    pub moved: bool,
}

/// Bad input, with the text that its spans point into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    pub text: Rc<str>,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Busy,
    /// `pause` if playback should not go on: at a caption, at the end of the text, or with no work left.
    Done {
        pause: bool,
    },
    Rejected(Rejection),
}

#[derive(Debug)]
struct Job {
    script: Rc<Script>,
    run: Run,
    goal: Goal,
    motion: Motion,
    news: Option<News>,
    checkpoints: Vec<Run>,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    Cursor(Cursor),
    /// Through text that exists.
    Pace(Pace),
}

impl Rejection {
    pub fn of(problem: Problem) -> Self {
        Self { text: "".into(), diagnostics: vec![Diagnostic { problem, span: 0..0 }] }
    }
}

fn read(text: &str) -> Result<Rc<Script>, Rejection> {
    let shown = if Limit::TextBytes.check(text.len(), "").is_ok() { text } else { "" };
    parse(text).map(Rc::new).map_err(|diagnostics| Rejection { text: shown.into(), diagnostics })
}

/// Whether the rest of the script is tools and expectations that change nothing.
fn only_looks(script: &Script, run: &Run) -> bool {
    let (mut rest, mut copy) = (script.statements.iter().skip(run.performances().len()), run.clone());
    rest.all(|statement| !matches!(statement.instruction, Instruction::World(_)))
        && copy.to_end(script).is_ok()
        && copy.trace().count() == run.trace().count()
}

impl Session {
    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn news(&self) -> Option<News> {
        self.news
    }

    pub fn document(&self) -> Document {
        Document { text: self.script.text.clone(), cursor: self.run.cursor() }
    }

    /// The run of the change that is under way.
    pub fn pending(&self) -> Option<&Run> {
        self.job.as_ref().map(|job| &job.run)
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// Replaces the scenario, and runs it to the document's cursor.
    pub fn open(&mut self, document: &Document) -> Result<(), Rejection> {
        self.seek(read(&document.text)?, document.cursor, Motion::New);
        Ok(())
    }

    /// Replaces the scenario, and runs it to its first caption, or else as far as it only sets the scene.
    pub fn open_story(&mut self, text: &str) -> Result<(), Rejection> {
        let script = read(text)?;
        let find = |wanted: fn(&Instruction) -> bool| script.statements.iter().position(|at| wanted(&at.instruction));
        let caption = find(|instruction| matches!(instruction, Instruction::Say(_))).map(|index| index + 1);
        let clock = find(|at| {
            matches!(
                at,
                Instruction::World(Command::Advance { .. } | Command::Settle | Command::Next | Command::Step(_))
            )
        });
        let cursor = caption.or(clock).map_or(Cursor::END, |statements| Cursor { statements, within: None });
        self.seek(script, cursor, Motion::New);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), Rejection> {
        self.revisit(self.history.past.last().cloned(), Motion::Undo)
    }

    pub fn redo(&mut self) -> Result<(), Rejection> {
        self.revisit(self.history.future.last().cloned(), Motion::Redo)
    }

    fn revisit(&mut self, packed: Option<Rc<str>>, motion: Motion) -> Result<(), Rejection> {
        let Some(packed) = packed else { return Ok(()) };
        let document = Document::unpack(&packed).map_err(Rejection::of)?;
        self.seek(read(&document.text)?, document.cursor, motion);
        Ok(())
    }

    fn seek(&mut self, script: Rc<Script>, cursor: Cursor, motion: Motion) {
        let checkpoints = self.checkpoints_for(&script, cursor.statements);
        let run = checkpoints.last().cloned().unwrap_or_default();
        self.job = Some(Job { script, run, goal: Goal::Cursor(cursor), motion, news: None, checkpoints });
    }

    /// The checkpoints that hold for another script too, up to a number of its statements.
    fn checkpoints_for(&self, script: &Script, statements: usize) -> Vec<Run> {
        let pairs = self.script.statements.iter().zip(&script.statements);
        let shared = pairs.take_while(|(old, new)| old.instruction == new.instruction).count().min(statements);
        self.checkpoints.iter().filter(|run| run.cursor().statements <= shared).cloned().collect()
    }

    /// Adds lines at the cursor and runs them. Unless they only look, whatever text lay beyond the cursor is cut.
    pub fn act(&mut self, lines: &str) -> Result<(), Rejection> {
        let mut run = self.run.clone();
        run.cut_short();
        let mut script = read(&editing::append(&editing::cut(&self.script, &self.run), lines))?;
        let cursor = Cursor { statements: script.statements.len(), within: None };
        if !self.run.is_at_end(&self.script) && only_looks(&script, &run) {
            script = read(&format!("{}{}", script.text, editing::rest(&self.script, &self.run)))?;
        }
        self.go_on(script, run, cursor, None, Motion::New);
        Ok(())
    }

    /// Moves forward through the text or, at its end, lengthens it. A `continued` move joins the last in the history.
    pub fn forward(&mut self, pace: Pace, continued: bool) -> Result<(), Rejection> {
        let (motion, mut run) = (if continued { Motion::Continued } else { Motion::New }, self.run.clone());
        if !run.is_at_end(&self.script) {
            let (script, news, checkpoints) =
                (self.script.clone(), self.news_from_here(Some(pace)), self.checkpoints.clone());
            self.job = Some(Job { script, run, goal: Goal::Pace(pace), motion, news, checkpoints });
            return Ok(());
        }
        if pace == Pace::Skip && run.world().has_work() {
            return self.act(&Command::Settle.to_string());
        }
        let mut left = pace;
        let Some(moment) =
            look_ahead(run.world(), pace != Pace::NextEvent, |progress, world| left.arrives(progress, world))
        else {
            self.job = None;
            self.news = self.news_from_here(Some(pace)).map(|news| News { moved: false, ..news });
            return Ok(());
        };
        let more = editing::advance_between(run.world().moment(), moment);
        let text = match editing::prolong(&self.script, &run, moment) {
            Some(text) => run.prolong(&more).map(|()| text).map_err(Rejection::of)?,
            None => editing::append(&self.script.text, &more.to_string()),
        };
        self.go_on(read(&text)?, run, Cursor::END, Some(pace), motion);
        Ok(())
    }

    fn news_from_here(&self, pace: Option<Pace>) -> Option<News> {
        let (statements, entries) = (self.run.performances().len(), self.run.trace().count());
        Some(News { statements, entries, time: self.run.world().now(), pace, moved: true })
    }

    fn go_on(&mut self, script: Rc<Script>, run: Run, cursor: Cursor, pace: Option<Pace>, motion: Motion) {
        let (news, checkpoints) = (self.news_from_here(pace), self.checkpoints_for(&script, usize::MAX));
        self.job = Some(Job { script, run, goal: Goal::Cursor(cursor), motion, news, checkpoints });
    }

    /// Does at most `budget` steps of the change that is under way.
    pub fn work(&mut self, budget: u32) -> Status {
        let Some(mut job) = self.job.take() else { return Status::Done { pause: true } };
        match job.work(budget) {
            Ok(Some(pause)) => {
                let left = self.document();
                (self.script, self.run, self.news, self.checkpoints) = (job.script, job.run, job.news, job.checkpoints);
                if job.motion != Motion::New || left != self.document() {
                    self.history.record(job.motion, &left);
                }
                Status::Done { pause }
            }
            Ok(None) => {
                self.job = Some(job);
                Status::Busy
            }
            Err(diagnostic) => {
                Status::Rejected(Rejection { text: job.script.text.clone(), diagnostics: vec![diagnostic] })
            }
        }
    }
}

impl Job {
    /// Returns whether playback should pause, once the goal is reached.
    fn work(&mut self, budget: u32) -> Result<Option<bool>, Diagnostic> {
        let mut arrival = self.arrival(Progress::default());
        for _ in 0..budget {
            if arrival.is_some() {
                break;
            }
            let progress = self.run.step(&self.script)?;
            if progress.done {
                self.keep_checkpoint();
            }
            arrival = self.arrival(progress);
        }
        Ok(arrival)
    }

    /// Whether the step just done was the last, and if so whether playback should pause.
    fn arrival(&mut self, progress: Progress) -> Option<bool> {
        let (run, statements) = (&self.run, &self.script.statements);
        let is_at_end = run.is_at_end(&self.script);
        let pace = match &mut self.goal {
            Goal::Cursor(_) if is_at_end => return Some(!run.world().has_work()),
            Goal::Cursor(cursor) => return (run.can_pause(progress) && run.cursor() >= *cursor).then_some(true),
            Goal::Pace(pace) => pace,
        };
        let instruction = |index: usize| statements.get(index).map(|statement| &statement.instruction);
        let next = run.cursor().statements;
        if is_at_end || progress.done && matches!(instruction(next - 1), Some(Instruction::Say(_))) {
            return Some(true);
        }
        // A caption speaks of what has just happened, so the two are shown together.
        let is_caption_next = progress.done && matches!(instruction(next), Some(Instruction::Say(_)));
        let has_moved = progress != Progress::default() && run.can_pause(progress);
        (has_moved && pace.arrives(progress, run.world()) && !is_caption_next).then_some(false)
    }

    fn keep_checkpoint(&mut self) {
        const EFFORT_BETWEEN: u64 = 20_000;
        const MOST: usize = 8;
        let effort = |run: &Run| run.world().effort() + 50 * run.performances().len() as u64;
        if effort(&self.run) >= self.checkpoints.last().map_or(0, effort) + EFFORT_BETWEEN {
            if self.checkpoints.len() == MOST {
                // The recent past is where undo goes, so it is the old ones that thin out.
                self.checkpoints.remove(1);
            }
            self.checkpoints.push(self.run.clone());
        }
    }
}
