//! Reads a scenario, and reports every line that is wrong.

use super::arguments::{Arguments, count};
use super::diagnostic::Diagnostic;
use super::forms::{form_of, verb_of};
use super::instruction::{Instruction, Script, Statement};
use super::line::Words;
use super::pasted::begins_shell_line;
use super::program::Program;
use super::shell::{self, Condition, Invocation, Pipeline, Stage};
use super::switch::Switch;
use super::variables::assignments;
use super::words::Splitter;
use super::wrappers::refuse_foreign;
use super::{VERSION, command, expectation, question};
use crate::app::OwnEffect;
use crate::base::{Foreign, Limit, Problem, Trouble};
use crate::world::Command;
use std::rc::Rc;

/// More would bury the first, which is the likeliest cause of the rest.
const MOST_DIAGNOSTICS: usize = 20;

/// A file's bytes as text.
pub fn as_text(bytes: &[u8]) -> Result<&str, Problem> {
    // UTF-16 with no byte order mark would pass, with a zero beside each letter.
    let text = str::from_utf8(bytes).ok().filter(|_| !bytes.contains(&0));
    text.ok_or_else(|| Problem::new("", Trouble::NotUtf8))
}

/// `as_text`, within the limit on a scenario.
pub fn decode(bytes: &[u8]) -> Result<&str, Problem> {
    Limit::TextBytes.check(bytes.len(), "")?;
    as_text(bytes)
}

