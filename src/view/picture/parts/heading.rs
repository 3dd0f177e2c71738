//! The title, which part of the story this is, and the caption.

use super::{Density, greatest};
use crate::text::message;
use crate::view::picture::Story;
use crate::view::picture::face::{BOLD, Face, Font};
use crate::view::picture::palette::{BAD, DIM, INK, WARN};
use crate::view::picture::pen::Area;
use crate::view::picture::scene::{Layer, Scene};
use crate::view::picture::shot::{Shot, Words};
use crate::view::words::Tone;

pub struct Heading<'a> {
    story: &'a Story,
    title: Vec<String>,
    title_face: Face,
    words_face: Face,
    words_lines: i32,
}

/// From one line of a face to the next.
fn pitch(face: Face) -> i32 {
    face.1 * 4 / 3
}

/// Empty unless there are several.
fn part_label(part: usize, parts: usize) -> String {
    if parts < 2 || part == 0 {
        return String::new();
    }
    message!("page-part", part, parts).to_string()
}

impl<'a> Heading<'a> {
    pub fn plan(story: &'a Story, shots: &[Shot], room: i32, density: Density) -> Self {
        let (title_size, words_size) = match (story.format.is_wide(), density) {
            (true, Density::Roomy) => (24, 16),
            (true, _) => (22, 15),
            (false, Density::Roomy) => (19, 15),
            (false, _) => (17, 14),
        };
        let title_face = Face(Font::Bold, title_size);
        let words_face = Face(Font::Plain, words_size);
        let label = BOLD.width(&part_label(story.parts, story.parts));
        let lines = |shot: &Shot| words_face.prose(shot.words.text(), room).len() as i32;
        Self {
            story,
            title: title_face.wrapped(&story.title, room - label - 16),
            title_face,
            words_face,
            words_lines: greatest(shots.iter().map(lines)),
        }
    }

    /// With the space under it, which larger words need.
    fn title_height(&self) -> i32 {
        self.title.len() as i32 * pitch(self.title_face) + self.words_face.1 - 14
    }

    pub fn height(&self) -> i32 {
        self.title_height() + self.words_lines * pitch(self.words_face)
    }

    pub fn draw(&self, shot: &Shot, area: Area, scene: &mut Scene) {
        let face = self.title_face;
        let baseline = area.y + face.1 - 2;
        scene.add(Layer::Things, |pen| {
            for (row, line) in (0..).zip(&self.title) {
                pen.text((area.x, baseline + row * pitch(face)), face, INK, line);
            }
        });
        let label = part_label(shot.part, self.story.parts);
        scene.add(Layer::Words, |pen| {
            pen.ending_at((area.right(), baseline), BOLD, DIM, &label)
        });

        let ink = match shot.words {
            Words::Caption(_) => INK,
            Words::Told(_, Tone::Routine | Tone::Notable) => DIM,
            Words::Told(_, Tone::Duplicate) => WARN,
            Words::Told(_, Tone::Fault | Tone::Loss) => BAD,
        };
        let face = self.words_face;
        let baseline = area.y + self.title_height() + face.1;
        scene.add(Layer::Words, |pen| {
            for (row, line) in (0..).zip(face.prose(shot.words.text(), area.width)) {
                pen.prose((area.x, baseline + row * pitch(face)), face, ink, &line);
            }
        });
    }
}
