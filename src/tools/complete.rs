//! What could come next in a line that is being typed.

use super::Console;
use crate::app::program::Verb;
use crate::base::{Catalog, Kind};
use crate::kafka::config::TOPIC;
use crate::script::parse::verbs;
use crate::script::shell::{Program, Utility};
use crate::script::words::{Splitter, Words};
use crate::script::{expectation, help, produce, quote};
use crate::tools::Tool;
use crate::world::World;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// In bytes. Each candidate replaces the line from here on.
    pub start: usize,
    /// One that ends in `=` wants a value next; after any other, the word is whole.
    pub candidates: Vec<String>,
}

/// Stands for the word at the caret while the line is split.
const CARET: &str = "\u{1}";

/// Completes `line`, which is the text up to the caret.
pub fn complete(line: &str, world: &World, console: &Console) -> Completion {
    let start = line
        .trim_end_matches(|c: char| !c.is_whitespace() && !"|<>".contains(c))
        .len();
    let mut completer = Completer {
        world,
        console,
        typed: &line[start..],
        candidates: Vec::new(),
    };
    let split = |text: &str| Splitter::new(text).last();
    match (split(&format!("{}{CARET}", &line[..start])), split(line)) {
        (_, Some(Err(open)))
            if line[..open.span.start].ends_with("loop=") && open.span.end == line.len() =>
        {
            completer.steps()
        }
        (Some(Ok(words)), _) if words.words.last().is_some_and(|last| last == CARET) => {
            completer.line(&words)
        }
        _ => {}
    }
    Completion {
        start: line.len() - completer.typed.len(),
        candidates: completer.candidates,
    }
}

struct Completer<'a> {
    world: &'a World,
    console: &'a Console,
    /// The end of the line, which a candidate must begin with.
    typed: &'a str,
    candidates: Vec<String>,
}

impl<'a> Completer<'a> {
    fn offer(&mut self, candidate: &str) {
        let fits = candidate
            .get(..self.typed.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(self.typed));
        if fits && !self.candidates.iter().any(|known| known == candidate) {
            self.candidates.push(candidate.into());
        }
    }

    fn offer_all(&mut self, candidates: &[&str]) {
        candidates
            .iter()
            .for_each(|candidate| self.offer(candidate));
    }

    fn offer_names(&mut self, names: &mut dyn Iterator<Item = &str>) {
        let typed = self.typed.trim_start_matches(['"', '\'']);
        self.candidates
            .extend(names.filter(|name| name.starts_with(typed)).map(quote));
    }

    /// Goes on with what follows the last of these characters.
    fn after(&mut self, separators: &[char]) {
        self.typed = self.typed.rsplit(separators).next().unwrap_or_default();
    }

