//! Finds YAML among other lines, and flattens it into the properties that Spring would make of it.

use super::properties::Property;
use super::report::Place;
use saphyr_parser::{Event, Parser};

/// Aliases can multiply a document, and every level makes each key longer.
const MOST_PROPERTIES: usize = 5000;
const LONGEST_KEY: usize = 300;

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

fn is_filler(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

/// What follows the `key:` with which the line begins, if it begins with one in small letters.
fn after_key(line: &str) -> Option<&str> {
    let (key, rest) = line.trim().split_once(':')?;
    let fits = key.starts_with(|c: char| c.is_ascii_lowercase())
        && key
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        && (rest.is_empty() || rest.starts_with([' ', '\t']));
    fits.then(|| rest.trim())
}

/// How many of these lines are YAML, from the first on. It begins with a key that has other keys under it.
pub(super) fn length(lines: &[&str]) -> usize {
    let Some(value) = after_key(lines[0]) else {
        return 0;
    };
    let margin = indent(lines[0]);
    let next = lines[1..].iter().find(|line| !is_filler(line));
    let has_children = next.is_some_and(|line| {
        indent(line) > margin
            && (after_key(line).is_some() || line.trim_start().starts_with(['-', '"', '\'', '<']))
    });
    let opens = value.starts_with('{')
        || (has_children && (value.is_empty() || value.starts_with(['#', '&'])));
    if !opens {
        return 0;
    }
    let belongs = |line: &&&str| {
        let is_beside =
            after_key(line).is_some() || line.trim_start().starts_with("- ") || line.trim() == "}";
        is_filler(line) || indent(line) > margin || (indent(line) == margin && is_beside)
    };
    lines.iter().take_while(belongs).count()
}

/// A mapping or a sequence that is being read.
struct Level {
    /// The keys that lead to it.
    path: String,
    is_sequence: bool,
    /// In a mapping: the key whose value comes next.
    key: Option<String>,
    anchor: usize,
    /// The index of the first property inside it.
    first: usize,
}

#[derive(Default)]
struct Flattener {
    levels: Vec<Level>,
    properties: Vec<Property>,
    /// Each anchor, with the properties that it stands for, by their keys below it.
    anchors: Vec<(usize, Vec<Property>)>,
}

fn joined(path: &str, key: &str) -> String {
    match (path, key) {
        // `<<` merges a mapping into the one that has the key.
        (path, "" | "<<") => path.into(),
        ("", key) => key.into(),
        _ => format!("{path}.{key}"),
    }
}

impl Flattener {
    /// The path of the value that begins here.
    fn take_path(&mut self) -> String {
        match self.levels.last_mut() {
            Some(level) => joined(&level.path, &level.key.take().unwrap_or_default()),
            None => String::new(),
        }
    }

    /// Spring reads a sequence of values as one value, with commas.
    fn add(&mut self, property: Property) {
        let is_item = self.levels.last().is_some_and(|level| level.is_sequence);
        match self.properties.last_mut() {
            Some(last) if is_item && last.key == property.key => {
                last.value += &format!(",{}", property.value)
            }
            _ => self.properties.push(property),
        }
    }

    fn open(&mut self, is_sequence: bool, anchor: usize) {
        let (path, first) = (self.take_path(), self.properties.len());
        self.levels.push(Level {
            path,
            is_sequence,
            key: None,
            anchor,
            first,
        });
    }

    fn remember(&mut self, anchor: usize, path: &str, first: usize) {
        if anchor > 0 {
            let below = |property: &Property| Property {
                key: property
                    .key
                    .strip_prefix(path)
                    .unwrap_or_default()
                    .trim_start_matches('.')
                    .into(),
                ..property.clone()
            };
            self.anchors
                .push((anchor, self.properties[first..].iter().map(below).collect()));
        }
    }

    fn take(&mut self, event: Event<'_>, place: &Place) {
        match event {
            Event::Scalar(text, _, anchor, _) => match self.levels.last_mut() {
                Some(level) if !level.is_sequence && level.key.is_none() => {
                    level.key = Some(text.into())
                }
                _ => {
                    let (key, first) = (self.take_path(), self.properties.len());
                    // No simulated setting has a longer value, and an alias would copy it.
                    let value = text.chars().take(LONGEST_KEY).collect();
                    self.add(Property {
                        key: key.clone(),
                        value,
                        place: place.clone(),
                    });
                    self.remember(anchor, &key, first);
                }
            },
            Event::Alias(anchor) => {
                let path = self.take_path();
                let found = self.anchors.iter().rfind(|(own, _)| *own == anchor);
                for property in found.map(|(_, all)| all.clone()).unwrap_or_default() {
                    self.properties.push(Property {
                        key: joined(&path, &property.key),
                        ..property
                    });
                }
            }
            Event::MappingStart(anchor, _) => self.open(false, anchor),
            Event::SequenceStart(anchor, _) => self.open(true, anchor),
            Event::MappingEnd | Event::SequenceEnd => {
                if let Some(Level {
                    anchor,
                    path,
                    first,
                    ..
                }) = self.levels.pop()
                {
                    self.remember(anchor, &path, first);
                }
            }
            _ => {}
        }
    }

    fn is_too_large(&self) -> bool {
        let is_long = |level: &Level| {
            level.path.len() + level.key.as_ref().map_or(0, String::len) > LONGEST_KEY
        };
        self.properties.len() > MOST_PROPERTIES
            || self.levels.len() > LONGEST_KEY
            || self.levels.last().is_some_and(is_long)
    }
}

/// The properties of these lines, which begin at `start`; or else the line that cannot be read.
pub(super) fn flatten(lines: &[&str], start: &Place) -> Result<Vec<Property>, Place> {
    // Maven replaces `@name@` as it builds, and YAML lets no plain value begin so.
    let text = lines.join("\n").replace(": @", ": _");
    let place = |line: usize| Place {
        line: start.line + line.clamp(1, lines.len()) - 1,
        ..start.clone()
    };
    let mut flattener = Flattener::default();
    for parsed in Parser::new_from_str(&text) {
        let (event, span) = parsed.map_err(|error| place(error.marker().line()))?;
        let place = place(span.start.line());
        flattener.take(event, &place);
        if flattener.is_too_large() {
            return Err(place);
        }
    }
    Ok(flattener.properties)
}
