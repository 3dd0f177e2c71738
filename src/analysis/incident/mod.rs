//! An incident, and the means to run it again with something changed. `compare` and `why` are built on this.

mod as_written;
mod change;
mod fired_fault;
mod landmarks;
mod loop_edit;
mod record;
mod retelling;
mod retold;
mod revision;
mod traffic;

pub use change::Change;
pub use loop_edit::LoopEdit;
pub(super) use record::Incident;
pub(super) use retelling::{Retelling, Version};
pub(super) use revision::Revision;
