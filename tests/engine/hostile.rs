//! What fuzzing has found, and the limits that only a run can reach.

use crate::{exercise, files};

#[test]
fn the_fuzzers_exercises_pass_on_sound_input() {
    let (scenario, lesson) = (&files("tests/released", "lab")[0].1, &files("tests/released", "lesson")[0].1);
    let inputs = [scenario, "poll each(email)\ncrash c1 after email", "kafka-topics.sh --list", "1\ntopic t", lesson];
    exercise::ALL.iter().zip(inputs).for_each(|((_, exercise), text)| exercise(text));
}
