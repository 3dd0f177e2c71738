//! The answer to `why`: what is so, its causes in order, where they begin, the rule, and the remedies.

use super::advice::{self, Section};
use crate::analysis::why::{Explanation, Reason, Root, Stall, Subject};
use crate::app::Application;
use crate::app::ledger::{Fate, Loss};
use crate::base::EventId;
use crate::run::Summary;
use crate::script::link::Cursor;
use crate::script::{Script, WhySubject};
use crate::text::{Message, message};
use crate::view::diagnostic::line_number;
use crate::view::focus::Focus;
use crate::view::words::format::clock;
use crate::view::words::{Sentence, reasons, status, story};
use crate::world::World;

/// One cause in the chain, and where in the run to see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub time: Message,
    pub sentence: Sentence,
    pub cursor: Cursor,
}

/// An explanation, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub headline: Message,
    pub causes: Vec<Link>,
    /// Each with its heading: the origin, where one is known, and the rule.
    pub notes: Vec<(Message, Message)>,
    pub advice: Vec<Section>,
    /// When it was asked.
    pub time: Message,
}

impl Account {
    pub fn of(explanation: &Explanation, script: &Script) -> Self {
        let world = &*explanation.world;
        let causes = explanation.clues.iter().filter_map(|clue| {
            Some(Link {
                time: clock(clue.stop.time, world),
                sentence: story::sentence(&Summary::of(&clue.happening.what), world)?,
                cursor: clue.stop.cursor,
            })
        });
        Self {
            headline: headline(explanation)
                .unwrap_or_default()
                .naming(world.source()),
            causes: causes.collect(),
            notes: notes(explanation, script),
            advice: advice::sections(explanation),
            time: clock(world.now(), world),
        }
    }

    /// For a console.
    pub fn lines(&self) -> Vec<Message> {
        let mut lines = vec![self.headline.clone()];
        for link in &self.causes {
            lines.push(format!("  {}  {}", link.time, link.sentence.text).into());
        }
        for (heading, note) in &self.notes {
            lines.push(message!("why-note", heading, note));
        }
        lines.extend(advice::lines(&self.advice));
        lines
    }
}

/// What is so: the fact that the rest explains.
fn headline(explanation: &Explanation) -> Option<Message> {
    let world = &*explanation.world;
    Some(match explanation.subject {
        Subject::Event(group, event) => {
            let fate = status::fate(world.app(group)?.ledger.entry(event)?, world.source());
            message!("why-event", group = world.group_name(group), event, fate)
        }
        Subject::Row(group, key) => {
            let app = world.app(group)?;
            let source = world.source();
            let value = app.table.row(key).map(|row| row.text(source));
            let right = app.right_table(source).row(key).map(|row| row.text(source));
            row_headline(
                world.group_name(group),
                source.symbols().shown(key),
                value,
                right,
            )
        }
        Subject::Stall(group) => {
            let group = world.group_name(group);
            match explanation.reason {
                Reason::Pending(Stall::Working) => message!("why-group-reading", group),
                Reason::Pending(Stall::CaughtUp) => message!("why-group-caught-up", group),
                Reason::Pending(Stall::OwnOffset) => message!("why-group-lag-of-one", group),
                _ => message!("why-group-held-up", group),
            }
        }
        Subject::Segment(partition, within) => {
            let log = world.broker().log(partition);
            let offset = log.segments_from(within).next()?.base;
            let partition = world.broker().name(partition);
            if matches!(explanation.reason, Reason::Deleted(_)) {
                message!("why-segment-deleted", partition, offset)
            } else {
                message!("why-segment-kept", partition, offset)
            }
        }
    })
}

/// The group's table has `value` for the key, and should have `right`.
fn row_headline(group: &str, key: &str, value: Option<String>, right: Option<String>) -> Message {
    match (value, right) {
        (Some(value), Some(right)) if value == right => {
            message!("why-row-right", group, key, value)
        }
        (Some(value), Some(right)) => message!("why-row-wrong", group, key, value, right),
        (Some(value), None) => message!("why-row-extra", group, key, value),
        (None, Some(right)) => message!("why-row-missing", group, key, right),
        (None, None) => message!("why-row-absent", group, key),
    }
}

