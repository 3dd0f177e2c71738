//! Sentences and view models. Pure, and shared by the page and the command line.

pub mod damage;
pub mod diagnostic;
pub mod words;
