//! One piece of work, as it is stored.

use super::{Edits, Fields};
use crate::base::{Arrange, Problem};
use crate::script::link::Document;
use crate::session::{EntryId, History, Revision};
use std::cmp::Reverse;
use std::rc::Rc;

/// Of undo and of redo, each. The present document is kept whatever its size.
const HISTORY_BYTES: usize = 200_000;

/// The computer's own time, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WallTime(pub u64);

/// What an entry puts on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// The scenario and its moment, as `Document::pack` writes them.
    pub packed: Rc<str>,
    /// The group in focus, if the user has turned from the story's.
    pub group: Option<String>,
    pub edits: Edits,
}

/// The step of a lesson at which an entry was begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// The fragment of its address.
    pub route: String,
    /// If the step is a task, the last document that was on it, packed. The learner may have gone on to explore.
    pub bookmark: Option<String>,
}

impl LessonStep {
    pub fn at(route: String) -> Self {
        Self {
            route,
            bookmark: None,
        }
    }
}

/// A scenario with its moment, its unrun edits and its history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The one that the user has given it.
    pub name: Option<String>,
    pub changed: WallTime,
    /// When the stored version that this one grew from was changed. It may replace no other.
    pub(super) replaces: Option<WallTime>,
    pub step: Option<LessonStep>,
    pub contents: Contents,
    pub history: History,
}

pub(super) fn write_revision(revision: &Revision) -> String {
    format!("{} {}", revision.entry.0, revision.packed)
}

pub(super) fn read_revision(text: &str) -> Option<Revision> {
    let (entry, packed) = text.split_once(' ')?;
    Some(Revision {
        entry: EntryId(entry.parse().ok()?),
        packed: packed.into(),
    })
}

/// The last of the revisions, as many as fit.
fn recent(revisions: &[Revision]) -> &[Revision] {
    let mut bytes = 0;
    let too_old = revisions.iter().rposition(|revision| {
        bytes += revision.packed.len();
        bytes > HISTORY_BYTES
    });
    &revisions[too_old.map_or(0, |index| index + 1)..]
}

impl Entry {
    /// One that holds nothing yet.
    pub fn blank(id: EntryId) -> Self {
        let mut entry = Self::default();
        entry.history.entry = id;
        entry
    }

    pub fn id(&self) -> EntryId {
        self.history.entry
    }

    pub fn document(&self) -> Result<Document, Problem> {
        Document::unpack(&self.contents.packed)
    }

    /// Its present document.
    pub fn revision(&self) -> Revision {
        Revision {
            entry: self.id(),
            packed: self.contents.packed.clone(),
        }
    }

    /// Parts it from the entry that it grew from, which then stays as it is.
    pub(super) fn become_copy(&mut self, id: EntryId) {
        self.history.renumber(id);
        self.name = None;
        self.replaces = None;
    }

    pub fn latest_first(entries: &mut [Self]) {
        entries.arrange_by_key(|entry| (Reverse(entry.changed), entry.id().0));
    }

    /// Only work on a task has one.
    pub fn bookmark(&self) -> Option<Document> {
        Document::unpack(self.step.as_ref()?.bookmark.as_ref()?).ok()
    }

    pub fn is_of_step(&self, route: &str) -> bool {
        self.step.as_ref().is_some_and(|step| step.route == route)
    }

    pub(super) fn write(&self) -> String {
        let mut fields = Fields::default();
        fields.add_number("id", self.id().0);
        fields.add_number("changed", self.changed.0);
        if let Some(replaced) = self.replaces {
            fields.add_number("replaces", replaced.0);
        }
        fields.add_some("name", self.name.as_deref());
        if let Some(step) = &self.step {
            fields.add("step", &step.route);
            fields.add_some("bookmark", step.bookmark.as_deref());
        }
        fields.add("present", &self.contents.packed);
        fields.add_some("group", self.contents.group.as_deref());
        fields.add_some("draft", self.contents.edits.draft.as_deref());
        for edit in &self.contents.edits.set_aside {
            fields.add("aside", edit);
        }
        for (key, revisions) in [
            ("past", &self.history.past),
            ("future", &self.history.future),
        ] {
            for revision in recent(revisions) {
                fields.add(key, &write_revision(revision));
            }
        }
        fields.to_string()
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let fields = Fields::read(text);
        let revisions = |key| {
            let lines = fields.all(key).into_iter();
            lines.filter_map(read_revision).collect()
        };
        let step = fields.text("step").map(|route| LessonStep {
            route,
            bookmark: fields.text("bookmark"),
        });
        Some(Self {
            name: fields.text("name"),
            changed: WallTime(fields.number("changed")?),
            replaces: fields.number("replaces").map(WallTime),
            step,
            contents: Contents {
                packed: fields.text("present")?.into(),
                group: fields.text("group"),
                edits: Edits {
                    draft: fields.text("draft"),
                    set_aside: fields.all("aside").into_iter().map(String::from).collect(),
                },
            },
            history: History {
                entry: EntryId(fields.number("id")?),
                past: revisions("past"),
                future: revisions("future"),
            },
        })
    }
}
