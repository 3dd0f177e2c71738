//! Reads a consumer's loop, and the name of one of its steps.

use super::arguments::{count, unless_reserved};
use crate::app::program::{Program, StepName, Verb};
use crate::base::{Limit, LoopFlaw, Noun, Problem, Trouble};

fn verb(word: &str) -> Result<Verb, Problem> {
    let found = Verb::ALL.into_iter().find(|verb| verb.name().eq_ignore_ascii_case(word));
    found.ok_or_else(|| unless_reserved(Problem::unknown(Noun::Step, word, Verb::ALL.map(Verb::name))))
}

pub fn step_name(word: &str) -> Result<StepName, Problem> {
    let (name, place) = word.split_once('@').unwrap_or((word, "1"));
    Ok(StepName { verb: verb(name)?, place: count(place, 1, Limit::LoopSteps.most() as i64)? as usize })
}

pub fn parse_loop(text: &str) -> Result<Program, Problem> {
    let flaw = |word: &str, flaw| Problem::new(word, Trouble::Loop(flaw));
    let spaced = text.replace('(', " ( ").replace(')', " ) ");
    let mut tokens =
        spaced.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|token| !token.is_empty()).peekable();
    let (mut steps, mut depth) = (Vec::new(), 0_u64);
    while let Some(token) = tokens.next() {
        match token {
            "(" => return Err(flaw(token, LoopFlaw::Unbalanced)),
            ")" => {
                depth = depth.checked_sub(1).ok_or_else(|| flaw(token, LoopFlaw::Unbalanced))?;
                steps.push(None);
            }
            word => match (verb(word)?, tokens.next_if_eq(&"(").is_some()) {
                (block, true) if block.is_block() => {
                    depth += 1;
                    Limit::Nesting.check(depth, word)?;
                    steps.push(Some(block));
                }
                (block, false) if block.is_block() => return Err(flaw(word, LoopFlaw::Unbalanced)),
                (_, true) => return Err(flaw(word, LoopFlaw::TakesNoBlock)),
                (verb, false) => steps.push(Some(verb)),
            },
        }
    }
    Program::new(&steps)
}
