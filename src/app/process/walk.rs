//! How a thread moves from one action of its loop to the next.

use super::LoopOutcome;
use super::thread::{Context, Stage, Thread};
use crate::app::Side;
use crate::app::program::{Op, StepKind, Verb};
use crate::kafka::client::Container;
use std::ops::ControlFlow::{self, Continue};

impl Thread {
    /// Moves to the next op that is an action. False if there is none: the loop's turn, or the worker's task, is over.
    /// After a freeze it takes up where it broke off.
    pub(super) fn go_on(
        &mut self,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, bool> {
        match self.stage {
            // It stays at its step: for another attempt, or to mark the row that it has published.
            Stage::Unfinished => {
                self.stage = Stage::Ready;
                return Continue(true);
            }
            Stage::Taken => {
                // `after each` is at the end of its block.
                if !matches!(self.verb(), Verb::Each) {
                    self.meet(context.faults, Side::After)?;
                }
                // `relay` begins again, with the next row.
                self.step += usize::from(self.relaying.take().is_none());
            }
            Stage::Ready | Stage::Moving | Stage::Stuck => {}
        }
        self.stage = Stage::Moving;
        let has_action = self.find_action(context)?;
        self.stage = Stage::Ready;
        Continue(has_action)
    }

    /// Begins the loop again, and moves to its first action.
    pub(super) fn go_round(
        &mut self,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, bool> {
        self.step = 0;
        self.go_on(context)
    }

    /// Passes the ops that take no action of their own. False if it reaches the end of the loop or the task.
    fn find_action(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<LoopOutcome, bool> {
        while let Some(&op) = self.program.ops().get(self.step) {
            let kind = self.program.kind(self.step);
            match op {
                // An empty turn runs only its `relay`.
                Op::Step(verb)
                    if self.batch.is_empty() && !matches!(verb, Verb::Poll | Verb::Relay) =>
                {
                    self.step = self.program.end_of(self.step)
                }
                // Spring's commit of a record follows the listener, however that returns.
                Op::Step(Verb::CommitRecord)
                    if context.handling.container == Some(Container::Spring) =>
                {
                    return Continue(true);
                }
                Op::Step(_) if self.is_skipping => self.step = self.program.end_of(self.step),
                Op::Step(_) => match kind {
                    StepKind::Db => self.writes = Some(Vec::new()),
                    StepKind::Txn => self.sent = Some(Vec::new()),
                    StepKind::Poll
                    | StepKind::Each
                    | StepKind::Commit
                    | StepKind::Publish
                    | StepKind::SkipIfSeen
                    | StepKind::Operation(_)
                    | StepKind::Bookkeeping
                    | StepKind::Drain
                    | StepKind::Async => return Continue(true),
                    StepKind::Relay => {
                        if self.take_row(context.env) {
                            return Continue(true);
                        }
                    }
                },
                Op::End(start) => match kind {
                    // A transaction commits at its end.
                    StepKind::Db | StepKind::Txn => return Continue(true),
                    StepKind::Each => {
                        self.finish_record(start, context)?;
                        if self.record > 0 {
                            self.step = start;
                            continue;
                        }
                    }
                    StepKind::Async => {
                        self.meet(context.faults, Side::Before)?;
                        self.meet(context.faults, Side::After)?;
                        break;
                    }
                    StepKind::Poll
                    | StepKind::Commit
                    | StepKind::Publish
                    | StepKind::SkipIfSeen
                    | StepKind::Bookkeeping
                    | StepKind::Relay
                    | StepKind::Drain
                    | StepKind::Operation(_) => unreachable!("only a block has an end"),
                },
            }
            self.step += 1;
        }
        self.release(self.batch.len(), context.env);
        Continue(false)
    }

    /// Ends one pass of the `each` at `start`, and moves to the next record or, after the last, back to the first.
    #[inline(always)]
    fn finish_record(
        &mut self,
        start: usize,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome> {
        self.is_skipping = false;
        if start == self.program.last_each() {
            context.finished = self.record().copied();
            if self.writes.is_none() && self.sent.is_none() {
                self.release(self.record + 1, context.env);
            }
        }
        self.meet(context.faults, Side::After)?;
        context.returned = context.finished;
        self.record += 1;
        if self.record >= self.batch.len() {
            self.record = 0;
        }
        Continue(())
    }
}
