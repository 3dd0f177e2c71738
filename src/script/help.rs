//! `help`.

use super::parse::{form_of, verb_of, verbs};
use super::shell::Program;
use super::{expectation, produce};
use crate::app::GROUP;
use crate::app::program::Verb;
use crate::base::{Catalog, Problem};
use crate::kafka::config::{BROKER, TOPIC};
use crate::tools::Terminal;

/// What each command is for. Kafka's tools say so themselves.
const PURPOSES: &str = "\
topic Create a topic, or change it.
group Declare the application behind a consumer group, or deploy a change.
produce Write records to a topic.
start Start a consumer, or one that is down again.
stop Close a consumer cleanly, once its turn ends.
crash Kill a consumer, now or at a step of its loop.
throw Arm an exception at a step of a consumer's loop.
freeze Stall a consumer, heartbeats too, now or at a step of its loop.
disarm Take back armed faults.
advance Let time pass.
settle Run until no work is left.
next Run to the next event worth seeing.
step Run one step of a loop.
txn End a producer's transaction.
redrive Publish the dead letters that have not been redriven to another topic.
snapshot Save an application's database.
restore Put its database back as it was at the snapshot.
wipe Empty its database.
backfill Run its handler on events read from an archive.
reload Set its rows to the source system's present state.
why Explain what became of an event, a row or a segment, or why a group reads nothing.
preview Run a replay on a copy, and say what it would do.
compare Run the same incident with another setting or loop.
prove Try every placing of faults, and say whether the loop can lose or duplicate.
timeline List the crashes, rebalances, deletions, resets and damage so far.
expect Check the present state.
broker Change the broker's settings.
title Name the scenario.
say Show a caption, at which playback pauses.
seed Choose the random numbers, before anything happens.
clock Set the broker's start, before anything happens.
version Name the language's version, on the first line.
help List the commands, or explain one.
cat Print files. `cat > FILE <<EOF` writes one, up to a line `EOF`.
echo Print text, for `> FILE` or `| kafka-console-producer.sh`.
seq Print numbers, one a line.
grep Keep the lines that hold a text, or with -v the others.
head Keep the first lines.
tail Keep the last lines.
wc Count lines.";

fn purpose(verb: &str) -> &'static str {
    match Program::named(verb) {
        Some(Program::Tool(tool)) => tool.manual().purpose,
        _ => PURPOSES
            .lines()
            .find_map(|line| line.strip_prefix(verb)?.strip_prefix(' '))
            .unwrap_or_default(),
    }
}

/// A command's own keys, and the settings that it takes beside them.
pub fn keys(verb: &str) -> (&'static [&'static str], Option<&'static Catalog>) {
    match verb {
        "broker" => (&[], Some(&BROKER)),
        "topic" => (&["partitions"], Some(&TOPIC)),
        "group" => (&["topic", "loop"], Some(&GROUP)),
        "start" => (&["group", "topic", "assign", "loop"], Some(&GROUP)),
        "produce" => (&produce::OPTIONS, None),
        "redrive" => (&["to"], None),
        "crash" | "throw" | "freeze" => (&["of", "nth"], None),
        "prove" => (&["faults", "depth", "records"], None),
        "preview" => (&["to", "back", "shift", "partitions"], None),
        "compare" => (&["loop"], Some(&GROUP)),
        "why" => (&["key", "offset"], None),
        "reload" => (&["keys"], None),
        "advance" => (&["actions"], None),
        _ => (&[], None),
    }
}

pub fn run(word: Option<&str>, terminal: &mut Terminal<'_>) -> Result<(), Problem> {
    let Some(word) = word else {
        verbs().for_each(|verb| terminal.out(&format!("{verb:26}{}", purpose(verb))));
        return Ok(());
    };
    let form = match Program::named(word) {
        Some(Program::Tool(tool)) => {
            tool.help(terminal);
            return Ok(());
        }
        Some(Program::Utility(utility)) => utility.form(),
        None => form_of(word)?,
    };
    let (verb, (own, catalog)) = (verb_of(form), keys(verb_of(form)));
    terminal.out(&format!("{form}\n{}", purpose(verb)));
    if !own.is_empty() {
        terminal.out(&format!("Options: {}", own.join(", ")));
    }
    if own.contains(&"loop") || own.contains(&"of") {
        terminal.out(&format!("Steps: {}", Verb::ALL.map(Verb::name).join(", ")));
    }
    if let Some(catalog) = catalog {
        terminal.out("Settings, with their defaults:");
        catalog
            .specs()
            .for_each(|spec| terminal.out(&format!("  {}={}", spec.name, spec.default)));
    }
    for subject in expectation::SUBJECTS
        .into_iter()
        .filter(|_| verb == "expect")
    {
        let keys: Vec<&str> = expectation::keys(subject).map(|(key, _)| key).collect();
        terminal.out(&format!(
            "  {subject}: {}",
            if keys.is_empty() {
                "any text".into()
            } else {
                keys.join(", ")
            }
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_a_purpose() {
        assert_eq!(verbs().find(|verb| purpose(verb).is_empty()), None);
    }
}
