//! The user's applications: what they produce, the loops that they run, and what became of each event.

mod amount;
mod application;
mod bookkeeping;
mod deployment;
mod effects;
mod event;
mod fault;
mod feed;
mod forward;
mod handling;
mod keys;
pub mod ledger;
mod mendable;
mod outside;
mod own_effect;
mod process;
mod production;
pub mod program;
mod recovery;
mod refusals;
mod settings;
mod source;
mod source_table;
mod table;
pub mod typed;

pub use amount::{Amount, Quantity};
pub use application::{Application, Lag};
pub use bookkeeping::{Books, OutboxRow};
pub use deployment::{Changes, Deployment};
pub use event::{Backfill, Ending, Event, Failure, Guard, Repaired, Whereabouts};
pub use fault::{Fault, FaultKind, Point, Side};
pub use feed::{Feed, FeedId};
pub use forward::{Route, forward};
pub use handling::{AckMode, Handling, OnAssign, OnError, OnRevoke};
pub use keys::Keys;
pub use outside::{Landing, Landings, Outside};
pub use own_effect::{AmountField, NoAmount, OwnEffect};
pub use process::{Environment, Life, LoopOutcome, Process, Running, Thread, Waiting};
pub use production::{Production, Quirks, Stamp};
pub use recovery::{Repair, Snapshot};
pub use settings::{DEAD_LETTERS, GROUP, SPRING_ONLY, delays};
pub use source::Source;
pub use source_table::{Backlog, Drift, Unwritten};
pub use table::{Row, Table};

/// The clock, and where applications and Kafka report what happens.
pub type Journal = crate::base::Journal<Event>;
/// One report in the journal.
pub type Happening = crate::base::Happening<Event>;
