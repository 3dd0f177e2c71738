//! What a replay would do: a line for each thing that it does to its own group, and one for each group downstream.

use super::landings::{landings, missing};
use crate::analysis::preview::{End, Forecast, Impact, Repeatable, Setback, Stopping, Trial};
use crate::app::Source;
use crate::base::Millis;
use crate::run::replay::Hindrance;
use crate::text::{Message, message};
use crate::view::words::effect::EffectWords;
use crate::view::words::format::length;
use crate::view::words::{Sentence, Tone, problems};
use crate::world::World;

/// Sentences, in the order in which they are said.
pub(super) struct Telling<'a> {
    pub sentences: Vec<Sentence>,
    source: &'a Source,
}

/// For a console: the warnings, and then the outlook.
pub fn lines(forecast: &Forecast, world: &World) -> Vec<Message> {
    let mut lines = warnings(&forecast.remarks, &forecast.hindrances);
    lines.extend(outlook(forecast, world).into_iter().map(|line| line.text));
    lines
}

/// What Kafka's tool says beside its table, and what a replay's plan has had to leave out.
pub fn warnings(remarks: &[String], hindrances: &[Hindrance]) -> Vec<Message> {
    let mut warnings: Vec<Message> = remarks.iter().map(Message::from).collect();
    for hindrance in hindrances {
        warnings.push(match hindrance {
            Hindrance::TopicDeleted(topic) => message!("replay-topic-deleted", topic = &**topic),
            Hindrance::CannotStart(consumer, problem) => message!(
                "replay-cannot-start",
                consumer = &**consumer,
                problem = problems::sentence(problem)
            ),
        });
    }
    warnings
}

/// The lines of a forecast.
pub fn outlook(forecast: &Forecast, world: &World) -> Vec<Sentence> {
    let mut told = Telling::new(world);
    let Some(replay) = &forecast.replay else {
        told.say(Tone::Notable, message!("replay-forecast-nothing-to-reset"));
        return told.sentences;
    };
    let own = &replay.impacts[0];
    told.stopping(forecast.stopping);
    if forecast.starts {
        told.say(Tone::Notable, reading(own.reads));
    } else {
        told.say(Tone::Notable, message!("replay-forecast-no-consumer"));
    }
    told.impact(own);
    let count = forecast.gone;
    told.count(count, Tone::Loss, message!("replay-forecast-gone", count));
    if forecast.starts {
        told.catch_up(replay);
    }
    told.load(replay.peak, forecast.usual);
    let name = |index: usize| world.group_name(forecast.groups[index]);
    for (index, impact) in replay.impacts.iter().enumerate().skip(1) {
        told.other_group("now", name(index), impact);
    }
    told.end(replay);
    if let Some(later) = &forecast.later {
        let stopped = replay.impacts[1..].iter().filter(|impact| !impact.is_up);
        let is_only_one = stopped.count() == 1;
        for (index, impact) in later.impacts.iter().enumerate() {
            let before = &replay.impacts[index];
            let is_started = index > 0 && !before.is_up;
            // The replayed group reads live traffic meanwhile, which the start has nothing to do with.
            let is_reached = impact.reads.again > 0 || (index > 0 && impact.has_read());
            if is_reached || (is_started && before.has_waiting()) {
                let is_alone = is_started && is_only_one;
                told.other_group(
                    if is_alone { "started" } else { "later" },
                    name(index),
                    impact,
                );
            }
        }
        told.end(later);
    }
    told.sentences
}

pub(super) fn reading(reads: Repeatable<u64>) -> Message {
    match (reads.again, reads.first) {
        (0, 0) => message!("replay-forecast-reads-nothing"),
        (0, anew) => message!("replay-forecast-reads-anew", anew),
        (again, 0) => message!("replay-forecast-reads-again", again),
        (again, anew) => message!("replay-forecast-reads-both", again, anew),
    }
}

