//! Reads one step of a lesson from its directives.

use super::block::{Block, refuse_repeats};
use super::goal::{goal, is_part_of_goal};
use crate::base::{LessonFlaw, Limit, Problem, Trouble};
use crate::course::{Choice, Feature, Features, Panel, Passage, Shortcut, Staging, Step, StepKind};
use crate::script::Diagnostic;
use crate::text::message;

/// The directives that a step may have more than once.
const REPEATABLE: &[&str] = &[
    "@choice",
    "@check",
    "@why",
    "@goal",
    "@keep",
    "@rewind",
    "@whenever",
    "@during",
    "@every",
    "@option",
    "@hint",
    "@solution",
    "@wrong",
];

/// The kind of step that a directive begins, if it begins one.
pub(super) fn step_kind(name: &str) -> Option<StepKind> {
    Some(match name {
        "@teach" => StepKind::Teach,
        "@predict" => StepKind::Predict,
        "@break" => StepKind::Break,
        "@fix" => StepKind::Fix,
        "@task" => StepKind::Task,
        "@say" => StepKind::Say,
        _ => return None,
    })
}

/// `opening` is what every scene begins with, and `before` the scenario as the step before leaves it.
pub(super) fn step(
    blocks: &[Block<'_>],
    opening: &Passage,
    before: Passage,
) -> Result<Step, Diagnostic> {
    refuse_repeats(blocks, REPEATABLE)?;
    let first = &blocks[0];
    let mut step = Step {
        kind: step_kind(first.name).unwrap_or_default(),
        span: first.span.clone(),
        scene: before,
        ..Step::default()
    };
    if step.kind == StepKind::Teach {
        step.heading = first.rest_of_line().into();
        step.text = first.prose_after(1)?;
    } else {
        step.text = first.prose()?;
    }
    for index in 1..blocks.len() {
        read_directive(&mut step, blocks, index, opening)?;
    }
    if let Some(name) = missing_directive(&step) {
        return Err(first.flaw(LessonFlaw::Lacks(name)));
    }
    Limit::LessonChecks
        .check(
            step.options
                .len()
                .max(step.choices.len() + step.goals.len()),
            "",
        )
        .map_err(|problem| first.blame(problem))?;
    // A comment keeps Play from lengthening the scene's own last `advance`.
    let comment = format!("# {}", message!("analysis-step-begins"));
    step.scene.push(&comment, 0..0);
    step.played().script()?;
    step.staging = Staging::of_step(&step);
    Ok(step)
}

/// Adds the directive at `index` to the step.
fn read_directive(
    step: &mut Step,
    blocks: &[Block<'_>],
    index: usize,
    opening: &Passage,
) -> Result<(), Diagnostic> {
    let block = &blocks[index];
    let previous = blocks[index - 1].name;
    // A directive that must come this many places after the present one.
    let following = |distance: usize, name| {
        blocks
            .get(index + distance)
            .filter(|other| other.name == name)
            .ok_or_else(|| block.flaw(LessonFlaw::Lacks(name)))
    };
    let sets_scene = |block: &Block<'_>| matches!(block.name, "@scene" | "@continue");
    if sets_scene(block) && blocks[..index].iter().any(sets_scene) {
        return Err(block.blame(Problem::new("@continue", Trouble::Conflict("@scene"))));
    }
    let is_task = step.is_task();
    let is_prediction = step.kind == StepKind::Predict;
    let is_in_goal = matches!(previous, "@goal" | "@keep") || is_part_of_goal(previous);
    match block.name {
        "@scene" => step.scene = opening.then(&block.passage(0)?),
        "@continue" => step.scene = step.scene.then(&block.passage(0)?),
        "@group" => {
            step.group = Some(block.phrase()?);
            step.group_span = block.text_span();
        }
        "@show" => {
            let picks = block.picks(Panel::NAMES)?;
            step.panel = picks.last().map(|&pick| Panel::ALL[pick]);
        }
        "@parts" => {
            let picks = block.picks(Feature::PART_NAMES)?.into_iter();
            let parts: Vec<Feature> = picks.map(Feature::part).collect();
            step.directions.parts = Some(Features::of(&parts));
        }
        "@controls" => {
            let picks = block.picks(Feature::CONTROL_NAMES)?.into_iter();
            let controls: Vec<Feature> = picks.filter_map(Feature::control).collect();
            step.directions.controls = Some(Features::of(&controls));
        }
        "@subject" => {
            let picks = block.picks(Feature::PART_NAMES)?;
            step.directions.subject = picks.last().map(|&pick| Feature::part(pick));
        }
        "@choice" if is_prediction => step.choices.push(Choice {
            text: block.phrase()?,
            check: following(1, "@check")?.check()?,
            why: following(2, "@why")?.prose()?,
        }),
        "@watch" if is_prediction || step.kind == StepKind::Teach => {
            step.watch = block.passage(0)?
        }
        "@goal" | "@keep" if is_task => step.goals.push(goal(&blocks[index..])?),
        "@offer" if is_task => {
            let picks = block.picks(Shortcut::NAMES)?;
            step.shortcuts = picks.into_iter().map(|pick| Shortcut::ALL[pick]).collect();
        }
        "@option" if is_task && block.rest_of_line().is_empty() => {
            return Err(block.blame(Problem::new(
                block.name,
                Trouble::Incomplete("@option LABEL"),
            )));
        }
        "@option" if is_task => step.options.push(block.attempt()?),
        "@hint" if is_task => step.hints.push(block.prose()?),
        "@allow" if is_task => {
            step.allowed = Some(block.rules()?);
            step.allow_span = block.text_span();
        }
        "@solution" if is_task => step.solutions.push(block.attempt()?),
        "@wrong" if is_task => step.wrongs.push(block.attempt()?),
        "@outcome" if is_task => step.outcome = block.prose()?,
        "@followup" if step.kind == StepKind::Say => {
            step.follow_up = Some((block.phrase()?, following(1, "@answer")?.prose()?));
        }
        // These have been read with the directive that they belong to.
        "@check" if previous == "@choice" => {}
        name if is_part_of_goal(name) && is_task && is_in_goal => {}
        "@why" if is_prediction && previous == "@check" => {}
        "@answer" if previous == "@followup" => {}
        _ => return Err(block.flaw(LessonFlaw::Misplaced)),
    }
    Ok(())
}

/// The first directive that a step of its kind needs, and that it has too few of.
fn missing_directive(step: &Step) -> Option<&'static str> {
    let is_prediction = step.kind == StepKind::Predict;
    if is_prediction && step.choices.len() < 2 {
        Some("@choice")
    } else if is_prediction && step.watch.text.is_empty() {
        Some("@watch")
    } else if step.is_task() && step.goals.iter().all(|goal| goal.is_kept) {
        Some("@goal")
    } else if step.is_task() && step.solutions.is_empty() {
        Some("@solution")
    } else {
        None
    }
}
