//! A group's effects a minute, on an even axis of time, so that a replay's spike stands against normal traffic.

use super::lag_chart::SIZE;
use super::words::format::{clock, counted, number};
use crate::app::Application;
use crate::base::Millis;
use crate::run::Minute;
use crate::session::Run;

const COLUMNS: i64 = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadChart {
    /// SVG paths of bars: each column's busiest minute, and the repeats among its effects.
    pub total: String,
    pub repeats: String,
    pub peak: String,
    pub from: String,
    pub to: String,
    pub summary: String,
}

impl LoadChart {
    /// None before the first effect.
    pub fn of(app: &Application, run: &Run) -> Option<Self> {
        let (world, minutes) = (run.world(), || run.load().of(app.group));
        let (from, peak) = (
            minutes().next()?.start,
            minutes().max_by_key(|minute| minute.effects)?,
        );
        let width =
            Millis::MINUTE.times((world.now() - from).0 / Millis::MINUTE.times(COLUMNS).0 + 1);
        let mut columns: Vec<(u64, &Minute)> = Vec::new();
        for minute in minutes() {
            let column = ((minute.start - from).0 / width.0).unsigned_abs();
            match columns.last_mut() {
                Some((last, busiest)) if *last == column => {
                    *busiest = std::cmp::max_by_key(*busiest, minute, |it| it.effects)
                }
                _ => columns.push((column, minute)),
            }
        }
        let pitch = SIZE / COLUMNS.unsigned_abs();
        let bars = |count: fn(&Minute) -> u32| {
            // However low, a bar shows.
            let height =
                |minute| (u64::from(count(minute)) * SIZE / u64::from(peak.effects)).max(SIZE / 50);
            let bar = |&(column, minute): &(u64, _)| {
                format!(
                    "M{} {SIZE}v-{}h{}V{SIZE}z",
                    column * SIZE / COLUMNS.unsigned_abs(),
                    height(minute),
                    pitch - 3
                )
            };
            columns
                .iter()
                .filter(|(_, minute)| count(minute) > 0)
                .map(bar)
                .collect()
        };
        let against = match run.load().usual(app.group) {
            Some(usual) if peak.effects >= 2 * usual => {
                format!(
                    ", {} times the usual {}",
                    number(peak.effects / usual),
                    number(usual)
                )
            }
            _ => String::new(),
        };
        Some(Self {
            total: bars(|minute| minute.effects),
            repeats: bars(|minute| minute.repeats),
            peak: number(peak.effects),
            from: clock(from, world),
            to: clock(from + width.times(COLUMNS), world),
            summary: format!(
                "The busiest minute had {}{against}.",
                counted(peak.effects, "effect")
            ),
        })
    }
}
