//! A scenario being run: the world, and the record of how it got there. A copy is a checkpoint.

use super::expect::{Mismatch, evaluate};
use crate::analysis::prove::Proof;
use crate::analysis::{Finding, Inquiry};
use crate::app::{Ending, Event, Failure};
use crate::base::{Chunks, Limit, Moment, Problem, Time};
use crate::kafka::config::Client;
use crate::kafka::log_lines::{LogLine, log_line};
use crate::run::timeline::{Stop, Stops};
use crate::run::{LagHistory, LoadHistory, Trace};
use crate::script::link::Cursor;
use crate::script::{Diagnostic, Instruction, Script, Statement};
use crate::tools::{Console, Line, Output};
use crate::world::{Command, Progress, Task, World};
use std::rc::Rc;

/// What one statement did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub began: Moment,
    /// The number of the first entry that it could add to the trace.
    pub first_entry: usize,
    pub output: Output,
    /// For an `expect`: what did not hold.
    pub mismatches: Vec<Mismatch>,
    /// For a question: its answer.
    pub finding: Option<Rc<Finding>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Activity {
    World(Task),
    Inquiry(Inquiry),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    world: World,
    console: Console,
    trace: Trace,
    lag: LagHistory,
    load: LoadHistory,
    /// By statement, for those that have begun.
    outcomes: Chunks<Outcome, 32>,
    /// What is left of the last of them.
    task: Option<Activity>,
    stops: Stops,
    /// The steps that questions, tools and expectations have taken.
    studied: u64,
    /// Whether it passes over questions and expectations, as a run made to answer one must.
    is_quiet: bool,
    /// The last statement that could print.
    last_command: Option<usize>,
}

impl Run {
    pub fn of_world(world: World) -> Self {
        Self {
            world,
            ..Self::default()
        }
    }

    pub(crate) fn quiet(self) -> Self {
        Self {
            is_quiet: true,
            ..self
        }
    }

    /// Runs a whole script. After bad input, the run stands at the statement that is to blame.
    pub fn to_end(&mut self, script: &Script) -> Result<(), Diagnostic> {
        while !self.is_at_end(script) {
            self.stride(Cursor::END);
            self.step(script)?;
        }
        Ok(())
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

    pub(crate) fn stops(&self) -> &Stops {
        &self.stops
    }

    /// A measure of what it cost to get here.
    pub fn effort(&self) -> u64 {
        const OF_A_COMMAND: u64 = 50;
        self.world.effort()
            + self.console.effort()
            + self.studied
            + OF_A_COMMAND * self.outcomes.len() as u64
    }

    /// That of the last `prove`.
    pub fn proof(&self) -> Option<&Proof> {
        self.outcomes
            .iter()
            .rev()
            .find_map(|outcome| match outcome.finding.as_deref()? {
                Finding::Proof(proof) => Some(proof),
                _ => None,
            })
    }

    /// The question that it is in the middle of answering.
    pub fn inquiry(&self) -> Option<&Inquiry> {
        if let Some(Activity::Inquiry(inquiry)) = &self.task {
            Some(inquiry)
        } else {
            None
        }
    }

    pub fn outcomes(&self) -> &Chunks<Outcome, 32> {
        &self.outcomes
    }

    /// The statements that have begun, with what each did.
    pub fn performed<'a>(
        &'a self,
        script: &'a Script,
    ) -> impl Iterator<Item = (&'a Statement, &'a Outcome)> {
        script.statements.iter().zip(self.outcomes.iter())
    }

    pub fn cursor(&self) -> Cursor {
        let within = self.task.as_ref().map(|_| self.world.moment());
        Cursor {
            statements: self.outcomes.len() - usize::from(within.is_some()),
            within,
        }
    }

    pub fn is_at_end(&self, script: &Script) -> bool {
        self.task.is_none() && self.outcomes.len() >= script.statements.len()
    }

    /// Whether a cursor could name this place: between statements, or just after an action.
    pub(crate) fn can_pause(&self, progress: Progress) -> bool {
        self.task.is_none() || progress.acted
    }

    /// Passes over routine steps that lie before `goal`, in less time than `step` would take for them.
    pub fn stride(&mut self, goal: Cursor) {
        // Few enough that their happenings stay in the processor's cache.
        const MOST: u64 = 128;
        let (Some(Activity::World(task)), most @ 1..) = (&self.task, self.stops.gap().min(MOST))
        else {
            return;
        };
        let index = self.outcomes.len() - 1;
        let never = (index < goal.statements).then_some(Moment {
            time: Time(i64::MAX),
            actions: 0,
        });
        let Some(before) = never.or(goal.within.filter(|_| index == goal.statements)) else {
            return;
        };
        self.world.forget_happenings();
        self.stops
            .skip(self.world.stride(task, before, most as u32));
        self.record(index, Progress::default());
    }

    /// Begins the next statement, or does one step of the present one.
    pub fn step(&mut self, script: &Script) -> Result<Progress, Diagnostic> {
        let index = self.cursor().statements;
        let statement = &script.statements[index];
        self.world.forget_happenings();
        let progress = match &mut self.task {
            Some(Activity::World(task)) => self.outcomes[index]
                .output
                .noticing(|notices| self.world.work(task, notices)),
            Some(Activity::Inquiry(inquiry)) => {
                self.studied += inquiry.cost();
                Limit::Steps
                    .check(self.studied, "")
                    .and_then(|()| inquiry.step(script))
                    .map(|finding| {
                        let done = finding.is_some();
                        finding.into_iter().for_each(|finding| {
                            self.outcomes[index].finding = Some(Rc::new(finding))
                        });
                        Progress {
                            done,
                            ..Progress::default()
                        }
                    })
            }
            None => self.begin(&statement.instruction, script),
        };
        let progress = progress
            .map_err(|problem| Diagnostic::within(&script.text, statement.span.clone(), problem))?;
        if progress.done {
            self.task = None;
        }
        self.record(index, progress);
        if progress.acted || (progress.done && statement.instruction.is_command()) {
            let stop = Stop {
                cursor: self.cursor(),
                time: self.world.now(),
            };
            self.stops.offer(stop);
        }
        Ok(progress)
    }

