//! The tools' own matcher of topic patterns, held to `regex-lite`.

use crate::random::{fill, hold, lines};
use crate::run;
use proptest::prelude::*;
use regex_lite::Regex;
use replay_lab::script::{Invocation, Tool};
use replay_lab::tools::{Console, Hint, Line, Output};
use replay_lab::world::World;

/// A world with nearly as many topics as there can be, and their names in order.
fn named_topics() -> (World, Vec<String>) {
    const NAMES: &str = "a b Z 1 5 - _ aa ab ba bb a1 1a 11 aZ Zb a- -a -- a. .1 b_ _Z \
                         aaa aab a.b a-1 abab b1_Z";
    let mut names: Vec<String> = NAMES.split(' ').map(String::from).collect();
    names.sort();
    let text: String = names.iter().map(|name| format!("topic {name}\n")).collect();
    (run(&text).world().clone(), names)
}

/// The topics that `--list` finds for a pattern. None if it declines the pattern.
fn listed(pattern: &str, world: &World) -> Option<String> {
    let list = Invocation {
        tool: Tool::Topics,
        arguments: ["--list", "--topic", pattern].map(String::from).into(),
    };
    let mut output = Output::default();
    list.run(&mut world.clone(), &mut Console::default(), &mut output)
        .unwrap();
    if output
        .lines()
        .any(|line| *line == Line::Hint(Hint::PatternForm))
    {
        return None;
    }
    Some(output.kafka_text())
}

/// The same, by `regex-lite`.
fn matched(pattern: &str, names: &[String]) -> Option<String> {
    // Alone first, since the brackets below would close a stray one.
    Regex::new(pattern).ok()?;
    let whole = Regex::new(&format!("^(?:{pattern})$")).unwrap();
    let found: Vec<&str> = names
        .iter()
        .map(String::as_str)
        .filter(|name| whole.is_match(name))
        .collect();
    Some(found.join("\n"))
}

/// Patterns made of all that `docs/tools.md` says is understood.
fn documented_pattern() -> impl Strategy<Value = String> {
    const ITEM: &str = r"{a|b|Z|1|_|é|.|$|\d|\w|\-|\]|\\|a-z|0-9|A-a|a-é|\--9|+-\.|\.-\_}";
    let class = (fill("[{||^}{|||]}"), lines(&[(1, ITEM)], 4), fill("{||-}]"))
        .prop_map(|(open, items, close)| open + &items.concat() + &close);
    let character = prop_oneof![2 => fill(r"{a|a|b|Z|1|-|_|]|é|.|.|\.|\-|\d|\w}"), 1 => class];
    let term = prop_oneof![
        9 => (character, fill("{|||*|+|?}")).prop_map(|(character, sign)| character + &sign),
        1 => fill("{^|$|}"),
    ];
    term.prop_recursive(4, 8, 3, |inner| {
        prop_oneof![
            3 => prop::collection::vec(inner.clone(), 2..4).prop_map(|parts| parts.concat()),
            1 => prop::collection::vec(inner.clone(), 2..4).prop_map(|parts| parts.join("|")),
            2 => (inner, fill("{|?}")).prop_map(|(inside, sign)| format!("({inside}){sign}")),
        ]
    })
}

#[test]
fn a_documented_pattern_finds_the_topics_that_regex_lite_does() {
    let (world, names) = named_topics();
    let hard = ["no topic", "one topic", "several topics"];
    hold(2000, &hard, documented_pattern(), |pattern| {
        let wanted = matched(&pattern, &names).expect(&pattern);
        assert_eq!(
            listed(&pattern, &world).as_ref(),
            Some(&wanted),
            "{pattern}"
        );
        vec![hard[wanted.lines().count().min(2)]]
    });
}

#[test]
fn any_other_pattern_is_declined_or_read_as_regex_lite_reads_it() {
    const PIECE: &str = r"{a|b|1|Z|é|-|-|.|*|+|?|^|$|(|)|¦|[|[|]|]|[^|\|\d|\w|\.|\b|&&|(?:|‹2›}";
    // Where `regex-lite` differs from Java, which Kafka uses: some dashes in a class, and an escaped `é`.
    let dialect = Regex::new(r"\[.*(--|\\[dw]-[^\]])|\[\^?\]-|\\é").unwrap();
    let (world, names) = named_topics();
    let pieces = prop::collection::vec(fill(PIECE), 0..7);
    hold(
        10_000,
        &["declined", "read", "read a class"],
        pieces,
        |pieces| {
            let pattern = pieces
                .concat()
                .replace('¦', "|")
                .replace('‹', "{")
                .replace('›', "}");
            let Some(found) = listed(&pattern, &world) else {
                return vec!["declined"];
            };
            if dialect.is_match(&pattern) {
                return Vec::new();
            }
            assert_eq!(Some(found), matched(&pattern, &names), "{pattern}");
            if pattern.starts_with('[') {
                vec!["read a class"]
            } else {
                vec!["read"]
            }
        },
    );
}
