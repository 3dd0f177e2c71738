//! `replay-lab check` on a docs site.

use crate::command_line::replay_lab;
use std::fs;

const WRONG: &str = "topic orders\nproduce orders count=3\nexpect log orders:0 end=4";

fn check(markdown: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("guide.md");
    fs::write(&path, markdown).unwrap();
    replay_lab(&["check", path.to_str().unwrap()], b"")
}

fn prefixed(prefix: &str, text: &str) -> String {
    text.lines()
        .map(|line| format!("{prefix}{line}\n"))
        .collect()
}

#[test]
fn a_failure_has_its_line_in_the_file_however_the_block_is_written() {
    let block = format!("```replay-lab\n{WRONG}\n```\n");
    let bodies = [
        format!("Text\n\n{block}"),
        format!("Text\n\n~~~~ replay-lab title=\"Mine\"\n{WRONG}\n~~~~\n"),
        format!("Text\n\n```{{ .replay-lab }}\n{WRONG}\n```\n"),
        format!("Text\n\n```replay-lab,ignore\n{WRONG}"),
        format!("1.  Item\n\n{}", prefixed("    ", &block)),
        format!("> Quote\n>\n{}", prefixed("> ", &block)),
        format!("!!! note\n\n{}", prefixed("    ", &block)),
        format!("??? tip\n\t=== \"Tab\"\n{}", prefixed("\t\t", &block)),
    ];
    for body in bodies {
        let clean = format!("# Title\n\n{body}");
        for markdown in [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
            clean,
        ] {
            let (status, out, err) = check(&markdown);
            assert_eq!(
                (status, out.as_str()),
                (1, "0 passed, 1 failed\n"),
                "{markdown}{err}"
            );
            assert!(
                err.contains("line 8: Expected `end=4`") && err.contains("guide.md:8:"),
                "{markdown}{err}"
            );
        }
    }
}

#[test]
fn each_block_runs_alone_and_other_blocks_are_left_alone() {
    let (status, out, err) = check(&format!(
        "```replay-lab\ntopic orders\n```\n\n````markdown\n```replay-lab\n{WRONG}\n```\n````\n\n```replay-labs\nx\n```\n\n\
         <!--\n```replay-lab\nx\n```\n-->\n\n```replay-lab\ntopic orders\n```\n\n```replay-lab\nproduce orders\n```\n"
    ));
    assert_eq!((status, out.as_str()), (2, "2 passed, 1 failed\n"), "{err}");
    assert!(err.contains("guide.md:28:"), "{err}");
}

#[test]
fn nothing_to_run_is_no_pass() {
    let (status, _, err) = check("# Title\n\n```replaylab\ntopic orders\n```\n");
    assert!(status == 2 && err.contains("no fenced block"), "{err}");
    let (status, _, err) = check("# Title\n\n```replay-lab\n```\n");
    assert!(
        status == 2 && err.contains("guide.md:3 has no commands"),
        "{err}"
    );
}

#[test]
fn markdown_that_is_not_utf8_gets_the_refusal_of_a_scenario() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.md"), "```replay-lab\ntopic t\n```").unwrap();
    let text = format!("```replay-lab\n{WRONG}\n```\n");
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [
        wide(&format!("\u{feff}{text}"), u16::to_le_bytes),
        wide(&format!("\u{feff}{text}"), u16::to_be_bytes),
        wide(&text, u16::to_le_bytes),
        [b"caf\xe9\n\n", text.as_bytes()].concat(),
    ] {
        for name in ["b.md", "b.lab"] {
            let path = folder.path().join(name);
            fs::write(&path, &bytes).unwrap();
            let (status, out, err) = replay_lab(&["check", folder.path().to_str().unwrap()], b"");
            assert_eq!((status, out.as_str()), (2, "1 passed, 1 failed\n"), "{err}");
            let refusal = format!("{name}: This file is not UTF-8 text");
            assert!(err.contains(&refusal), "{err}");
            fs::remove_file(path).unwrap();
        }
    }
}

#[test]
fn a_folder_is_searched_but_not_its_packages() {
    let folder = tempfile::tempdir().unwrap();
    let right = "```replay-lab\ntopic orders\n```";
    let wrong = format!("```replay-lab\n{WRONG}\n```");
    let lesson = format!(
        "Text\n\n````replay-lab\n{}````",
        fs::read_to_string("public/lessons/crash.lesson").unwrap()
    );
    let files = [
        ("docs/a.md", right),
        ("docs/b.MDX", right),
        ("docs/lesson.md", &lesson),
        ("docs/prose.md", "Text"),
        ("node_modules/c.md", &wrong),
        (".cache/d.md", &wrong),
        ("docs/lab/page_bg.wasm", ""),
        ("docs/lab/lessons/e.lesson", WRONG),
        ("docs/newer/replay-lab-offline.html", ""),
        ("docs/newer/lessons/e.lesson", WRONG),
    ];
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let (status, out, err) = replay_lab(&["check", folder.path().to_str().unwrap()], b"");
    assert!(
        status == 0 && out.ends_with("3 passed, 0 failed\n"),
        "{out}{err}"
    );
}

#[test]
fn the_manual_and_the_example_sites_agree_with_the_simulator() {
    let sites = [
        "examples/mdbook/src/index.md",
        "examples/mdbook/src/commit-first.md",
        "docs/embedding.md",
    ];
    let (status, out, err) = replay_lab(&[&["check"], &sites[..]].concat(), b"");
    assert_eq!((status, out.as_str()), (0, "3 passed, 0 failed\n"), "{err}");
}
