//! What should move after a step forward, read from the engine's happenings. `public/motion` draws it.
//!
//! A cue only names things. The picture at its end is the one that the page draws anyway.

use super::effect_lists::ListKind;
use super::focus::Focus;
use super::tape::{face, lane_key};
use super::words::status::fate_count;
use crate::app::ledger::{Fate, Loss};
use crate::app::program::Effect;
use crate::app::{Ending, Event, OnError, Source, Whereabouts};
use crate::base::{EventId, EventSample};
use crate::kafka::{
    self, ConsumerId, GroupId, Offset, Placement, Removal, TopicId, TopicPartition,
};
use crate::session::{Passed, Work};
use crate::text::{Message, message};
use serde::{Serialize, Serializer};

/// More records than this travel as one shape, with their number on it.
const MOST_DRAWN: u32 = 8;

/// What a cue shows. `public/motion` has a function of each name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// From the producer to the log.
    #[default]
    Produce,
    /// From a consumer or another topic to a log.
    Forward,
    Poll,
    Effect,
    Repeat,
    /// A guard turns an effect away.
    Spare,
    /// The handler throws, and the consumer keeps running.
    Throw,
    Loss,
    Crash,
    /// The session of a silent member runs out.
    Session,
    /// Partitions go to a consumer, or leave it.
    Rebalance,
    Roll,
    Expiry,
    Reset,
    /// A position that was out of range passes over records.
    Jump,
    /// The application moves its position.
    Seek,
}

/// One thing to show, and the things in the picture that it is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cue {
    pub kind: Kind,
    pub topic: Option<usize>,
    pub consumer: Option<usize>,
    /// Each as its `lane_key`.
    pub lanes: Vec<String>,
    /// Empty if they are too many to draw.
    pub events: Vec<String>,
    /// What the cell of each event says.
    pub names: Vec<String>,
    #[serde(skip)]
    ids: Vec<EventId>,
    /// Where an effect lands.
    pub list: Option<String>,
    /// The offsets that it goes from and to. A script's numbers have too few bits for them.
    pub span: Option<[String; 2]>,
    /// Words that travel with it, or that stand for what is not drawn.
    #[serde(serialize_with = "as_words")]
    pub label: Message,
}

fn as_words<S: Serializer>(message: &Message, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(message)
}

impl Cue {
    fn new(kind: Kind) -> Self {
        Self {
            kind,
            ..Self::default()
        }
    }

    fn by(kind: Kind, consumer: ConsumerId) -> Self {
        Self {
            consumer: Some(consumer.index()),
            ..Self::new(kind)
        }
    }

    fn of_event(self, event: EventId) -> Self {
        self.of_records(&EventSample::of(event))
    }

    /// Names a few records, and counts many.
    fn of_records(self, sample: &EventSample) -> Self {
        if sample.count > MOST_DRAWN || sample.unnamed > 0 {
            return self.saying(message!("motion-records", count = sample.count));
        }
        let ids = sample.named().events().collect();
        Self { ids, ..self }
    }

    /// Spells its events for the script.
    fn spelt(self, source: &Source) -> Self {
        Self {
            events: self.ids.iter().map(EventId::to_string).collect(),
            names: self.ids.iter().map(|&id| face(id, source)).collect(),
            ..self
        }
    }

    fn on(self, partitions: &[TopicPartition]) -> Self {
        let lanes = partitions.iter().copied().map(lane_key).collect();
        Self { lanes, ..self }
    }

    fn across(self, partition: TopicPartition, from: Offset, to: Offset) -> Self {
        Self {
            span: Some([from, to].map(|offset| offset.to_string())),
            ..self.on(&[partition])
        }
    }

    fn saying(self, label: Message) -> Self {
        Self { label, ..self }
    }
}

/// The cues of a move, in order. Of the groups, only the one in focus has any.
pub fn cues(passed: &Passed, focus: Focus<'_>) -> Vec<Cue> {
    let mut reader = Reader {
        passed,
        focus,
        out_of_range: Vec::new(),
        cues: Vec::new(),
    };
    reader.sum_up_production();
    for event in passed.events() {
        reader.read(event);
    }
    if passed.is_bulk() {
        reader.sum_up_work();
    }
    reader.cues
}

/// Turns happenings into cues.
struct Reader<'a> {
    passed: &'a Passed,
    focus: Focus<'a>,
    /// The positions that were found out of range, and have yet to be set anew.
    out_of_range: Vec<(TopicPartition, Offset)>,
    cues: Vec<Cue>,
}

