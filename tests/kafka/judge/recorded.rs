//! Holds the simulator to Kafka's recorded answers, with no JVM.

use crate::case::{Case, files};
use crate::facts::Oracle;
use crate::trace::Recording;
use crate::{RECORDED_SEEDS, folder, settings, trace};
use replay_lab::script::parse;
use replay_lab::session::Run;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

fn scenarios() -> Vec<PathBuf> {
    crate::case::scenarios().unwrap()
}

fn assert_no_difference(pairs: impl Iterator<Item = (String, Case)>) {
    let describe = |(kafka, case): (String, Case)| {
        trace::difference(&kafka, &case.simulated, trace::SIDES)
            .map(|diff| format!("DIFFERENT  {}\n{diff}", case.name))
    };
    let differences: Vec<String> = pairs.filter_map(describe).collect();
    assert!(differences.is_empty(), "\n{}", differences.join("\n"));
}

#[test]
fn the_simulator_does_what_the_broker_did() {
    assert!(scenarios().len() >= 30);
    assert_no_difference(scenarios().into_iter().map(|path| {
        let case =
            Case::read(&path).unwrap_or_else(|failure| panic!("{}: {failure}", path.display()));
        let kafka = Recording::read(case.recording.as_ref().unwrap()).map(|kafka| kafka.trace);
        (
            kafka.unwrap_or_else(|_| {
                panic!("no trace: run ./dev kafka --record {}", path.display())
            }),
            case,
        )
    }));
}

#[test]
fn the_simulator_stores_what_kafkas_log_did() {
    let traces = files(&folder().join("traces/random"), "trace").unwrap();
    assert_eq!(traces.len() as u64, RECORDED_SEEDS);
    assert_no_difference(traces.into_iter().map(|path| {
        let kafka = Recording::read(&path).unwrap().trace;
        let case = Case::new(
            path.display().to_string(),
            &trace::scenario(&kafka),
            Some(Oracle::Storage),
        )
        .unwrap();
        (kafka, case)
    }));
}

#[test]
fn the_settings_are_kafkas() {
    let kafka = Recording::read(&settings::recording()).unwrap().trace;
    let difference = trace::difference(&kafka, &settings::simulated(), trace::SIDES);
    assert!(difference.is_none(), "\n{}", difference.unwrap_or_default());
}

/// A trace that another version made would vouch for a client that the harness no longer runs.
#[test]
fn every_trace_names_the_versions_that_the_harness_pins() {
    let pins = [
        "pom.xml",
        "librdkafka/requirements.txt",
        "../../package.json",
    ];
    let pins = pins
        .map(|file| fs::read_to_string(folder().join(file)).unwrap())
        .concat();
    let mut judged = BTreeMap::<String, usize>::new();
    for path in scenarios() {
        let kafka = Recording::read(&Case::read(&path).unwrap().recording.unwrap()).unwrap();
        assert!(
            kafka.versions[0].starts_with("Apache Kafka "),
            "{}",
            path.display()
        );
        for named in kafka.versions {
            let (client, version) = named.rsplit_once(' ').unwrap();
            // The Python package is pinned, and shares only these two numbers with its librdkafka.
            let pinned = match client {
                "librdkafka" => version.rsplit_once('.').unwrap().0,
                _ => version,
            };
            assert!(pins.contains(pinned), "{}: {named}", path.display());
            *judged.entry(client.into()).or_default() += 1;
        }
    }
    for client in ["librdkafka", "Spring Kafka", "KafkaJS"] {
        assert!(judged[client] >= 8, "{judged:?}");
    }
}

#[test]
fn every_trace_has_its_scenario() {
    let traces = folder().join("traces");
    for trace in [&traces, &traces.join("storage")]
        .into_iter()
        .flat_map(|folder| files(folder, "trace").unwrap())
    {
        let scenario = folder()
            .join("scenarios")
            .join(trace.strip_prefix(&traces).unwrap())
            .with_extension("lab");
        assert!(scenario.exists(), "{} is left over", trace.display());
    }
}

#[test]
fn every_core_case_has_a_twin() {
    for case in files(&folder().with_file_name("cases/core"), "lab").unwrap() {
        let twin = folder().join(format!(
            "scenarios/twin-{}",
            case.file_name().unwrap().display()
        ));
        assert!(twin.exists(), "{} is missing", twin.display());
    }
}

#[test]
fn the_fidelity_page_cites_only_scenarios_that_exist() {
    let page = fs::read_to_string(folder().join("../../docs/fidelity.md")).unwrap();
    let rules = page
        .split("\n## ")
        .find(|section| section.starts_with("Rules"))
        .unwrap();
    let evidence = rules
        .lines()
        .filter_map(|row| row.strip_suffix(" |")?.rsplit(" | ").next());
    let names: Vec<&str> = evidence
        .flat_map(|cell| cell.split('`').skip(1).step_by(2))
        .filter(|name| !name.contains(' '))
        .collect();
    assert!(names.len() >= 30);
    for name in names {
        assert!(
            folder().join(format!("traces/{name}.trace")).exists(),
            "{name} has no trace"
        );
    }
}

/// Their `expect` lines say what each is there to show, so one that no longer shows it fails here.
#[test]
fn the_scenarios_show_what_they_claim() {
    let mut failures = Vec::new();
    for path in scenarios() {
        let script = parse(&fs::read_to_string(&path).unwrap()).unwrap();
        let mut run = Run::default();
        run.to_end(&script).unwrap();
        for (statement, outcome) in run
            .performed(&script)
            .filter(|(_, done)| !done.mismatches.is_empty())
        {
            let line = &script.text[statement.span.clone()];
            failures.push(format!(
                "{}: {line}: {:?}",
                path.display(),
                outcome.mismatches
            ));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn a_scenario_that_kafka_cannot_run_says_why() {
    for (ending, reason) in [
        ("advance 181s", "over 3 minutes"),
        ("settle", "`settle`: only the simulator knows"),
        ("advance 1s actions=1", "use a plain `advance`"),
        ("broker num.partitions=2", "takes its settings as it starts"),
        (
            "start c group=g loop='poll each(db(upsert))'",
            "database or outbox",
        ),
        ("redrive t to=t", "no application that redrives"),
        ("start c group=g client=spring delay=t:1s", "has `delay`"),
        ("produce t client=librdkafka txn=x", "Java producer"),
        ("produce nowhere", "bad input on line 3"),
    ] {
        let case = Case::new(
            String::new(),
            &format!("topic t\ngroup g topic=t\n{ending}"),
            None,
        );
        let failure = case
            .err()
            .unwrap_or_else(|| panic!("{ending} was accepted"))
            .to_string();
        assert!(failure.contains(reason), "{failure}");
    }
}

#[test]
fn the_harness_is_told_neither_expectations_nor_kafkas_defaults() {
    let case = Case::new(
        String::new(),
        "topic t\ngroup g topic=t\nstart c group=g\nexpect log t:0 end=0",
        None,
    )
    .unwrap();
    let commands = case.json["commands"].as_array().unwrap();
    assert_eq!(commands.len(), 2);
    assert!(
        commands
            .iter()
            .all(|command| command["settings"].as_object().unwrap().is_empty()),
        "{commands:?}"
    );
}
