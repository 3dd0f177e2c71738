//! The lesson player. Like the playground that it sits in, it touches nothing global.

pub mod clicker;
mod files;
mod markdown;
mod panel;
mod player;
mod work;

pub use files::CourseFiles;
pub use markdown::{Link, Markdown, Phrase};
pub use panel::LessonPanel;
pub use player::{AfterLesson, Player};
