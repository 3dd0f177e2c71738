//! The branches that wait to be followed, and the states in which branches have begun.

use super::branch::Branch;
use super::rules::Rules;
use super::state::{State, States};
use crate::world::World;

/// A queue in which no two branches begin in the same state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Frontier {
    begun: States,
    /// Last first, and then those that came later, in their order.
    next: Vec<Branch>,
    later: Vec<Branch>,
    /// How many were turned away.
    pub merged: u64,
}

impl Frontier {
    pub fn new() -> Self {
        Self {
            begun: States::new(),
            next: Vec::new(),
            later: Vec::new(),
            merged: 0,
        }
    }

    /// Whether a branch that begins with this world would be new. It is asked first, since making one costs more.
    pub fn admits(&mut self, world: &World, rules: &Rules) -> bool {
        let is_new = self.begun.insert(State::of(world, rules));
        self.merged += u64::from(!is_new);
        is_new
    }

    pub fn push(&mut self, branch: Branch) {
        self.later.push(branch);
    }

    pub fn pop(&mut self) -> Option<Branch> {
        if self.next.is_empty() {
            std::mem::swap(&mut self.next, &mut self.later);
            self.next.reverse();
        }
        self.next.pop()
    }

    pub fn len(&self) -> usize {
        self.next.len() + self.later.len()
    }
}
