//! The user's applications: what they produce, the loops that they run, and what became of each event.

mod amount;
mod application;
mod deployment;
mod event;
mod fault;
mod feed;
mod forward;
mod keys;
pub mod ledger;
mod outside;
mod process;
pub mod program;
mod recovery;
mod source;
mod table;
pub mod typed;

pub use amount::Amount;
pub use application::{Application, Lag};
pub use deployment::{Changes, Deployment, GROUP, Handling, OnError};
pub use event::{Ending, Event, Failure, Guard, Repaired, Whereabouts};
pub use fault::{Fault, FaultKind, Point, Side};
pub use feed::{Feed, FeedId, Production, Stamp};
pub use forward::forward;
pub use keys::Keys;
pub use outside::{Landing, Outside};
pub use process::{Life, Process, Running, Scene, Thread, Turn};
pub use recovery::{Repair, Snapshot};
pub use source::Source;
pub use table::{Row, Table};

pub type Journal = crate::base::Journal<Event>;
pub type Happening = crate::base::Happening<Event>;
