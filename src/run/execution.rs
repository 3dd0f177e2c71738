//! A script's commands being run on a world, a step at a time.

use super::printed::printed;
use super::stops::{Stop, Stops};
use super::{LagHistory, LoadHistory, Trace};
use crate::app::{Event, Repaired};
use crate::base::{Chunks, Limit, Moment, Problem, Time};
use crate::script::link::Cursor;
use crate::script::{Diagnostic, Instruction, Script};
use crate::tools::{Console, Output};
use crate::world::{Command, Progress, Task, World};

/// Where the run stood when a statement began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub moment: Moment,
    /// The number of the first entry that the statement could add to the trace.
    pub first_entry: usize,
}

/// What is left to do of the statement that is under way.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Unfinished {
    Command(Task),
    /// A question that the caller is answering.
    Question,
}

/// A world, and the record of how a script's commands brought it there.
///
/// It passes over questions and expectations, and does not keep what is printed. `session::Run` adds those.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Execution {
    world: World,
    console: Console,
    trace: Trace,
    lag: LagHistory,
    load: LoadHistory,
    stops: Stops,
    /// By statement, for those that have begun.
    starts: Chunks<Start, 32>,
    unfinished: Option<Unfinished>,
    /// The steps that the world does not count: those of tools, questions and expectations.
    extra_steps: u64,
    /// What `why` has spent on copies. Too much of that cuts an answer short, and refuses nothing.
    trial_effort: u64,
}

