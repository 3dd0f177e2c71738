//! The scenario's text, line by line, with its faults marked in place.

use super::diagnostic::Remark;
use crate::script::{Instruction, parse};
use crate::session::{Rejection, Session};
use crate::text::{Message, message};

/// One line of the scenario's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorLine {
    /// The text before a marked word, the word, and the text after.
    pub parts: [String; 3],
    /// Whether it lies beyond the cursor.
    pub is_ahead: bool,
}

/// All that the editor's panel shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub text: String,
    pub lines: Vec<EditorLine>,
    pub remarks: Vec<Remark>,
    /// How the expectations that have run came out.
    pub verdict: Option<Message>,
}

/// Beyond this, the rest of the text is drawn as one block, with no numbers or marks.
const MOST_LINES: usize = 2000;
const MOST_FAILURES: usize = 20;

/// How many of the `expect` lines that have run held, and how many failed.
pub fn expectations(session: &Session) -> (usize, usize) {
    let mut held = 0;
    let mut failed = 0;
    for (statement, outcome) in session.run().performed(session.script()) {
        if !matches!(statement.instruction, Instruction::Expect(_)) {
            continue;
        }
        if outcome.mismatches.is_empty() {
            held += 1;
        } else {
            failed += 1;
        }
    }
    (held, failed)
}

fn verdict(session: &Session) -> Option<Message> {
    let (held, failed) = expectations(session);
    let count = held + failed;
    if count == 0 {
        None
    } else if failed == 0 {
        Some(message!(
            "notices-all-hold",
            count,
            digits = count.to_string()
        ))
    } else {
        Some(message!(
            "notices-some-fail",
            count,
            failed = failed.to_string()
        ))
    }
}

impl Editor {
    /// `draft` is text that has been typed and not run, and `refused` what last came of running some.
    pub fn of(session: &Session, draft: Option<&str>, refused: Option<&Rejection>) -> Self {
        match draft {
            Some(draft) => Self::of_draft(draft, refused),
            None => Self::of_run(session),
        }
    }

    fn of_draft(draft: &str, refused: Option<&Rejection>) -> Self {
        let diagnostics = match refused {
            Some(refused) if &*refused.text == draft => refused.diagnostics.clone(),
            _ => parse(draft).err().unwrap_or_default(),
        };
        let remarks: Vec<Remark> = diagnostics
            .iter()
            .map(|diagnostic| Remark::of(diagnostic, draft))
            .collect();
        Self {
            text: draft.into(),
            lines: lines(draft, &remarks, None),
            remarks,
            verdict: None,
        }
    }

    fn of_run(session: &Session) -> Self {
        let script = session.script();
        let run = session.run();
        let remarks: Vec<Remark> = Remark::failures(script, run).take(MOST_FAILURES).collect();
        let next = script.statements.get(run.outcomes().len());
        let ahead = next.map(|statement| statement.span.start);
        Self {
            text: script.text.to_string(),
            lines: lines(&script.text, &remarks, ahead),
            remarks,
            verdict: verdict(session),
        }
    }
}

/// `ahead` is the byte at which the first statement that has not run begins.
fn lines(text: &str, remarks: &[Remark], ahead: Option<usize>) -> Vec<EditorLine> {
    let mut lines = Vec::new();
    let mut start = 0;
    for line in text.splitn(MOST_LINES + 1, '\n') {
        let end = start + line.len();
        let mut spans = remarks.iter().map(|remark| &remark.span);
        let marked = match spans.find(|span| span.start < end && start < span.end) {
            Some(span) => span.start.max(start)..span.end.min(end),
            None => end..end,
        };
        let parts = [start..marked.start, marked.clone(), marked.end..end];
        lines.push(EditorLine {
            parts: parts.map(|part| text[part].into()),
            is_ahead: ahead.is_some_and(|ahead| end > ahead),
        });
        start = end + 1;
    }
    lines
}
