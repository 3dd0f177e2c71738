//! The operator's machine: the small files that a scenario writes, and how much its tools have handled.

use crate::base::{Limit, Noun, Problem};
use crate::script::shell::Condition;
use std::rc::Rc;

/// What lasts from one tool's run to the next, apart from the world.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Console {
    /// Each name with its text.
    files: Vec<(Rc<str>, Rc<str>)>,
    /// What the tools have read and printed so far, which `Limit::ToolBytes` bounds.
    pub(super) tool_bytes: u64,
    /// Whether the last command ended with a status other than 0.
    pub has_failed: bool,
}

const NULL_DEVICE: &str = "/dev/null";

/// There are no folders, so a path is just a name.
fn file_name(path: &str) -> &str {
    path.trim_start_matches("./")
}

impl Console {
    /// What the tools have cost, in steps, of which one takes about as long as printing a short line.
    pub fn effort(&self) -> u64 {
        self.tool_bytes / 16
    }

    /// Whether a command with this condition is to run.
    pub fn meets(&self, condition: Option<Condition>) -> bool {
        condition.is_none_or(|wanted| (wanted == Condition::Failure) == self.has_failed)
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|(name, _)| &**name)
    }

    /// The text of a file.
    pub fn file(&self, path: &str) -> Result<Rc<str>, Problem> {
        if path == NULL_DEVICE {
            return Ok(Rc::default());
        }
        let found = self
            .files
            .iter()
            .find(|(name, _)| &**name == file_name(path));
        found
            .map(|(_, text)| text.clone())
            .ok_or_else(|| Problem::unknown(Noun::File, path, self.file_names()))
    }

    /// Replaces a file's text. After a problem the files are as they were.
    pub(super) fn write_file(&mut self, path: &str, text: &str) -> Result<(), Problem> {
        if path == NULL_DEVICE {
            return Ok(());
        }
        let mut files = self.files.clone();
        files.retain(|(name, _)| &**name != file_name(path));
        files.push((file_name(path).into(), text.into()));
        let bytes: usize = files.iter().map(|(_, text)| text.len()).sum();
        Limit::Files.check(files.len(), path)?;
        Limit::FileBytes.check(bytes, path)?;
        self.files = files;
        Ok(())
    }
}
