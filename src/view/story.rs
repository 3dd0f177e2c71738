//! The story of what happened, newest first.

use super::words::format::{day, time_of_day};
use super::words::{Sentence, story};
use crate::session::Run;
use crate::text::Message;

/// One entry of the trace, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoryLine {
    /// Its entry's number in the trace, which stays the same as the story grows.
    pub number: usize,
    /// Only where it differs from the line above.
    pub day: Option<Message>,
    pub time: String,
    pub sentence: Sentence,
}

/// Up to `most` lines, newest first.
pub fn latest(run: &Run, most: usize) -> Vec<StoryLine> {
    let world = run.world();
    let numbers = (0..run.trace().count()).rev();
    let entries = run.trace().entries(0..usize::MAX).rev();
    let mut lines = Vec::new();
    let mut day_above = Message::default();
    for (number, entry) in numbers.zip(entries) {
        if lines.len() == most {
            break;
        }
        let Some(sentence) = story::dated_sentence(entry, world) else {
            continue;
        };
        let day = day(entry.at.time, world);
        lines.push(StoryLine {
            number,
            day: (day != day_above).then(|| day.clone()),
            time: time_of_day(entry.at.time),
            sentence,
        });
        day_above = day;
    }
    lines
}
