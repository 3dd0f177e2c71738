//! Follows the address: shows the link or the place in the course that it names, and notes what the learner has done.

mod course;
mod destination;
mod practice;

pub use destination::ListPage;

use super::address;
use super::progress::ProgressState;
use crate::course::{Deck, LessonState, Place, Route};
use crate::saved::Entry;
use crate::ui::download::Part;
use crate::ui::later;
use crate::ui::lesson::Player;
use crate::ui::state::{DeskState, DialogState};
use leptos::prelude::*;

/// Where in the site the user is.
#[derive(Clone, Copy)]
pub struct Navigation {
    pub player: Player,
    pub progress: ProgressState,
    desk: DeskState,
    dialogs: DialogState,
    /// What is on the screen. The address runs ahead of it while a file is being fetched.
    pub route: RwSignal<Route>,
    /// The page that has taken the playground's place, if one has.
    pub page: RwSignal<Option<ListPage>>,
    pub is_fetching: RwSignal<bool>,
    /// Whether nothing has been shown yet. The playground then holds a story that was not asked for.
    is_opening: RwSignal<bool>,
    /// The lessons that the learner has left, and how far they were in each.
    left: StoredValue<Vec<(Place, LessonState)>, LocalStorage>,
    /// The questions being practised.
    round: StoredValue<Option<Deck>>,
    /// Counts the addresses followed, so that a slow fetch cannot overrule a later one.
    visit: StoredValue<u32>,
}

impl Navigation {
    pub fn new(player: Player, progress: ProgressState) -> Self {
        let navigation = Self {
            player,
            progress,
            desk: expect_context(),
            dialogs: expect_context(),
            route: RwSignal::default(),
            page: RwSignal::default(),
            is_fetching: RwSignal::default(),
            is_opening: RwSignal::new(true),
            left: StoredValue::new_local(Vec::new()),
            round: StoredValue::new(practice::stored_round()),
            visit: StoredValue::default(),
        };
        let place = Memo::new(move |_| {
            let state = player.state.read();
            let state = state.as_ref()?;
            let is_right = state.right().map(|right| state.picked == Some(right));
            Some((state.index, state.is_finished(), is_right, state.is_solved))
        });
        Effect::new(move || {
            if let Some((step, is_finished, is_right, _)) = place.get() {
                later::finish(Box::pin(course::note_place(
                    navigation,
                    step,
                    is_finished,
                    is_right,
                )));
            }
        });
        let entry = Memo::new(move |_| navigation.desk.latest().id());
        Effect::new(move || address::set_entry(entry.get()));
        navigation
    }

    /// Whether a notice stands in the place of what is being fetched.
    pub fn is_waiting(self) -> bool {
        self.is_fetching.get() && (self.is_opening.get() || !Part::Next.has_arrived())
    }

    /// Whether a page or a notice has taken the playground's place.
    pub fn hides_playground(self) -> bool {
        self.page.read().is_some() || self.is_waiting()
    }

    /// Whether the presenter's mode is asked for. A list's page is never presented.
    pub fn is_presenting(self) -> bool {
        self.route.read().is_presenting && self.page.read().is_none()
    }

    pub fn set_presenting(self, is_presenting: bool) {
        self.amend(&|route| route.is_presenting = is_presenting);
    }

    /// Keeps a search in the address, so that Back leads from a result to the other results.
    pub fn set_query(self, query: &str) {
        self.amend(&|route| route.set_query(query));
    }

    /// Changes the route without going anywhere.
    fn amend(self, change: &dyn Fn(&mut Route)) {
        change(&mut self.route.write());
        let route = self.route.get_untracked();
        if address::is_at(&route.place) {
            address::replace(&route);
        }
    }

    /// Shows what the address names. If that cannot be had, everything stays as it is, and a message says why.
    pub fn follow(self) {
        *self.visit.write_value() += 1;
        self.is_fetching.set(false);
        if let Some(link) = address::shared() {
            self.open_link(&link);
            return;
        }
        let mut route = Route::read(&address::fragment());
        match route.place {
            Place::Playground => return self.return_to_playground(route),
            Place::Practice(None) => {
                route.place = Place::Practice(Some(self.practice_seed()));
                address::replace(&route);
            }
            Place::Own(_) => route = self.after_reload(route),
            _ => {}
        }
        self.fetch_and_show(route);
    }

    /// Follows Back or Forward between two scenarios, whose addresses may be the same.
    pub fn follow_history(self) {
        let is_in_playground = self.route.read_untracked().place == Place::Playground;
        if is_in_playground && address::is_at(&Place::Playground) && address::entry().is_some() {
            self.follow();
        }
    }

    /// Opens a share link's scenario in the playground. Says whether it could be opened.
    pub fn open_link(self, link: &str) -> bool {
        self.dialogs.close();
        let is_open = self.desk.open_link(link);
        if is_open {
            self.show(Route::default());
            self.mark_history();
        } else {
            self.stay();
        }
        is_open
    }

    /// Makes the address say again what is on the screen.
    fn stay(self) {
        self.is_opening.set(false);
        address::replace(&self.route.read_untracked());
        self.mark_history();
    }

    fn mark_history(self) {
        address::set_entry(untrack(|| self.desk.latest().id()));
    }

    /// The step that an own lesson was at, which its address does not say.
    fn after_reload(self, route: Route) -> Route {
        let entry = untrack(|| self.desk.latest());
        let is_reload = address::entry() == Some(entry.id());
        let left = entry.step.map(|step| Route::read(&step.route));
        match left.filter(|left| is_reload && left.place == route.place) {
            Some(Route { step, .. }) => Route { step, ..route },
            None => route,
        }
    }

    /// Goes to the playground, at once.
    pub fn leave_course(self) {
        if self.route.read_untracked().place != Place::Playground {
            address::go(&Route::default());
            self.return_to_playground(Route::default());
        }
    }

    /// Opens an entry of the list: work on a task in its lesson, and any other in the playground.
    pub fn open_entry(self, entry: Entry) {
        let task = entry.step.as_ref().filter(|step| step.bookmark.is_some());
        let Some(route) = task.map(|step| Route::read(&step.route)) else {
            self.leave_course();
            self.desk.open(entry);
            return;
        };
        address::go(&route);
        self.desk.note_playground();
        self.desk.open(entry);
        // The address may have been there already.
        self.follow();
    }

    fn fetch_and_show(self, route: Route) {
        let call = Box::pin(course::visit(self, route, self.visit.get_value()));
        self.is_fetching.set(true);
        Part::Next.then(Box::new(|| later::finish(call)));
    }

    fn return_to_playground(self, route: Route) {
        self.show(route);
        self.desk.return_to(address::entry());
        self.mark_history();
    }

    /// Leaves any lesson or page for the bare playground.
    fn show(self, route: Route) {
        if let Some(state) = self.player.close() {
            let place = self.route.get_untracked().place;
            let mut left = self.left.write_value();
            left.retain(|(other, _)| *other != place);
            left.push((place, state));
        }
        self.is_opening.set(false);
        self.route.set(route);
        self.page.set(None);
    }
}
