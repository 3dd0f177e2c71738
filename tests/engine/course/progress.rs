//! A learner's way through the course: practice, progress and addresses.

use replay_lab::course::{Deck, Mark, Place, Progress, Route};
use std::collections::BTreeSet;

#[test]
fn a_seed_decides_the_deck_and_a_missed_card_comes_back_changed() {
    let ids = ["a", "b", "c", "d", "e", "f"];
    let deal = |seed| Deck::deal(&ids, seed, &|id| id == "e");
    assert_eq!(deal(1), deal(1));
    assert!(
        (0..20)
            .map(|seed| deal(seed).cards[1].id.clone())
            .collect::<BTreeSet<_>>()
            .len()
            > 3
    );
    let mut deck = deal(1);
    let first = deck.cards[0].clone();
    assert_eq!(first.id, "e");
    [false, true, true, true]
        .into_iter()
        .for_each(|is_right| deck.answer(is_right));
    assert!(deck.cards[0].id == "e" && deck.cards[0].variant != first.variant);
    assert_eq!((deck.right, deck.missed, deck.cards.len()), (3, 1, 3));
}

#[test]
fn progress_and_routes_read_back() {
    let mut progress =
        Progress::read("\u{feff}replay-lab progress 1\r\n lesson crash\r\nbadge gold\r\n").unwrap();
    progress.set(Mark::Missed, "gap", true);
    assert!(progress.has(Mark::Lesson, "crash") && !progress.has(Mark::Challenge, "crash"));
    assert_eq!(
        progress.to_string(),
        "replay-lab progress 1\nlesson crash\nbadge gold\nmissed gap\n"
    );
    assert!(
        ["", "lesson crash", "replay-lab progress 2"]
            .iter()
            .all(|text| Progress::read(text).is_err())
    );
    for fragment in [
        "playground",
        "lesson=crash&step=3&path&present",
        "challenge=x",
        "own=1.eJ-_",
        "practice=7",
        "sheet",
    ] {
        assert_eq!(Route::read(fragment).to_string(), fragment);
    }
    // Its address in the first release.
    assert_eq!(Route::read("sandbox"), Route::to(Place::Playground));
    assert_eq!(
        Route::read("step=0&later=1&lessons"),
        Route::to(Place::Lessons)
    );
}
