//! What is on the screen in the simple view: the parts and controls that a step or a story needs, and no others.

mod named;
mod needed;

pub use named::named_controls;

use super::{Panel, Step, StepKind};
use crate::script::Script;

/// A part of the picture, or a control. The tape's records are always shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Tape,
    Topic,
    Producer,
    Offsets,
    Broker,
    Partitions,
    /// Their captions and ages, and the topic's settings.
    Segments,
    /// The commit and the position.
    Flags,
    Consumer,
    Group,
    Code,
    Effects,
    Damage,
    /// The group's state, its lag, and the log's end.
    Lag,

    Produce,
    Replay,
    Start,
    Stop,
    Crash,
    Minute,
    Hour,
    Day,
    Timeline,
    Playback,
    /// Those of a table, and a topic's redrive and transactions.
    Repairs,
    /// Every button that opens a form.
    Settings,
    Tabs,
    Console,
}

impl Feature {
    /// The parts, and then the controls.
    const ALL: [Self; 28] = {
        use Feature::*;
        [
            Tape, Topic, Producer, Offsets, Broker, Partitions, Segments, Flags, Consumer, Group,
            Code, Effects, Damage, Lag, Produce, Replay, Start, Stop, Crash, Minute, Hour, Day,
            Timeline, Playback, Repairs, Settings, Tabs, Console,
        ]
    };
    pub(super) const PART_NAMES: &[&str] = &[
        "tape",
        "topic",
        "producer",
        "offsets",
        "broker",
        "partitions",
        "segments",
        "flags",
        "consumer",
        "group",
        "code",
        "effects",
        "damage",
        "lag",
    ];
    /// The last stands for no control at all.
    pub(super) const CONTROL_NAMES: &[&str] = &[
        "produce", "replay", "start", "stop", "crash", "minute", "hour", "day", "timeline",
        "playback", "repairs", "settings", "tabs", "console", "none",
    ];

    /// The one at this index of `PART_NAMES`.
    pub(super) fn part(index: usize) -> Self {
        Self::ALL[index]
    }

    /// The one at this index of `CONTROL_NAMES`.
    pub(super) fn control(index: usize) -> Option<Self> {
        Self::ALL.get(Self::PART_NAMES.len() + index).copied()
    }

    /// Its word in a lesson's file, and in the style sheet.
    pub fn name(self) -> &'static str {
        let mut names = Self::PART_NAMES.iter().chain(Self::CONTROL_NAMES);
        names.nth(self as usize).map_or("", |name| name)
    }
}

/// A set of features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features(u32);

impl Features {
    pub fn of(features: &[Feature]) -> Self {
        let mut set = Self::default();
        set.add_if(true, features);
        set
    }

    pub fn all() -> Self {
        Self::of(&Feature::ALL)
    }

    pub fn has(self, feature: Feature) -> bool {
        self.0 & (1 << feature as u32) != 0
    }

    fn add_if(&mut self, is_needed: bool, features: &[Feature]) {
        for &feature in features.iter().filter(|_| is_needed) {
            self.0 |= 1 << feature as u32;
        }
    }

    fn with(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    /// Their names, parted by spaces.
    pub fn names(self) -> String {
        let own = Feature::ALL.into_iter().filter(|&it| self.has(it));
        own.map(Feature::name).collect::<Vec<_>>().join(" ")
    }
}

/// What a lesson's file says of a step's staging. Whatever it leaves out follows from the step's scenarios and texts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Directions {
    pub parts: Option<Features>,
    pub controls: Option<Features>,
    pub subject: Option<Feature>,
}

/// All that is on the screen, and the part that must be in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Staging {
    pub shown: Features,
    pub subject: Feature,
    /// A step that teaches marks its subject, and hides words that it has yet to explain.
    pub is_teaching: bool,
}

impl Default for Staging {
    /// Everything.
    fn default() -> Self {
        Self {
            shown: Features::all(),
            subject: Feature::Tape,
            is_teaching: false,
        }
    }
}

impl Staging {
    pub(super) fn of_step(step: &Step) -> Self {
        let Directions {
            parts,
            controls,
            subject,
        } = step.directions;
        let played = step.played().script().unwrap_or_default();
        let begins = step.scene.script().map_or(0, |it| it.statements.len());
        let parts = parts.unwrap_or_else(|| needed::parts_of_step(step, &played));
        let controls = controls.unwrap_or_else(|| {
            let mut controls = needed::controls(step, &played.statements[begins..]);
            for (_, control) in named_controls(step) {
                controls.add_if(true, &[control]);
            }
            controls
        });
        let subject = match (subject, step.panel) {
            (Some(subject), _) => subject,
            (None, Some(Panel::Story | Panel::Lag | Panel::Load)) => Feature::Effects,
            _ if controls.has(Feature::Repairs) => Feature::Effects,
            _ => needed::subject(&played, begins),
        };
        let mut shown = parts.with(controls).with(needed::holders(controls));
        shown.add_if(step.directions.subject.is_some(), &[subject]);
        shown.add_if(step.panel == Some(Panel::Console), &[Feature::Console]);
        let subject = Some(subject).filter(|&it| shown.has(it));
        Self {
            shown,
            subject: subject.unwrap_or(Feature::Tape),
            is_teaching: matches!(step.kind, StepKind::Teach),
        }
    }

    /// For a scenario in a docs page. The element's style sheet hides the controls that its host does not want.
    pub fn of_figure(script: &Script) -> Self {
        use Feature::*;
        let parts = needed::parts(script);
        let has_loop = parts.has(Consumer) && needed::is_about_loop(script);
        let mut shown = Features::of(&[
            Tape, Topic, Producer, Offsets, Produce, Replay, Start, Crash, Minute, Hour, Day,
            Timeline, Playback,
        ]);
        for part in [Partitions, Segments, Flags] {
            shown.add_if(parts.has(part), &[part]);
        }
        shown.add_if(parts.has(Consumer), &[Damage]);
        // With no reader, the log's own ends are all that there is to mark.
        shown.add_if(!parts.has(Consumer), &[Flags, Lag]);
        shown.add_if(has_loop, &[Consumer, Code, Effects]);
        Self {
            shown,
            subject: if has_loop { Consumer } else { Tape },
            is_teaching: false,
        }
    }

    /// For a playground that has no lesson.
    pub fn of_story(script: &Script) -> Self {
        use Feature::{Crash, Day, Produce, Replay, Start, Timeline};
        let controls = Features::of(&[Produce, Replay, Start, Crash, Day, Timeline]);
        Self {
            shown: needed::parts(script).with(controls),
            subject: needed::subject(script, 0),
            is_teaching: false,
        }
    }
}
