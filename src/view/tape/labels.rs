//! Which offsets of a log get a flag, and what each flag says.

use super::window::Viewport;
use crate::app::Application;
use crate::app::ledger::Reader;
use crate::course::Feature;
use crate::kafka::Offset;
use crate::kafka::group::Group;
use crate::kafka::log::Log;
use crate::text::{Message, message};
use crate::view::words::format::{clipped, length};
use crate::world::World;

/// Tells a flag from the others of its lane, however it moves and whatever it says.
///
/// Flags that meet become one, which has the key of the first: a commit, a position, a saved offset, and then the log's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FlagKey {
    /// With the index of its group.
    Committed(usize),
    /// With the index of its group.
    Position(usize),
    /// The offset in the database of the group with this index.
    Saved(usize),
    LogStart,
    LastStable,
    End,
    /// The shaded stretch from the commit to the position.
    Exposed,
}

impl FlagKey {
    /// The index of its group, if it has one.
    fn group(self) -> Option<usize> {
        match self {
            Self::Committed(group) | Self::Position(group) | Self::Saved(group) => Some(group),
            Self::LogStart | Self::LastStable | Self::End | Self::Exposed => None,
        }
    }
}

/// A flag that has not been given a place yet.
pub(super) struct Label {
    pub key: FlagKey,
    pub offset: Offset,
    /// As in `Flag`.
    pub kind: &'static str,
    /// The group's name, where there are several.
    group: Option<String>,
    /// All that stands at this offset.
    names: Vec<Message>,
    aside: Message,
}

impl Label {
    fn of_log(key: FlagKey, offset: Offset, name: Message) -> Self {
        Self {
            key,
            offset,
            kind: "log",
            group: None,
            names: vec![name],
            aside: Message::default(),
        }
    }

    /// Whether it belongs to a group that is not in focus.
    pub fn is_other(&self) -> bool {
        self.kind == "other"
    }

    /// The group in focus shares a flag with the log where they meet, and each other group has its own.
    fn joins(&self, earlier: &Self) -> bool {
        if self.offset != earlier.offset {
            false
        } else if self.is_other() {
            self.key.group() == earlier.key.group()
        } else {
            !earlier.is_other()
        }
    }

    /// `billing: committed = position 4`.
    pub fn text(self) -> Message {
        let offset = self.offset;
        let names = Message::joined(" = ", self.names);
        let text = match self.group {
            Some(group) => message!("tape-flag-of-group", group, names, offset),
            None => message!("tape-flag", names, offset),
        };
        Message::joined(" · ", [text, self.aside])
    }
}

/// Those of each group that reads the log, and then the log's own.
pub(super) fn labels(
    log: &Log,
    world: &World,
    focus: Option<&Application>,
    viewport: &Viewport,
) -> Vec<Label> {
    let broker = world.broker();
    let partition = log.partition();
    let mut labels: Vec<Label> = Vec::new();
    let mut add = |label: Label| match labels.iter_mut().find(|earlier| label.joins(earlier)) {
        Some(earlier) => earlier.names.extend(label.names),
        None => labels.push(label),
    };

    let readers: Vec<&Application> = world
        .apps()
        .iter()
        .filter(|app| {
            viewport.shows(Feature::Flags) && app.reads(partition.topic, world.processes())
        })
        .collect();
    for app in &readers {
        let group = broker.coordinator.group(app.group);
        let is_in_focus = focus.is_some_and(|focus| focus.group == app.group);
        let needs_name = !is_in_focus || readers.len() > 1;
        let of_group = |key, offset, kind, name| Label {
            key,
            offset,
            kind: if is_in_focus { kind } else { "other" },
            group: needs_name.then(|| short_name(&group.name, &readers, world)),
            names: vec![name],
            aside: Message::default(),
        };
        if let Some(committed) = group.committed(partition) {
            let key = FlagKey::Committed(app.group.index());
            let mut label = of_group(key, committed, "committed", message!("tape-flag-committed"));
            if is_in_focus && viewport.shows(Feature::Segments) && group.state().is_inactive() {
                label.aside = commit_expiry(group, world).unwrap_or_default();
            }
            add(label);
        }
        if let Reader::Position { next, .. } = app.reader(partition, broker, world.processes()) {
            let key = FlagKey::Position(app.group.index());
            let owner = app.reading(partition, broker, world.processes());
            let assigned = owner.and_then(|owner| owner.running()?.client.assigned(partition));
            let is_paused = assigned.is_some_and(|it| it.is_paused || it.delayed_until.is_some());
            let name = if is_paused {
                message!("tape-flag-paused")
            } else {
                message!("tape-flag-position")
            };
            add(of_group(key, next, "position", name));
        }
        if let Some(&saved) = app.books.saved.get(&partition) {
            let key = FlagKey::Saved(app.group.index());
            add(of_group(
                key,
                saved,
                "committed",
                message!("tape-flag-saved"),
            ));
        }
    }

    if viewport.staging.is_none() || log.start() > log.first() {
        let name = message!("tape-flag-log-start");
        add(Label::of_log(FlagKey::LogStart, log.start(), name));
    }
    if log.stable() < log.end() {
        let name = message!("tape-flag-last-stable");
        add(Label::of_log(FlagKey::LastStable, log.stable(), name));
    }
    if viewport.shows(Feature::Lag) {
        let name = message!("tape-flag-end");
        add(Label::of_log(FlagKey::End, log.end(), name));
    }
    labels
}

/// A name that fits a flag. Where another reader's name begins alike, it is the part in which they differ.
fn short_name(name: &str, readers: &[&Application], world: &World) -> String {
    const LONGEST: usize = 18;
    let mut shared = 0;
    for other in readers.iter().map(|app| world.group_name(app.group)) {
        if other != name {
            let pairs = name.chars().zip(other.chars());
            shared = shared.max(pairs.take_while(|(own, other)| own == other).count());
        }
    }
    let first = shared.checked_sub(LONGEST).map(|more| more + LONGEST / 2);
    match first.and_then(|first| name.char_indices().nth(first)) {
        Some((start, _)) => format!("…{}", clipped(&name[start..], LONGEST)),
        None => clipped(name, LONGEST),
    }
}

/// How long the broker will keep the group's commits, if it is due to drop them.
fn commit_expiry(group: &Group, world: &World) -> Option<Message> {
    let coordinator = &world.broker().coordinator;
    let expiry =
        coordinator.expiry_of(group, &|group, at, expiry| world.renews(group, at, expiry))?;
    let length = length(expiry - world.now());
    Some(message!("tape-flag-commit-expires", length))
}
