//! What a runbook can have and a scenario cannot, and what to drop.

use crate::base::Foreign;
use crate::text::{Message, message};

/// What is wrong, and the fix.
pub(super) fn refused(word: Message, what: Foreign) -> (Message, Message) {
    match what {
        Foreign::Wrapper => (
            message!("problems-foreign-wrapper", word),
            message!("problems-foreign-wrapper-fix"),
        ),
        Foreign::Program => (
            message!("problems-foreign-program", word),
            message!("problems-foreign-program-fix"),
        ),
        Foreign::Control => (
            message!("problems-foreign-control", word),
            message!("problems-foreign-control-fix"),
        ),
        Foreign::Container => (
            message!("problems-foreign-container", word),
            message!("problems-foreign-container-fix"),
        ),
        Foreign::Substitution => (
            message!("problems-foreign-substitution"),
            message!("problems-foreign-substitution-fix"),
        ),
        Foreign::Background => (
            message!("problems-foreign-background"),
            message!("problems-foreign-background-fix"),
        ),
        Foreign::Script => (
            message!("problems-foreign-script", word),
            message!("problems-foreign-script-fix"),
        ),
        Foreign::Conditional => (
            message!("problems-foreign-conditional", word),
            message!("problems-foreign-conditional-fix"),
        ),
        Foreign::Tool => (
            message!("problems-foreign-tool", word),
            message!("problems-foreign-tool-fix"),
        ),
        Foreign::Succeeded(successor) => (
            message!("problems-foreign-succeeded", word),
            message!("problems-foreign-succeeded-fix", successor),
        ),
        Foreign::Pattern => (
            message!("problems-foreign-pattern", word),
            message!("problems-foreign-pattern-fix"),
        ),
        Foreign::Awk => (
            message!("problems-foreign-awk", word),
            message!("problems-foreign-awk-fix"),
        ),
    }
}
