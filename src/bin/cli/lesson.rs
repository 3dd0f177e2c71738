//! `replay-lab check`, for a lesson or a challenge.

use crate::input::Scenario;
use crate::terminal::{self, Verdict, print};
use replay_lab::course::Lesson;
use replay_lab::course::audit::grid::{Dispute, grid, passing_wait};
use replay_lab::course::audit::{Claim, audit};
use replay_lab::text::{Message, message};
use replay_lab::view::diagnostic::{Remark, line_number};
use replay_lab::view::words::audit::remark;
use replay_lab::view::words::{format, notices};

/// Audits the whole lesson with its own numbers, and then its question with every other set.
pub fn check(file: &Scenario) -> Verdict {
    print(&file.name);
    let variants = Lesson::read(&file.text, 0).map_or(1, |lesson| lesson.variants);
    for variant in 0..variants {
        let verdict = check_variant(file, variant);
        if verdict != Verdict::Holds {
            return verdict;
        }
    }
    if variants > 1 {
        let practice = message!("cli-practice", count = variants);
        print(&format!("  {practice}"));
    }
    Verdict::Holds
}

/// Audits the lesson with one set of numbers. Set 0 is its own.
fn check_variant(file: &Scenario, variant: u32) -> Verdict {
    let name = if variant == 0 {
        file.name.clone()
    } else {
        message!("cli-other-numbers", file = &file.name).to_string()
    };
    let complain = |remark: &Remark, text: &str| {
        let scenario = Scenario {
            name: name.clone(),
            text: text.into(),
        };
        terminal::complain(remark, &scenario);
    };
    let lesson = match Lesson::read(&file.text, variant) {
        Ok(lesson) => lesson,
        Err(rejection) => {
            let text = &rejection.text;
            complain(&Remark::of(&rejection.diagnostics[0], text), text);
            return Verdict::BadInput;
        }
    };
    let mut verdict = Verdict::Holds;
    for mut entry in audit(&lesson, variant == 0) {
        if let Claim::Waiting(wait @ None) = &mut entry.claim {
            *wait = passing_wait(&lesson.steps[entry.step]);
            entry.holds = wait.is_none();
        }
        let remark = remark(&entry, &lesson.source);
        if !entry.holds {
            complain(&remark, &lesson.source);
            verdict = verdict.max(match entry.claim {
                Claim::Slip(_) => Verdict::BadInput,
                _ => Verdict::Fails,
            });
        } else if variant == 0 {
            print(&format!("  {}", remark.message));
        }
    }
    if variant > 0 || verdict == Verdict::BadInput {
        return verdict;
    }
    for (index, step) in lesson.steps.iter().enumerate() {
        let grid = grid(step);
        for dispute in &grid.disputes {
            complain(&remark_on(dispute, &lesson.source), &lesson.source);
            verdict = Verdict::Fails;
        }
        if grid.tried > 0 && grid.disputes.is_empty() {
            let step = index + 1;
            let agreed = message!("cli-grid", step, count = grid.tried, passed = grid.accepted);
            print(&format!("  {agreed}"));
        }
    }
    verdict
}

fn remark_on(dispute: &Dispute, source: &str) -> Remark {
    let answer = &dispute.answer;
    let (message, detail) = match &dispute.refusal {
        Some(refusal) => {
            let case = message!("cli-grid-case", wait = format::length(refusal.after));
            let mismatch = refusal.mismatch.as_ref().map(notices::mismatch);
            let found = mismatch.map(|(_, _, found)| found).unwrap_or_default();
            (
                message!("cli-grid-accepts", answer),
                Message::sentences([case, found, message!("cli-grid-accepts-fix")]),
            )
        }
        None => (
            message!("cli-grid-refuses", answer),
            message!("cli-grid-refuses-fix"),
        ),
    };
    Remark {
        span: dispute.span.clone(),
        line: line_number(source, dispute.span.start),
        message,
        detail,
    }
}
