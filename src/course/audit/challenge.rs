//! What is asked only of a challenge: that it is complete, and that cheating does not pass it.

use super::claim::{Cheat, Need};
use crate::course::{Attempt, Step};
use crate::script::{Instruction, Script, quote};
use crate::world::{Command, World};

/// The instructions, without the expectations and captions at their end.
pub(super) fn commands(script: &Script) -> Vec<Instruction> {
    let count = script
        .statements
        .iter()
        .rposition(|at| at.instruction.is_command())
        .map_or(0, |last| last + 1);
    script.statements[..count]
        .iter()
        .map(|statement| statement.instruction.clone())
        .collect()
}

/// What a challenge's task lacks. `solution` is the commands of its first solution.
pub(super) fn unmet_needs(step: &Step, solution: &[Instruction]) -> Vec<Need> {
    let differs = |other: &Attempt| {
        let script = other.lines.script();
        script.is_ok_and(|script| commands(&script) != solution)
    };
    let mut needs = Vec::new();
    if !step.solutions.iter().any(differs) {
        needs.push(Need::TwoSolutions);
    }
    if step.wrongs.is_empty() {
        needs.push(Need::Wrong);
    }
    if step.allowed.is_none() {
        needs.push(Need::Allow);
    }
    needs
}

/// Each cheat that can be made from a solution, as a whole scenario. `world` is as the scene leaves it.
pub(super) fn cheats(
    scene: &Script,
    world: &World,
    solution: &[Instruction],
) -> Vec<(Cheat, String)> {
    let solution_text = print(solution);
    let mut empty_loops = String::new();
    for app in world.apps() {
        let group = quote(world.group_name(app.group));
        empty_loops += &format!("group {group} loop=\"poll each() commit\"\n");
    }
    let no_effect = format!("{}{empty_loops}{solution_text}{empty_loops}", scene.text);
    let mut cheats = vec![(Cheat::NoEffect, no_effect)];

    let mut unstarted = solution.to_vec();
    unstarted.retain(|line| !matches!(line, Instruction::World(Command::Start { .. })));
    if unstarted != solution {
        cheats.push((
            Cheat::NoConsumer,
            format!("{}{}", scene.text, print(&unstarted)),
        ));
    }
    if let Some((_, before_incident)) = commands(scene).split_last() {
        cheats.push((Cheat::NoIncident, print(before_incident) + &solution_text));
    }
    cheats
}

fn print(instructions: &[Instruction]) -> String {
    let lines = instructions.iter();
    lines
        .map(|instruction| format!("{instruction}\n"))
        .collect()
}
