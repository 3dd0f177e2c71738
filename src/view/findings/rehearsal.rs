//! The first questions of an incident, each with its answer.

use super::forecast::{Telling, outlook, reading};
use crate::analysis::preview::{Expiry, Rehearsal, Trial};
use crate::app::ledger::Fate;
use crate::kafka::GroupId;
use crate::run::restart::start_all;
use crate::text::{Message, message};
use crate::view::words::format::length;
use crate::view::words::{Sentence, Tone};
use crate::world::{Command, World};

pub fn answers(rehearsal: &Rehearsal, world: &World) -> Vec<(Message, Vec<Sentence>)> {
    let told = |tell: &dyn Fn(&mut Telling<'_>)| {
        let mut telling = Telling::new(world);
        tell(&mut telling);
        telling.sentences
    };
    vec![
        (
            message!("rehearsal-ask-restart"),
            told(&|it| restart(it, &rehearsal.restart)),
        ),
        (
            message!("rehearsal-ask-gone"),
            told(&|it| gone(it, rehearsal, world)),
        ),
        (
            message!("rehearsal-ask-expiry"),
            told(&|it| expiry(it, rehearsal.expiry)),
        ),
        (
            message!("rehearsal-ask-crash"),
            told(&|it| crash(it, rehearsal.crash.as_ref())),
        ),
        (
            message!("rehearsal-ask-replay"),
            outlook(&rehearsal.replay, world),
        ),
    ]
}

/// The lines that let a group handle the records that wait for it. None if none waits.
pub fn catching_up(group: GroupId, world: &World) -> Option<String> {
    (world.app(group)?.ledger.tally().of(Fate::Pending) > 0).then(|| {
        let starts = if world.is_up(group) {
            Vec::new()
        } else {
            start_all(group, world)
        };
        let commands = starts.into_iter().chain([Command::Settle]);
        commands.map(|command| format!("{command}\n")).collect()
    })
}

fn restart(told: &mut Telling<'_>, trial: &Trial) {
    told.say(Tone::Notable, reading(trial.impacts[0].reads));
    told.impact(&trial.impacts[0]);
    told.catch_up(trial);
    told.end(trial);
}

fn gone(told: &mut Telling<'_>, rehearsal: &Rehearsal, world: &World) {
    for (partition, gap) in &rehearsal.gone {
        let partition = world.broker().name(*partition);
        let (commit, start) = (gap.start, gap.end);
        told.say(
            Tone::Loss,
            message!(
                "rehearsal-gone",
                count = start - commit,
                partition,
                commit,
                start
            ),
        );
    }
    if rehearsal.gone.is_empty() {
        told.say(Tone::Routine, message!("rehearsal-nothing-gone"));
    }
}

fn expiry(
    told: &mut Telling<'_>,
    Expiry {
        records,
        loss,
        commits,
        are_records_new,
    }: Expiry,
) {
    match (loss, records) {
        (Some((after, count)), _) => told.say(
            Tone::Loss,
            message!("rehearsal-unread-expire", count, length = length(after)),
        ),
        (None, Some(after)) => told.say(
            Tone::Routine,
            message!("rehearsal-records-expire", length = length(after)),
        ),
        (None, None) => told.say(Tone::Routine, message!("rehearsal-nothing-expires")),
    }
    if let Some(after) = commits {
        told.say(
            Tone::Notable,
            message!("rehearsal-commits-expire", length = length(after)),
        );
    }
    if are_records_new && records.is_some() {
        told.say(Tone::Routine, message!("rehearsal-records-are-new"));
    }
}

fn crash(told: &mut Telling<'_>, trial: Option<&Trial>) {
    let Some(trial) = trial else {
        return told.say(Tone::Routine, message!("rehearsal-crash-idle"));
    };
    told.say(Tone::Routine, message!("rehearsal-crash-moment"));
    let before = told.sentences.len();
    told.repeats(&trial.impacts[0]);
    if told.sentences.len() == before {
        told.say(Tone::Routine, message!("rehearsal-crash-harmless"));
    }
    told.end(trial);
}
