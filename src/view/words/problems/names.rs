//! A name that nothing has.

use crate::base::Noun;
use crate::text::{Message, message};

/// What is wrong, and the fix. `nearest` is the known name that `word` may be a slip for.
pub(super) fn unknown(word: Message, noun: Noun, nearest: Option<&str>) -> (Message, Message) {
    let (problem, fix) = match noun {
        Noun::Command => (
            message!("problems-unknown-command", word),
            message!("problems-unknown-command-fix"),
        ),
        Noun::Option => (
            message!("problems-unknown-option", word),
            message!("problems-unknown-option-fix"),
        ),
        Noun::Setting => (
            message!("problems-unknown-setting", word),
            message!("problems-unknown-setting-fix"),
        ),
        Noun::Step => (
            message!("problems-unknown-step", word),
            message!("problems-unknown-step-fix"),
        ),
        Noun::Directive => (
            message!("problems-unknown-directive", word),
            message!("problems-unknown-directive-fix"),
        ),
        Noun::Lesson => (
            message!("problems-unknown-lesson", word),
            message!("problems-unknown-lesson-fix"),
        ),
        Noun::Topic => (
            message!("problems-unknown-topic", word),
            message!("problems-unknown-topic-fix"),
        ),
        Noun::Group => (
            message!("problems-unknown-group", word),
            message!("problems-unknown-group-fix"),
        ),
        Noun::Consumer => (
            message!("problems-unknown-consumer", word),
            message!("problems-unknown-consumer-fix"),
        ),
        Noun::Effect => (
            message!("problems-unknown-effect", word),
            message!("problems-unknown-effect-fix"),
        ),
        Noun::Program => (
            message!("problems-unknown-program", word),
            message!("problems-unknown-program-fix"),
        ),
        Noun::File => (
            message!("problems-unknown-file", word),
            message!("problems-unknown-file-fix"),
        ),
        Noun::Event => (
            message!("problems-unknown-event", word),
            message!("problems-unknown-event-fix"),
        ),
        Noun::Key => (
            message!("problems-unknown-key", word),
            message!("problems-unknown-key-fix"),
        ),
        Noun::Transaction => (
            message!("problems-unknown-transaction", word),
            message!("problems-unknown-transaction-fix"),
        ),
        Noun::Switch => (
            message!("problems-unknown-switch", word),
            message!("problems-unknown-switch-fix"),
        ),
        Noun::Expectation => (
            message!("problems-unknown-expectation", word),
            message!("problems-unknown-expectation-fix"),
        ),
    };
    match nearest {
        Some(nearest) => (problem, message!("problems-did-you-mean", nearest)),
        None => (problem, fix),
    }
}
