//! What `replay-lab run` prints for people.

use replay_lab::app::Application;
use replay_lab::kafka::log::Log;
use replay_lab::script::{Instruction, Script};
use replay_lab::session::Run;
use replay_lab::text::{Message, message};
use replay_lab::tools::Line;
use replay_lab::view::damage::Damage;
use replay_lab::view::findings;
use replay_lab::view::words::format::clock;
use replay_lab::view::words::{notices, story};
use replay_lab::world::World;

/// Each command with what it printed and what followed from it, then each group's damage.
pub fn narrative(script: &Script, run: &Run) -> String {
    let world = run.world();
    let mut lines = Vec::new();
    for (index, (statement, outcome)) in run.performed(script).enumerate() {
        lines.push(format!("$ {}", statement.instruction));
        let next = run.outcomes().get(index + 1);
        let end = next.map_or(usize::MAX, |next| next.first_entry);
        for entry in run.trace().entries(outcome.first_entry..end) {
            if let Some(told) = story::dated_sentence(entry, world) {
                lines.push(format!("  {}  {}", clock(entry.at.time, world), told.text));
            }
        }
        if outcome.output.dropped > 0 {
            lines.push(indented(message!(
                "cli-lines-left-out",
                count = outcome.output.dropped
            )));
        }
        lines.extend(outcome.output.lines().map(|line| printed(line, world)));
        if let Some(finding) = &outcome.finding {
            let answer = findings::lines(finding, script, world);
            lines.extend(answer.iter().map(Message::to_string));
        }
        if let Instruction::Expect(_) = statement.instruction {
            let verdict = if outcome.mismatches.is_empty() {
                message!("cli-holds")
            } else {
                message!("cli-fails")
            };
            lines.push(indented(verdict));
        }
    }
    lines.push(String::new());
    lines.push(message!("cli-end", time = clock(world.now(), world)).to_string());
    for log in world.broker().topics().flat_map(|topic| &topic.logs) {
        lines.push(indented(log_summary(log, world)));
    }
    for app in world.apps() {
        lines.push(group_summary(app, world));
    }
    lines.join("\n")
}

fn indented(message: Message) -> String {
    format!("  {message}")
}

/// A line of a command's output. Our own remarks are marked, to tell them from Kafka's.
fn printed(line: &Line, world: &World) -> String {
    let ours = |remark: Message| indented(message!("cli-remark", remark));
    match line {
        Line::Out(text) | Line::Err(text) => text.to_string(),
        Line::Log(text) => format!("  {text}"),
        Line::Hint(hint) => ours(notices::hint(hint)),
        Line::Notice(notice) => ours(notices::notice(notice, world)),
    }
}

fn log_summary(log: &Log, world: &World) -> Message {
    message!(
        "cli-log",
        partition = world.broker().name(log.partition()),
        start = log.start(),
        end = log.end(),
        bytes = log.bytes(),
        segments = log.segments().count()
    )
}

fn group_summary(app: &Application, world: &World) -> String {
    let damage = Damage::of(app, world);
    let name = world.group_name(app.group);
    let figures = Message::joined(", ", damage.summaries());
    format!("  {name}: {figures}; {}", damage.standing)
}
