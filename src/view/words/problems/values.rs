//! A value that does not look as it should.

use crate::base::Wanted;
use crate::text::{Message, message};

/// What is wrong, and the fix. `given` chooses the sentence: it is `empty` for an empty value, and otherwise `word`.
pub(super) fn invalid(word: Message, given: &str, wanted: &Wanted) -> (Message, Message) {
    match wanted {
        Wanted::AtLeast(least) => (
            message!("problems-out-of-range", given, word),
            message!("problems-too-low-fix", least),
        ),
        Wanted::AtMost(most) => (
            message!("problems-out-of-range", given, word),
            message!("problems-too-high-fix", most),
        ),
        Wanted::OneOf(choices) => (
            message!("problems-invalid-choice", given, word),
            message!(
                "problems-invalid-choice-fix",
                choices = format!("`{}`", choices.join("`, `"))
            ),
        ),
        Wanted::EffectName => (
            message!("problems-invalid-effect-name", word),
            message!("problems-invalid-effect-name-fix"),
        ),
        Wanted::VariableName => (
            message!("problems-invalid-switch-name", word),
            message!("problems-invalid-switch-name-fix"),
        ),
        Wanted::Field => (
            message!("problems-invalid-field", word),
            message!("problems-invalid-field-fix"),
        ),
        Wanted::ShortText(most) => (
            message!("problems-invalid-short-text", word),
            message!("problems-invalid-short-text-fix", most = *most),
        ),
        Wanted::Duration => (
            message!("problems-invalid-duration", given, word),
            message!("problems-invalid-duration-fix"),
        ),
        Wanted::Size => (
            message!("problems-invalid-size", given, word),
            message!("problems-invalid-size-fix"),
        ),
        Wanted::WholeNumber => (
            message!("problems-invalid-whole-number", given, word),
            message!("problems-invalid-whole-number-fix"),
        ),
        Wanted::Number => (
            message!("problems-invalid-number", given, word),
            message!("problems-invalid-number-fix"),
        ),
        Wanted::Instant => (
            message!("problems-invalid-instant", given, word),
            message!("problems-invalid-instant-fix"),
        ),
        Wanted::Name => (
            message!("problems-invalid-name", given, word),
            message!("problems-invalid-name-fix"),
        ),
        Wanted::TopicName => (
            message!("problems-invalid-topic-name", given, word),
            message!("problems-invalid-topic-name-fix"),
        ),
        Wanted::Event => (
            message!("problems-invalid-event", given, word),
            message!("problems-invalid-event-fix"),
        ),
        Wanted::Events => (
            message!("problems-invalid-events", given, word),
            message!("problems-invalid-events-fix"),
        ),
        Wanted::Offsets => (
            message!("problems-invalid-offsets", given, word),
            message!("problems-invalid-offsets-fix"),
        ),
        Wanted::TopicPartition => (
            message!("problems-invalid-topic-partition", given, word),
            message!("problems-invalid-topic-partition-fix"),
        ),
        Wanted::Ratio => (
            message!("problems-invalid-ratio", given, word),
            message!("problems-invalid-ratio-fix"),
        ),
        Wanted::Assignment => (
            message!("problems-invalid-assignment", given, word),
            message!("problems-invalid-assignment-fix"),
        ),
        Wanted::OnError => (
            message!("problems-invalid-on-error", given, word),
            message!("problems-invalid-on-error-fix"),
        ),
        Wanted::Delay => (
            message!("problems-invalid-delay", given, word),
            message!("problems-invalid-delay-fix"),
        ),
        Wanted::SeekTarget => (
            message!("problems-invalid-seek-target", given, word),
            message!("problems-invalid-seek-target-fix"),
        ),
        Wanted::Rows => (
            message!("problems-invalid-rows", given, word),
            message!("problems-invalid-rows-fix"),
        ),
        Wanted::ResetPolicy => (
            message!("problems-invalid-reset-policy", given, word),
            message!("problems-invalid-reset-policy-fix"),
        ),
    }
}
