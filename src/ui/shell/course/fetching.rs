//! Fetches what a route names.

use super::{Arrival, Course, Listed};
use crate::base::{Noun, Problem};
use crate::course::{Catalog, Deck, Lesson, Mark, Place, Route, rehearse};
use crate::script::link::{Document, PREFIX};
use crate::session::Rejection;
use crate::ui::course::Onward;
use crate::ui::shell::links;
use crate::view::words::course as words;
use leptos::prelude::*;
use std::rc::Rc;

fn folder(is_challenge: bool) -> &'static str {
    if is_challenge {
        "challenges"
    } else {
        "lessons"
    }
}

fn onward(label: impl Into<String>, route: Route, course: Course) -> Option<Onward> {
    let is_presenting = move || course.route.read_untracked().is_presenting;
    Some((
        label.into(),
        Rc::new(move || {
            links::go(&Route {
                is_presenting: is_presenting(),
                ..route.clone()
            })
        }),
    ))
}

impl Course {
    async fn catalog(self, is_challenge: bool) -> Result<Catalog, Rejection> {
        Ok(Catalog::read(
            &self
                .player
                .shelf()
                .fetch(&format!("{}/index.txt", folder(is_challenge)))
                .await?,
        ))
    }

    async fn lesson(self, is_challenge: bool, id: &str, variant: u32) -> Result<Lesson, Rejection> {
        Lesson::read(
            &self
                .player
                .shelf()
                .fetch(&format!("{}/{id}.lesson", folder(is_challenge)))
                .await?,
            variant,
        )
    }

    pub(super) async fn fetch(self, route: &Route) -> Result<Arrival, Rejection> {
        let is_challenge = matches!(route.place, Place::Challenge(_) | Place::Challenges);
        let catalog = match &route.place {
            Place::Sandbox => return Ok(Arrival::Sandbox),
            Place::Glossary => {
                return Ok(Arrival::Listed(Listed::Glossary(
                    self.player.shelf().fetch("lessons/glossary.txt").await?,
                )));
            }
            Place::Own(packed) => {
                let document =
                    Document::from_link(&format!("{PREFIX}{packed}")).map_err(Rejection::of)?;
                let lesson = Lesson::read(&document.text, 0)?;
                return rehearse(&lesson)
                    .map(|()| Arrival::Lesson(lesson, words::OWN_LESSON.into(), None));
            }
            _ => self.catalog(is_challenge).await?,
        };
        let ids: Vec<&str> = catalog
            .0
            .iter()
            .map(|listing| listing.id.as_str())
            .collect();
        Ok(match &route.place {
            Place::Lesson(id) | Place::Challenge(id) => {
                let unknown =
                    || Rejection::of(Problem::unknown(Noun::Lesson, id, ids.iter().copied()));
                let label =
                    words::numbered(is_challenge, catalog.find(id).ok_or_else(unknown)?.number);
                Arrival::Lesson(
                    self.lesson(is_challenge, id, 0).await?,
                    label,
                    self.after(id, route, &catalog),
                )
            }
            Place::Practice(seed) => {
                let (seed, progress) = (seed.unwrap_or(0), self.progress.get_untracked());
                if self
                    .deck
                    .with_value(|deck| deck.seed != seed || deck.cards.len() + deck.right == 0)
                {
                    self.deck
                        .set_value(Deck::deal(&ids, seed, &|id| progress.has(Mark::Missed, id)));
                    self.answer.set_value(None);
                }
                let deck = self.deck.get_value();
                let Some(card) = deck.cards.first() else {
                    return Ok(Arrival::Listed(Listed::PracticeOver(words::practice_over(
                        &deck,
                    ))));
                };
                let question = self
                    .lesson(false, &card.id, card.variant)
                    .await?
                    .into_question(card.variant);
                let next = Rc::new(move || self.next_question());
                Arrival::Lesson(
                    question,
                    words::practice(&deck),
                    Some((words::NEXT_QUESTION.into(), next)),
                )
            }
            Place::Sheet => Arrival::Listed(Listed::Sheet(self.sheet(&ids).await?)),
            Place::Challenges => Arrival::Listed(Listed::Challenges(catalog)),
            _ => Arrival::Listed(Listed::Lessons(catalog)),
        })
    }

    async fn sheet(self, ids: &[&str]) -> Result<Vec<[String; 4]>, Rejection> {
        let mut sheet = Vec::new();
        let requests: Vec<_> = ids
            .iter()
            .map(|id| self.player.shelf().fetch(&format!("lessons/{id}.lesson")))
            .collect();
        for request in requests {
            let lesson = Lesson::read(&request.await?, 0)?;
            let step = lesson.answer().cloned().unwrap_or_default();
            let (follow_up, reply) = step.follow_up.unwrap_or_default();
            sheet.push([lesson.question, step.text, follow_up, reply]);
        }
        Ok(sheet)
    }

    fn after(self, id: &str, route: &Route, catalog: &Catalog) -> Option<Onward> {
        let (is_challenge, is_on_path) =
            (matches!(route.place, Place::Challenge(_)), route.is_on_path);
        match catalog.after(id, is_on_path) {
            Some(next) => {
                let place = if is_challenge {
                    Place::Challenge
                } else {
                    Place::Lesson
                }(next.id.clone());
                onward(
                    words::next_lesson(&next.question),
                    Route {
                        is_on_path,
                        ..Route::to(place)
                    },
                    self,
                )
            }
            None if is_challenge => {
                onward(words::ALL_CHALLENGES, Route::to(Place::Challenges), self)
            }
            None if is_on_path => {
                onward(words::TO_PRACTICE, Route::to(Place::Practice(None)), self)
            }
            None => onward(words::ALL_LESSONS, Route::to(Place::Lessons), self),
        }
    }
}