    fn begin(&mut self, instruction: &Instruction, script: &Script) -> Result<Progress, Problem> {
        let (began, mut output, mut mismatches) =
            (self.world.moment(), Output::default(), Vec::new());
        if !matches!(instruction, Instruction::World(_) | Instruction::Say(_)) && !self.is_quiet {
            // Any of these may pass over every record, or all of the trace.
            self.studied += (self.world.source().event_count()
                + self.trace.entries(0..usize::MAX).size_hint().0)
                as u64
                / 16;
            Limit::Steps.check(self.studied, "")?;
        }
        match instruction {
            Instruction::Version | Instruction::Title(_) | Instruction::Say(_) => {}
            Instruction::World(command) => {
                self.task = output
                    .noticing(|notices| self.world.apply(command, notices))?
                    .map(Activity::World)
            }
            Instruction::Ask(_) | Instruction::Expect(_) if self.is_quiet => {}
            Instruction::Ask(question) => {
                self.task = Some(Activity::Inquiry(Inquiry::new(question, script, self)?))
            }
            Instruction::Tool(invocation) => {
                invocation.run(&mut self.world, &mut self.console, &mut output)?
            }
            Instruction::Shell(pipeline) => {
                pipeline.run(&mut self.world, &mut self.console, &mut output)?
            }
            Instruction::Expect(expectation) => {
                let last_output = self
                    .last_command
                    .map_or(&output, |index| &self.outcomes[index].output);
                mismatches = evaluate(expectation, self, last_output)?;
            }
        }
        self.world.check_steps()?;
        if instruction.is_command() {
            self.last_command = Some(self.outcomes.len());
            self.trace.start_afresh();
        }
        self.outcomes.push(Outcome {
            began,
            first_entry: self.trace.count(),
            output,
            mismatches,
            finding: None,
        });
        Ok(Progress {
            done: self.task.is_none(),
            shared: true,
            ..Progress::default()
        })
    }

    fn record(&mut self, statement: usize, progress: Progress) {
        for happening in self.world.happenings() {
            self.trace.record(happening);
            if let Event::Landed { consumer, nth, .. } = happening.what {
                self.load.count(
                    self.world.process(consumer).group,
                    happening.at.time,
                    nth > 1,
                );
            } else if let Some(line) = printed(&happening.what, &self.world) {
                self.outcomes[statement].output.push(line);
            }
        }
        if progress.shared {
            self.lag.sample(&self.world);
        }
    }

    /// Takes the present statement as finished: its text has been cut to end here.
    pub(crate) fn cut_short(&mut self) {
        self.task = None;
    }

    /// Goes on with the last statement, an `advance` whose text has been lengthened by `more`.
    pub(crate) fn prolong(&mut self, more: &Command) -> Result<(), Problem> {
        self.task = self
            .world
            .apply(more, &mut Vec::new())?
            .map(Activity::World);
        Ok(())
    }

    /// Does one step towards a cursor, or says that it has arrived: there, or at the first place beyond.
    /// `last` is what the step before returned.
    pub(crate) fn approach(
        &mut self,
        goal: Cursor,
        script: &Script,
        last: Progress,
    ) -> Result<Option<Progress>, Diagnostic> {
        if self.is_at_end(script) || (self.can_pause(last) && self.cursor() >= goal) {
            return Ok(None);
        }
        let time = goal
            .within
            .filter(|moment| moment.actions == 0 && goal.statements == self.cursor().statements);
        if time.is_some_and(|moment| self.idle_until(moment.time)) {
            return Ok(None);
        }
        self.step(script).map(Some)
    }

    /// Stops in the middle of a wait, if the present statement has nothing to do before this time.
    fn idle_until(&mut self, time: Time) -> bool {
        let wait = Command::Advance {
            length: time - self.world.now(),
            actions: Some(0),
        };
        self.world.forget_happenings();
        matches!(&self.task, Some(Activity::World(task)) if task.idles_until(time, &self.world))
            && self.world.perform(&wait).is_ok()
    }
}

/// What a terminal beside the broker and its clients would show as this happens.
#[inline]
fn printed(event: &Event, world: &World) -> Option<Line> {
    let (level, consumer, message) = match event {
        Event::Refused { error, .. } => return Some(Line::Err(error.text(world.broker()).into())),
        Event::Ended {
            consumer,
            ending: Ending::Failed(Failure::Kafka(error)),
            ..
        } => ("ERROR", Some(*consumer), error.text(world.broker())),
        Event::TransactionFailed { consumer, error } => {
            ("ERROR", Some(*consumer), error.text(world.broker()))
        }
        Event::Kafka(event) => {
            // The words are those of the Java client.
            let is_java = |id| world.process(id).deployment.client() == Client::Java;
            let LogLine {
                level,
                consumer,
                message,
            } = log_line(event, world.broker()).filter(|line| line.consumer.is_none_or(is_java))?;
            (level, consumer, message)
        }
        _ => return None,
    };
    let writer = consumer
        .map(|id| world.process(id))
        .map_or("Broker".into(), |process| {
            format!(
                "Consumer clientId={}, groupId={}",
                process.name,
                world.group_name(process.group)
            )
        });
    Some(Line::Log(format!("{level} [{writer}] {message}").into()))
}
