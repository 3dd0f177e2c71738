//! The playground inside a `<replay-lab>` element, as `public/embed/widget.js` drives it.

mod frame;

use super::course::{Player, Shelf};
use super::lab::{Lab, Origin};
use crate::base::{Problem, Trouble};
use crate::course::{Lesson, is_lesson, rehearse};
use crate::script::link::{Cursor, Document, parse_cursor};
use crate::script::parse;
use crate::session::{Rejection, Session};
use crate::ui::prelude::*;
use crate::view::{embed, state};
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// Freeing it takes the playground off the page and stops its timers.
#[wasm_bindgen]
pub struct Guest {
    lab: Lab,
    player: Player,
    _mounted: Box<dyn Any>,
}

#[wasm_bindgen]
impl Guest {
    /// `site` is the address of the site's folder. `changed` hears of every change, and must not call back at once.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: HtmlElement,
        site: String,
        panels: String,
        changed: js_sys::Function,
        witness: js_sys::Function,
    ) -> Self {
        // The state is made under the mount, which then owns it.
        let made = Rc::new(Cell::new(None));
        let handed = made.clone();
        let mounted = leptos::mount::mount_to(root, move || {
            let lab = Lab::new(Session::default(), witness);
            handed.set(Some(Player::provide(
                lab,
                Shelf {
                    base: site,
                    ..Shelf::default()
                },
            )));
            effect(move || {
                lab.watch(|_, _| ());
                lab.busy.track();
                lab.playing.track();
                let _ = changed.call0(&JsValue::NULL);
            });
            frame::frame(lab, &panels)
        });
        let player = made.get().expect("mounting draws at once");
        Self {
            lab: player.lab,
            player,
            _mounted: Box::new(mounted),
        }
    }

    /// Opens a lesson, or a scenario at the place that `at` names. With no place, that is the start of its story.
    pub fn open(&self, text: &str, at: Option<String>) -> Result<(), JsError> {
        let text = embed::tidy(text);
        if is_lesson(&text) {
            let lesson =
                Lesson::read(&text, 0).and_then(|lesson| rehearse(&lesson).map(|()| lesson));
            self.player.label.set(embed::LESSON.into());
            self.player.open(Rc::new(lesson.map_err(error)?), 0);
            return Ok(());
        }
        if parse(&text).is_ok_and(|script| script.statements.is_empty()) {
            return Err(error(Rejection::of(Problem::new("", Trouble::NoCommands))));
        }
        let cursor = match at.as_deref() {
            None => None,
            Some("end") => Some(Cursor::END),
            Some(at) => Some(parse_cursor(at).ok_or_else(|| JsError::new(&embed::bad_place(at)))?),
        };
        self.lab.change(Origin::Opening, |session| match cursor {
            Some(cursor) => session.open(&Document {
                text: text.into(),
                cursor,
            }),
            None => session.open_story(&text),
        });
        Ok(())
    }

    /// Opens the fragment of a share link.
    pub fn follow(&self, fragment: &str) {
        self.lab.change(Origin::Opening, |session| {
            session.open(&Document::from_link(fragment).map_err(Rejection::of)?)
        });
    }

    pub fn run(&self, lines: &str) {
        self.lab
            .change_paused(Origin::Console, |session| session.act(&embed::tidy(lines)));
    }

    /// Throws what was wrong with the last change, if anything was. The caller shows it, and the playground does not.
    pub fn verdict(&self) -> Result<(), JsError> {
        self.lab
            .rejection
            .write()
            .take()
            .map_or(Ok(()), |(_, rejection)| Err(error(rejection)))
    }

    pub fn play(&self) {
        self.lab.play();
    }

    pub fn pause(&self) {
        self.lab.pause();
    }

    pub fn is_playing(&self) -> bool {
        self.lab.playing.get_untracked()
    }

    pub fn is_busy(&self) -> bool {
        self.lab.busy.read_untracked().is_some()
    }

    /// As `replay-lab run --json` prints it.
    pub fn state(&self) -> String {
        self.lab
            .peek(|session| state::final_state(session.script(), session.run()))
    }

    /// The fragment of a share link to the present moment, unless the scenario is too long for one.
    pub fn fragment(&self) -> Option<String> {
        self.lab.peek(|session| session.document().to_link().ok())
    }
}

/// For the test that holds WebAssembly to the native build.
#[wasm_bindgen]
pub fn trace(text: &str) -> String {
    crate::view::story::whole(text)
}

fn error(rejection: Rejection) -> JsError {
    JsError::new(&embed::refusal(&rejection))
}
