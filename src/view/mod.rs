//! View models: what to draw, and which messages to show. Pure, and shared by the page and the command line.

pub mod answer;
pub mod consumer;
pub mod course;
pub mod damage;
pub mod diagnostic;
pub mod editor;
pub mod effects;
pub mod embed;
pub mod examples;
pub mod findings;
pub mod focus;
pub mod forms;
pub mod guide;
pub mod lag_chart;
pub mod listing;
pub mod load_chart;
pub mod picture;
pub mod reconciliation;
pub mod replay;
pub mod state;
pub mod story;
pub mod tape;
pub mod timeline;
pub mod transcript;
pub mod warning;
pub mod words;
