//! What a replay would do, a line for each thing that it would.

use crate::analysis::preview::{Forecast, Impact};
use crate::app::Amount;
use crate::view::words::format::{counted, length, listed, money, number};
use crate::view::words::{Sentence, Tone};
use crate::world::World;

fn reading(impact: &Impact) -> String {
    match (impact.read_again, impact.read_anew) {
        (0, 0) => "no records".into(),
        (0, anew) => format!("{} for the first time", counted(anew, "record")),
        (again, 0) => format!("{} again", counted(again, "record")),
        (again, anew) => format!(
            "{} again, and {} for the first time",
            counted(again, "record"),
            number(anew)
        ),
    }
}

fn repeats(impact: &Impact) -> Option<String> {
    let parts = [
        (impact.overcharged != Amount::ZERO)
            .then(|| format!("charges {} again", money(impact.overcharged))),
        (impact.emails_repeated > 0)
            .then(|| format!("repeats {}", counted(impact.emails_repeated, "email"))),
        (impact.published_again > 0).then(|| {
            format!(
                "publishes {} again",
                counted(impact.published_again, "record")
            )
        }),
        (impact.spoilt > 0).then(|| format!("makes {} wrong", counted(impact.spoilt, "row"))),
    ];
    Some(listed(parts.into_iter().flatten())).filter(|parts| !parts.is_empty())
}

pub fn outlook(forecast: &Forecast, world: &World) -> Vec<Sentence> {
    let (impact, mut lines) = (&forecast.impact, Vec::new());
    let mut say = |applies: bool, tone, text: String| {
        lines.extend(applies.then_some(Sentence { tone, text }))
    };
    say(
        forecast.is_cut_short,
        Tone::Fault,
        "The preview was cut short. These figures are as far as it got.".into(),
    );
    say(
        !forecast.has_consumer,
        Tone::Notable,
        "The group has no consumer, so nothing is read until one starts.".into(),
    );
    say(
        forecast.has_consumer,
        Tone::Notable,
        format!("It reads {}.", reading(impact)),
    );
    match repeats(impact) {
        Some(repeats) => say(true, Tone::Duplicate, format!("It {repeats}.")),
        None => say(
            impact.read_again > 0,
            Tone::Routine,
            "It repeats no charge and no email.".into(),
        ),
    }
    say(
        impact.repaired > 0,
        Tone::Routine,
        format!("It repairs {}.", counted(impact.repaired, "row")),
    );
    say(
        impact.recovered > 0,
        Tone::Routine,
        format!("It recovers {}.", counted(impact.recovered, "lost event")),
    );
    say(
        impact.skipped > 0,
        Tone::Loss,
        format!("It loses {}.", counted(impact.skipped, "event")),
    );
    say(
        forecast.gone > 0,
        Tone::Loss,
        format!(
            "Already gone from the log: {} of this window.",
            counted(forecast.gone, "record")
        ),
    );
    let catch_up = forecast
        .catch_up
        .map_or("It never catches up.".into(), |time| {
            format!("It catches up in {}.", length(time))
        });
    say(
        forecast.has_consumer && !forecast.is_cut_short,
        if forecast.catch_up.is_some() {
            Tone::Routine
        } else {
            Tone::Fault
        },
        catch_up,
    );
    let usual = forecast
        .usual
        .map(|usual| format!(", against a usual {}", number(usual)))
        .unwrap_or_default();
    let is_spike = forecast
        .usual
        .is_some_and(|usual| forecast.peak >= 3 * usual);
    say(
        forecast.peak > 0,
        if is_spike { Tone::Fault } else { Tone::Routine },
        format!(
            "Its busiest minute has {}{usual}.",
            counted(forecast.peak, "effect")
        ),
    );
    for (group, impact) in &forecast.downstream {
        let (tone, repeats) = repeats(impact).map_or((Tone::Routine, String::new()), |repeats| {
            (Tone::Duplicate, format!(", and {repeats}"))
        });
        say(
            true,
            tone,
            format!(
                "Downstream, {} reads {}{repeats}.",
                world.group_name(*group),
                reading(impact)
            ),
        );
    }
    lines
}
