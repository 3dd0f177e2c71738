//! The shell around Kafka's tools.

use super::{SCENE, printed};
use crate::random::{fill, hold, lines};
use crate::{diagnostic, files, instructions, run, script};
use replay_lab::base::{Noun, Trouble};
use replay_lab::script::{Diagnostic, Instruction, parse};
use replay_lab::session::{Session, Status};
use replay_lab::tools::{Console, complete};
use replay_lab::world::World;

/// The instructions that come of printing these and reading them again.
fn reread(parsed: &[Instruction]) -> Vec<Instruction> {
    let text: String = parsed.iter().map(|line| format!("{line}\n")).collect();
    instructions(&text)
}

/// Lines of a shell, each with what it prints.
const SHELL: &[(&str, &str)] = &[
    (
        "cat <<EOF\n# it's $kept \\\n\n  as is\nEOF",
        "# it's $kept \\\n\n  as is",
    ),
    (
        "cat>f<<'END' # why\nEOF\nEOF_\n  END  \ncat ./f",
        "EOF\nEOF_",
    ),
    (
        "cat <<-EOF > f\n\tone\n\tEOF\necho two >> f\ncat f f | tail -n +2",
        "two\none\ntwo",
    ),
    ("$ echo '{\n  \"a\": 1\n}' > f\ncat < f", "{\n  \"a\": 1\n}"),
    ("echo -e 'a\\tb\\nc\\\\n'", "a\tb\nc\\n"),
    ("echo -n a > f\necho b >> f\ncat f", "ab"),
    ("echo a '>' \"|\" \\< 2 x2", "a > | < 2 x2"),
    ("seq 8 12 |\n  grep -v 9 | head -3 | tail -n 2", "10\n11"),
    ("seq 30000 | wc -l", "30000"),
    ("cat <<< 'one line'", "one line"),
    ("wc -l <<< ''", "1"),
    ("seq 3 > /dev/null", ""),
    (
        "kafka-console-consumer.sh --topic orders --from-beginning 2>/dev/null",
        "10\n10\n10",
    ),
    (
        "kafka-console-consumer.sh --topic orders --from-beginning 2>&1 | tail -1",
        "Processed a total of 3 messages",
    ),
    (
        "seq 2 | kafka-console-producer.sh --topic orders\nkafka-get-offsets.sh --topic orders",
        "orders:0:5",
    ),
];

#[test]
fn the_shell_does_what_a_real_one_does() {
    for (text, wanted) in SHELL {
        let text = format!("{SCENE}{text}");
        for saved in [
            text.clone(),
            format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n")),
        ] {
            assert_eq!(printed(&saved).0, *wanted, "{saved}");
        }
    }
}

#[test]
fn a_pipeline_prints_as_it_reads() {
    let recorded = files("tests/kafka/scenarios", "lab")
        .into_iter()
        .map(|(_, text)| text);
    for text in SHELL
        .iter()
        .map(|(text, _)| text.to_string())
        .chain(recorded)
    {
        let parsed = instructions(&text);
        assert_eq!(reread(&parsed), parsed, "{text}");
    }
}

#[test]
fn whatever_the_shell_reads_it_prints_back() {
    const PIECE: &str = "{ | | |a|EOF|é|'|\"|\\|#|$|<|<<|<<-|<<<|>|>>|2>&1|2>/dev/null|¦|¦ cat|\n|\r\n|\nEOF\n|\na\n|\t}";
    let pieces = (fill("{echo|cat|$ kafka-topics} "), lines(&[(1, PIECE)], 8));
    hold(
        5000,
        &["a pipeline", "bad input"],
        pieces,
        |(program, pieces)| {
            let text = program + &pieces.concat().replace('¦', "|");
            assert!(
                text.is_char_boundary(
                    complete(&text, &World::default(), &Console::default()).start
                )
            );
            if parse(&text).is_err() {
                return vec!["bad input"];
            }
            let parsed = instructions(&text);
            assert_eq!(reread(&parsed), parsed, "{text:?}");
            match parsed[0] {
                Instruction::Shell(_) => vec!["a pipeline"],
                _ => Vec::new(),
            }
        },
    );
}

#[test]
fn operators_belong_to_shell_lines_alone() {
    run(&format!(
        "{SCENE}start c group=billing\nsettle\nexpect group billing emails<=6 charged>=5"
    ));
    assert_eq!(
        instructions("say a > b | c <<d"),
        [Instruction::Say("a > b | c <<d".into())]
    );
}

#[test]
fn a_here_document_is_one_statement_to_the_console() {
    const WRITE: &str = "cat > f <<EOF\none\n\nEOF";
    assert_eq!(script(&format!("{WRITE}\nsettle")).source(0), WRITE);
    let mut session = Session::default();
    for lines in [WRITE, "cat f"] {
        session.act(lines).unwrap();
        while session.work(100) == Status::Busy {}
    }
    assert_eq!(&*session.script().text, format!("{WRITE}\ncat f\n"));
    assert_eq!(&*session.run().console().file("f").unwrap(), "one\n\n");
}

#[test]
fn bad_shell_lines_name_the_word() {
    let unknown = |noun, nearest: Option<&str>| Trouble::Unknown {
        noun,
        nearest: nearest.map(String::from),
    };
    for (text, word, trouble) in [
        ("cat <<END\nx\nEOF", "END", Some(Trouble::UnclosedDocument)),
        (
            "echo > plan.csv\ncat plan.cvs",
            "plan.cvs",
            Some(unknown(Noun::File, Some("plan.csv"))),
        ),
        (
            "seq 3 | sponge",
            "sponge",
            Some(unknown(Noun::Program, None)),
        ),
        (
            "kafka-console-producer.sh --topic t",
            "kafka-console-producer.sh",
            Some(Trouble::NoInput),
        ),
        ("cat > f", "cat", Some(Trouble::NoInput)),
        ("seq 3 >", ">", None),
        ("seq 3 &&", "&&", None),
        ("seq 3 > f | cat", "|", None),
        ("seq 3 | grep -P 1", "-P", None),
        ("seq x", "x", None),
    ] {
        let Diagnostic { problem, span } = diagnostic(text);
        assert_eq!(&text[span], word, "{text}");
        let misfits = matches!(
            problem.trouble,
            Trouble::Incomplete(_) | Trouble::Unexpected(_) | Trouble::Invalid(_)
        );
        assert!(
            trouble.map_or(misfits, |trouble| trouble == problem.trouble),
            "{text}: {problem:?}"
        );
    }
}
