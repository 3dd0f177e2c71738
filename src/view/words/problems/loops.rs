//! A loop that makes no sense.

use crate::base::LoopFlaw;
use crate::text::{Message, message};

/// What is wrong, and the fix.
pub(super) fn flaw(word: Message, flaw: LoopFlaw) -> (Message, Message) {
    match flaw {
        LoopFlaw::NoPoll => (
            message!("problems-loop-no-poll"),
            message!("problems-loop-no-poll-fix"),
        ),
        LoopFlaw::SecondPoll => (
            message!("problems-loop-second-poll"),
            message!("problems-loop-second-poll-fix"),
        ),
        LoopFlaw::NoEach => (
            message!("problems-loop-no-each"),
            message!("problems-loop-no-each-fix"),
        ),
        LoopFlaw::EachBeforePoll => (
            message!("problems-loop-each-before-poll"),
            message!("problems-loop-each-before-poll-fix"),
        ),
        LoopFlaw::NeedsEach => (
            message!("problems-loop-needs-each", word),
            message!("problems-loop-needs-each-fix"),
        ),
        LoopFlaw::Inside(block) => (
            message!("problems-loop-inside", word, block),
            message!("problems-loop-inside-fix"),
        ),
        LoopFlaw::TakesNoBlock => (
            message!("problems-loop-takes-no-block", word),
            message!("problems-loop-takes-no-block-fix"),
        ),
        LoopFlaw::NeedsTopic => (
            message!("problems-loop-needs-topic", word),
            message!("problems-loop-needs-topic-fix"),
        ),
        LoopFlaw::PartOfRelay => (
            message!("problems-loop-part-of-relay", word),
            message!("problems-loop-part-of-relay-fix"),
        ),
        LoopFlaw::NotInListener => (
            message!("problems-loop-not-in-listener", word),
            message!("problems-loop-not-in-listener-fix"),
        ),
        LoopFlaw::Unbalanced => (
            message!("problems-loop-unbalanced", word),
            message!("problems-loop-unbalanced-fix"),
        ),
    }
}
