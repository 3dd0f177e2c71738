//! The story's caption or, once the user has left the story, the one obvious thing to do next.

use super::damage::Damage;
use super::focus::Focus;
use super::forms::Subject;
use super::words::guidance;
use crate::app::ledger::Fate;
use crate::script::Instruction;
use crate::study::{Session, restart};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Play,
    /// Runs this line, and then plays.
    Act(String),
    Form(Subject),
    Restart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub title: String,
    /// Which caption this is, and of how many.
    pub part: Option<(usize, usize)>,
    pub text: String,
    pub button: String,
    pub next: Move,
}

impl Guide {
    pub fn of(session: &Session, focus: Focus<'_>) -> Self {
        let (script, run) = (session.script(), session.run());
        let instructions = || script.statements.iter().map(|statement| &statement.instruction);
        let (done, is_over) = (run.performances().len(), run.is_at_end(script));
        let captions =
            |count| instructions().take(count).filter(|instruction| matches!(instruction, Instruction::Say(_))).count();
        // A caption lasts while its story goes on, and no longer once the user has acted.
        let is_stale =
            |instruction: &&Instruction| is_over && matches!(instruction, Instruction::World(_) | Instruction::Tool(_));
        let caption =
            instructions().take(done).rev().take_while(|instruction| !is_stale(instruction)).find_map(|instruction| {
                if let Instruction::Say(text) = instruction { Some(text.clone()) } else { None }
            });
        let part = caption.as_ref().map(|_| (captions(done), captions(usize::MAX))).filter(|&(_, all)| all > 1);
        let (text, button, next) = match caption {
            caption if !is_over => (caption.unwrap_or(guidance::STORY_AHEAD.into()), "Continue".into(), Move::Play),
            Some(caption) if part.is_some() => (caption, "Watch it again".into(), Move::Restart),
            caption => {
                let (text, button, next) = suggestion(focus);
                (caption.unwrap_or(text), button, next)
            }
        };
        Self { title: script.title().unwrap_or("Untitled scenario").into(), part, text, button, next }
    }
}

fn suggestion(Focus { world, app, process }: Focus<'_>) -> (String, String, Move) {
    let form = |text: &str, button: &str, subject| (text.into(), button.into(), Move::Form(subject));
    let Some(topic) = world.broker().topics().next() else {
        return form(guidance::NO_TOPIC, "Create a topic", Subject::Topic(None));
    };
    let Some(app) = app else { return form(guidance::NO_GROUP, "Create a group", Subject::Group(None)) };
    let Some(process) = process else {
        return form(guidance::NO_CONSUMER, "Start a consumer", Subject::NewConsumer(app.group));
    };
    let is_damaged = Damage::of(app, world)
        .figures
        .iter()
        .any(|at| matches!(at.fate, Fate::Duplicated | Fate::Lost) && at.count > 0);
    if world.processes().iter().all(|process| process.client_in(app.group).is_none()) {
        let name = &process.name;
        let text = process.error().map_or_else(|| guidance::consumer_down(name), |error| guidance::failed(name, error));
        (text, format!("Bring {name} back"), Move::Act(restart::start(process).to_string()))
    } else if world.has_work() {
        (guidance::HAS_WORK.into(), "Let it run".into(), Move::Play)
    } else if is_damaged {
        form(guidance::DAMAGED, "Change the loop", Subject::Group(Some(app.group)))
    } else {
        let topic = app.deployment.topics.first().map_or(topic, |&id| world.broker().topic(id));
        (guidance::QUIET.into(), "Send five records".into(), Move::Act(format!("produce {} count=5", topic.name)))
    }
}
