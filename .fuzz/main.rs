//! Hands libFuzzer's input to the exercise that `TARGET` names.
#![no_main]

#[path = "../tests/engine/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = replay_lab::script::decode(bytes) else {
        return;
    };
    let target = std::env::var("TARGET").unwrap_or_default();
    let (_, exercise) = exercise::ALL
        .iter()
        .find(|(name, _)| *name == target)
        .expect("TARGET names an exercise");
    exercise(text);
});
