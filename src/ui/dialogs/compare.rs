//! The Compare dialog: the same incident under another setting or loop, or under a whole set of them.

use super::{Modal, select};
use crate::analysis::Finding;
use crate::analysis::compare::{Comparison, PRESETS};
use crate::kafka::GroupId;
use crate::script::link::{Cursor, Document};
use crate::script::{Alternatives, Question, Variation};
use crate::ui::errand::Errand;
use crate::ui::lab::{Lab, Origin};
use crate::ui::prelude::*;
use crate::ui::tape::mark;
use crate::ui::timeline::pins;
use crate::ui::widgets::{button, live, paragraph, prose, span, written};
use crate::view::findings::comparison::{self, KEYS, Pair, Row};
use crate::view::tape::{Look, short};
use crate::view::words::dialogs as words;
use crate::view::words::settings::LOOPS;

pub fn dialog(lab: Lab, group: GroupId, modal: Modal) -> (String, AnyView) {
    let name = lab.world(|world| world.group_name(group).to_string());
    let title = words::compare(&name);
    let (errand, line, shown) = (
        Errand::default(),
        RwSignal::new(String::new()),
        RwSignal::new(None),
    );
    let (key, value, name) = (
        RwSignal::new("loop".to_string()),
        RwSignal::new(String::new()),
        StoredValue::new(name),
    );
    let ask = move |alternatives| {
        // A matrix is first read as a whole, so none of its rows is open.
        shown.set(matches!(alternatives, Alternatives::One(_)).then_some(1));
        let question = Question::Compare(name.get_value(), alternatives);
        line.set(question.to_string());
        errand.ask(lab, &question);
    };
    let vary = move |chosen: String| {
        let preset = chosen
            .parse()
            .ok()
            .filter(|_| key.get() == "loop")
            .and_then(|index: usize| PRESETS.get(index));
        let variation = match preset {
            Some(&(steps, settings)) => Variation::of(
                [("loop", steps)].into_iter().chain(
                    settings
                        .split_whitespace()
                        .filter_map(|it| it.split_once('=')),
                ),
            ),
            None => Variation::of([(key.get().as_str(), chosen.as_str())].into_iter()),
        };
        value.set(chosen);
        variation
            .into_iter()
            .for_each(|variation| ask(Alternatives::One(variation)));
    };
    let controls = move || {
        let keys = ["loop"]
            .into_iter()
            .chain(KEYS)
            .map(|key| (key.into(), key.into()))
            .collect();
        let (present, values): (String, Vec<(String, String)>) = match key.get().as_str() {
            "loop" => (
                words::ANOTHER_LOOP.into(),
                LOOPS
                    .iter()
                    .enumerate()
                    .map(|(index, &name)| (index.to_string(), name.into()))
                    .collect(),
            ),
            key => {
                let (present, others) = lab
                    .world(|world| comparison::values(key, group, world))
                    .unwrap_or_default();
                (
                    words::change_from(&present),
                    others
                        .into_iter()
                        .map(|other| (other.clone(), other))
                        .collect(),
                )
            }
        };
        let matrix = |label, alternatives: fn() -> Alternatives| {
            button("button small", label, move || {
                value.set(String::new());
                ask(alternatives());
            })
        };
        vec![
            span("", words::CHANGE),
            select(words::WHAT_TO_CHANGE, keys, &key.get(), move |chosen| {
                key.set(chosen);
                value.set(String::new());
            }),
            select(
                words::ITS_OTHER_VALUE,
                [(String::new(), format!("{present}…"))]
                    .into_iter()
                    .chain(values)
                    .collect(),
                &value.get(),
                vary,
            ),
            span("break", ""),
            span("", words::OR_TRY),
            matrix(words::EVERY_LOOP, || Alternatives::Loops),
            matrix(words::EVERY_POLICY, || Alternatives::Policies),
        ]
        .view()
    };
    let result = move || {
        errand.show(|finding| match &**finding {
            Finding::Comparison(comparison) => sides(lab, comparison, shown, modal),
            _ => ().view(),
        })
    };
    let body = el("div", "dialog-body compare")
        .child(paragraph("", words::COMPARE_LEAD))
        .child(
            el("div", "bounds")
                .role("group", words::OTHER_SIDE)
                .child(live(controls)),
        )
        .child(el("div", "findings").child(live(result)))
        .child(live(move || {
            (!line.read().is_empty())
                .then(|| written(&line.read()))
                .view()
        }));
    (title, body.view())
}

fn sides(
    lab: Lab,
    comparison: &Comparison,
    shown: RwSignal<Option<usize>>,
    modal: Modal,
) -> AnyView {
    let (rows, chosen, is_matrix) = (
        comparison::rows(comparison),
        shown.get(),
        comparison.sides.len() > 2,
    );
    let side = |(
        index,
        Row {
            title,
            figures,
            remark,
            has_verdict,
            differing,
            pins: marks,
        },
    ): (usize, Row)| {
        let figures = figures
            .iter()
            .map(|figure| span(format!("tag {}", figure.fate.name()), figure.to_string()));
        let is_open = Some(index) == chosen && has_verdict;
        let toggle = (is_matrix && index > 0 && has_verdict).then(|| {
            push_button("link")
                .attr("aria-expanded", is_open.to_string())
                .on(ev::click, move |_| shown.set((!is_open).then_some(index)))
                .child(words::differing(differing.len()))
        });
        let text = comparison.sides[index].text.clone();
        let open = move || {
            modal.close();
            lab.change_paused(Origin::Opening, |session| {
                session.open(&Document {
                    text: text.clone(),
                    cursor: Cursor::END,
                })
            });
        };
        let detail = is_open.then(|| {
            let pairs = comparison::pairs(comparison, index)
                .into_iter()
                .map(pair)
                .collect::<Vec<_>>();
            parts![
                el("div", "pairs")
                    .child(
                        el("div", "pair legend")
                            .attr("aria-hidden", "true")
                            .child(span("", ""))
                            .child(span("", words::WAS))
                            .child(span("", words::WOULD_BE))
                    )
                    .child(pairs),
                button("button small", words::OPEN_VERSION, open)
            ]
        });
        el("li", "")
            .attr("aria-label", title.replace('`', ""))
            .child(
                el("div", "side-name")
                    .child(el("h3", "").child(prose(&title)))
                    .children(figures)
                    .child(paragraph(
                        if has_verdict { "dim" } else { "told fault" },
                        &remark,
                    ))
                    .child(toggle),
            )
            .child(el("div", "timeline").child(pins(marks, None)))
            .child(detail)
    };
    let [from, to] = comparison::ends(comparison);
    parts![
        el("ul", "sides").children(rows.into_iter().enumerate().map(side)),
        el("div", "ends dim")
            .child(span("time", from))
            .child(span("time", to))
    ]
    .view()
}

fn pair(
    Pair {
        event,
        looks,
        differs,
        label,
    }: Pair,
) -> AnyView {
    let cell = |(look, times)| {
        el("span", format!("cell {}", Look::name(look)))
            .child(el("span", "face").child(el("span", "mark").child(mark(look, times))))
    };
    el("div", if differs { "pair differs" } else { "pair" })
        .attr("role", "img")
        .attr("aria-label", label)
        .child(span("", short(&event)))
        .children(looks.into_iter().map(cell))
        .view()
}
