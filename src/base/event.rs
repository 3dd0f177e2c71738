//! The names of business events (`e0`, `e1`, ...) and sets of them.

use super::{Arrange, index_type};
use std::fmt;

index_type! {
    /// An event's name. It stays with the event wherever a copy of it goes.
    EventId(u32)
}

impl EventId {
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix(['e', 'E'])?;
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        digits.parse().ok().map(Self)
    }
}

impl fmt::Display for EventId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "e{}", self.0)
    }
}

/// A set of numbers (events or offsets) as sorted runs that neither touch nor overlap, ends included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EventSet {
    runs: Vec<(u64, u64)>,
}

impl EventSet {
    /// The set of these runs, which may overlap and come in any order.
    pub fn of_runs(mut runs: Vec<(u64, u64)>) -> Self {
        runs.arrange();
        let mut set = Self::default();
        for (first, last) in runs {
            set.append(first, last);
        }
        set
    }

    /// Adds a run that starts no earlier than the last one does.
    fn append(&mut self, first: u64, last: u64) {
        match self.runs.last_mut() {
            Some((_, end)) if first <= end.saturating_add(1) => *end = last.max(*end),
            _ => self.runs.push((first, last)),
        }
    }

    /// Collects numbers that arrive in ascending order.
    pub fn ascending(numbers: impl Iterator<Item = impl Into<u64>>) -> Self {
        let mut set = Self::default();
        for number in numbers.map(Into::into) {
            set.append(number, number);
        }
        set
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn len(&self) -> u64 {
        self.runs
            .iter()
            .map(|&(first, last)| last - first + 1)
            .sum()
    }

    pub fn events(&self) -> impl Iterator<Item = EventId> {
        self.runs
            .iter()
            .flat_map(|&(first, last)| first..=last)
            .map(|number| EventId(number as u32))
    }

    pub fn runs(&self) -> &[(u64, u64)] {
        &self.runs
    }

    /// The language's spelling: `e0,e3..e5` with the prefix `e`, or `none`.
    pub fn spell(&self, prefix: &str) -> String {
        if self.is_empty() {
            return "none".into();
        }
        let spell = |&(first, last): &(u64, u64)| match last - first {
            0 => format!("{prefix}{first}"),
            1 => format!("{prefix}{first},{prefix}{last}"),
            _ => format!("{prefix}{first}..{prefix}{last}"),
        };
        self.runs.iter().map(spell).collect::<Vec<_>>().join(",")
    }
}

/// How many events something touched, and the first few by name. Its size is fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventSample {
    runs: [(u32, u32); 4],
    used: u8,
    /// An event that is added twice counts twice.
    pub count: u32,
    /// How many of those had no room for their name.
    pub unnamed: u32,
}

impl EventSample {
    pub fn of(event: EventId) -> Self {
        let mut sample = Self::default();
        sample.add(event);
        sample
    }

    pub fn add(&mut self, event: EventId) {
        let [a, b, c, d] = self.runs;
        // Most of a long poll lies beyond every run of a sample that is full.
        if usize::from(self.used) == self.runs.len() && event.0 > a.1.max(b.1).max(c.1).max(d.1) + 1
        {
            self.count += 1;
            self.unnamed += 1;
            return;
        }
        self.add_run(event.0, event.0);
    }

    /// Adds the events from `first` to `last`, both included.
    pub fn add_run(&mut self, first: u32, last: u32) {
        self.count += last - first + 1;
        let used = usize::from(self.used);
        if used == 0 {
            (self.runs[0], self.used) = ((first, last), 1);
        } else if let Some(run) = self.runs[..used].iter_mut().find(|run| run.1 + 1 == first) {
            run.1 = last;
        } else if !self.names(first, last) {
            if used < self.runs.len() {
                self.runs[used] = (first, last);
                self.used += 1;
            } else {
                self.unnamed += last - first + 1;
            }
        }
    }

    /// Whether one run has all the events from `first` to `last`.
    fn names(&self, first: u32, last: u32) -> bool {
        let mut runs = self.runs[..usize::from(self.used)].iter();
        runs.any(|run| run.0 <= first && last <= run.1)
    }

    pub fn merge(&mut self, other: &Self) {
        let count = self.count + other.count;
        for &(first, last) in &other.runs[..usize::from(other.used)] {
            self.add_run(first, last);
        }
        self.count = count;
        self.unnamed += other.unnamed;
    }

    /// The events that the sample can name.
    pub fn named(&self) -> EventSet {
        let runs = self.runs[..usize::from(self.used)].iter();
        EventSet::of_runs(
            runs.map(|&(first, last)| (first.into(), last.into()))
                .collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_merge_their_runs() {
        let set = EventSet::of_runs(vec![(4, 5), (0, 0), (3, 4), (7, 8), (u64::MAX, u64::MAX)]);
        assert_eq!(set.spell("e"), "e0,e3..e5,e7,e8,e18446744073709551615");
        assert_eq!(set.len(), 7);
    }

    #[test]
    fn a_sample_counts_what_it_cannot_name() {
        let mut sample = EventSample::default();
        for n in (0..20).step_by(2) {
            sample.add(EventId(n));
        }
        assert_eq!(
            (sample.count, sample.named().spell("e").as_str()),
            (10, "e0,e2,e4,e6")
        );
    }
}
