//! The story of what happened, newest first.

use super::state;
use super::words::format::{day, time_of_day};
use super::words::{Sentence, story};
use crate::run::Gist;
use crate::script::parse;
use crate::session::Run;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoryLine {
    /// Only where it differs from the line above.
    pub day: Option<String>,
    pub time: String,
    pub sentence: Sentence,
}

/// Every happening of a scenario with its moment, and then the final state.
pub fn whole(text: &str) -> String {
    let (script, mut run, mut lines) = (
        parse(text).unwrap_or_default(),
        Run::default(),
        String::new(),
    );
    while !run.is_at_end(&script) && run.step(&script).is_ok() {
        for happening in run.world().happenings() {
            let told = story::sentence(&Gist::of(&happening.what), run.world()).unwrap_or_default();
            lines += &format!(
                "{} {} {} {}\n",
                happening.id.0, happening.at.time.0, happening.at.actions, told.text
            );
        }
    }
    lines + &state::final_state(&script, &run)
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
        StoryLine {
            day: is_new.then_some(day),
            time: time_of_day(time),
            sentence,
        }
    };
    told.take(most).map(line).collect()
}
