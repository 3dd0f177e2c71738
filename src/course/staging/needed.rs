//! The parts and controls that a scenario needs, read from its commands.

use super::Feature::{self, *};
use super::Features;
use crate::app::program::Effect;
use crate::base::Millis;
use crate::course::{Shortcut, Step};
use crate::script::{Instruction, Script, Statement, Tool};
use crate::world::Command;

fn commands(statements: &[Statement]) -> impl Iterator<Item = &Command> {
    statements.iter().filter_map(|at| match &at.instruction {
        Instruction::World(command) => Some(command),
        _ => None,
    })
}

/// Whether records can expire or be compacted in the course of it.
fn is_about_segments(command: &Command) -> bool {
    match command {
        Command::Topic { settings, .. } => settings.iter().next().is_some(),
        Command::Advance { length, .. } => *length >= Millis::DAY,
        _ => false,
    }
}

/// The parts that any scenario needs.
pub(super) fn parts(script: &Script) -> Features {
    let mut parts = Features::of(&[Tape, Topic, Producer, Offsets, Broker]);
    let mut first_group = None;
    let mut first_consumer = None;
    for command in commands(&script.statements) {
        parts.add_if(is_about_segments(command), &[Segments]);
        match command {
            Command::Topic { partitions, .. } => parts.add_if(*partitions > Some(1), &[Partitions]),
            Command::Group { name, .. } => {
                parts.add_if(true, &[Flags, Consumer, Code, Effects]);
                parts.add_if(*first_group.get_or_insert(name) != name, &[Group, Damage]);
            }
            Command::Start { name, .. } => {
                parts.add_if(*first_consumer.get_or_insert(name) != name, &[Group]);
            }
            _ => {}
        }
    }
    parts
}

/// Whether it matters where in its loop a consumer is. `public/embed/height.js` makes room by the same rule.
pub(super) fn is_about_loop(script: &Script) -> bool {
    let is_fault = |command: &Command| {
        matches!(
            command,
            Command::Crash(_) | Command::Freeze { .. } | Command::Arm { .. }
        )
    };
    script.switches().next().is_some() || commands(&script.statements).any(is_fault)
}

/// A lesson also counts the damage, and shows the lag where it is held to that.
pub(super) fn parts_of_step(step: &Step, played: &Script) -> Features {
    let mut parts = parts(played);
    parts.add_if(parts.has(Consumer), &[Group, Damage]);
    let goals = step.goals.iter().flat_map(|goal| &goal.checks);
    let choices = step.choices.iter().map(|choice| &*choice.check.text);
    let mut texts = goals.map(|check| &*check.lines.text).chain(choices);
    let is_about_lag = |text: &str| text.contains(" lag") || text.contains(" state=Stable");
    parts.add_if(
        is_about_lag(&played.text) || texts.any(is_about_lag),
        &[Lag],
    );
    parts
}

/// The controls with which a task's first solution can be carried out, beside what the step's panel offers.
pub(super) fn controls(step: &Step, solution: &[Statement]) -> Features {
    let mut controls = Features::default();
    if !step.is_task() || !step.options.is_empty() {
        return controls;
    }
    let offers = |shortcut| step.shortcuts.contains(&shortcut);
    // These dialogs stop the consumers themselves.
    let restarts = [Shortcut::Loop, Shortcut::Settings, Shortcut::Replay];
    for statement in solution {
        let control = match &statement.instruction {
            Instruction::World(command) => match command {
                Command::Advance { length, .. } if *length >= Millis::DAY => Day,
                Command::Advance { length, .. } if *length >= Millis::HOUR => Hour,
                Command::Advance { length, .. } if *length >= Millis::MINUTE => Minute,
                Command::Advance { .. } | Command::Settle => continue,
                Command::Next | Command::Step(_) => Playback,
                Command::Repair { .. }
                | Command::Redrive { .. }
                | Command::EndTransaction { .. } => Repairs,
                Command::Crash(_) => Crash,
                Command::Stop(_) if restarts.into_iter().any(offers) => continue,
                Command::Stop(_) => Stop,
                Command::Start { group: None, .. } => Start,
                _ if step.offers_form() => continue,
                _ => Settings,
            },
            Instruction::Tool(invocation) if invocation.tool == Tool::ConsumerGroups => {
                if offers(Shortcut::Replay) {
                    continue;
                }
                Replay
            }
            Instruction::Tool(_) | Instruction::Shell(_) => Console,
            _ => continue,
        };
        controls.add_if(true, &[control]);
    }
    // What can be stopped or crashed must be able to start again.
    controls.add_if(controls.has(Stop) || controls.has(Crash), &[Start]);
    controls
}

/// The parts in which these controls stand.
pub(super) fn holders(controls: Features) -> Features {
    let has = |own: &[Feature]| own.iter().any(|&control| controls.has(control));
    let mut parts = Features::of(&[Tape]);
    parts.add_if(has(&[Produce, Settings]), &[Producer]);
    parts.add_if(has(&[Start, Stop, Crash, Settings]), &[Consumer]);
    parts.add_if(has(&[Repairs, Tabs]), &[Effects]);
    parts.add_if(has(&[Settings]), &[Damage]);
    parts
}

/// What a scenario is about from the statement at `begins` on, besides the tape.
pub(super) fn subject(script: &Script, begins: usize) -> Feature {
    let mut has_group = false;
    let mut has_table = false;
    for command in commands(&script.statements) {
        if let Command::Group { options, .. } = command {
            has_group = true;
            let mut effects = options.program.iter().flat_map(|it| it.effects());
            has_table |= effects.any(Effect::writes_table);
        }
    }
    let is_about_consumers = commands(&script.statements[begins..]).any(|command| {
        matches!(
            command,
            Command::Crash(_) | Command::Freeze { .. } | Command::Start { .. } | Command::Stop(_)
        )
    });
    match (has_group, has_table, is_about_consumers) {
        (false, ..) => Tape,
        (_, false, true) => Consumer,
        _ => Effects,
    }
}
