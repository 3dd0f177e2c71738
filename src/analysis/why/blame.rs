//! Checks each suspect by running the scenario without it.

use super::explanation::{Root, Suspect};
use super::harm::{Harm, Outcome, Standing};
use crate::analysis::incident::{Change, Incident, Retelling, Revision};
use crate::analysis::rerun::Rerun;
use crate::base::Settings;
use crate::run::Execution;
use crate::script::{Instruction, Script};
use crate::world::{Command, World};
use std::collections::VecDeque;

/// How many of the lines that give a setting are tried, from the last.
const MOST_LINES: usize = 3;

/// One way to take a suspect away.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Removal {
    /// This stands in the place of the statement.
    Rewrite(usize, Instruction),
    /// For a setting that no line gives.
    Change(Change),
}

/// A run without a suspect.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Test {
    Rewritten(Script, Box<Rerun>),
    Changed(Box<Retelling>),
}

/// Finds the first suspect without which the outcome is another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Blame {
    original: Option<Outcome>,
    /// The first is under way, if `test` is.
    removals: VecDeque<(Root, Removal)>,
    /// How many of those, from the first, are of the suspect that the causes lead to. Any other is blamed only if
    /// the harm is gone without it, since one that turns a duplicate into a loss explains nothing.
    likeliest: usize,
    test: Option<Test>,
    /// Of the tests that have ended.
    spent: u64,
    /// What the tests have shown so far.
    pub root: Option<Root>,
}

/// A line that does nothing.
fn nothing() -> Instruction {
    Instruction::Say(String::new())
}

impl Blame {
    /// `changes` are those that might have prevented the harm.
    pub fn new(
        suspects: &[Suspect],
        changes: &[Change],
        harm: &Harm,
        script: &Script,
        world: &World,
    ) -> Self {
        let mut removals = VecDeque::new();
        let mut likeliest = None;
        for &suspect in suspects {
            match suspect {
                Suspect::Command(index) => {
                    for line in without_command(&script.statements[index].instruction) {
                        removals.push_back((Root::Command(index), Removal::Rewrite(index, line)));
                    }
                }
                Suspect::Setting(name, last) => {
                    let givers = (0..script.statements.len()).rev();
                    let rewrites = givers
                        .filter(|&index| index <= last)
                        .filter_map(|index| Some((index, without_setting(script, index, name)?)));
                    for (index, line) in rewrites.take(MOST_LINES) {
                        let root = Root::Setting(name, Some(index));
                        removals.push_back((root, Removal::Rewrite(index, line)));
                    }
                    for change in changes.iter().filter(|change| change.sets(name)) {
                        let root = Root::Setting(name, None);
                        removals.push_back((root, Removal::Change(change.clone())));
                    }
                }
            }
            likeliest.get_or_insert(removals.len());
        }
        Self {
            likeliest: likeliest.unwrap_or_default(),
            original: harm.outcome(world),
            removals,
            test: None,
            spent: 0,
            root: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.removals.is_empty()
    }

    pub fn effort(&self) -> u64 {
        self.spent
            + match &self.test {
                Some(Test::Rewritten(script, rerun)) => {
                    script.statements.len() as u64 + rerun.execution().effort()
                }
                Some(Test::Changed(retelling)) => retelling.effort(),
                None => 0,
            }
    }

    /// `original` is the execution of `script` that `incident` was taken from.
    pub fn step(
        &mut self,
        harm: &Harm,
        incident: &Incident,
        script: &Script,
        original: &Execution,
    ) {
        let Some((root, removal)) = self.removals.front() else {
            return;
        };
        let test = self
            .test
            .get_or_insert_with(|| Test::new(removal, script, original));
        let is_otherwise = |world: &World| {
            let outcome = harm.outcome(world);
            outcome.is_some()
                && outcome != self.original
                && (self.likeliest > 0 || harm.standing(world) == Standing::Gone)
        };
        let Some(is_confirmed) = test.step(incident, &is_otherwise) else {
            return;
        };
        if is_confirmed {
            self.root = Some(*root);
            self.removals.clear();
        } else {
            self.removals.pop_front();
            self.likeliest = self.likeliest.saturating_sub(1);
            self.root = self.is_done().then_some(Root::NoSingleCause);
        }
        self.spent = self.effort();
        self.test = None;
    }
}

impl Test {
    fn new(removal: &Removal, script: &Script, original: &Execution) -> Self {
        match removal {
            Removal::Rewrite(index, line) => {
                let mut script = script.clone();
                script.statements[*index].instruction = line.clone();
                Self::Rewritten(script, Box::new(Rerun::of(original)))
            }
            Removal::Change(change) => {
                Self::Changed(Box::new(Retelling::new(Revision::of(vec![change.clone()]))))
            }
        }
    }

    /// At its end, it says whether the run went through and its world `is_otherwise`.
    fn step(&mut self, incident: &Incident, is_otherwise: &dyn Fn(&World) -> bool) -> Option<bool> {
        match self {
            Self::Changed(retelling) => match retelling.step(incident) {
                Ok(version) => Some(is_otherwise(version?.draft.world())),
                Err(_) => Some(false),
            },
            Self::Rewritten(script, rerun) => {
                rerun.stride();
                match rerun.step(script) {
                    Ok(Some(_)) => None,
                    Ok(None) => Some(is_otherwise(rerun.execution().world())),
                    Err(_) => {
                        // A line may now be refused, as is the restart of a consumer that has not crashed.
                        let cursor = rerun.execution().cursor();
                        let line = &mut script.statements[cursor.statements].instruction;
                        let can_pass = cursor.within.is_none() && line.is_command();
                        *line = nothing();
                        (!can_pass).then_some(false)
                    }
                }
            }
        }
    }
}

/// What may stand in a line's place. Time and events stay, since the question would make no sense without them.
fn without_command(line: &Instruction) -> Vec<Instruction> {
    let mut weakened = line.clone();
    match &mut weakened {
        _ if line.passes_time() => Vec::new(),
        Instruction::World(Command::Produce { production, .. }) => {
            let lost_acks = std::mem::take(&mut production.loses_acks);
            let failed = std::mem::take(&mut production.quirks.fails) > 0;
            let was_slow = production.quirks.takes.take().is_some();
            Vec::from_iter((lost_acks || failed || was_slow).then_some(weakened))
        }
        Instruction::World(Command::Group { options, .. }) if options.program.is_some() => {
            options.program = None;
            vec![weakened]
        }
        _ => vec![nothing()],
    }
}

/// None if the statement does not give this setting.
fn without_setting(script: &Script, index: usize, name: &str) -> Option<Instruction> {
    let mut line = script.statements[index].instruction.clone();
    let settings: &mut Settings = match &mut line {
        Instruction::World(Command::Broker(settings) | Command::Topic { settings, .. }) => settings,
        Instruction::World(Command::Group { options, .. } | Command::Start { options, .. }) => {
            &mut options.settings
        }
        Instruction::Tool(_) => return script.source(index).contains(name).then(nothing),
        _ => return None,
    };
    settings.get(name)?;
    settings.remove(name);
    Some(line)
}
