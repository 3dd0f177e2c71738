//! What the user has chosen to look at.

use super::document::{Change, DocumentEvent, DocumentState, Origin};
use crate::kafka::{ConsumerId, GroupId};
use crate::script::Handout;
use crate::session::Session;
use crate::view::caption::Caption;
use crate::view::focus::{Choice, Focus};
use leptos::prelude::*;

/// A tab of the card beside the consumers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Effects,
    Story,
    Why,
    Lag,
    Load,
    Scenario,
}

/// The group and the consumer in focus, and the open tab.
#[derive(Clone, Copy)]
pub struct Selection {
    document: DocumentState,
    choice: RwSignal<Choice>,
    pub tab: RwSignal<Tab>,
}

impl Selection {
    pub(super) fn new(document: DocumentState) -> Self {
        let choice = RwSignal::new(Choice::default());
        document.listen(move |event| {
            let DocumentEvent::Changed(Change { origin, .. }) = event else {
                return;
            };
            let has_moved = matches!(origin, Origin::Playback | Origin::Skip | Origin::Button);
            // A caption brings its own group into focus.
            let is_at_caption = || document.peek(|session| Caption::fresh(session).is_some());
            if origin == Origin::Opening || (has_moved && is_at_caption()) {
                choice.set(Choice::default());
            }
        });
        Self {
            document,
            choice,
            tab: RwSignal::default(),
        }
    }

    /// Reads the session with what is in focus, and again whenever either changes.
    pub fn watch<T>(self, read: impl FnOnce(&Session, Focus<'_>) -> T) -> T {
        self.track();
        self.peek(read)
    }

    /// Runs the present effect or memo again whenever the session or the user's choice changes.
    pub fn track(self) {
        self.document.track();
        self.track_choice();
    }

    pub(super) fn track_choice(self) {
        self.choice.track();
    }

    /// Reads the session with what is in focus, without following them.
    pub fn peek<T>(self, read: impl FnOnce(&Session, Focus<'_>) -> T) -> T {
        let choice = self.choice.get_untracked();
        self.document
            .peek(|session| read(session, Focus::in_story(session, choice)))
    }

    /// The consumer that the user has picked, as opposed to the one that the story has led to.
    pub fn picked_consumer(self) -> Option<ConsumerId> {
        self.choice.get_untracked().consumer
    }

    /// The name of the group in focus, if that is not the one that the story has led to.
    pub(super) fn turned_to(self) -> Option<String> {
        self.peek(|session, focus| {
            let group = focus.app?.group;
            let story = Focus::in_story(session, Choice::default()).app?.group;
            (group != story).then(|| focus.world.group_name(group).into())
        })
    }

    /// The scenario as it is on the screen, to hand on.
    pub fn handout(self) -> Handout {
        Handout {
            document: self.document.peek(Session::document),
            group: self.turned_to(),
        }
    }

    /// Puts the group of this name in focus. If there is none, the focus follows the story.
    pub fn turn_to(self, name: Option<&str>) {
        let group = self
            .document
            .world(|world| Some(world.find_app(name?).ok()?.group));
        self.choice.set(Choice {
            group,
            consumer: None,
        });
    }

    pub fn pick_group(self, group: GroupId) {
        self.choice.set(Choice {
            group: Some(group),
            consumer: None,
        });
    }

    pub fn pick_consumer(self, group: GroupId, consumer: ConsumerId) {
        self.choice.set(Choice {
            group: Some(group),
            consumer: Some(consumer),
        });
    }
}
