//! Several tabs on one local storage, which may be full. `tests/browser/random-work.spec.ts` does this in the page.

use crate::random::hold;
use proptest::prelude::*;
use replay_lab::course::Deck;
use replay_lab::saved::{Browser, Desk, Entry, Fields, Store, WallTime};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

thread_local! {
    static NOW: Cell<u64> = const { Cell::new(0) };
}

fn tick() -> u64 {
    NOW.replace(NOW.get() + 1)
}

#[derive(Clone, Default)]
struct Memory {
    values: RefCell<BTreeMap<String, String>>,
    /// A full store takes no value that is longer than the one it replaces.
    is_full: Cell<bool>,
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let fits = !self.is_full.get() || self.get(key).is_some_and(|old| old.len() >= value.len());
        if fits {
            self.values.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }
}

struct Tab {
    desk: Desk,
    own: Rc<Memory>,
}

impl Tab {
    fn load(shared: &Rc<Memory>, own: Rc<Memory>) -> Self {
        let mut desk = Desk::new(Browser {
            shared: Some(shared.clone()),
            own: Some(own.clone()),
            now: || WallTime(tick()),
            seed: tick(),
        });
        let entry = desk.load(None);
        let mut tab = Self { desk, own };
        tab.open(entry);
        tab
    }

    fn open(&mut self, entry: Option<Entry>) {
        let mut entry = entry.unwrap_or_else(|| self.desk.blank());
        entry.contents.packed = "a scenario".into();
        self.desk.take_up(entry);
    }

    fn type_in(&mut self, word: &str) {
        let mut entry = self.desk.current.clone();
        let draft = entry.contents.edits.draft.get_or_insert_default();
        *draft += &format!("{word}\n");
        self.desk.note(entry.contents, &mut entry.history, false);
    }
}

fn words(entries: &[Entry]) -> BTreeSet<String> {
    let drafts = entries.iter().flat_map(|entry| &entry.contents.edits.draft);
    drafts.flat_map(|it| it.lines()).map(String::from).collect()
}

#[derive(Clone, Copy, Debug)]
enum Move {
    Type,
    OpenListed,
    OpenOther,
    Reload,
    /// The tab is closed without a word, and a new one is opened.
    Crash,
    /// The browser copies the tab's own store.
    Duplicate,
    Rename,
    Delete,
    DeleteAndUndo,
    FillOrEmpty,
    WaitADay,
}

#[test]
fn tabs_lose_nothing_but_what_is_deleted_or_was_warned_of() {
    use Move::*;
    let kinds = vec![
        Type,
        Type,
        Type,
        Type,
        OpenListed,
        OpenOther,
        Reload,
        Crash,
        Duplicate,
        Rename,
        Delete,
        DeleteAndUndo,
        FillOrEmpty,
        WaitADay,
    ];
    let turn = (prop::sample::select(kinds), 0..3_usize, 0..50_usize);
    let hard = ["forked", "warned", "kept later"];
    hold(1000, &hard, prop::collection::vec(turn, 0..80), |turns| {
        let shared = Rc::new(Memory::default());
        let new_tab = || Tab::load(&shared, Rc::default());
        let mut tabs = [new_tab(), new_tab(), new_tab()];
        let mut typed = BTreeSet::new();
        let mut reached = Vec::new();
        for (number, (kind, at, choice)) in turns.into_iter().enumerate() {
            let neighbour = Rc::new(Memory::clone(&tabs[(at + 1) % 3].own));
            let tab = &mut tabs[at];
            let listed = tab.desk.list();
            let chosen = listed.get(choice % listed.len().max(1)).cloned();
            let before = tab.desk.current.clone();
            match (kind, chosen) {
                (Type, _) => {
                    tab.type_in(&number.to_string());
                    typed.insert(number.to_string());
                    reached.extend((tab.desk.current.id() != before.id()).then_some("forked"));
                }
                (OpenListed, entry) => tab.open(entry),
                (OpenOther, _) => tab.open(None),
                (Reload, _) => {
                    tab.desk.release();
                    *tab = Tab::load(&shared, tab.own.clone());
                    assert_eq!(tab.desk.current.contents, before.contents);
                }
                (Crash | Duplicate, _) => {
                    if tab.desk.shortage().is_some() {
                        reached.push("warned");
                        let stored = words(&new_tab().desk.list());
                        let own = words(&listed);
                        typed.retain(|word| stored.contains(word) || !own.contains(word));
                    }
                    *tab = match kind {
                        Crash => new_tab(),
                        _ => Tab::load(&shared, neighbour),
                    };
                }
                (Rename, Some(entry)) => _ = tab.desk.rename(entry.id(), "Mine"),
                (Delete, Some(entry)) => {
                    let deleted = words(&[tab.desk.delete(entry.id()).unwrap()]);
                    typed.retain(|word| !deleted.contains(word));
                }
                (DeleteAndUndo, Some(entry)) => {
                    let deleted = tab.desk.delete(entry.id()).unwrap();
                    tab.desk.restore(deleted);
                }
                (FillOrEmpty, _) => shared.is_full.set(!shared.is_full.get()),
                (WaitADay, _) => NOW.set(NOW.get() + 86_400_000),
                (Rename | Delete | DeleteAndUndo, None) => {}
            }
            assert!(tabs.iter().all(|tab| tab.desk.record_tab()));
        }
        shared.is_full.set(false);
        for tab in &mut tabs {
            reached.extend(tab.desk.shortage().map(|_| "kept later"));
            tab.desk.try_again();
            assert_eq!(tab.desk.shortage(), None);
        }
        let found = words(&new_tab().desk.list());
        assert_eq!(Vec::from_iter(typed.difference(&found)), [""; 0]);
        reached
    });
}

#[test]
fn stored_text_comes_back_as_it_was() {
    let values = prop::collection::vec("[ \n\ra-cé]{0,8}", 0..4);
    hold(300, &[], values, |values| {
        let mut fields = Fields::default();
        for value in &values {
            fields.add("aside", value);
        }
        assert_eq!(Fields::read(&fields.to_string()).all("aside"), values);
        Vec::new()
    });
}

#[test]
fn a_round_of_practice_is_stored_whole_until_it_is_over() {
    let mut deck = Deck::deal(&["queue", "crash", "gap"], 7, &|id| id == "gap");
    for is_right in [false, true, true, false, true] {
        deck.first_answer = Some(is_right);
        assert_eq!(Deck::read(&deck.write()).as_ref(), Some(&deck));
        deck.answer(is_right);
    }
    assert_eq!(Deck::read(&deck.write()), None);
}
