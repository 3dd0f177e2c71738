//! `relay`, which takes two actions for each row of the outbox: it publishes the row, and then marks it as sent.

use super::thread::{Context, Stage};
use super::{Environment, LoopOutcome, Thread};
use crate::app::{Route, Side};
use std::ops::ControlFlow::{self, Continue};

impl Thread {
    /// Whether it has published a row, and has yet to finish with it.
    pub fn is_marking(&self) -> bool {
        matches!(self.relaying, Some((_, true)))
    }

    /// Takes the oldest row in hand. False if there is none.
    pub(super) fn take_row(&mut self, env: &Environment<'_>) -> bool {
        self.relaying = env.app.books.outbox.front().map(|row| (row.clone(), false));
        self.relaying.is_some()
    }

    pub(super) fn relay(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<LoopOutcome> {
        // Another consumer's relay may have taken the row meanwhile.
        if !self.is_marking() && !self.take_row(context.env) {
            self.stage = Stage::Moving;
            return Continue(());
        }
        self.meet(context.faults, Side::Before)?;
        match self.relaying.clone() {
            Some((row, false)) => {
                let topic = context.env.broker.find_topic(&row.topic);
                if let Some(topic) = topic.map(|topic| topic.id) {
                    let route = Route::by_key(topic, context.handling.partitioner);
                    self.send(row.record.event, route, false, context)?;
                    self.count_published(&row.topic, row.record.event, context);
                }
                self.relaying = Some((row, true));
                self.stage = Stage::Unfinished;
            }
            Some((row, true)) => {
                context.env.app.mark_sent(&row, context.env.source);
                self.stage = Stage::Taken;
            }
            None => {}
        }
        Continue(())
    }
}
