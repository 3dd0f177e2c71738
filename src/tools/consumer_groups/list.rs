//! `--list`.

use super::chosen::existing;
use crate::base::Arrange;
use crate::kafka::Broker;
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::Group;
use crate::tools::flags::Flags;
use crate::tools::refusal::Refusal;
use crate::tools::table::Column::Fixed;
use crate::tools::table::only_shown;
use crate::tools::terminal::Terminal;

const STATES: &[&str] = &[
    "Assigning",
    "CompletingRebalance",
    "Dead",
    "Empty",
    "PreparingRebalance",
    "Reconciling",
    "Stable",
];

/// The words after `--state` or `--type`. With none, every group passes.
struct Filter<'a>(Vec<&'a str>);

impl<'a> Filter<'a> {
    /// `noun` is what Kafka's complaint calls the list.
    fn read(flags: &Flags<'a>, flag: &str, noun: &str, known: &[&str]) -> Result<Self, Refusal> {
        let text = flags.value(flag).unwrap_or_default();
        let words: Vec<&str> = text.split_terminator(',').map(str::trim).collect();
        if !words.iter().all(|word| is_among(word, known)) {
            return Err(Refusal::usage(format!(
                "Invalid {noun} list '{text}'. Valid {flag}s are: {}",
                known.join(", ")
            )));
        }
        Ok(Self(words))
    }

    fn passes(&self, name: &str) -> bool {
        self.0.is_empty() || is_among(name, &self.0)
    }
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

fn type_name(group: &Group) -> &'static str {
    match group.protocol() {
        GroupProtocol::Classic => "Classic",
        GroupProtocol::Consumer => "Consumer",
    }
}

pub fn run(flags: &Flags<'_>, broker: &Broker, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    let types = Filter::read(flags, "type", "types", &["Consumer", "Classic"])?;
    let states = Filter::read(flags, "state", "state", STATES)?;
    let mut groups: Vec<&Group> = existing(broker)
        .filter(|group| types.passes(type_name(group)) && states.passes(group.state().name()))
        .collect();
    groups.arrange_by_key(|group| &group.name);
    if flags.count(&["type", "state"]) == 0 {
        for group in groups {
            terminal.out(&group.name);
        }
        return Ok(());
    }
    let lengths = groups.iter().map(|group| group.name.chars().count());
    let widest = lengths.fold(15, usize::max);
    let shown = [true, flags.has("type"), flags.has("state")];
    let columns = [
        Fixed("GROUP", widest + 10),
        Fixed("TYPE", 20),
        Fixed("STATE", 20),
    ];
    let mut rows = Vec::new();
    for group in groups {
        let cells = [&group.name, type_name(group), group.state().name()];
        rows.push(only_shown(shown, cells.map(String::from)));
    }
    terminal.bare_table(&only_shown(shown, columns), &rows);
    Ok(())
}
