//! One scenario, ready to be put to Kafka, with the trace that the simulator gives for it.

use crate::facts::Oracle;
use crate::harness::Answer;
use crate::trace::Recording;
use crate::{Failure, folder, input, listings, simulator, trace};
use replay_lab::script::{self, Diagnostic, Instruction, Script};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// In a scenario whose name begins so, each consumer runs the page's listing in place of the harness's loop.
const RUNS_LISTING: &str = "listing-";

/// A scenario in the form that the harness takes.
pub struct Case {
    pub name: String,
    pub oracle: Oracle,
    pub json: Value,
    /// Where Kafka's answer is kept, if it is.
    pub recording: Option<PathBuf>,
    /// The simulator's answer.
    pub simulated: String,
    /// The text of each command, and its index in the JSON if it is there.
    commands: Vec<(String, Option<usize>)>,
}

impl Case {
    /// The files of `tests/kafka/scenarios` are for the broker, those of its `storage` folder are not, and
    /// both are recorded. Any other goes to the storage oracle if it can, since that is exact.
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let text = fs::read_to_string(path)?;
        let name = path
            .strip_prefix(env!("CARGO_MANIFEST_DIR"))
            .unwrap_or(path);
        let whole = path.canonicalize()?;
        let ours = whole
            .strip_prefix(folder().join("scenarios").canonicalize()?)
            .ok();
        let oracle = ours.map(|name| {
            if name.starts_with("storage") {
                Oracle::Storage
            } else {
                Oracle::Protocol
            }
        });
        let mut case = Self::new(name.display().to_string(), &text, oracle)?;
        if ours.is_some_and(|name| name.to_string_lossy().starts_with(RUNS_LISTING)) {
            let script = script::parse(&text).map_err(|_| "the scenario does not parse")?;
            let input = input::translate(&script, case.oracle).map_err(cannot_run)?;
            listings::attach(&mut case.json, &input.statements, &script)?;
        }
        case.recording =
            ours.map(|name| folder().join("traces").join(name).with_extension("trace"));
        Ok(case)
    }

    pub fn new(name: String, text: &str, oracle: Option<Oracle>) -> Result<Self, Failure> {
        let bad_input = |diagnostic: &Diagnostic| {
            let line = text[..diagnostic.span.start].matches('\n').count() + 1;
            format!("bad input on line {line}: `replay-lab check` says more")
        };
        let script = script::parse(text).map_err(|diagnostics| bad_input(&diagnostics[0]))?;
        let oracle = oracle.unwrap_or(if input::is_storage_only(&script) {
            Oracle::Storage
        } else {
            Oracle::Protocol
        });
        let input = input::translate(&script, oracle).map_err(cannot_run)?;
        let facts = simulator::run(&script, &input.statements, oracle)
            .map_err(|diagnostic| bad_input(&diagnostic))?;
        let commands = commands(&script, &input.statements);
        Ok(Self {
            name,
            oracle,
            json: input.json,
            recording: None,
            simulated: trace::write(&commands, &facts),
            commands,
        })
    }

    pub fn recording_of(&self, answer: &Answer) -> Recording {
        Recording {
            versions: answer.versions.clone(),
            trace: trace::write(&self.commands, &answer.facts),
        }
    }
}

pub fn cannot_run(reason: String) -> Failure {
    format!("cannot be run on Kafka: {reason}").into()
}

/// All that bears on a run, so that a trace goes stale when its scenario changes.
fn commands(script: &Script, statements: &[usize]) -> Vec<(String, Option<usize>)> {
    let bearing = script
        .statements
        .iter()
        .enumerate()
        .filter(|(_, statement)| {
            !matches!(
                statement.instruction,
                Instruction::Title(_) | Instruction::Say(_) | Instruction::Expect(_)
            )
        });
    bearing
        .map(|(index, _)| {
            (
                script.source(index).into(),
                statements.binary_search(&index).ok(),
            )
        })
        .collect()
}

/// Those whose traces are kept.
pub fn scenarios() -> Result<Vec<PathBuf>, Failure> {
    Ok([
        files(&folder().join("scenarios"), "lab")?,
        files(&folder().join("scenarios/storage"), "lab")?,
    ]
    .concat())
}

/// The files of a folder that have an extension, in order.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Failure> {
    let mut files = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>, Failure>>()?;
    files.retain(|file| file.extension().is_some_and(|own| own == extension));
    files.sort();
    Ok(files)
}
