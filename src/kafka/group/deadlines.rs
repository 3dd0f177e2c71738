//! The coordinator's timers for one group: sessions, the join phase, and the time allowed to sync or revoke.

use super::Group;
use crate::base::{Time, earliest};
use crate::kafka::{Journal, Removal};

impl Group {
    /// The group's next deadline. The sessions of members that still send heartbeats count only if
    /// `watch_all` is set.
    pub fn deadline(&self, watch_all: bool) -> Option<Time> {
        let mut first = self.join_phase.map(|phase| phase.deadline);
        for member in &self.members {
            if watch_all || member.silenced.is_some() {
                first = earliest(first, member.session_deadline());
            }
            if member.sync_deadline.is_some() {
                first = earliest(first, member.sync_deadline);
            }
        }
        first
    }

    /// Acts on one deadline that has come.
    pub fn on_deadline(&mut self, journal: &mut Journal<'_>) {
        let now = journal.now();
        let expired = self
            .members
            .iter()
            .find(|member| member.session_deadline().is_some_and(|end| end <= now));
        if let Some(member) = expired {
            return self.remove_member(
                member.id,
                Removal::SessionTimeout,
                journal,
                member.silence_cause(),
            );
        }
        let unsynced = self
            .members
            .iter()
            .filter(|member| member.sync_deadline.is_some_and(|end| end <= now));
        let unsynced: Vec<_> = unsynced
            .map(|member| (member.id, member.silence_cause()))
            .collect();
        if !unsynced.is_empty() {
            for (id, cause) in unsynced {
                self.remove_member(id, Removal::RebalanceTimeout, journal, cause);
            }
            return;
        }
        self.end_join_window(journal);
    }
}
