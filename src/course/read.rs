//! Reads a `.lesson` file. A line that begins with `@` is a directive, and owns the text up to the next.

use super::{Attempt, Choice, Goal, Lesson, Panel, Passage, Rule, Shortcut, Step, StepKind, vary};
use crate::base::{LessonFlaw, Limit, Noun, Problem, Trouble, Wanted};
use crate::script::{Diagnostic, Instruction, quote};
use crate::session::Rejection;
use std::ops::Range;

const VERSION: u32 = 1;
const HEADERS: [&str; 2] = ["@lesson", "@challenge"];
const DIRECTIVES: &str = "@title @question @rules @vary @setup @predict @break @fix @task @say @scene @continue \
    @group @show @choice @check @why @watch @goal @keep @offer @hint @allow @solution @wrong @outcome @followup @answer";

/// Keeps Play from lengthening the scene's own last `advance`.
const SCENE_END: &str = "# The step begins here.";

struct Block<'a> {
    name: &'a str,
    span: Range<usize>,
    /// Each line with where it begins. The first is the rest of the directive's own.
    lines: Vec<(usize, &'a str)>,
}

fn clean(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || line.trim().starts_with('#')
}

/// Whether a file means to be a lesson, and not a scenario.
pub fn is_lesson(text: &str) -> bool {
    let mut lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    lines
        .find(|line| !is_remark(line))
        .is_some_and(|line| line.trim().starts_with('@'))
}

fn flaw(word: &str, span: &Range<usize>, flaw: LessonFlaw) -> Diagnostic {
    Diagnostic {
        problem: Problem::new(word, Trouble::Lesson(flaw)),
        span: span.clone(),
    }
}

fn blocks(source: &str) -> Result<Vec<Block<'_>>, Diagnostic> {
    let (mut blocks, mut at, mut is_fenced) = (Vec::<Block<'_>>::new(), 0, false);
    for line in source.split('\n') {
        let start = at + line.len() - line.trim_start().len();
        match (line.split_whitespace().next(), blocks.last_mut()) {
            // A Java annotation in a code block is no directive.
            (Some(name), _) if name.starts_with('@') && !is_fenced => {
                let span = start..start + name.len();
                blocks.push(Block {
                    name,
                    lines: vec![(span.end, &line[span.end - at..])],
                    span,
                });
            }
            (_, Some(block)) => block.lines.push((at, line)),
            _ if is_remark(line) => {}
            _ => return Err(flaw("", &(start..at + line.len()), LessonFlaw::NoHeader)),
        }
        is_fenced ^= line.trim().starts_with("```");
        at += line.len() + 1;
    }
    match blocks.last().filter(|_| is_fenced) {
        Some(block) => Err(flaw(block.name, &block.span, LessonFlaw::OpenFence)),
        None => Ok(blocks),
    }
}

