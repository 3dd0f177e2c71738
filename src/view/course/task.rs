//! The card of a step in which the learner acts: its goals, how each stands, and what to try.

use super::card::{Action, Button, Card, Part, button, note};
use crate::course::{Finding, Goal, LessonState, Panel, Shortcut, Standing};
use crate::run::restart;
use crate::script::{Instruction, Statement};
use crate::session::Session;
use crate::view::findings::proof::Report;
use crate::view::focus::Focus;
use crate::view::forms::Subject;
use crate::view::words::{course as words, notices};

pub(super) fn card(
    lesson_state: &LessonState,
    session: &Session,
    focus: Focus<'_>,
    next: Option<Button>,
) -> Card {
    let (step, standing) = (lesson_state.step(), lesson_state.standing(session));
    let mut card = Card::default();
    if lesson_state.is_solved {
        let met = |goal: &Goal| Part::Goal {
            state: "met",
            text: goal.text.clone(),
            detail: String::new(),
        };
        card.parts.extend(step.goals.iter().map(met));
        card.parts.push(note(
            "right",
            words::solved(lesson_state.is_shown),
            &step.outcome,
        ));
        card.parts
            .extend(lesson_state.is_shown.then(|| solution(lesson_state)));
        return Card {
            main: next,
            links: vec![button(words::TRY_AGAIN, Action::Restart)],
            ..card
        };
    }
    if standing == Standing::Away {
        return Card::away();
    }
    let has_acted = standing != Standing::Within(0);
    card.is_blind = step.panel == Some(Panel::Console);
    card.parts.extend([
        Part::Prose(step.text.clone()),
        Part::Label(words::goals(step.goals.len())),
    ]);
    for (index, goal) in step.goals.iter().enumerate() {
        let finding = lesson_state.findings.get(index);
        let state = match finding.map_or(goal.is_kept, |finding| finding.holds) {
            true => "met",
            false if goal.is_kept => "broken",
            false => "open",
        };
        let failed = finding.filter(|finding| has_acted && !finding.holds && !card.is_blind);
        let (detail, example) = match failed
            .map(|finding| detail(goal, finding))
            .unwrap_or_default()
        {
            (detail, _) if lesson_state.is_judging && !detail.is_empty() => {
                (words::JUDGING.into(), None)
            }
            found => found,
        };
        card.parts.push(Part::Goal {
            state,
            text: goal.text.clone(),
            detail,
        });
        card.parts.extend(
            example.map(|text| Part::Button(button(words::WATCH_FAIL, Action::Visit(text)))),
        );
    }
    card.parts.extend(
        step.hints
            .iter()
            .take(lesson_state.revealed)
            .map(|hint| note("hint", "", hint)),
    );
    card.parts
        .extend(lesson_state.is_shown.then(|| solution(lesson_state)));
    if let Standing::Breach(breach) = &standing {
        card.parts
            .push(note("wrong", words::NOT_ALLOWED, words::breach(breach)));
        card.main = Some(button(words::TAKE_BACK, Action::Return));
    } else if !card.is_blind {
        card.main = nudge(lesson_state, session, focus).filter(|_| has_acted);
        card.shortcuts = step
            .shortcuts
            .iter()
            .filter_map(|&shortcut| offer(shortcut, focus))
            .collect();
    }
    card.links
        .push(match step.hints.get(lesson_state.revealed) {
            Some(_) => button(words::hint(lesson_state.revealed), Action::Reveal),
            None => button(words::SHOW_SOLUTION, Action::Show(None)),
        });
    card.links
        .extend(has_acted.then(|| button(words::START_OVER, Action::Restart)));
    let rules = step.allowed.as_ref().filter(|_| {
        lesson_state.lesson.is_challenge
            || card
                .main
                .as_ref()
                .is_some_and(|main| main.action == Action::Return)
    });
    card.footer = rules.map(|rules| words::allowed(rules)).unwrap_or_default();
    card
}

/// The stored solution's commands, without its expectations.
fn solution(lesson_state: &LessonState) -> Part {
    let script = lesson_state.step().solutions[0]
        .lines
        .script()
        .unwrap_or_default();
    let commands = (0..script.statements.len())
        .filter(|&index| script.statements[index].instruction.is_command());
    let lines: Vec<&str> = commands.map(|index| script.source(index)).collect();
    Part::Prose(format!("```\n{}\n```", lines.join("\n")))
}

/// Why a goal is not met, where the playground does not show that: its check looks ahead, or is a proof. For a proof,
/// also the scenario that does the harm.
fn detail(goal: &Goal, finding: &Finding) -> (String, Option<String>) {
    let looks_ahead =
        |statement: &Statement| !matches!(statement.instruction, Instruction::Expect(_));
    match (&finding.proof, &finding.mismatch) {
        (Some((proof, verdict)), _) => {
            let answer = &Report::of(proof).answers[*verdict];
            (answer.detail.clone(), answer.scenario.clone())
        }
        (_, Some(mismatch))
            if goal
                .check
                .script()
                .is_ok_and(|check| check.statements.iter().any(looks_ahead)) =>
        {
            (words::tried(&notices::mismatch(mismatch).2), None)
        }
        _ => Default::default(),
    }
}

/// What a learner who has changed something usually needs next: a consumer that is up, and time.
fn nudge(
    lesson_state: &LessonState,
    session: &Session,
    Focus {
        world,
        app,
        process,
    }: Focus<'_>,
) -> Option<Button> {
    if !session.run().is_at_end(session.script()) {
        return Some(button(words::CONTINUE, Action::Play));
    }
    let (group, rules) = (app?.group, &lesson_state.step().allowed);
    let may_start = rules
        .as_ref()
        .is_none_or(|rules| rules.iter().any(|rule| rule.command == "start"));
    match process {
        _ if !may_start
            && rules
                .iter()
                .flatten()
                .all(|rule| ["topic", "broker"].contains(&&*rule.command)) =>
        {
            None
        }
        Some(process) if !world.is_up(group) => may_start.then(|| {
            button(
                words::bring_back(&process.name),
                Action::Act(restart::start(process).to_string()),
            )
        }),
        None => offer(
            Shortcut::Consumer,
            Focus {
                world,
                app,
                process,
            },
        )
        .filter(|_| may_start),
        _ if world.has_work() => Some(button(words::LET_IT_RUN, Action::Play)),
        _ => Some(button(words::WAIT, Action::Act("advance 1m".into()))),
    }
}

fn offer(
    shortcut: Shortcut,
    Focus {
        world,
        app,
        process,
    }: Focus<'_>,
) -> Option<Button> {
    let group = app.map(|app| app.group);
    let read = app.and_then(|app| app.deployment.topics.first().copied());
    let topic = read.or_else(|| world.broker().topics().next().map(|topic| topic.id));
    let action = match shortcut {
        Shortcut::Replay => Action::Replay(group?),
        Shortcut::Loop | Shortcut::Settings => Action::Form(Subject::Group(Some(group?))),
        Shortcut::Fault => Action::Form(Subject::Fault(process?.id)),
        Shortcut::Topic => Action::Form(Subject::Topic(Some(topic?))),
        Shortcut::Produce => Action::Form(Subject::Produce(topic?)),
        Shortcut::Consumer => Action::Form(Subject::NewConsumer(group?)),
        Shortcut::Group => Action::Form(Subject::Group(None)),
        Shortcut::Broker => Action::Form(Subject::Broker),
        Shortcut::Jump => Action::Form(Subject::Jump),
    };
    Some(button(words::shortcut(shortcut), action))
}
