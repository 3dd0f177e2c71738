//! Which entry the playground's scenario belongs to. It keeps `saved::Desk` up to date, and opens other entries.

use super::document::{Change, DocumentEvent, DocumentState, Origin};
use super::editor::EditorState;
use super::selection::{Selection, Tab};
use crate::saved::{Browser, Contents, Desk, Entry, LessonStep};
use crate::script::Handout;
use crate::script::link::Document;
use crate::session::{EntryId, Rejection, Session};
use leptos::prelude::*;

/// Starts the change that puts an entry's scenario on the playground.
type Start<'a> = &'a dyn Fn(&mut Session) -> Result<(), Rejection>;

/// The desk, and the entry that is being opened.
#[derive(Clone, Copy)]
pub struct DeskState {
    document: DocumentState,
    editor: EditorState,
    selection: Selection,
    pub desk: RwSignal<Desk, LocalStorage>,
    incoming: StoredValue<Option<Entry>, LocalStorage>,
    /// Whether the user has changed the scenario's text since the desk was last told.
    is_edited: StoredValue<bool>,
}

impl DeskState {
    pub(super) fn new(
        document: DocumentState,
        editor: EditorState,
        selection: Selection,
        browser: Browser,
    ) -> Self {
        let state = Self {
            document,
            editor,
            selection,
            desk: RwSignal::new_local(Desk::new(browser)),
            incoming: StoredValue::new_local(None),
            is_edited: StoredValue::new(false),
        };
        document.listen(move |event| match event {
            DocumentEvent::Leaving => {
                state.note();
                state.incoming.set_value(None);
            }
            DocumentEvent::Changed(change) => state.follow(change),
            DocumentEvent::Interrupted => {}
        });
        state
    }

    /// Tells the desk what is on the playground.
    pub fn note(self) {
        let contents = Contents {
            packed: self.document.peek(Session::document).pack().into(),
            group: self.selection.turned_to(),
            edits: self.editor.edits.get_untracked(),
        };
        let is_edited = std::mem::take(&mut *self.is_edited.write_value());
        self.document
            .amend_history(&|history| self.desk.write().note(contents.clone(), history, is_edited));
    }

    fn follow(self, change: Change) {
        let incoming = self.incoming.write_value().take();
        let id = self.document.peek(|session| session.history.entry);
        match (change.origin, incoming) {
            (Origin::Opening, Some(entry)) => self.take_up(entry),
            _ if id != self.desk.read_untracked().current.id() => self.take_up(self.reached(id)),
            (Origin::Opening | Origin::History, _) => {}
            _ => *self.is_edited.write_value() |= change.has_new_text,
        }
        // Save writes a draft, so one that has come with the scenario must not be out of sight.
        if change.origin == Origin::Opening && self.editor.edits.read_untracked().draft.is_some() {
            self.selection.tab.set(Tab::Scenario);
        }
    }

    /// The entry that undo or redo has led to, or a blank one if the list does not have it with this text.
    fn reached(self, id: EntryId) -> Entry {
        let text = self.document.peek(|session| session.script().text.clone());
        let Some(entry) = self.desk.read_untracked().find(id) else {
            return Entry::blank(id);
        };
        if entry.document().is_ok_and(|stored| stored.text == text) {
            return entry;
        }
        let blank = self.blank();
        self.document
            .amend_history(&|history| history.renumber(blank.id()));
        blank
    }

    fn take_up(self, entry: Entry) {
        self.editor.refused_file.set(None);
        self.editor.edits.set(entry.contents.edits.clone());
        self.selection.turn_to(entry.contents.group.as_deref());
        self.desk.write().take_up(entry);
    }

    /// The entry that is being opened, or else the one on the playground.
    pub fn latest(self) -> Entry {
        let incoming = self.incoming.get_value();
        let incoming = incoming.filter(|_| self.document.is_busy());
        incoming.unwrap_or_else(|| self.desk.read().current.clone())
    }

    /// An entry for something that is about to be opened. It joins the list once it is changed.
    pub fn blank(self) -> Entry {
        self.desk.write_untracked().blank()
    }

    /// Says whether the scenario was taken.
    fn begin(self, entry: Entry, start: Start<'_>) -> bool {
        self.document.cancel();
        self.document.change(Origin::Opening, |session| {
            start(session)?;
            self.incoming.set_value(Some(entry));
            Ok(())
        })
    }

    /// Leaves the present entry for this one. Says whether its scenario was taken.
    pub fn switch_to(self, entry: Entry, start: Start<'_>) -> bool {
        let history = entry.history.of_entry();
        self.begin(entry, &|session| {
            start(session)?;
            session.switch_to(history.clone());
            Ok(())
        })
    }

