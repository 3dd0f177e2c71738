//! The pages that take the playground's place: lessons, challenges, short answers, the glossary, and the sheet of answers.

use super::answers;
use super::catalog::{Lessons, Listings};
use super::listed::{Listed, More, QuestionAndAnswer, href};
use super::navigation::{ListPage, Navigation};
use super::search::Searchable;
use crate::course::{Exchange, GlossaryEntry, Mark, Place, glossary};
use crate::text::message;
use crate::ui::download::Part;
use crate::ui::later::{self, Notice};
use crate::ui::lesson::{Link, Markdown, Phrase};
use crate::ui::widgets::{Button, Paragraph};
use crate::view::words::course as words;
use leptos::html::Li;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

/// The page that the address names, if it names one.
#[component]
pub fn CoursePage() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let page = move || {
        let page = navigation.page.get()?;
        Some(later::view(Part::Later, list_page(page)))
    };
    view! {
        <Show when=move || navigation.is_waiting() fallback=move || page>
            <Notice part=Part::Next />
        </Show>
    }
}

#[wasm_split(later)]
fn list_page(page: ListPage) -> AnyView {
    match page {
        ListPage::Lessons(catalog) => view! {
            <Listed title=message!("course-lessons") lead=message!("course-lessons-lead")>
                <Lessons catalog />
                <OwnLessons />
                <More />
            </Listed>
        }
        .into_any(),
        ListPage::Challenges(catalog) => view! {
            <Listed title=message!("course-challenges") lead=message!("course-challenges-lead")>
                <Searchable>
                    <Listings catalog mark=Mark::Challenge />
                </Searchable>
                <More />
            </Listed>
        }
        .into_any(),
        ListPage::Glossary { text, term } => view! { <Glossary text term /> }.into_any(),
        ListPage::Answers { text, id } => answers::page(&text, id.as_deref()),
        ListPage::Sheet { lessons, answers } => view! { <Sheet lessons answers /> }.into_any(),
        ListPage::PracticeOver(result) => view! {
            <Listed title=message!("course-practice") lead=result>
                <div class="actions">
                    <Link class="button primary" href=href(Place::Practice(None))>
                        {message!("course-practise-again")}
                    </Link>
                </div>
                <More />
            </Listed>
        }
        .into_any(),
    }
}

/// The lessons from files and links that the learner has finished, if there are any.
#[component]
fn OwnLessons() -> impl IntoView {
    let progress = expect_context::<Navigation>().progress.done;
    let finished = move || words::own_lessons(&progress.read());
    view! { <Paragraph class="dim" text=finished /> }
}

/// Every term, with its meaning. The page goes to the one whose id is `term`.
#[component]
fn Glossary(text: String, term: Option<String>) -> impl IntoView {
    let sought = NodeRef::<Li>::new();
    sought.on_load(|entry| entry.scroll_into_view());
    let entry = |entry: GlossaryEntry| {
        let is_sought = Some(entry.id()) == term;
        let node = if is_sought { sought } else { NodeRef::new() };
        view! {
            <li node_ref=node aria-current=is_sought.then_some("true")>
                <h3>
                    <Phrase text=entry.term />
                </h3>
                <Markdown text=entry.meaning.into() />
            </li>
        }
    };
    let entries = glossary(&text).map(entry).collect_view();
    view! {
        <Listed
            title=message!("course-glossary")
            lead=message!("course-glossary-lead")
            is_reading=true
        >
            <ul class="entries">{entries}</ul>
        </Listed>
    }
}

/// Every question with its answer, to print.
#[component]
fn Sheet(lessons: Vec<Exchange>, answers: String) -> impl IntoView {
    let answers = answers::on_sheet(&answers, lessons.len() + 1);
    let entry = |(exchange, number)| view! { <QuestionAndAnswer number exchange /> };
    view! {
        <Listed title=message!("course-sheet") lead=message!("course-sheet-lead") is_reading=true>
            <Button
                class="button print"
                label=message!("course-print")
                on_press=|| _ = window().print()
            />
            <ul class="entries">{lessons.into_iter().zip(1..).map(entry).collect_view()}</ul>
            {answers}
        </Listed>
    }
}
