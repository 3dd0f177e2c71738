//! The story's caption or, once the user has left the story, the one obvious thing to do next.

use super::damage::{Damage, Figure};
use super::examples::EXAMPLES;
use super::focus::Focus;
use super::forms::Subject;
use super::words::course::{CONTINUE, LET_IT_RUN, bring_back};
use super::words::guidance;
use crate::app::{Application, Fault, FaultKind, Point, Process, Side};
use crate::base::EventId;
use crate::kafka::{Topic, TopicPartition};
use crate::run::restart;
use crate::script::Instruction;
use crate::session::{Outcome, Session};
use crate::world::{Command, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Play,
    /// Runs this line, and then plays.
    Act(String),
    Form(Subject),
    /// The index of an example.
    Open(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub title: String,
    /// Which caption this is, and of how many.
    pub part: Option<(usize, usize)>,
    pub text: String,
    pub button: String,
    pub next: Move,
    /// Whether the story has been told to its end.
    pub is_told: bool,
}

impl Guide {
    pub fn of(session: &Session, focus: Focus<'_>) -> Self {
        let (script, run) = (session.script(), session.run());
        let instructions = || {
            script
                .statements
                .iter()
                .map(|statement| &statement.instruction)
        };
        let (done, is_over) = (run.outcomes().len(), run.is_at_end(script));
        let captions = |count| {
            instructions()
                .take(count)
                .filter(|instruction| matches!(instruction, Instruction::Say(_)))
                .count()
        };
        // A caption lasts while its story goes on, and no longer once the user has acted.
        let latest =
            (0..done)
                .rev()
                .find_map(|index| match &script.statements[index].instruction {
                    Instruction::Say(text) => Some((text, &run.outcomes()[index])),
                    _ => None,
                });
        let is_fresh = |said: &Outcome| {
            said.first_entry == run.trace().count() && said.began == run.world().moment()
        };
        let caption = latest
            .filter(|(_, said)| !is_over || is_fresh(said))
            .map(|(text, _)| text.clone());
        let part = caption
            .as_ref()
            .map(|_| (captions(done), captions(usize::MAX)))
            .filter(|&(_, all)| all > 1);
        let title = script.title().unwrap_or("Untitled scenario");
        let is_told = is_over && part.is_some();
        let following = EXAMPLES[..EXAMPLES.len() - 1]
            .iter()
            .position(|example| example.title == title)
            .map(|index| index + 1);
        let (advice, button, next) = match following.filter(|_| is_told) {
            _ if !is_over => (guidance::STORY_AHEAD.into(), CONTINUE.into(), Move::Play),
            Some(index) => (
                String::new(),
                format!("Next: {}", EXAMPLES[index].title),
                Move::Open(index),
            ),
            None => suggestion(focus),
        };
        Self {
            title: title.into(),
            part,
            text: caption.unwrap_or(advice),
            button,
            next,
            is_told,
        }
    }
}

fn suggestion(
    Focus {
        world,
        app,
        process,
    }: Focus<'_>,
) -> (String, String, Move) {
    let form =
        |text: &str, button: &str, subject| (text.into(), button.into(), Move::Form(subject));
    let Some(topic) = world.broker().topics().next() else {
        return form(guidance::NO_TOPIC, "Create a topic", Subject::Topic(None));
    };
    let Some(app) = app else {
        return form(guidance::NO_GROUP, "Create a group", Subject::Group(None));
    };
    let Some(process) = process else {
        return form(
            guidance::NO_CONSUMER,
            "Start a consumer",
            Subject::NewConsumer(app.group),
        );
    };
    let is_damaged = Damage::of(app, world).figures.iter().any(Figure::is_harm);
    if !world.is_up(app.group) {
        let name = &process.name;
        let text = process.error().map_or_else(
            || guidance::consumer_down(name),
            |error| guidance::failed(name, error),
        );
        (
            text,
            bring_back(name),
            Move::Act(restart::start(process).to_string()),
        )
    } else if world.has_work() {
        (guidance::HAS_WORK.into(), LET_IT_RUN.into(), Move::Play)
    } else {
        let topic = app
            .deployment
            .topics
            .first()
            .map_or(topic, |&id| world.broker().topic(id));
        let text = if is_damaged {
            guidance::DAMAGED
        } else {
            guidance::QUIET
        };
        (
            text.into(),
            "Stage a crash".into(),
            Move::Act(staged_crash(topic, app, process, world)),
        )
    }
}

/// Four records for whichever consumer is reading, and a crash when it is halfway through them.
fn staged_crash(topic: &Topic, app: &Application, shown: &Process, world: &World) -> String {
    let partition = TopicPartition {
        topic: topic.id,
        partition: 0,
    };
    let owner = world.broker().coordinator.group(app.group).owner(partition);
    let process = owner.map_or(shown, |member| world.process(member.request.consumer));
    let program = world.loop_of(process);
    let point = Point {
        side: Side::After,
        step: program.first_work(),
    };
    let fault = Fault {
        kind: FaultKind::Crash,
        point,
        of: Some(EventId::at(world.source().event_count() + 1)),
        nth: 1,
    };
    format!(
        "produce {} count=4 partition=0\n{}",
        topic.name,
        Command::Arm {
            name: process.name.to_string(),
            fault,
            output: None
        }
    )
}
