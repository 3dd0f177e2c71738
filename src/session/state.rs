//! A user's work on one scenario: its text, a cursor in it, and the way back.
//!
//! Every change runs on a copy, a slice at a time, and replaces the present state only when it has
//! finished. Bad input and a cancelled run therefore leave the work as it was.

use super::checkpoints::Checkpoints;
use super::history::{History, Motion};
use super::job::{Goal, Job};
use super::playback::{Pace, look_ahead};
use super::{Run, editing};
use crate::base::{Limit, Problem, Time};
use crate::run::timeline::{Stop, Timeline};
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
    checkpoints: Checkpoints,
    timeline: Timeline,
    /// The run that is finding the rest of the timeline.
    surveyor: Option<Run>,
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

impl Rejection {
    pub fn of(problem: Problem) -> Self {
        Self {
            text: "".into(),
            diagnostics: vec![Diagnostic {
                problem,
                span: 0..0,
            }],
        }
    }
}

fn read(text: &str) -> Result<Rc<Script>, Rejection> {
    let shown = if Limit::TextBytes.check(text.len(), "").is_ok() {
        text
    } else {
        ""
    };
    parse(text).map(Rc::new).map_err(|diagnostics| Rejection {
        text: shown.into(),
        diagnostics,
    })
}

/// Whether the rest of the script is tools and expectations that change nothing.
fn only_looks(script: &Script, run: &Run) -> bool {
    let (mut rest, mut copy) = (
        script.statements.iter().skip(run.outcomes().len()),
        run.clone().quiet(),
    );
    rest.all(|statement| !matches!(statement.instruction, Instruction::World(_)))
        && copy.to_end(script).is_ok()
        && copy.trace().count() == run.trace().count()
}

