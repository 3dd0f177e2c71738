//! The top of the page: the site's sections, and what can be done with the whole scenario.

use super::files::{OpenButton, SaveButton};
use super::language::LanguageButton;
use super::navigation::Navigation;
use super::present::PresenterBar;
use super::scenarios::{ScenariosButton, ShortageWarning};
use super::share::{EmbedButton, ShareButton};
use crate::course::{Place, Route};
use crate::text::{Message, message};
use crate::ui::download::Part;
use crate::ui::later;
use crate::ui::state::{DocumentState, EditorState};
use crate::ui::widgets::{Button, IconButton, icon};
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

/// The page's header.
#[component]
pub fn Masthead(mode: Signal<&'static str>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let editor = expect_context::<EditorState>();
    let navigation = expect_context::<Navigation>();
    view! {
        <header class="masthead" data-mode=move || mode.get()>
            <h1>{message!("page-name")}</h1>
            <p class="tagline">{message!("page-tagline")}</p>
            <nav aria-label=message!("course-sections")>
                <SectionLink place=Place::Lessons name=message!("course-lessons") />
                <SectionLink place=Place::Challenges name=message!("course-challenges") />
                <SectionLink place=Place::Practice(None) name=message!("course-practice") />
                <SectionLink place=Place::Playground name=message!("course-playground") />
            </nav>
            <div class="actions">
                <ScenariosButton />
                <IconButton
                    icon=icon::UNDO
                    label=message!("page-undo")
                    disabled=Signal::derive(move || {
                        document.watch(|session| session.history.past.is_empty())
                            && !editor.has_just_discarded()
                    })
                    on_press=move || editor.undo()
                />
                <IconButton
                    icon=icon::REDO
                    label=message!("page-redo")
                    disabled=Signal::derive(move || {
                        document.watch(|session| session.history.future.is_empty())
                    })
                    on_press=move || document.redo()
                />
                {later::controls(hidden_buttons())}
                <ShareButton />
            </div>
            <LanguageButton />
            <Show when=move || navigation.is_presenting()>
                {later::view(Part::Next, presenter_bar())}
            </Show>
            <ShortageWarning />
        </header>
    }
}

/// Those that the simple view of a story hides.
#[wasm_split(next)]
fn hidden_buttons() -> AnyView {
    let navigation = expect_context::<Navigation>();
    view! {
        <OpenButton />
        <SaveButton />
        <Button
            class="button present"
            label=message!("course-present")
            on_press=move || navigation.set_presenting(true)
        />
        <EmbedButton />
    }
    .into_any()
}

#[wasm_split(next)]
fn presenter_bar() -> AnyView {
    view! { <PresenterBar /> }.into_any()
}

/// The first page of the section that a place is in.
fn section_of(place: &Place) -> Place {
    match place {
        Place::Playground => Place::Playground,
        Place::Challenges | Place::Challenge(_) => Place::Challenges,
        Place::Practice(_) => Place::Practice(None),
        Place::Lessons
        | Place::Lesson(_)
        | Place::Own(_)
        | Place::Glossary
        | Place::Term(_)
        | Place::Answers
        | Place::Answer(_)
        | Place::Sheet => Place::Lessons,
    }
}

/// The link to a section, marked while the user is in it.
#[component]
fn SectionLink(place: Place, name: Message) -> impl IntoView {
    let route = expect_context::<Navigation>().route;
    let href = format!("#{}", Route::to(place.clone()));
    let current = move || (section_of(&route.read().place) == place).then_some("page");
    view! {
        <a aria-current=current href=href>
            {name}
        </a>
    }
}
