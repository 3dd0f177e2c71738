//! Reads a consumer's loop, and the name of one of its steps.

use super::arguments::{count, topic_name};
use crate::app::program::{Program, Step, StepName, Verb};
use crate::base::{Limit, LoopFlaw, Noun, Problem, Trouble};

/// `charge`, or `publish:TOPIC`.
fn step(word: &str) -> Result<Step, Problem> {
    let (name, topic) = match word.split_once(':') {
        Some((name, topic)) => (name, Some(topic)),
        None => (word, None),
    };
    let fits = |verb: &Verb| {
        verb.name().eq_ignore_ascii_case(name) && (topic.is_none() || verb.takes_topic())
    };
    let found = Verb::ALL.into_iter().find(fits);
    Ok(Step {
        verb: found.ok_or_else(|| Problem::unknown(Noun::Step, word, Verb::ALL.map(Verb::name)))?,
        topic: topic.map(topic_name).transpose()?.map(Into::into),
    })
}

/// The name, and the topic if it is written as `publish:TOPIC`.
pub(super) fn step_name(word: &str) -> Result<(StepName, Option<String>), Problem> {
    let (name, place) = word.split_once('@').unwrap_or((word, "1"));
    let Step { verb, topic } = step(name)?;
    let place = count(place, 1, Limit::LoopSteps.most() as i64)? as usize;
    let topic = topic.map(|topic| topic.to_string());
    Ok((StepName { verb, place }, topic))
}

/// Reads steps such as `poll each(charge) commit`.
pub fn parse_loop(text: &str) -> Result<Program, Problem> {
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
                let step = step(word)?;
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
