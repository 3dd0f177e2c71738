//! The entries of My scenarios, and edits that were not run, as lists show them.

use super::words::format::clipped;
use crate::course::Route;
use crate::saved::{Entry, WallTime};
use crate::script::link::{Cursor, Document};
use crate::script::{Handout, Script, parse};
use crate::session::EntryId;
use crate::text::{Message, message};

const MOST_CHARACTERS: usize = 60;

/// One entry of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryRow {
    pub id: EntryId,
    pub title: String,
    pub changed: WallTime,
    /// Where in its scenario it stands.
    pub moment: Message,
    /// What it has that was not run.
    pub edit: Option<Message>,
    /// The lesson's step at which it was begun.
    pub step: Option<Route>,
    /// What `Save` writes.
    pub file: String,
}

/// A line as it can stand between backticks in a message.
fn quoted(line: &str) -> String {
    clipped(line.trim(), MOST_CHARACTERS).replace('`', "'")
}

/// Tells an edit from others by its first line that the scenario lacks, or else by the first that it removes.
pub fn edit_summary(edit: &str, scenario: &str) -> Message {
    // Quick even for the longest text.
    const MOST_LOOKS: usize = 20;
    let only_in = |text: &str, other: &str| {
        let shared = text.lines().zip(other.lines()).take_while(|(a, b)| a == b);
        let mut lines = text.lines().skip(shared.count()).take(MOST_LOOKS);
        let is_new = |line: &&str| !line.trim().is_empty() && !other.lines().any(|at| at == *line);
        lines.find(is_new).map(quoted)
    };
    if let Some(line) = only_in(edit, scenario) {
        message!("saved-edit-adds", line)
    } else if let Some(line) = only_in(scenario, edit) {
        message!("saved-edit-removes", line)
    } else {
        message!("saved-edit-other")
    }
}

/// The title that a text gives itself, even if other lines of it are wrong.
pub fn title_of(text: &str) -> Option<String> {
    let mut titles = text.lines().filter(|line| line.trim().starts_with("title"));
    let script = parse(titles.next_back()?).ok()?;
    script.title().map(String::from)
}

/// What Save writes: the draft if there is one, or else the scenario at its moment.
pub fn file_of(mut handout: Handout, script: &Script, draft: Option<&str>) -> String {
    if handout.document.cursor.statements >= script.statements.len() {
        handout.document.cursor = Cursor::END;
    }
    draft.map_or_else(|| handout.to_file(), String::from)
}

fn moment(script: &Script, cursor: Cursor) -> Message {
    let count = script.statements.len();
    let number = count.min(cursor.statements + usize::from(cursor.within.is_some()));
    let Some(last) = number.checked_sub(1) else {
        return message!("saved-at-start");
    };
    let command = quoted(script.source(last));
    message!("saved-at-command", number, count, command)
}

impl EntryRow {
    /// The last to be changed first. Entries that have just been deleted keep their places.
    pub fn all(mut listed: Vec<Entry>, deleted: &[Entry]) -> Vec<Self> {
        listed.retain(|entry| deleted.iter().all(|gone| gone.id() != entry.id()));
        listed.extend_from_slice(deleted);
        Entry::latest_first(&mut listed);
        listed.iter().map(Self::of).collect()
    }

    fn of(entry: &Entry) -> Self {
        // An entry that cannot be read is still listed, so that its edits can be saved.
        let document = entry.document().unwrap_or(Document {
            text: "".into(),
            cursor: Cursor::END,
        });
        let script = parse(&document.text).unwrap_or_default();
        let edits = &entry.contents.edits;
        let title = entry.name.clone().or_else(|| title_of(&document.text));
        let title = title.or_else(|| title_of(edits.latest()?));
        Self {
            id: entry.id(),
            title: title.unwrap_or_else(|| message!("saved-untitled").to_string()),
            changed: entry.changed,
            moment: moment(&script, document.cursor),
            edit: edits
                .latest()
                .map(|edit| edit_summary(edit, &document.text)),
            step: entry.step.as_ref().map(|step| Route::read(&step.route)),
            file: file_of(
                Handout {
                    document,
                    group: entry.contents.group.clone(),
                },
                &script,
                edits.draft.as_deref(),
            ),
        }
    }
}
