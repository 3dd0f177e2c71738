//! A scenario as it is handed on, in a file or a link: with its moment, and the group in focus.
//!
//! What the text does not say goes into comments after it, which any release can pass over:
//! `# opens-at CURSOR` in a file, and `# opens-with-group NAME` in either.

use super::link::{Cursor, Document, parse_cursor};
use crate::base::Problem;

const AT: &str = "# opens-at ";
const GROUP: &str = "# opens-with-group ";

/// A document, and what to look at in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    pub document: Document,
    /// None leaves the focus to the story.
    pub group: Option<String>,
}

/// Takes the last line off a text, if it is this comment, and returns what the comment says.
fn take_comment<'a>(text: &mut &'a str, comment: &str) -> Option<&'a str> {
    let (before, last) = text.trim_end().rsplit_once('\n')?;
    let value = last.strip_prefix(comment)?;
    *text = before;
    Some(value)
}

impl Handout {
    fn text_with_group(&self) -> String {
        match &self.group {
            Some(group) => format!("{}\n{GROUP}{group}\n", self.document.text),
            None => self.document.text.to_string(),
        }
    }

    fn of_text_with_group(mut text: &str, cursor: Cursor) -> Self {
        let group = take_comment(&mut text, GROUP).map(String::from);
        Self {
            document: Document {
                text: text.into(),
                cursor,
            },
            group,
        }
    }

    /// The text of a `.lab` file. At `Cursor::END` with no group, that is the scenario and nothing more.
    pub fn to_file(&self) -> String {
        let text = self.text_with_group();
        match self.document.cursor {
            Cursor::END => text,
            cursor => format!("{text}\n{AT}{cursor}\n"),
        }
    }

    /// Reads any `.lab` file. One to which lines have been added after the comments opens at its end.
    pub fn from_file(text: &str) -> Self {
        let mut rest = text;
        match take_comment(&mut rest, AT).and_then(parse_cursor) {
            Some(cursor) => Self::of_text_with_group(rest, cursor),
            None => Self::of_text_with_group(text, Cursor::END),
        }
    }

    /// The fragment of a share link.
    pub fn to_link(&self) -> Result<String, Problem> {
        let document = Document {
            text: self.text_with_group().into(),
            cursor: self.document.cursor,
        };
        document.to_link()
    }

    pub fn from_link(fragment: &str) -> Result<Self, Problem> {
        let Document { text, cursor } = Document::from_link(fragment)?;
        Ok(Self::of_text_with_group(&text, cursor))
    }
}
