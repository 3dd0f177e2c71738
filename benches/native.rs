//! Times the native build, and prints the figures as JSON for `benches/main.js`.
#![allow(clippy::disallowed_types, reason = "a benchmark needs the wall clock")]

use replay_lab::kafka::producer::Partitioner;
use replay_lab::script::link::{Cursor, Document};
use replay_lab::script::parse;
use replay_lab::session::{Run, Session, Status};
use serde_json::{Value, json};
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

const MILLION: &str = include_str!("million.lab");

/// The least that any program must do for these records: hash each key, store the record, and count it.
fn plain_loop() -> impl Sized {
    let keys: Vec<String> = ('a'..='z').map(String::from).collect();
    let mut logs = vec![Vec::new(); 12];
    let mut counts = vec![0_u32; 1_000_000];
    for (event, key) in keys.iter().cycle().take(counts.len()).enumerate() {
        let partition = Partitioner::Murmur2
            .partition(black_box(key), 12)
            .unwrap_or(0);
        logs[usize::from(partition)].push((event, key.as_bytes()[0], 1_767_571_200_000_i64));
        counts[event] += 1;
    }
    (logs, counts)
}

/// Runs a scenario as the page does, with its checkpoints.
fn open(text: &str) -> Session {
    let mut session = Session::default();
    session
        .open(&Document {
            text: text.into(),
            cursor: Cursor::END,
        })
        .expect("it parses");
    assert!(matches!(session.work(u32::MAX), Status::Done { .. }));
    assert!(
        session
            .run()
            .outcomes()
            .iter()
            .all(|outcome| outcome.mismatches.is_empty())
    );
    session
}

/// Runs the scenario of a million records with this many instead.
fn records(count: u32) -> Session {
    open(
        &MILLION
            .replace("count=1000000", &format!("count={count}"))
            .replace("=10000000", &format!("={count}0")),
    )
}

/// Runs a scenario of this many short commands.
fn commands(count: usize) -> Session {
    let scene = "topic orders partitions=3\ngroup billing topic=orders\nstart c1 group=billing\n";
    open(&format!(
        "{scene}{}",
        "produce orders count=2\nadvance 1s\n".repeat(count / 2)
    ))
}

/// Keeps so many copies of the million records' run, evenly spaced.
fn checkpoints(count: u64) -> Vec<Run> {
    let script = parse(MILLION).expect("it parses");
    let mut run = Run::default();
    let mut kept = Vec::new();
    while !run.is_at_end(&script) {
        run.stride(Cursor::END);
        run.step(&script).expect("it runs");
        if run.effort() * count >= 3_000_000 * (kept.len() as u64 + 1) {
            kept.push(run.clone());
        }
    }
    kept
}

/// Prepares many runs of idle consumers, and returns the work of letting this much time pass in each.
fn idle(length: &str) -> impl FnOnce() + use<> {
    let starts: String = (0..10)
        .map(|n| format!("start c{n} group=billing\n"))
        .collect();
    let scene =
        format!("topic orders partitions=12\ngroup billing topic=orders\n{starts}advance 1m\n");
    let before = open(&scene).run().clone();
    let script = parse(&format!("{scene}advance {length}")).expect("it parses");
    let mut runs = vec![before; 2000];
    move || {
        for run in &mut runs {
            run.to_end(&script).expect("it runs");
        }
    }
}

/// The peak resident size of this process, where Linux tells it.
fn peak_bytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    });
    kibibytes.unwrap_or(0) * 1024
}

/// The time that some work takes, and the memory that it adds.
fn measure<T>(work: impl FnOnce() -> T) -> Value {
    let before = peak_bytes();
    let began = Instant::now();
    let _kept = black_box(work());
    json!({ "micros": began.elapsed().as_micros() as u64, "bytes": peak_bytes() - before })
}

/// A name, and the measurement that has it.
type Case = (&'static str, fn() -> Value);

const CASES: [Case; 9] = [
    ("plain", || measure(plain_loop)),
    ("records", || measure(|| records(100_000))),
    ("moreRecords", || measure(|| records(1_000_000))),
    ("commands", || measure(|| commands(1_900))),
    ("moreCommands", || measure(|| commands(19_000))),
    ("checkpoints", || measure(|| checkpoints(10))),
    ("moreCheckpoints", || measure(|| checkpoints(100))),
    ("hour", || measure(idle("1h"))),
    ("year", || measure(idle("365d"))),
];

/// Each run is a process of its own, so that none finds memory that another has left.
fn median_of(name: &str) -> Value {
    let run = |_| {
        let output = Command::new(std::env::current_exe().expect("it has a path"))
            .arg(name)
            .output();
        serde_json::from_slice::<Value>(&output.expect("it starts").stdout)
            .expect("it prints its figures")
    };
    let mut runs: Vec<Value> = (0..9).map(run).collect();
    runs.sort_by_key(|run| run["micros"].as_u64());
    runs.swap_remove(runs.len() / 2)
}

fn main() {
    let is_asked = |name| std::env::args().any(|argument| argument == name);
    let figures = match CASES.iter().find(|(name, _)| is_asked(*name)) {
        Some((_, case)) => case(),
        None => Value::from_iter(CASES.map(|(name, _)| (name, median_of(name)))),
    };
    println!("{figures}");
}
