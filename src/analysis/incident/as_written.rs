//! The first way to make another version of an incident: its very lines, if they still make the same incident.

use super::landmarks::LandmarkFinder;
use super::record::Incident;
use super::revision::{RevisedDraft, Revision};
use crate::analysis::draft::Draft;

/// Runs the original's lines under a revision, and checks each against what it did in the original.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct AsWritten {
    revised: RevisedDraft,
    next_statement: usize,
    finder: LandmarkFinder,
    /// How many of the original's landmarks it has passed.
    landmarks: usize,
}

/// How far the lines have held.
pub(super) enum Fit {
    SoFar,
    Whole,
    /// A line was refused or took another time, or a fault or a reset fell otherwise.
    Broken,
}

impl AsWritten {
    pub fn new(revision: Revision) -> Self {
        Self {
            revised: RevisedDraft::new(revision),
            next_statement: 0,
            finder: LandmarkFinder::default(),
            landmarks: 0,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.revised.draft
    }

    pub fn step(&mut self, incident: &Incident) -> Fit {
        if !self.draft().is_at_end() {
            return self.run(incident);
        }
        let last = self.next_statement.checked_sub(1);
        if last.is_some_and(|last| incident.parts[last].ends != self.draft().world().now()) {
            return Fit::Broken;
        }
        let Some(part) = incident.parts.get(self.next_statement) else {
            return if self.landmarks == incident.landmarks.len() {
                Fit::Whole
            } else {
                Fit::Broken
            };
        };
        if !self.revised.prepare(self.next_statement) {
            if let Some(line) = &part.line {
                self.revised.copy(&line.instruction, &line.source);
            }
            self.next_statement += 1;
        }
        Fit::SoFar
    }

    fn run(&mut self, incident: &Incident) -> Fit {
        let draft = &mut self.revised.draft;
        draft.stride();
        let mut found = self.finder.follow(draft.world());
        if draft.step().is_err() {
            return Fit::Broken;
        }
        found.extend(self.finder.follow(draft.world()));
        if self.revised.is_on_own_lines() {
            return Fit::SoFar;
        }
        for landmark in found {
            let original = incident.landmarks.get(self.landmarks);
            if !original.is_some_and(|original| original.is_like(&landmark)) {
                return Fit::Broken;
            }
            self.landmarks += 1;
        }
        Fit::SoFar
    }
}
