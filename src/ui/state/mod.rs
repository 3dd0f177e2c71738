//! One playground's state, in small parts that components take from the context.
//!
//! The document holds the engine. Each other part listens to it, and it knows none of them.

mod desk;
mod dialog;
mod document;
mod editor;
mod motion;
mod playback;
mod question;
mod scheduler;
mod selection;
mod stage;
mod switches;
mod tie;
mod turns;
mod why;

pub use desk::DeskState;
pub use dialog::{Dialog, DialogState};
pub use document::{DocumentState, Origin};
pub use editor::EditorState;
pub use motion::MotionState;
pub use playback::PlaybackState;
pub use question::{Answering, QuestionState};
pub use scheduler::{Task, Work};
pub use selection::{Selection, Tab};
pub use stage::StageState;
pub use switches::SwitchState;
pub use tie::TieState;
pub use turns::Turn;
pub use why::WhyState;

use crate::saved::Browser;
use leptos::prelude::provide_context;
use scheduler::Scheduler;
use turns::Turns;

/// Makes the state of a playground, for all components under the present owner.
///
/// `keep_text` is told each text before it is run, so that a panic cannot lose that.
pub fn provide(browser: Browser, keep_text: js_sys::Function) {
    provide_context(Scheduler::new());
    let document = DocumentState::new(keep_text);
    let selection = Selection::new(document);
    provide_context(document);
    provide_context(selection);
    provide_context(WhyState::new(document, selection));
    let editor = EditorState::new(document);
    provide_context(editor);
    provide_context(DeskState::new(document, editor, selection, browser));
    provide_context(DialogState::new(document));
    provide_context(StageState::new(document));
    provide_context(TieState::new(document));
    let playback = PlaybackState::new(document, selection);
    provide_context(playback);
    provide_context(Turns::new(document, playback));
    provide_context(SwitchState::new(document, playback));
    provide_context(MotionState::new(document, selection, playback));
}
