//! The clock, and what the engine reports as it runs.

use super::{Time, index_type};

/// A time, and the number of actions done at that time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub time: Time,
    pub actions: u32,
}

index_type! {
    /// Happenings are numbered in order, so running a scenario again gives each the same id.
    HappeningId(u32)
}

/// Why something happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A line of the scenario asked for it.
    Command,
    /// A setting's limit was reached; the happening itself says which.
    Setting,
    After(HappeningId),
}

/// One thing that the engine reports: what it was, when, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Happening<What> {
    pub id: HappeningId,
    pub at: Moment,
    pub cause: Cause,
    pub what: What,
}

/// Where a layer reports its own kind of happening, without knowing the layers above it.
pub trait Sink<What> {
    fn now(&self) -> Time;

    /// Reports a happening, and returns it as the cause of whatever follows from it.
    fn note(&mut self, what: What, cause: Cause) -> Cause;
}

/// Holds happenings only until the caller takes them: the trace is no part of the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal<What> {
    pub moment: Moment,
    noted: u32,
    fresh: Vec<Happening<What>>,
}

impl<What> Journal<What> {
    pub fn starting(time: Time) -> Self {
        Self {
            moment: Moment { time, actions: 0 },
            noted: 0,
            fresh: Vec::new(),
        }
    }

    pub fn time(&self) -> Time {
        self.moment.time
    }

    /// Moves the clock forward. An earlier time changes nothing.
    pub fn move_to(&mut self, time: Time) {
        if time > self.moment.time {
            self.moment = Moment { time, actions: 0 };
        }
    }

    /// The last happening, as a cause.
    pub fn latest(&self) -> Cause {
        self.noted
            .checked_sub(1)
            .map_or(Cause::Command, |id| Cause::After(HappeningId(id)))
    }

    /// What has happened since `forget_fresh`.
    pub fn fresh(&self) -> &[Happening<What>] {
        &self.fresh
    }

    pub fn forget_fresh(&mut self) {
        self.fresh.clear();
    }
}

impl<What, Part: Into<What>> Sink<Part> for Journal<What> {
    fn now(&self) -> Time {
        self.time()
    }

    #[inline]
    fn note(&mut self, what: Part, cause: Cause) -> Cause {
        self.fresh.push(Happening {
            id: HappeningId(self.noted),
            at: self.moment,
            cause,
            what: what.into(),
        });
        self.noted += 1;
        self.latest()
    }
}
