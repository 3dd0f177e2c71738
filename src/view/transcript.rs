//! The console's scroll-back: each command that has run, and what it printed.

use super::findings;
use super::words::notices;
use crate::script::Instruction;
use crate::session::Session;
use crate::tools::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// `command`, `out`, `err`, `log`, `ours`, `finding` or `failure`.
    pub kind: &'static str,
    pub text: String,
}

/// The last `most` rows, oldest first.
pub fn latest(session: &Session, most: usize) -> Vec<Row> {
    let (script, run, mut rows) = (session.script(), session.run(), Vec::new());
    for index in (0..run.outcomes().len()).rev() {
        let (outcome, instruction) = (
            &run.outcomes()[index],
            &script.statements[index].instruction,
        );
        if rows.len() >= most {
            break;
        }
        if !is_shown(instruction) {
            continue;
        }
        rows.extend(outcome.mismatches.iter().rev().map(|mismatch| {
            let (_, wanted, found) = notices::mismatch(mismatch);
            Row {
                kind: "failure",
                text: format!("{wanted}. {found}"),
            }
        }));
        if matches!(instruction, Instruction::Expect(_)) && outcome.mismatches.is_empty() {
            rows.push(Row {
                kind: "ours",
                text: "That holds.".into(),
            });
        }
        let answer = outcome
            .finding
            .iter()
            .flat_map(|finding| findings::lines(finding, script, run.world()));
        rows.extend(answer.rev().take(most).map(|text| Row {
            kind: "finding",
            text,
        }));
        rows.extend(
            outcome
                .output
                .lines()
                .rev()
                .take(most)
                .map(|line| match line {
                    Line::Out(text) => Row {
                        kind: "out",
                        text: text.to_string(),
                    },
                    Line::Err(text) => Row {
                        kind: "err",
                        text: text.to_string(),
                    },
                    Line::Log(text) => Row {
                        kind: "log",
                        text: text.to_string(),
                    },
                    Line::Hint(hint) => Row {
                        kind: "ours",
                        text: notices::hint(hint),
                    },
                    Line::Notice(notice) => Row {
                        kind: "ours",
                        text: notices::notice(notice, run.world()),
                    },
                }),
        );
        rows.push(Row {
            kind: "command",
            text: script.source(index).into(),
        });
    }
    rows.truncate(most);
    rows.reverse();
    rows
}

/// The command that ran `back` commands ago, counting from 1.
pub fn command(session: &Session, back: usize) -> Option<String> {
    let script = session.script();
    let commands = (0..session.run().outcomes().len())
        .rev()
        .filter(|&index| is_shown(&script.statements[index].instruction));
    commands
        .map(|index| script.source(index).into())
        .nth(back.checked_sub(1)?)
}

fn is_shown(instruction: &Instruction) -> bool {
    !matches!(
        instruction,
        Instruction::Version | Instruction::Title(_) | Instruction::Say(_)
    )
}
