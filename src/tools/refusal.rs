//! Why a tool stopped early.

use super::hint::Hint;
use crate::base::Problem;

pub const UNKNOWN_TOPIC: &str = "org.apache.kafka.common.errors.UnknownTopicOrPartitionException: This server does not host this topic-partition.";

/// Why a tool stopped early, and what Replay Lab adds to that.
pub struct Refusal {
    pub reason: Reason,
    /// Ours, to follow Kafka's words.
    pub hint: Option<Hint>,
}

/// What stopped a tool.
pub enum Reason {
    /// Kafka's message about the flags.
    Usage(String),
    /// An exception, as Java prints it less the frames: `class: message`, then a line for each cause.
    Thrown(String),
    /// The tool has already said why.
    Printed,
    /// Kafka would go on, and the hint says why the simulator does not.
    Ours,
    /// A limit of the simulator's.
    Problem(Box<Problem>),
}

/// One of the exceptions of Kafka's protocol, by the stem of its name.
pub fn exception(stem: &str, message: &str) -> String {
    format!("org.apache.kafka.common.errors.{stem}Exception: {message}")
}

/// The outermost exception of a trace.
fn head(trace: &str) -> &str {
    trace.split("\nCaused by: ").next().unwrap_or(trace)
}

/// The outermost exception's message, without its class.
pub fn message(trace: &str) -> &str {
    head(trace)
        .split_once(": ")
        .map_or(trace, |(_, message)| message)
}

impl Refusal {
    /// Kafka's complaint about the flags.
    pub fn usage(message: impl Into<String>) -> Self {
        Self {
            reason: Reason::Usage(message.into()),
            hint: None,
        }
    }

    /// An exception, given as its whole trace.
    pub fn thrown(trace: impl Into<String>) -> Self {
        Self {
            reason: Reason::Thrown(trace.into()),
            hint: None,
        }
    }

    /// One of the exceptions of Kafka's protocol, by the stem of its name.
    pub fn kafka(stem: &str, message: &str) -> Self {
        Self::thrown(exception(stem, message))
    }

    /// Java's `IllegalArgumentException`.
    pub fn illegal(message: &str) -> Self {
        Self::thrown(format!("java.lang.IllegalArgumentException: {message}"))
    }

    /// Something that Kafka would do, and the simulator does not.
    pub fn ours(hint: Hint) -> Self {
        Self {
            reason: Reason::Ours,
            hint: Some(hint),
        }
    }

    /// Adds a hint.
    pub fn hint(self, hint: Hint) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }

    /// As it comes out of an admin client's future.
    pub fn through_future(self) -> Self {
        self.wrapped("java.util.concurrent.ExecutionException")
    }

    /// As a tool throws it on, when Java will not let it pass undeclared.
    pub fn unchecked(self) -> Self {
        self.wrapped("java.lang.RuntimeException")
    }

    /// Makes an exception the cause of a new one of this class.
    fn wrapped(mut self, class: &str) -> Self {
        if let Reason::Thrown(trace) = &mut self.reason {
            *trace = format!("{class}: {}\nCaused by: {trace}", head(trace));
        }
        self
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self {
            reason: Reason::Problem(Box::new(problem)),
            hint: None,
        }
    }
}
