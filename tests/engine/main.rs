//! The engine and the language, tested through scenarios.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod authoring;
mod blame;
mod cases;
mod command_line;
mod compare;
mod completion;
mod consumers;
mod counts;
mod course;
mod exercise;
mod faults;
mod guidance;
mod handouts;
mod hostile;
mod input;
mod languages;
mod layers;
mod markdown;
mod motion;
mod own;
mod parity;
mod pictures;
mod preview;
mod properties;
mod prove;
mod prove_timing;
mod random;
mod released;
mod remedies;
mod saved;
mod scale;
mod session;
mod steady;
mod switches;
mod timeline;
mod tools;
mod views;
mod why;

use replay_lab::analysis::Finding;
use replay_lab::script::{Diagnostic, Instruction, Script, parse};
use replay_lab::session::Run;
use replay_lab::view::diagnostic::Remark;
use replay_lab::view::findings;
use replay_lab::view::state::final_state;
use replay_lab::world::World;

fn script(text: &str) -> Script {
    parse(text).unwrap_or_else(|errors| panic!("{:?} in\n{text}", Remark::of(&errors[0], text)))
}

fn instructions(text: &str) -> Vec<Instruction> {
    script(text)
        .statements
        .into_iter()
        .map(|statement| statement.instruction)
        .collect()
}

/// The first error of a scenario that must be bad input.
fn diagnostic(text: &str) -> Diagnostic {
    match parse(text) {
        Err(mut diagnostics) => diagnostics.remove(0),
        Ok(script) => Run::default().to_end(&script).expect_err(text),
    }
}

/// Without the happenings of the last step, which depend on how the run got there.
fn world(run: &Run) -> World {
    let mut world = run.world().clone();
    world.forget_happenings();
    world
}

/// Runs a scenario that must be good input, and whose expectations must hold.
fn run(text: &str) -> Run {
    let script = script(text);
    let mut run = Run::default();
    run.to_end(&script)
        .unwrap_or_else(|error| panic!("{:?} in\n{text}", Remark::of(&error, text)));
    let failures: Vec<Remark> = Remark::failures(&script, &run).collect();
    assert!(failures.is_empty(), "{failures:#?} in\n{text}");
    run
}

/// Runs a scenario whose last line is a question, and returns the answer as data and as it is printed.
fn ask(text: &str) -> (Finding, String) {
    let run = run(text);
    let finding = Finding::clone(run.outcomes().last().unwrap().finding.as_ref().unwrap());
    let lines = findings::lines(&finding, &script(text), run.world());
    let printed: Vec<String> = lines.iter().map(ToString::to_string).collect();
    (finding, printed.join("\n"))
}

/// What `replay-lab run --json` prints for a scenario.
fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(&final_state(&script(text), &run(text))).unwrap()
}

/// The text of a case in `tests/answers`.
fn answer_case(name: &str) -> String {
    std::fs::read_to_string(format!("tests/answers/{name}.lab")).unwrap()
}

/// The files with this extension under a folder of the project, with their text.
fn files(folder: &str, extension: &str) -> Vec<(String, String)> {
    let paths = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|own| own == extension));
    let files: Vec<_> = paths
        .map(|path| {
            (
                path.display().to_string(),
                std::fs::read_to_string(path).unwrap(),
            )
        })
        .collect();
    assert!(!files.is_empty(), "no .{extension} files under {folder}");
    files
}