impl<'a> Telling<'a> {
    pub fn new(world: &'a World) -> Self {
        Self {
            sentences: Vec::new(),
            source: world.source(),
        }
    }

    pub fn say(&mut self, tone: Tone, text: Message) {
        self.sentences.push(Sentence { tone, text });
    }

    /// Says it unless `count` is zero.
    fn count(&mut self, count: u64, tone: Tone, text: Message) {
        if count > 0 {
            self.say(tone, text);
        }
    }

    /// Makes one line of the sentences from `first` on, in the most pressing of their tones.
    fn join_from(&mut self, first: usize) {
        let parts = self.sentences.split_off(first);
        if let Some(tone) = parts.iter().map(|part| part.tone).max() {
            let texts = parts.into_iter().map(|part| part.text);
            self.say(tone, Message::sentences(texts));
        }
    }

    pub fn catch_up(&mut self, trial: &Trial) {
        match trial.catch_up {
            _ if trial.end == End::CutShort => {}
            Some(time) => self.say(
                Tone::Routine,
                message!("replay-forecast-catches-up", length = length(time)),
            ),
            None => self.say(Tone::Fault, message!("replay-forecast-never-catches-up")),
        }
    }

    fn stopping(&mut self, stopping: Stopping) {
        let Stopping {
            takes,
            has_effects,
            dropped,
            lost,
        } = stopping;
        if takes > Millis::ZERO {
            let text = message!("replay-forecast-stop-takes", length = length(takes));
            self.say(Tone::Routine, text);
        }
        if has_effects {
            self.say(Tone::Routine, message!("replay-forecast-stop-finishes"));
        }
        if dropped > 0 {
            let drops = message!("replay-forecast-stop-drops", count = dropped);
            let loses = message!("replay-forecast-stop-loses", count = lost);
            let tone = if lost > 0 { Tone::Loss } else { Tone::Routine };
            self.say(tone, Message::sentences([drops, loses]));
        }
    }

    /// All of one group's impact but for what it reads.
    pub fn impact(&mut self, impact: &Impact) {
        let first = self.sentences.len();
        self.repeats(impact);
        self.first_times(impact);
        self.losses(impact);
        let is_harmless = self.sentences.len() == first && impact.spoilt + impact.still_wrong == 0;
        if is_harmless && impact.reads.again > 0 {
            let has_own_effects = self.source.own_effects().next().is_some();
            let text = if has_own_effects {
                message!("own-forecast-harmless")
            } else {
                message!("replay-forecast-harmless")
            };
            self.say(Tone::Routine, text);
        }
        self.rows(impact);
        self.recoveries(impact);
        for (consumer, setback) in &impact.setbacks {
            let consumer = &**consumer;
            let text = match *setback {
                Setback::Crashes => message!("replay-forecast-crashes", consumer),
                Setback::Fails(error) => message!("replay-forecast-fails", consumer, error),
                Setback::RetriesPoison => message!("replay-forecast-retries-poison", consumer),
                Setback::KeepsRetrying => message!("replay-forecast-keeps-retrying", consumer),
                Setback::KeepsFailing => message!("replay-forecast-keeps-failing", consumer),
            };
            self.say(Tone::Fault, text);
        }
        self.waiting(impact.waiting);
    }

    pub fn repeats(&mut self, impact: &Impact) {
        let first = self.sentences.len();
        for words in EffectWords::all(self.source) {
            // All that a repeated upsert does shows in the rows.
            if !words.effect.is_idempotent() {
                let again = impact.of(words.effect).again;
                self.count(again.count, Tone::Duplicate, landings(words, again, true));
            }
        }
        self.join_from(first);
    }

