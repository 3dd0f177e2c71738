//! A scenario or a lesson that asks for too much.

use crate::base::{Limit, literal};
use crate::text::{Message, message};

/// What is wrong, and the fix.
pub(super) fn past(limit: Limit) -> (Message, Message) {
    let most = Message::from(limit.most());
    let size = Message::from(literal::print_size(limit.most() as i64));
    match limit {
        Limit::Records => (
            message!("problems-limit-records", most),
            message!("problems-limit-records-fix"),
        ),
        Limit::LedgerEntries => (
            message!("problems-limit-ledger-entries", most),
            message!("problems-limit-ledger-entries-fix"),
        ),
        Limit::Copies => (
            message!("problems-limit-copies", most),
            message!("problems-limit-copies-fix"),
        ),
        Limit::Outputs => (
            message!("problems-limit-outputs", most),
            message!("problems-limit-outputs-fix"),
        ),
        Limit::OwnEffects => (
            message!("problems-limit-own-effects", most),
            message!("problems-use-fewer"),
        ),
        Limit::Variables => (
            message!("problems-limit-variables", most),
            message!("problems-use-fewer"),
        ),
        Limit::Positions => (
            message!("problems-limit-positions", most),
            message!("problems-use-fewer"),
        ),
        Limit::PastedLines => (
            message!("problems-limit-pasted-lines", most),
            message!("problems-limit-pasted-lines-fix"),
        ),
        Limit::TransactionalIds => (
            message!("problems-limit-transactional-ids", most),
            message!("problems-limit-transactional-ids-fix"),
        ),
        Limit::Topics => (
            message!("problems-limit-topics", most),
            message!("problems-use-fewer"),
        ),
        Limit::Partitions => (
            message!("problems-limit-partitions", most),
            message!("problems-use-fewer"),
        ),
        Limit::Groups => (
            message!("problems-limit-groups", most),
            message!("problems-use-fewer"),
        ),
        Limit::Consumers => (
            message!("problems-limit-consumers", most),
            message!("problems-limit-consumers-fix"),
        ),
        Limit::ArmedFaults => (
            message!("problems-limit-armed-faults", most),
            message!("problems-limit-armed-faults-fix"),
        ),
        Limit::Years => (
            message!("problems-limit-years", most),
            message!("problems-limit-years-fix"),
        ),
        Limit::Steps => (
            message!("problems-limit-steps", most),
            message!("problems-limit-steps-fix"),
        ),
        Limit::ProofDepth => (
            message!("problems-limit-proof-depth", most),
            message!("problems-ask-for-fewer"),
        ),
        Limit::ProofRecords => (
            message!("problems-limit-proof-records", most),
            message!("problems-ask-for-fewer"),
        ),
        Limit::LoopSteps => (
            message!("problems-limit-loop-steps", most),
            message!("problems-limit-loop-steps-fix"),
        ),
        Limit::Nesting => (
            message!("problems-limit-nesting", most),
            message!("problems-limit-nesting-fix"),
        ),
        Limit::TextBytes => (
            message!("problems-limit-text-bytes", size),
            message!("problems-use-count"),
        ),
        Limit::Commands => (
            message!("problems-limit-commands", most),
            message!("problems-use-count"),
        ),
        Limit::Files => (
            message!("problems-limit-files", most),
            message!("problems-limit-files-fix"),
        ),
        Limit::FileBytes => (
            message!("problems-limit-file-bytes", size),
            message!("problems-limit-file-bytes-fix"),
        ),
        Limit::ToolBytes => (
            message!("problems-limit-tool-bytes", size),
            message!("problems-limit-tool-bytes-fix"),
        ),
        Limit::LessonBytes => (
            message!("problems-limit-lesson-bytes", size),
            message!("problems-split-lesson"),
        ),
        Limit::LessonSteps => (
            message!("problems-limit-lesson-steps", most),
            message!("problems-split-lesson"),
        ),
        Limit::LessonChecks => (
            message!("problems-limit-lesson-checks", most),
            message!("problems-use-fewer"),
        ),
        Limit::Variants => (
            message!("problems-limit-variants", most),
            message!("problems-limit-variants-fix"),
        ),
        Limit::LinkBytes => (
            message!("problems-limit-link-bytes", size),
            message!("problems-limit-link-bytes-fix"),
        ),
    }
}

/// As `past`, for the limit on steps, before it is reached.
pub(super) fn too_much_work(records: u64, steps: u64) -> (Message, Message) {
    let most = Limit::Steps.most();
    (
        message!("problems-too-much-work", records, steps, most),
        message!("problems-too-much-work-fix"),
    )
}
