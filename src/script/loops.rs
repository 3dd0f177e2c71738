//! Reads a consumer's loop, and the name of one of its steps.

use super::arguments::{count, topic_name};
use crate::app::program::{Program, Step, StepName, Verb};
use crate::base::{Limit, LoopFlaw, Noun, Problem, Trouble};

/// `charge`, or `publish:TOPIC`.
fn step(word: &str) -> Result<Step, Problem> {
    let (name, topic) = match word.split_once(':') {
        Some((name, topic)) if name.eq_ignore_ascii_case("publish") => {
            (name, Some(topic_name(topic)?.into()))
        }
        _ => (word, None),
    };
    let found = Verb::ALL
        .into_iter()
        .find(|verb| verb.name().eq_ignore_ascii_case(name));
    Ok(Step {
        verb: found.ok_or_else(|| Problem::unknown(Noun::Step, word, Verb::ALL.map(Verb::name)))?,
        topic,
    })
}

/// The name, and the topic if it is written as `publish:TOPIC`.
pub fn step_name(word: &str) -> Result<(StepName, Option<String>), Problem> {
    let (name, place) = word.split_once('@').unwrap_or((word, "1"));
    let (Step { verb, topic }, place) = (
        step(name)?,
        count(place, 1, Limit::LoopSteps.most() as i64)? as usize,
    );
    Ok((
        StepName { verb, place },
        topic.map(|topic| topic.to_string()),
    ))
}

pub fn parse_loop(text: &str) -> Result<Program, Problem> {
    let flaw = |word: &str, flaw| Problem::new(word, Trouble::Loop(flaw));
    let spaced = text.replace('(', " ( ").replace(')', " ) ");
    let mut tokens = spaced
        .split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|token| !token.is_empty())
        .peekable();
    let (mut steps, mut depth) = (Vec::new(), 0_u64);
    while let Some(token) = tokens.next() {
        match token {
            "(" => return Err(flaw(token, LoopFlaw::Unbalanced)),
            ")" => {
                depth = depth
                    .checked_sub(1)
                    .ok_or_else(|| flaw(token, LoopFlaw::Unbalanced))?;
                steps.push(None);
            }
            word => match (step(word)?, tokens.next_if_eq(&"(").is_some()) {
                (block, true) if block.verb.is_block() => {
                    depth += 1;
                    Limit::Nesting.check(depth, word)?;
                    steps.push(Some(block));
                }
                (block, false) if block.verb.is_block() => {
                    return Err(flaw(word, LoopFlaw::Unbalanced));
                }
                (_, true) => return Err(flaw(word, LoopFlaw::TakesNoBlock)),
                (step, false) => steps.push(Some(step)),
            },
        }
    }
    Program::new(&steps)
}
