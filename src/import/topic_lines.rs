//! What `kafka-topics.sh --describe` and `kafka-configs.sh --describe` print, now and in older versions.

use super::facts::Facts;
use super::report::Place;
use super::settings::checked;
use crate::base::Problem;
use crate::kafka::Topic;
use crate::kafka::config::{BROKER, TOPIC};
use crate::text::message;

/// Whose settings `kafka-configs.sh` is listing.
#[derive(Clone)]
pub(super) enum Owner {
    Topic(String),
    Broker,
    /// A user, a client or the like.
    Other,
}

/// The word after a label such as `PartitionCount:`, with or without a space between them.
fn after<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let (_, rest) = line.split_once(label)?;
    Some(rest.split_whitespace().next().unwrap_or_default())
}

/// Takes in a line of `kafka-topics.sh --describe`, and says whether it was one.
pub(super) fn read_description(
    line: &str,
    place: &Place,
    facts: &mut Facts,
) -> Result<bool, Problem> {
    let Some(name) = after(line, "Topic:").filter(|_| line.starts_with("Topic:")) else {
        return Ok(false);
    };
    let count = after(line, "PartitionCount:");
    let last = match (count, after(line, "Partition:")) {
        (Some(count), _) => count
            .parse::<usize>()
            .ok()
            .and_then(|count| count.checked_sub(1)),
        (None, Some(number)) => number.parse().ok(),
        (None, None) => return Ok(false),
    };
    let Some(last) = last.filter(|_| Topic::is_legal_name(name)) else {
        facts.flaw(place, message!("import-bad-topic-line"));
        return Ok(true);
    };
    let topic = facts.topic(name)?;
    topic.partition(last);
    topic.is_counted |= count.is_some();
    Owner::Topic(name.into()).read_list(
        after(line, "Configs:").unwrap_or_default(),
        place,
        facts,
    )?;
    Ok(true)
}

impl Owner {
    /// Takes in a line such as `Dynamic configs for topic orders are:`. Before Kafka 2.5 it had the settings too.
    pub fn read_heading(
        line: &str,
        place: &Place,
        facts: &mut Facts,
    ) -> Result<Option<Self>, Problem> {
        let Some((_, rest)) = line
            .split_once("onfigs for ")
            .filter(|(before, _)| before.len() < 20)
        else {
            return Ok(None);
        };
        let Some((entity, list)) = rest.rsplit_once(" are") else {
            return Ok(None);
        };
        let (kind, name) = entity.split_once([' ', ':']).unwrap_or((entity, ""));
        let name = name.trim_matches(['\'', '‘', '’']);
        let owner = match kind {
            "topic" | "topics" if Topic::is_legal_name(name) => {
                Self::Topic(facts.topic(name)?.name.clone())
            }
            "broker" | "brokers" => Self::Broker,
            _ => Self::Other,
        };
        owner.read_list(list.trim_start_matches(':').trim(), place, facts)?;
        Ok(Some(owner))
    }

    /// Takes in `a=1,b=x,y`. A comma begins a setting only if an `=` follows it.
    fn read_list(&self, list: &str, place: &Place, facts: &mut Facts) -> Result<(), Problem> {
        let mut pairs: Vec<(&str, String)> = Vec::new();
        for part in list.split(',') {
            match (part.split_once('='), pairs.last_mut()) {
                (Some((key, value)), _) => pairs.push((key, value.into())),
                (None, Some((_, value))) => *value += &format!(",{part}"),
                (None, None) => {}
            }
        }
        for (key, value) in pairs {
            self.set(key, &value, false, place, facts)?;
        }
        Ok(())
    }

    /// Takes in `KEY=VALUE sensitive=false synonyms={...}`, and says whether the line was that.
    pub fn read_entry(
        &self,
        line: &str,
        place: &Place,
        facts: &mut Facts,
    ) -> Result<bool, Problem> {
        let Some((pair, details)) = line.split_once("sensitive=") else {
            return Ok(false);
        };
        let (key, value) = pair.split_once('=').unwrap_or_default();
        // `--all` lists every default too.
        let is_inherited = !details.contains("DYNAMIC_");
        self.set(key, value.trim(), is_inherited, place, facts)?;
        Ok(true)
    }

    fn set(
        &self,
        key: &str,
        value: &str,
        is_inherited: bool,
        place: &Place,
        facts: &mut Facts,
    ) -> Result<(), Problem> {
        let catalog = match self {
            Self::Topic(_) => &TOPIC,
            Self::Broker => &BROKER,
            Self::Other => {
                facts.notes.unused(place);
                return Ok(());
            }
        };
        let spec = catalog.spec(key);
        let is_default =
            spec.is_none_or(|spec| spec.kind.read(value).ok() == Some(spec.default_value()));
        if value == "null" || (is_inherited && is_default) {
            return Ok(());
        }
        if let Some(setting) = checked(catalog, key, value, place, &mut facts.notes) {
            match self {
                Self::Topic(name) => facts.topic(name)?.settings.set(setting),
                Self::Broker | Self::Other => facts.broker.set(setting),
            }
        }
        Ok(())
    }
}
