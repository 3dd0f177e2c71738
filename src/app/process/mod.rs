//! A consumer process: started, running its loop, and ended in one of three ways.

mod attempts;
mod commits;
mod containers;
mod exceptions;
mod faults;
mod kafka_steps;
mod listeners;
mod local_steps;
mod main_thread;
mod relay;
mod running;
mod steering;
mod thread;
mod walk;
mod workers;

pub use running::{Running, Waiting};
pub use thread::Thread;

use super::{Application, Changes, Deployment, Ending, Event, Fault, Journal, Source, Whereabouts};
use crate::base::{Cause, Millis, Sink, Time};
use crate::kafka::consumer::Consumer;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, ConsumerId, GroupId};
use std::collections::VecDeque;
use std::rc::Rc;

/// A consumer by name, whether it is up or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Process {
    pub id: ConsumerId,
    pub name: Rc<str>,
    pub group: GroupId,
    /// Its own options, which a restart lays over the group's.
    pub options: Changes,
    /// What it was last started with.
    pub deployment: Deployment,
    /// Each with the happening that armed it. Only the first can fire. They survive a restart.
    pub faults: VecDeque<(Fault, Cause)>,
    pub life: Life,
}

/// Whether a process is up, or else how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Life {
    Up(Box<Running>),
    Down {
        ending: Ending,
        at: Option<Whereabouts>,
    },
}

/// All that a loop step can touch.
pub struct Environment<'a> {
    pub broker: &'a mut Broker,
    pub app: &'a mut Application,
    pub source: &'a mut Source,
    pub journal: &'a mut Journal,
}

/// What one firing of a loop's timer came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoopOutcome {
    Idle,
    /// `poll` did some work, and has not returned.
    Polling,
    /// A step that Kafka knows nothing of.
    LocalStep,
    /// A step that moved a position or a commit.
    KafkaStep,
    /// The turn has been broken off, and the consumer has let go of these.
    Abandoned(Vec<ConsumerRecord>),
    /// The process must stall now.
    Freezes(Millis, Option<Whereabouts>, Cause),
    /// The process must end now.
    Ends(Ending, Option<Whereabouts>, Cause),
}

impl Process {
    pub fn running(&self) -> Option<&Running> {
        match &self.life {
            Life::Up(running) => Some(running),
            Life::Down { .. } => None,
        }
    }

    pub fn running_mut(&mut self) -> Option<&mut Running> {
        match &mut self.life {
            Life::Up(running) => Some(running),
            Life::Down { .. } => None,
        }
    }

    /// Its Kafka client, if it is up and of this group.
    pub fn client_in(&self, group: GroupId) -> Option<&Consumer> {
        if self.group != group {
            return None;
        }
        self.running().map(|running| &running.client)
    }

    /// The language's word for its state.
    pub fn state(&self) -> &'static str {
        match &self.life {
            Life::Up(running) if running.is_stopping() => "stopping",
            Life::Up(_) => "running",
            Life::Down { ending, .. } => match ending {
                Ending::Stopped => "stopped",
                Ending::Crashed => "crashed",
                Ending::Failed(_) => "failed",
            },
        }
    }

    /// The exception that ended it.
    pub fn error(&self) -> Option<&'static str> {
        if let Life::Down {
            ending: Ending::Failed(failure),
            ..
        } = &self.life
        {
            Some(failure.name())
        } else {
            None
        }
    }

    /// Does the one thing that its loop has due now.
    pub fn run_loop(&mut self, env: &mut Environment<'_>) -> LoopOutcome {
        let Life::Up(running) = &mut self.life else {
            return LoopOutcome::Idle;
        };
        running.run(&mut self.faults, env)
    }

    /// Whether its main thread is at a step that `take_routine_steps` may take.
    #[inline(always)]
    pub fn is_at_routine_step(&self) -> bool {
        matches!(&self.life, Life::Up(running) if running.main.is_at_routine_step())
    }

    /// Takes up to `most` routine steps that are due at `now`, and counts all but the last as actions.
    /// Returns how many, if any, and when the next is due.
    #[inline(always)]
    pub fn take_routine_steps(
        &mut self,
        now: Time,
        most: u32,
        env: &mut Environment<'_>,
    ) -> Option<(u32, Time)> {
        let Life::Up(running) = &mut self.life else {
            return None;
        };
        if most > 0 && self.faults.is_empty() {
            running.take_routine_steps(now, most, &mut self.faults, env)
        } else {
            None
        }
    }

    /// Stalls every thread for `length`.
    pub fn freeze(
        &mut self,
        length: Millis,
        at: Option<Whereabouts>,
        cause: Cause,
        broker: &mut Broker,
        journal: &mut Journal,
    ) {
        let Life::Up(running) = &mut self.life else {
            return;
        };
        let cause = journal.note(
            Event::Froze {
                consumer: self.id,
                length,
                at,
            },
            cause,
        );
        running.freeze(journal.time() + length, broker, cause);
    }

    /// Ends the process, and returns the records that it still held.
    pub fn end(
        &mut self,
        ending: Ending,
        at: Option<Whereabouts>,
        cause: Cause,
        broker: &mut Broker,
        journal: &mut Journal,
    ) -> Vec<ConsumerRecord> {
        let down = Life::Down {
            ending: ending.clone(),
            at,
        };
        let Life::Up(mut running) = std::mem::replace(&mut self.life, down) else {
            return Vec::new();
        };
        let killed = ending == Ending::Crashed;
        let cause = journal.note(
            Event::Ended {
                consumer: self.id,
                ending,
                at,
            },
            cause,
        );
        if killed {
            running.client.kill(broker, cause);
        } else {
            running.close(broker, journal, cause);
        }
        running.held().copied().collect()
    }
}
