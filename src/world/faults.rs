//! The commands that arm a fault at a point of a consumer's loop, and disarm it.

use super::{Command, World};
use crate::app::{Event, Fault, Point, Process};
use crate::base::{Cause, Limit, Problem, Sink, Trouble};
use std::sync::Arc;

impl World {
    /// The line that arms a fault in a consumer.
    pub fn arming(&self, consumer: &str, fault: Fault) -> Command {
        Command::Arm {
            name: consumer.into(),
            fault,
            detail: self.source.own_name(fault.point.step),
        }
    }

    /// Adds a fault to the end of a consumer's list.
    pub(super) fn arm(
        &mut self,
        name: &str,
        fault: Fault,
        detail: &Option<Arc<str>>,
    ) -> Result<(), Problem> {
        let process = self.find_process(name)?;
        let id = process.id;
        let point = self.locate(process, fault.point, detail)?;
        let fault = Fault { point, ..fault };
        Limit::ArmedFaults.check(process.faults.len() + 1, name)?;
        let cause = self.journal.note(
            Event::Armed {
                consumer: id,
                fault,
            },
            Cause::Command,
        );
        self.processes[id.index()].faults.push_back((fault, cause));
        Ok(())
    }

    /// Removes a consumer's faults at one point, or all of them.
    pub(super) fn disarm(
        &mut self,
        name: &str,
        point: Option<Point>,
        detail: &Option<Arc<str>>,
    ) -> Result<(), Problem> {
        let process = self.find_process(name)?;
        let id = process.id;
        let point = match point {
            Some(point) if detail.is_some() && point.step.verb.takes_topic() => {
                Some(self.locate(process, point, detail)?)
            }
            _ => point,
        };
        self.processes[id.index()]
            .faults
            .retain(|(fault, _)| point.is_some_and(|point| point != fault.point));
        self.journal
            .note(Event::Disarmed { consumer: id }, Cause::Command);
        Ok(())
    }

    /// The point by the name that its step has in the consumer's loop.
    fn locate(
        &self,
        process: &Process,
        point: Point,
        detail: &Option<Arc<str>>,
    ) -> Result<Point, Problem> {
        let program = self.loop_of(process);
        let step = match detail.as_ref().filter(|_| point.step.verb.takes_topic()) {
            Some(topic) => program.publisher(topic, point.step),
            None => program.find(point.step).and(Some(point.step)),
        };
        let Some(step) = step else {
            let word = point.step.spelt(detail.clone());
            return Err(Problem::new(&word, Trouble::NotInLoop(program.to_string())));
        };
        Ok(Point { step, ..point })
    }
}
