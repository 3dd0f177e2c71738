//! One shape on its way across the picture. Times are in milliseconds.

use super::keyframes::{EVENLY, Keyframes};
use crate::view::picture::palette::Colour;
use crate::view::picture::pen::{Pen, Point, Stroke};
use std::ops::Range;

const TRAVEL: i32 = 560;
const FALL: i32 = 700;
const REMARK: i32 = 1000;
const FADE: i32 = 140;
/// How far along its curve a shape is at even steps of its time, in hundredths. It sets out and lands gently.
const EASING: [i32; 8] = [0, 6, 20, 40, 61, 80, 94, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Along a curve to a place, with a dashed trail if it has a colour.
    To(Point, Option<Colour>),
    /// Tumbles down, and is gone.
    Fall,
    /// Rises a little, for long enough to be read.
    Remark,
}

pub struct Flight {
    /// Drawn around the origin.
    pub shape: String,
    pub from: Point,
    pub course: Course,
    /// From the beginning of its move.
    pub delay: i32,
}

/// A cubic Bézier curve.
struct Curve([Point; 4]);

impl Curve {
    /// An S from one card down or up to another, and an arch between places that stand side by side.
    fn between(from: Point, to: Point) -> Self {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        if down.abs() > 110 {
            let middle = from.1 + down / 2;
            return Self([from, (from.0, middle), (to.0, middle), to]);
        }
        let top = from.1.min(to.1) - 24;
        let first = (from.0 + across / 3, (from.1 + top) / 2);
        Self([from, first, (to.0 - across / 3, top), to])
    }

    fn at(&self, hundredths: i32) -> Point {
        let (done, left) = (i64::from(hundredths), i64::from(100 - hundredths));
        let weights = [
            left.pow(3),
            3 * left * left * done,
            3 * left * done * done,
            done.pow(3),
        ];
        let (mut x, mut y) = (0, 0);
        for (weight, point) in weights.into_iter().zip(self.0) {
            x += weight * i64::from(point.0);
            y += weight * i64::from(point.1);
        }
        ((x / 1_000_000) as i32, (y / 1_000_000) as i32)
    }

    /// Its middle stretch, which keeps clear of the things at its ends.
    fn trail(&self, colour: Colour) -> String {
        let step = |tenths: i32| {
            let (x, y) = self.at(10 * tenths);
            format!(" {x} {y}")
        };
        let moves: String = (2..=9).map(step).collect();
        let mut pen = Pen::default();
        pen.path(self.at(13), &moves, Stroke::Dashed(colour));
        pen.0
    }
}

fn pose((x, y): Point, degrees: i32, opacity: u8) -> String {
    let turn = match degrees {
        0 => String::new(),
        _ => format!(" rotate({degrees}deg)"),
    };
    format!("transform:translate({x}px,{y}px){turn};opacity:{opacity}")
}

impl Flight {
    /// How long the next scene waits for it. Nothing waits for what falls.
    pub fn wait(&self) -> i32 {
        match self.course {
            Course::To(..) => self.delay + TRAVEL,
            Course::Fall => 0,
            Course::Remark => REMARK,
        }
    }

    /// Its elements, for a move that takes this stretch of time. They cannot be seen at any other.
    pub fn draw(&self, during: &Range<i32>, keyframes: &mut Keyframes) -> String {
        let start = during.start + self.delay;
        let from @ (x, y) = self.from;
        let mut stops = vec![(0, pose(from, 0, 0)), (start - 40, pose(from, 0, 0))];
        stops.push((start, pose(from, 0, 1)));
        let mut svg = String::new();
        let mut add = |stops, shape: &str| {
            let class = keyframes.class(stops);
            svg += &format!("<g class=\"{class} {EVENLY}\" opacity=\"0\">{shape}</g>\n");
        };
        // It stays where it has landed until the next scene has taken its place.
        let ending = |at| {
            [
                (during.end, pose(at, 0, 1)),
                (during.end + FADE, pose(at, 0, 0)),
            ]
        };
        match self.course {
            Course::To(to, trail) => {
                let curve = Curve::between(from, to);
                for (step, hundredths) in (0..).zip(EASING).skip(1) {
                    let time = start + TRAVEL * step / (EASING.len() as i32 - 1);
                    stops.push((time, pose(curve.at(hundredths), 0, 1)));
                }
                stops.extend(ending(to));
                if let Some(colour) = trail {
                    let end = start + TRAVEL;
                    let fades = [
                        (0, 0),
                        (start, 0),
                        (start + FADE, 1),
                        (end, 1),
                        (end + FADE, 0),
                    ];
                    let fades = fades.map(|(time, opacity)| (time, format!("opacity:{opacity}")));
                    add(fades.into(), &curve.trail(colour));
                }
            }
            Course::Fall => {
                stops.push((start + FALL / 2, pose((x + 5, y + 14), 12, 1)));
                stops.push((start + FALL, pose((x + 12, y + 56), 30, 0)));
            }
            Course::Remark => stops.extend(ending((x, y - 14))),
        }
        add(stops, &self.shape);
        svg
    }
}
