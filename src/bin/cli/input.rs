//! Finds and reads scenario files.

use replay_lab::base::Limit;
use replay_lab::script::decode;
use replay_lab::view::words::problems::explain;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Scenario {
    pub name: String,
    pub text: String,
}

impl Scenario {
    pub fn read(path: &Path) -> Result<Self, String> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "<stdin>".into() } else { path.display().to_string() };
        let mut bytes = Vec::new();
        // One byte past the limit is enough to refuse it, however long the stream is.
        let mut read = |source: &mut dyn Read| source.take(Limit::TextBytes.most() + 1).read_to_end(&mut bytes);
        let outcome =
            if is_stdin { read(&mut io::stdin()) } else { File::open(path).and_then(|mut file| read(&mut file)) };
        outcome.map_err(|error| format!("cannot read {name}: {error}"))?;
        match decode(&bytes) {
            Ok(text) => Ok(Self { name, text: text.into() }),
            Err(problem) => {
                let (message, fix) = explain(&problem);
                Err(format!("{name}: {message}. {fix}"))
            }
        }
    }
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// A folder's `.lab` and `.lesson` files, or else the path itself, whatever it is.
pub fn scenarios_under(path: &Path) -> Result<Vec<PathBuf>, String> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let file = entry.map_err(|error| error.to_string())?.into_path();
        if (has_extension(&file, "lab") || has_extension(&file, "lesson")) && file.is_file() {
            files.push(file);
        }
    }
    if files.is_empty() {
        Err(format!("{} holds no .lab files and no .lesson files", path.display()))
    } else {
        Ok(files)
    }
}
