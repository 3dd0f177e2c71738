//! What is wrong with one of the course's files.

use crate::base::LessonFlaw;
use crate::text::{Message, message};

/// What is wrong, and the fix.
pub(super) fn flaw(word: Message, flaw: LessonFlaw) -> (Message, Message) {
    match flaw {
        LessonFlaw::NoHeader => (
            message!("problems-lesson-no-header"),
            message!("problems-lesson-no-header-fix"),
        ),
        LessonFlaw::Misplaced => (
            message!("problems-lesson-misplaced", word),
            message!("problems-lesson-misplaced-fix"),
        ),
        LessonFlaw::Empty => (
            message!("problems-lesson-empty", word),
            message!("problems-lesson-empty-fix"),
        ),
        LessonFlaw::Lacks(start) => (
            message!("problems-lesson-lacks", word),
            message!("problems-lesson-lacks-fix", start),
        ),
        LessonFlaw::OpenFence => (
            message!("problems-lesson-open-fence", word),
            message!("problems-lesson-open-fence-fix"),
        ),
        LessonFlaw::Sum => (
            message!("problems-lesson-sum", word),
            message!("problems-lesson-sum-fix"),
        ),
        LessonFlaw::NotProgress => (
            message!("problems-lesson-not-progress"),
            message!("problems-lesson-not-progress-fix"),
        ),
        LessonFlaw::Unreachable => (
            message!("problems-lesson-unreachable", word),
            message!("problems-lesson-unreachable-fix"),
        ),
    }
}
