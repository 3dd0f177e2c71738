//! What the lesson itself has put on the playground is never the learner's own work.

use super::shipped;
use crate::random::hold;
use crate::session::change;
use proptest::collection::vec;
use proptest::sample::select;
use replay_lab::course::{Lesson, LessonState, with_provenance};
use replay_lab::script::link::{Cursor, Document};
use replay_lab::session::Session;
use std::rc::Rc;

/// What a learner can do without solving anything.
#[derive(Clone, Copy, Debug)]
enum Move {
    ShowSolution,
    PlayToEnd,
    Restart,
    Undo,
    Redo,
    /// Also a second tab: only the playground's text and its history are kept.
    Reload,
    Wait,
    /// "Try it" or "Open this version", which write the scenario afresh.
    OpenVersion,
    GoTo(usize),
}

/// A lesson on a playground, as the page drives it.
struct Page {
    state: LessonState,
    session: Session,
}

impl Page {
    fn at(lesson: Lesson, index: usize) -> Self {
        let mut page = Self {
            state: LessonState::at(Rc::new(lesson), index),
            session: Session::default(),
        };
        page.perform(Move::Restart);
        page
    }

    fn open(&mut self, document: &Document) {
        change(&mut self.session, |session| session.open(document));
    }

    fn begin(&mut self, index: usize, is_shown: bool) {
        self.state = LessonState::at(self.state.lesson.clone(), index);
        self.state.is_shown = is_shown;
        self.open(&self.state.document());
    }

    fn act(&mut self, lines: &str) {
        change(&mut self.session, |session| session.act(lines));
        self.judge();
    }

    fn perform(&mut self, next: Move) {
        let index = self.state.index;
        match next {
            Move::ShowSolution => self.begin(index, true),
            Move::Restart => self.begin(index, false),
            Move::GoTo(other) => self.begin(other, false),
            Move::PlayToEnd => self.open(&Document {
                cursor: Cursor::END,
                ..self.session.document()
            }),
            Move::Undo => _ = change(&mut self.session, Session::undo),
            Move::Redo => _ = change(&mut self.session, Session::redo),
            Move::Reload => self.state = LessonState::at(self.state.lesson.clone(), index),
            Move::OpenVersion => {
                let original = &self.session.script().text;
                let lines = original.lines().filter(|line| !line.starts_with('#'));
                let version = lines.collect::<Vec<_>>().join("\n");
                self.open(&Document {
                    text: with_provenance(&version, original).into(),
                    cursor: Cursor::END,
                });
            }
            Move::Wait => self.act("advance 1m"),
        }
        self.judge();
    }

    fn judge(&mut self) {
        if let Some(judge) = self.state.observe(&self.session) {
            self.state.judged(judge.finish());
        }
    }

    fn is_solved_alone(&self) -> bool {
        self.state.is_solved && !self.state.is_shown
    }
}

#[test]
fn no_order_of_moves_makes_a_played_solution_count() {
    use Move::*;
    let paths = vec!["challenges/snapshot", "lessons/bug", "lessons/commit"];
    let moves = vec![
        vec![ShowSolution, PlayToEnd],
        vec![ShowSolution],
        vec![PlayToEnd],
        vec![Restart],
        vec![Undo],
        vec![Undo],
        vec![Redo],
        vec![Reload],
        vec![Wait],
        vec![OpenVersion],
        vec![GoTo(0)],
        vec![GoTo(2)],
        vec![GoTo(3), GoTo(2)],
    ];
    let strategy = (select(paths), vec(select(moves), 1..12));
    hold(100, &["played"], strategy, |(path, moves)| {
        let mut page = Page::at(shipped(path), 0);
        let mut reached = Vec::new();
        for next in moves.concat() {
            page.perform(next);
            assert!(!page.is_solved_alone());
            if page.state.is_solved {
                reached.push("played");
            }
        }
        reached
    });
}

#[test]
fn own_work_counts_after_a_played_solution_and_after_a_reload() {
    let mut page = Page::at(shipped("challenges/snapshot"), 0);
    for next in [Move::ShowSolution, Move::PlayToEnd, Move::Restart] {
        page.perform(next);
    }
    page.act(&page.state.step().solutions[1].lines.text.clone());
    assert!(page.state.is_done());
    page.perform(Move::Reload);
    assert!(page.state.is_done());
}
