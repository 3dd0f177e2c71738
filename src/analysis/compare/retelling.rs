//! An incident run again under one variation, and written out as a scenario as it goes.

use super::Side;
use super::incident::{Beat, Incident, Strike};
use crate::app::{Fault, FaultKind};
use crate::base::{Problem, Time};
use crate::run::timeline::marks;
use crate::script::shell::{Input, Pipeline, Program};
use crate::script::{Instruction, Script, Variation};
use crate::session::Run;
use crate::session::editing::advance_between;
use crate::session::playback::look_ahead;
use crate::tools::Tool;
use crate::world::{Command, Options, World};
use std::collections::VecDeque;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Retelling {
    variation: (Variation, Option<usize>),
    group: String,
    topics: Vec<String>,
    script: Script,
    run: Run,
    /// The statement of the incident, and the beat in it, that come next.
    next: (usize, usize),
    /// An operator's beats that wait for this side to be ready: a restart for the crash, a reset for the stop.
    waiting: VecDeque<Beat>,
    missed: Vec<Fault>,
    /// Whether the last line may have made a topic, or changed its settings.
    has_touched_topics: bool,
}

fn is_ready(beat: &Beat, world: &World) -> bool {
    match beat {
        Beat::Do(_, Some(group)) => world
            .broker()
            .coordinator
            .groups()
            .get(group.index())
            .is_none_or(|it| it.state().is_inactive()),
        Beat::Do(Instruction::World(Command::Start { name, .. }), _) => {
            world.find_process(name).ok().is_none_or(|process| {
                let will_end = process
                    .faults
                    .iter()
                    .any(|(fault, _)| !matches!(fault.kind, FaultKind::Freeze(_)));
                process
                    .running()
                    .is_none_or(|running| !running.is_stopping() && !will_end)
            })
        }
        _ => true,
    }
}

/// The world's traffic does not wait for the operator, so that the events keep their names.
fn is_traffic(instruction: &Instruction) -> bool {
    let feeds = |tool, arguments: &[String]| {
        tool == Tool::ConsoleProducer
            || tool == Tool::Topics && !arguments.iter().any(|flag| flag == "--delete")
    };
    match instruction {
        Instruction::World(command) => {
            matches!(
                command,
                Command::Produce { .. } | Command::Topic { .. } | Command::EndTransaction { .. }
            )
        }
        Instruction::Tool(call) => feeds(call.tool, &call.arguments),
        Instruction::Shell(Pipeline { input, stages, .. }) => {
            // Text that is typed out may be on its way to a producer, through a file.
            let is_typed = matches!(input, Some(Input::Document(_)))
                || stages
                    .first()
                    .is_some_and(|first| first.program == Program::ECHO);
            let mut tools = stages
                .iter()
                .filter_map(|stage| match stage.program {
                    Program::Tool(tool) => Some(feeds(tool, &stage.arguments)),
                    Program::Utility(_) => None,
                })
                .peekable();
            (is_typed || tools.peek().is_some()) && tools.all(|feeds| feeds)
        }
        _ => false,
    }
}

impl Retelling {
    pub fn new(variation: (Variation, Option<usize>), group: String, topics: Vec<String>) -> Self {
        let (script, run, waiting) = (Script::default(), Run::default(), VecDeque::new());
        let mut retelling = Self {
            variation,
            group,
            topics,
            script,
            run,
            next: (0, 0),
            waiting,
            missed: Vec::new(),
            has_touched_topics: false,
        };
        retelling.vary_broker();
        retelling
    }

    pub fn step(&mut self, incident: &Incident) -> Result<Option<Side>, Problem> {
        if !self.run.is_at_end(&self.script) {
            return self
                .run
                .step(&self.script)
                .map(|_| None)
                .map_err(|diagnostic| diagnostic.problem);
        }
        if std::mem::take(&mut self.has_touched_topics) {
            self.vary_topics();
            return Ok(None);
        }
        if let Some(beat) = self
            .waiting
            .pop_front_if(|beat| is_ready(beat, self.run.world()))
        {
            self.play(beat);
            return Ok(None);
        }
        let Some(beats) = incident.beats.get(self.next.0) else {
            return Ok(Some(self.side()));
        };
        match beats.get(self.next.1) {
            None => self.next = (self.next.0 + 1, 0),
            Some(&Beat::Until(time)) => self.next.1 += usize::from(self.advance(time)),
            Some(beat @ Beat::Do(instruction, _)) if is_traffic(instruction) => {
                self.play(beat.clone());
                self.next.1 += 1;
            }
            Some(beat) => {
                self.waiting.push_back(beat.clone());
                self.next.1 += 1;
            }
        }
        Ok(None)
    }

    fn write(&mut self, command: Command) {
        self.script.push(Instruction::World(command));
    }

