//! The native command line: `replay-lab run` and `replay-lab check`.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod input;
mod json;
mod lesson;
mod report;

use clap::Parser;
use input::Scenario;
use replay_lab::script::{Script, parse};
use replay_lab::study::Run;
use replay_lab::study::course::is_lesson;
use replay_lab::view::diagnostic::Remark;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Runs Replay Lab scenarios against a simulated Kafka broker.
#[derive(Parser)]
#[command(name = "replay-lab", version, after_help = EXIT_STATUS)]
enum Arguments {
    /// Run a scenario and print what happened
    #[command(after_help = EXIT_STATUS)]
    Run {
        /// A .lab file, or - for standard input
        file: PathBuf,
        /// Print the final state as JSON instead
        #[arg(long)]
        json: bool,
    },
    /// Run scenarios quietly and report the expectations that fail; hold lessons to their goals
    #[command(after_help = EXIT_STATUS)]
    Check {
        /// Files, folders to search for .lab and .lesson files, or - for standard input
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
}

const EXIT_STATUS: &str = "Exit status: 0 if every expectation holds, 1 if one fails, 2 on bad input or a limit.";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Holds = 0,
    Fails = 1,
    BadInput = 2,
}

fn main() -> ExitCode {
    let verdict = match Arguments::parse() {
        Arguments::Run { file, json } => match Scenario::read(&file) {
            Ok(file) if is_lesson(&file.text) => {
                refuse(&format!("{} is a lesson: give it to `check`, or open it in the page", file.name))
            }
            Ok(scenario) => judge(&scenario, |script, run| {
                print(&if json { json::final_state(script, run) } else { report::narrative(script, run) });
            }),
            Err(message) => refuse(&message),
        },
        Arguments::Check { paths } => check(&paths),
    };
    ExitCode::from(verdict as u8)
}

/// A reader that has left, as `head` does, is no reason to change the verdict.
fn print(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

fn refuse(message: &str) -> Verdict {
    report::complain_plainly(message);
    Verdict::BadInput
}

fn check(paths: &[PathBuf]) -> Verdict {
    let mut verdicts = Vec::new();
    for path in paths {
        match input::scenarios_under(path) {
            Ok(files) => verdicts.extend(files.iter().map(|file| check_file(file))),
            Err(message) => verdicts.push(refuse(&message)),
        }
    }
    let passed = verdicts.iter().filter(|&&verdict| verdict == Verdict::Holds).count();
    print(&format!("{passed} passed, {} failed", verdicts.len() - passed));
    verdicts.into_iter().max().unwrap_or(Verdict::BadInput)
}

fn check_file(path: &Path) -> Verdict {
    match Scenario::read(path) {
        Ok(file) if is_lesson(&file.text) || input::has_extension(path, "lesson") => lesson::check(&file),
        Ok(scenario) => judge(&scenario, |_, _| {}),
        Err(message) => refuse(&message),
    }
}

/// Runs one scenario, hands it to `show` if it ran to its end, and reports what is wrong with it.
fn judge(scenario: &Scenario, show: impl FnOnce(&Script, &Run)) -> Verdict {
    let script = match parse(&scenario.text) {
        Ok(script) if script.statements.is_empty() => return refuse(&format!("{} has no commands", scenario.name)),
        Ok(script) => script,
        Err(diagnostics) => {
            diagnostics
                .iter()
                .for_each(|diagnostic| report::complain(&Remark::of(diagnostic, &scenario.text), scenario));
            return Verdict::BadInput;
        }
    };
    let mut run = Run::default();
    let outcome = run.to_end(&script);
    if outcome.is_ok() {
        show(&script, &run);
    }
    let failures = Remark::failures(&script, &run).inspect(|failure| report::complain(failure, scenario)).count();
    match outcome {
        Err(diagnostic) => {
            report::complain(&Remark::of(&diagnostic, &scenario.text), scenario);
            Verdict::BadInput
        }
        Ok(()) if failures > 0 => Verdict::Fails,
        Ok(()) => Verdict::Holds,
    }
}
