//! One step of a loop: as written, as it runs, and by name.

use super::Verb;
use std::fmt;
use std::sync::Arc;

/// A step as written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub verb: Verb,
    /// What the verb does not say: the topic of a `publish` or an `outbox`, or the name of a scenario's own effect.
    /// Not an `Rc`, since the page keeps a loop in a signal.
    pub detail: Option<Arc<str>>,
}

impl Step {
    /// The word that it is written with, without a topic.
    pub fn word(&self) -> String {
        match (self.verb, &self.detail) {
            (Verb::Effect(effect), Some(name)) if effect.is_own() => name.to_string(),
            (Verb::Guarded(effect), Some(name)) => {
                format!("{name}{}", effect.guard_suffix().unwrap_or_default())
            }
            _ => self.verb.name().into(),
        }
    }

    /// Where it writes, if it is a `publish` or an `outbox`.
    pub fn topic(&self) -> Option<&Arc<str>> {
        self.detail.as_ref().filter(|_| self.verb.takes_topic())
    }
}

impl From<Verb> for Step {
    fn from(verb: Verb) -> Self {
        Self { verb, detail: None }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.word())?;
        if let Some(topic) = self.topic() {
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

impl StepName {
    /// As a scenario writes it, given what `Step::detail` holds.
    pub fn spelt(self, detail: Option<Arc<str>>) -> String {
        let verb = self.verb;
        let step = Step { verb, detail };
        match self.place {
            1 => step.to_string(),
            place => format!("{step}@{place}"),
        }
    }
}
