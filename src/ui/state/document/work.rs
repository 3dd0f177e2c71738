//! The document's long work: running a change, and then finding the rest of the timeline.

use super::{Change, DocumentEvent, DocumentState, Origin};
use crate::session::{Session, Status};
use crate::text::Message;
use crate::ui::state::scheduler::Work;
use crate::view::findings;
use leptos::prelude::*;
use std::ops::ControlFlow;
use std::rc::Rc;

/// The engine's steps between two looks at the clock. One step may be a stride, or a thousand records sent.
const STEPS_BETWEEN_LOOKS: u32 = 8;

/// The work of running a change to its end.
pub struct RunningChange {
    pub document: DocumentState,
    pub origin: Origin,
    pub old_text: Rc<str>,
}

impl RunningChange {
    /// Asking the browser for memory is slow, and the allocator would do it 64 KiB at a time.
    fn reserve_memory(session: &Session) {
        let is_large = session
            .pending()
            .is_some_and(|run| run.world().source().event_count() > 50_000);
        if is_large {
            std::hint::black_box(Vec::<u8>::with_capacity(2 << 20));
        }
    }

    fn finish(&self, is_stop: bool) {
        let document = self.document;
        let has_new_text = document.peek(|session| session.script().text != self.old_text);
        document.timeline_task.start(FindingTimeline(document));
        document.end_progress();
        document.changed.notify();
        document.tell_listeners(DocumentEvent::Changed(Change {
            origin: self.origin,
            has_new_text,
            is_stop,
        }));
    }
}

impl Work for RunningChange {
    fn step(&mut self) -> ControlFlow<()> {
        self.document.peek(Self::reserve_memory);
        let status = self
            .document
            .session
            .write_value()
            .work(STEPS_BETWEEN_LOOKS);
        match status {
            Status::Busy => return ControlFlow::Continue(()),
            Status::Rejected(rejection) => self.document.fail(self.origin, rejection),
            Status::Done { pause } => self.finish(pause),
        }
        ControlFlow::Break(())
    }

    fn report(&self) {
        let progress = self
            .document
            .peek(|session| session.pending().map(findings::run_progress));
        self.document.progress.set(progress);
    }

    fn report_wait(&self, notice: Message) {
        self.document.progress.set(Some(notice));
    }

    fn is_urgent(&self) -> bool {
        true
    }
}

/// The work of running on beyond the cursor, on a copy, to find the rest of the timeline.
struct FindingTimeline(DocumentState);

impl Work for FindingTimeline {
    fn step(&mut self) -> ControlFlow<()> {
        let is_whole = self
            .0
            .session
            .write_value()
            .extend_timeline(STEPS_BETWEEN_LOOKS);
        if !is_whole {
            return ControlFlow::Continue(());
        }
        self.0.timeline_changed.notify();
        ControlFlow::Break(())
    }
}
