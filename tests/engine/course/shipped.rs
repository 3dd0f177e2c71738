//! The lessons and challenges that ship, and their lists.

use super::{lesson, shipped};
use crate::files;
use replay_lab::course::{Catalog, Lesson, Place, Route, StepKind, define};
use replay_lab::view::course::prose::{Inline, inlines};
use std::fs::read_to_string;

#[test]
fn the_lists_name_every_file_and_its_question() {
    for (folder, count, starred) in [("lessons", 25, 8), ("challenges", 8, 0)] {
        let catalog = Catalog::read(&read_to_string(format!("public/{folder}/index.txt")).unwrap());
        assert_eq!(
            (
                catalog.0.len(),
                files(&format!("public/{folder}"), "lesson").len()
            ),
            (count, count)
        );
        assert_eq!(
            catalog
                .0
                .iter()
                .filter(|listing| listing.is_starred)
                .count(),
            starred
        );
        for listing in &catalog.0 {
            let lesson = shipped(&format!("{folder}/{}", listing.id));
            assert_eq!(lesson.is_challenge, folder == "challenges");
            assert_eq!(
                &listing.question,
                if lesson.is_challenge {
                    &lesson.title
                } else {
                    &lesson.question
                }
            );
        }
    }
}

#[test]
fn every_lesson_has_all_five_parts_and_other_numbers() {
    for (path, text) in files("public/lessons", "lesson") {
        let lesson = lesson(&text);
        // The first lesson only teaches and asks.
        if lesson.steps[0].kind == StepKind::Teach {
            assert!(path.ends_with("basics.lesson"), "{path}");
            continue;
        }
        let has = |kind| lesson.steps.iter().any(|step| step.kind == kind);
        assert!(
            lesson.steps[0].kind == StepKind::Predict && has(StepKind::Break) && has(StepKind::Fix),
            "{path}"
        );
        assert!(lesson.steps.last().unwrap().follow_up.is_some(), "{path}");
        assert!(
            lesson
                .steps
                .iter()
                .all(|step| !step.is_task() || !step.hints.is_empty()),
            "{path}"
        );
        assert_ne!(
            Lesson::read(&text, 1).unwrap().steps[0].text,
            lesson.steps[0].text,
            "{path}"
        );
    }
}

#[test]
fn terms_and_links_lead_somewhere() {
    let glossary = read_to_string("public/lessons/glossary.txt").unwrap();
    for (path, text) in files("public", "lesson") {
        assert!(lesson(&text).rules.contains("](fidelity.html#"), "{path}");
        for part in inlines(&text) {
            match part {
                Inline::Term { term, .. } => {
                    assert!(define(&glossary, &term).is_some(), "{path}: {term}")
                }
                Inline::Link { target, .. } => {
                    let (page, anchor) = target.split_once(".html#").unwrap();
                    let page = read_to_string(format!("docs/{page}.md"))
                        .unwrap()
                        .to_lowercase();
                    let page = page
                        .replace(' ', "-")
                        .replace(['`', '.', '=', '(', ')'], "");
                    assert!(page.contains(&format!("#-{anchor}\n")), "{path}: {target}");
                }
                _ => {}
            }
        }
    }
    let workshop = read_to_string("docs/training.md").unwrap();
    for fragment in workshop
        .split("](./#")
        .skip(1)
        .map(|rest| rest.split(')').next().unwrap())
    {
        let route = Route::read(fragment);
        match &route.place {
            Place::Lesson(id) => {
                assert!(route.step < shipped(&format!("lessons/{id}")).steps.len())
            }
            Place::Challenge(id) => assert!(shipped(&format!("challenges/{id}")).is_challenge),
            place => assert_ne!(*place, Place::Playground, "{fragment}"),
        }
    }
}
