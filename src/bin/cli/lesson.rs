//! `replay-lab check`, for a lesson or a challenge.

use crate::input::Scenario;
use crate::{Verdict, print, report};
use replay_lab::course::Lesson;
use replay_lab::course::audit::audit;
use replay_lab::script::Diagnostic;
use replay_lab::view::diagnostic::{Remark, line_number};
use replay_lab::view::words::audit::claim;

/// Audits the whole lesson with its own numbers, and then its question with every other set.
pub fn check(file: &Scenario) -> Verdict {
    print(&file.name);
    let variants = Lesson::read(&file.text, 0).map_or(1, |lesson| lesson.variants);
    let flawed = (0..variants)
        .map(|variant| check_variant(file, variant))
        .find(|&verdict| verdict != Verdict::Holds);
    if flawed.is_none() && variants > 1 {
        print(&format!(
            "  practice: one choice is right with each of {variants} sets of numbers"
        ));
    }
    flawed.unwrap_or(Verdict::Holds)
}

fn check_variant(file: &Scenario, variant: u32) -> Verdict {
    let name = if variant == 0 {
        file.name.clone()
    } else {
        format!("{} (with other numbers)", file.name)
    };
    let complain = |remark: &Remark, text: &str| {
        report::complain(
            remark,
            &Scenario {
                name: name.clone(),
                text: text.into(),
            },
        );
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
    for entry in &entries {
        let ((message, detail), span) = (claim(&entry.claim), entry.span.clone());
        if !entry.holds {
            complain(
                &Remark {
                    line: line_number(&lesson.source, span.start),
                    span,
                    message,
                    detail,
                },
                &lesson.source,
            );
        } else if variant == 0 {
            print(&format!("  {message}"));
        }
    }
    if entries.iter().all(|entry| entry.holds) {
        Verdict::Holds
    } else {
        Verdict::Fails
    }
}
