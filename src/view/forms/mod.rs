//! Forms that write scenario lines, so that everything is possible without typing.

mod blank;
mod effect;
mod field;
mod fields;
mod form;
mod lines;
mod presets;
mod settings;
pub mod steps;

pub use field::{Control, Field, Section};
pub use form::{Form, Subject};
pub use lines::FormError;
