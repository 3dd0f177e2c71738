//! Splits a `.lesson` file into directives, and reads the text of one as prose, lines or rules.

use crate::app::OwnEffect;
use crate::base::{LessonFlaw, Problem, Trouble, Wanted};
use crate::course::{Attempt, Passage, Rule};
use crate::script::{Diagnostic, Instruction};
use std::ops::Range;
use std::rc::Rc;

/// A directive, and the text that it owns.
pub(super) struct Block<'a> {
    /// Those that the lesson's `@setup` declares, for every other block.
    pub effects: Vec<Rc<OwnEffect>>,
    pub name: &'a str,
    /// Of its name.
    pub span: Range<usize>,
    /// Each line with where it begins. The first is the rest of the directive's own.
    lines: Vec<(usize, &'a str)>,
}

/// Whether a line is blank or a comment.
pub(super) fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || line.trim().starts_with('#')
}

/// Whether a line opens or closes a block of code.
fn is_fence(line: &str) -> bool {
    line.trim().starts_with("```")
}

pub(super) fn flaw(word: &str, span: &Range<usize>, flaw: LessonFlaw) -> Diagnostic {
    Diagnostic {
        problem: Problem::new(word, Trouble::Lesson(flaw)),
        span: span.clone(),
    }
}

/// The directives of a file, in order.
pub(super) fn blocks(source: &str) -> Result<Vec<Block<'_>>, Diagnostic> {
    let mut blocks = Vec::<Block<'_>>::new();
    let mut at = 0;
    let mut is_fenced = false;
    for line in source.split('\n') {
        let start = at + line.len() - line.trim_start().len();
        match (line.split_whitespace().next(), blocks.last_mut()) {
            // A Java annotation in a code block is no directive.
            (Some(name), _) if name.starts_with('@') && !is_fenced => {
                let span = start..start + name.len();
                blocks.push(Block {
                    effects: Vec::new(),
                    name,
                    lines: vec![(span.end, &line[span.end - at..])],
                    span,
                });
            }
            (_, Some(block)) => block.lines.push((at, line)),
            _ if is_remark(line) => {}
            _ => return Err(flaw("", &(start..at + line.len()), LessonFlaw::NoHeader)),
        }
        if is_fence(line) {
            is_fenced = !is_fenced;
        }
        at += line.len() + 1;
    }
    if is_fenced && let Some(block) = blocks.last() {
        return Err(block.flaw(LessonFlaw::OpenFence));
    }
    Ok(blocks)
}

impl Block<'_> {
    pub fn flaw(&self, what: LessonFlaw) -> Diagnostic {
        flaw(self.name, &self.span, what)
    }

    /// Places a problem at the directive's name.
    pub fn blame(&self, problem: Problem) -> Diagnostic {
        Diagnostic {
            problem,
            span: self.span.clone(),
        }
    }

    /// What follows the name on the directive's own line.
    pub fn rest_of_line(&self) -> &str {
        let (_, line) = self.lines[0];
        line.trim()
    }

    /// The span of the directive's own line.
    pub fn first_line(&self) -> Range<usize> {
        let (at, line) = self.lines[0];
        self.span.start..at + line.trim_end().len()
    }

    /// The span of its text.
    pub fn text_span(&self) -> Range<usize> {
        let (at, line) = self.lines[self.lines.len() - 1];
        self.span.end..at + line.len()
    }

    /// Its text as Markdown.
    pub fn prose(&self) -> Result<String, Diagnostic> {
        self.prose_after(0)
    }

    /// As `prose`, without the first `skipped` lines. Only a code block keeps its indentation, counted from its fence.
    pub fn prose_after(&self, skipped: usize) -> Result<String, Diagnostic> {
        let mut text = String::new();
        // The indentation of the fence that is open.
        let mut fence = None;
        for (_, line) in self.lines.iter().skip(skipped) {
            let indent = line.chars().take_while(|c| c.is_whitespace()).count();
            if is_fence(line) {
                fence = fence.xor(Some(indent));
            }
            text += &" ".repeat(fence.map_or(0, |fence| indent.saturating_sub(fence)));
            text += line.trim();
            text.push('\n');
        }
        if text.trim().is_empty() {
            return Err(self.flaw(LessonFlaw::Empty));
        }
        Ok(text.trim().into())
    }

    /// Its text on one line.
    pub fn phrase(&self) -> Result<String, Diagnostic> {
        Ok(self.prose()?.replace('\n', " "))
    }

    /// Its text as scenario lines, without the first `skipped`.
    pub fn passage(&self, skipped: usize) -> Result<Passage, Diagnostic> {
        let passage = self.unread_passage(skipped);
        passage.script()?;
        Ok(passage)
    }

    /// As `passage`, whether or not the lines parse.
    pub fn unread_passage(&self, skipped: usize) -> Passage {
        let mut passage = Passage::after(self.effects.clone());
        for (at, line) in self
            .lines
            .iter()
            .skip(skipped)
            .filter(|(_, line)| !line.trim().is_empty())
        {
            let start = at + line.len() - line.trim_start().len();
            passage.push(line.trim(), start..start + line.trim().len());
        }
        passage
    }

    /// Its text as scenario lines, which must expect something.
    pub fn check(&self) -> Result<Passage, Diagnostic> {
        let check = self.passage(0)?;
        self.require_expectation(&check)?;
        Ok(check)
    }

    /// Refuses lines of this directive that do not parse, or expect nothing.
    pub fn require_expectation(&self, lines: &Passage) -> Result<(), Diagnostic> {
        let expects = lines
            .script()?
            .statements
            .iter()
            .any(|at| matches!(at.instruction, Instruction::Expect(_)));
        if expects {
            Ok(())
        } else {
            Err(self.flaw(LessonFlaw::Lacks("expect")))
        }
    }

    /// Its text as a label, and then scenario lines.
    pub fn attempt(&self) -> Result<Attempt, Diagnostic> {
        let lines = self.passage(1)?;
        if lines.text.is_empty() {
            return Err(self.flaw(LessonFlaw::Empty));
        }
        Ok(Attempt {
            label: self.rest_of_line().into(),
            span: self.span.clone(),
            lines,
        })
    }

    /// Its words, as indices of `names`.
    pub fn picks(&self, names: &'static [&'static str]) -> Result<Vec<usize>, Diagnostic> {
        let unknown = |word| self.blame(Problem::invalid(word, Wanted::OneOf(names)));
        let text = self.phrase()?;
        let pick = |word| {
            names
                .iter()
                .position(|name| *name == word)
                .ok_or_else(|| unknown(word))
        };
        text.split_whitespace().map(pick).collect()
    }

    /// Its text as the rules of `@allow`, one on each line.
    pub fn rules(&self) -> Result<Vec<Rule>, Diagnostic> {
        let lines = self.lines.iter().filter(|(_, line)| !is_remark(line));
        let rule = |&(at, line): &(usize, &str)| {
            Rule::read(line).map_err(|problem| Diagnostic {
                problem,
                span: at..at + line.len(),
            })
        };
        lines.map(rule).collect()
    }
}

/// Refuses a directive that comes twice, unless it is one of `repeatable`.
pub(super) fn refuse_repeats(blocks: &[Block<'_>], repeatable: &[&str]) -> Result<(), Diagnostic> {
    let mut seen = Vec::new();
    for block in blocks
        .iter()
        .filter(|block| !repeatable.contains(&block.name))
    {
        if seen.contains(&block.name) {
            return Err(block.blame(Problem::new(block.name, Trouble::Repeated)));
        }
        seen.push(block.name);
    }
    Ok(())
}
