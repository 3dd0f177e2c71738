//! Real Kafka judges the simulator: `./dev kafka` asks it live, and `cargo test` reads its recorded answers.

mod case;
mod facts;
mod harness;
mod input;
mod listings;
mod random;
#[cfg(test)]
mod recorded;
mod settings;
mod simulator;
mod trace;
mod trial;
mod wording;

use case::Case;
use clap::Parser;
use facts::Oracle;
use harness::Harness;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use trial::{Trial, Verdict};

/// Any error that ends the run.
type Failure = Box<dyn std::error::Error + Send + Sync>;

const SUITE_SEEDS: u64 = 4_000;

/// The random scenarios whose traces are kept.
const RECORDED_SEEDS: u64 = 120;

/// The suite fails unless this many of its random scenarios meet each of these.
const LEAST_COVERAGE: (usize, [&str; 12]) = (
    100,
    [
        "roll",
        "delete by time",
        "delete by size",
        "exact boundary",
        "clean",
        "clean: drop a tombstone",
        "clean: drop a marker",
        "clean: merge segments",
        "cleaner's exact boundary",
        "write a marker",
        "retry: write once",
        "retry: write twice",
    ],
);

/// Runs scenarios on the simulator and on Apache Kafka, and prints the differences.
///
/// Exits with 1 if there are any, and with 2 if Kafka gave no answer.
#[derive(Parser)]
#[command(name = "./dev kafka", bin_name = "./dev kafka")]
struct Arguments {
    /// Scenario files. With nothing to run named, the whole suite
    files: Vec<PathBuf>,
    /// Run this many seeded random storage scenarios
    #[arg(long, value_name = "COUNT")]
    random: Option<u64>,
    /// Check the settings' names, defaults and limits
    #[arg(long)]
    settings: bool,
    /// Compile or check the code that the page shows for a loop
    #[arg(long)]
    listings: bool,
    /// Write Kafka's answers to tests/kafka/traces
    #[arg(long)]
    record: bool,
}

/// `tests/kafka`.
fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kafka")
}

fn main() -> ExitCode {
    let verdict = judge(Arguments::parse()).unwrap_or_else(|failure| {
        eprintln!("error: {failure}");
        Verdict::NoAnswer
    });
    ExitCode::from(verdict as u8)
}

fn judge(
    Arguments {
        mut files,
        mut random,
        mut settings,
        mut listings,
        record,
    }: Arguments,
) -> Result<Verdict, Failure> {
    let mut cases = Vec::new();
    let mut verdicts = Vec::new();
    if files.is_empty() && random.is_none() && !settings && !listings {
        (settings, listings) = (true, true);
        (files, random) = (case::scenarios()?, Some(SUITE_SEEDS));
        // The core cases also run as they are, except those too long for real time, which have only their twins.
        let is_too_long = |file: &PathBuf| {
            Case::read(file).is_err_and(|why| why.to_string().contains(input::TOO_LONG))
        };
        let core = case::files(&folder().with_file_name("cases/core"), "lab")?;
        files.extend(core.into_iter().filter(|file| !is_too_long(file)));
    }
    for file in &files {
        match Case::read(file) {
            Ok(case) => cases.push(case),
            Err(failure) => verdicts.push(trial::no_answer(&file.display().to_string(), &failure)),
        }
    }
    let seeded = (0..random.unwrap_or(0))
        .map(random_case)
        .collect::<Result<Vec<_>, _>>()?;
    if settings || listings || !cases.is_empty() || !seeded.is_empty() {
        let trial = Trial {
            harness: Harness::new()?,
            record,
        };
        verdicts.extend(settings.then(|| trial.settings()));
        verdicts.extend(listings.then(|| listings::check(&trial.harness)));
        if !seeded.is_empty() {
            let (results, reached) = trial.storage(&seeded)?;
            verdicts.extend(results);
            report_coverage(seeded.len() as u64, &reached)?;
        }
        let (exact, live): (Vec<_>, Vec<_>) = cases
            .into_iter()
            .partition(|case| case.oracle == Oracle::Storage);
        if !exact.is_empty() {
            verdicts.extend(trial.storage(&exact)?.0);
        }
        verdicts.extend(trial.protocol(&live));
    }
    let count = |wanted| {
        verdicts
            .iter()
            .filter(|&&verdict| verdict == wanted)
            .count()
    };
    let [same, different, unanswered] =
        [Verdict::Same, Verdict::Different, Verdict::NoAnswer].map(count);
    println!("{same} the same as Kafka, {different} different, {unanswered} with no answer");
    Ok(verdicts.into_iter().max().unwrap_or(Verdict::Same))
}

fn random_case(seed: u64) -> Result<Case, Failure> {
    let text = random::scenario(seed);
    let case = Case::new(
        format!("seed {seed}:\n{text}"),
        &text,
        Some(Oracle::Storage),
    );
    let mut case = case.map_err(|failure| format!("seed {seed}: {failure}\n{text}"))?;
    case.recording = (seed < RECORDED_SEEDS)
        .then(|| folder().join(format!("traces/random/seed-{seed:03}.trace")));
    Ok(case)
}

fn report_coverage(scenarios: u64, reached: &BTreeMap<String, usize>) -> Result<(), Failure> {
    println!("Of {scenarios} random storage scenarios, on Kafka's side:");
    reached
        .iter()
        .for_each(|(name, count)| println!("{count:>7}  {name}"));
    let (least, names) = LEAST_COVERAGE;
    match names.iter().find(|&&name| {
        scenarios >= SUITE_SEEDS && reached.get(name).is_none_or(|&count| count < least)
    }) {
        Some(name) => Err(format!("fewer than {least} random scenarios reach: {name}").into()),
        None => Ok(()),
    }
}
