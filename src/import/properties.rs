//! The keys and values of one file of settings, and what they come to.

use super::facts::{Client, Facts};
use super::keys::{Key, Meaning, is_private, relaxed};
use super::report::Place;
use super::settings::checked;
use crate::app::GROUP;
use crate::base::{Arrange, Setting, Value};
use crate::kafka::config::{BROKER, TOPIC};
use crate::script::arguments::name;
use crate::text::message;

/// One key of a file, with its value.
#[derive(Clone)]
pub(super) struct Property {
    pub key: String,
    pub value: String,
    pub place: Place,
}

impl Property {
    /// Reads `key=value` or `key: value`. A key with no dot needs the `=`, or any `Note: ...` would be one.
    pub fn of_line(line: &str, place: &Place) -> Option<Self> {
        let is_in_key = |c: char| c.is_ascii_alphanumeric() || "._-[]".contains(c);
        let (key, rest) = line.split_at(line.find(|c| !is_in_key(c))?);
        let rest = rest.trim_start();
        let value = rest
            .strip_prefix('=')
            .or(rest.strip_prefix(':').filter(|_| key.contains('.')))?;
        key.starts_with(char::is_alphabetic).then(|| Self {
            key: key.into(),
            value: value.trim().trim_matches(['"', '\'', '“', '”']).into(),
            place: place.clone(),
        })
    }

    /// The value with Spring's `${NAME}` or `${NAME:default}` replaced. None if that gives nothing.
    fn resolved(&self, all: &[Property], facts: &mut Facts) -> Option<String> {
        const MOST_PLACEHOLDERS: usize = 8;
        let mut value = self.value.clone();
        for _ in 0..MOST_PLACEHOLDERS {
            // The last to open is innermost.
            let Some((before, rest)) = value.rsplit_once("${") else {
                return Some(value);
            };
            let (inside, after) = rest.split_once('}')?;
            let (key, default) = inside
                .split_once(':')
                .map_or((inside, None), |(key, default)| (key, Some(default)));
            if is_private(key) {
                return None;
            }
            let given = all
                .iter()
                .rfind(|other| other.key == key && other.key != self.key);
            if given.is_none() && default.is_some() {
                facts.notes.assume(message!("import-placeholder-default"));
            }
            value = [before, given.map(|given| &*given.value).or(default)?, after].concat();
        }
        None
    }
}

/// Takes in the properties of one file, or of one document of a file.
pub(super) fn take_in(all: &[Property], facts: &mut Facts) {
    let mut keyed: Vec<(Key, &Property)> = all.iter().map(|it| (Key::of(&it.key), it)).collect();
    if let Some((_, profile)) = keyed
        .iter()
        .find(|(key, _)| matches!(key.meaning, Meaning::Profile))
    {
        return facts
            .notes
            .ignore(profile.place.says(message!("import-profile")));
    }
    keyed.arrange_by_key(|(key, _)| key.rank);
    let is_brokers = keyed.iter().any(
        |(key, _)| matches!(key.meaning, Meaning::Broker(name) if BROKER.spec(name).is_some()),
    );
    let mut client = Client::default();
    for &(key, property) in &keyed {
        let place = &property.place;
        match key.meaning {
            Meaning::Private => facts.notes.keep_private(),
            // A broker has this setting too.
            Meaning::Consumer(name @ "request.timeout.ms") if is_brokers && key.rank == 0 => {
                facts.notes.not_simulated(name)
            }
            Meaning::Unknown | Meaning::Profile => facts.notes.unused(place),
            Meaning::InstanceId => {
                client.is_static = true;
                facts.notes.keep_private();
            }
            meaning => match property.resolved(all, facts) {
                Some(value) => set(meaning, &value, place, &mut client, facts),
                None if is_private(&property.key) => facts.notes.keep_private(),
                None => facts
                    .notes
                    .ignore(place.says(message!("import-placeholder"))),
            },
        }
    }
    let library = if all
        .iter()
        .any(|it| relaxed(&it.key).starts_with("springkafka"))
        || keyed.iter().any(|(key, _)| key.rank > 0)
    {
        Some("spring")
    } else {
        client
            .settings
            .get("enable.auto.offset.store")
            .map(|_| "librdkafka")
    };
    if let Some(library) = library {
        client.settings.set(Setting {
            name: "client",
            value: Value::Text(library.into()),
        });
    }
    if client.group.is_some() || client.settings.iter().next().is_some() {
        facts.clients.push(client);
    }
}

fn set(meaning: Meaning, value: &str, place: &Place, client: &mut Client, facts: &mut Facts) {
    let notes = &mut facts.notes;
    let (catalog, name, settings) = match meaning {
        Meaning::Consumer(name) => (&GROUP, name, &mut client.settings),
        Meaning::Broker(name) => (&BROKER, name, &mut facts.broker),
        Meaning::Topic(name) => (&TOPIC, name, &mut facts.any_topic),
        Meaning::GroupId if let Ok(group) = name(value) => return client.group = Some(group),
        Meaning::Concurrency if let Ok(count @ 1..) = value.parse() => {
            return client.consumers = Some(count);
        }
        _ => return notes.unused(place),
    };
    // Spring writes the values of its enums in either way.
    let value = match name {
        "ack-mode" => value.replace('_', "-"),
        "isolation.level" => value.replace('-', "_"),
        _ => value.into(),
    };
    if let Some(setting) = checked(catalog, name, &value, place, notes) {
        settings.set(setting);
    }
}
