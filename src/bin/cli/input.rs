//! Finds and reads scenario files.

use crate::markdown::{self, Fenced};
use replay_lab::base::{Limit, Problem};
use replay_lab::script::{Script, as_text, decode, parse};
use replay_lab::text::{Message, message};
use replay_lab::view::words::problems;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The text of a scenario or a lesson, and the name by which errors refer to it.
pub struct Scenario {
    pub name: String,
    pub text: String,
}

impl Scenario {
    /// Reads a file, or standard input if the path is `-`.
    pub fn read(path: &Path) -> Result<Self, Message> {
        enter_working_folder();
        let (name, bytes) = if path == Path::new("-") {
            ("<stdin>".into(), read_to_limit(io::stdin()))
        } else {
            (
                path.display().to_string(),
                File::open(path).and_then(read_to_limit),
            )
        };
        let bytes = bytes.map_err(|error| unreadable(&name, &error))?;
        let text = decode(&bytes).map_err(|problem| refused(&name, &problem))?;
        Ok(Self {
            name,
            text: text.into(),
        })
    }

    /// The same, with switches in these positions. `script` is its text, parsed.
    pub fn with_positions(
        &self,
        script: &Script,
        positions: &[(&str, &str)],
    ) -> Result<Self, Message> {
        let text = script
            .with_positions(positions)
            .map_err(|problem| refused(&self.name, &problem))?;
        Ok(Self {
            name: self.name.clone(),
            text,
        })
    }

    /// A block of the Markdown file that has this name.
    fn fenced_in(file: &str, block: &Fenced) -> Self {
        // An empty block has no line of its own for an error to point at.
        let is_empty = parse(&block.text).is_ok_and(|script| script.statements.is_empty());
        let name = if is_empty {
            format!("{file}:{}", block.line)
        } else {
            file.into()
        };
        // Blank lines stand for the prose above a block, so that each line has its number in the file.
        let text = "\n".repeat(block.line) + &block.text;
        Self { name, text }
    }
}

/// A WASI program starts in the root folder, and scripts/cli names the user's in `PWD`.
/// Every subcommand begins by reading or by searching, which both call this.
fn enter_working_folder() {
    if cfg!(target_os = "wasi")
        && let Some(folder) = std::env::var_os("PWD")
    {
        // If it is gone, so are the files in it, and the error about each of those says more.
        let _ = std::env::set_current_dir(folder);
    }
}

/// One byte past the limit is enough to refuse a text, however long the stream is.
fn read_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(Limit::TextBytes.most() + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The system's words for an error, without its number, which WASI counts differently.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" (os error ")
        .map_or(text.as_str(), |(words, _)| words)
        .into()
}

fn unreadable(file: &str, error: &io::Error) -> Message {
    message!("cli-unreadable", file, error = reason(error))
}

fn unsearchable(error: walkdir::Error) -> Message {
    match (error.path(), error.io_error()) {
        (Some(path), Some(cause)) => unreadable(&path.display().to_string(), cause),
        _ => error.to_string().into(),
    }
}

fn refused(file: &str, problem: &Problem) -> Message {
    Message::joined(": ", [file.into(), problems::sentence(problem)])
}

/// A file's scenario or, if the file is Markdown, each one that is fenced in it.
pub fn scenarios_in(path: &Path) -> Result<Vec<Scenario>, Message> {
    if !is_markdown(path) {
        return Ok(vec![Scenario::read(path)?]);
    }
    let name = path.display().to_string();
    let bytes = std::fs::read(path).map_err(|error| unreadable(&name, &error))?;
    let text = as_text(&bytes).map_err(|problem| refused(&name, &problem))?;
    Ok(markdown::fenced(text)
        .iter()
        .map(|block| Scenario::fenced_in(&name, block))
        .collect())
}

fn is_markdown(path: &Path) -> bool {
    ["md", "mdx", "markdown"]
        .iter()
        .any(|extension| has_extension(path, extension))
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// A folder's `.lab`, `.lesson` and Markdown files, or else the path itself, whatever it is.
pub fn scenarios_under(path: &Path) -> Result<Vec<PathBuf>, Message> {
    enter_working_folder();
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| !is_foreign_folder(entry)) {
        let file = entry.map_err(unsearchable)?.into_path();
        let is_wanted =
            has_extension(&file, "lab") || has_extension(&file, "lesson") || is_markdown(&file);
        if is_wanted && file.is_file() {
            files.push(file);
        }
    }
    if files.is_empty() {
        return Err(message!(
            "cli-empty-folder",
            folder = path.display().to_string()
        ));
    }
    Ok(files)
}

/// A docs site's folder also holds other people's packages, caches, and its copy of Replay Lab.
fn is_foreign_folder(entry: &DirEntry) -> bool {
    if entry.depth() == 0 || !entry.file_type().is_dir() {
        return false;
    }
    let name = entry.file_name().to_string_lossy();
    // The engine lies beside the lessons in a copy of version 1.
    let is_copy = ["replay-lab-offline.html", "page_bg.wasm"]
        .iter()
        .any(|file| entry.path().join(file).exists());
    name == "node_modules" || name.starts_with('.') || is_copy
}
