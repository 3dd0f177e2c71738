//! The group's events by their fate, and the clock.

use super::greatest;
use crate::app::ledger::Fate;
use crate::view::picture::chips::{Chip, Flow, ROW};
use crate::view::picture::face::{BOLD, PLAIN};
use crate::view::picture::layout::Format;
use crate::view::picture::palette::{BAD, DIM, GOOD, INK, ODD, WARN};
use crate::view::picture::pen::Area;
use crate::view::picture::scene::{Layer, Scene};
use crate::view::picture::shot::Shot;

pub struct Footer {
    pub height: i32,
    format: Format,
    /// Beside the clock.
    room: i32,
}

impl Footer {
    pub fn plan(format: Format, shots: &[Shot], room: i32) -> Self {
        let clock = greatest(shots.iter().map(|shot| PLAIN.width(&shot.clock)));
        let mut footer = Self {
            height: ROW,
            format,
            room: room - clock - 12,
        };
        let heights = shots.iter().map(|shot| footer.tallies(shot).height());
        footer.height = greatest(heights).max(ROW);
        footer
    }

    fn tallies(&self, shot: &Shot) -> Flow {
        let mut chips = Vec::new();
        if let Some(group) = &shot.view.group {
            if self.format.names_readers && !group.tallies.is_empty() {
                chips.push(Chip::plain(&group.name, BOLD, INK).clipped(self.room / 3));
            }
            for (fate, text) in &group.tallies {
                chips.push(match fate {
                    Some(Fate::Once) => Chip::plain(text, BOLD, GOOD),
                    Some(Fate::Duplicated) => Chip::plain(text, BOLD, WARN),
                    Some(Fate::Lost | Fate::Phantom) => Chip::plain(text, BOLD, BAD),
                    Some(Fate::DeadLettered) => Chip::plain(text, BOLD, ODD),
                    Some(Fate::Pending | Fate::Aborted | Fate::Compacted) => {
                        Chip::plain(text, BOLD, DIM)
                    }
                    None => Chip::plain(text, PLAIN, DIM),
                });
            }
        }
        Flow::of(chips, self.room)
    }

    pub fn draw(&self, shot: &Shot, area: Area, scene: &mut Scene) {
        scene.add_flow(&self.tallies(shot), (area.x, area.y));
        scene.add(Layer::Things, |pen| {
            pen.ending_at((area.right(), area.y + 14), PLAIN, DIM, &shot.clock)
        });
    }
}
