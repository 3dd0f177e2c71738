//! Before a timer fires, every idle tick that would have come earlier is computed instead of fired.

use super::World;
use super::agenda::{Diligence, Due, Timer};
use crate::app::Process;
use crate::base::Time;

const NEVER: Due = Due::end_of(Time(i64::MAX));
const AT_ONCE: Due = Due::end_of(Time(i64::MIN));

/// The places before which there is no idle tick to compute. One that is too early costs only a look.
#[derive(Clone, Debug)]
pub(super) struct IdleTicks {
    any: Due,
    of_broker: Time,
    /// By consumer.
    of_consumers: Vec<Due>,
}

impl Default for IdleTicks {
    fn default() -> Self {
        Self {
            any: AT_ONCE,
            of_broker: AT_ONCE.time,
            of_consumers: Vec::new(),
        }
    }
}

/// They are no part of what a world is.
impl PartialEq for IdleTicks {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for IdleTicks {}

impl IdleTicks {
    /// The broker's timers may have been set anew.
    pub fn forget(&mut self) {
        self.any = AT_ONCE;
        self.of_broker = AT_ONCE.time;
    }

    /// Notes a consumer's next tick, after its timers have changed.
    pub fn watch(&mut self, process: &Process) {
        let id = process.id;
        let mut next = NEVER;
        if let Some(running) = process.running()
            && running.frozen_until().is_none()
        {
            next = Due {
                time: running.client.next_background_tick(),
                timer: Timer::Background(id),
            };
            if let Some(time) = running.next_tick()
                && time.0 < next.time.0
            {
                next = Due {
                    time,
                    timer: Timer::Loop(id),
                };
            }
        }
        if self.of_consumers.len() <= id.index() {
            self.of_consumers.resize(id.index() + 1, AT_ONCE);
        }
        self.of_consumers[id.index()] = next;
        if next.is_before(self.any) {
            self.any = next;
        }
    }
}

impl World {
    /// Moves the clock to `place`, past the idle ticks that come before it.
    #[inline]
    pub(super) fn pass_idle_ticks(&mut self, place: Due) {
        self.journal.move_to(place.time);
        match self.agenda.diligence {
            Diligence::Quick if !self.idle.any.is_before(place) => {}
            Diligence::Quick => self.pass_ticks_of(place, place),
            Diligence::Thorough => self.pass_ticks_of(NEVER, place),
            Diligence::Ticking => {}
        }
    }

    /// Passes the ticks before `place`, of the broker and of each consumer whose next tick is no later than `latest`.
    fn pass_ticks_of(&mut self, latest: Due, place: Due) {
        let Self {
            broker,
            idle,
            processes,
            ..
        } = self;
        if idle.of_broker <= latest.time {
            broker.pass_idle_retention_checks(place.last_before(Timer::RetentionCheck));
            broker.pass_idle_cleaner_wakes(place.last_before(Timer::Cleaner));
            broker
                .transactions
                .pass_idle_checks(place.last_before(Timer::TransactionsCheck));
            broker
                .coordinator
                .pass_idle_offsets_checks(place.last_before(Timer::OffsetsCheck));
            idle.of_broker = broker.next_checks().into_iter().fold(NEVER.time, Time::min);
        }
        idle.any = Due {
            time: idle.of_broker,
            timer: Timer::RetentionCheck,
        };
        for (index, process) in processes.iter_mut().enumerate() {
            let next = idle.of_consumers[index];
            if latest.is_before(next) {
                if next.is_before(idle.any) {
                    idle.any = next;
                }
                continue;
            }
            let id = process.id;
            if let Some(running) = process.running_mut()
                && running.frozen_until().is_none()
            {
                running
                    .client
                    .pass_idle_background(place.last_before(Timer::Background(id)), broker);
                running.pass_idle_turns(place.last_before(Timer::Loop(id)), broker);
            }
            idle.watch(process);
        }
    }
}
