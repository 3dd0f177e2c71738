//! What a replay would do, a line for each thing that it would.

use crate::analysis::preview::{Forecast, Impact};
use crate::app::Amount;
use crate::text::{Message, message};
use crate::view::words::format::{length, money};
use crate::view::words::{Sentence, Tone};
use crate::world::World;

/// The lines of a forecast.
pub fn outlook(forecast: &Forecast, world: &World) -> Vec<Sentence> {
    let impact = &forecast.impact;
    let mut lines = Vec::new();
    let mut say = |tone, text| lines.push(Sentence { tone, text });
    if forecast.is_cut_short {
        say(Tone::Fault, message!("replay-forecast-cut-short"));
    }
    if forecast.has_consumer {
        say(Tone::Notable, reading(impact));
    } else {
        say(Tone::Notable, message!("replay-forecast-no-consumer"));
    }
    if let Some(harms) = harms(impact) {
        say(Tone::Duplicate, harm_done(&harms, impact));
    } else if impact.read_again > 0 {
        say(Tone::Routine, message!("replay-forecast-harmless"));
    }
    if impact.repaired > 0 {
        say(
            Tone::Routine,
            message!("replay-forecast-repairs", count = impact.repaired),
        );
    }
    if impact.recovered > 0 {
        say(
            Tone::Routine,
            message!("replay-forecast-recovers", count = impact.recovered),
        );
    }
    if impact.skipped > 0 {
        say(
            Tone::Loss,
            message!("replay-forecast-loses", count = impact.skipped),
        );
    }
    if forecast.gone > 0 {
        say(
            Tone::Loss,
            message!("replay-forecast-gone", count = forecast.gone),
        );
    }
    if forecast.has_consumer && !forecast.is_cut_short {
        match forecast.catch_up {
            Some(time) => say(
                Tone::Routine,
                message!("replay-forecast-catches-up", length = length(time)),
            ),
            None => say(Tone::Fault, message!("replay-forecast-never-catches-up")),
        }
    }
    if forecast.peak > 0 {
        lines.push(load(forecast.peak, forecast.usual));
    }
    for (group, impact) in &forecast.downstream {
        lines.push(downstream(world.group_name(*group), impact));
    }
    lines
}

fn reading(impact: &Impact) -> Message {
    match (impact.read_again, impact.read_anew) {
        (0, 0) => message!("replay-forecast-reads-nothing"),
        (0, anew) => message!("replay-forecast-reads-anew", anew),
        (again, 0) => message!("replay-forecast-reads-again", again),
        (again, anew) => message!("replay-forecast-reads-both", again, anew),
    }
}

fn load(peak: u32, usual: Option<u32>) -> Sentence {
    let is_spike = usual.is_some_and(|usual| peak >= 3 * usual);
    let tone = if is_spike { Tone::Fault } else { Tone::Routine };
    let text = match usual {
        Some(usual) => message!("replay-forecast-load-against", peak, usual),
        None => message!("replay-forecast-load", peak),
    };
    Sentence { tone, text }
}

/// Which harms there would be, if any, as the key of a variant in `replay.ftl`, such as `money-emails`.
fn harms(impact: &Impact) -> Option<String> {
    let mut harms = Vec::new();
    if impact.overcharged != Amount::ZERO {
        harms.push("money");
    }
    if impact.emails_repeated > 0 {
        harms.push("emails");
    }
    if impact.published_again > 0 {
        harms.push("records");
    }
    if impact.spoilt > 0 {
        harms.push("rows");
    }
    if harms.is_empty() {
        None
    } else {
        Some(harms.join("-"))
    }
}

fn harm_done(harms: &str, impact: &Impact) -> Message {
    message!(
        "replay-forecast-harm",
        harms,
        money = money(impact.overcharged),
        emails = impact.emails_repeated,
        records = impact.published_again,
        rows = impact.spoilt
    )
}

/// What befalls a group that reads what the replayed one publishes.
fn downstream(group: &str, impact: &Impact) -> Sentence {
    let again = impact.read_again;
    let anew = impact.read_anew;
    let reads = match (again, anew) {
        (0, 0) => "nothing",
        (0, _) => "anew",
        (_, 0) => "again",
        _ => "both",
    };
    let Some(harms) = harms(impact) else {
        return Sentence {
            tone: Tone::Routine,
            text: message!("replay-forecast-downstream", reads, group, anew, again),
        };
    };
    Sentence {
        tone: Tone::Duplicate,
        text: message!(
            "replay-forecast-downstream-harm",
            group,
            reads,
            anew,
            again,
            harms,
            money = money(impact.overcharged),
            emails = impact.emails_repeated,
            records = impact.published_again,
            rows = impact.spoilt
        ),
    }
}
