//! The round of practice, which goes on after a reload, a look at another page, or a new visit.

use super::Navigation;
use super::destination::{Destination, ListPage};
use crate::course::{Catalog, Deck, Mark, Place, Route};
use crate::session::Rejection;
use crate::text::message;
use crate::ui::lesson::AfterLesson;
use crate::ui::shell::{fetching, storage};
use crate::view::course::Ending;
use crate::view::words::course as words;
use leptos::prelude::*;
use std::rc::Rc;

const KEY: &str = "replay-lab.v2.practice";

/// The unfinished round of this tab, or else of the last that had one.
pub(super) fn stored_round() -> Option<Deck> {
    let mut stores = [storage::own(), storage::shared()].into_iter().flatten();
    Deck::read(&stores.find_map(|store| store.get(KEY))?)
}

fn new_seed() -> u32 {
    (storage::random() % 1_000_000) as u32
}

impl Navigation {
    fn set_round(self, deck: Deck) {
        for store in [storage::own(), storage::shared()].into_iter().flatten() {
            store.set(KEY, &deck.write());
        }
        self.round.set_value(Some(deck));
    }

    /// That of the round that is under way, or else a new one.
    pub(super) fn practice_seed(self) -> u32 {
        let unfinished = self.round.get_value().filter(|deck| !deck.cards.is_empty());
        unfinished.map_or_else(new_seed, |deck| deck.seed)
    }

    /// The next question of the deck that `seed` deals, or the result once there is none.
    pub(super) async fn next_in_practice(
        self,
        seed: u32,
        catalog: &Catalog,
    ) -> Result<Destination, Rejection> {
        let progress = self.progress.done.get_untracked();
        let deal = || Deck::deal(&catalog.ids(), seed, &|id| progress.has(Mark::Missed, id));
        let begun = self.round.get_value().filter(|deck| deck.seed == seed);
        let mut deck = begun.unwrap_or_else(deal);
        // The course may have changed since the round was stored.
        deck.cards.retain(|card| catalog.find(&card.id).is_some());
        self.set_round(deck.clone());
        let Some(card) = deck.cards.first() else {
            let result = words::practice_over(&deck);
            return Ok(Destination::Page(ListPage::PracticeOver(result)));
        };
        let lesson = fetching::lesson(&self.player.files(), false, &card.id, card.variant).await?;
        let new_round = Route::to(Place::Practice(Some(new_seed())));
        Ok(Destination::Lesson {
            lesson: lesson.into_question(card.variant),
            label: words::practice(&deck),
            after_lesson: Some(AfterLesson {
                ending: Rc::new(|| Ending {
                    label: message!("course-next-question"),
                    ..Ending::default()
                }),
                go: Rc::new(move || self.next_question()),
                new_round: (deck.right + deck.missed > 0).then_some(new_round),
            }),
        })
    }

    pub(super) fn note_answer(self, is_right: bool) {
        if let Some(mut deck) = self.round.get_value()
            && deck.first_answer.is_none()
            && let Some(card) = deck.cards.first()
        {
            self.progress
                .record(&|progress| progress.set(Mark::Missed, &card.id, !is_right));
            deck.first_answer = Some(is_right);
            self.set_round(deck);
        }
    }

    fn next_question(self) {
        // A second press, while the next is being fetched, has no answer to count.
        if let Some(mut deck) = self.round.get_value()
            && let Some(is_right) = deck.first_answer.take()
        {
            deck.answer(is_right);
            self.set_round(deck);
        }
        *self.visit.write_value() += 1;
        self.fetch_and_show(self.route.get_untracked());
    }
}
