//! Interview practice: questions in an order that a seed decides, where a missed one comes back.

use crate::base::Arrange;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// One lesson's question, waiting to be asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub id: String,
    /// Chooses the question's numbers, and the order of its choices.
    pub variant: u32,
    pub was_missed: bool,
}

/// The questions that are left in one practice, and the score so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub seed: u32,
    /// The first is being asked.
    pub cards: Vec<Card>,
    pub right: usize,
    pub missed: usize,
}

/// How many other questions come before a missed one does again.
const WAIT: usize = 3;

/// The numbers below `count`, in an order that the seed decides.
pub fn shuffled(count: usize, seed: u32) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    let mut random = Pcg32::seed_from_u64(seed.into());
    for last in (1..count).rev() {
        order.swap(last, random.next_u32() as usize % (last + 1));
    }
    order
}

impl Deck {
    /// Those that were missed in earlier practice come first.
    pub fn deal(ids: &[&str], seed: u32, was_missed: &dyn Fn(&str) -> bool) -> Self {
        let mut random = Pcg32::seed_from_u64(!u64::from(seed));
        let card = |index: usize| Card {
            id: ids[index].into(),
            variant: random.next_u32() >> 1,
            was_missed: was_missed(ids[index]),
        };
        let mut cards: Vec<Card> = shuffled(ids.len(), seed).into_iter().map(card).collect();
        cards.arrange_by_key(|card| !card.was_missed);
        Self {
            seed,
            cards,
            right: 0,
            missed: 0,
        }
    }

    /// Puts the present card away or, with other numbers, back in the deck.
    pub fn answer(&mut self, is_right: bool) {
        if self.cards.is_empty() {
            return;
        }
        let card = self.cards.remove(0);
        if is_right {
            self.right += 1;
        } else {
            self.missed += 1;
            let again = Card {
                variant: card.variant + 1,
                was_missed: true,
                ..card
            };
            self.cards.insert(WAIT.min(self.cards.len()), again);
        }
    }
}
