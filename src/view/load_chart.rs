//! A group's effects a minute, on an even axis of time, so that a replay's spike stands against normal traffic.

use super::lag_chart::SIZE;
use super::words::format::clock;
use crate::app::Application;
use crate::base::Millis;
use crate::run::Minute;
use crate::session::Run;
use crate::text::{Message, message};

const COLUMNS: i64 = 60;

/// The chart's paths and its labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadChart {
    /// SVG paths of bars: each column's busiest minute, and the repeats among its effects.
    pub total: String,
    pub repeats: String,
    pub peak: Message,
    pub from: Message,
    pub to: Message,
    pub summary: Message,
}

/// A column of the chart in which there were effects.
struct Column<'a> {
    index: u64,
    busiest: &'a Minute,
}

impl LoadChart {
    /// None before the first effect.
    pub fn of(app: &Application, run: &Run) -> Option<Self> {
        let world = run.world();
        let minutes = || run.load().of(app.group);
        let from = minutes().next()?.start;
        let peak = minutes().map(|minute| minute.effects).max()?;
        let minutes_a_column = (world.now() - from).0 / Millis::MINUTE.times(COLUMNS).0 + 1;
        let column_length = Millis::MINUTE.times(minutes_a_column);
        let mut columns: Vec<Column<'_>> = Vec::new();
        for minute in minutes() {
            let index = ((minute.start - from).0 / column_length.0).unsigned_abs();
            match columns.last_mut() {
                Some(last) if last.index == index => {
                    if minute.effects >= last.busiest.effects {
                        last.busiest = minute;
                    }
                }
                _ => columns.push(Column {
                    index,
                    busiest: minute,
                }),
            }
        }
        Some(Self {
            total: bars(&columns, peak, |minute| minute.effects),
            repeats: bars(&columns, peak, |minute| minute.repeats),
            peak: peak.into(),
            from: clock(from, world),
            to: clock(from + column_length.times(COLUMNS), world),
            summary: summary(peak, run.load().usual(app.group)),
        })
    }
}

/// An SVG path with a bar for each column, in which a `count` of `peak` reaches the top.
fn bars(columns: &[Column<'_>], peak: u32, count: fn(&Minute) -> u32) -> String {
    const WIDTH: u64 = SIZE / COLUMNS.unsigned_abs() - 3;
    const LEAST_HEIGHT: u64 = SIZE / 50;
    let mut path = String::new();
    for column in columns {
        let count = u64::from(count(column.busiest));
        if count > 0 {
            let left = column.index * SIZE / COLUMNS.unsigned_abs();
            let height = (count * SIZE / u64::from(peak)).max(LEAST_HEIGHT);
            path += &format!("M{left} {SIZE}v-{height}h{WIDTH}V{SIZE}z");
        }
    }
    path
}

fn summary(peak: u32, usual: Option<u32>) -> Message {
    match usual {
        Some(usual) if peak >= 2 * usual => {
            message!("charts-load-spike", peak, times = peak / usual, usual)
        }
        _ => message!("charts-load", peak),
    }
}
