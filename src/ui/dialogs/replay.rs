//! The Replay dialog: where to, the offsets before and after, what it would do, and the real command.

use super::{Modal, frame, input, select, submit_button, tick};
use crate::analysis::preview::PreviewRunner;
use crate::analysis::{Finding, Inquiry};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::ui::errand::{Errand, Stage};
use crate::ui::lab::Lab;
use crate::ui::prelude::*;
use crate::ui::widgets::{copy_button, live, paragraph, span, written};
use crate::view::findings::forecast::outlook;
use crate::view::replay::{Mode, Preview, PreviewRow, ReplayForm};
use crate::view::words::dialogs as words;

const DURATIONS: [&str; 9] = ["1s", "10s", "1m", "10m", "1h", "12h", "1d", "5d", "30d"];

pub fn dialog(
    lab: Lab,
    group: GroupId,
    record: Option<(TopicPartition, Offset)>,
    modal: Modal,
) -> (String, AnyView) {
    let (blank, name) = lab.world(|world| {
        (
            ReplayForm::blank(group, world),
            world.group_name(group).to_string(),
        )
    });
    let form = RwSignal::new(record.into_iter().fold(blank, |form, (partition, offset)| {
        form.aimed_at(partition, offset)
    }));
    let preview = Memo::new(move |_| lab.world(|world| form.read().preview(world)));
    let mode = move |(mode, name, _): (Mode, &'static str, &str)| {
        el("label", "")
            .child(
                el("input", "")
                    .attr("type", "radio")
                    .attr("name", "replay-to")
                    .prop("checked", form.read().mode == mode)
                    .on(ev::change, move |_| form.write().mode = mode),
            )
            .child(name)
    };
    let notes = move || {
        let Preview {
            first, warnings, ..
        } = preview.get();
        let warnings = warnings.iter().map(|warning| paragraph("warning", warning));
        list(warnings.chain(first.map(|first| paragraph("aside", &first))))
    };
    let errand = Errand::default();
    effect(move || match form.read().chosen() {
        Ok(targets) if !targets.is_empty() => {
            errand.start(lab, |session| {
                Ok(Inquiry::Preview(Box::new(PreviewRunner::new(
                    session.run(),
                    group,
                    &targets,
                )?)))
            });
        }
        _ => errand.end(Stage::Unasked),
    });
    let forecast = move || {
        errand.show(|finding| {
            let Finding::Forecast(forecast) = &**finding else {
                return ().view();
            };
            let lines = lab.world(|world| outlook(forecast, world)).into_iter();
            list(lines.map(|line| paragraph(format!("told {}", line.tone.name()), &line.text)))
        })
    };
    let command = move || preview.read().commands.clone();
    let body = vec![
        paragraph("", words::REPLAY_LEAD),
        live(move || {
            el("div", "modes")
                .role("radiogroup", words::RESET_TO)
                .children(Mode::ALL.map(mode))
                .view()
        }),
        live(move || value(form)),
        live(move || table(form, preview.get().rows)),
        el("section", "forecast")
            .attr("aria-label", words::PREVIEW)
            .attr("aria-live", "polite")
            .child(el("h3", "eyebrow").child(words::ON_A_COPY))
            .child(live(forecast))
            .view(),
        el("div", "")
            .attr("role", "status")
            .child(live(notes))
            .view(),
        el("div", "command")
            .child(live(move || written(&command())))
            .child(copy_button(words::COPY_COMMAND, command))
            .view(),
    ];
    let foot = live(move || {
        let Preview {
            first,
            consumers,
            lines,
            ..
        } = preview.get();
        let toggle = move || form.update(|form| form.start_again ^= true);
        let label = words::reset(
            first.is_some(),
            consumers.is_some() && form.read().start_again,
        );
        let again = match consumers {
            Some(names) => tick(words::then_start(&names), form.read().start_again, toggle),
            None => span("dim", words::NO_CONSUMER),
        };
        vec![again, submit_button(label, lines.is_some())].view()
    });
    let submit = move || {
        if let Some(lines) = preview.get().lines {
            modal.close();
            lab.act_and_play(&lines);
        }
    };
    (words::replay(&name), frame(body, foot, submit))
}

fn value(form: RwSignal<ReplayForm>) -> AnyView {
    let mode = form.read().mode;
    let (label, value) = (
        Mode::ALL[mode as usize].2,
        form.read().values[mode as usize].clone(),
    );
    let set = move |value| form.write().values[mode as usize] = value;
    let controls = match mode {
        Mode::Time => vec![input("datetime-local", label.into(), value, set)],
        Mode::Offset | Mode::Shift => vec![input("number", label.into(), value, set)],
        Mode::Duration => {
            let other = (!DURATIONS.contains(&value.as_str()))
                .then(|| (value.clone(), words::OTHER_DURATION.to_string()));
            let options = DURATIONS
                .into_iter()
                .map(|length| (length.into(), length.into()))
                .chain(other)
                .collect();
            vec![
                select(words::COMMON_DURATIONS, options, &value, set),
                input("text", label.into(), value, set),
            ]
        }
        Mode::Earliest | Mode::Latest | Mode::PerPartition => return ().view(),
    };
    el("div", "field")
        .child(span("", label))
        .child(el("div", "control").child(controls))
        .view()
}

fn table(form: RwSignal<ReplayForm>, rows: Vec<PreviewRow>) -> AnyView {
    let ReplayForm { mode, targets, .. } = form.get();
    let draw = |(index, (row, target)): (usize, (PreviewRow, crate::view::replay::Target))| {
        let after = match mode == Mode::PerPartition && target.is_chosen {
            true => input(
                "number",
                words::new_offset(&row.name),
                target.offset,
                move |offset| form.write().targets[index].offset = offset,
            ),
            false => span("amount", row.after),
        };
        el("tr", "")
            .child(el("th", "").attr("scope", "row").child(tick(
                row.name,
                target.is_chosen,
                move || form.write().targets[index].is_chosen ^= true,
            )))
            .child(el("td", "").child(row.log))
            .child(el("td", "").child(row.before))
            .child(el("td", "").child(after))
            .child(el("td", "").child(span(
                if row.reads_again {
                    "tag duplicated"
                } else {
                    ""
                },
                row.outcome,
            )))
    };
    let heading = |text: &'static str| el("th", "").attr("scope", "col").child(text);
    el("table", "offsets")
        .child(
            el("thead", "")
                .child(el("tr", "").children(words::OFFSET_COLUMNS.into_iter().map(heading))),
        )
        .child(el("tbody", "").children(rows.into_iter().zip(targets).enumerate().map(draw)))
        .view()
}