impl Block<'_> {
    fn flaw(&self, what: LessonFlaw) -> Diagnostic {
        flaw(self.name, &self.span, what)
    }

    fn blame(&self, problem: Problem) -> Diagnostic {
        Diagnostic {
            problem,
            span: self.span.clone(),
        }
    }

    /// Only a code block keeps its indentation, counted from its fence.
    fn prose(&self) -> Result<String, Diagnostic> {
        let (mut text, mut fence) = (String::new(), None);
        for (_, line) in &self.lines {
            let indent = line.chars().take_while(|c| c.is_whitespace()).count();
            if line.trim().starts_with("```") {
                fence = fence.xor(Some(indent));
            }
            text += &" ".repeat(fence.map_or(0, |fence| indent.saturating_sub(fence)));
            text += line.trim();
            text.push('\n');
        }
        Some(text.trim().to_string())
            .filter(|text| !text.is_empty())
            .ok_or_else(|| self.flaw(LessonFlaw::Empty))
    }

    fn phrase(&self) -> Result<String, Diagnostic> {
        Ok(self.prose()?.replace('\n', " "))
    }

    fn passage(&self, skipped: usize) -> Result<Passage, Diagnostic> {
        let mut passage = Passage::default();
        for (at, line) in self
            .lines
            .iter()
            .skip(skipped)
            .filter(|(_, line)| !line.trim().is_empty())
        {
            let start = at + line.len() - line.trim_start().len();
            passage.push(line.trim(), start..start + line.trim().len());
        }
        passage.script().map(|_| passage)
    }

    fn check(&self) -> Result<Passage, Diagnostic> {
        let check = self.passage(0)?;
        let expects = check
            .script()?
            .statements
            .iter()
            .any(|at| matches!(at.instruction, Instruction::Expect(_)));
        if expects {
            Ok(check)
        } else {
            Err(self.flaw(LessonFlaw::Lacks("expect")))
        }
    }

    fn attempt(&self) -> Result<Attempt, Diagnostic> {
        let (label, lines) = (self.lines[0].1.trim().into(), self.passage(1)?);
        if lines.text.is_empty() {
            return Err(self.flaw(LessonFlaw::Empty));
        }
        Ok(Attempt {
            label,
            span: self.span.clone(),
            lines,
        })
    }

    /// Its words, as indices of `names`.
    fn picks(&self, names: &'static [&'static str]) -> Result<Vec<usize>, Diagnostic> {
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

    fn rules(&self) -> Result<Vec<Rule>, Diagnostic> {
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

impl Lesson {
    /// Variant 0 has the lesson's own numbers. Any number is some variant.
    pub fn read(text: &str, variant: u32) -> Result<Self, Rejection> {
        Limit::LessonBytes
            .check(text.len(), "")
            .map_err(Rejection::of)?;
        let reject = |text: &str, diagnostic| Rejection {
            text: text.into(),
            diagnostics: vec![diagnostic],
        };
        let text = clean(text);
        crate::script::refuse_colour_codes(&text)
            .map_err(|diagnostic| reject(&text, diagnostic))?;
        // A newer format may spell even its numbers another way.
        blocks(&text)
            .and_then(|blocks| header(&blocks))
            .map_err(|diagnostic| reject(&text, diagnostic))?;
        let (source, variants) =
            vary::fill(&text, variant).map_err(|diagnostic| reject(&text, diagnostic))?;
        let lesson = lesson(&source).map_err(|diagnostic| reject(&source, diagnostic))?;
        Ok(Self {
            source: source.into(),
            variants,
            ..lesson
        })
    }
}

fn header(blocks: &[Block<'_>]) -> Result<(), Diagnostic> {
    let first = blocks
        .first()
        .ok_or_else(|| flaw("", &(0..0), LessonFlaw::NoHeader))?;
    let version = first.lines[0].1.trim();
    match version
        .parse::<u32>()
        .ok()
        .filter(|_| HEADERS.contains(&first.name))
    {
        Some(VERSION) => Ok(()),
        Some(newer) if newer > VERSION => {
            Err(first.blame(Problem::new(version, Trouble::NewerVersion)))
        }
        _ => Err(first.flaw(LessonFlaw::NoHeader)),
    }
}

fn step_kind(name: &str) -> Option<StepKind> {
    Some(match name {
        "@predict" => StepKind::Predict,
        "@break" => StepKind::Break,
        "@fix" => StepKind::Fix,
        "@task" => StepKind::Task,
        "@say" => StepKind::Say,
        _ => return None,
    })
}

fn lesson(source: &str) -> Result<Lesson, Diagnostic> {
    let blocks = blocks(source)?;
    header(&blocks)?;
    let known = || DIRECTIVES.split_whitespace().chain(HEADERS);
    if let Some(block) = blocks
        .iter()
        .find(|block| !known().any(|name| name == block.name))
    {
        return Err(block.blame(Problem::unknown(Noun::Directive, block.name, known())));
    }
    let mut parts = blocks.chunk_by(|_, next| step_kind(next.name).is_none());
    let (head, mut setup) = (parts.next().unwrap_or_default(), Passage::default());
    let mut lesson = Lesson {
        is_challenge: head[0].name == "@challenge",
        ..Lesson::default()
    };
    refuse_repeats(head, &["@vary"])?;
    for block in &head[1..] {
        match block.name {
            "@title" => lesson.title = block.phrase()?,
            "@question" => lesson.question = block.phrase()?,
            "@rules" => lesson.rules = block.prose()?,
            "@setup" => setup = block.passage(0)?,
            "@vary" => {}
            _ => return Err(block.flaw(LessonFlaw::Misplaced)),
        }
    }
    if lesson.title.is_empty() {
        return Err(head[0].flaw(LessonFlaw::Lacks("@title")));
    }
    let mut opening = Passage::default();
    opening.push(&format!("title {}", quote(&lesson.title)), 0..0);
    let opening = opening.then(&setup);
    for part in parts {
        Limit::LessonSteps
            .check(lesson.steps.len() + 1, "")
            .map_err(|problem| part[0].blame(problem))?;
        let before = lesson
            .steps
            .last()
            .map_or_else(|| opening.clone(), Step::played);
        lesson.steps.push(step(part, &opening, before)?);
    }
    if lesson.steps.is_empty() {
        return Err(head[0].flaw(LessonFlaw::Lacks(if lesson.is_challenge {
            "@task"
        } else {
            "@predict"
        })));
    }
    Ok(lesson)
}

fn refuse_repeats(blocks: &[Block<'_>], lists: &[&str]) -> Result<(), Diagnostic> {
    let mut seen = Vec::new();
    for block in blocks.iter().filter(|block| !lists.contains(&block.name)) {
        if seen.contains(&block.name) {
            return Err(block.blame(Problem::new(block.name, Trouble::Repeated)));
        }
        seen.push(block.name);
    }
    Ok(())
}

fn step(blocks: &[Block<'_>], opening: &Passage, before: Passage) -> Result<Step, Diagnostic> {
    refuse_repeats(
        blocks,
        &[
            "@choice",
            "@check",
            "@why",
            "@goal",
            "@keep",
            "@hint",
            "@solution",
            "@wrong",
        ],
    )?;
    let (first, kind) = (&blocks[0], step_kind(blocks[0].name).unwrap_or_default());
    let mut step = Step {
        kind,
        span: first.span.clone(),
        text: first.prose()?,
        scene: before,
        ..Step::default()
    };
    let (is_task, predicts, says) = (
        step.is_task(),
        kind == StepKind::Predict,
        kind == StepKind::Say,
    );
    for (index, block) in blocks.iter().enumerate().skip(1) {
        // The directive that must come straight after this one, or before it.
        let next = |name| {
            blocks
                .get(index + 1)
                .filter(|next| next.name == name)
                .ok_or_else(|| block.flaw(LessonFlaw::Lacks(name)))
        };
        let previous = blocks[index - 1].name;
        match block.name {
            "@scene" | "@continue"
                if blocks[..index]
                    .iter()
                    .any(|at| matches!(at.name, "@scene" | "@continue")) =>
            {
                return Err(block.blame(Problem::new("@continue", Trouble::Conflict("@scene"))));
            }
            "@scene" => step.scene = opening.then(&block.passage(0)?),
            "@continue" => step.scene = step.scene.then(&block.passage(0)?),
            "@group" => step.group = Some(block.phrase()?),
            "@show" => {
                step.panel = block
                    .picks(Panel::NAMES)?
                    .last()
                    .map(|&index| Panel::ALL[index])
            }
            "@choice" if predicts => {
                let (text, check) = (block.phrase()?, next("@check")?.check()?);
                let why = blocks.get(index + 2).filter(|why| why.name == "@why");
                let why = why
                    .ok_or_else(|| block.flaw(LessonFlaw::Lacks("@why")))?
                    .prose()?;
                step.choices.push(Choice { text, check, why });
            }
            "@watch" if predicts => step.watch = block.passage(0)?,
            "@goal" | "@keep" if is_task => step.goals.push(Goal {
                text: block.phrase()?,
                span: block.span.clone(),
                check: next("@check")?.check()?,
                is_kept: block.name == "@keep",
            }),
            "@check" if matches!(previous, "@choice" | "@goal" | "@keep") => {}
            "@why" if predicts && previous == "@check" => {}
            "@offer" if is_task => {
                step.shortcuts = block
                    .picks(Shortcut::NAMES)?
                    .into_iter()
                    .map(|index| Shortcut::ALL[index])
                    .collect()
            }
            "@hint" if is_task => step.hints.push(block.prose()?),
            "@allow" if is_task => step.allowed = Some(block.rules()?),
            "@solution" if is_task => step.solutions.push(block.attempt()?),
            "@wrong" if is_task => step.wrongs.push(block.attempt()?),
            "@outcome" if is_task => step.outcome = block.prose()?,
            "@followup" if says => {
                step.follow_up = Some((block.phrase()?, next("@answer")?.prose()?))
            }
            "@answer" if previous == "@followup" => {}
            _ => return Err(block.flaw(LessonFlaw::Misplaced)),
        }
    }
    let lacks = [
        (predicts && step.choices.len() < 2, "@choice"),
        (predicts && step.watch.text.is_empty(), "@watch"),
        (
            is_task && step.goals.iter().all(|goal| goal.is_kept),
            "@goal",
        ),
        (is_task && step.solutions.is_empty(), "@solution"),
    ];
    if let Some((_, name)) = lacks.into_iter().find(|lack| lack.0) {
        return Err(first.flaw(LessonFlaw::Lacks(name)));
    }
    Limit::LessonChecks
        .check(step.choices.len() + step.goals.len(), "")
        .map_err(|problem| first.blame(problem))?;
    step.scene.push(SCENE_END, 0..0);
    step.played().script().map(|_| step)
}
