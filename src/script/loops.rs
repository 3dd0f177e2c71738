//! Reads a consumer's loop, and the name of one of its steps.

use super::arguments::{count, topic_name};
use crate::app::OwnEffect;
use crate::app::program::{Program, Step, StepName, Verb};
use crate::base::{Limit, LoopFlaw, Noun, Problem, Trouble};
use std::rc::Rc;
use std::sync::Arc;

/// The built-in steps, and those of a scenario's own effects.
pub(super) fn known_steps(effects: &[Rc<OwnEffect>]) -> Vec<Step> {
    let own = effects.iter().flat_map(|own| own.steps());
    Verb::ALL.into_iter().map(Step::from).chain(own).collect()
}

/// `charge`, or `publish:TOPIC`.
fn step(word: &str, known: &[Step]) -> Result<Step, Problem> {
    let (name, topic) = match word.split_once(':') {
        Some((name, topic)) => (name, Some(topic)),
        None => (word, None),
    };
    let fits = |step: &&Step| {
        step.word().eq_ignore_ascii_case(name) && (topic.is_none() || step.verb.takes_topic())
    };
    let Some(mut found) = known.iter().find(fits).cloned() else {
        let words: Vec<String> = known.iter().map(Step::word).collect();
        return Err(Problem::unknown(
            Noun::Step,
            word,
            words.iter().map(String::as_str),
        ));
    };
    if let Some(topic) = topic {
        found.detail = Some(topic_name(topic)?.into());
    }
    Ok(found)
}

/// The name, and the step's `detail`.
pub(super) fn step_name(
    word: &str,
    effects: &[Rc<OwnEffect>],
) -> Result<(StepName, Option<Arc<str>>), Problem> {
    let (name, place) = word.split_once('@').unwrap_or((word, "1"));
    let Step { verb, detail } = step(name, &known_steps(effects))?;
    let place = count(place, 1, Limit::LoopSteps.most() as i64)? as usize;
    Ok((StepName { verb, place }, detail))
}

/// Reads built-in steps such as `poll each(charge) commit`.
pub fn parse_loop(text: &str) -> Result<Program, Problem> {
    parse_loop_with(text, &[])
}

/// As `parse_loop`, where these effects are steps too.
pub(super) fn parse_loop_with(text: &str, effects: &[Rc<OwnEffect>]) -> Result<Program, Problem> {
    let known = known_steps(effects);
    let flaw = |word: &str, flaw| Problem::new(word, Trouble::Loop(flaw));
    let spaced = text.replace('(', " ( ").replace(')', " ) ");
    let mut tokens = spaced
        .split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|token| !token.is_empty())
        .peekable();
    // `None` closes a block.
    let mut steps = Vec::new();
    let mut depth = 0_u64;
    while let Some(token) = tokens.next() {
        match token {
            "(" => return Err(flaw(token, LoopFlaw::Unbalanced)),
            ")" => {
                depth = depth
                    .checked_sub(1)
                    .ok_or_else(|| flaw(token, LoopFlaw::Unbalanced))?;
                steps.push(None);
            }
            word => {
                let step = step(word, &known)?;
                let has_bracket = tokens.next_if_eq(&"(").is_some();
                if step.verb.is_block() {
                    if !has_bracket {
                        return Err(flaw(word, LoopFlaw::Unbalanced));
                    }
                    depth += 1;
                    Limit::Nesting.check(depth, word)?;
                } else if has_bracket {
                    return Err(flaw(word, LoopFlaw::TakesNoBlock));
                }
                steps.push(Some(step));
            }
        }
    }
    Program::new(&steps)
}
