//! The page's listings are code that people copy, so compilers and type checkers judge them.

use crate::harness::Harness;
use crate::trial::{self, Verdict};
use crate::{Failure, folder};
use replay_lab::analysis::compare::PRESETS;
use replay_lab::script::{Instruction, Script, parse};
use replay_lab::session::Run;
use replay_lab::view::listing::{Dialect, source};
use replay_lab::world::Command;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process;

/// What the presets leave out. Each loop is tried with each client and each of `SETTINGS` that the engine accepts.
const LOOPS: [&str; 12] = [
    "poll each(charge email)",
    "poll each(charge-once upsert-if-newer commit-record)",
    "poll each(upsert) each(charge) commit",
    "poll each(async(skip-if-seen publish:out mark-seen commit-offset))",
    "poll async(each(increment)) commit-done",
    "poll each(async(charge) drain) commit",
    "poll each(async(charge store))",
    "poll each(db(skip-if-seen increment save-offset mark-seen) email)",
    "poll each(db(upsert outbox:out)) commit relay",
    "poll txn(each(publish:out) commit)",
    "poll each(txn(skip-if-seen charge commit-offset))",
    "poll each(async(publish:out ack))",
];

const SETTINGS: [&str; 9] = [
    "",
    "ack-mode=manual on-revoke=drain fix-tx-offsets=true",
    "on-error=seek backoff=2s retries=2 on-assign=beginning",
    "on-error=next-poll on-assign=end on-revoke=commit",
    "on-error=dlq:retry retries=1 backoff=30d delay=retry:30s",
    "on-error=retry backoff=1s on-assign=saved workers=3",
    "on-error=skip on-revoke=drain group.protocol=consumer on-assign=saved",
    "on-error=stop retries=2 on-assign=end auto.commit.interval.ms=1s session.timeout.ms=1m",
    "on-error=retry on-assign=beginning",
];

/// The distinct listings of every preset and of the loops above, whole and folded.
fn all() -> Result<Vec<(Dialect, String)>, Failure> {
    let mut groups = Vec::new();
    for preset in &PRESETS {
        let settings: Vec<String> = preset
            .settings()
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        groups.push((
            format!("loop='{}' {}", preset.steps, settings.join(" ")),
            true,
        ));
    }
    for client in ["java", "spring", "librdkafka", "kafkajs"] {
        for steps in LOOPS {
            groups.extend(
                SETTINGS
                    .map(|settings| (format!("loop='{steps}' client={client} {settings}"), false)),
            );
        }
    }
    let mut seen = BTreeSet::new();
    let mut listings = Vec::new();
    for (options, is_preset) in groups {
        let script = parse(&format!(
            "topic t\ntopic retry\ngroup g topic=t,retry {options}"
        ))
        .map_err(|_| format!("does not parse: {options}"))?;
        let mut run = Run::default();
        match run.to_end(&script) {
            Err(_) if is_preset => return Err(format!("a preset is refused: {options}").into()),
            Err(_) => continue,
            Ok(_) => {}
        }
        let deployment = &run.world().apps()[0].deployment;
        for whole in [false, true] {
            let code = source(deployment, run.world(), whole);
            if seen.insert(code.clone()) {
                listings.push((Dialect::of(deployment), code));
            }
        }
    }
    Ok(listings)
}

/// Compiles the Java and Spring listings, and checks the Python and JavaScript ones.
pub fn check(harness: &Harness) -> Verdict {
    match complaints(harness) {
        Ok(text) if text.is_empty() => Verdict::Same,
        Ok(text) => {
            println!("DIFFERENT  the listings\n{text}");
            Verdict::Different
        }
        Err(failure) => trial::no_answer("the listings", &failure),
    }
}

