//! Draws views, and makes calls, whose code is not in the engine's first part.

use super::download::Part;
use super::state::DocumentState;
use super::widgets::{Button, Modal, ModalRef, Paragraph};
use crate::text::message;
use leptos::prelude::*;
use std::cell::Cell;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// A call of a `#[wasm_split]` function, which has not begun.
pub type Call<T = AnyView> = Pin<Box<dyn Future<Output = T>>>;

/// The view that `call` returns. Until the part has arrived, a notice stands in its place.
pub fn view(part: Part, call: impl Future<Output = AnyView> + 'static) -> AnyView {
    when_arrived(part, Box::pin(call), Meanwhile::Notice)
}

/// As `view`, for a view of the next part in whose place there is no room for a notice.
pub fn controls(call: impl Future<Output = AnyView> + 'static) -> AnyView {
    when_arrived(Part::Next, Box::pin(call), Meanwhile::Nothing)
}

/// As `view`, for the later part, and with the notice in a dialog of its own. `on_close` runs if the user closes that.
pub fn dialog(
    call: impl Future<Output = AnyView> + 'static,
    on_close: impl Into<Callback<()>>,
) -> AnyView {
    let meanwhile = Meanwhile::Dialog(on_close.into());
    when_arrived(Part::Later, Box::pin(call), meanwhile)
}

/// For a button whose dialog is in the later part: what a press does, and the dialog's place in the page.
pub fn opener<F: Future<Output = AnyView> + 'static>(
    call: fn(Callback<()>) -> F,
) -> (impl Fn() + Copy + Send + Sync + 'static, impl IntoView) {
    let document = expect_context::<DocumentState>();
    let is_open = RwSignal::new(false);
    let open = move || {
        document.interrupt();
        is_open.set(true);
    };
    let close = move || is_open.set(false);
    let shown = move || is_open.get().then(|| dialog(call(close.into()), close));
    (open, shown)
}

/// What stands in a view's place until its part has arrived.
#[derive(Clone, Copy)]
enum Meanwhile {
    Nothing,
    Notice,
    /// With what its closing runs.
    Dialog(Callback<()>),
}

fn when_arrived(part: Part, call: Call, meanwhile: Meanwhile) -> AnyView {
    if untrack(|| part.has_arrived()) {
        return finish(call);
    }
    part.fetch();
    let call = StoredValue::new_local(Cell::new(Some(call)));
    let fallback = move || match meanwhile {
        Meanwhile::Nothing => ().into_any(),
        Meanwhile::Notice => view! { <Notice part /> }.into_any(),
        Meanwhile::Dialog(on_close) => view! { <NoticeDialog on_close /> }.into_any(),
    };
    // `Show` makes new elements. If the notice's dialog were used again, its closing would close the real one.
    view! {
        <Show when=move || part.has_arrived() fallback>
            {call.with_value(Cell::take).map(finish)}
        </Show>
    }
    .into_any()
}

/// Runs a call to its end, which it reaches without waiting since its part has arrived.
pub fn finish<T>(mut call: Call<T>) -> T {
    let mut context = Context::from_waker(Waker::noop());
    // A function's first call yields once, to ask public/parts.js, which answers at once.
    for _ in 0..2 {
        if let Poll::Ready(result) = untrack(|| call.as_mut().poll(&mut context)) {
            return result;
        }
    }
    unreachable!("the part has arrived")
}

/// Says that a part is on its way, or that it could not be fetched.
#[component]
pub fn Notice(part: Part) -> impl IntoView {
    view! {
        <div class="dialog-body">
            <div role="status">
                <Paragraph text=move || part.notice() />
            </div>
            <Show when=move || part.has_failed()>
                <div class="actions">
                    <Button class="button" label=message!("loader-try-again") on_press=move || part.fetch() />
                </div>
            </Show>
        </div>
    }
}

/// The notice, in the place of a dialog.
#[component]
fn NoticeDialog(on_close: Callback<()>) -> impl IntoView {
    let modal = ModalRef::default();
    // The focus then goes back to the opener, where the dialog that follows must find it.
    on_cleanup(move || modal.close());
    // A callback of its own is gone by then, so that closing tells nobody.
    let on_close = move || on_close.run(());
    view! {
        <Modal title=message!("loader-part-title") modal on_close>
            <Notice part=Part::Later />
        </Modal>
    }
}
