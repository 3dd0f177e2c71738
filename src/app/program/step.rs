//! One step of a loop: as written, as it runs, and by name.

use super::Verb;
use std::fmt;
use std::sync::Arc;

/// A step as written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub verb: Verb,
    /// Where a `publish` or an `outbox` writes. Not an `Rc`, since the page keeps a loop in a signal.
    pub topic: Option<Arc<str>>,
}

impl From<Verb> for Step {
    fn from(verb: Verb) -> Self {
        Self { verb, topic: None }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb.name())?;
        if let Some(topic) = &self.topic {
            write!(f, ":{topic}")?;
        }
        Ok(())
    }
}

/// A step, or the end of the block that the step at this index opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Step(Verb),
    End(usize),
}

/// Names one step of a loop: `commit`, or `commit@2` for its second place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepName {
    pub verb: Verb,
    pub place: usize,
}

impl fmt::Display for StepName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb.name())?;
        if self.place > 1 {
            write!(f, "@{}", self.place)
        } else {
            Ok(())
        }
    }
}
