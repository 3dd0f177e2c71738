//! Times the native build, and prints the figures as JSON for `benches/engine.js`.
#![allow(clippy::disallowed_types, reason = "a benchmark needs the wall clock")]

use replay_lab::app::Application;
use replay_lab::kafka::producer::Partitioner;
use replay_lab::script::link::{Cursor, Document};
use replay_lab::script::parse;
use replay_lab::session::{Pace, Run, Session, Status};
use replay_lab::view::course::prose;
use serde_json::{Value, json};
use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

const MILLION: &str = include_str!("million.lab");
const WEEK: &str = include_str!("week.lab");
const LETTERS: &str = "keys=a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z";
const CHARGES: &str = "loop='poll each(charge) commit'";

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

/// Runs a scenario as the page does, with its checkpoints, and says how that ended.
fn attempt(text: &str) -> (Session, Status) {
    let mut session = Session::default();
    session
        .open(&Document {
            text: text.into(),
            cursor: Cursor::END,
        })
        .expect("it parses");
    let status = session.work(u32::MAX);
    (session, status)
}

/// As `attempt`, for a scenario that holds.
fn open(text: &str) -> Session {
    let (session, status) = attempt(text);
    assert!(matches!(status, Status::Done { .. }));
    assert!(
        session
            .run()
            .outcomes()
            .iter()
            .all(|outcome| outcome.mismatches.is_empty())
    );
    session
}

/// The scenario of a million records, with this many instead and with these options of `produce`.
fn scaled(count: u32, options: &str) -> String {
    MILLION
        .replace("count=1000000", &format!("count={count} {options}"))
        .replace("=10000000", &format!("={count}0"))
}

/// So many groups of one consumer, and so many records at one a second.
fn groups(groups: u32, records: u32) -> String {
    let group = |n| {
        format!(
            "group g{n} topic=orders auto.offset.reset=earliest {CHARGES}\nstart c{n} group=g{n}\n"
        )
    };
    let groups: String = (0..groups).map(group).collect();
    format!(
        "topic orders partitions=12\n{groups}produce orders count={records} every=1s {LETTERS}\nsettle\n"
    )
}

/// Two consumers under steady traffic, with these options of `topic`, `group` and `produce`, and then these lines.
fn steady(topic: &str, group: &str, produce: &str, lines: &str) -> Value {
    time(&format!(
        "topic orders partitions=12 {topic}\ntopic out partitions=12
group billing topic=orders auto.offset.reset=earliest {group}
start c1 group=billing\nstart c2 group=billing\nproduce orders {produce}\n{lines}"
    ))
}

fn distinct_keys(count: u32) -> String {
    let keys: Vec<String> = (0..count).map(|n| format!("k{n}")).collect();
    format!("keys={}", keys.join(","))
}

fn table_keys(count: u32) -> Value {
    let produce = format!("count={count} every=1s {}", distinct_keys(count));
    steady(
        "",
        "loop='poll each(upsert) commit'",
        &produce,
        "settle\nexpect group billing wrong=none",
    )
}

/// Each key comes twice.
fn compacted_keys(count: u32) -> Value {
    let produce = format!("count={} every=1s {}", 2 * count, distinct_keys(count));
    steady(
        "cleanup.policy=compact segment.ms=10m",
        "loop='poll each(upsert) commit'",
        &produce,
        "settle\nexpect group billing compacted=none wrong=none",
    )
}

fn dead_letters(count: u32) -> Value {
    let produce = format!("count={count} every=1s poison {LETTERS}");
    let lines = format!(
        "settle\nexpect group billing dead-lettered=e0..e{}",
        count - 1
    );
    steady("", &format!("on-error=dlq:out {CHARGES}"), &produce, &lines)
}

fn transactions(count: u32) -> Value {
    let produce = format!("count={count} every=1s {LETTERS}");
    steady(
        "",
        "loop='poll txn(each(publish:out) commit)'",
        &produce,
        "settle",
    )
}

/// Each worker has as much to do, however many there are.
fn workers(count: u32) -> Value {
    let group =
        format!("workers={count} worker.takes=2s loop='poll each(async(charge)) commit-done'");
    let produce = format!("count={count}000 every={}ms {LETTERS}", 1000 / count);
    steady("", &group, &produce, "settle")
}

fn compared_records(count: u32) -> Value {
    let produce = format!("count={count} every=1s {LETTERS}");
    steady(
        "",
        CHARGES,
        &produce,
        "advance 100s\ncrash c1 after charge\nadvance 2m\nstart c1\nsettle\ncompare billing loops",
    )
}

/// Reads a paragraph with so many marks that are never closed.
fn unclosed_marks(count: usize) -> Value {
    let text = "[[a [b](c [d ".repeat(count / 4) + "**e `f";
    measure(|| prose::blocks(&text))
}

/// A scenario that would take seven times the limit on steps.
fn refusal() -> Value {
    let text = groups(30, 100_000);
    measure(|| assert!(matches!(attempt(&text).1, Status::Rejected(_))))
}

