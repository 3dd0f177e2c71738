//! One line that says what the last action did, or why it did nothing.

use super::focus::Focus;
use super::words::{Sentence, Tone, guidance, notices, status, story};
use crate::base::Millis;
use crate::run::Summary;
use crate::script::{Instruction, Tool};
use crate::session::{LastMove, Pace, Run, Session};
use crate::text::{Message, message};
use crate::tools::Line;
use crate::world::Command;

/// Shorter than the broker's default time between two retention checks.
const SHORT_WAIT: Millis = Millis(5 * Millis::MINUTE.0);

/// What the page says in reply to the last action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub sentence: Sentence,
    /// The scenario's line that the run has reached.
    pub line: String,
}

impl Answer {
    pub fn of(session: &Session, focus: Focus<'_>) -> Self {
        let script = session.script();
        let run = session.run();
        let line = (0..run.outcomes().len())
            .rev()
            .find(|&index| script.statements[index].instruction.is_command())
            .and_then(|index| script.source(index).lines().next());
        let sentence = session
            .last_move()
            .and_then(|last_move| of_last_move(last_move, session, focus))
            .or_else(|| latest_sentence(run));
        Self {
            sentence: sentence.unwrap_or_default(),
            line: line.unwrap_or_default().into(),
        }
    }
}

fn latest_sentence(run: &Run) -> Option<Sentence> {
    let mut newest_first = run.trace().entries(0..usize::MAX).rev();
    newest_first.find_map(|entry| story::sentence(&entry.summary, run.world()))
}

/// None if the action left nothing new to say.
fn of_last_move(last_move: LastMove, session: &Session, focus: Focus<'_>) -> Option<Sentence> {
    let run = session.run();
    let world = focus.world;
    let notable = |text| {
        Some(Sentence {
            tone: Tone::Notable,
            text,
        })
    };
    if !last_move.moved {
        return notable(guidance::nothing_to_do(world));
    }
    let notice = first_notice(last_move, run);
    if let Some(happened) = what_happened(last_move, run) {
        return Some(Sentence {
            tone: happened.tone,
            text: Message::sentences([happened.text, notice.unwrap_or_default()]),
        });
    }
    if let Some(notice) = notice {
        return notable(notice);
    }
    let passed = world.now() - last_move.moment.time;
    match last_move.pace {
        Some(Pace::Step(_)) => {
            let process = focus.process?;
            let status = status::consumer(process, world);
            notable(message!(
                "answer-consumer-status",
                consumer = &*process.name,
                status
            ))
        }
        // The end of a short wait in a story is no news.
        Some(Pace::Play(_)) if passed < SHORT_WAIT => None,
        _ if passed > Millis::ZERO => notable(guidance::nothing_happened(passed, world)),
        None => notable(without_happening(last_move, session)),
        Some(_) => None,
    }
}

/// For lines that took no time, and of which the story tells nothing. They may still have changed something.
fn without_happening(last_move: LastMove, session: &Session) -> Message {
    let run = session.run();
    let mut only_printed = run.trace().count() == last_move.entries;
    for statement in &session.script().statements[last_move.statements..run.outcomes().len()] {
        only_printed &= match &statement.instruction {
            Instruction::World(Command::Broker(_)) => return message!("answer-broker-set"),
            // The console consumer makes its group known to the broker.
            Instruction::Tool(invocation) => invocation.tool != Tool::ConsoleConsumer,
            Instruction::Ask(_) | Instruction::Expect(_) | Instruction::Version => true,
            Instruction::World(_)
            | Instruction::Shell(_)
            | Instruction::Assign(_)
            | Instruction::Switch(_)
            | Instruction::Title(_)
            | Instruction::Say(_) => false,
        };
    }
    if only_printed {
        message!("answer-only-printed")
    } else {
        message!("answer-line-ran")
    }
}

/// The first notice or hint that the action's lines printed.
fn first_notice(last_move: LastMove, run: &Run) -> Option<Message> {
    let fresh = run
        .outcomes()
        .range(last_move.statements..run.outcomes().len());
    fresh
        .flat_map(|outcome| outcome.output.lines())
        .find_map(|line| match line {
            Line::Notice(notice) => Some(notices::notice(notice, run.world())),
            Line::Hint(hint) => Some(notices::hint(hint)),
            _ => None,
        })
}

/// Playback tells each happening as it comes; a jump, the most pressing of all that it passed.
fn what_happened(last_move: LastMove, run: &Run) -> Option<Sentence> {
    let world = run.world();
    let is_playback = matches!(
        last_move.pace,
        Some(Pace::Play(_) | Pace::NextEvent | Pace::Step(_))
    );
    if !is_playback || world.happenings().is_empty() {
        // An entry that was there before the move may have grown during it.
        let trace = run.trace();
        let earlier = trace.entries(0..last_move.entries);
        let grown = earlier.filter(|entry| entry.until > last_move.moment.time);
        return grown
            .chain(trace.entries(last_move.entries..usize::MAX))
            .filter_map(|entry| story::sentence(&entry.summary, world))
            .max_by_key(|sentence| sentence.tone);
    }
    let sentences: Vec<Sentence> = world
        .happenings()
        .iter()
        .filter_map(|happening| story::sentence(&Summary::of(&happening.what), world))
        .collect();
    let first = sentences.first()?;
    let most_pressing = sentences.iter().max_by_key(|sentence| sentence.tone)?;
    if first == most_pressing {
        return Some(first.clone());
    }
    // The first is what began it all.
    Some(Sentence {
        tone: most_pressing.tone,
        text: Message::sentences([first.text.clone(), most_pressing.text.clone()]),
    })
}
