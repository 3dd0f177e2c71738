//! Plain values that every layer shares. Nothing here knows about Kafka.

mod arrange;
mod chunks;
mod event;
mod journal;
mod json;
pub mod limits;
pub mod literal;
mod nearest;
mod placeholder;
mod problem;
mod queue;
mod settings;
mod symbols;
mod time;

pub use arrange::Arrange;
pub use chunks::Chunks;
pub use event::{EventId, EventSample, EventSet};
pub use journal::{Cause, Happening, HappeningId, Journal, Moment, Sink};
pub use json::Json;
pub use limits::Limit;
pub use nearest::nearest;
pub use placeholder::{has_placeholder, variable_name};
pub use problem::{Foreign, LessonFlaw, LoopFlaw, Noun, Problem, Trouble, Wanted};
pub use queue::Queue;
pub use settings::{Catalog, Kind, RemovedSetting, Setting, Settings, Spec, Value};
pub use symbols::{Symbol, Symbols};
pub use time::{Millis, Ticker, Time, earliest};

/// Declares the id of an item in an append-only list.
macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident($width:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(pub $width);

        impl $name {
            /// The limits keep every list within the id's width.
            pub fn at(index: usize) -> Self {
                Self(index as $width)
            }

            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}
pub(crate) use index_type;

/// Declares a plain enum together with the list of its variants, so that the two cannot disagree.
macro_rules! listed_enum {
    ($(#[$doc:meta])* $vis:vis enum $name:ident { $($(#[$own:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $name {
            $($(#[$own])* $variant,)*
        }

        impl $name {
            /// Every variant, in the order declared.
            pub const ALL: [Self; [$($name::$variant),*].len()] = [$(Self::$variant),*];

            /// Its place in `ALL`, and so in any array with one item for each variant.
            #[inline(always)]
            pub const fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use listed_enum;
