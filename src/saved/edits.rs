//! Text that has been typed into the editor and not run.

/// A scenario's unrun edits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edits {
    /// The editor's text, where it is not the scenario's.
    pub draft: Option<String>,
    /// Drafts that the scenario has moved on from, oldest first.
    pub set_aside: Vec<String>,
}

impl Edits {
    /// Gives the editor other text, and keeps the draft that it had within reach.
    pub fn replace_draft(&mut self, new: Option<String>) {
        self.set_aside
            .retain(|old| Some(old) != new.as_ref() && Some(old) != self.draft.as_ref());
        if self.draft != new {
            self.set_aside.extend(self.draft.take());
        }
        self.draft = new;
    }

    /// The draft, or else the last one that was set aside.
    pub fn latest(&self) -> Option<&String> {
        self.draft.as_ref().or(self.set_aside.last())
    }
}
