//! A group's lag over time, as step areas. Long waits are squeezed, so that 100 ms and 7 days both show.

use super::words::format::{clock, counted, length, number};
use crate::app::{Application, Lag};
use crate::base::Millis;
use crate::session::Run;

/// The side of the square in which the paths are drawn.
pub const SIZE: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LagChart {
    /// SVG paths: all of the lag, and the part of it that is already deleted.
    pub total: String,
    pub gone: String,
    pub peak: String,
    pub from: String,
    pub to: String,
    /// The longest waits: where the middle of each lies, and how long it was.
    pub waits: Vec<(u64, String)>,
    pub summary: String,
}

fn total(lag: Lag) -> u64 {
    u64::from(lag.readable + lag.gone)
}

impl LagChart {
    pub fn of(app: &Application, run: &Run) -> Option<Self> {
        let (world, samples) = (run.world(), run.lag().of(app.group).collect::<Vec<_>>());
        let ends = samples
            .iter()
            .skip(1)
            .map(|sample| sample.time)
            .chain([world.now()]);
        let mut x = 0;
        let steps: Vec<(u64, u64, Millis, Lag)> = (samples.iter().zip(ends))
            .map(|(sample, end)| {
                let (left, lasted) = (x, end - sample.time);
                x += 6 + u64::from((lasted.0 + 1).ilog2());
                (left, x, lasted, sample.lag)
            })
            .collect();
        let peak = samples.iter().map(|sample| total(sample.lag)).max()?;
        let area = |height: fn(Lag) -> u64| {
            let step = |&(_, right, _, lag): &(u64, u64, Millis, Lag)| {
                format!(
                    "V{}H{}",
                    SIZE - height(lag) * SIZE / peak.max(1),
                    right * SIZE / x
                )
            };
            format!(
                "M0 {SIZE}{}V{SIZE}",
                steps.iter().map(step).collect::<String>()
            )
        };
        let mut waits: Vec<(u64, String)> = Vec::new();
        let mut longest: Vec<_> = steps
            .iter()
            .filter(|(_, _, lasted, _)| *lasted >= Millis::SECOND.times(10))
            .collect();
        while let Some(index) = (0..longest.len()).max_by_key(|&index| longest[index].2) {
            let &(left, right, lasted, _) = longest.swap_remove(index);
            let middle = ((left + right) * SIZE / x / 2).clamp(SIZE / 12, SIZE - SIZE / 12);
            if waits
                .iter()
                .all(|(other, _)| other.abs_diff(middle) > SIZE / 6)
            {
                waits.push((middle, length(lasted)));
            }
        }
        let now = app.lag(world.broker());
        Some(Self {
            total: area(total),
            gone: area(|lag| lag.gone.into()),
            peak: number(peak.max(1)),
            from: clock(samples.first()?.time, world),
            to: clock(world.now(), world),
            waits,
            summary: format!(
                "Lag is {} readable and {} already gone. It peaked at {}.",
                counted(now.readable, "record"),
                number(now.gone),
                number(peak)
            ),
        })
    }
}
