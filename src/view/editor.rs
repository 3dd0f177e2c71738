//! The scenario's text, line by line, with its faults marked in place.

use super::diagnostic::Remark;
use super::words::guidance;
use crate::script::{Instruction, parse};
use crate::session::{Rejection, Session};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorLine {
    /// The text before a marked word, the word, and the text after.
    pub parts: [String; 3],
    /// Whether it lies beyond the cursor.
    pub is_ahead: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub text: String,
    pub lines: Vec<EditorLine>,
    pub remarks: Vec<Remark>,
    /// How the expectations that have run came out.
    pub verdict: Option<String>,
}

/// Beyond this, the rest of the text is drawn as one block, with no numbers or marks.
const MOST_LINES: usize = 2000;

/// How many of the `expect` lines that have run held, and how many failed.
pub fn expectations(session: &Session) -> (usize, usize) {
    let expects = session
        .run()
        .performed(session.script())
        .filter(|(at, _)| matches!(at.instruction, Instruction::Expect(_)));
    expects.fold((0, 0), |(held, failed), (_, outcome)| {
        match outcome.mismatches.is_empty() {
            true => (held + 1, failed),
            false => (held, failed + 1),
        }
    })
}

impl Editor {
    /// `draft` is text that has been typed and not run, and `refused` what last came of running some.
    pub fn of(session: &Session, draft: Option<&str>, refused: Option<&Rejection>) -> Self {
        let (script, run) = (session.script(), session.run());
        let (text, remarks, ahead, verdict) = match draft {
            Some(draft) => {
                let refused = refused
                    .filter(|refused| &*refused.text == draft)
                    .map(|refused| refused.diagnostics.clone());
                let diagnostics = refused.or_else(|| parse(draft).err()).unwrap_or_default();
                (
                    draft,
                    diagnostics
                        .iter()
                        .map(|diagnostic| Remark::of(diagnostic, draft))
                        .collect(),
                    None,
                    None,
                )
            }
            None => {
                let (held, failed) = expectations(session);
                let ahead = script
                    .statements
                    .get(run.outcomes().len())
                    .map(|statement| statement.span.start);
                let verdict = (held + failed > 0).then(|| guidance::expectations(held, failed));
                (
                    &*script.text,
                    Remark::failures(script, run).take(20).collect::<Vec<_>>(),
                    ahead,
                    verdict,
                )
            }
        };
        let mut start = 0;
        let line = |line: &str| {
            let (from, to) = (start, start + line.len());
            start = to + 1;
            let marked = remarks
                .iter()
                .map(|remark| &remark.span)
                .find(|span| span.start < to && from < span.end);
            let (left, right) =
                marked.map_or((to, to), |span| (span.start.max(from), span.end.min(to)));
            let parts = [&text[from..left], &text[left..right], &text[right..to]].map(String::from);
            EditorLine {
                parts,
                is_ahead: ahead.is_some_and(|ahead| to > ahead),
            }
        };
        Self {
            text: text.into(),
            lines: text.splitn(MOST_LINES + 1, '\n').map(line).collect(),
            remarks,
            verdict,
        }
    }
}
