//! Gives each group its application's settings, and makes up the group and the topic that a paste lacks.

use super::facts::{Client, Commit, Facts, GroupFacts};
use super::report::{code, some_of};
use crate::base::{Limit, Problem};
use crate::kafka::Offset;
use crate::text::message;

const ASSUMED_GROUP: &str = "my-group";
const ASSUMED_TOPIC: &str = "my-topic";
/// Of a paste with no offsets: how many records the group has handled, and how many wait.
const ASSUMED_RECORDS: i64 = 10;

/// Leaves every group with a name, with topics that are known, and with its settings if the paste has them.
pub(super) fn complete(facts: &mut Facts) -> Result<(), Problem> {
    let clients = merged(std::mem::take(&mut facts.clients));
    keep_topics_that_fit(facts)?;
    if facts.groups.is_empty() {
        assume_group(facts)?;
    }
    let has_own = |name: &str, groups: &[GroupFacts]| groups.iter().any(|group| group.name == name);
    let (named, others): (Vec<Client>, Vec<Client>) = clients.into_iter().partition(|client| {
        client
            .group
            .as_ref()
            .is_some_and(|name| has_own(name, &facts.groups))
    });
    for client in named {
        let name = client.group.clone().unwrap_or_default();
        facts.group(&name)?.client = Some(client);
    }
    for client in others {
        give(client, facts);
    }
    if has_own("", &facts.groups) {
        let is_free = |name: &String| !has_own(name, &facts.groups);
        let numbered = (2..).map(|number| format!("{ASSUMED_GROUP}-{number}"));
        let name = [ASSUMED_GROUP.into()]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default();
        facts
            .notes
            .assume(message!("import-assumed-group", group = code(&name)));
        facts.group("")?.name = name;
    }
    Ok(())
}

/// One for each group that is named. Settings that name none go under those of every other, as a shared file would.
fn merged(clients: Vec<Client>) -> Vec<Client> {
    let (shared, named): (Vec<Client>, Vec<Client>) =
        clients.into_iter().partition(|it| it.group.is_none());
    let common = shared.into_iter().reduce(overlaid);
    let mut all: Vec<Client> = Vec::new();
    for client in named {
        let earlier = all
            .iter()
            .position(|it| it.group == client.group)
            .map(|index| all.remove(index));
        all.push(overlaid(
            earlier.or(common.clone()).unwrap_or_default(),
            client,
        ));
    }
    if all.is_empty() {
        Vec::from_iter(common)
    } else {
        all
    }
}

fn overlaid(mut under: Client, over: Client) -> Client {
    under.settings.overlay(&over.settings);
    Client {
        settings: under.settings,
        consumers: over.consumers.or(under.consumers),
        is_static: over.is_static || under.is_static,
        group: over.group,
    }
}

/// For settings that name none of the groups in the tables.
fn give(client: Client, facts: &mut Facts) {
    let is_only_group = facts.groups.len() == 1;
    let mut free = facts
        .groups
        .iter_mut()
        .filter(|group| group.client.is_none());
    let Some(name) = &client.group else {
        return free.for_each(|group| group.client = Some(client.clone()));
    };
    let Some(group) = free.find(|group| group.name.is_empty() || is_only_group) else {
        return facts
            .notes
            .ignore(message!("import-other-group", named = code(name)));
    };
    if group.name.is_empty() {
        group.name = name.clone();
    } else {
        facts.notes.assume(message!(
            "import-settings-for-group",
            named = code(name),
            group = code(&group.name)
        ));
    }
    group.client = Some(client);
}

/// Drops Kafka's own topics and, past the limits, others that no group reads.
fn keep_topics_that_fit(facts: &mut Facts) -> Result<(), Problem> {
    let is_read = |name: &String| facts.groups.iter().any(|group| group.topics.contains(name));
    let (mut kept, others): (Vec<_>, Vec<_>) = facts
        .topics
        .drain(..)
        .partition(|topic| is_read(&topic.name));
    let mut partitions: usize = kept.iter().map(|topic| topic.partitions.len()).sum();
    Limit::Topics.check(kept.len(), "")?;
    Limit::Partitions.check(partitions, "")?;
    let mut dropped = Vec::new();
    for mut topic in others {
        topic.partition(0);
        let fits = Limit::Topics
            .check(kept.len() + 1, "")
            .and(Limit::Partitions.check(partitions + topic.partitions.len(), ""));
        if fits.is_ok() && !topic.name.starts_with("__") {
            partitions += topic.partitions.len();
            kept.push(topic);
        } else {
            dropped.push(code(&topic.name));
        }
    }
    if !dropped.is_empty() {
        facts
            .notes
            .ignore(message!("import-dropped-topics", topics = some_of(dropped)));
    }
    facts.topics = kept;
    Ok(())
}

/// Adds a group with no name that reads every topic and, if no offset at all is known, some records for it.
fn assume_group(facts: &mut Facts) -> Result<(), Problem> {
    if facts.topics.is_empty() {
        facts.topic(ASSUMED_TOPIC)?.partition(0);
        facts.notes.assume(message!(
            "import-assumed-topic",
            topic = code(ASSUMED_TOPIC)
        ));
    }
    let mut group = GroupFacts {
        topics: facts
            .topics
            .iter()
            .map(|topic| topic.name.clone())
            .collect(),
        ..GroupFacts::default()
    };
    let mut partitions = facts.topics.iter().flat_map(|topic| &topic.partitions);
    if partitions.any(|it| it.start.or(it.end).is_some()) {
        facts.notes.assume(message!("import-assumed-no-commits"));
    } else {
        let topic = &mut facts.topics[0];
        let partition = topic.partition(0);
        (partition.start, partition.end) = (Some(Offset(0)), Some(Offset(2 * ASSUMED_RECORDS)));
        group.commits.push(Commit {
            topic: topic.name.clone(),
            partition: 0,
            offset: Offset(ASSUMED_RECORDS),
        });
        facts
            .notes
            .assume(message!("import-assumed-records", count = ASSUMED_RECORDS));
    }
    facts.groups.push(group);
    Ok(())
}