/// Text as a text area would hold it: without a byte order mark, and with one kind of line break.
pub fn clean(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Refuses a terminal's colour codes. They are invisible, and would make a right word look misspelt.
pub fn refuse_colour_codes(text: &str) -> Result<(), Diagnostic> {
    match text.find('\u{1b}') {
        Some(at) => Err(Diagnostic {
            problem: Problem::new("", Trouble::ColourCodes),
            span: at..at + 1,
        }),
        None => Ok(()),
    }
}

/// Reads a whole scenario.
pub fn parse(text: &str) -> Result<Script, Vec<Diagnostic>> {
    parse_after(Vec::new(), text)
}

/// Reads lines that follow those which have declared these effects.
pub fn parse_after(mut effects: Vec<Rc<OwnEffect>>, text: &str) -> Result<Script, Vec<Diagnostic>> {
    if let Err(problem) = Limit::TextBytes.check(text.len(), "") {
        return Err(vec![Diagnostic {
            problem,
            span: 0..0,
        }]);
    }
    refuse_colour_codes(text).map_err(|diagnostic| vec![diagnostic])?;
    let mut statements = Vec::new();
    let mut diagnostics = Vec::new();
    for (index, line) in Splitter::new(text).enumerate() {
        match line.and_then(|line| statement(text, line, index, statements.last(), &effects)) {
            Ok(statement) => {
                if let Instruction::World(Command::Effect(own)) = &statement.instruction {
                    effects.push(own.clone());
                }
                statements.push(statement);
            }
            Err(diagnostic) => {
                let is_hopeless = matches!(
                    diagnostic.problem.trouble,
                    Trouble::NewerVersion | Trouble::Past(Limit::Commands)
                );
                diagnostics.push(diagnostic);
                if is_hopeless || diagnostics.len() == MOST_DIAGNOSTICS {
                    break;
                }
            }
        }
    }
    if !diagnostics.is_empty() {
        return Err(diagnostics);
    }
    Ok(Script {
        text: text.into(),
        statements,
    })
}

/// Reads the line of `text` that has `index` commands before it.
fn statement(
    text: &str,
    line: Words,
    index: usize,
    last: Option<&Statement>,
    effects: &[Rc<OwnEffect>],
) -> Result<Statement, Diagnostic> {
    match instruction(&line, index, last, effects) {
        Ok(instruction) => Ok(Statement {
            instruction,
            span: line.span,
        }),
        Err(problem) => Err(Diagnostic::within(text, line.span, problem)),
    }
}

fn instruction(
    line: &Words,
    index: usize,
    last: Option<&Statement>,
    effects: &[Rc<OwnEffect>],
) -> Result<Instruction, Problem> {
    Limit::Commands.check(index + 1, "")?;
    let Some((word, rest)) = line.words.split_first() else {
        let operator = line.condition.map_or("", Condition::operator);
        return Err(Problem::new(
            operator,
            Trouble::Incomplete("COMMAND && COMMAND"),
        ));
    };
    if let Some(pairs) = assignments(&line.words) {
        check_assignment(line, last)?;
        return Ok(Instruction::Assign(pairs));
    }
    if begins_shell_line(word) {
        return shell::parse(line).map(of_pipeline);
    }
    refuse_foreign(word, rest.first().map(String::as_str))?;
    let form = form_of(word)?;
    if line.condition.is_some() {
        return Err(Problem::new(word, Trouble::Foreign(Foreign::Conditional)));
    }
    let arguments = &mut Arguments::new(word, rest, form, effects);
    let instruction = match verb_of(form) {
        "version" => version(arguments.word()?, index == 0)?,
        "title" => Instruction::Title(arguments.text()?),
        "say" => Instruction::Say(arguments.text()?),
        "switch" => Instruction::Switch(Switch::parse(arguments)?),
        // The splitter takes off one that begins its line and has a command after it.
        "when" if rest.len() > 1 => return Err(arguments.unexpected(word)),
        "when" => return Err(arguments.incomplete()),
        "expect" => Instruction::Expect(expectation::parse(arguments)?),
        "prove" => Instruction::Ask(question::prove(arguments)?),
        "why" => Instruction::Ask(question::why(arguments)?),
        "preview" => Instruction::Ask(question::preview(arguments)?),
        "compare" => Instruction::Ask(question::compare(arguments)?),
        "timeline" => Instruction::Ask(question::Question::Timeline),
        verb => Instruction::World(command::parse(verb, arguments)?),
    };
    arguments.finish()?;
    Ok(instruction)
}

/// The plainest instruction that does what the pipeline does.
fn of_pipeline(pipeline: Pipeline) -> Instruction {
    match (pipeline.condition, pipeline.wait(), pipeline.lone_stage()) {
        (None, Some(wait), _) => Instruction::World(wait),
        (
            None,
            _,
            Some(Stage {
                program: Program::Tool(tool),
                arguments,
                ..
            }),
        ) => Instruction::Tool(Invocation {
            tool: *tool,
            arguments: arguments.clone(),
        }),
        _ => Instruction::Shell(pipeline),
    }
}

/// A variable is set as the text is read, so it cannot wait to see how a program ends.
fn check_assignment(line: &Words, last: Option<&Statement>) -> Result<(), Problem> {
    let follows_assignment =
        last.is_some_and(|last| matches!(last.instruction, Instruction::Assign(_)));
    match line.condition {
        Some(Condition::Success) if follows_assignment => Ok(()),
        Some(_) => Err(Problem::new(
            &line.words[0],
            Trouble::Foreign(Foreign::Conditional),
        )),
        None => Ok(()),
    }
}

fn version(word: &str, is_first: bool) -> Result<Instruction, Problem> {
    let number = count(word, 1, i64::MAX)?;
    if !is_first {
        return Err(Problem::new("version", Trouble::VersionNotFirst));
    }
    if number > VERSION.into() {
        return Err(Problem::new(word, Trouble::NewerVersion));
    }
    Ok(Instruction::Version)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::forms::command_verbs;

    #[test]
    fn every_form_has_a_reader() {
        for verb in command_verbs() {
            if let Err(diagnostics) = parse(verb) {
                let trouble = &diagnostics[0].problem.trouble;
                assert!(matches!(trouble, Trouble::Incomplete(_)), "{verb}");
            }
        }
    }
}
