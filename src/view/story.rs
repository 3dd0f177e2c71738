//! The story of what happened, newest first.

use super::words::format::{day, time_of_day};
use super::words::{Sentence, story};
use crate::study::Run;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoryLine {
    /// Only where it differs from the line above.
    pub day: Option<String>,
    pub time: String,
    pub sentence: Sentence,
}

pub fn latest(run: &Run, most: usize) -> Vec<StoryLine> {
    let (world, mut above) = (run.world(), String::new());
    let told = run
        .trace()
        .entries(0..usize::MAX)
        .rev()
        .filter_map(|entry| Some((entry.at.time, story::sentence(&entry.gist, world)?)));
    let line = |(time, sentence)| {
        let day = day(time, world);
        let is_new = std::mem::replace(&mut above, day.clone()) != day;
        StoryLine { day: is_new.then_some(day), time: time_of_day(time), sentence }
    };
    told.take(most).map(line).collect()
}
