//! The native command line: `replay-lab run`, `check` and `render`.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod input;
mod lesson;
mod markdown;
mod report;

use clap::Parser;
use input::Scenario;
use replay_lab::course::is_lesson;
use replay_lab::script::{Script, parse};
use replay_lab::session::Run;
use replay_lab::view::diagnostic::Remark;
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::picture::Picture;
use replay_lab::view::state;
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
        /// Files, folders to search for .lab, .lesson and Markdown files, or - for standard input
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Run a scenario and print its tape and damage as an SVG picture
    #[command(after_help = EXIT_STATUS)]
    Render {
        /// A .lab file, or - for standard input
        file: PathBuf,
        /// The greatest width in pixels. A longer log shows the stretch around its reader
        #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(i32).range(800..=20_000))]
        width: i32,
    },
}

const EXIT_STATUS: &str =
    "Exit status: 0 if every expectation holds, 1 if one fails, 2 on bad input or a limit.";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Holds = 0,
    Fails = 1,
    BadInput = 2,
}

fn main() -> ExitCode {
    let verdict = match Arguments::parse() {
        Arguments::Run { file, json } => show(&file, |script, run| {
            if json {
                state::final_state(script, run)
            } else {
                report::narrative(script, run)
            }
        }),
        Arguments::Render { file, width } => show(&file, |_, run| {
            Picture::of(Focus::of(run, Choice::default()), width)
                .svg
                .trim_end()
                .into()
        }),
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

/// Runs one scenario, and prints what `draw` makes of its end.
fn show(path: &Path, draw: impl FnOnce(&Script, &Run) -> String) -> Verdict {
    match Scenario::read(path) {
        Ok(file) if is_lesson(&file.text) => refuse(&format!(
            "{} is a lesson: give it to `check`, or open it in the page",
            file.name
        )),
        Ok(scenario) => judge(&scenario, |script, run| print(&draw(script, run))),
        Err(message) => refuse(&message),
    }
}

fn check(paths: &[PathBuf]) -> Verdict {
    let mut verdicts = Vec::new();
    for path in paths {
        match input::scenarios_under(path) {
            Ok(files) => verdicts.extend(files.iter().flat_map(|file| check_file(file))),
            Err(message) => verdicts.push(refuse(&message)),
        }
    }
    let passed = verdicts
        .iter()
        .filter(|&&verdict| verdict == Verdict::Holds)
        .count();
    print(&format!(
        "{passed} passed, {} failed",
        verdicts.len() - passed
    ));
    verdicts
        .into_iter()
        .max()
        .unwrap_or_else(|| refuse("found no fenced block of the language `replay-lab`"))
}

fn check_file(path: &Path) -> Vec<Verdict> {
    let check = |scenario: &Scenario| match is_lesson(&scenario.text)
        || input::has_extension(path, "lesson")
    {
        true => lesson::check(scenario),
        false => judge(scenario, |_, _| {}),
    };
    match input::scenarios_in(path) {
        Ok(scenarios) => scenarios.iter().map(check).collect(),
        Err(message) => vec![refuse(&message)],
    }
}

/// Runs one scenario, hands it to `show` if it ran to its end, and reports what is wrong with it.
fn judge(scenario: &Scenario, show: impl FnOnce(&Script, &Run)) -> Verdict {
    let script = match parse(&scenario.text) {
        Ok(script) if script.statements.is_empty() => {
            return refuse(&format!("{} has no commands", scenario.name));
        }
        Ok(script) => script,
        Err(diagnostics) => {
            diagnostics.iter().for_each(|diagnostic| {
                report::complain(&Remark::of(diagnostic, &scenario.text), scenario)
            });
            return Verdict::BadInput;
        }
    };
    let mut run = Run::default();
    let outcome = run.to_end(&script);
    if outcome.is_ok() {
        show(&script, &run);
    }
    let failures = Remark::failures(&script, &run)
        .inspect(|failure| report::complain(failure, scenario))
        .count();
    match outcome {
        Err(diagnostic) => {
            report::complain(&Remark::of(&diagnostic, &scenario.text), scenario);
            Verdict::BadInput
        }
        Ok(()) if failures > 0 => Verdict::Fails,
        Ok(()) => Verdict::Holds,
    }
}
