//! `replay-lab import`: the scenario goes to standard output, and all that is said about it to standard error.

use crate::input::Scenario;
use crate::terminal::{Verdict, print, refuse, remark};
use replay_lab::analysis::preview::RehearsalRunner;
use replay_lab::analysis::{Finding, Inquiry};
use replay_lab::base::Problem;
use replay_lab::import::{Import, Paste, Work, import};
use replay_lab::script::parse;
use replay_lab::session::Run;
use replay_lab::text::{Message, message};
use replay_lab::view::findings::rehearsal::answers;
use replay_lab::view::import::{complaints, sections};
use replay_lab::view::words::problems;
use std::path::PathBuf;

pub fn run(paths: &[PathBuf]) -> Verdict {
    let files: Vec<Scenario> = match paths.iter().map(|path| Scenario::read(path)).collect() {
        Ok(files) => files,
        Err(message) => return refuse(message),
    };
    let pastes: Vec<Paste<'_>> = files
        .iter()
        .map(|file| Paste {
            name: Some(&file.name),
            text: &file.text,
        })
        .collect();
    let imported = match import(&pastes, &Work::default()) {
        Ok(imported) => imported,
        Err(failure) => return refuse(Message::joined("\n", complaints(&failure))),
    };
    print(imported.scenario.trim_end());
    for (_, heading, sentences) in sections(&imported.report) {
        section(heading, sentences);
    }
    match rehearse(&imported) {
        Ok(()) => Verdict::Holds,
        Err(problem) => refuse(problems::sentence(&problem)),
    }
}

fn section(heading: Message, sentences: impl IntoIterator<Item = Message>) {
    remark(&format!("\n{heading}"));
    for sentence in sentences {
        remark(&format!("  {sentence}"));
    }
}

fn rehearse(imported: &Import) -> Result<(), Problem> {
    let script = parse(&imported.scenario).map_err(|mut all| all.swap_remove(0).problem)?;
    let mut run = Run::default();
    run.to_end(&script)
        .map_err(|diagnostic| diagnostic.problem)?;

    let mut inquiry = Inquiry::Rehearse(Box::new(RehearsalRunner::new(&run, imported.group_id)?));
    loop {
        if let Some(Finding::Rehearsal(rehearsal)) = inquiry.step(&script)? {
            section(message!("rehearsal-title", group = &imported.group), []);
            for (question, answer) in answers(&rehearsal, run.world()) {
                section(question, answer.into_iter().map(|sentence| sentence.text));
            }
            return Ok(());
        }
    }
}
