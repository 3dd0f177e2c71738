//! Which part of the tape the user has turned to.

use crate::base::EventId;
use crate::kafka::{Offset, TopicPartition};
use crate::script::WhySubject;
use crate::ui::state::{DocumentState, Selection, TieState, Turn, WhyState};
use crate::view::caption::Caption;
use crate::view::tape::{Viewport, event_at};
use crate::view::tie::Tie;
use leptos::prelude::*;

/// What the tape shows of each log, and the record whose details are open.
#[derive(Clone, Copy)]
pub struct TapeState {
    document: DocumentState,
    why: WhyState,
    pub viewport: RwSignal<Viewport>,
    pub picked: RwSignal<Option<(TopicPartition, Offset)>>,
    /// The events that the caption speaks of.
    pub named: Memo<Vec<EventId>>,
}

impl TapeState {
    pub fn new(turn: Turn) -> Self {
        let document = expect_context::<DocumentState>();
        let selection = expect_context::<Selection>();
        let viewport = RwSignal::new(Viewport {
            may_zoom_out: true,
            ..Viewport::default()
        });
        // When the run or the focus moves, the tape follows its reader again.
        Effect::new(move || {
            selection.track();
            viewport.maybe_update(|viewport| viewport.pinned.take().is_some());
        });
        let picked = RwSignal::new(None);
        let ties = expect_context::<TieState>();
        Effect::new(move || {
            let event = picked.get().and_then(|(partition, offset)| {
                document.world(|it| event_at(partition, offset, it))
            });
            ties.selected.set(event.map(Tie::of_record));
        });
        let named = Memo::new(move |_| {
            turn.watch(|session, _| {
                Caption::fresh(session)
                    .map(Caption::events)
                    .unwrap_or_default()
            })
        });
        Self {
            document,
            why: expect_context(),
            viewport,
            picked,
            named,
        }
    }

    /// The record whose details are open, if it is in this lane.
    pub fn picked_in(self, partition: TopicPartition) -> Option<Offset> {
        let (lane, offset) = self.picked.get()?;
        (lane == partition).then_some(offset)
    }

    /// Shows the cells around an offset.
    pub fn turn_to(self, partition: TopicPartition, offset: Offset) {
        let mut viewport = self.viewport.write();
        viewport.opened = Some(partition);
        viewport.pinned = Some((partition, offset));
    }

    /// Turns to a record, and opens its details.
    pub fn pick(self, partition: TopicPartition, offset: Offset) {
        self.picked.set(Some((partition, offset)));
        self.turn_to(partition, offset);
    }

    /// Asks why the segment that holds an offset is still here, or gone.
    pub fn ask_of_segment(self, partition: TopicPartition, offset: Offset) {
        let topic = self
            .document
            .world(|world| world.broker().topic(partition.topic).name.to_string());
        self.why
            .ask(WhySubject::Segment(topic, partition.partition, offset));
    }
}
