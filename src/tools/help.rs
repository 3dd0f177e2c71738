//! `help`: lists the commands, or explains one.

use super::terminal::Terminal;
use crate::app::program::Verb;
use crate::base::Problem;
use crate::script::expectation;
use crate::script::forms::{Keys, form_of, verb_of, verbs};
use crate::script::shell::{Program, Utility};
use crate::text::{Message, message};

/// Explains the command that `word` names, or with no word lists them all.
pub fn run(word: Option<&str>, terminal: &mut Terminal<'_>) -> Result<(), Problem> {
    let Some(word) = word else {
        for verb in verbs() {
            terminal.out(&format!("{verb:26}{}", purpose(verb)));
        }
        return Ok(());
    };
    match Program::named(word) {
        Some(Program::Tool(tool)) => tool.help(terminal),
        Some(Program::Utility(utility)) => explain(utility.form(), terminal),
        None => explain(form_of(word)?, terminal),
    }
    Ok(())
}

/// Prints a command's form, its purpose, and the keys that it takes.
fn explain(form: &str, terminal: &mut Terminal<'_>) {
    let verb = verb_of(form);
    let Keys { own, settings } = Keys::of(verb);
    terminal.out(&format!("{form}\n{}", purpose(verb)));
    if !own.is_empty() {
        let options = own.join(", ");
        terminal.out(&message!("help-options", options).to_string());
    }
    if own.contains(&"loop") || own.contains(&"of") {
        let steps = Verb::ALL.map(Verb::name).join(", ");
        terminal.out(&message!("help-steps", steps).to_string());
    }
    if let Some(catalog) = settings {
        terminal.out(&message!("help-settings").to_string());
        for spec in catalog.specs() {
            terminal.out(&format!("  {}={}", spec.name, spec.default));
        }
    }
    if verb == "expect" {
        for subject in expectation::SUBJECTS {
            let keys = expectation::keys(subject);
            if keys.is_empty() {
                terminal.out(&format!("  {}", message!("help-takes-any-text", subject)));
            } else {
                terminal.out(&format!("  {subject}: {}", keys.join(", ")));
            }
        }
    }
}

/// What a command or a program is for, in a sentence.
fn purpose(verb: &str) -> Message {
    match Program::named(verb) {
        Some(Program::Tool(tool)) => tool.manual().purpose.clone(),
        Some(Program::Utility(utility)) => utility_purpose(utility),
        None => command_purpose(verb),
    }
}

fn command_purpose(verb: &str) -> Message {
    match verb {
        "topic" => message!("help-command-topic"),
        "group" => message!("help-command-group"),
        "effect" => message!("help-command-effect"),
        "produce" => message!("help-command-produce"),
        "start" => message!("help-command-start"),
        "stop" => message!("help-command-stop"),
        "crash" => message!("help-command-crash"),
        "throw" => message!("help-command-throw"),
        "freeze" => message!("help-command-freeze"),
        "disarm" => message!("help-command-disarm"),
        "pause" => message!("help-command-pause"),
        "resume" => message!("help-command-resume"),
        "seek" => message!("help-command-seek"),
        "advance" => message!("help-command-advance"),
        "settle" => message!("help-command-settle"),
        "next" => message!("help-command-next"),
        "step" => message!("help-command-step"),
        "txn" => message!("help-command-txn"),
        "redrive" => message!("help-command-redrive"),
        "snapshot" => message!("help-command-snapshot"),
        "restore" => message!("help-command-restore"),
        "wipe" => message!("help-command-wipe"),
        "backfill" => message!("help-command-backfill"),
        "reload" => message!("help-command-reload"),
        "why" => message!("help-command-why"),
        "preview" => message!("help-command-preview"),
        "compare" => message!("help-command-compare"),
        "prove" => message!("help-command-prove"),
        "timeline" => message!("help-command-timeline"),
        "expect" => message!("help-command-expect"),
        "broker" => message!("help-command-broker"),
        "switch" => message!("help-command-switch"),
        "when" => message!("help-command-when"),
        "title" => message!("help-command-title"),
        "say" => message!("help-command-say"),
        "seed" => message!("help-command-seed"),
        "clock" => message!("help-command-clock"),
        "version" => message!("help-command-version"),
        _ => Message::default(),
    }
}

fn utility_purpose(utility: Utility) -> Message {
    match utility {
        Utility::Help => message!("help-utility-help"),
        Utility::Cat => message!("help-utility-cat"),
        Utility::Echo => message!("help-utility-echo"),
        Utility::Seq => message!("help-utility-seq"),
        Utility::Grep => message!("help-utility-grep"),
        Utility::Head => message!("help-utility-head"),
        Utility::Tail => message!("help-utility-tail"),
        Utility::Sort => message!("help-utility-sort"),
        Utility::Awk => message!("help-utility-awk"),
        Utility::Sleep => message!("help-utility-sleep"),
        Utility::True => message!("help-utility-true"),
        Utility::Wc => message!("help-utility-wc"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_a_purpose() {
        assert_eq!(verbs().find(|verb| purpose(verb).is_empty()), None);
    }
}
