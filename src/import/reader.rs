//! Goes through a paste line by line, and hands each line to the reader of its form.

use super::Paste;
use super::facts::Facts;
use super::group_table::Columns;
use super::keys::is_private;
use super::offset_lists::Asked;
use super::properties::{self, Property};
use super::report::Place;
use super::topic_lines::{Owner, read_description};
use super::yaml;
use crate::base::{Limit, Problem, has_placeholder};
use crate::script::arguments::name;
use crate::script::{Tool, clean, prompt_length};
use crate::text::message;

/// What the lines above say about the next.
#[derive(Default)]
struct Context {
    /// The group that the last command or remark named. Older tables do not name theirs.
    group: String,
    columns: Option<Columns>,
    /// Whether the rows of a table of another kind are passing, such as that of `--members`.
    is_in_other_table: bool,
    asked: Asked,
    owner: Option<Owner>,
}

struct Reader<'a> {
    facts: &'a mut Facts,
    place: Place,
    context: Context,
    /// Those of the present file of settings.
    properties: Vec<Property>,
}

pub(super) fn read(paste: Paste<'_>, facts: &mut Facts) -> Result<(), Problem> {
    let text = without_colours(&clean(paste.text))
        .replace('\u{a0}', " ")
        .replace(['\u{200b}', '\u{feff}'], "");
    let lines: Vec<&str> = text.lines().collect();
    Limit::PastedLines.check(lines.len(), "")?;
    let mut reader = Reader {
        facts,
        place: Place {
            file: paste.name.map(String::from),
            line: 1,
        },
        context: Context::default(),
        properties: Vec::new(),
    };
    while let Some(rest @ [_, ..]) = lines.get(reader.place.line - 1..) {
        reader.place.line += reader.read_some(rest)?;
    }
    reader.end_file();
    Ok(())
}

/// A terminal's colour codes end in a letter.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let after_code = |part: &'_ str| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        rest.strip_prefix(|c: char| c.is_ascii_alphabetic())
            .unwrap_or(rest)
            .to_string()
    };
    [first.to_string()]
        .into_iter()
        .chain(parts.map(after_code))
        .collect()
}

/// The first line with those that continue it, and how many they are.
fn logical_line(lines: &[&str]) -> (String, usize) {
    let mut text = String::new();
    for (index, line) in lines.iter().map(|line| line.trim()).enumerate() {
        let is_comment = index == 0 && line.starts_with('#') && !line.contains("kafka-");
        match line.strip_suffix(['\\', '^']).filter(|_| !is_comment) {
            Some(start) => text += start,
            None => return (text + line, index + 1),
        }
    }
    (text, lines.len())
}

/// The value of a flag among a command's words.
fn flag<'a>(words: &[&'a str], name: &str) -> Option<&'a str> {
    let value =
        words
            .iter()
            .enumerate()
            .find_map(|(index, word)| match word.strip_prefix(name)? {
                "" => words.get(index + 1).copied(),
                rest => rest.strip_prefix('='),
            });
    value.map(|value| value.trim_matches(['"', '\'']))
}

impl Reader<'_> {
    /// Reads the first line, and those that go with it. Returns how many it has read.
    fn read_some(&mut self, lines: &[&str]) -> Result<usize, Problem> {
        let count = yaml::length(lines);
        if count > 0 {
            match yaml::flatten(&lines[..count], &self.place) {
                Ok(properties) => properties.into_iter().for_each(|it| self.add_property(it)),
                Err(place) => self.facts.flaw(&place, message!("import-bad-yaml")),
            }
            return Ok(count);
        }
        let (line, count) = logical_line(lines);
        if !self.read_frame(&line) && !self.read_output(&line)? {
            match Property::of_line(&line, &self.place) {
                Some(property) => self.add_property(property),
                None if is_private(&line) && line.contains('=') => self.facts.notes.keep_private(),
                None => self.facts.notes.unused(&self.place),
            }
        }
        Ok(count)
    }

    /// Takes in what stands around the output and the settings: a command, a comment, a rule. Says whether it was that.
    fn read_frame(&mut self, line: &str) -> bool {
        let words: Vec<&str> = line.split_whitespace().collect();
        let is_tool = |word: &&str| {
            Tool::named(word.trim_start_matches(['"', '\'', '`'])).is_some()
                || word.ends_with("GetOffsetShell")
        };
        let is_command =
            words.iter().any(is_tool) && words.iter().any(|word| word.starts_with("--"));
        if is_command || prompt_length(line) > 0 {
            self.end_file();
            let group = flag(&words, "--group").filter(|group| !has_placeholder(group));
            let time = flag(&words, "--time");
            let lists_offsets = line.contains("get-offsets") || line.contains("GetOffsetShell");
            self.context = Context {
                group: group.and_then(|group| name(group).ok()).unwrap_or_default(),
                asked: if lists_offsets {
                    Asked::at(time)
                } else {
                    Asked::Unknown
                },
                ..Context::default()
            };
            return true;
        }
        let is_file_name = words.len() <= 3
            && [".properties", ".yml", ".yaml"]
                .iter()
                .any(|end| line.trim_end_matches([':', ' ', '<', '=']).ends_with(end));
        if matches!(line, "---" | "#---" | "!---")
            || line.starts_with("```")
            || (is_file_name && !line.contains('='))
        {
            self.end_file();
            return true;
        }
        self.context.is_in_other_table &= !line.is_empty();
        line.starts_with(['#', '!']) || !line.contains(char::is_alphanumeric)
    }

    /// Takes in a line that one of Kafka's tools has printed, and says whether it was one.
    fn read_output(&mut self, line: &str) -> Result<bool, Problem> {
        let Self {
            facts,
            place,
            context,
            ..
        } = self;
        if let Some(columns) = Columns::of_header(line) {
            context.columns = Some(columns);
            context.is_in_other_table = false;
            return Ok(true);
        }
        if let Some((_, rest)) = line.split_once("Consumer group '")
            && let Some((group, remark)) = rest.rsplit_once("' ")
            && !remark.contains("not exist")
        {
            context.group = name(group).unwrap_or_default();
            return Ok(true);
        }
        if let Some(owner) = Owner::read_heading(line, place, facts)? {
            context.owner = Some(owner);
            return Ok(true);
        }
        let is_other_header = matches!(line.split_whitespace().next(), Some("GROUP" | "TOPIC"));
        if is_other_header && line.contains("CURRENT-OFFSET") {
            facts.flaw(place, message!("import-bad-header"));
        }
        context.is_in_other_table |= is_other_header;
        if read_description(line, place, facts)?
            || context.asked.read(line, place, facts)?
            || context
                .owner
                .as_ref()
                .unwrap_or(&Owner::Other)
                .read_entry(line, place, facts)?
        {
            return Ok(true);
        }
        if context.is_in_other_table {
            return Ok(false);
        }
        let columns = context.columns.unwrap_or(Columns::PRESENT);
        columns.read(
            line,
            context.columns.is_some(),
            &context.group,
            place,
            facts,
        )
    }

    fn add_property(&mut self, property: Property) {
        // Two files may have been pasted with nothing between them.
        if property.key == "group.id" && self.properties.iter().any(|it| it.key == property.key) {
            self.end_file();
        }
        self.properties.push(property);
    }

    fn end_file(&mut self) {
        properties::take_in(&std::mem::take(&mut self.properties), self.facts);
    }
}
