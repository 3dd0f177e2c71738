//! The playground inside a `<replay-lab>` element, as `public/embed/widget.js` drives it.

mod checking;
mod frame;
mod opening;

use super::later;
use super::lesson::{CourseFiles, Player};
use super::state::{self, DeskState, DocumentState, Origin, Selection, StageState, Task};
use crate::course::Route;
use crate::saved::Browser;
use crate::session::{Session, Trial};
use crate::text::Message;
use crate::view::embed::{self, Refusal};
use crate::view::state::final_state;
use checking::Checking;
use frame::Frame;
use leptos::prelude::*;
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_split_helpers::wasm_split;
use web_sys::HtmlElement;

/// One element's playground. Freeing it takes that off the page and stops its timers.
#[wasm_bindgen]
pub struct Guest {
    parts: Parts,
    _mounted: Box<dyn Any>,
}

/// The state that a guest drives. It is made under the mount, which then owns it.
#[derive(Clone, Copy)]
struct Parts {
    document: DocumentState,
    desk: DeskState,
    selection: Selection,
    stage: StageState,
    player: Player,
    checking: Task,
    /// What a run of the whole scenario has found wrong.
    flaw: RwSignal<Option<Refusal>>,
    /// Whether that run is still in its first steps.
    is_check_awaited: RwSignal<bool>,
    /// Where in the text the host's latest lines begin, in bytes.
    own_lines: StoredValue<usize>,
}

#[wasm_bindgen]
impl Guest {
    /// `site` is the address of the site's folder, and `read` gives its course's files. `stirred` hears of whatever a call
    /// may be waiting for, and is told whether that is a change for the host. It must not call back at once.
    /// `keep_text` is told each scenario before it is run.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: HtmlElement,
        site: String,
        read: js_sys::Function,
        panels: String,
        stirred: js_sys::Function,
        keep_text: js_sys::Function,
    ) -> Self {
        let made = Rc::new(Cell::new(None));
        let handed = made.clone();
        let mounted = mount_to(root, move || {
            state::provide(Browser::without_storage(), keep_text);
            let parts = Parts {
                player: Player::provide(CourseFiles { base: site, read }),
                document: expect_context(),
                desk: expect_context(),
                selection: expect_context(),
                stage: expect_context(),
                checking: Task::new(),
                flaw: RwSignal::new(None),
                is_check_awaited: RwSignal::new(false),
                own_lines: StoredValue::new(0),
            };
            handed.set(Some(parts));
            let waiting = stirred.clone();
            Effect::new(move || {
                parts.document.progress.track();
                parts.flaw.track();
                parts.is_check_awaited.track();
                _ = waiting.call1(&JsValue::NULL, &false.into());
            });
            Effect::new(move || {
                parts.selection.track();
                parts.player.playback.is_playing();
                _ = stirred.call1(&JsValue::NULL, &true.into());
            });
            view! { <Frame panels /> }.into_any()
        });
        Self {
            parts: made.get().expect("mounting draws at once"),
            _mounted: Box::new(mounted),
        }
    }

    /// Opens a scenario or a lesson, given as its text, as the fragment of a link, or as both.
    pub fn open(&self, text: &str, fragment: &str, at: Option<String>) -> Result<(), JsValue> {
        if let Some(remark) = embed::bad_option(&embed::tidy(text)) {
            return Err(error(&Refusal {
                text: remark.message,
                lines: vec![remark.line],
            }));
        }
        let at = at
            .as_deref()
            .map(embed::place)
            .transpose()
            .map_err(plain_error)?;
        opening::open(self.parts.player, self.parts.desk, text, fragment, at)
            .map_err(|rejection| error(&Refusal::of(&rejection)))
    }

    /// Begins to run the whole scenario, in every position of its switches. A lesson has its own audit.
    pub fn check(&self) {
        let Parts {
            document,
            player,
            checking,
            flaw,
            is_check_awaited,
            ..
        } = self.parts;
        if !untrack(|| player.has_lesson()) {
            let trial = Trial::new(document.peek(Session::shared_script));
            checking.start(Checking::new(trial, flaw, is_check_awaited));
        }
    }

    /// Whether `check` is in its first steps, which the element waits for.
    pub fn is_checking(&self) -> bool {
        self.parts.is_check_awaited.get_untracked()
    }

    /// The error that `check` has found so far, or else `undefined`.
    pub fn flaw(&self) -> JsValue {
        self.parts
            .flaw
            .get_untracked()
            .map_or(JsValue::UNDEFINED, |flaw| error(&flaw))
    }

    pub fn offer_editor(&self, is_offered: bool) {
        self.parts.stage.has_editor.set(is_offered);
    }

    /// Writes lines at the present moment, and runs them.
    pub fn run(&self, lines: &str) {
        self.parts.document.change(Origin::Host, |session| {
            self.parts.own_lines.set_value(session.place_of_act());
            session.act(&embed::tidy(lines))
        });
    }

    /// Throws what was wrong with the last change, if anything was. The caller shows it, and the playground does not.
    pub fn verdict(&self) -> Result<(), JsValue> {
        let rejection = match self.parts.document.rejection.write().take() {
            Some((Origin::Host, rejection)) => rejection.after(self.parts.own_lines.get_value()),
            Some((_, rejection)) => rejection,
            None => return Ok(()),
        };
        Err(error(&Refusal::of(&rejection)))
    }

    pub fn play(&self) {
        self.parts.player.playback.play();
    }

    pub fn pause(&self) {
        self.parts.player.playback.pause();
    }

    pub fn is_playing(&self) -> bool {
        self.parts.player.playback.is_playing()
    }

    pub fn is_busy(&self) -> bool {
        self.parts.document.is_busy()
    }

    /// As `replay-lab run --json` prints it. The engine's next part must have arrived.
    pub fn state(&self) -> String {
        later::finish(Box::pin(state_of(self.parts.document)))
    }

    /// The fragment of a link to the lesson's step, or to the present moment. None if the scenario is too long for one.
    pub fn fragment(&self) -> Option<String> {
        let Parts {
            player, selection, ..
        } = self.parts;
        match &*player.state.read_untracked() {
            Some(state) => Some(Route::step_of(player.place.get_value(), state.index)),
            None => selection.handout().to_link().ok(),
        }
    }
}

#[wasm_split(next)]
fn state_of(document: DocumentState) -> String {
    document.peek(|session| final_state(session.script(), session.run()))
}

/// Throws if the element's attribute of this name cannot have this value.
#[wasm_bindgen]
pub fn check_option(name: &str, value: &str) -> Result<(), JsValue> {
    embed::check_option(name, value).map_err(plain_error)
}

fn plain_error(text: Message) -> JsValue {
    error(&Refusal {
        text,
        lines: Vec::new(),
    })
}

/// A JavaScript error that says what is wrong, with the numbers of the lines that are to blame as its `lines`.
fn error(refusal: &Refusal) -> JsValue {
    let error = JsValue::from(JsError::new(&refusal.text.to_string()));
    let lines = js_sys::Array::new();
    for &line in &refusal.lines {
        lines.push(&line.into());
    }
    _ = js_sys::Reflect::set(&error, &"lines".into(), &lines);
    error
}
