//! Replay Lab: a simulated Kafka broker, the applications that read from it, and a page to watch them.
//!
//! The crate is used through its command line and its page. The modules are public only for the
//! project's own binaries and tests, and may change in any release. Each may use those declared
//! before it and none after (see `docs/architecture.md`).
#![cfg_attr(not(target_os = "unknown"), deny(clippy::float_arithmetic))]

#[doc(hidden)]
pub mod base;

#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod kafka;

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod world;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod script;

#[doc(hidden)]
pub mod tools;

#[doc(hidden)]
pub mod run;

#[doc(hidden)]
pub mod analysis;

#[doc(hidden)]
pub mod session;

#[doc(hidden)]
pub mod saved;

#[doc(hidden)]
pub mod course;

#[doc(hidden)]
pub mod view;

#[cfg(target_os = "unknown")]
#[doc(hidden)]
pub mod ui;
