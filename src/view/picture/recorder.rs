//! Plays a story as the page does, and keeps a shot of each moment that its pictures show.

use super::Telling;
use super::camera::Camera;
use super::layout::Format;
use super::shot::{Shot, Words};
use crate::script::link::{Cursor, Document};
use crate::script::{Instruction, Script};
use crate::session::{Pace, Rejection, Session, Status};
use crate::text::message;
use crate::view::words::Tone;
use crate::view::words::format::clipped;

/// An animation of a longer story has its first captions and its last.
const MOST_ANIMATED_CAPTIONS: usize = 24;
/// How many moves an animation shows in all, and on the way to one caption.
const MOST_MOVES: usize = 160;
const MOST_MOVES_A_PART: usize = 32;
/// In characters. A longer one would leave no room for the picture.
const LONGEST_TITLE: usize = 300;
const LONGEST_CAPTION: usize = 2000;

/// A story that has been played.
#[derive(Clone, Debug)]
pub struct Story {
    pub(super) title: String,
    pub(super) format: Format,
    /// Never empty, once the recorder has finished.
    pub(super) shots: Vec<Shot>,
    /// How many captions its text has.
    pub(super) parts: usize,
    /// Whether it ends early, before a line that cannot be run.
    pub is_cut_short: bool,
}

/// A story that is being played, a little at a time.
pub struct Recorder {
    session: Session,
    camera: Camera,
    story: Story,
    closing_caption: Option<String>,
    /// How many moves it may show on the way to a caption. With none, it records for slides.
    moves_a_part: usize,
    /// How many it has made since the last caption.
    moves: usize,
    captions_reached: usize,
}

fn caption_at(script: &Script, index: usize) -> Option<&str> {
    match &script.statements.get(index)?.instruction {
        Instruction::Say(text) => Some(text),
        _ => None,
    }
}

impl Recorder {
    fn new(script: &Script, telling: Telling, width: i32) -> Self {
        let title = telling.title.as_deref().or(script.title());
        let indices = 0..script.statements.len();
        let format = Format::of(script, width);
        let mut session = Session::default();
        let opening = session.open(&Document {
            text: script.text.clone(),
            cursor: Cursor::default(),
        });
        Self {
            session,
            camera: Camera::new(script, format.lane_room(), telling.group),
            story: Story {
                title: title.map_or(message!("guide-untitled").to_string(), |title| {
                    clipped(title, LONGEST_TITLE)
                }),
                format,
                shots: Vec::new(),
                parts: indices.filter_map(|it| caption_at(script, it)).count(),
                is_cut_short: opening.is_err(),
            },
            closing_caption: telling.caption,
            moves_a_part: 0,
            moves: 0,
            captions_reached: 0,
        }
    }

    /// Keeps the moment of each caption, or the end if there is none.
    pub fn for_slides(script: &Script, telling: Telling, width: i32) -> Self {
        let mut recorder = Self::new(script, telling, width);
        recorder.camera.is_low = !recorder.story.format.is_wide();
        recorder
    }

    /// Also keeps moments on the way to each caption, and to the end.
    pub fn for_animation(script: &Script, telling: Telling, width: i32) -> Self {
        let mut recorder = Self::new(script, telling, width);
        let parts = recorder.story.parts.clamp(1, MOST_ANIMATED_CAPTIONS);
        recorder.moves_a_part = MOST_MOVES_A_PART.min(MOST_MOVES / parts);
        recorder
    }

    /// Plays all of it at once.
    pub fn finish(mut self) -> Story {
        loop {
            if let Some(story) = self.work() {
                return story;
            }
        }
    }

