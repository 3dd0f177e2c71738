//! The form of each command and the keys that it takes, for the parser, `help` and completion.

use super::program::Program;
use super::{effect, produce};
use crate::app::GROUP;
use crate::base::{Catalog, Noun, Problem};
use crate::kafka::config::{BROKER, TOPIC};

pub(super) const SWITCH: &str = "switch NAME LABEL=VALUE LABEL=VALUE... [--set LABEL]";
pub(super) const WHEN: &str = "when NAME=LABEL COMMAND";

/// Each command's form. Its first word is its name.
const COMMANDS: &[&str] = &[
    "topic NAME [partitions=N] [KEY=VALUE...]",
    "group NAME topic=TOPIC [loop=\"STEPS\"] [KEY=VALUE...]",
    "effect NAME like=charge|email|increment|upsert [amount=FIELD] [unit=TEXT] [label=TEXT] [code=TEXT]",
    "produce TOPIC [count=N] [KEY=VALUE...]",
    "start NAME [group=GROUP] [assign=TOPIC:0,1] [KEY=VALUE...]",
    "stop NAME",
    "crash NAME [before|after STEP [of=EVENT] [nth=N]]",
    "throw NAME before|after STEP [of=EVENT] [nth=N]",
    "freeze NAME DURATION [before|after STEP [of=EVENT] [nth=N]]",
    "disarm NAME [before|after STEP]",
    "pause NAME",
    "resume NAME",
    "seek NAME TOPIC:PARTITION OFFSET|earliest|latest",
    "advance DURATION [actions=N]",
    "settle",
    "next",
    "step [NAME]",
    "txn ID commit|abort",
    "redrive TOPIC to=TOPIC",
    "snapshot GROUP",
    "restore GROUP",
    "wipe GROUP",
    "backfill GROUP EVENTS",
    "reload GROUP [keys=a,b]",
    "why GROUP [EVENT|key=KEY], or TOPIC:PARTITION offset=N",
    "preview GROUP [to=earliest|latest|OFFSET|INSTANT] [back=DURATION] [shift=N] [partitions=TOPIC:0,1]",
    "compare GROUP KEY=VALUE...|policies|loops",
    "prove GROUP [faults=crash,throw,freeze] [depth=2] [records=3]",
    "timeline",
    "expect log|offsets|group|effect|consumer|proof|output SUBJECT KEY=VALUE...",
    "broker KEY=VALUE...",
    SWITCH,
    WHEN,
    "title TEXT",
    "say TEXT",
    "seed N",
    "clock INSTANT",
    "version 1",
];

/// The first word of a form.
pub fn verb_of(form: &str) -> &str {
    form.split(' ').next().unwrap_or(form)
}

/// The names of the language's own commands.
pub fn command_verbs() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|form| verb_of(form))
}

/// Every word that can begin a line: the commands, then the programs.
pub fn verbs() -> impl Iterator<Item = &'static str> {
    command_verbs().chain(Program::all().map(Program::name))
}

/// The form of the command that this word names, in capitals or not.
pub fn form_of(word: &str) -> Result<&'static str, Problem> {
    let form = COMMANDS
        .iter()
        .find(|form| verb_of(form).eq_ignore_ascii_case(word));
    form.copied()
        .ok_or_else(|| Problem::unknown(Noun::Command, word, verbs()))
}

/// What may stand before the `=` in a command's `KEY=VALUE` words.
#[derive(Clone, Copy)]
pub struct Keys {
    /// The command's own options.
    pub own: &'static [&'static str],
    /// The settings that it takes beside them.
    pub settings: Option<&'static Catalog>,
}

impl Keys {
    pub fn of(verb: &str) -> Self {
        let own: &[&str] = match verb {
            "topic" => &["partitions", "first", "show"],
            "effect" => &effect::OPTIONS,
            "group" => &["topic", "loop"],
            "start" => &["group", "topic", "assign", "loop"],
            "produce" => &produce::OPTIONS,
            "redrive" => &["to"],
            "crash" | "throw" | "freeze" => &["of", "nth"],
            "prove" => &["faults", "depth", "records"],
            "preview" => &["to", "back", "shift", "partitions"],
            "compare" => &["loop"],
            "why" => &["key", "offset"],
            "reload" => &["keys"],
            "advance" => &["actions"],
            _ => &[],
        };
        let settings: Option<&Catalog> = match verb {
            "broker" => Some(&BROKER),
            "topic" => Some(&TOPIC),
            "group" | "start" | "compare" => Some(&GROUP),
            _ => None,
        };
        Self { own, settings }
    }
}
