//! One flag that a tool has.

use crate::text::{Message, message};

/// The flags that every tool has, unless it describes one of them itself.
pub static COMMON: &[Flag] = &[
    Flag::working(
        "bootstrap-server HOST:PORT",
        message!("tools-common-bootstrap-server"),
    ),
    Flag::ignored("command-config FILE"),
    Flag::working("version", message!("tools-common-version")),
    Flag::working("help", message!("tools-common-help")),
];

/// A flag of one of Kafka's tools, and what it does here.
pub struct Flag {
    /// `NAME` or `NAME VALUE`, where the value may be `[OPTIONAL]`, `REPEATED...` or `one|of|these`.
    usage: &'static str,
    pub(super) support: Support,
}

/// How much of a flag the simulator models.
pub enum Support {
    /// It does what it does in Kafka. Holds its line of `--help`.
    Works(Message),
    /// The tool runs as if it were not given.
    Ignored,
    /// The tool does not run.
    Refused,
}

impl Flag {
    pub(super) const fn working(usage: &'static str, help: Message) -> Self {
        let support = Support::Works(help);
        Self { usage, support }
    }

    pub(super) const fn ignored(usage: &'static str) -> Self {
        let support = Support::Ignored;
        Self { usage, support }
    }

    pub(super) const fn refused(usage: &'static str) -> Self {
        let support = Support::Refused;
        Self { usage, support }
    }

    /// Without its dashes.
    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    /// Whether it does here what it does in Kafka.
    pub fn works(&self) -> bool {
        matches!(self.support, Support::Works(_))
    }

    /// The name and the value, as `--help` shows them.
    pub(super) fn shown(&self) -> &'static str {
        self.usage.trim_end_matches("...").trim_end_matches('|')
    }

    /// The placeholder of its value, or its choices; empty if it takes none.
    pub(super) fn value(&self) -> &'static str {
        let (_, written) = self.usage.split_once(' ').unwrap_or_default();
        let value = written.trim_end_matches("...");
        if self.value_is_optional() {
            value.trim_matches(['[', ']'])
        } else {
            value
        }
    }

    pub(super) fn value_is_optional(&self) -> bool {
        self.usage.contains(" [")
    }

    /// Whether it may be given more than one value.
    pub(super) fn repeats(&self) -> bool {
        self.usage.ends_with("...")
    }
}