/// The time within which 95% of these moves are done, from places all over a run of 100,000 records with a crash.
fn moves(start: fn(&mut Session, Cursor), is_from_place: bool) -> Value {
    let lines = "advance 20m\ncrash c1\nadvance 1m\nstart c1\nsettle";
    let (mut session, _) = attempt(&scaled(100_000, "").replace("settle", lines));
    let stops = session.timeline().stops.clone();
    let mut times = Vec::new();
    for number in 0..200 {
        let place = stops[number * 7919 % stops.len()].cursor;
        if is_from_place {
            session.seek(place, true);
            session.work(u32::MAX);
        }
        let began = Instant::now();
        start(&mut session, place);
        session.work(u32::MAX);
        times.push(began.elapsed().as_micros() as u64);
    }
    times.sort_unstable();
    json!({ "micros": times[times.len() * 95 / 100] })
}

/// The slowest answer to the questions that are made for each group of each example, and the slowest step of any.
fn answers(questions: fn(&str, &Application) -> Vec<String>) -> Value {
    let (mut slowest, mut slowest_step) = (Duration::ZERO, Duration::ZERO);
    for file in std::fs::read_dir("public/examples").expect("it runs in the project's folder") {
        let text = std::fs::read_to_string(file.expect("it is listed").path()).expect("it is text");
        let before = open(&text).run().clone();
        let world = before.world();
        let asked = world
            .apps()
            .iter()
            .flat_map(|app| questions(world.group_name(app.group), app));
        for question in asked {
            let script = parse(&format!("{text}\n{question}")).expect("it parses");
            let mut run = before.clone();
            let began = Instant::now();
            while !run.is_at_end(&script) {
                let step_began = Instant::now();
                run.step(&script).expect("it runs");
                slowest_step = slowest_step.max(step_began.elapsed());
            }
            slowest = slowest.max(began.elapsed());
        }
    }
    json!({ "micros": slowest.as_micros() as u64, "stepMicros": slowest_step.as_micros() as u64 })
}

/// About the group, and about each of its events.
fn whys(group: &str, app: &Application) -> Vec<String> {
    let events = app
        .ledger
        .entries()
        .map(|(event, _)| format!("why {group} {event}"));
    events.chain([format!("why {group}")]).collect()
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
        run.dash(Cursor::END);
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

/// Measures a scenario, from its text to its last expectation.
fn time(text: &str) -> Value {
    measure(|| open(text))
}

/// A name, and the measurement that has it.
type Case = (&'static str, fn() -> Value);

const CASES: &[Case] = &[
    ("plain", || measure(plain_loop)),
    ("records", || time(&scaled(100_000, ""))),
    ("moreRecords", || time(MILLION)),
    ("commands", || measure(|| commands(1_900))),
    ("moreCommands", || measure(|| commands(19_000))),
    ("checkpoints", || measure(|| checkpoints(10))),
    ("moreCheckpoints", || measure(|| checkpoints(100))),
    ("hour", || measure(idle("1h"))),
    ("year", || measure(idle("365d"))),
    ("batch", || time(&scaled(600_000, ""))),
    ("steady", || time(&scaled(600_000, "every=1s"))),
    ("week", || time(WEEK)),
    ("groups", || time(&groups(3, 10_000))),
    ("moreGroups", || time(&groups(30, 10_000))),
    ("tableKeys", || table_keys(10_000)),
    ("moreTableKeys", || table_keys(100_000)),
    ("compactedKeys", || compacted_keys(10_000)),
    ("moreCompactedKeys", || compacted_keys(100_000)),
    ("deadLetters", || dead_letters(10_000)),
    ("moreDeadLetters", || dead_letters(100_000)),
    ("transactions", || transactions(10_000)),
    ("moreTransactions", || transactions(100_000)),
    ("workers", || workers(10)),
    ("moreWorkers", || workers(100)),
    ("comparedRecords", || compared_records(1_000)),
    ("moreComparedRecords", || compared_records(10_000)),
    ("unclosedMarks", || unclosed_marks(10_000)),
    ("moreUnclosedMarks", || unclosed_marks(100_000)),
    ("refusal", refusal),
    ("seek", || {
        moves(|session, place| session.seek(place, true), false)
    }),
    ("play", || {
        moves(
            |session, _| session.forward(Pace::Play(1024), true).expect("it runs"),
            true,
        )
    }),
    ("why", || answers(whys)),
    ("prove", || {
        answers(|group, _| vec![format!("prove {group}")])
    }),
];

/// Each run is a process of its own, so that none finds memory that another has left.
fn run_apart(name: &str) -> Value {
    let output = Command::new(std::env::current_exe().expect("it has a path"))
        .arg(name)
        .output();
    serde_json::from_slice(&output.expect("it starts").stdout).expect("it prints its figures")
}

/// The cases take turns, so that a busy spell of the machine falls on both sides of a ratio.
fn medians() -> Value {
    const ROUNDS: usize = 9;
    let mut runs = vec![Vec::new(); CASES.len()];
    for _ in 0..ROUNDS {
        for ((name, _), runs) in CASES.iter().zip(&mut runs) {
            runs.push(run_apart(name));
        }
    }
    Value::from_iter(CASES.iter().zip(runs).map(|(&(name, _), mut runs)| {
        runs.sort_by_key(|run| run["micros"].as_u64());
        (name, runs.swap_remove(ROUNDS / 2))
    }))
}

fn main() {
    let is_asked = |name| std::env::args().any(|argument| argument == name);
    let figures = match CASES.iter().find(|(name, _)| is_asked(*name)) {
        Some((_, case)) => case(),
        None => medians(),
    };
    println!("{figures}");
}
