//! `replay-lab check`, for a lesson or a challenge.

use crate::input::Scenario;
use crate::terminal::{self, Verdict, print};
use replay_lab::course::Lesson;
use replay_lab::course::audit::audit;
use replay_lab::script::Diagnostic;
use replay_lab::text::message;
use replay_lab::view::diagnostic::{Remark, line_number};
use replay_lab::view::words::audit::claim;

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
    let refuse = |diagnostic: &Diagnostic, text: &str| {
        complain(&Remark::of(diagnostic, text), text);
        Verdict::BadInput
    };
    let lesson = match Lesson::read(&file.text, variant) {
        Ok(lesson) => lesson,
        Err(rejection) => return refuse(&rejection.diagnostics[0], &rejection.text),
    };
    let entries = match audit(&lesson, variant == 0) {
        Ok(entries) => entries,
        Err(diagnostic) => return refuse(&diagnostic, &lesson.source),
    };
    let mut verdict = Verdict::Holds;
    for entry in entries {
        let (message, detail) = claim(&entry.claim);
        if !entry.holds {
            let remark = Remark {
                line: line_number(&lesson.source, entry.span.start),
                span: entry.span,
                message,
                detail,
            };
            complain(&remark, &lesson.source);
            verdict = Verdict::Fails;
        } else if variant == 0 {
            print(&format!("  {message}"));
        }
    }
    verdict
}
