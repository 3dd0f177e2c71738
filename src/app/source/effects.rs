//! What each effect makes of an event: its amount, and its row of the table.

use super::Source;
use crate::app::own_effect::amount_in;
use crate::app::program::{Effect, EffectKind, Step, StepName};
use crate::app::{Amount, NoAmount, OwnEffect};
use crate::base::{Chunks, EventId, Symbol};
use std::rc::Rc;
use std::sync::Arc;

/// A scenario's own effect, with what has been worked out for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Declared {
    own: Rc<OwnEffect>,
    /// By value. Empty if the effect names no field.
    amounts: Chunks<Option<Amount>>,
    /// By key: the key of its row. None unless it keeps its rows apart from those of an earlier effect.
    rows: Option<Chunks<Symbol>>,
}

impl Source {
    pub fn declare(&mut self, own: &Rc<OwnEffect>) {
        let is_second_writer =
            own.effect.writes_table() && self.own_effects().any(|it| it.effect.writes_table());
        self.declared.push(Declared {
            own: own.clone(),
            amounts: Chunks::default(),
            rows: is_second_writer.then(Chunks::default),
        });
        for event in (0..self.event_count()).map(EventId::at) {
            self.work_out(event);
        }
    }

    /// Reads each value and names each row once, so that an effect only has to look them up.
    pub(super) fn work_out(&mut self, event: EventId) {
        let (key, value) = (self.key(event), self.value(event));
        for Declared { own, amounts, rows } in &mut self.declared {
            while own.amount.is_some() && amounts.len() <= value.index() {
                let text = self.symbols.text(Symbol::at(amounts.len()));
                amounts.push(text.and_then(|text| amount_in(text, own.amount.as_ref()).ok()));
            }
            if let Some(rows) = rows
                && rows.get(key.index()).is_none_or(|&row| row == Symbol::NULL)
            {
                let row = format!("{}:{}", own.name, self.symbols.shown(key));
                *rows.reach(key.index(), Symbol::NULL) = self.symbols.intern(Some(&row));
            }
        }
    }

    /// In the order in which they were declared.
    pub fn own_effects(&self) -> impl Iterator<Item = &Rc<OwnEffect>> {
        self.declared.iter().map(|declared| &declared.own)
    }

    /// The built-in effects, and then the scenario's own.
    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        let built_in = EffectKind::ALL.map(Effect::built_in);
        built_in
            .into_iter()
            .chain(self.own_effects().map(|own| own.effect))
    }

    #[inline(always)]
    fn declared(&self, effect: Effect) -> Option<&Declared> {
        self.declared.iter().find(|it| it.own.effect == effect)
    }

    /// None for a built-in effect.
    pub fn own_effect(&self, effect: Effect) -> Option<&OwnEffect> {
        Some(&self.declared(effect)?.own)
    }

    pub fn effect_name(&self, effect: Effect) -> &str {
        self.own_effect(effect)
            .map_or(effect.kind.name(), |own| &own.name)
    }

    /// The steps of the scenario's own effects.
    pub fn own_steps(&self) -> impl Iterator<Item = Step> {
        self.own_effects().flat_map(|own| own.steps())
    }

    /// The name of the step's effect, if that is one of the scenario's own.
    pub fn own_name(&self, step: StepName) -> Option<Arc<str>> {
        Some(self.own_effect(step.verb.effect()?)?.name.clone())
    }

    /// The step as a fault names it.
    pub fn spell(&self, step: StepName) -> String {
        step.spelt(self.own_name(step))
    }

    /// The number that the effect reads from the event's value, if there is one.
    #[inline(always)]
    pub fn number(&self, effect: Effect, event: EventId) -> Option<Amount> {
        let numbers = match self.declared(effect) {
            Some(declared) if declared.own.amount.is_some() => &declared.amounts,
            _ => &self.numbers,
        };
        numbers[self.value(event).index()]
    }

    /// What the effect charges or adds for the event: nothing, if its value gives no number.
    pub fn amount(&self, effect: Effect, event: EventId) -> Amount {
        self.number(effect, event).unwrap_or_default()
    }

    /// Whether the effect needs an amount that the event does not give. A tombstone is not expected to.
    #[inline(always)]
    pub fn lacks_amount(&self, effect: Effect, event: EventId) -> bool {
        self.number(effect, event).is_none()
            && self.value(event) != Symbol::NULL
            && self.needs_amount(effect)
    }

    pub fn needs_amount(&self, effect: Effect) -> bool {
        matches!(effect.kind, EffectKind::Charge | EffectKind::Increment)
            || self
                .own_effect(effect)
                .is_some_and(|own| own.amount.is_some())
    }

    /// Why the effect gets no amount from this value, if it needs one and gets none.
    pub fn why_no_amount(&self, effect: Effect, value: &str) -> Option<NoAmount> {
        let field = self.own_effect(effect).and_then(|own| own.amount.as_ref());
        self.needs_amount(effect)
            .then(|| amount_in(value, field).err())?
    }

    /// The key of the row that the effect writes for the event.
    pub fn row_key(&self, effect: Effect, event: EventId) -> Symbol {
        let key = self.key(event);
        let rows = self
            .declared(effect)
            .and_then(|declared| declared.rows.as_ref());
        rows.map_or(key, |rows| rows[key.index()])
    }

    /// The key of each row that some effect would write for the event.
    pub fn row_keys(&self, event: EventId) -> impl Iterator<Item = Symbol> {
        let key = self.key(event);
        let apart = self
            .declared
            .iter()
            .filter_map(|declared| declared.rows.as_ref());
        [key]
            .into_iter()
            .chain(apart.map(move |rows| rows[key.index()]))
    }
}
