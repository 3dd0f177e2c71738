//! The lesson's panel, which takes the guide's place beside the playground.

use super::Player;
use super::prose::{element, markdown, phrase};
use crate::course::StepKind;
use crate::ui::prelude::*;
use crate::ui::widgets::{after_drawing, button, icon, icons, live, reveal, span};
use crate::view::course::{Action, Button, Card, Part};
use crate::view::words::course as words;

const CIRCLE: &str = "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14";

#[derive(Clone, Copy)]
struct Panel {
    player: Player,
    root: Handle,
}

pub fn panel(player: Player) -> AnyView {
    let (lab, panel) = (
        player.lab,
        Panel {
            player,
            root: Handle::default(),
        },
    );
    let card = Memo::new(move |_| {
        let (Some(lesson_state), onward) = (player.lesson_state.get(), player.onward.get()) else {
            return Card::default();
        };
        let onward = onward.as_ref().map(|(label, _)| label.as_str());
        lab.watch(|session, focus| {
            Card::of(&lesson_state, session, focus, lab.playing.get(), onward)
        })
    });
    let buttons = move |class: &'static str, buttons: &[Button]| -> Vec<AnyView> {
        buttons
            .iter()
            .map(|at| panel.button(class, at.clone()))
            .collect()
    };
    // Kept apart from the buttons, so that playback does not draw the text again, or have it read out again.
    let parts = Memo::new(move |_| card.read().parts.clone());
    let parts = move || list(parts.get().into_iter().map(|part| panel.part(part)));
    let controls = move || {
        let Card {
            main,
            shortcuts,
            links,
            footer,
            ..
        } = card.get();
        let offer = if main.is_none() && shortcuts.len() == 1 {
            "button primary"
        } else {
            "button"
        };
        vec![
            element(
                "div",
                "main",
                buttons("button wide primary", main.as_slice()),
            ),
            element("div", "shortcuts", buttons(offer, &shortcuts)),
            element("div", "links", buttons("link", &links)),
            element(
                "div",
                "small-print",
                Vec::from_iter((!footer.is_empty()).then(|| markdown(player, &footer))),
            ),
        ]
        .view()
    };
    // A clicker cannot scroll, so what has just been revealed is brought into view.
    let place = Memo::new(move |_| {
        player
            .lesson_state
            .read()
            .as_ref()
            .map(|at| (at.index, at.revealed, at.is_solved))
    });
    effect(move || {
        let is_revealed = place
            .get()
            .is_some_and(|(_, revealed, is_solved)| revealed > 0 && !is_solved);
        let newest = if is_revealed {
            ".parts > .remark"
        } else {
            ".lesson-top"
        };
        after_drawing(panel.root, newest, |part| reveal(&part, ".side"));
    });
    let class = move || match *card.read() {
        Card { is_blind: true, .. } => "guide lesson blind",
        Card {
            is_veiled: true, ..
        } => "guide lesson veiled",
        _ => "guide lesson",
    };
    el("section", "")
        .live_attr("class", class)
        .attr("aria-label", words::GUIDE)
        .attr("tabindex", "-1")
        .handle(panel.root)
        .child(live(move || panel.heading()))
        .child(
            el("div", "parts")
                .attr("aria-live", "polite")
                .child(live(parts)),
        )
        .child(live(controls))
        .view()
}

impl Panel {
    fn press(self, action: &Action) {
        self.player.act(action);
        // The button that was pressed may be gone, and the keyboard must not be left at the top of the page.
        let root = self.root;
        if matches!(
            action,
            Action::Show(_) | Action::Next | Action::Restart | Action::Return
        ) {
            after_drawing(root, ".parts", move |_| {
                let Some(root) = root.get() else { return };
                if root
                    .query_selector(":focus")
                    .is_ok_and(|found| found.is_none())
                {
                    let _ = root.focus();
                }
            });
        }
    }

    fn button(self, class: &'static str, Button { label, action }: Button) -> AnyView {
        button(class, label, move || self.press(&action))
    }

    fn heading(self) -> AnyView {
        let (player, Some(lesson_state)) = (self.player, self.player.lesson_state.get()) else {
            return ().view();
        };
        let (lesson, kind) = (&lesson_state.lesson, lesson_state.step().kind);
        let step = |(index, step): (usize, &crate::course::Step)| {
            let (label, is_current) = (
                words::step_label(index, step.kind),
                index == lesson_state.index,
            );
            push_button("")
                .attr("aria-label", label.clone())
                .attr("title", label)
                .attr("aria-current", is_current.then_some("true"))
                .on(ev::click, move |_| player.go_to(index))
        };
        let has_steps = lesson.steps.len() > 2;
        let steps = has_steps.then(|| {
            el("div", "stepper")
                .role("group", words::STEPS)
                .children(lesson.steps.iter().enumerate().map(step))
        });
        let name = if kind == StepKind::Predict && lesson_state.is_shown {
            words::WATCH
        } else {
            words::step_name(kind)
        };
        let label = if has_steps {
            format!("{} · {name}", player.label.get())
        } else {
            player.label.get()
        };
        let title = if lesson.question.is_empty() {
            &lesson.title
        } else {
            &lesson.question
        };
        vec![
            element(
                "div",
                "lesson-top",
                vec![span("eyebrow", label), steps.view()],
            ),
            element("h2", "", phrase(player, title)),
        ]
        .view()
    }

    fn part(self, part: Part) -> AnyView {
        let player = self.player;
        match part {
            Part::Prose(text) => markdown(player, &text),
            Part::Label(text) => span("eyebrow", text),
            Part::Note { kind, title, text } => element(
                "div",
                format!("remark {kind}"),
                vec![
                    element("p", "title", phrase(player, &title)),
                    markdown(player, &text),
                ],
            ),
            Part::Choice(Button { label, action }) => push_button("choice")
                .on(ev::click, move |_| self.press(&action))
                .child(element("div", "", phrase(player, &label)))
                .view(),
            Part::Goal {
                state,
                text,
                detail,
            } => {
                let mark = match state {
                    "met" => icons::CHECK,
                    "broken" => icons::CROSS,
                    _ => CIRCLE,
                };
                let lines = [
                    element("p", "", phrase(player, &text)),
                    element("p", "detail", phrase(player, &detail)),
                ];
                element(
                    "div",
                    format!("goal {state}"),
                    [icon(mark), span("spoken", words::goal_state(state))]
                        .into_iter()
                        .chain(lines)
                        .collect(),
                )
            }
            Part::Button(button) => self.button("button small", button),
        }
    }
}
