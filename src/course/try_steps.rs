//! A quick trial of a lesson that has just been read.

use super::{Lesson, Step};
use crate::session::{Rejection, Run};

/// Tries each step's scenario, so that a name which nothing has is reported with its line in the file. It gives up
/// on long runs, and so answers at once.
pub fn try_steps(lesson: &Lesson) -> Result<(), Rejection> {
    const STEPS_EACH: u32 = 10_000;
    let reject = |diagnostic| Rejection::in_text(lesson.source.clone(), diagnostic);
    for played in lesson.steps.iter().map(Step::played) {
        let script = played.script().map_err(reject)?;
        let mut run = Run::default();
        for _ in 0..STEPS_EACH {
            if run.is_at_end(&script) {
                break;
            }
            run.step(&script)
                .map_err(|diagnostic| reject(played.blame(diagnostic)))?;
        }
    }
    Ok(())
}
