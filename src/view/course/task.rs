//! The card of a step in which the learner acts: its goals, how each stands, and what to try.

use super::card::{Action, Button, Card, Part, button, note};
use super::goals::{doubt, goals};
use crate::course::{Feature, Goal, LessonState, Panel, Rule, Shortcut, Standing, Step, follows};
use crate::run::restart;
use crate::session::Session;
use crate::text::{Message, message};
use crate::view::focus::Focus;
use crate::view::forms::Subject;
use crate::view::words::course as words;

/// `next` is the button that leads on, once the task is solved.
pub(super) fn card(
    lesson_state: &LessonState,
    session: &Session,
    focus: Focus<'_>,
    next: Option<Button>,
) -> Card {
    if lesson_state.is_solved {
        return solved(lesson_state, next);
    }
    let standing = lesson_state.standing(session);
    if standing == Standing::Away {
        return Card::away();
    }
    let step = lesson_state.step();
    let has_acted = standing != Standing::Within(0);
    let mut card = Card {
        parts: vec![
            Part::Prose(Message::from(&step.text)),
            Part::Label(message!("lesson-goals", count = step.goals.len())),
        ],
        is_blind: step.panel == Some(Panel::Console),
        ..Card::default()
    };
    card.parts
        .extend(goals(lesson_state, has_acted && !card.is_blind));
    card.parts.extend(options(step, session));
    for hint in step.hints.iter().take(lesson_state.revealed) {
        card.parts
            .push(note("hint", Message::default(), hint.into()));
    }
    if lesson_state.is_shown {
        card.parts.push(solution(lesson_state));
    }
    if let Standing::Breach(breach) = &standing {
        let title = message!("lesson-not-allowed");
        card.parts.push(note("wrong", title, words::breach(breach)));
        card.main = Some(button(message!("lesson-take-back"), Action::Return));
    } else if lesson_state.is_dead_end && has_acted {
        let title = message!("lesson-dead-end-title");
        card.parts
            .push(note("wrong", title, message!("lesson-dead-end")));
        card.main = Some(button(message!("lesson-start-again"), Action::Restart));
    } else if !card.is_blind {
        if has_acted {
            card.main = next_move(lesson_state, session, focus);
        }
        card.shortcuts = step
            .shortcuts
            .iter()
            .filter_map(|&shortcut| offer(shortcut, focus))
            .collect();
    }
    // A goal that may never be met must not hold the learner back.
    if (0..step.goals.len()).any(|index| doubt(lesson_state, index).is_some()) {
        card.shortcuts.extend(next);
    }
    card.links.push(help(lesson_state));
    if has_acted && !card.leads_to(&Action::Restart) {
        card.links
            .push(button(message!("lesson-start-over"), Action::Restart));
    }
    if let Some(rules) = &step.allowed
        && (lesson_state.lesson.is_challenge || card.leads_to(&Action::Return))
    {
        card.footer = words::allowed(rules);
    }
    card
}

/// The attempts that can be tried with one press.
fn options(step: &Step, session: &Session) -> Vec<Part> {
    let mut parts = Vec::new();
    for (index, option) in step.options.iter().enumerate() {
        let tried = step.scene.then(&option.lines).script().ok();
        let is_tried = tried.is_some_and(|tried| follows(session.script(), &tried).is_some());
        let label = Message::from(&option.label);
        parts.push(Part::Option(button(label, Action::Try(index)), is_tried));
    }
    parts
}

/// The longest jump of time that the step shows.
fn wait(step: &Step) -> Button {
    let (label, line) = if step.staging.shown.has(Feature::Day) {
        (message!("lesson-wait-day"), "advance 1d")
    } else if step.staging.shown.has(Feature::Hour) {
        (message!("lesson-wait-hour"), "advance 1h")
    } else {
        (message!("lesson-wait"), "advance 1m")
    };
    button(label, Action::Act(line.into()))
}

