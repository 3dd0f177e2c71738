//! Works out what a route names, with the files that it needs.

use super::Navigation;
use crate::base::{Noun, Problem};
use crate::course::{Catalog, Exchange, Lesson, Place, Route, Unit, try_steps, unpack_own};
use crate::session::Rejection;
use crate::text::{Message, message};
use crate::ui::lesson::AfterLesson;
use crate::ui::shell::address;
use crate::ui::shell::fetching;
use crate::view::course::Ending;
use crate::view::words::course as words;
use leptos::prelude::*;
use std::rc::Rc;

/// A page that takes the playground's place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListPage {
    Lessons(Catalog),
    Challenges(Catalog),
    Glossary {
        text: String,
        /// The id of the entry to go to.
        term: Option<String>,
    },
    Answers {
        text: String,
        /// That of the answer to show in the list's place.
        id: Option<String>,
    },
    Sheet {
        lessons: Vec<Exchange>,
        /// The text of the short answers' file. Empty if that could not be had.
        answers: String,
    },
    /// With how it went.
    PracticeOver(Message),
}

/// What a route leads to, ready to be shown.
pub(super) enum Destination {
    Page(ListPage),
    Lesson {
        lesson: Lesson,
        label: Message,
        after_lesson: Option<AfterLesson>,
    },
}

/// A lesson that the address holds whole.
fn own_lesson(packed: &str) -> Result<Destination, Rejection> {
    let text = unpack_own(packed).map_err(Rejection::of)?;
    let lesson = Lesson::read(&text, 0)?;
    try_steps(&lesson)?;
    Ok(Destination::Lesson {
        lesson,
        label: message!("course-lesson"),
        after_lesson: None,
    })
}

/// The id of the term or the short answer that a place names.
fn entry_of(place: &Place) -> Option<String> {
    match place {
        Place::Term(id) | Place::Answer(id) => Some(id.clone()),
        _ => None,
    }
}

impl Navigation {
    /// For any route but the playground's.
    pub(super) async fn destination(self, route: &Route) -> Result<Destination, Rejection> {
        let files = &*self.player.files();
        let is_challenge = matches!(route.place, Place::Challenge(_) | Place::Challenges);
        let catalog = match &route.place {
            Place::Own(packed) => return own_lesson(packed),
            Place::Glossary | Place::Term(_) => {
                let text = files.fetch("lessons/glossary.txt").await?;
                let term = entry_of(&route.place);
                return Ok(Destination::Page(ListPage::Glossary { text, term }));
            }
            Place::Answers | Place::Answer(_) => {
                let text = fetching::answers(files).await?;
                let id = entry_of(&route.place);
                return Ok(Destination::Page(ListPage::Answers { text, id }));
            }
            _ => fetching::catalog(files, is_challenge).await?,
        };
        Ok(match &route.place {
            Place::Lesson(id) | Place::Challenge(id) => {
                let unknown = || Rejection::of(Problem::unknown(Noun::Lesson, id, catalog.ids()));
                let number = catalog.find(id).ok_or_else(unknown)?.number;
                let lesson = fetching::lesson(files, is_challenge, id, 0).await?;
                let unit = Unit::at(&route.place, &lesson);
                Destination::Lesson {
                    lesson,
                    label: words::numbered(is_challenge, number),
                    after_lesson: unit.map(|unit| self.after(unit, catalog, route.is_on_path)),
                }
            }
            Place::Practice(seed) => self.next_in_practice(seed.unwrap_or(0), &catalog).await?,
            Place::Sheet => {
                let answers = fetching::answers(files);
                Destination::Page(ListPage::Sheet {
                    lessons: fetching::sheet(files, &catalog.ids()).await?,
                    answers: answers.await.unwrap_or_default(),
                })
            }
            Place::Challenges => Destination::Page(ListPage::Challenges(catalog)),
            _ => Destination::Page(ListPage::Lessons(catalog)),
        })
    }

    /// Where the last step of a lesson or a challenge leads.
    fn after(self, unit: Unit, catalog: Catalog, is_on_path: bool) -> AfterLesson {
        let progress = self.progress.done;
        let ending = Rc::new(move || Ending::of(&unit, &catalog, is_on_path, &progress.read()));
        AfterLesson {
            ending: ending.clone(),
            go: Rc::new(move || {
                address::go(&Route {
                    is_presenting: self.route.read_untracked().is_presenting,
                    ..untrack(|| ending()).route
                })
            }),
            new_round: None,
        }
    }
}
