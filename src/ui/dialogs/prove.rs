//! The Prove dialog: the bounds of the search, its two verdicts, and a counterexample to play.

use super::{Modal, select, tick};
use crate::analysis::Finding;
use crate::kafka::GroupId;
use crate::script::{Bounds, Question};
use crate::ui::errand::Errand;
use crate::ui::lab::Lab;
use crate::ui::prelude::*;
use crate::ui::widgets::{button, live, paragraph, span, written};
use crate::view::findings::proof::{Answer, Report};
use crate::view::words::dialogs as words;

pub fn dialog(lab: Lab, group: GroupId, modal: Modal) -> (String, AnyView) {
    let (name, program) = lab.world(|world| {
        (
            world.group_name(group).to_string(),
            world
                .app(group)
                .map(|app| app.deployment.program.to_string()),
        )
    });
    let (bounds, errand, title) = (
        RwSignal::new(Bounds::default()),
        Errand::default(),
        words::prove(&name),
    );
    let question = move || Question::Prove(name.clone(), bounds.get());
    let line = question.clone();
    effect(move || errand.ask(lab, &question()));
    let controls = move || {
        let now = bounds.get();
        let fault = |(index, name): (usize, &str)| {
            // A search needs some kind of fault, so the last gives way to crashes.
            let toggle = move || {
                bounds.update(|bounds| {
                    bounds.faults[index] ^= true;
                    bounds.faults[0] |= !bounds.faults.contains(&true);
                });
            };
            tick(name.into(), now.faults[index], toggle)
        };
        let count = |key, counts: &[u8], chosen: u8, set: fn(&mut Bounds, u8)| {
            let options = counts
                .iter()
                .map(|count| (count.to_string(), count.to_string()))
                .collect();
            select(key, options, &chosen.to_string(), move |text| {
                set(&mut bounds.write(), text.parse().unwrap_or(chosen))
            })
        };
        let [before, between, after] = words::AROUND_BOUNDS;
        let numbers = [
            span("", before),
            count("depth", &[1, 2, 3, 4], now.depth, |bounds, depth| {
                bounds.depth = depth
            }),
            span("", between),
            count(
                "records",
                &[1, 2, 3, 5, 10],
                now.records,
                |bounds, records| bounds.records = records,
            ),
            span("", after),
        ];
        list(
            Bounds::FAULTS
                .into_iter()
                .enumerate()
                .map(fault)
                .chain(numbers),
        )
    };
    let answer = move |Answer {
                           question,
                           harm,
                           verdict,
                           detail,
                           scenario,
                       }: Answer| {
        let play = scenario.map(|text| {
            button(
                "button small",
                words::play_counterexample(harm == "lost"),
                move || {
                    modal.close();
                    lab.open_story(&text);
                    lab.play();
                },
            )
        });
        el("div", format!("verdict {verdict}"))
            .attr("role", "group")
            .attr("aria-label", question)
            .child(
                el("h3", "")
                    .child(question)
                    .child(" ")
                    .child(span("answer-word", verdict)),
            )
            .child(paragraph("", &detail))
            .child(play)
    };
    let report = move || {
        errand.show(|finding| {
            let Finding::Proof(proof) = &**finding else {
                return ().view();
            };
            let Report { answers, bounds } = Report::of(proof);
            parts![
                list(answers.into_iter().map(answer)),
                paragraph("dim", &bounds)
            ]
            .view()
        })
    };
    let body = el("div", "dialog-body")
        .child(paragraph(
            "",
            &words::prove_lead(&program.unwrap_or_default()),
        ))
        .child(
            el("div", "bounds")
                .role("group", words::BOUNDS)
                .child(live(controls)),
        )
        .child(
            el("div", "findings")
                .attr("aria-live", "polite")
                .child(live(report)),
        )
        .child(live(move || written(&line().to_string())));
    (title, body.view())
}
