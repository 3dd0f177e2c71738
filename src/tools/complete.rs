//! What could come next in a line that is being typed.

use super::console::Console;
use crate::app::program::Verb;
use crate::base::{Catalog, Kind};
use crate::kafka::config::TOPIC;
use crate::script::effect::LIKES;
use crate::script::forms::{Keys, verbs};
use crate::script::line::Words;
use crate::script::shell::{Program, Utility};
use crate::script::words::Splitter;
use crate::script::{Tool, expectation, produce, quote};
use crate::world::World;

/// The words that could stand at the caret.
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
    let with_caret = format!("{}{CARET}", &line[..start]);
    if is_inside_loop(line) {
        completer.steps();
    } else if let Some(Ok(command)) = Splitter::new(&with_caret).last()
        && command.words.last().is_some_and(|last| last == CARET)
    {
        completer.line(&command);
    }
    Completion {
        start: line.len() - completer.typed.len(),
        candidates: completer.candidates,
    }
}

/// Whether the line ends inside the quotes of `loop="`.
fn is_inside_loop(line: &str) -> bool {
    let Some(Err(unclosed)) = Splitter::new(line).last() else {
        return false;
    };
    line[..unclosed.span.start].ends_with("loop=") && unclosed.span.end == line.len()
}

/// Gathers the candidates for one line.
struct Completer<'a> {
    world: &'a World,
    console: &'a Console,
    /// The end of the line, which a candidate must begin with.
    typed: &'a str,
    candidates: Vec<String>,
}

impl<'a> Completer<'a> {
    /// Adds a candidate if it begins with what is typed, in capitals or not.
    fn offer(&mut self, candidate: &str) {
        let fits = candidate
            .get(..self.typed.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(self.typed));
        if fits && !self.candidates.iter().any(|known| known == candidate) {
            self.candidates.push(candidate.into());
        }
    }

    fn offer_all(&mut self, candidates: &[&str]) {
        for candidate in candidates {
            self.offer(candidate);
        }
    }

    /// Adds the names that begin with what is typed, in quotes if they need them.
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

    /// Offers the steps of a loop.
    fn steps(&mut self) {
        self.after(&['"', '\'', '(', ')', ',', ';']);
        self.offer_all(&Verb::ALL.map(Verb::name));
        for step in self.world.source().own_steps() {
            self.offer(&step.word());
        }
    }

    /// Offers what a placeholder of a command's or a flag's form stands for.
    fn placeholder(&mut self, placeholder: &str) {
        let world = self.world;
        let broker = world.broker();
        match placeholder {
            "TOPIC" | "PATTERN" | "TOPIC[:N,N]" => {
                self.offer_names(&mut broker.topics().map(|topic| &*topic.name))
            }
            "PARTITION" => {
                for topic in broker.topics() {
                    for at in topic.partitions() {
                        self.offer(&format!("{}:{}", topic.name, at.partition));
                    }
                }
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
            "EFFECT" => {
                let source = world.source();
                self.offer_names(&mut source.effects().map(|effect| source.effect_name(effect)))
            }
            "COMMAND" => {
                for verb in verbs() {
                    self.offer(verb);
                }
            }
            "SETTING=VALUE" => {
                self.after(&[',']);
                self.pair(&[], Some(&TOPIC), &[]);
            }
            "SETTING" => {
                self.after(&[',']);
                for spec in TOPIC.specs() {
                    self.offer(spec.name);
                }
            }
            choices if choices.contains('|') => {
                for choice in choices.split_terminator('|') {
                    self.offer(choice);
                }
            }
            _ => {}
        }
    }

    /// Offers the keys that are not among the words `given`, or the values of the key that has been typed.
    fn pair(&mut self, own: &[&str], catalog: Option<&Catalog>, given: &[&str]) {
        if let Some(key) = self.key() {
            return self.value(key, own, catalog);
        }
        let specs = catalog.iter().flat_map(|catalog| catalog.specs());
        let settings = specs.map(|spec| -> &str { spec.name });
        for key in own.iter().copied().chain(settings) {
            if given.iter().any(|word| word.split('=').next() == Some(key)) {
                continue;
            }
            if produce::FLAGS.contains(&key) {
                self.offer(key);
            } else {
                self.offer(&format!("{key}="));
            }
        }
    }

    /// Offers the values of a key, which is one of the command's `own` or a setting.
    fn value(&mut self, key: &str, own: &[&str], catalog: Option<&Catalog>) {
        let spec = catalog.and_then(|catalog| catalog.spec(key));
        match (key, spec.map(|spec| spec.kind)) {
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
            // The first is `preview`'s, and the second `redrive`'s.
            ("to", _) if own.contains(&"shift") => self.placeholder("earliest|latest"),
            ("to", _) => self.placeholder("TOPIC"),
            ("faults", _) => {
                self.after(&[',']);
                self.placeholder("crash|throw|freeze");
            }
            ("assign", _) => self.placeholder("PARTITION"),
            ("like", _) => self.offer_all(&LIKES),
            ("ack", _) => self.offer("lost"),
            ("enable.idempotence", _) => self.placeholder("true|false"),
            ("loop", _) => self.steps(),
            _ => {}
        }
    }

    /// Offers the next word of a line, whose last word is `CARET`.
    fn line(&mut self, line: &Words) {
        let pipe = line
            .operators
            .iter()
            .rfind(|&&index| line.words[index] == "|");
        let first = pipe.map_or(0, |index| index + 1);
        let caret = line.words.len() - 1;
        let words: Vec<&str> = line.words[first..caret]
            .iter()
            .map(String::as_str)
            .collect();
        let Some((verb, given)) = words.split_first() else {
            if pipe.is_some() {
                for program in Program::all() {
                    self.offer(program.name());
                }
            } else {
                self.after(&['/']);
                self.placeholder("COMMAND");
            }
            return;
        };
        if line.is_operator(caret - 1) && matches!(&*line.words[caret - 1], "<" | ">" | ">>") {
            return self.placeholder("FILE");
        }
        match Program::named(verb) {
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

    /// Offers a tool's flags, or the values of the flag before the caret.
    fn tool(&mut self, tool: Tool, given: &[&str]) {
        let last_flag = given
            .last()
            .and_then(|word| tool.flag(word.strip_prefix("--")?));
        if let Some(flag) = last_flag
            && !flag.value().is_empty()
            && !self.typed.starts_with("--")
        {
            self.placeholder(flag.value());
        } else if let Some(key) = self.key() {
            if let Some(flag) = tool.flag(key.trim_start_matches('-')) {
                self.placeholder(flag.value());
            }
        } else {
            for flag in tool.flags() {
                let word = format!("--{}", flag.name());
                if flag.works() && (flag.repeats() || !given.contains(&&*word)) {
                    self.offer(&word);
                }
            }
        }
    }

    /// Offers the next word of one of the language's own commands.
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
            ("expect", Some("effect")) => &["", "APPLICATION", "EFFECT"],
            ("effect", _) => &[""],
            ("expect", Some("consumer")) => &["", "CONSUMER"],
            _ => &[],
        };
        if let Some(placeholder) = placeholders.get(given.len()) {
            self.placeholder(placeholder);
        } else if verb != "expect" {
            let keys = Keys::of(verb);
            self.pair(keys.own, keys.settings, &given[placeholders.len()..]);
        } else if let Some(key) = self.key() {
            self.offer_all(expectation::choices(given[0], key));
        } else {
            self.pair(&expectation::keys(given[0]), None, &given[1..]);
        }
    }
}
