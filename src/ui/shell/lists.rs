//! The pages that list the course: lessons, challenges, the glossary, and the sheet of answers.

use super::course::{Course, Listed};
use super::files;
use crate::course::{Catalog, Listing, Mark, Place, Route, glossary};
use crate::ui::course::prose::{element, link, markdown, phrase};
use crate::ui::prelude::*;
use crate::ui::widgets::{button, icon, icons, live, paragraph, span};
use crate::view::words::course as words;

const STAR: &str = "m12 3 2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z";

fn route_link(class: &'static str, route: &Route, text: &str) -> AnyView {
    link(class, format!("#{route}"), vec![text.to_string().view()])
}

pub fn page(course: Course) -> AnyView {
    let (player, Some(listed)) = (course.player, course.listed.get()) else {
        return ().view();
    };
    let (class, title, lead, body) = match listed {
        Listed::Lessons(catalog) => (
            "listed",
            words::LESSONS,
            words::LESSONS_LEAD.into(),
            lessons(course, catalog),
        ),
        Listed::Challenges(catalog) => {
            let list = live(move || parts(course, &catalog, Mark::Challenge, ""));
            (
                "listed",
                words::CHALLENGES,
                words::CHALLENGES_LEAD.into(),
                vec![list, footer(course)],
            )
        }
        Listed::Glossary(text) => {
            let entry = |(term, meaning): (&str, &str)| {
                element(
                    "li",
                    "",
                    vec![
                        element("h3", "", phrase(player, term)),
                        markdown(player, meaning),
                    ],
                )
            };
            let entries = element("ul", "entries", glossary(&text).map(entry).collect());
            (
                "listed reading",
                words::GLOSSARY,
                words::GLOSSARY_LEAD.into(),
                vec![entries],
            )
        }
        Listed::Sheet(answers) => {
            let entry = |(index, [question, answer, follow_up, reply]): (usize, &[String; 4])| {
                let heading = element(
                    "h3",
                    "",
                    phrase(player, &format!("{}. {question}", index + 1)),
                );
                let follow_up = element("p", "follow-up", phrase(player, follow_up));
                element(
                    "li",
                    "",
                    vec![
                        heading,
                        markdown(player, answer),
                        follow_up,
                        markdown(player, reply),
                    ],
                )
            };
            let entries = element(
                "ul",
                "entries",
                answers.iter().enumerate().map(entry).collect(),
            );
            let print = button("button print", words::PRINT, || drop(window().print()));
            (
                "listed reading",
                words::SHEET,
                words::SHEET_LEAD.into(),
                vec![print, entries],
            )
        }
        Listed::PracticeOver(result) => {
            let again = route_link(
                "button primary",
                &Route::to(Place::Practice(None)),
                words::PRACTISE_AGAIN,
            );
            (
                "listed",
                words::PRACTICE,
                result,
                vec![element("div", "actions", vec![again]), footer(course)],
            )
        }
    };
    let heading = [
        element("h2", "", vec![title.view()]),
        paragraph("lead", &lead),
    ];
    element("div", class, heading.into_iter().chain(body).collect())
}

fn lessons(course: Course, catalog: Catalog) -> Vec<AnyView> {
    let (query, starred) = (RwSignal::new(String::new()), catalog.clone());
    let path = live(move || {
        let progress = course.progress.get();
        let starred: Vec<&Listing> = starred
            .0
            .iter()
            .filter(|listing| listing.is_starred)
            .collect();
        let open: Vec<_> = starred
            .iter()
            .filter(|listing| !progress.has(Mark::Lesson, &listing.id))
            .collect();
        let Some(next) = open.first().copied().or(starred.first()) else {
            return ().view();
        };
        let (route, done) = (
            Route {
                is_on_path: true,
                ..Route::to(Place::Lesson(next.id.clone()))
            },
            starred.len() - open.len(),
        );
        let heading = element("h3", "", vec![icon(STAR), words::PATH.view()]);
        let text = element(
            "div",
            "",
            vec![
                heading,
                paragraph("", &words::path_lead(starred.len(), done)),
            ],
        );
        element(
            "div",
            "path",
            vec![
                text,
                route_link(
                    "button primary",
                    &route,
                    words::take_path(done > 0 && !open.is_empty()),
                ),
            ],
        )
    });
    let search = el("input", "")
        .attr("type", "search")
        .attr("aria-label", words::SEARCH)
        .attr("placeholder", words::SEARCH)
        .on(ev::input, move |event| {
            query.set(event_target_value(&event))
        });
    let list = live(move || parts(course, &catalog, Mark::Lesson, &query.get()));
    vec![
        element("div", "finding", vec![path, search.view()]),
        list,
        footer(course),
    ]
}

fn parts(course: Course, catalog: &Catalog, mark: Mark, query: &str) -> AnyView {
    let (player, progress) = (course.player, course.progress.get());
    let found: Vec<&Listing> = catalog
        .0
        .iter()
        .filter(|listing| listing.matches(query))
        .collect();
    let row = |listing: &&Listing| {
        let place = if mark == Mark::Lesson {
            Place::Lesson
        } else {
            Place::Challenge
        }(listing.id.clone());
        let number = match progress.has(mark, &listing.id) {
            true => element(
                "div",
                "number done",
                vec![icon(icons::CHECK), span("spoken", words::DONE)],
            ),
            false => element("div", "number", vec![span("", listing.number.to_string())]),
        };
        let mut question = phrase(player, &listing.question);
        question.extend(
            listing
                .is_starred
                .then(|| vec![icon(STAR), span("spoken", words::ON_PATH)].view()),
        );
        let lines = vec![
            number,
            element("div", "question", question),
            span("dim", &listing.summary),
        ];
        element(
            "li",
            "",
            vec![link("listing", format!("#{}", Route::to(place)), lines)],
        )
    };
    let part = |listings: &[&Listing]| {
        let heading = element("h3", "eyebrow", phrase(player, &listings[0].part));
        element(
            "div",
            "part",
            vec![
                heading,
                element("ul", "", listings.iter().map(row).collect()),
            ],
        )
    };
    let done = catalog
        .0
        .iter()
        .filter(|listing| progress.has(mark, &listing.id))
        .count();
    let count = if found.is_empty() {
        words::NO_MATCH.into()
    } else {
        words::tally(done, catalog.0.len())
    };
    let parts = element(
        "div",
        "catalog",
        found
            .chunk_by(|one, next| one.part == next.part)
            .map(part)
            .collect(),
    );
    vec![parts, paragraph("dim", &count)].view()
}

fn footer(course: Course) -> AnyView {
    let export = move || {
        files::save_text(
            "replay-lab-progress.txt",
            &course.progress.get_untracked().to_string(),
        )
    };
    let warning = move || {
        (!course.is_kept.get())
            .then(|| paragraph("unsaved", words::NOT_KEPT))
            .view()
    };
    let manual =
        |page: &str, text: &'static str| link("", format!("{page}.html"), vec![text.view()]);
    let parts = vec![
        route_link("", &Route::to(Place::Sheet), words::SHEET),
        route_link("", &Route::to(Place::Glossary), words::GLOSSARY),
        manual("authoring", words::AUTHORING),
        manual("training", words::TRAINING),
        button("button small", words::EXPORT, export),
        files::import_button(course),
        live(warning),
    ];
    element("div", "more", parts)
}
