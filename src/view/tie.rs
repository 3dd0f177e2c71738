//! A record, the line of code that handles it, and the row that this leaves: marking one marks the other two.

use super::effect_lists::ListKind;
use crate::app::Application;
use crate::base::EventId;

/// The record, the lines and the rows that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    pub event: EventId,
    /// None for all of the event's effects.
    pub list: Option<ListKind>,
}

impl Tie {
    pub fn of_record(event: EventId) -> Self {
        Self { event, list: None }
    }

    /// That of a line which writes to this list: its newest row. None while the list is empty.
    pub fn of_line(list: ListKind, app: &Application) -> Option<Self> {
        let event = match list {
            ListKind::Outside(effect) => app.outside.of(effect).list.last()?.event,
            ListKind::Table => {
                let rows = app.table.rows();
                rows.map(|(key, _)| app.table.version(key)).max()?
            }
        };
        Some(Self {
            event,
            list: Some(list),
        })
    }

    /// Whether it takes in the lines that write to this list.
    pub fn has_line(self, list: ListKind) -> bool {
        self.list.is_none_or(|own| own == list)
    }

    pub fn has_row(self, row: Self) -> bool {
        self.event == row.event && row.list.is_some_and(|list| self.has_line(list))
    }
}