fn notes(explanation: &Explanation, script: &Script) -> Vec<(Message, Message)> {
    let mut notes = Vec::new();
    // Where no damage has been done, the lack of a single cause is no news.
    let is_news = |&root: &Root| {
        root != Root::NoSingleCause
            || !matches!(explanation.reason, Reason::Kept(_) | Reason::Pending(_))
    };
    if let Some(root) = explanation.root.filter(is_news) {
        notes.push((message!("why-heading-origin"), origin(root, script)));
    }
    notes.push((
        message!("why-heading-rule"),
        reasons::rule(explanation).naming(explanation.world.source()),
    ));
    notes
}

/// The number of the line that is to blame, if one is.
pub fn blamed_line(root: Root, script: &Script) -> Option<usize> {
    let statement = &script.statements[root.statement()?];
    Some(line_number(&script.text, statement.span.start))
}

/// The setting or the line with which it all began.
fn origin(root: Root, script: &Script) -> Message {
    let line = blamed_line(root, script).unwrap_or_default().to_string();
    let command = |index: usize| {
        // A backtick of its own would end the code face early.
        let first_line = script.source(index).lines().next();
        first_line.unwrap_or_default().replace('`', "'")
    };
    match root {
        Root::Command(index) => message!("why-origin-line", line, command = command(index)),
        Root::Setting(setting, Some(index)) => {
            message!(
                "why-origin-setting-in-line",
                setting,
                line,
                command = command(index)
            )
        }
        Root::Setting(setting, None) => message!("why-origin-setting", setting),
        Root::NoSingleCause => message!("why-origin-none"),
    }
}

/// Questions worth asking now, each as it would be put.
pub fn suggestions(focus: Focus<'_>) -> Vec<(Message, WhySubject)> {
    const MOST_SEGMENTS: usize = 3;
    let broker = focus.world.broker();
    let mut questions = match focus.app {
        Some(app) => questions_on_group(app, focus.world),
        None => Vec::new(),
    };
    let logs = broker.topics().flat_map(|topic| &topic.logs);
    for log in logs.filter(|log| log.bytes() > 0).take(MOST_SEGMENTS) {
        let at = log.partition();
        let topic = broker.topic(at.topic).name.to_string();
        questions.push((
            message!("why-ask-segment", partition = broker.name(at)),
            WhySubject::Segment(topic, at.partition, log.start()),
        ));
    }
    questions
}

/// One about an event of each fate that needs explaining, and one about the group itself.
fn questions_on_group(app: &Application, world: &World) -> Vec<(Message, WhySubject)> {
    let group = world.group_name(app.group);
    let mut questions = Vec::new();
    for fate in Fate::ALL {
        if let Some((question, event)) = question_on_fate(fate, app) {
            questions.push((
                question.naming(world.source()),
                WhySubject::Event(group.into(), event),
            ));
        }
    }
    questions.push((message!("why-ask-stall"), WhySubject::Stall(group.into())));
    questions
}

/// About the first event with this fate. One from before the group began is taken only if there is no other.
fn question_on_fate(fate: Fate, app: &Application) -> Option<(Message, EventId)> {
    if fate == Fate::Once || app.ledger.tally().of(fate) == 0 {
        return None;
    }
    let (event, is_early) = app
        .ledger
        .entries()
        .filter(|(_, entry)| entry.has(fate))
        .map(|(event, entry)| (event, entry.loss() == Some(Loss::BeforeGroupBegan)))
        .min_by_key(|&(_, is_early)| is_early)?;
    let question = match fate {
        Fate::Once => return None,
        _ if is_early => message!("why-ask-never-read", event),
        Fate::Duplicated => message!("why-ask-duplicated", event),
        Fate::Lost => message!("why-ask-lost", event),
        Fate::Pending => message!("why-ask-pending", event),
        Fate::Phantom => message!("why-ask-phantom", event),
        Fate::Aborted => message!("why-ask-aborted", event),
        Fate::DeadLettered => message!("why-ask-dead-lettered", event),
        Fate::Compacted => message!("why-ask-compacted", event),
    };
    Some((question, event))
}
