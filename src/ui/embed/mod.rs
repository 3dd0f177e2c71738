//! The playground inside a `<replay-lab>` element, as `public/embed/widget.js` drives it.

mod frame;

use super::lesson::{CourseFiles, Player};
use super::state::{self, DeskState, DocumentState, Origin, Selection};
use crate::base::{Problem, Trouble};
use crate::course::{Lesson, is_lesson, try_steps};
use crate::saved::Browser;
use crate::script::link::{Cursor, Document, parse_cursor};
use crate::script::parse;
use crate::session::Rejection;
use crate::text::message;
use crate::view::embed;
use crate::view::state::final_state;
use frame::Frame;
use leptos::prelude::*;
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// One element's playground. Freeing it takes that off the page and stops its timers.
#[wasm_bindgen]
pub struct Guest {
    document: DocumentState,
    desk: DeskState,
    selection: Selection,
    player: Player,
    _mounted: Box<dyn Any>,
}

#[wasm_bindgen]
impl Guest {
    /// `site` is the address of the site's folder. `changed` hears of every change, and must not call back at once.
    /// `keep_text` is told each scenario before it is run.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: HtmlElement,
        site: String,
        panels: String,
        changed: js_sys::Function,
        keep_text: js_sys::Function,
    ) -> Self {
        // The state is made under the mount, which then owns it.
        let made = Rc::new(Cell::new(None));
        let handed = made.clone();
        let mounted = mount_to(root, move || {
            state::provide(Browser::without_storage(), keep_text);
            let player = Player::provide(CourseFiles {
                base: site,
                ..CourseFiles::default()
            });
            let selection = expect_context::<Selection>();
            handed.set(Some((player, expect_context(), selection)));
            Effect::new(move || {
                selection.track();
                player.document.progress.track();
                player.playback.is_playing();
                _ = changed.call0(&JsValue::NULL);
            });
            view! { <Frame panels /> }.into_any()
        });
        let (player, desk, selection) = made.get().expect("mounting draws at once");
        Self {
            document: player.document,
            desk,
            selection,
            player,
            _mounted: Box::new(mounted),
        }
    }

    /// Opens a lesson, or a scenario at the place that `at` names. With no place, that is the start of its story.
    pub fn open(&self, text: &str, at: Option<String>) -> Result<(), JsValue> {
        let text = embed::tidy(text);
        if is_lesson(&text) {
            let lesson = Lesson::read(&text, 0).map_err(error)?;
            try_steps(&lesson).map_err(error)?;
            self.desk.forget_steps();
            self.player.label.set(message!("course-lesson"));
            self.player.open(Rc::new(lesson), 0);
            self.player.audit();
            return Ok(());
        }
        if parse(&text).is_ok_and(|script| script.statements.is_empty()) {
            return Err(error(Rejection::of(Problem::new("", Trouble::NoCommands))));
        }
        let cursor = match at.as_deref() {
            None => None,
            Some("end") => Some(Cursor::END),
            Some(at) => Some(
                parse_cursor(at).ok_or_else(|| JsError::new(&embed::bad_place(at).to_string()))?,
            ),
        };
        match cursor {
            Some(cursor) => {
                let text = text.into();
                self.desk
                    .open_at(self.desk.blank(), &Document { text, cursor });
            }
            None => self.desk.open_story(&text),
        }
        Ok(())
    }

    /// Opens the fragment of a share link.
    pub fn follow(&self, fragment: &str) {
        self.desk.open_link(fragment);
    }

    /// Writes lines at the present moment, and runs them.
    pub fn run(&self, lines: &str) {
        self.document
            .change_paused(Origin::Console, |session| session.act(&embed::tidy(lines)));
    }

    /// Throws what was wrong with the last change, if anything was. The caller shows it, and the playground does not.
    pub fn verdict(&self) -> Result<(), JsValue> {
        match self.document.rejection.write().take() {
            Some((_, rejection)) => Err(error(rejection)),
            None => Ok(()),
        }
    }

    pub fn play(&self) {
        self.player.playback.play();
    }

    pub fn pause(&self) {
        self.player.playback.pause();
    }

    pub fn is_playing(&self) -> bool {
        self.player.playback.is_playing()
    }

    pub fn is_busy(&self) -> bool {
        self.document.is_busy()
    }

    /// As `replay-lab run --json` prints it.
    pub fn state(&self) -> String {
        self.document
            .peek(|session| final_state(session.script(), session.run()))
    }

    /// The fragment of a share link to the present moment, unless the scenario is too long for one.
    pub fn fragment(&self) -> Option<String> {
        self.selection.handout().to_link().ok()
    }
}

/// A JavaScript error that says what is wrong, with the numbers of the lines that are to blame as its `lines`.
fn error(rejection: Rejection) -> JsValue {
    let error = JsValue::from(JsError::new(&embed::refusal(&rejection).to_string()));
    let lines = js_sys::Array::new();
    for line in embed::blamed_lines(&rejection) {
        lines.push(&line.into());
    }
    _ = js_sys::Reflect::set(&error, &"lines".into(), &lines);
    error
}