    /// Plays a little more. Returns the story when it has ended, and must then not be called again.
    pub fn work(&mut self) -> Option<Story> {
        const STEPS: u32 = 50;
        match self.session.work(STEPS) {
            Status::Busy => return None,
            _ if self.story.is_cut_short => {}
            Status::Done { .. } => self.take_in_move(),
            Status::Rejected(rejection) => {
                self.stop_before(&rejection);
                return None;
            }
        }
        let has_all_slides = self.moves_a_part == 0
            && self.story.parts > 0
            && self.captions_reached == self.story.parts;
        let is_at_end = self.session.run().is_at_end(self.session.script());
        if is_at_end || has_all_slides || self.story.is_cut_short {
            return Some(self.close());
        }
        self.story.is_cut_short = self.session.forward(self.pace(), true).is_err();
        self.moves += 1;
        None
    }

    /// Sets out for the place before the line that is to blame, where the story then ends.
    fn stop_before(&mut self, rejection: &Rejection) {
        let blamed = rejection.diagnostics.first().map_or(0, |it| it.span.start);
        let statements = self.session.script().statements.iter();
        let cursor = Cursor {
            statements: statements.take_while(|it| it.span.end < blamed).count(),
            within: None,
        };
        self.session.seek(cursor, true);
        self.story.is_cut_short = true;
    }

    /// Whether the way to the next caption, and that caption, are left out.
    fn is_passing_over(&self) -> bool {
        self.moves_a_part > 0
            && (MOST_ANIMATED_CAPTIONS..self.story.parts).contains(&(self.captions_reached + 1))
    }

    /// One event at a time at first, then ever more, and at last all the way to the caption.
    fn pace(&self) -> Pace {
        if self.moves + 1 >= self.moves_a_part || self.is_passing_over() {
            return Pace::Skip;
        }
        let hurried = self.moves.saturating_sub(self.moves_a_part * 3 / 4);
        Pace::Play(1 << (2 * hurried))
    }

    fn take_in_move(&mut self) {
        let Cursor { statements, within } = self.session.run().cursor();
        let just_run = statements.checked_sub(1).filter(|_| within.is_none());
        let caption = just_run.and_then(|index| caption_at(self.session.script(), index));
        let is_passing_over = self.is_passing_over();
        if let Some(text) = caption {
            self.captions_reached += 1;
            self.moves = 0;
            if !is_passing_over {
                let mut shot = self.camera.shoot(&self.session, self.captions_reached);
                shot.words = Words::Caption(clipped(text, LONGEST_CAPTION));
                self.story.shots.push(shot);
            }
        } else if self.moves_a_part > 0 && !is_passing_over {
            self.keep_move();
        }
    }

    /// Keeps a moment between captions, if it shows something new.
    fn keep_move(&mut self) {
        let part = self.story.parts.min(self.captions_reached + 1);
        let mut shot = self.camera.shoot(&self.session, part);
        let sets_scene = self.captions_reached == 0 && shot.view.is_bare();
        if sets_scene {
            shot.words = Words::Told(String::new(), Tone::Routine);
        }
        let shots = &mut self.story.shots;
        match shots.last_mut() {
            Some(last) if last.view == shot.view && shot.cues.is_empty() => {}
            // The lines that set the scene are shown as one.
            Some(last) if sets_scene => *last = shot,
            _ => shots.push(shot),
        }
        if let [first, _] = &shots[..]
            && first.view.lanes.is_empty()
            && !first.is_captioned()
        {
            shots.remove(0);
        }
    }

    /// A story with no caption ends on its last moment, whatever that shows.
    fn close(&mut self) -> Story {
        let shots = &mut self.story.shots;
        if self.captions_reached == 0 {
            let mut end = self.camera.shoot(&self.session, 0);
            // No one happening speaks for a whole run: it may be long past, or another group's.
            end.words = match self.closing_caption.take() {
                Some(caption) => Words::Caption(clipped(&caption, LONGEST_CAPTION)),
                None => Words::Told(message!("pictures-end").to_string(), Tone::Routine),
            };
            if let Some(last) = shots.pop_if(|last| last.view == end.view) {
                end.cues = last.cues;
            }
            shots.push(end);
        }
        Story {
            shots: std::mem::take(shots),
            ..self.story.clone()
        }
    }
}
