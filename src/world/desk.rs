//! The operator's machine: the small files that a scenario writes, and how much its tools have handled.

use super::World;
use crate::base::{Limit, Noun, Problem};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Desk {
    /// Each name with its text.
    files: Vec<(Rc<str>, Rc<str>)>,
    tool_bytes: u64,
}

impl Desk {
    /// In steps, of which one takes about as long as printing a short line.
    pub fn effort(&self) -> u64 {
        self.tool_bytes / 16
    }
}

const NULL_DEVICE: &str = "/dev/null";

/// There are no folders, so a path is just a name.
fn file_name(path: &str) -> &str {
    path.trim_start_matches("./")
}

impl World {
    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.desk.files.iter().map(|(name, _)| &**name)
    }

    pub fn file(&self, path: &str) -> Result<Rc<str>, Problem> {
        let found = self
            .desk
            .files
            .iter()
            .find(|(name, _)| &**name == file_name(path));
        let text = found
            .map(|(_, text)| text.clone())
            .or_else(|| (path == NULL_DEVICE).then(Rc::default));
        text.ok_or_else(|| Problem::unknown(Noun::File, path, self.file_names()))
    }

    pub fn write_file(&mut self, path: &str, text: &str) -> Result<(), Problem> {
        if path != NULL_DEVICE {
            let mut files = self.desk.files.clone();
            files.retain(|(name, _)| &**name != file_name(path));
            files.push((file_name(path).into(), text.into()));
            Limit::Files.check(files.len(), path)?;
            Limit::FileBytes.check(
                files.iter().map(|(_, text)| text.len()).sum::<usize>(),
                path,
            )?;
            self.desk.files = files;
        }
        Ok(())
    }

    /// What the tools have read and printed so far, which `Limit::ToolBytes` bounds.
    pub fn tool_bytes(&self) -> u64 {
        self.desk.tool_bytes
    }

    pub fn set_tool_bytes(&mut self, bytes: u64) {
        self.desk.tool_bytes = bytes;
    }
}
