//! Reads and prints a pipeline.

use super::{Errors, Input, Pipeline, Program, Redirect, Stage};
use crate::base::{Noun, Problem, Trouble};
use crate::script::words::{Words, ends_document};
use crate::script::{Instruction, shell_quote};
use crate::tools::Invocation;
use std::fmt;

const FORM: &str = "COMMAND [< FILE] [2>/dev/null] [| COMMAND] [> FILE]";

pub fn parse(line: &Words) -> Result<Instruction, Problem> {
    let mut words = line
        .words
        .iter()
        .enumerate()
        .skip(line.verb())
        .map(|(at, word)| (word, line.is_operator(at)));
    let (mut pipeline, mut stage) = (Pipeline::default(), stage(&line.words[line.verb()])?);
    words.next();
    while let Some((word, is_operator)) = words.next() {
        let mut operand = || {
            let next = words.next().filter(|(operand, is_operator)| {
                !is_operator && (!operand.is_empty() || word == "<<<")
            });
            next.map(|(operand, _)| operand.clone())
                .ok_or_else(|| Problem::new(word, Trouble::Incomplete(FORM)))
        };
        let takes_input = pipeline.stages.is_empty() && pipeline.input.is_none();
        match word.as_str() {
            _ if !is_operator => stage.arguments.push(word.clone()),
            "<" if takes_input => pipeline.input = Some(Input::File(operand()?)),
            "<<<" if takes_input => {
                pipeline.input = Some(Input::Document((operand()? + "\n").into()))
            }
            "<<" | "<<-" if takes_input => {
                pipeline.input =
                    operand().map(|_| Some(Input::Document(line.document.as_str().into())))?
            }
            ">" | ">>" if pipeline.redirect.is_none() => {
                pipeline.redirect = Some(Redirect {
                    file: operand()?,
                    appends: word == ">>",
                })
            }
            "2>&1" => stage.errors = Errors::Merged,
            "2>" if operand()? == "/dev/null" => stage.errors = Errors::Dropped,
            "|" if pipeline.redirect.is_none() => pipeline
                .stages
                .push(std::mem::replace(&mut stage, self::stage(&operand()?)?)),
            _ => return Err(Problem::new(word, Trouble::Unexpected(FORM))),
        }
    }
    Ok(match stage.program {
        Program::Tool(tool) if line.operators.is_empty() => Instruction::Tool(Invocation {
            tool,
            arguments: stage.arguments,
        }),
        _ => {
            pipeline.stages.push(stage);
            Instruction::Shell(pipeline)
        }
    })
}

fn stage(word: &str) -> Result<Stage, Problem> {
    let unknown = || Problem::unknown(Noun::Program, word, Program::all().map(Program::name));
    Ok(Stage {
        program: Program::named(word).ok_or_else(unknown)?,
        arguments: Vec::new(),
        errors: Errors::Shown,
    })
}

/// A word that no line of the document could be taken for.
fn end_of(document: &str) -> String {
    let taken = document.lines().any(|line| ends_document(line, "EOF"));
    let most = document
        .lines()
        .map(|line| line.matches('_').count() + 1)
        .max()
        .filter(|_| taken);
    format!("EOF{}", "_".repeat(most.unwrap_or(0)))
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, stage) in self.stages.iter().enumerate() {
            write!(
                f,
                "{}{}",
                if index > 0 { " | " } else { "" },
                stage.program.name()
            )?;
            stage
                .arguments
                .iter()
                .try_for_each(|word| write!(f, " {}", shell_quote(word)))?;
            match self.input.as_ref().filter(|_| index == 0) {
                Some(Input::File(file)) => write!(f, " < {}", shell_quote(file))?,
                // In quotes, so that a real shell expands nothing in it.
                Some(Input::Document(text)) => write!(f, " <<'{}'", end_of(text))?,
                None => {}
            }
            if let Some(Redirect { file, appends }) = self
                .redirect
                .as_ref()
                .filter(|_| index + 1 == self.stages.len())
            {
                write!(
                    f,
                    " {} {}",
                    if *appends { ">>" } else { ">" },
                    shell_quote(file)
                )?;
            }
            f.write_str(["", " 2>&1", " 2>/dev/null"][stage.errors as usize])?;
        }
        match &self.input {
            Some(Input::Document(text)) => write!(f, "\n{text}{}", end_of(text)),
            _ => Ok(()),
        }
    }
}
