//! Writes each piece once, however many poses have it, with the animations that show it and slide it.

use super::keyframes::Keyframes;
use super::schedule::{SLIDE, Schedule};
use crate::base::Arrange;
use crate::view::picture::pen::{Point, placed};
use crate::view::picture::scene::{Layer, Mover};

const FADE: i32 = 120;

/// One look of a mover, or one piece that stands still, and for each pose whether it has that.
type Appearance<'a> = (&'a str, Vec<bool>);

/// A mover, or else all that stands still in a layer.
struct Track<'a> {
    layer: Layer,
    mover: &'a Option<Mover>,
    /// By pose.
    places: Vec<Option<Point>>,
    appearances: Vec<Appearance<'a>>,
}

fn tracks(schedule: &Schedule) -> Vec<Track<'_>> {
    let count = schedule.poses.len();
    let mut tracks: Vec<Track<'_>> = Vec::new();
    for (index, pose) in schedule.poses.iter().enumerate() {
        for piece in &pose.pieces {
            let is_own = |it: &Track<'_>| it.layer == piece.layer && *it.mover == piece.mover;
            let own = tracks.iter().position(is_own).unwrap_or(tracks.len());
            if own == tracks.len() {
                tracks.push(Track {
                    layer: piece.layer,
                    mover: &piece.mover,
                    places: vec![None; count],
                    appearances: Vec::new(),
                });
            }
            tracks[own].places[index] = Some(piece.at);
            let known = &mut tracks[own].appearances;
            let same = known.iter().rposition(|(svg, _)| *svg == piece.svg);
            let same = same.unwrap_or(known.len());
            if same == known.len() {
                known.push((&piece.svg, vec![false; count]));
            }
            known[same].1[index] = true;
        }
    }
    tracks.arrange_by_key(|track| track.layer);
    tracks
}

pub fn draw(schedule: &Schedule, keyframes: &mut Keyframes) -> String {
    let mut svg = String::new();
    for track in tracks(schedule) {
        let mut elements = String::new();
        let mut appearances = track.appearances;
        // Those that come and go together share an element.
        appearances.arrange_by_key(|(_, shown)| shown.iter().position(|&it| it));
        while let Some((_, shown)) = appearances.first().cloned() {
            let together = appearances.extract_if(.., |(_, own)| *own == shown);
            let content: String = together.map(|(svg, _)| svg).collect();
            elements += &fading(&content, &shown, schedule, keyframes);
        }
        svg += &match track.mover {
            Some(_) => sliding(&elements, &track.places, schedule, keyframes),
            None => elements,
        };
    }
    svg
}

/// The first pose follows the last, so the story fades back to its beginning.
fn fading(content: &str, shown: &[bool], schedule: &Schedule, keyframes: &mut Keyframes) -> String {
    if !shown.contains(&false) {
        return format!("{content}\n");
    }
    let opacity = |is_shown: bool| format!("opacity:{}", u8::from(is_shown));
    let mut was_shown = shown[shown.len() - 1];
    let mut stops = vec![(0, opacity(was_shown))];
    for (pose, &is_shown) in schedule.poses.iter().zip(shown) {
        if is_shown != was_shown {
            stops.push((pose.start, opacity(was_shown)));
            stops.push((pose.start + FADE, opacity(is_shown)));
        }
        was_shown = is_shown;
    }
    let class = keyframes.class(stops);
    let hidden = if shown[schedule.still] {
        ""
    } else {
        r#" opacity="0""#
    };
    format!("<g class=\"{class}\"{hidden}>{content}</g>\n")
}

/// A mover slides between two poses that both have it. Otherwise it changes its place while it cannot be seen.
fn sliding(
    content: &str,
    places: &[Option<Point>],
    schedule: &Schedule,
    keyframes: &mut Keyframes,
) -> String {
    let transform = |(x, y): Point| format!("transform:translate({x}px,{y}px)");
    let mut was_shown = places[places.len() - 1].is_some();
    let first = places[places.len() - 1].or(places.iter().find_map(|&it| it));
    let first = first.unwrap_or_default();
    let mut last = first;
    let mut stops = vec![(0, transform(first))];
    for (pose, &place) in schedule.poses.iter().zip(places) {
        if let Some(place) = place.filter(|&place| place != last) {
            let (from, to) = if was_shown { (0, SLIDE) } else { (-20, 0) };
            stops.push((pose.start + from, transform(last)));
            stops.push((pose.start + to, transform(place)));
            last = place;
        }
        was_shown = place.is_some();
    }
    let class = if stops.len() > 1 {
        format!(r#" class="{}""#, keyframes.class(stops))
    } else {
        String::new()
    };
    placed(places[schedule.still].unwrap_or(first), &class, content) + "\n"
}
