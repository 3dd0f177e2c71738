//! Finds the program of a pipeline's stage, behind its wrappers. There is one machine here, so those are dropped.

use super::line::Token;
use super::program::{Program, Utility};
use super::variables::assignment;
use super::words::Splitter;
use super::wrappers::{CONTAINER_TOOLS, PREFIXES, SHELLS, refuse, refuse_foreign, stem};
use crate::base::{Foreign, Noun, Problem};
use std::collections::VecDeque;

/// Those options of `sudo` and of an `exec` that take the next word as their value.
const OPTIONS_WITH_VALUE: &str = "-u --user -g --group -e --env --env-file -w --workdir --index -n --namespace -c \
                                  --container --context --kubeconfig";

/// The words of a line that have not been read yet.
pub(super) struct Tokens(pub VecDeque<Token>);

impl Tokens {
    fn peek(&self) -> Option<&str> {
        self.0
            .front()
            .filter(|token| !token.is_operator)
            .map(|token| token.text.as_str())
    }

    /// Takes the next word, unless an operator comes first.
    pub fn word(&mut self) -> Option<String> {
        Some(self.0.pop_front_if(|token| !token.is_operator)?.text)
    }

    /// Takes a stage's wrappers and the name of its program. None if the stage has no word.
    pub fn program(&mut self) -> Result<Option<Program>, Problem> {
        while let Some(word) = self.word() {
            if let Some(program) = Program::named(&word).filter(|_| assignment(&word).is_none()) {
                return Ok(Some(program));
            } else if PREFIXES.contains(&stem(&word)) {
                self.pass_options();
            } else if CONTAINER_TOOLS.contains(&stem(&word)) {
                self.enter_container(&word)?;
            } else if SHELLS.contains(&stem(&word)) {
                self.enter_shell(&word)?;
            } else if assignment(&word).is_none() {
                refuse_foreign(&word, self.peek())?;
                return Err(Problem::unknown(
                    Noun::Program,
                    &word,
                    Program::all().map(Program::name),
                ));
            }
        }
        Ok(None)
    }

    fn pass_options(&mut self) {
        while self.peek().is_some_and(|word| word.starts_with('-')) {
            let option = self.word().unwrap_or_default();
            if OPTIONS_WITH_VALUE.split(' ').any(|known| known == option) {
                self.word();
            }
        }
    }

    /// Passes `exec OPTIONS CONTAINER --`, and whatever comes before `exec`.
    fn enter_container(&mut self, tool: &str) -> Result<(), Problem> {
        loop {
            match self.word().as_deref() {
                Some("exec" | "rsh") => break,
                Some(_) => {}
                None => return refuse(tool, Foreign::Container),
            }
        }
        self.pass_options();
        self.word();
        self.pass_options();
        Ok(())
    }

    /// Puts the pipeline of `bash -c '...'` in the place of its quotation.
    fn enter_shell(&mut self, shell: &str) -> Result<(), Problem> {
        let mut has_text = false;
        while self.peek().is_some_and(|word| word.starts_with('-')) {
            has_text |= self
                .word()
                .is_some_and(|option| !option.starts_with("--") && option.contains('c'));
        }
        if self.0.is_empty() && !has_text {
            // It would open a prompt, at which the lines that follow are typed.
            self.0.push_front(Token::word(Utility::True.name()));
        }
        if !has_text {
            return Ok(());
        }
        let text = self.word().unwrap_or_default();
        let mut lines = Splitter::new(&text);
        match (lines.next(), lines.next()) {
            (Some(Err(diagnostic)), _) => Err(diagnostic.problem),
            (Some(Ok(line)), None) if line.document.is_empty() && line.condition.is_none() => {
                for token in line.tokens().into_iter().rev() {
                    self.0.push_front(token);
                }
                Ok(())
            }
            _ => refuse(shell, Foreign::Script),
        }
    }
}
