//! A group's lag over time, as step areas. Long waits are squeezed, so that 100 ms and 7 days both show.

use super::words::format::{clock, length};
use super::words::lag::DescribeDifference;
use crate::app::{Application, Lag};
use crate::base::Millis;
use crate::session::Run;
use crate::text::{Message, message};

/// The side of the square in which the paths are drawn.
pub const SIZE: u64 = 1000;

/// The chart's paths and its labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LagChart {
    /// SVG paths: all of the lag, and the part of it that is already deleted.
    pub total: String,
    pub gone: String,
    pub peak: Message,
    pub from: Message,
    pub to: Message,
    /// The longest waits: where the middle of each lies, and how long it was.
    pub waits: Vec<(u64, Message)>,
    pub summary: Message,
}

/// A time for which the lag stayed the same. Its edges are not yet scaled to `SIZE`.
struct Plateau {
    left: u64,
    right: u64,
    lasted: Millis,
    lag: Lag,
}

fn total(lag: Lag) -> u64 {
    u64::from(lag.readable + lag.gone)
}

impl LagChart {
    /// None before the lag has first been measured.
    pub fn of(app: &Application, run: &Run) -> Option<Self> {
        let world = run.world();
        let from = run.lag().of(app.group).next()?.time;
        let plateaus = plateaus(app, run);
        let width = plateaus.last()?.right;
        let peak = plateaus.iter().map(|plateau| total(plateau.lag)).max()?;
        let area = |height: fn(Lag) -> u64| {
            let mut path = format!("M0 {SIZE}");
            for plateau in &plateaus {
                let y = SIZE - height(plateau.lag) * SIZE / peak.max(1);
                let x = plateau.right * SIZE / width;
                path += &format!("V{y}H{x}");
            }
            format!("{path}V{SIZE}")
        };
        let now = app.lag(world.broker());
        let summary = message!("charts-lag", readable = now.readable, gone = now.gone, peak);
        let difference = DescribeDifference::of(app, world).sentences();
        Some(Self {
            total: area(total),
            gone: area(|lag| lag.gone.into()),
            peak: peak.max(1).into(),
            from: clock(from, world),
            to: clock(world.now(), world),
            waits: waits(&plateaus, width),
            summary: Message::sentences([summary, difference]),
        })
    }
}

/// One for each sample, as wide as the logarithm of its length of time.
fn plateaus(app: &Application, run: &Run) -> Vec<Plateau> {
    const LEAST_WIDTH: u64 = 6;
    let mut plateaus = Vec::new();
    let mut samples = run.lag().of(app.group).peekable();
    let mut left = 0;
    while let Some(sample) = samples.next() {
        let end = samples.peek().map_or(run.world().now(), |next| next.time);
        let lasted = end - sample.time;
        let right = left + LEAST_WIDTH + u64::from((lasted.0 + 1).ilog2());
        plateaus.push(Plateau {
            left,
            right,
            lasted,
            lag: sample.lag,
        });
        left = right;
    }
    plateaus
}

/// Labels the long plateaus, the longest first, wherever there is still room.
fn waits(plateaus: &[Plateau], width: u64) -> Vec<(u64, Message)> {
    const LABEL_WIDTH: u64 = SIZE / 6;
    let is_long = |plateau: &&Plateau| plateau.lasted >= Millis::SECOND.times(10);
    let mut long: Vec<&Plateau> = plateaus.iter().filter(is_long).collect();
    let mut waits: Vec<(u64, Message)> = Vec::new();
    while let Some(longest) = (0..long.len()).max_by_key(|&index| long[index].lasted) {
        let plateau = long.swap_remove(longest);
        let middle = (plateau.left + plateau.right) * SIZE / width / 2;
        let middle = middle.clamp(LABEL_WIDTH / 2, SIZE - LABEL_WIDTH / 2);
        let has_room = waits
            .iter()
            .all(|(other, _)| other.abs_diff(middle) > LABEL_WIDTH);
        if has_room {
            waits.push((middle, length(plateau.lasted)));
        }
    }
    waits
}