fn complaints(harness: &Harness) -> Result<String, Failure> {
    let listings = all()?;
    let of = |wanted| {
        listings
            .iter()
            .filter(move |(dialect, _)| *dialect == wanted)
            .map(|(_, code)| code)
    };
    for dialect in [
        Dialect::Java,
        Dialect::Spring,
        Dialect::Python,
        Dialect::JavaScript,
    ] {
        println!("{:>7}  listings in {}", of(dialect).count(), dialect.name());
    }
    let java = of(Dialect::Java).map(|code| json!({ "client": "java", "code": code }));
    let spring = of(Dialect::Spring).map(|code| json!({ "client": "spring", "code": code }));
    let compiled =
        harness.listings(&json!({ "listings": java.chain(spring).collect::<Vec<_>>() }))?;

    // Inside the checkout, where the JavaScript finds its packages.
    let scratch = folder().join("target/listings");
    _ = fs::remove_dir_all(&scratch);
    fs::create_dir_all(&scratch)?;
    Ok(compiled
        + &check_python(of(Dialect::Python), &scratch)?
        + &check_javascript(of(Dialect::JavaScript), &scratch)?)
}

/// What a program printed, if it failed.
fn run_dev(arguments: &[&str], last: &Path) -> Result<String, Failure> {
    let output = process::Command::new(folder().join("../../dev"))
        .args(arguments)
        .arg(last)
        .output()?;
    if output.status.success() {
        return Ok(String::new());
    }
    Ok(String::from_utf8([output.stdout, output.stderr].concat())?)
}

fn check_python<'a>(
    listings: impl Iterator<Item = &'a String>,
    scratch: &Path,
) -> Result<String, Failure> {
    fs::copy(
        folder().join("librdkafka/surroundings.pyi"),
        scratch.join("surroundings.pyi"),
    )?;
    for (index, code) in listings.enumerate() {
        fs::write(
            scratch.join(format!("listing{index}.py")),
            format!("from surroundings import *\n{code}"),
        )?;
    }
    // B023 finds a function that reads a variable of its loop too late.
    let ruff = run_dev(
        &[
            "python",
            "-m",
            "ruff",
            "check",
            "--no-cache",
            "--isolated",
            "--no-respect-gitignore",
            "--select",
            "B023",
        ],
        scratch,
    )?;
    // A message that is no error has an offset, which its type does not say.
    let mypy = run_dev(
        &[
            "python",
            "-m",
            "mypy",
            "--cache-dir",
            "/dev/null",
            "--check-untyped-defs",
            "--no-strict-optional",
        ],
        scratch,
    )?;
    Ok(ruff + &mypy)
}

fn check_javascript<'a>(
    listings: impl Iterator<Item = &'a String>,
    scratch: &Path,
) -> Result<String, Failure> {
    let declared = fs::read_to_string(folder().join("kafkajs/surroundings.d.ts"))?;
    let members = declared.lines().filter_map(|line| line.strip_prefix("  "));
    let names: Vec<&str> = members
        .filter_map(|member| member.split([':', '(']).next())
        .filter(|name| name.chars().all(char::is_alphanumeric))
        .collect();
    let mut text = String::new();
    for (index, code) in listings.enumerate() {
        text += "/** @param {import(\"../../kafkajs/surroundings.js\").Surroundings} _ */\n";
        text += &format!(
            "export async function listing{index}({{ {} }}) {{{{\n{code}}}}}\n",
            names.join(", ")
        );
    }
    fs::write(scratch.join("listings.js"), text)?;
    let config = json!({ "extends": "../../../../tsconfig.json", "include": ["listings.js"] });
    fs::write(scratch.join("tsconfig.json"), config.to_string())?;
    run_dev(
        &["node", "node_modules/typescript/bin/tsc", "--project"],
        scratch,
    )
}

/// Gives each `start` of the harness's input the whole listing that the page shows for that consumer.
pub fn attach(input: &mut Value, statements: &[usize], script: &Script) -> Result<(), Failure> {
    let mut run = Run::default();
    for (command, &index) in statements.iter().enumerate() {
        while run.cursor().statements <= index {
            run.step(script).map_err(|_| "the scenario does not run")?;
        }
        if let Instruction::World(Command::Start { name, .. }) =
            &script.statements[index].instruction
        {
            let world = run.world();
            let process = world
                .find_process(name)
                .map_err(|_| "a consumer has not started")?;
            input["commands"][command]["listing"] = source(&process.deployment, world, true).into();
        }
    }
    Ok(())
}
