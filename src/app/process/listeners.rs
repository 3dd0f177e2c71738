//! The application's rebalance listener: `on-assign` and `on-revoke`.

use super::commits::Offsets;
use super::running::Wait;
use super::{Environment, LoopOutcome, Running};
use crate::app::program::Verb;
use crate::app::{Ending, Journal, OnAssign, OnRevoke, Whereabouts};
use crate::base::Cause;
use crate::kafka::client::Container;
use crate::kafka::config::ResetPolicy;
use crate::kafka::consumer::{Membership, SeekTarget};
use crate::kafka::{Broker, CommitKind, SeekReason, TopicPartition};

impl Running {
    /// Follows up the partitions that it has just been given. Says whether that changed anything.
    pub(super) fn on_assign(&mut self, env: &mut Environment<'_>) -> bool {
        let mut any = false;
        for (partition, cause) in self.client.take_new_partitions() {
            let group = env.broker.coordinator.group(self.client.group);
            if self.commits_on_assignment() && group.committed(partition).is_none() {
                let end = env
                    .broker
                    .log(partition)
                    .visible_end(self.client.config.reads_committed);
                self.client.reset_now(partition, env.broker, env.journal);
                self.client.commit(
                    &[(partition, end)],
                    CommitKind::Container,
                    env.broker,
                    env.journal,
                    cause,
                );
                any = true;
            }
            let target = match self.on_assign {
                OnAssign::Nothing => None,
                OnAssign::Saved => env
                    .app
                    .books
                    .saved
                    .get(&partition)
                    .copied()
                    .map(SeekTarget::Offset),
                OnAssign::Beginning => Some(SeekTarget::Earliest),
                OnAssign::End => Some(SeekTarget::Latest),
            };
            if let Some(target) = target {
                self.seek(
                    partition,
                    target,
                    SeekReason::OnAssign,
                    env.broker,
                    env.journal,
                    cause,
                );
                any = true;
            }
        }
        any
    }

    /// Spring does so, so that a restart before the first record does not skip what has come since.
    fn commits_on_assignment(&self) -> bool {
        self.handling.container == Some(Container::Spring)
            && self.ack_mode.is_some()
            && self.client.config.reset == ResetPolicy::Latest
            && self.client.membership() != Membership::Manual
    }

    /// What its listener would commit now: the offsets that its loop keeps track of, or else the client's.
    pub(super) fn offsets_on_revoke(&self, broker: &Broker) -> Offsets {
        let program = &self.main.program;
        if self.ack_mode.is_some()
            || (self.on_revoke != OnRevoke::Nothing && program.commits_from_workers())
        {
            self.waiting_offsets().collect()
        } else if self.on_revoke == OnRevoke::Nothing {
            Vec::new()
        } else if program.has(Verb::CommitDone) {
            self.done_offsets(broker)
        } else {
            self.client.committable(broker).collect()
        }
    }

    /// Whether giving up its partitions now would mean waiting for its workers. It does not wait for those that are stuck.
    pub(super) fn must_drain(&self) -> bool {
        self.on_revoke == OnRevoke::Drain
            && self.workers.due().is_some()
            && self.client.membership().member().is_some()
            && !self.client.assignment().is_empty()
    }

    /// Whether an ending of this kind has to wait for that.
    pub(super) fn waits_before(&self, ending: &Ending) -> bool {
        *ending != Ending::Crashed && self.must_drain()
    }

    /// Waits in the listener until the workers have finished.
    pub(super) fn begin_draining(
        &mut self,
        kept: &[TopicPartition],
        broker: &mut Broker,
        journal: &mut Journal,
        cause: Cause,
    ) {
        self.client.begin_revoking(kept, journal, cause);
        if self.is_polling() {
            self.client.become_busy(broker, journal.time());
        }
        self.wait = Wait::Workers;
    }

    /// Puts off the end of the process, since `close()` calls the listener, which waits for the workers.
    pub(super) fn end_after_draining(
        &mut self,
        ending: (Ending, Option<Whereabouts>, Cause),
        env: &mut Environment<'_>,
    ) -> LoopOutcome {
        self.begin_draining(&[], env.broker, env.journal, ending.2);
        self.closing = Some(ending);
        LoopOutcome::KafkaStep
    }

    /// The workers have finished.
    pub(super) fn finish_draining(&mut self, env: &mut Environment<'_>) -> LoopOutcome {
        if let Some((ending, at, cause)) = self.closing.take() {
            return LoopOutcome::Ends(ending, at, cause);
        }
        self.wait_in_poll(env.broker, env.journal.time());
        LoopOutcome::Polling
    }
}
