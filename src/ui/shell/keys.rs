//! Keys that work anywhere in the window: undo, playback, and a presenter's clicker.

use super::navigation::Navigation;
use crate::session::Pace;
use crate::ui::download::Part;
use crate::ui::later;
use crate::ui::lesson::{Player, clicker};
use crate::ui::state::{DialogState, EditorState, SwitchState};
use wasm_bindgen::JsCast;
use wasm_split_helpers::wasm_split;
use web_sys::{Element, KeyboardEvent};

/// These have an undo of their own.
const TEXT_FIELDS: &str =
    "input:not([type=range], [type=checkbox], [type=radio]), textarea, dialog";

/// Whether the key went to an element that matches, or to one inside such an element.
fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

/// Acts on a key, unless a field, a dialog or the browser has a better claim to it.
pub fn take(
    navigation: Navigation,
    dialogs: DialogState,
    editor: EditorState,
    switches: SwitchState,
    event: &KeyboardEvent,
) {
    let is_playground_hidden = dialogs.shown().is_some() || navigation.hides_playground();
    if is_playground_hidden
        || event.alt_key()
        || event.default_prevented()
        || is_within(event, TEXT_FIELDS)
    {
        return;
    }
    let Player {
        document, playback, ..
    } = navigation.player;
    let key = event.key().to_ascii_lowercase();
    let has_command_key = event.ctrl_key() || event.meta_key();
    if !has_command_key && is_within(event, "input, select") {
        return;
    }
    // Space and the arrows are left to a control that has the focus.
    let is_free = !is_within(event, "button, a, summary, [tabindex='0']");
    let is_presenters = || {
        let call = take_presenters_key(navigation, switches, key.clone());
        navigation.is_presenting() && Part::Next.has_arrived() && later::finish(Box::pin(call))
    };
    match (key.as_str(), has_command_key, event.shift_key()) {
        (_, false, _) if is_presenters() => {}
        ("z", true, false) => editor.undo(),
        ("z", true, true) | ("y", true, false) => document.redo(),
        (" ", false, false) if is_free => playback.toggle(),
        ("arrowright", false, false) if is_free => document.forward(Pace::NextEvent),
        _ => return,
    }
    event.prevent_default();
}

/// Says whether the key was one of the presenter's.
#[wasm_split(next)]
fn take_presenters_key(navigation: Navigation, switches: SwitchState, key: String) -> bool {
    let player = navigation.player;
    match key.as_str() {
        // A clicker's Space must not press whichever button was used last. Enter still does.
        "pagedown" | "arrowright" | "arrowdown" | " " => clicker::forward(player),
        "pageup" | "arrowleft" | "arrowup" => clicker::back(player),
        "r" => clicker::reset(player),
        "s" if !player.has_lesson() => switches.turn_first(),
        "escape" => navigation.set_presenting(false),
        _ => match key.parse::<usize>() {
            Ok(number @ 1..) => clicker::choose(player, number - 1),
            _ => return false,
        },
    }
    true
}
