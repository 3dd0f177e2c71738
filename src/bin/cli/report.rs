//! What the command line prints for people.

use crate::input::Scenario;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use replay_lab::script::{Instruction, Script};
use replay_lab::session::Run;
use replay_lab::tools::Line;
use replay_lab::view::damage::Damage;
use replay_lab::view::diagnostic::Remark;
use replay_lab::view::findings;
use replay_lab::view::words::format::{clock, counted, number};
use replay_lab::view::words::{notices, story};
use replay_lab::world::World;

pub fn complain_plainly(message: &str) {
    anstream::eprintln!(
        "{}",
        Renderer::styled().render(&[Group::with_title(Level::ERROR.primary_title(message))])
    );
}

pub fn complain(remark: &Remark, scenario: &Scenario) {
    let place = AnnotationKind::Primary
        .span(remark.span.clone())
        .label(&remark.detail);
    let snippet = Snippet::source(&scenario.text)
        .path(&scenario.name)
        .annotation(place);
    let title = Level::ERROR.primary_title(format!("line {}: {}", remark.line, remark.message));
    anstream::eprintln!("{}\n", Renderer::styled().render(&[title.element(snippet)]));
}

/// Each command with what it printed and what followed from it, then each group's damage.
pub fn narrative(script: &Script, run: &Run) -> String {
    let (world, mut lines) = (run.world(), Vec::new());
    let firsts: Vec<usize> = run
        .outcomes()
        .iter()
        .map(|outcome| outcome.first_entry)
        .chain([usize::MAX])
        .collect();
    for (index, (statement, outcome)) in run.performed(script).enumerate() {
        lines.push(format!("$ {}", statement.instruction));
        for entry in run.trace().entries(firsts[index]..firsts[index + 1]) {
            lines.extend(
                story::sentence(&entry.gist, world)
                    .map(|told| format!("  {}  {}", clock(entry.at.time, world), told.text)),
            );
        }
        if outcome.output.dropped > 0 {
            lines.push(format!(
                "  ({} left out)",
                counted(outcome.output.dropped, "earlier line")
            ));
        }
        lines.extend(outcome.output.lines().map(|line| match line {
            Line::Out(text) | Line::Err(text) => text.to_string(),
            Line::Log(text) => format!("  {text}"),
            Line::Hint(hint) => format!("  Replay Lab: {}", notices::hint(hint)),
            Line::Notice(notice) => format!("  Replay Lab: {}", notices::notice(notice, world)),
        }));
        lines.extend(
            outcome
                .finding
                .iter()
                .flat_map(|finding| findings::lines(finding, script, world)),
        );
        if matches!(statement.instruction, Instruction::Expect(_)) {
            lines.push(
                if outcome.mismatches.is_empty() {
                    "  holds"
                } else {
                    "  FAILS"
                }
                .into(),
            );
        }
    }
    lines.push(format!("\nAt {}:", clock(world.now(), world)));
    lines.extend(summary(world));
    lines.join("\n")
}

fn summary(world: &World) -> impl Iterator<Item = String> {
    let logs = world
        .broker()
        .topics()
        .flat_map(|topic| &topic.logs)
        .map(|log| {
            let (name, segments) = (
                world.broker().name(log.partition()),
                counted(log.segments().count(), "segment"),
            );
            format!(
                "  {name}: log start {}, end {}, {} in {segments}",
                log.start(),
                log.end(),
                counted(log.bytes(), "byte")
            )
        });
    let groups = world.apps().iter().map(|app| {
        let damage = Damage::of(app, world);
        let figures = damage.figures.iter().map(ToString::to_string);
        let early = (damage.before_group_began > 0).then(|| {
            format!(
                "{} before this group began",
                number(damage.before_group_began)
            )
        });
        format!(
            "  {}: {}; {}",
            world.group_name(app.group),
            figures.chain(early).collect::<Vec<_>>().join(", "),
            damage.standing
        )
    });
    logs.chain(groups)
}
