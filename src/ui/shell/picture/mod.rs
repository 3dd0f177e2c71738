//! The buttons that save pictures.

mod drawing;
mod still;

pub use still::StillButtons;

use super::download;
use super::navigation::Navigation;
use crate::text::{Message, message};
use crate::ui::state::{DocumentState, Selection, Task};
use crate::ui::widgets::{Button, Paragraph, Select, SelectOption};
use crate::view::picture::{Recorder, Telling};
use drawing::{Drawing, Product};
use leptos::prelude::*;
use still::USUAL_WIDTH;

const WIDTHS: [i32; 5] = [600, 800, 960, USUAL_WIDTH, 1920];

/// Those of the Share dialog: for the present moment and for the whole story, at a width of the user's choice.
#[component]
pub fn PictureButtons() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let selection = expect_context::<Selection>();
    let lesson = expect_context::<Navigation>().player.state;
    let width = RwSignal::new(USUAL_WIDTH);
    let status = RwSignal::new(Message::default());
    // Closing the dialog gives up a drawing that is under way.
    let task = Task::new();

    let save = move |product| {
        let mut telling = match &*lesson.read_untracked() {
            Some(lesson) => Telling::of_lesson(lesson),
            None => Telling::default(),
        };
        telling.group = selection.handout().group.or(telling.group);
        let script = document.peek(|session| session.shared_script());
        let title = telling.title.as_deref().or(script.title());
        let name = download::file_name(title.unwrap_or_default(), Product::extension(product));
        let recorder = if product == Product::Animation {
            Recorder::for_animation(&script, telling, width.get_untracked())
        } else {
            Recorder::for_slides(&script, telling, width.get_untracked())
        };
        task.start(Drawing::new(recorder, product, name, status));
    };
    let button = move |label: Message, product| {
        view! { <Button class="button small" label on_press=move || save(product) /> }
    };
    let lead = if lesson.read_untracked().is_some() {
        message!("pictures-step-lead")
    } else {
        message!("pictures-story-lead")
    };
    let option = |width: i32| {
        let width = width.to_string();
        SelectOption::new(&width, message!("pictures-pixels", width = &width))
    };
    view! {
        <StillButtons width />
        <Paragraph text=lead />
        <div class="actions pictures">
            {button(message!("pictures-save-animation"), Product::Animation)}
            {button(message!("pictures-save-printable"), Product::Printable)}
            {button(message!("pictures-save-zip"), Product::Zip)}
        </div>
        <label class="actions pictures">
            {message!("pictures-width")}
            <Select
                label=message!("pictures-width")
                options=Vec::from(WIDTHS.map(option))
                chosen=move || width.get().to_string()
                on_choose=move |chosen: String| width.set(chosen.parse().unwrap_or(USUAL_WIDTH))
            />
        </label>
        <div role="status">
            <Paragraph class="dim" text=move || status.get() />
        </div>
    }
}
