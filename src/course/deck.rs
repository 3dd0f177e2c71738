//! Interview practice: questions in an order that a seed decides, where a missed one comes back.

use crate::base::Arrange;
use crate::saved::Fields;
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
    /// Whether the first answer to the present question was right. Only that one counts.
    pub first_answer: Option<bool>,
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
            ..Self::default()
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

    /// The text that stands for it in storage.
    pub fn write(&self) -> String {
        let mut fields = Fields::default();
        fields.add_number("seed", self.seed.into());
        fields.add_number("right", self.right as u64);
        fields.add_number("missed", self.missed as u64);
        if let Some(is_right) = self.first_answer {
            fields.add_number("answered", is_right.into());
        }
        for card in &self.cards {
            let was_missed = u32::from(card.was_missed);
            fields.add(
                "card",
                &format!("{} {was_missed} {}", card.variant, card.id),
            );
        }
        fields.to_string()
    }

    /// Reads what `write` wrote. None if the round is over.
    pub fn read(text: &str) -> Option<Self> {
        let fields = Fields::read(text);
        let card = |line: &str| {
            let (variant, rest) = line.split_once(' ')?;
            let (was_missed, id) = rest.split_once(' ')?;
            Some(Card {
                id: id.into(),
                variant: variant.parse().ok()?,
                was_missed: was_missed == "1",
            })
        };
        let deck = Self {
            seed: fields.number("seed")? as u32,
            cards: fields.all("card").into_iter().filter_map(card).collect(),
            right: fields.number("right")? as usize,
            missed: fields.number("missed")? as usize,
            first_answer: fields.number("answered").map(|number| number == 1),
        };
        (!deck.cards.is_empty()).then_some(deck)
    }
}