impl Execution {
    /// One that begins from this world, and not from an empty one.
    pub fn of_world(world: World) -> Self {
        Self {
            world,
            ..Self::default()
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn console(&self) -> &Console {
        &self.console
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn lag(&self) -> &LagHistory {
        &self.lag
    }

    pub fn load(&self) -> &LoadHistory {
        &self.load
    }

    pub(super) fn stops(&self) -> &Stops {
        &self.stops
    }

    /// By statement, for those that have begun.
    pub fn starts(&self) -> &Chunks<Start, 32> {
        &self.starts
    }

    /// A measure of what it cost to get here.
    pub fn effort(&self) -> u64 {
        const OF_A_STATEMENT: u64 = 50;
        self.world.effort()
            + self.console.effort()
            + self.extra_steps
            + self.trial_effort
            + OF_A_STATEMENT * self.starts.len() as u64
    }

    /// How far it has got in the script.
    pub fn cursor(&self) -> Cursor {
        let within = self.unfinished.as_ref().map(|_| self.world.moment());
        Cursor {
            statements: self.starts.len() - usize::from(within.is_some()),
            within,
        }
    }

    /// The present place and time.
    pub(crate) fn here(&self) -> Stop {
        Stop {
            cursor: self.cursor(),
            time: self.world.now(),
        }
    }

    pub fn is_at_end(&self, script: &Script) -> bool {
        self.unfinished.is_none() && self.starts.len() >= script.statements.len()
    }

    /// Whether a cursor could name this place: between statements, or just after an action.
    pub(crate) fn can_pause(&self, last_step: Progress) -> bool {
        self.unfinished.is_none() || last_step.acted
    }

    /// Runs the rest of a script, and drops what that prints.
    pub(crate) fn run_to_end(&mut self, script: &Script) -> Result<(), Diagnostic> {
        while !self.is_at_end(script) {
            let output = &mut Output::default();
            self.dash(Cursor::END, output);
            self.step(script, output)?;
        }
        Ok(())
    }

    /// Passes over routine steps that lie before `goal`, in less time than `step` would take for them.
    pub(crate) fn stride(&mut self, goal: Cursor, output: &mut Output) {
        if let Some((before, most)) = self.room_before(goal)
            && let Some(Unfinished::Command(task)) = &self.unfinished
        {
            self.world.forget_happenings();
            let taken = self.world.stride(task, before, most);
            self.stops.skip(taken);
            self.record_happenings(output);
        }
    }

    /// As `stride`, for a caller that need not look at the world after a write, a poll or a commit either.
    pub(crate) fn dash(&mut self, goal: Cursor, output: &mut Output) {
        let Some((before, most)) = self.room_before(goal) else {
            return;
        };
        let Self {
            world,
            unfinished: Some(Unfinished::Command(task)),
            ..
        } = self
        else {
            return;
        };
        world.forget_happenings();
        let mut taken = 0;
        for _ in 0..most {
            taken += world.stride(task, before, most - taken);
            if taken == most {
                break;
            }
            let Some(progress) = world.work_before(task, before.time) else {
                break;
            };
            taken += u32::from(progress.acted);
            if progress.shared {
                self.lag.sample(world, progress.touched);
                // What is rare is put into words from the world as it leaves it.
                if progress.touched.is_none() {
                    break;
                }
            }
        }
        self.stops.skip(taken);
        self.record_happenings(output);
    }

    /// The moment that the present statement must stay short of, and how many actions it can take with no stop among them.
    #[inline]
    fn room_before(&self, goal: Cursor) -> Option<(Moment, u32)> {
        // Few enough that their happenings stay in the processor's cache.
        const MOST_STEPS: u64 = 256;
        const NEVER: Moment = Moment {
            time: Time(i64::MAX),
            actions: 0,
        };
        let index = self.starts.len().checked_sub(1)?;
        let before = match goal.within {
            _ if index < goal.statements => NEVER,
            Some(moment) if index == goal.statements => moment,
            _ => return None,
        };
        let most = self.stops.gap().min(MOST_STEPS) as u32;
        (most > 0).then_some((before, most))
    }

    /// When the `advance` that is under way ends. For a `settle`, the end of time.
    pub(crate) fn waits_until(&self) -> Option<Time> {
        match &self.unfinished {
            Some(Unfinished::Command(task)) => task.runs_until(),
            Some(Unfinished::Question) | None => None,
        }
    }

    /// Begins the next statement, or does one step of the present one. What that prints is added to `output`.
    pub(crate) fn step(
        &mut self,
        script: &Script,
        output: &mut Output,
    ) -> Result<Progress, Diagnostic> {
        let index = self.cursor().statements;
        let instruction = &script.statements[index].instruction;
        self.world.forget_happenings();
        let progress = match &mut self.unfinished {
            None => self.begin(instruction, output),
            Some(Unfinished::Command(task)) => {
                output.noticing(|notices| self.world.work(task, notices))
            }
            Some(Unfinished::Question) => Ok(Progress {
                done: true,
                ..Progress::default()
            }),
        };
        let progress = progress.map_err(|problem| Self::blame(script, index, problem))?;
        if progress.done {
            self.unfinished = None;
        }
        self.record_happenings(output);
        if progress.shared {
            self.lag.sample(&self.world, progress.touched);
        }
        if progress.acted || (progress.done && instruction.is_command()) {
            self.stops.offer(self.here());
        }
        Ok(progress)
    }

    /// Places a problem in the statement at `index`.
    pub(crate) fn blame(script: &Script, index: usize, problem: Problem) -> Diagnostic {
        Diagnostic::within(&script.text, script.statements[index].span.clone(), problem)
    }

    fn begin(
        &mut self,
        instruction: &Instruction,
        output: &mut Output,
    ) -> Result<Progress, Problem> {
        let moment = self.world.moment();
        match instruction {
            Instruction::Say(_)
            | Instruction::Switch(_)
            | Instruction::Ask(_)
            | Instruction::Expect(_) => {}
            Instruction::Version | Instruction::Title(_) => self.begin_scan()?,
            Instruction::Assign(_) => self.console.has_failed = false,
            Instruction::World(command) => self.begin_command(command, output)?,
            Instruction::Shell(pipeline) if !self.console.meets(pipeline.condition) => {}
            Instruction::Shell(pipeline) if let Some(wait) = pipeline.wait() => {
                self.begin_command(&wait, output)?
            }
            Instruction::Tool(invocation) => {
                self.begin_scan()?;
                invocation.run(&mut self.world, &mut self.console, output)?;
            }
            Instruction::Shell(pipeline) => {
                self.begin_scan()?;
                pipeline.run(&mut self.world, &mut self.console, output)?;
            }
        }
        self.note_start(instruction, moment)
    }

    fn begin_command(&mut self, command: &Command, output: &mut Output) -> Result<(), Problem> {
        let task = output.noticing(|notices| self.world.apply(command, notices))?;
        self.unfinished = task.map(Unfinished::Command);
        self.console.has_failed = false;
        Ok(())
    }

    /// Begins the next statement, a question, where `step` would pass over it. It then stays under way for as long
    /// as the caller takes to answer it, and the next `step` finishes it.
    pub(crate) fn begin_question(&mut self, question: &Instruction) -> Result<Progress, Problem> {
        self.unfinished = Some(Unfinished::Question);
        self.lag.sample(&self.world, None);
        self.note_start(question, self.world.moment())
    }

    fn note_start(
        &mut self,
        instruction: &Instruction,
        moment: Moment,
    ) -> Result<Progress, Problem> {
        self.world.check_steps()?;
        if instruction.is_command() {
            self.trace.start_afresh();
        }
        self.starts.push(Start {
            moment,
            first_entry: self.trace.count(),
        });
        Ok(Progress {
            done: self.unfinished.is_none(),
            shared: true,
            ..Progress::default()
        })
    }

    /// Prepares for a statement that may read every record, or all of the trace: drops the happenings of the step
    /// before, and counts that reading against the limit on steps.
    pub(crate) fn begin_scan(&mut self) -> Result<(), Problem> {
        const ITEMS_A_STEP: u64 = 16;
        self.world.forget_happenings();
        let items = self.world.source().event_count() + self.trace.kept();
        self.count_steps(items as u64 / ITEMS_A_STEP)
    }

    /// Counts work that is done outside the world against the limit on steps.
    pub(crate) fn count_steps(&mut self, steps: u64) -> Result<(), Problem> {
        self.extra_steps += steps;
        Limit::Steps.check(self.extra_steps, "")
    }

    /// How much more `why` may spend on copies, in this scenario.
    pub(crate) fn trial_allowance(&self) -> u64 {
        (2 * Limit::Steps.most()).saturating_sub(self.trial_effort)
    }

    pub(crate) fn count_trials(&mut self, effort: u64) {
        self.trial_effort += effort;
    }

    /// Adds the world's latest happenings to the trace, the load and the output.
    fn record_happenings(&mut self, output: &mut Output) {
        for happening in self.world.happenings() {
            self.trace.record(happening);
            if let Event::Landed { consumer, nth, .. } = happening.what {
                let group = self.world.process(consumer).group;
                self.load
                    .count(group, happening.at.time, 1, u32::from(nth > 1));
            } else if let Event::Repaired {
                group,
                repaired: Repaired::Backfilled(done),
            } = happening.what
                && done.effects > 0
            {
                self.load
                    .count_backfill(group, happening.at.time, done.effects, done.repeats);
            } else if let Some(line) = printed(&happening.what, &self.world) {
                output.push(line);
            }
        }
    }

    /// Takes the present statement as finished: its text has been cut to end here.
    pub(crate) fn cut_short(&mut self) {
        self.unfinished = None;
    }

    /// Goes on with the last statement, an `advance` whose text has been lengthened by `more`.
    pub(crate) fn prolong(&mut self, more: &Command) -> Result<(), Problem> {
        let task = self.world.apply(more, &mut Vec::new())?;
        self.unfinished = task.map(Unfinished::Command);
        Ok(())
    }

    /// Says whether no further step is needed to get to `goal`, or to the first place beyond it.
    /// If only a wait lies before the goal, it lets that time pass.
    pub(crate) fn arrive(&mut self, goal: Cursor, script: &Script, last_step: Progress) -> bool {
        if self.is_at_end(script) || (self.can_pause(last_step) && self.cursor() >= goal) {
            return true;
        }
        match goal.within {
            Some(Moment { time, actions: 0 }) if goal.statements == self.cursor().statements => {
                self.idle_until(time)
            }
            _ => false,
        }
    }

    /// Stops in the middle of a wait, if the present statement has nothing to do before this time.
    fn idle_until(&mut self, time: Time) -> bool {
        let wait = Command::Advance {
            length: time - self.world.now(),
            actions: Some(0),
        };
        self.world.forget_happenings();
        let Some(Unfinished::Command(task)) = &self.unfinished else {
            return false;
        };
        task.idles_until(time, &self.world) && self.world.perform(&wait).is_ok()
    }
}