    /// Goes on with the value, if `KEY=` has been typed, and returns the key.
    fn key(&mut self) -> Option<&'a str> {
        let (key, value) = self.typed.split_once('=')?;
        self.typed = value;
        Some(key)
    }

    fn steps(&mut self) {
        self.after(&['"', '\'', '(', ')', ',', ';']);
        self.offer_all(&Verb::ALL.map(Verb::name));
    }

    /// Offers what a placeholder of a command's or a flag's form stands for.
    fn placeholder(&mut self, placeholder: &str) {
        let (world, broker) = (self.world, self.world.broker());
        match placeholder {
            "TOPIC" | "PATTERN" | "TOPIC[:N,N]" => {
                self.offer_names(&mut broker.topics().map(|topic| &*topic.name))
            }
            "PARTITION" => {
                let partitions = broker
                    .topics()
                    .flat_map(|topic| topic.partitions().map(move |at| (topic, at)));
                partitions.for_each(|(topic, at)| {
                    self.offer(&format!("{}:{}", topic.name, at.partition))
                });
            }
            "GROUP" => {
                self.offer_names(&mut broker.coordinator.groups().iter().map(|group| &*group.name))
            }
            "APPLICATION" => {
                self.offer_names(&mut world.apps().iter().map(|app| world.group_name(app.group)))
            }
            "CONSUMER" => {
                self.offer_names(&mut world.processes().iter().map(|process| &*process.name))
            }
            "TRANSACTION" => self.offer_names(&mut world.open_transactions()),
            "FILE" => self.offer_names(&mut self.console.file_names()),
            "STEP" => self.steps(),
            "COMMAND" => verbs().for_each(|verb| self.offer(verb)),
            "SETTING=VALUE" => {
                self.after(&[',']);
                self.pair(&[], Some(&TOPIC), &[]);
            }
            "SETTING" => {
                self.after(&[',']);
                TOPIC.specs().for_each(|spec| self.offer(spec.name));
            }
            choices if choices.contains('|') => choices
                .split_terminator('|')
                .for_each(|choice| self.offer(choice)),
            _ => {}
        }
    }

    /// Offers the keys that are not among the words `given`, or the values of the key that has been typed.
    fn pair(&mut self, own: &[&str], catalog: Option<&Catalog>, given: &[&str]) {
        let Some(key) = self.key() else {
            let settings = catalog
                .iter()
                .flat_map(|catalog| catalog.specs())
                .map(|spec| -> &str { spec.name });
            for key in own.iter().copied().chain(settings) {
                if given.iter().all(|word| word.split('=').next() != Some(key)) {
                    self.offer(&format!(
                        "{key}{}",
                        if produce::FLAGS.contains(&key) {
                            ""
                        } else {
                            "="
                        }
                    ));
                }
            }
            return;
        };
        match (
            key,
            catalog
                .and_then(|catalog| catalog.spec(key))
                .map(|spec| spec.kind),
        ) {
            (_, Some(Kind::Choice(choices))) => self.offer_all(choices),
            ("auto.offset.reset", Some(_)) => {
                self.placeholder("earliest|latest|none|by_duration:PT1H")
            }
            ("cleanup.policy" | "log.cleanup.policy", Some(_)) => {
                self.placeholder("delete|compact")
            }
            ("on-error", Some(_)) => self.placeholder("stop|skip|retry|dlq:"),
            ("partition.assignment.strategy", Some(_)) => {
                self.placeholder("range|roundrobin|sticky|cooperative-sticky")
            }
            _ if !own.contains(&key) => {}
            ("topic", _) => {
                self.after(&[',']);
                self.placeholder("TOPIC");
            }
            ("group", _) => self.placeholder("APPLICATION"),
            ("to", _) => self.placeholder(if own.contains(&"shift") {
                "earliest|latest"
            } else {
                "TOPIC"
            }),
            ("faults", _) => {
                self.after(&[',']);
                self.placeholder("crash|throw|freeze");
            }
            ("assign", _) => self.placeholder("PARTITION"),
            ("ack", _) => self.offer("lost"),
            ("enable.idempotence", _) => self.placeholder("true|false"),
            ("loop", _) => self.steps(),
            _ => {}
        }
    }

    fn line(&mut self, line: &Words) {
        let pipe = line
            .operators
            .iter()
            .rfind(|&&index| line.words[index] == "|");
        let (first, caret) = (
            pipe.map_or(line.verb(), |index| index + 1),
            line.words.len() - 1,
        );
        let words: Vec<&str> = line.words[first..caret]
            .iter()
            .map(String::as_str)
            .collect();
        let Some((verb, given)) = words.split_first() else {
            return match pipe {
                Some(_) => Program::all().for_each(|program| self.offer(program.name())),
                None => {
                    self.after(&['/']);
                    self.placeholder("COMMAND")
                }
            };
        };
        match Program::named(verb) {
            _ if line.is_operator(caret - 1)
                && matches!(&*line.words[caret - 1], "<" | ">" | ">>") =>
            {
                self.placeholder("FILE")
            }
            Some(Program::Tool(tool)) => self.tool(tool, given),
            Some(Program::Utility(Utility::Help)) if given.is_empty() => {
                self.placeholder("COMMAND")
            }
            Some(Program::Utility(utility)) if utility.form().contains("FILE") => {
                self.placeholder("FILE")
            }
            Some(Program::Utility(_)) => {}
            None => self.command(&verb.to_ascii_lowercase(), given),
        }
    }

    fn tool(&mut self, tool: Tool, given: &[&str]) {
        let awaited = given
            .last()
            .and_then(|word| tool.flag(word.strip_prefix("--")?));
        match awaited.filter(|flag| !flag.value.is_empty() && !self.typed.starts_with("--")) {
            Some(flag) => self.placeholder(flag.value),
            None => match self.key() {
                Some(key) => self.placeholder(
                    tool.flag(key.trim_start_matches('-'))
                        .map_or("", |flag| flag.value),
                ),
                None => {
                    for flag in tool.flags().filter(|flag| flag.works()) {
                        let word = format!("--{}", flag.name);
                        if flag.repeats || !given.contains(&&*word) {
                            self.offer(&word);
                        }
                    }
                }
            },
        }
    }

    fn command(&mut self, verb: &str, given: &[&str]) {
        let placeholders: &[&str] = match (verb, given.first().copied()) {
            ("txn", _) => &["TRANSACTION", "commit|abort"],
            ("freeze", _) => &["CONSUMER", "10s|1m|10m", "before|after", "STEP"],
            ("topic" | "produce" | "redrive", _) => &["TOPIC"],
            ("group" | "snapshot" | "restore" | "wipe" | "backfill" | "reload", _)
            | ("why" | "preview" | "compare" | "prove", _) => &["APPLICATION"],
            ("start" | "stop" | "step", _) => &["CONSUMER"],
            ("crash" | "throw" | "disarm", _) => &["CONSUMER", "before|after", "STEP"],
            ("advance", _) => &["1s|10s|1m|1h|1d|7d"],
            ("expect", None) => return self.offer_all(&expectation::SUBJECTS),
            ("expect", Some("proof")) => &[""],
            ("expect", Some("log")) => &["", "PARTITION"],
            ("expect", Some("offsets")) => &["", "GROUP", "PARTITION"],
            ("expect", Some("group")) => &["", "APPLICATION"],
            ("expect", Some("consumer")) => &["", "CONSUMER"],
            _ => &[],
        };
        if let Some(placeholder) = placeholders.get(given.len()) {
            self.placeholder(placeholder);
        } else if verb != "expect" {
            let (own, catalog) = help::keys(verb);
            self.pair(own, catalog, &given[placeholders.len()..]);
        } else if let Some(typed) = self.key() {
            expectation::keys(given[0])
                .filter(|(key, _)| *key == typed)
                .for_each(|(_, values)| self.offer_all(values));
        } else {
            self.pair(
                &expectation::keys(given[0])
                    .map(|(key, _)| key)
                    .collect::<Vec<_>>(),
                None,
                &given[1..],
            );
        }
    }
}
