//! The commands that start and end consumers.

use super::declare::remark_on;
use super::{Notice, Options, Output, World};
use crate::app::program::Program;
use crate::app::{Ending, Event, Fault, GROUP, Life, Point, Process, Running, Whereabouts};
use crate::base::{Cause, Limit, Problem, Sink, Trouble};
use crate::kafka::ConsumerId;
use crate::kafka::consumer::Consumer;
use std::collections::VecDeque;
use std::rc::Rc;

impl World {
    pub(super) fn start(
        &mut self,
        name: &str,
        group: Option<&str>,
        options: &Options,
        output: &mut Output,
    ) -> Result<(), Problem> {
        let given = self.resolve(options)?;
        let old = self.find_process(name).ok();
        if old.is_some_and(|old| old.running().is_some()) {
            return Err(Problem::new(name, Trouble::AlreadyRunning));
        }
        let (group, own) = match (group, old) {
            (Some(group), _) => (self.find_app(group)?.group, given.clone()),
            (None, Some(old)) => (old.group, old.options.clone()),
            (None, None) => return Err(Problem::new(name, Trouble::Incomplete("start NAME group=GROUP"))),
        };
        let mut deployment = self.apps[self.app_index(group)].deployment.with(&own).with(&given);
        deployment.check()?;
        let id = old.map_or(ConsumerId::at(self.processes.len()), |old| old.id);
        Limit::Consumers.check(id.index() + 1, name)?;

        let (faults, again) = (old.map_or_else(VecDeque::new, |old| old.faults.clone()), old.is_some());
        deployment.topics = self.ask_for_topics(&deployment.topics, output)?;
        let (name, now): (Rc<str>, _) = (name.into(), self.now());
        let cause = self.journal.note(Event::Started { consumer: id, again }, Cause::Command);
        let (topics, config) = (deployment.topics.clone(), deployment.consumer_config());
        let client = Consumer::new((id, name.clone()), group, topics, config, &self.broker, (now, cause));
        let life = Life::Up(Box::new(Running::new(client, &deployment, now)));
        let process = Process { id, name, group, options: own, deployment, faults, life };
        match self.processes.get_mut(id.index()) {
            Some(old) => *old = process,
            None => self.processes.push(process),
        }
        remark_on(&options.settings, &GROUP, output);
        Ok(())
    }

    pub(super) fn stop(&mut self, name: &str, output: &mut Output) -> Result<(), Problem> {
        let id = self.find_process(name)?.id;
        match self.processes[id.index()].running_mut() {
            None => output.notice(Notice::AlreadyDown(id)),
            Some(running) if running.is_polling() => self.end(id, (Ending::Stopped, None, Cause::Command)),
            Some(running) => {
                running.stop_after_turn(self.journal.note(Event::Stopping { consumer: id }, Cause::Command))
            }
        }
        Ok(())
    }

    pub(super) fn crash(&mut self, name: &str, output: &mut Output) -> Result<(), Problem> {
        let process = self.find_process(name)?;
        match process.running() {
            None => output.notice(Notice::AlreadyDown(process.id)),
            Some(running) => self.end(process.id, (Ending::Crashed, running.whereabouts(), Cause::Command)),
        }
        Ok(())
    }

    pub(super) fn end(&mut self, id: ConsumerId, how: (Ending, Option<Whereabouts>, Cause)) {
        let held = self.processes[id.index()].end(how, &mut self.broker, &mut self.journal);
        // The group falls back to its commit before the records are let go, or they would pass for lost.
        self.review_ledgers();
        let app = self.app_index(self.process(id).group);
        self.apps[app].ledger.release(&held, &self.source);
    }

    /// The loop that a consumer runs or, if it is down, would run when started again.
    pub fn loop_of(&self, process: &Process) -> Rc<Program> {
        match process.life {
            Life::Up(_) => process.deployment.program.clone(),
            Life::Down { .. } => self.apps[self.app_index(process.group)].deployment.with(&process.options).program,
        }
    }

    pub(super) fn arm(&mut self, name: &str, fault: Fault) -> Result<(), Problem> {
        let process = self.find_process(name)?;
        let (id, program, step) = (process.id, self.loop_of(process), fault.point.step);
        if program.find(step).is_none() {
            return Err(Problem::new(&step.to_string(), Trouble::NotInLoop(program.to_string())));
        }
        Limit::ArmedFaults.check(process.faults.len() + 1, name)?;
        let cause = self.journal.note(Event::Armed { consumer: id, fault }, Cause::Command);
        self.processes[id.index()].faults.push_back((fault, cause));
        Ok(())
    }

    pub(super) fn disarm(&mut self, name: &str, point: Option<Point>) -> Result<(), Problem> {
        let id = self.find_process(name)?.id;
        self.processes[id.index()].faults.retain(|(fault, _)| point.is_some_and(|point| point != fault.point));
        self.journal.note(Event::Disarmed { consumer: id }, Cause::Command);
        Ok(())
    }
}
