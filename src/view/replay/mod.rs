//! The Replay dialog: what the user has chosen, and what would come of it.

mod form;
mod preview;

pub use form::{Mode, ReplayForm, Target};
pub use preview::{Preview, PreviewRow};