fn solved(lesson_state: &LessonState, next: Option<Button>) -> Card {
    let step = lesson_state.step();
    let met = |goal: &Goal| Part::Goal {
        state: "met",
        text: Message::from(&goal.text),
        detail: Message::default(),
    };
    let mut parts: Vec<Part> = step.goals.iter().map(met).collect();
    let outcome = Message::from(&step.outcome);
    if lesson_state.is_shown {
        parts.push(note("right", message!("lesson-solution-shown"), outcome));
        parts.push(solution(lesson_state));
        parts.push(Part::Prose(message!("lesson-shown-does-not-count")));
    } else {
        parts.push(note("right", message!("lesson-solved"), outcome));
    }
    Card {
        parts,
        main: next,
        links: vec![button(message!("lesson-try-again"), Action::Restart)],
        ..Card::default()
    }
}

/// The button for the next hint or, after the last, for a solution.
fn help(lesson_state: &LessonState) -> Button {
    if lesson_state.revealed >= lesson_state.step().hints.len() {
        button(message!("lesson-show-solution"), Action::Show(None))
    } else if lesson_state.revealed == 0 {
        button(message!("lesson-first-hint"), Action::Reveal)
    } else {
        button(message!("lesson-another-hint"), Action::Reveal)
    }
}

/// The stored solution's commands, without its expectations.
fn solution(lesson_state: &LessonState) -> Part {
    let lines = lesson_state.step().solutions[0].commands();
    Part::Prose(format!("```\n{}\n```", lines.join("\n")).into())
}

/// What a learner who has changed something usually needs next: a consumer that is up, and time.
fn next_move(lesson_state: &LessonState, session: &Session, focus: Focus<'_>) -> Option<Button> {
    if !session.run().is_at_end(session.script()) {
        return Some(button(words::continue_label(), Action::Play));
    }
    // Bringing a consumer back would undo what the waiting is for.
    if lesson_state.step().solutions[0].only_waits() {
        return Some(wait(lesson_state.step()));
    }
    let group = focus.app?.group;
    let rules = lesson_state.step().allowed.as_deref();
    let is_for_broker = |rule: &Rule| matches!(&*rule.command, "topic" | "broker");
    if rules.is_some_and(|rules| rules.iter().all(is_for_broker)) {
        return None;
    }
    let may_start = rules.is_none_or(|rules| rules.iter().any(|rule| rule.command == "start"));
    match focus.process {
        Some(_) if focus.world.is_up(group) => Some(if focus.world.has_work() {
            button(words::let_it_run(), Action::Play)
        } else {
            button(message!("lesson-wait"), Action::Act("advance 1m".into()))
        }),
        _ if !may_start => None,
        Some(process) => {
            let start = restart::start(process).to_string();
            Some(button(words::bring_back(&process.name), Action::Act(start)))
        }
        None => offer(Shortcut::Consumer, focus),
    }
}

/// The button for a shortcut, unless there is nothing for its dialog to be about.
fn offer(shortcut: Shortcut, focus: Focus<'_>) -> Option<Button> {
    let group = focus.app.map(|app| app.group);
    let read = focus
        .app
        .and_then(|app| app.deployment.topics.first().copied());
    let topic = read.or_else(|| focus.world.broker().topics().next().map(|topic| topic.id));
    let action = match shortcut {
        Shortcut::Replay => Action::Replay(group?),
        Shortcut::Loop | Shortcut::Settings => Action::Form(Subject::Group(Some(group?))),
        Shortcut::Fault => Action::Form(Subject::Fault(focus.process?.id)),
        Shortcut::Topic => Action::Form(Subject::Topic(Some(topic?))),
        Shortcut::Produce => Action::Form(Subject::Produce(topic?)),
        Shortcut::Consumer => Action::Form(Subject::NewConsumer(group?)),
        Shortcut::Group => Action::Form(Subject::Group(None)),
        Shortcut::Broker => Action::Form(Subject::Broker),
        Shortcut::Jump => Action::Form(Subject::Jump),
    };
    Some(button(words::shortcut(shortcut), action))
}