impl Session {
    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn shared_script(&self) -> Rc<Script> {
        self.script.clone()
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn news(&self) -> Option<News> {
        self.news
    }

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

    /// The text, as the change that is under way would leave it.
    pub fn latest_text(&self) -> Rc<str> {
        self.job
            .as_ref()
            .map_or(&self.script, |job| &job.script)
            .text
            .clone()
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// Replaces the scenario, and runs it to the document's cursor.
    pub fn open(&mut self, document: &Document) -> Result<(), Rejection> {
        self.run_to(read(&document.text)?, document.cursor, Motion::New);
        Ok(())
    }

    /// Replaces the scenario, and runs it to its first caption, or else as far as it only sets the scene.
    pub fn open_story(&mut self, text: &str) -> Result<(), Rejection> {
        let script = read(text)?;
        let find = |wanted: fn(&Instruction) -> bool| {
            script
                .statements
                .iter()
                .position(|at| wanted(&at.instruction))
        };
        let caption =
            find(|instruction| matches!(instruction, Instruction::Say(_))).map(|index| index + 1);
        let clock = find(Instruction::passes_time);
        let cursor = caption.or(clock).map_or(Cursor::END, |statements| Cursor {
            statements,
            within: None,
        });
        self.run_to(script, cursor, Motion::New);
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
        self.run_to(read(&document.text)?, document.cursor, motion);
        Ok(())
    }

    /// Moves the cursor, and leaves the text as it is. A `continued` move joins the last in the history.
    pub fn seek(&mut self, cursor: Cursor, continued: bool) {
        self.run_to(
            self.script.clone(),
            cursor,
            if continued {
                Motion::Continued
            } else {
                Motion::New
            },
        );
    }

    /// Goes back to the last step of a loop, command or event worth seeing that lies before the cursor.
    pub fn step_back(&mut self) {
        let present = self.run.cursor();
        let run = self.checkpoints.last(|cursor| cursor < present);
        let goal = Goal::Before {
            present,
            found: [Stop {
                cursor: run.cursor(),
                time: run.world().now(),
            }; 2],
        };
        let (script, checkpoints) = (self.script.clone(), self.checkpoints.clone());
        self.job = Some(Job {
            script,
            run,
            goal,
            motion: Motion::New,
            news: None,
            checkpoints,
            last: Progress::default(),
        });
    }

    fn run_to(&mut self, script: Rc<Script>, cursor: Cursor, motion: Motion) {
        let checkpoints = self.checkpoints.carried_over(&self.script, &script);
        let mut run = checkpoints.last(|kept| kept <= cursor);
        if Rc::ptr_eq(&script, &self.script) && (run.cursor()..=cursor).contains(&self.run.cursor())
        {
            run = self.run.clone();
        }
        self.job = Some(Job {
            script,
            run,
            goal: Goal::Cursor(cursor),
            motion,
            news: None,
            checkpoints,
            last: Progress {
                acted: true,
                ..Progress::default()
            },
        });
    }

    /// That of the whole text once `survey` has got to its end, and until then of what has been run.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Runs on beyond the cursor, on a copy, for at most `budget` steps. Says whether the timeline is whole.
    pub fn survey(&mut self, budget: u32) -> bool {
        let Some(run) = &mut self.surveyor else {
            return true;
        };
        for _ in 0..budget {
            run.stride(Cursor::END);
            // A line that cannot be run ends the timeline. Playing up to it says what is wrong.
            match (!run.is_at_end(&self.script)).then(|| run.step(&self.script)) {
                Some(Ok(progress)) if run.can_pause(progress) => self.checkpoints.offer(run),
                Some(Ok(_)) => {}
                None | Some(Err(_)) => {
                    (self.timeline, self.surveyor) = (Timeline::of(&self.script, run), None);
                    return true;
                }
            }
        }
        false
    }

    /// Adds lines at the cursor and runs them. Unless they only look, whatever text lay beyond the cursor is cut.
    pub fn act(&mut self, lines: &str) -> Result<(), Rejection> {
        let mut run = self.run.clone();
        run.cut_short();
        let mut script = read(&editing::append(
            &editing::cut(&self.script, &self.run),
            lines,
        ))?;
        let cursor = Cursor {
            statements: script.statements.len(),
            within: None,
        };
        if !self.run.is_at_end(&self.script) && only_looks(&script, &run) {
            script = read(&format!(
                "{}{}",
                script.text,
                editing::rest(&self.script, &self.run)
            ))?;
        }
        self.go_on(script, run, cursor, None, Motion::New);
        Ok(())
    }

    /// Moves forward through the text or, at its end, lengthens it. A `continued` move joins the last in the history.
    pub fn forward(&mut self, pace: Pace, continued: bool) -> Result<(), Rejection> {
        let (motion, mut run) = (
            if continued {
                Motion::Continued
            } else {
                Motion::New
            },
            self.run.clone(),
        );
        if !run.is_at_end(&self.script) {
            let (script, news, checkpoints) = (
                self.script.clone(),
                self.news_from_here(Some(pace)),
                self.checkpoints.clone(),
            );
            self.job = Some(Job {
                script,
                run,
                goal: Goal::Pace(pace),
                motion,
                news,
                checkpoints,
                last: Progress::default(),
            });
            return Ok(());
        }
        if pace == Pace::Skip && run.world().has_work() {
            return self.act(&Command::Settle.to_string());
        }
        let mut left = pace;
        let Some(moment) = look_ahead(run.world(), pace != Pace::NextEvent, |progress, world| {
            left.arrives(progress, world)
        }) else {
            self.job = None;
            self.news = self.news_from_here(Some(pace)).map(|news| News {
                moved: false,
                ..news
            });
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
        let (statements, entries) = (self.run.outcomes().len(), self.run.trace().count());
        Some(News {
            statements,
            entries,
            time: self.run.world().now(),
            pace,
            moved: true,
        })
    }

    fn go_on(
        &mut self,
        script: Rc<Script>,
        run: Run,
        cursor: Cursor,
        pace: Option<Pace>,
        motion: Motion,
    ) {
        let (news, checkpoints) = (
            self.news_from_here(pace),
            self.checkpoints.carried_over(&self.script, &script),
        );
        self.job = Some(Job {
            script,
            run,
            goal: Goal::Cursor(cursor),
            motion,
            news,
            checkpoints,
            last: Progress::default(),
        });
    }

    /// Does at most `budget` steps of the change that is under way.
    pub fn work(&mut self, budget: u32) -> Status {
        let Some(mut job) = self.job.take() else {
            return Status::Done { pause: true };
        };
        match job.work(budget) {
            Ok(Some(pause)) => {
                let left = self.document();
                (self.script, self.run, self.news, self.checkpoints) =
                    (job.script, job.run, job.news, job.checkpoints);
                if left.text != self.script.text {
                    self.timeline = Timeline::of(&self.script, &self.run);
                    self.surveyor = (!self.run.is_at_end(&self.script)).then(|| self.run.clone());
                }
                if job.motion != Motion::New || left != self.document() {
                    self.history.record(job.motion, &left);
                }
                Status::Done { pause }
            }
            Ok(None) => {
                self.job = Some(job);
                Status::Busy
            }
            Err(diagnostic) => Status::Rejected(Rejection {
                text: job.script.text.clone(),
                diagnostics: vec![diagnostic],
            }),
        }
    }
}
