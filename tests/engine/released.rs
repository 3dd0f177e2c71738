//! What users have stored with a release. Every later one must open `tests/released` as it is, so never edit it.

use crate::session::change;
use crate::{files, run};
use replay_lab::course::audit::audit;
use replay_lab::course::{Lesson, Mark, Progress};
use replay_lab::script::Handout;
use replay_lab::script::link::Document;
use replay_lab::session::{Session, Status};

#[test]
fn released_scenarios_hold() {
    for (_, text) in files("tests/released", "lab") {
        run(&text);
    }
}

#[test]
fn released_links_open_at_their_moment() {
    let links = [
        include_str!("../released/v1/links.txt"),
        include_str!("../released/v2/links.txt"),
    ];
    for line in links.iter().flat_map(|text| text.lines()) {
        let (link, expectations) = line.split_once('\t').unwrap();
        let mut session = Session::default();
        let document = Document::from_link(link).unwrap();
        assert!(matches!(
            change(&mut session, |session| session.open(&document)),
            Status::Done { .. }
        ));
        assert_eq!(session.document(), document);
        let status = change(&mut session, |session| {
            session.act(&expectations.replace("; ", "\n"))
        });
        assert!(matches!(status, Status::Done { .. }));
        let mismatches: Vec<_> = session
            .run()
            .outcomes()
            .iter()
            .flat_map(|it| &it.mismatches)
            .collect();
        assert!(mismatches.is_empty(), "{expectations}: {mismatches:?}");
    }
}

#[test]
fn a_released_file_and_link_open_with_their_group_and_moment() {
    let file = Handout::from_file(include_str!("../released/v2/tour.lab"));
    let (link, _) = include_str!("../released/v2/links.txt")
        .split_once('\t')
        .unwrap();
    assert_eq!(Handout::from_link(link).as_ref(), Ok(&file));
    assert_eq!(file.group.as_deref(), Some("node"));
    assert!(file.document.cursor.within.is_some());
}

#[test]
fn released_progress_keeps_own_lessons_and_steps() {
    let progress = Progress::read(include_str!("../released/v2/progress.txt")).unwrap();
    assert!(progress.has(
        Mark::Own,
        "Every directive that came with storage version 2"
    ));
    assert!(progress.has(Mark::Step, "lesson basics 1"));
}

#[test]
fn released_lessons_are_sound() {
    for (path, text) in files("tests/released", "lesson") {
        let entries = audit(&Lesson::read(&text, 0).unwrap(), true);
        assert!(
            !entries.is_empty() && entries.iter().all(|entry| entry.holds),
            "{path}: {entries:?}"
        );
    }
}

#[test]
fn released_progress_is_read_whole_however_it_was_saved() {
    let clean = include_str!("../released/v1/progress.txt");
    let progress = Progress::read(clean).unwrap();
    let marks = [
        (Mark::Lesson, "crash"),
        (Mark::Lesson, "queue"),
        (Mark::Challenge, "silent-loss"),
        (Mark::Missed, "outage"),
    ];
    assert!(marks.iter().all(|&(mark, id)| progress.has(mark, id)));
    for variant in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', " \n\n\t"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', " \t"),
        clean
            .replace("lesson", "Lesson")
            .replace("replay", "Replay"),
    ] {
        assert_eq!(
            Progress::read(&variant).as_ref(),
            Ok(&progress),
            "{variant:?}"
        );
    }
}
