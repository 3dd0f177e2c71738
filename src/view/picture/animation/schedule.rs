//! When each shot of an animation appears, and what travels before that. Times are milliseconds within one round.

use super::flight::Flight;
use super::planner;
use crate::view::picture::layout::Layout;
use crate::view::picture::scene::{Landmark, Layer, Mover, Piece, Scene};
use crate::view::picture::shot::{Shot, Words};
use crate::view::words::Tone;
use std::ops::Range;

/// How long a piece takes to slide to its new place. No pose is shorter.
pub const SLIDE: i32 = 300;
/// How long the last picture stays beyond its reading time.
const ENDING: i32 = 2000;
/// How much of that a newly opened file shows, so that a viewer which draws only its first instant gets a full picture.
const COVER: i32 = 700;

/// What is on the screen from a time on.
pub struct Pose {
    pub start: i32,
    pub pieces: Vec<Piece>,
}

pub struct Schedule {
    pub poses: Vec<Pose>,
    /// The index of the pose that stands for the whole story where nothing may move.
    pub still: usize,
    /// Each with the time that its whole move takes.
    pub flights: Vec<(Range<i32>, Flight)>,
    /// For each shot, a time at which it stands still.
    pub rests: Vec<i32>,
    pub length: i32,
    /// The time at which a newly opened file sets out.
    pub opening: i32,
}

/// At about 200 words a minute, after a first look. A Chinese or Japanese character says as much as three letters.
fn reading_time(text: &str) -> i32 {
    let letters = text.chars().map(|c| if c >= '\u{2e80}' { 3 } else { 1 });
    1500 + 50 * letters.sum::<i32>()
}

/// How long a shot stays, once all that travels to it has landed.
fn stay(shot: &Shot, has_flights: bool) -> i32 {
    match &shot.words {
        Words::Caption(text) => reading_time(text),
        Words::Told(_, Tone::Routine) if has_flights => SLIDE + 20,
        Words::Told(_, Tone::Routine) => 700,
        Words::Told(_, Tone::Notable | Tone::Duplicate) if has_flights => 700,
        Words::Told(_, Tone::Notable | Tone::Duplicate) => 1100,
        Words::Told(_, Tone::Fault | Tone::Loss) => 1700,
    }
}

/// The picture while copies are on their way: the old state, with the new words and the bar on the line at work.
/// A caption waits for the state that it speaks of.
fn departure(shot: &Shot, before: &Scene, after: &Scene) -> Vec<Piece> {
    let is_words = |piece: &&Piece| piece.layer == Layer::Words;
    let words = if shot.is_captioned() { before } else { after };
    let state = before.pieces.iter().filter(|piece| !is_words(piece));
    let words = words.pieces.iter().filter(is_words);
    let mut pieces: Vec<Piece> = state.chain(words).cloned().collect();
    let acts = |consumer| before.find(&Landmark::Shown(consumer)).is_some();
    let cues = shot
        .cues
        .iter()
        .filter(|cue| cue.consumer.is_some_and(acts));
    let mut lists = cues.filter_map(|cue| cue.list.clone());
    let line = lists.find_map(|list| before.find(&Landmark::LineStart(list)));
    let is_bar = |piece: &&mut Piece| piece.mover == Some(Mover::Highlight(0));
    if let Some((line, bar)) = line.zip(pieces.iter_mut().find(is_bar)) {
        bar.at = line;
    }
    pieces
}

impl Schedule {
    pub fn of(shots: &[Shot], layout: &Layout<'_>) -> Self {
        let (mut poses, mut all_flights, mut rests) = (Vec::new(), Vec::new(), Vec::new());
        let mut last_captioned = None;
        let mut before: Option<Scene> = None;
        let mut now = 0;
        for shot in shots {
            let scene = layout.draw(shot);
            let mut travel = 0;
            if let Some(before) = &before {
                let flights = planner::flights(&shot.cues, before, &scene, layout.canvas);
                travel = flights.iter().map(Flight::wait).fold(0, i32::max);
                all_flights.extend(
                    flights
                        .into_iter()
                        .map(|flight| (now..now + travel, flight)),
                );
                if travel > 0 {
                    let pieces = departure(shot, before, &scene);
                    poses.push(Pose { start: now, pieces });
                }
            }
            now += travel;
            if shot.is_captioned() {
                last_captioned = Some(poses.len());
            }
            poses.push(Pose {
                start: now,
                pieces: scene.pieces.clone(),
            });
            rests.push(now + SLIDE + 10);
            now += stay(shot, travel > 0);
            before = Some(scene);
        }
        let ending = match shots.last() {
            Some(Shot {
                words: Words::Told(text, _),
                ..
            }) => ENDING + reading_time(text),
            _ => ENDING,
        };
        let length = now + ending;
        Self {
            still: last_captioned.unwrap_or(poses.len() - 1),
            poses,
            flights: all_flights,
            rests,
            length,
            opening: length - COVER,
        }
    }
}
