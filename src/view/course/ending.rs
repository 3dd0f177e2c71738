//! Where a lesson's last step leads, and what is still to be done.

use super::card::{Action, Part, button, note};
use crate::course::{Catalog, LessonState, Mark, Place, Progress, Route, Unit};
use crate::text::{Message, message};
use crate::view::words::{course as words, format};

/// What follows a lesson's last step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// Of the button that leads on.
    pub label: Message,
    pub route: Route,
    /// What the last step's card says, where no course goes on.
    pub farewell: Message,
    /// The indices of this lesson's steps that are not finished.
    pub steps_left: Vec<usize>,
    /// At the end of the short path, the numbers of its lessons that are not done.
    pub lessons_left: Vec<usize>,
}

impl Ending {
    /// For a lesson or a challenge that `catalog` lists.
    pub fn of(unit: &Unit, catalog: &Catalog, is_on_path: bool, progress: &Progress) -> Self {
        let is_challenge = unit.mark == Mark::Challenge;
        let following = catalog.after(&unit.id, is_on_path);
        let left = if is_on_path && !is_challenge && following.is_none() {
            catalog.path_left(progress)
        } else {
            Vec::new()
        };
        let skipped = left.iter().copied().find(|listing| listing.id != unit.id);
        let next = following.or(skipped);
        let (label, place) = match next {
            Some(next) if is_challenge => (
                words::next_lesson(&next.question),
                Place::Challenge(next.id.clone()),
            ),
            Some(next) => (
                words::next_lesson(&next.question),
                Place::Lesson(next.id.clone()),
            ),
            None if is_challenge => (message!("course-all-challenges"), Place::Challenges),
            None if is_on_path && left.is_empty() => {
                (message!("course-to-practice"), Place::Practice(None))
            }
            None => (message!("course-all-lessons"), Place::Lessons),
        };
        Self {
            label,
            route: Route {
                is_on_path: is_on_path && next.is_some(),
                ..Route::to(place)
            },
            farewell: Message::default(),
            steps_left: unit.steps_left(progress),
            lessons_left: left.iter().map(|listing| listing.number).collect(),
        }
    }

    /// What the last step's card says is left, with a button to the first such step. The card speaks for its own step.
    pub(super) fn parts(&self, lesson_state: &LessonState) -> Vec<Part> {
        if !self.farewell.is_empty() {
            return vec![note("right", message!("lesson-end"), self.farewell.clone())];
        }
        let mut steps = self.steps_left.clone();
        steps.retain(|&index| index != lesson_state.index);
        let mut sentences = Vec::new();
        if !steps.is_empty() {
            let numbers = format::listed(steps.iter().map(|index| Message::from(index + 1)));
            sentences.push(message!("lesson-steps-left", count = steps.len(), numbers));
        }
        if !self.lessons_left.is_empty() {
            let count = self.lessons_left.len();
            let numbers = format::listed(self.lessons_left.iter().map(|&at| Message::from(at)));
            sentences.push(message!("lesson-path-left", count, numbers));
        }
        if sentences.is_empty() {
            return Vec::new();
        }
        let title = message!("lesson-left");
        let mut parts = vec![note("aside", title, Message::sentences(sentences))];
        if let Some(&index) = steps.first() {
            let label = message!("lesson-go-to-step", number = index + 1);
            parts.push(Part::Button(button(label, Action::GoTo(index))));
        }
        parts
    }
}
