//! The dialog for any form of `view::forms`.

use super::{Modal, field, frame, loop_editor, submit_button};
use crate::ui::lab::Lab;
use crate::ui::prelude::*;
use crate::ui::widgets::{complaints, live, paragraph, written};
use crate::view::focus::Choice;
use crate::view::forms::{Form, Subject, Unready};

pub fn dialog(lab: Lab, subject: Subject, modal: Modal) -> (String, AnyView) {
    let blank = lab.world(|world| Form::blank(subject, world));
    let (title, label, form) = (
        blank.title.clone(),
        blank.submit,
        RwSignal::new(blank.clone()),
    );
    let lines = Memo::new(move |_| lab.world(|world| form.read().lines(world)));
    let fields = |section| {
        let chosen = blank
            .fields
            .iter()
            .enumerate()
            .filter(|(_, field)| field.section == section);
        chosen
            .map(|(index, _)| field::row(form, index))
            .collect::<Vec<_>>()
    };
    let (mut body, mut sections) = (fields(""), vec![""]);
    if blank.program.is_some() {
        // Under the name, if the group has yet to get one, and otherwise first.
        body.insert(
            usize::from(subject == Subject::Group(None)),
            loop_editor::editor(lab, form),
        );
    }
    for section in blank.fields.iter().map(|field| field.section) {
        if !sections.contains(&section) {
            sections.push(section);
            body.push(
                el("details", "")
                    .child(el("summary", "").child(section))
                    .child(fields(section))
                    .view(),
            );
        }
    }
    let foot = live(move || {
        let (outcome, is_possible) = match lines.get() {
            Ok(lines) => (written(&lines), true),
            Err(Unready::Hint(hint)) => (paragraph("dim", &hint), false),
            Err(Unready::Wrong(found)) => (
                el("div", "")
                    .attr("role", "alert")
                    .child(complaints(found, false))
                    .view(),
                false,
            ),
        };
        vec![outcome, submit_button(label, is_possible)].view()
    });
    let submit = move || {
        if let Ok(lines) = lines.get() {
            modal.close();
            lab.act(&lines);
            if subject == Subject::Group(None) {
                lab.choice.set(Choice {
                    group: lab.world(|world| world.apps().last().map(|app| app.group)),
                    consumer: None,
                });
            }
        }
    };
    (title, frame(body, foot, submit))
}