    /// Gives a playground that has just started the history of an earlier visit, whose work is then one undo away.
    pub fn recall(self, entry: &Entry) {
        self.document.amend_history(&|history| {
            history.past = entry.history.past.clone();
            history.past.push(entry.revision());
            history.future = entry.history.future.clone();
        });
    }

    /// Goes on with the entry that was recalled.
    pub fn resume(self, entry: Entry) -> bool {
        self.begin(entry, &Session::undo)
    }

    /// Opens an entry as it was left.
    pub fn open(self, entry: Entry) -> bool {
        let document = entry.document().map_err(Rejection::of);
        self.switch_to(entry, &|session| session.open(&document.clone()?))
    }

    /// Opens an entry with another document. The one that it had is one undo away.
    pub fn open_at(self, mut entry: Entry, document: &Document) -> bool {
        if let Ok(left) = entry.document()
            && left != *document
        {
            entry.history.past.push(entry.revision());
            if left.text != document.text {
                entry.contents.edits.replace_draft(None);
            }
        }
        self.switch_to(entry, &|session| session.open(document))
    }

    /// Opens a file's or a link's scenario. It is the playground's from now on, whatever a lesson had replaced.
    pub fn open_handout(self, handout: &Handout) -> bool {
        let mut entry = self.blank();
        entry.contents.group = handout.group.clone();
        let is_taken = self.open_at(entry, &handout.document);
        if is_taken {
            self.desk.write().sandbox = None;
        }
        is_taken
    }

    /// Opens the fragment of a share link, or shows why it cannot be opened.
    pub fn open_link(self, fragment: &str) -> bool {
        match Handout::from_link(fragment) {
            Ok(handout) => self.open_handout(&handout),
            Err(problem) => {
                self.document
                    .reject(Origin::Opening, Rejection::of(problem));
                false
            }
        }
    }

    /// Opens a scenario where its story begins.
    pub fn open_story(self, text: &str) {
        self.switch_to(self.blank(), &|session| session.open_story(text));
    }

    /// Begins a new entry from what is on the playground.
    pub fn branch(self) {
        self.switch_to(self.blank(), &|session| {
            session.seek(session.run().cursor(), false);
            Ok(())
        });
    }

    /// Goes back to an entry that this tab has had open: `wanted`, or else the one that a lesson took the place of.
    pub fn return_to(self, wanted: Option<EntryId>) {
        let replaced = self.desk.write().sandbox.take();
        let id = wanted.or(replaced.as_ref().map(|revision| revision.entry));
        let Some(id) = id.filter(|&id| id != untrack(|| self.latest().id())) else {
            return;
        };
        let unlisted = || {
            let remembered = self
                .document
                .peek(|session| session.history.last_of(id).cloned());
            let mut entry = Entry::blank(id);
            entry.contents.packed = remembered.or(replaced.filter(|at| at.entry == id))?.packed;
            Some(entry)
        };
        let listed = self.desk.read_untracked().find(id);
        if let Some(entry) = listed.or_else(unlisted) {
            self.open(entry);
        }
    }

    /// Notes the last document that was on a lesson's step, if the present entry is that step's.
    pub fn set_bookmark(self, route: &str, bookmark: &Document) {
        let current = &mut self.desk.write_untracked().current;
        // Redo may have led back to a step whose entry was never listed.
        let is_back = current.step.is_none() && self.document.peek(Session::document) == *bookmark;
        if is_back || current.is_of_step(route) {
            current.step = Some(LessonStep {
                route: route.into(),
                bookmark: Some(bookmark.pack()),
            });
        }
    }

    /// Notes what a lesson is about to take the place of, unless that is another lesson.
    pub fn note_playground(self) {
        self.note();
        let replaced = untrack(|| self.latest()).revision();
        // A new entry has no document until its first run has ended.
        if !replaced.packed.is_empty() {
            self.desk.write().sandbox.get_or_insert(replaced);
        }
    }

    /// Whether the entry on the playground is that of the lesson's step with this route.
    pub fn is_on_step(self, route: &str) -> bool {
        self.desk.read_untracked().current.is_of_step(route)
    }

    /// The latest work on the lesson's step that has this route.
    pub fn of_step(self, route: &str) -> Option<Entry> {
        self.note();
        let mut entries = self.desk.read_untracked().list();
        entries.insert(0, untrack(|| self.latest()));
        entries.into_iter().find(|entry| entry.is_of_step(route))
    }
}
