//! Finds and reads scenario files.

use crate::markdown;
use replay_lab::base::Limit;
use replay_lab::script::{decode, parse};
use replay_lab::view::words::problems::explain;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub struct Scenario {
    pub name: String,
    pub text: String,
}

impl Scenario {
    pub fn read(path: &Path) -> Result<Self, String> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin {
            "<stdin>".into()
        } else {
            path.display().to_string()
        };
        let mut bytes = Vec::new();
        // One byte past the limit is enough to refuse it, however long the stream is.
        let mut read = |source: &mut dyn Read| {
            source
                .take(Limit::TextBytes.most() + 1)
                .read_to_end(&mut bytes)
        };
        let outcome = if is_stdin {
            read(&mut io::stdin())
        } else {
            File::open(path).and_then(|mut file| read(&mut file))
        };
        outcome.map_err(|error| format!("cannot read {name}: {error}"))?;
        match decode(&bytes) {
            Ok(text) => Ok(Self {
                name,
                text: text.into(),
            }),
            Err(problem) => {
                let (message, fix) = explain(&problem);
                Err(format!("{name}: {message}. {fix}"))
            }
        }
    }
}

/// A file's scenario or, if the file is Markdown, each one that is fenced in it.
pub fn scenarios_in(path: &Path) -> Result<Vec<Scenario>, String> {
    if !is_markdown(path) {
        return Scenario::read(path).map(|scenario| vec![scenario]);
    }
    let name = path.display().to_string();
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    // Blank lines stand for the prose above a block, so that each line has its number in the file.
    let place = |(fence, block): (usize, String)| {
        // An empty block has no line of its own for an error to point at.
        let is_empty = parse(&block).is_ok_and(|script| script.statements.is_empty());
        Scenario {
            name: if is_empty {
                format!("{name}:{fence}")
            } else {
                name.clone()
            },
            text: "\n".repeat(fence) + &block,
        }
    };
    Ok(markdown::fenced(&String::from_utf8_lossy(&bytes))
        .into_iter()
        .map(place)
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
pub fn scenarios_under(path: &Path) -> Result<Vec<PathBuf>, String> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    // A docs site's folder also holds other people's packages, caches, and its copy of Replay Lab.
    let is_own = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_foreign = || {
            name == "node_modules"
                || name.starts_with('.')
                || entry.path().join("page_bg.wasm").exists()
        };
        entry.depth() == 0 || !entry.file_type().is_dir() || !is_foreign()
    };
    for entry in WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_own)
    {
        let file = entry.map_err(|error| error.to_string())?.into_path();
        if (has_extension(&file, "lab") || has_extension(&file, "lesson") || is_markdown(&file))
            && file.is_file()
        {
            files.push(file);
        }
    }
    if files.is_empty() {
        Err(format!(
            "{} holds no .lab files, no .lesson files and no Markdown",
            path.display()
        ))
    } else {
        Ok(files)
    }
}