    /// Goes as far as the time, or the moment at which a waiting beat can be played. Says whether the former.
    fn advance(&mut self, time: Time) -> bool {
        let world = self.run.world();
        let is_over = |world: &World| {
            world.now() > time
                || self
                    .waiting
                    .front()
                    .is_some_and(|beat| is_ready(beat, world))
        };
        let mut is_found = false;
        let ready = self.waiting.front().and_then(|_| {
            look_ahead(world, false, |_, world| {
                is_found = is_over(world);
                is_found
            })
        });
        match ready.filter(|moment| is_found && moment.time <= time) {
            Some(moment) => self.write(advance_between(world.moment(), moment)),
            None if time > world.now() || world.next_action() == Some(time) => {
                self.write(Command::Advance {
                    length: time - world.now(),
                    actions: None,
                });
                return true;
            }
            None => return true,
        }
        false
    }

    fn vary_broker(&mut self) {
        if self.variation.0.broker.iter().next().is_some() {
            self.write(Command::Broker(self.variation.0.broker.clone()));
        }
    }

    fn vary_topics(&mut self) {
        let settings = self.variation.0.topic.clone();
        for name in self.topics.clone() {
            let topic = self.run.world().broker().find_topic(&name);
            if topic.is_some_and(|topic| {
                settings
                    .iter()
                    .any(|it| topic.settings.get(it.name) != Some(&it.value))
            }) {
                self.write(Command::Topic {
                    name,
                    partitions: None,
                    settings: settings.clone(),
                });
            }
        }
    }

    fn play(&mut self, beat: Beat) {
        match beat {
            Beat::Until(_) => {}
            Beat::Arm(name, strike) => self.arm(name, &strike),
            Beat::Deal(name, strike) => self.deal(name, &strike),
            Beat::Do(Instruction::World(command), _) => self.command(command),
            Beat::Do(instruction, _) => {
                self.script.push(instruction);
                self.has_touched_topics = true;
            }
        }
    }

    /// The variation is laid over each line that declares or changes what it is about.
    fn command(&mut self, mut command: Command) {
        let (variation, world) = (self.variation.0.clone(), self.run.world());
        if let Command::Start {
            name,
            group,
            options,
        } = &mut command
        {
            let old = world.find_process(name).ok();
            // On this side it may never have ended.
            if old.is_some_and(|old| old.running().is_some()) {
                return;
            }
            if group
                .as_deref()
                .or(old.map(|old| world.group_name(old.group)))
                == Some(&self.group)
            {
                variation
                    .group
                    .iter()
                    .for_each(|setting| options.settings.remove(setting.name));
                options.program.take_if(|_| variation.program.is_some());
            }
        }
        self.write(command.clone());
        let options = Options {
            program: variation.program.map(Rc::new),
            settings: variation.group,
            ..Options::default()
        };
        match command {
            Command::Group { name, .. } if name == self.group && options != Options::default() => {
                self.write(Command::Group { name, options })
            }
            Command::Topic { .. } => self.has_touched_topics = true,
            Command::Broker(_) => self.vary_broker(),
            _ => {}
        }
    }

    fn arm(&mut self, name: String, strike: &Strike) {
        let world = self.run.world();
        match world
            .find_process(&name)
            .ok()
            .and_then(|process| strike.in_loop(&world.loop_of(process)))
        {
            Some(fault) => self.write(Command::Arm {
                name,
                fault,
                output: None,
            }),
            None => self.missed.push(strike.fault),
        }
    }

    /// If this side is at the same step and event at the same time, the fault strikes now and not at the step's end.
    fn deal(&mut self, name: String, strike: &Strike) {
        let Ok(process) = self.run.world().find_process(&name) else {
            return;
        };
        let Some((fault, at)) = process
            .faults
            .front()
            .map(|&(fault, _)| fault)
            .zip(process.running().and_then(|it| it.whereabouts()))
        else {
            return;
        };
        if process.faults.len() == 1 && (at.point, at.event) == (fault.point, fault.of) {
            self.write(Command::Disarm {
                name: name.clone(),
                point: None,
                output: None,
            });
            self.write(match strike.fault.kind {
                FaultKind::Freeze(length) => Command::Freeze { name, length },
                _ => Command::Crash(name),
            });
        }
    }

    fn side(&self) -> Side {
        let world = self.run.world();
        let armed = world
            .processes()
            .iter()
            .flat_map(|process| &process.faults)
            .map(|&(fault, _)| fault);
        let waiting = self.waiting.iter().filter_map(|beat| {
            if let Beat::Arm(_, strike) = beat {
                Some(strike.fault)
            } else {
                None
            }
        });
        Side {
            variation: Some(self.variation.clone()),
            text: self.script.text.clone(),
            world: world.clone(),
            marks: marks(&self.script, &self.run),
            missed: self
                .missed
                .iter()
                .copied()
                .chain(armed)
                .chain(waiting)
                .collect(),
        }
    }
}
