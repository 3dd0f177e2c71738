//! The commands that arm a fault at a point of a consumer's loop, and disarm it.

use super::World;
use crate::app::{Event, Fault, Point, Process};
use crate::base::{Cause, Limit, Problem, Sink, Trouble};

impl World {
    /// Adds a fault to the end of a consumer's list.
    pub(super) fn arm(
        &mut self,
        name: &str,
        fault: Fault,
        output: Option<&str>,
    ) -> Result<(), Problem> {
        let process = self.find_process(name)?;
        let id = process.id;
        let point = self.locate(process, fault.point, output)?;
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
        output: Option<&str>,
    ) -> Result<(), Problem> {
        let process = self.find_process(name)?;
        let id = process.id;
        let point = match point {
            Some(point) if output.is_some() => Some(self.locate(process, point, output)?),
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
        output: Option<&str>,
    ) -> Result<Point, Problem> {
        let program = self.loop_of(process);
        let step = match output {
            Some(topic) => program.publisher(topic, point.step),
            None => program.find(point.step).and(Some(point.step)),
        };
        let Some(step) = step else {
            let verb = point.step.verb.name();
            let word = output.map_or(point.step.to_string(), |topic| format!("{verb}:{topic}"));
            return Err(Problem::new(&word, Trouble::NotInLoop(program.to_string())));
        };
        Ok(Point { step, ..point })
    }
}
