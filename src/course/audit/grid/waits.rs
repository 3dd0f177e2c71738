//! Looks for a wait that passes a task only for a while, between the lengths that the audit tries.

use super::judged;
use crate::base::Millis;
use crate::course::Step;
use crate::script::parse;
use crate::session::Run;
use crate::world::Command;

const MOST_WAITS: usize = 100;

fn advance(length: Millis) -> Command {
    let actions = None;
    Command::Advance { length, actions }
}

/// The shortest wait that meets every goal, of those that end at one of the scene's next actions, or just before it.
pub fn passing_wait(step: &Step) -> Option<String> {
    let mut text = step.scene.text.clone();
    let mut run = Run::default();
    run.to_end(&parse(&text).ok()?).ok()?;
    let began = run.world().now();
    for _ in 0..MOST_WAITS {
        let gap = run.world().next_action()? - run.world().now();
        let length = if gap > Millis::ONE {
            gap - Millis::ONE
        } else {
            gap
        };
        text += &format!("{}\n", advance(length));
        let script = parse(&text).ok()?;
        run.to_end(&script).ok()?;
        let judge = judged(step, &script, &run);
        match judge.first_unmet() {
            None => return Some(advance(run.world().now() - began).to_string()),
            // A proof is about the loop, which no wait changes.
            Some(index) if judge.findings[index].proof.is_some() => break,
            Some(_) => {}
        }
    }
    None
}
