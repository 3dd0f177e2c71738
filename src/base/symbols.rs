//! Interned keys and values, so that a record holds two small integers instead of two strings.

use super::{Chunks, index_type};
use std::collections::BTreeMap;
use std::rc::Rc;

index_type! {
    /// A key or a value.
    Symbol(u32)
}

impl Symbol {
    /// No key, or a tombstone's value.
    pub const NULL: Self = Self(0);
}

/// Every key and value that has been seen, each stored once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols {
    texts: Chunks<Rc<str>>,
    by_text: Rc<BTreeMap<Rc<str>, Symbol>>,
}

impl Symbols {
    /// The symbol of this text, which is new if the text is.
    pub fn intern(&mut self, text: Option<&str>) -> Symbol {
        let Some(text) = text else {
            return Symbol::NULL;
        };
        if let Some(&known) = self.by_text.get(text) {
            return known;
        }
        let text: Rc<str> = text.into();
        self.texts.push(text.clone());
        let symbol = Symbol::at(self.texts.len());
        Rc::make_mut(&mut self.by_text).insert(text, symbol);
        symbol
    }

    pub fn count(&self) -> usize {
        self.texts.len()
    }

    pub fn text(&self, symbol: Symbol) -> Option<&str> {
        self.texts
            .get(symbol.index().checked_sub(1)?)
            .map(|text| &**text)
    }

    /// The text, or `null` as Kafka's tools print it.
    pub fn shown(&self, symbol: Symbol) -> &str {
        self.text(symbol).unwrap_or("null")
    }
}
