//! A message that has not been put into words yet.

use super::Argument;
use crate::app::Source;
use crate::base::{EventId, RemovedSetting};
use crate::kafka::Offset;
use std::fmt;

/// A message of `public/locales` with its named arguments: `message!("part-of", part = index + 1, parts)`.
///
/// `tests/messages.rs` holds every use to the Fluent files.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal) => { $crate::text::Message::plain($id) };
    ($id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::text::Message::with_arguments(
            concat!($id $(, " ", stringify!($name))+),
            [$($crate::text::Message::from($crate::message!(@value $name $($value)?))),+],
        )
    };
}

/// Something for people to read. `Display` puts it into the reader's language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message(Content);

/// The forms that a message can take.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Content {
    #[default]
    Empty,
    /// The same in every language: a name, an offset, code, Kafka's own words, or what a user wrote.
    Verbatim(String),
    /// The events from one to another, which `naming` can put by their own names.
    Events(EventId, EventId),
    /// A quantity.
    Number(i64),
    /// The id and then the names of the arguments, parted by spaces; and the arguments.
    Catalogued(&'static str, Vec<Message>),
    /// A separator, and the messages that it stands between.
    Joined(&'static str, Vec<Message>),
}

impl Message {
    /// For `message!` alone.
    #[inline(never)]
    pub const fn plain(id: &'static str) -> Self {
        Self(Content::Catalogued(id, Vec::new()))
    }

    /// For `message!` alone. Each use of that would otherwise get its own copy of this.
    #[inline(never)]
    pub fn with_arguments<const N: usize>(signature: &'static str, arguments: [Self; N]) -> Self {
        Self(Content::Catalogued(signature, arguments.into()))
    }

    /// Whole sentences or whole labels, with a separator that holds no words. Empty ones are left out.
    pub fn joined(separator: &'static str, parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join_all(separator, Vec::from_iter(parts))
    }

    /// Whole sentences, one after another.
    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(" ", parts)
    }

    fn join_all(separator: &'static str, mut parts: Vec<Self>) -> Self {
        parts.retain(|part| !part.is_empty());
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or_default(),
            _ => Self(Content::Joined(separator, parts)),
        }
    }

    /// `e0–e4`.
    pub fn events(first: EventId, last: EventId) -> Self {
        Self(Content::Events(first, last))
    }

    /// The same, with each event that has a name of its own called by that.
    pub fn naming(self, source: &Source) -> Self {
        let all = |parts: Vec<Self>| parts.into_iter().map(|it| it.naming(source)).collect();
        match self.0 {
            Content::Events(first, last) => match (source.name_of(first), source.name_of(last)) {
                (Some(name), _) if first == last => name.into(),
                (Some(first), Some(last)) if first != last => message!("format-run", first, last),
                _ => Self::events(first, last),
            },
            Content::Catalogued(signature, parts) => {
                Self(Content::Catalogued(signature, all(parts)))
            }
            Content::Joined(separator, parts) => Self(Content::Joined(separator, all(parts))),
            plain @ (Content::Empty | Content::Verbatim(_) | Content::Number(_)) => Self(plain),
        }
    }

    /// Whether there is nothing to read.
    pub fn is_empty(&self) -> bool {
        matches!(self.0, Content::Empty)
    }

    fn as_argument(&self) -> Argument {
        match self.0 {
            Content::Number(number) => Argument::Number(number),
            _ => Argument::Text(self.to_string()),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Content::Empty => f.pad(""),
            Content::Verbatim(text) => f.pad(text),
            Content::Events(first, last) if first == last => f.pad(&first.to_string()),
            Content::Events(first, last) => f.pad(&format!("{first}–{last}")),
            Content::Number(number) => message!("number", number = *number).fmt(f),
            Content::Catalogued(signature, arguments) => {
                let mut words = signature.split(' ');
                let id = words.next().unwrap_or_default();
                let mut arguments = words.zip(arguments.iter().map(Self::as_argument));
                f.pad(&super::format(id, &mut arguments))
            }
            Content::Joined(separator, parts) => {
                let parts: Vec<String> = parts.iter().map(Self::to_string).collect();
                f.pad(&parts.join(separator))
            }
        }
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        if text.is_empty() {
            Self::default()
        } else {
            Self(Content::Verbatim(text))
        }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_string().into()
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Self {
        message.clone()
    }
}

impl From<EventId> for Message {
    fn from(event: EventId) -> Self {
        Self::events(event, event)
    }
}

/// Says that Kafka no longer has the setting, and what to set instead.
impl From<&RemovedSetting> for Message {
    fn from(
        &RemovedSetting {
            name,
            version,
            successor,
        }: &RemovedSetting,
    ) -> Self {
        match successor {
            "" => message!("notices-removed", name, version),
            _ => message!("notices-removed-for", name, version, successor),
        }
    }
}

/// An offset is a name and not a quantity, so its digits are not grouped.
impl From<Offset> for Message {
    fn from(offset: Offset) -> Self {
        offset.to_string().into()
    }
}

macro_rules! from_quantity {
    ($($quantity:ty),*) => {$(
        impl From<$quantity> for Message {
            fn from(number: $quantity) -> Self {
                // The limits keep every quantity far below the largest `i64`.
                Self(Content::Number(number as i64))
            }
        }
    )*};
}
from_quantity!(u8, u16, u32, u64, usize, i32, i64);