impl Reader<'_> {
    fn is_in_focus(&self, group: GroupId) -> bool {
        self.focus.app.is_some_and(|app| app.group == group)
    }

    fn is_shown(&self, consumer: usize) -> bool {
        self.is_in_focus(self.focus.world.processes()[consumer].group)
    }

    fn add(&mut self, cue: Cue) {
        if cue.consumer.is_none_or(|consumer| self.is_shown(consumer)) {
            self.cues.push(cue.spelt(self.focus.world.source()));
        }
    }

    fn read(&mut self, event: &Event) {
        let cue = match *event {
            Event::Kafka(ref event) => return self.read_kafka(event),
            // A large batch is reported in slices, and is summed up as a whole.
            Event::Produced { topic, .. } if self.is_large(topic) => return,
            Event::Produced { topic, events, .. } => Cue {
                topic: Some(topic.index()),
                ..Cue::new(Kind::Produce).of_records(&events)
            },
            Event::Redriven { to, events, .. } => Cue {
                topic: Some(to.index()),
                ..Cue::new(Kind::Forward).of_records(&events)
            },
            Event::Sent { consumer, event }
            | Event::Poisoned {
                consumer,
                event,
                then: OnError::DeadLetter(_),
                ..
            } => Cue::by(Kind::Forward, consumer).of_event(event),
            Event::Polled { consumer, events } => Cue::by(Kind::Poll, consumer).of_records(&events),
            Event::Landed {
                consumer,
                effect,
                event,
                nth,
            } => {
                let list = ListKind::of(effect);
                if effect == Effect::PUBLISH {
                    self.add(Cue::by(Kind::Forward, consumer).of_event(event));
                }
                let cue = if effect.is_duplicate(nth) {
                    Cue::by(Kind::Repeat, consumer).saying(list.repeated(nth))
                } else {
                    Cue::by(Kind::Effect, consumer)
                };
                Cue {
                    list: Some(list.name()),
                    ..cue.of_event(event)
                }
            }
            Event::Spared {
                consumer, event, ..
            } => Cue::by(Kind::Spare, consumer)
                .of_event(event)
                .saying(message!("motion-spared")),
            Event::Retrying {
                consumer, event, ..
            }
            | Event::Poisoned {
                consumer,
                event,
                then: OnError::NextPoll | OnError::Seek | OnError::Skip,
                ..
            }
            | Event::Caught {
                consumer,
                at: Whereabouts {
                    event: Some(event), ..
                },
            } => Cue::by(Kind::Throw, consumer)
                .of_event(event)
                .saying(message!("motion-threw")),
            Event::Ended {
                consumer,
                ending: Ending::Crashed | Ending::Failed(_),
                ..
            } => Cue::by(Kind::Crash, consumer),
            Event::Lost {
                group,
                events,
                loss: Loss::Expired | Loss::Skipped,
            } if self.is_in_focus(group) => Cue::new(Kind::Loss)
                .of_records(&events)
                .saying(fate_count(Fate::Lost, events.count)),
            _ => return,
        };
        self.add(cue);
    }

    fn read_kafka(&mut self, event: &kafka::Event) {
        use kafka::Event::*;
        match *event {
            SegmentRolled {
                partition, base, ..
            } => self.add(Cue::new(Kind::Roll).across(partition, base, base)),
            SegmentsDeleted {
                partition,
                from,
                to,
                ..
            } => self.add(Cue::new(Kind::Expiry).across(partition, from, to)),
            MemberRemoved {
                consumer,
                reason: Removal::SessionTimeout,
                ..
            } => self.add(Cue::by(Kind::Session, consumer)),
            Assigned {
                consumer,
                ref partitions,
                ..
            }
            | Revoked {
                consumer,
                ref partitions,
                ..
            } => self.add(Cue::by(Kind::Rebalance, consumer).on(partitions)),
            OffsetsAltered { group, ref changes } if self.is_in_focus(group) => {
                for change in changes {
                    let from = change.from.unwrap_or(change.to);
                    self.add(Cue::new(Kind::Reset).across(change.partition, from, change.to));
                }
            }
            Positioned {
                consumer,
                partition,
                offset,
                by: Placement::Seek(..),
            } => {
                let cue = Cue::by(Kind::Seek, consumer).across(partition, offset, offset);
                self.add(cue.saying(message!("motion-seek", offset)));
            }
            OutOfRange {
                partition,
                position,
                ..
            } => self.out_of_range.push((partition, position)),
            Positioned {
                consumer,
                partition,
                offset,
                by: Placement::Reset(_),
            } => {
                let mut found = self.out_of_range.iter();
                if let Some(index) = found.rposition(|&(own, _)| own == partition) {
                    let (_, from) = self.out_of_range.remove(index);
                    let label = message!("motion-jump", from, to = offset);
                    let cue = Cue::by(Kind::Jump, consumer).across(partition, from, offset);
                    self.add(cue.saying(label));
                }
            }
            _ => {}
        }
    }

    /// Whether what went to a topic is too much to draw record by record.
    fn is_large(&self, topic: TopicId) -> bool {
        let mut produced = self.passed.totals.produced.iter();
        self.passed.is_bulk() || produced.any(|&(own, count)| own == topic && count > MOST_DRAWN)
    }

    fn sum_up_production(&mut self) {
        for &(topic, count) in &self.passed.totals.produced {
            if self.is_large(topic) {
                self.add(Cue {
                    topic: Some(topic.index()),
                    ..Cue::new(Kind::Produce).saying(message!("motion-records", count))
                });
            }
        }
    }

    /// One cue for each kind of the group's routine work, with its number.
    fn sum_up_work(&mut self) {
        let mut all = Work::default();
        let mut worker = None;
        for &(consumer, work) in &self.passed.totals.work {
            if self.is_shown(consumer.index()) {
                all.polled += work.polled;
                all.effects += work.effects;
                all.repeats += work.repeats;
                worker = worker.or(Some(consumer));
            }
        }
        let Some(consumer) = worker else {
            return;
        };
        let mut add = |kind, count, label| {
            if count > 0 {
                self.add(Cue::by(kind, consumer).saying(label));
            }
        };
        let count = all.polled;
        add(Kind::Poll, count, message!("motion-records", count));
        let count = all.effects - all.repeats;
        add(Kind::Effect, count, message!("motion-effects", count));
        let count = all.repeats;
        add(Kind::Repeat, count, message!("motion-repeats", count));
    }
}
