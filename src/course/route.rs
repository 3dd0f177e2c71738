//! Places in the course, as the fragment of an address: `lesson=crash&step=2&path&present`.

use crate::base::Problem;
use crate::script::link::{Cursor, Document, PREFIX};
use std::fmt;
use std::rc::Rc;

/// One page of the course.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// The playground by itself.
    #[default]
    Playground,
    Lessons,
    Challenges,
    Glossary,
    /// Every question with its answer, on one page.
    Sheet,
    Lesson(String),
    Challenge(String),
    /// A trainer's own lesson, packed by `script::link`.
    Own(String),
    /// With no seed, one is drawn.
    Practice(Option<u32>),
}

impl Place {
    /// That of a lesson with this text.
    pub fn of_own(text: &str) -> Self {
        let document = Document {
            text: text.into(),
            cursor: Cursor::default(),
        };
        Self::Own(document.pack()[PREFIX.len()..].into())
    }
}

/// The text of the lesson that `Place::Own` holds.
pub fn unpack_own(packed: &str) -> Result<Rc<str>, Problem> {
    Ok(Document::from_link(&format!("{PREFIX}{packed}"))?.text)
}

/// A page, and how it is being looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub place: Place,
    /// From 0, though the address counts from 1.
    pub step: usize,
    /// Whether the next lesson is the next on the short path.
    pub is_on_path: bool,
    pub is_presenting: bool,
}

impl Route {
    pub fn to(place: Place) -> Self {
        Self {
            place,
            ..Self::default()
        }
    }

    /// The fragment of one step of a lesson.
    pub fn step_of(place: Place, step: usize) -> String {
        let route = Self {
            step,
            ..Self::to(place)
        };
        route.to_string()
    }

    /// Parts that it does not know are passed over.
    pub fn read(fragment: &str) -> Self {
        let mut route = Self::default();
        for part in fragment.split('&') {
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            match key {
                "lessons" => route.place = Place::Lessons,
                "challenges" => route.place = Place::Challenges,
                "glossary" => route.place = Place::Glossary,
                "sheet" => route.place = Place::Sheet,
                "lesson" => route.place = Place::Lesson(value.into()),
                "challenge" => route.place = Place::Challenge(value.into()),
                "own" => route.place = Place::Own(value.into()),
                "practice" => route.place = Place::Practice(value.parse().ok()),
                "step" => route.step = value.parse::<usize>().unwrap_or(0).saturating_sub(1),
                "path" => route.is_on_path = true,
                "present" => route.is_presenting = true,
                _ => {}
            }
        }
        route
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Place::Playground => f.write_str("playground"),
            Place::Lessons => f.write_str("lessons"),
            Place::Challenges => f.write_str("challenges"),
            Place::Glossary => f.write_str("glossary"),
            Place::Sheet => f.write_str("sheet"),
            Place::Lesson(id) => write!(f, "lesson={id}"),
            Place::Challenge(id) => write!(f, "challenge={id}"),
            Place::Own(packed) => write!(f, "own={packed}"),
            Place::Practice(None) => f.write_str("practice"),
            Place::Practice(Some(seed)) => write!(f, "practice={seed}"),
        }?;
        if self.step > 0 {
            write!(f, "&step={}", self.step + 1)?;
        }
        if self.is_on_path {
            f.write_str("&path")?;
        }
        if self.is_presenting {
            f.write_str("&present")?;
        }
        Ok(())
    }
}
