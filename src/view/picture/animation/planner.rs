//! What travels between two scenes. Records stay on the tape, so each thing that travels is a copy or a label.

use super::flight::{Course, Flight};
use crate::view::motion::{Cue, Kind};
use crate::view::picture::face::BOLD;
use crate::view::picture::palette::*;
use crate::view::picture::parts::copy;
use crate::view::picture::pen::{Area, Pen, Point, Stroke};
use crate::view::picture::scene::{Landmark, Mover, Scene};
use crate::view::tape::FlagKey;

const MOST_FLIGHTS: usize = 10;
/// From one copy's start to the next one's, in milliseconds.
const STAGGER: i32 = 60;

/// The flights of one move, as they are gathered.
struct Planner<'a> {
    before: &'a Scene,
    after: &'a Scene,
    canvas: Area,
    flights: Vec<Flight>,
}

/// A cue about something that neither scene shows has no flight.
pub fn flights(cues: &[Cue], before: &Scene, after: &Scene, canvas: Area) -> Vec<Flight> {
    let mut planner = Planner {
        before,
        after,
        canvas,
        flights: Vec::new(),
    };
    for cue in cues {
        // A cue with too many records to name has only its label.
        let events = cue.events.iter().zip(&cue.names);
        let mut events = Vec::from_iter(events.map(|(event, name)| (&**event, &**name)));
        if events.is_empty() || cue.kind == Kind::Loss {
            events = vec![(cue.events.first().map_or("", |it| it), "")];
        }
        for (event, name) in events {
            planner.plan(cue, event, name);
        }
    }
    planner.flights.truncate(MOST_FLIGHTS);
    planner.flights
}

impl Planner<'_> {
    fn find(&self, landmark: Landmark) -> Option<Point> {
        self.after.find(&landmark).or(self.before.find(&landmark))
    }

    fn cell(&self, event: &str) -> Option<Point> {
        let is_own = |it: &Landmark| matches!(it, Landmark::Cell(own, _) if own == event);
        self.before.find_by(&is_own).or(self.after.find_by(&is_own))
    }

    fn new_cell(&self, event: &str) -> Option<Point> {
        self.after.find_by(&|it| {
            matches!(it, Landmark::Cell(own, _) if own == event) && self.before.find(it).is_none()
        })
    }

    /// The lane that a cue names, or else one of its topic, or else any.
    fn lane(&self, cue: &Cue) -> Option<Point> {
        match (cue.lanes.first(), cue.topic) {
            (Some(key), _) => self.find(Landmark::Lane(key.clone())),
            (_, Some(topic)) => self.find(Landmark::Topic(topic)),
            _ => self.after.find_by(&|it| matches!(it, Landmark::Lane(_))),
        }
    }

    fn plan(&mut self, cue: &Cue, event: &str, name: &str) -> Option<()> {
        let label = cue.label.to_string();
        let consumer = cue
            .consumer
            .and_then(|it| self.find(Landmark::Consumer(it)));
        let is_shown = cue.consumer.and_then(|it| self.find(Landmark::Shown(it)));
        let is_shown = is_shown.is_some();
        let words = format!("{name} {label}");
        let words = words.trim();
        match cue.kind {
            Kind::Produce => {
                let own = self.find(Landmark::Cell(event.into(), cue.topic?));
                let to = own.or(self.lane(cue))?;
                self.add_copy(name, &label, self.find(Landmark::Producer)?, to, None);
            }
            Kind::Forward => {
                let from = consumer.or(self.cell(event))?;
                self.add_copy(name, &label, from, self.new_cell(event)?, Some(ACCENT));
            }
            Kind::Poll => {
                let from = self
                    .cell(event)
                    .or(self.lane(cue).filter(|_| name.is_empty()));
                let own = self.after.find(&Landmark::Copy(event.into()));
                self.add_copy(name, &label, from?, own.or(consumer)?, Some(ACCENT));
            }
            Kind::Effect | Kind::Repeat => {
                let line = cue.list.clone().filter(|_| is_shown);
                let from = line.and_then(|it| self.find(Landmark::Line(it)));
                let to = match &cue.list {
                    Some(list) => self.find(Landmark::List(list.clone())),
                    None => self.after.find_by(&|it| matches!(it, Landmark::List(_))),
                };
                let (ink, fill) = match cue.kind {
                    Kind::Repeat => (WARN, WARN_SOFT),
                    _ => (GOOD, GOOD_SOFT),
                };
                let course = Course::To(to?, Some(ink));
                self.add_label(words, (ink, fill), from.or(consumer)?, course);
            }
            Kind::Spare => self.add_label(words, (GOOD, GOOD_SOFT), consumer?, Course::Remark),
            Kind::Throw => self.add_label(words, (BAD, BAD_SOFT), consumer?, Course::Remark),
            Kind::Loss => {
                let at = self.cell(event).or(self.lane(cue))?;
                self.add_label(words, (BAD, BAD_SOFT), at, Course::Remark);
            }
            Kind::Jump | Kind::Seek => {
                let at = self.lane(cue)?;
                self.add_label(words, (ACCENT, ACCENT_SOFT), at, Course::Remark);
            }
            Kind::Crash => self.drop_what_is_gone(),
            // The flags, the badges and the segments show these by changing.
            Kind::Session | Kind::Rebalance | Kind::Roll | Kind::Expiry | Kind::Reset => {}
        }
        Some(())
    }

    fn add_copy(&mut self, name: &str, label: &str, from: Point, to: Point, trail: Option<Colour>) {
        let course = Course::To(to, trail);
        if name.is_empty() {
            return self.add_label(label, (ACCENT, ACCENT_SOFT), from, course);
        }
        let mut pen = Pen::default();
        copy(&mut pen, name, false);
        self.add(pen.0, from, course);
    }

    fn add_label(&mut self, text: &str, colours: (Colour, Colour), from: Point, course: Course) {
        let (ink, fill) = colours;
        let half = BOLD.width(text) / 2 + 10;
        let mut pen = Pen::default();
        let outline = Area::new(-half, -11, 2 * half, 22);
        pen.rect(outline, 11, fill, Stroke::Thin(ink));
        pen.centred((0, 4), BOLD, ink, text);
        let mut from = (
            from.0.min(self.canvas.width - half - 4).max(half + 4),
            from.1,
        );
        if course == Course::Remark {
            // Several remarks stand one under another.
            let remarks = self.flights.iter().filter(|it| it.course == course);
            from.1 += 24 * remarks.count() as i32;
        }
        self.add(pen.0, from, course);
    }

    fn add(&mut self, shape: String, from: Point, course: Course) {
        let delay = match course {
            Course::To(..) => STAGGER * self.flights.len() as i32,
            Course::Fall | Course::Remark => 0,
        };
        self.flights.push(Flight {
            shape,
            from,
            course,
            delay,
        });
    }

    /// A consumer that dies drops its copies and its position.
    fn drop_what_is_gone(&mut self) {
        for piece in &self.before.pieces {
            let can_fall = matches!(
                piece.mover,
                Some(Mover::Copy(..) | Mover::Flag(_, FlagKey::Position(_)))
            );
            if can_fall && self.after.pieces.iter().all(|it| it.mover != piece.mover) {
                self.add(piece.svg.clone(), piece.at, Course::Fall);
            }
        }
    }
}
