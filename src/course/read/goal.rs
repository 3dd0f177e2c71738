//! Reads a goal, with its checks and their searches.

use super::block::Block;
use crate::base::{EventId, LessonFlaw, Millis, Problem, Trouble, Wanted, literal};
use crate::course::check::TriedRecord;
use crate::course::{Cases, Check, Goal, Search};
use crate::kafka::Offset;
use crate::script::Diagnostic;

/// Whether the directive belongs to the goal before it.
pub(super) fn is_part_of_goal(name: &str) -> bool {
    matches!(name, "@check" | "@rewind") || is_search(name)
}

fn is_search(name: &str) -> bool {
    matches!(name, "@whenever" | "@during" | "@every")
}

/// Reads the `@goal` or `@keep` with which the blocks begin.
pub(super) fn goal(blocks: &[Block<'_>]) -> Result<Goal, Diagnostic> {
    let first = &blocks[0];
    let text = first.phrase()?;
    let mut checks = Vec::new();
    let parts = blocks[1..].iter();
    let mut parts = parts
        .take_while(|block| is_part_of_goal(block.name))
        .peekable();
    while let Some(block) = parts.next() {
        let mut check = Check {
            is_rewound: block.name == "@rewind",
            ..Check::default()
        };
        if is_search(block.name) {
            check.search = Some(search(block)?);
        } else if let Some(next) = parts.next_if(|next| is_search(next.name)) {
            check.lines = block.passage(0)?;
            check.search = Some(search(next)?);
        } else {
            check.lines = block.check()?;
        }
        checks.push(check);
    }
    if checks.is_empty() {
        return Err(first.flaw(LessonFlaw::Lacks("@check")));
    }
    Ok(Goal {
        text,
        span: first.span.clone(),
        checks,
        is_kept: first.name == "@keep",
    })
}

fn search(block: &Block<'_>) -> Result<Search, Diagnostic> {
    const EVERY: &str = "@every TOPIC DURATION";
    const DURING: &str = "@during DURATION [WORDS]";
    const WHENEVER: &str = "@whenever DURATION [WORDS]";
    let incomplete = |form| block.blame(Problem::new(block.name, Trouble::Incomplete(form)));
    let words: Vec<&str> = block.rest_of_line().split_whitespace().collect();
    let (cases, window) = match (block.name, &words[..]) {
        ("@every", [topic, window]) => (Cases::Records(topic.to_string()), window),
        ("@every", _) => return Err(incomplete(EVERY)),
        (_, [window, label @ ..]) => (Cases::Moments(label.join(" ")), window),
        ("@during", []) => return Err(incomplete(DURING)),
        (_, []) => return Err(incomplete(WHENEVER)),
    };
    let search = Search {
        cases,
        window: literal::duration(window)
            .filter(|&length| length >= Millis::ZERO)
            .ok_or_else(|| block.blame(Problem::invalid(window, Wanted::Duration)))?,
        ends_with_window: block.name == "@during",
        lines: block.unread_passage(1),
        span: block.first_line(),
    };
    let any_record = TriedRecord {
        event: EventId(0),
        partition: 0,
        offset: Offset(0),
    };
    match search.cases {
        Cases::Moments(_) => block.require_expectation(&search.lines)?,
        Cases::Records(_) => block.require_expectation(&search.lines_for(any_record))?,
    }
    Ok(search)
}
