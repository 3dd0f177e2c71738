//! What a learner has still to do, in one lesson or challenge and on the short path.

use super::{Catalog, Lesson, Listing, Mark, Place, Progress};

/// A lesson or a challenge, as progress knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    /// `Lesson`, `Challenge` or `Own`.
    pub mark: Mark,
    pub id: String,
    /// How many it has.
    pub steps: usize,
}

impl Unit {
    /// The lesson as it is shown at this place. None if progress is not kept there.
    pub fn at(place: &Place, lesson: &Lesson) -> Option<Self> {
        let (mark, id) = match place {
            Place::Lesson(id) => (Mark::Lesson, id),
            Place::Challenge(id) => (Mark::Challenge, id),
            Place::Own(_) => (Mark::Own, &lesson.title),
            _ => return None,
        };
        Some(Self {
            mark,
            id: id.clone(),
            steps: lesson.steps.len(),
        })
    }

    /// What follows `Mark::Step` in the line for one of its steps.
    fn step_id(&self, index: usize) -> String {
        format!("{} {} {}", self.mark.word(), self.id, index + 1)
    }

    /// The indices of the steps that are not finished. None is left of what is marked as done.
    pub fn steps_left(&self, progress: &Progress) -> Vec<usize> {
        let is_done = progress.has(self.mark, &self.id);
        let is_left = |&index: &usize| !is_done && !progress.has(Mark::Step, &self.step_id(index));
        (0..self.steps).filter(is_left).collect()
    }

    /// Notes a finished step. With the last that was left, one mark takes the place of the steps' own.
    pub fn finish_step(&self, progress: &mut Progress, index: usize) {
        progress.set(Mark::Step, &self.step_id(index), true);
        if self.steps_left(progress).is_empty() {
            for index in 0..self.steps {
                progress.set(Mark::Step, &self.step_id(index), false);
            }
            progress.set(self.mark, &self.id, true);
        }
    }
}

impl Catalog {
    /// The starred lessons that are not done, in order.
    pub fn path_left(&self, progress: &Progress) -> Vec<&Listing> {
        let is_left =
            |listing: &&Listing| listing.is_starred && !progress.has(Mark::Lesson, &listing.id);
        self.0.iter().filter(is_left).collect()
    }
}