    fn first_times(&mut self, impact: &Impact) {
        let first = self.sentences.len();
        for words in EffectWords::all(self.source) {
            let anew = impact.of(words.effect).first;
            self.count(anew.count, Tone::Notable, landings(words, anew, false));
        }
        let count = impact.dead_letters;
        let text = message!("replay-forecast-dead-letters", count);
        self.count(count, Tone::Notable, text);
        self.join_from(first);
        let count = impact.phantoms.into();
        let text = message!("replay-forecast-phantoms", count);
        self.count(count, Tone::Duplicate, text);
    }

    fn losses(&mut self, impact: &Impact) {
        let first = self.sentences.len();
        let count = impact.lost.into();
        self.count(count, Tone::Loss, message!("replay-forecast-loses", count));
        for words in EffectWords::all(self.source) {
            if let Some(text) = missing(words, impact.of(words.effect).missing) {
                self.say(Tone::Loss, text);
            }
        }
        self.join_from(first);
        let count = impact.before_group_began.into();
        let text = message!("replay-forecast-before-group-began", count);
        self.count(count, Tone::Loss, text);
        let count = impact.compacted.into();
        let text = message!("replay-forecast-compacted", count);
        self.count(count, Tone::Notable, text);
    }

    fn rows(&mut self, impact: &Impact) {
        let count = impact.spoilt.into();
        let text = message!("replay-forecast-spoils", count);
        self.count(count, Tone::Duplicate, text);
        let count = impact.still_wrong.into();
        let text = message!("replay-forecast-still-wrong", count);
        self.count(count, Tone::Duplicate, text);
        let count = impact.repaired.into();
        let text = message!("replay-forecast-repairs", count);
        self.count(count, Tone::Routine, text);
    }

    fn recoveries(&mut self, impact: &Impact) {
        let count = impact.recovered.into();
        let text = message!("replay-forecast-recovers", count);
        self.count(count, Tone::Routine, text);
        let count = impact.pending_again.into();
        let text = message!("replay-forecast-pending-again", count);
        self.count(count, Tone::Routine, text);
    }

    fn waiting(&mut self, waiting: Repeatable<u64>) {
        let Repeatable { first, again } = waiting;
        let count = first + again;
        if again == 0 {
            let text = message!("replay-forecast-waiting", count);
            self.count(count, Tone::Notable, text);
        } else {
            let text = message!("replay-forecast-waiting-repeats", count, again);
            self.say(Tone::Duplicate, text);
        }
    }

    fn load(&mut self, peak: u32, usual: Option<u32>) {
        let is_spike = usual.is_some_and(|usual| peak >= 3 * usual);
        let tone = if is_spike { Tone::Fault } else { Tone::Routine };
        let text = match usual {
            Some(usual) => message!("replay-forecast-load-against", peak, usual),
            None => message!("replay-forecast-load", peak),
        };
        self.count(peak.into(), tone, text);
    }

    /// One line, whose first sentence names the group. `when` is the key of a variant in `replay.ftl`.
    fn other_group(&mut self, when: &str, group: &str, impact: &Impact) {
        let Repeatable { first: anew, again } = impact.reads;
        let reads = match (again, anew) {
            (0, 0) => "nothing",
            (0, _) => "anew",
            (_, 0) => "again",
            _ => "both",
        };
        let text = if when == "now" && !impact.is_up && !impact.has_read() {
            message!("replay-forecast-downstream-stopped", group)
        } else {
            message!(
                "replay-forecast-downstream",
                when,
                group,
                reads,
                anew,
                again
            )
        };
        let first = self.sentences.len();
        self.say(Tone::Routine, text);
        self.impact(impact);
        self.join_from(first);
    }

    /// How far the figures go, unless that is to the end of all work.
    pub fn end(&mut self, trial: &Trial) {
        match trial.end {
            End::Settled => {}
            End::Ongoing => self.say(
                Tone::Routine,
                message!("replay-forecast-ongoing", length = length(trial.lasts)),
            ),
            End::CutShort => self.say(Tone::Fault, message!("replay-forecast-cut-short")),
        }
    }
}
