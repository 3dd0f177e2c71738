//! The damage and the tape as one static SVG, for slides and print. It has no styles or scripts, so any host can show it.

use super::damage::Damage;
use super::focus::Focus;
use super::tape::{self, CELL_PITCH, Cell, Flag, Lane, Look, SegmentBox, TopicTape, Viewport};
use super::words::course::PICTURE;
use super::words::format::clock;

const INK: &str = "#1a2230";
const DIM: &str = "#556074";
const EDGE: &str = "#aab3c2";
const ACCENT: &str = "#0b5cad";
const WHITE: &str = "#fff";
const FONT: &str = "Segoe UI, Roboto, Helvetica, Arial, Liberation Sans, sans-serif";
const MARGIN: i32 = 20;
const NAMES: i32 = 130;
const SEGMENT_HEIGHT: i32 = 66;
const FLAG_HEIGHT: i32 = 20;
const BOLD: &str = r#" font-weight="700""#;
const CENTRED: &str = r#" text-anchor="middle""#;
const DASHED: &str = r#" stroke-dasharray="4 3""#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub svg: String,
    pub width: i32,
    pub height: i32,
}

struct Canvas(String);

/// XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let is_illegal = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_illegal, "\u{fffd}")
}

fn clipped(text: &str, room: i32) -> String {
    super::words::format::clipped(text, (room / 7).max(1) as usize)
}

impl Picture {
    /// A log that does not fit in `most_width` pixels shows the stretch around its reader, as on the page.
    pub fn of(focus: Focus<'_>, most_width: i32) -> Self {
        let room = (most_width - NAMES - 2 * MARGIN).max(12 * CELL_PITCH);
        let topics = TopicTape::all(
            focus,
            &Viewport {
                width: room,
                ..Viewport::default()
            },
        );
        let widest = topics
            .iter()
            .flat_map(|topic| &topic.lanes)
            .map(|lane| lane.width)
            .fold(14 * CELL_PITCH, i32::max);
        let (mut canvas, width) = (Canvas(String::new()), widest + NAMES + 2 * MARGIN);
        let mut y = canvas.damage(focus, width);
        for topic in &topics {
            let heading = format!("{}  ·  {}", topic.name, topic.settings.join(", "));
            canvas.text(
                MARGIN,
                y + 20,
                14,
                INK,
                BOLD,
                &clipped(&heading, width - 4 * MARGIN),
            );
            y = topic
                .lanes
                .iter()
                .fold(y + 28, |y, lane| canvas.lane(lane, y));
        }
        let height = y + MARGIN / 2;
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{FONT}">
<title>{PICTURE}</title>
<rect width="100%" height="100%" fill="{WHITE}"/>
{}</svg>
"#,
            canvas.0
        );
        Self { svg, width, height }
    }
}

impl Canvas {
    fn text(&mut self, x: i32, y: i32, size: i32, fill: &str, more: &str, text: &str) {
        if !text.is_empty() {
            self.0 += &format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{fill}\"{more}>{}</text>\n",
                escaped(text)
            );
        }
    }

    fn rect(
        &mut self,
        [x, y, width, height, radius]: [i32; 5],
        fill: &str,
        stroke: &str,
        more: &str,
    ) {
        self.0 += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" fill=\"{fill}\" stroke=\"{stroke}\"{more}/>\n"
        );
    }

    fn path(&mut self, x: i32, y: i32, moves: &str, stroke: &str) {
        self.0 += &format!(
            "<path d=\"M{x} {y}{moves}\" fill=\"none\" stroke=\"{stroke}\" stroke-width=\"2\"/>\n"
        );
    }

    /// Returns the height used.
    fn damage(&mut self, Focus { world, app, .. }: Focus<'_>, width: i32) -> i32 {
        let now = clock(world.now(), world);
        let Some(app) = app else {
            self.text(MARGIN, 28, 13, DIM, "", &now);
            return 36;
        };
        let damage = Damage::of(app, world);
        let figures = damage.figures.iter().map(ToString::to_string);
        self.text(
            MARGIN,
            32,
            16,
            INK,
            BOLD,
            &clipped(&figures.collect::<Vec<_>>().join("  ·  "), width * 4 / 5),
        );
        let standing = format!(
            "{}: {}  ·  {now}",
            clipped(world.group_name(app.group), 280),
            damage.standing
        );
        self.text(MARGIN, 52, 13, DIM, "", &standing);
        60
    }

    /// Returns where the next may begin.
    fn lane(&mut self, lane: &Lane, y: i32) -> i32 {
        let (x, top) = (MARGIN + NAMES, y + 20);
        self.text(
            MARGIN,
            top + 22,
            14,
            INK,
            BOLD,
            &clipped(&lane.name, NAMES - 24),
        );
        if let Some(owner) = &lane.owner.0 {
            self.text(
                MARGIN,
                top + 40,
                13,
                if owner.is_down { DIM } else { ACCENT },
                "",
                &clipped(&owner.name, NAMES - 24),
            );
        }
        lane.segments
            .iter()
            .for_each(|segment| self.segment(segment, x + segment.left, top));
        lane.flags
            .iter()
            .for_each(|flag| self.flag(flag, x, top + SEGMENT_HEIGHT));
        top + SEGMENT_HEIGHT
            + 10
            + FLAG_HEIGHT * lane.flags.iter().map(|flag| flag.row + 1).fold(1, i32::max)
    }

    fn segment(&mut self, segment: &SegmentBox, x: i32, y: i32) {
        let (fill, stroke, more) = match segment.kind {
            "ghost" => ("#eef0f4", EDGE, DASHED),
            "active" => (WHITE, INK, r#" stroke-width="2""#),
            _ => (WHITE, EDGE, ""),
        };
        self.text(x + 3, y - 6, 12, DIM, "", &segment.caption);
        self.rect([x, y, segment.width, SEGMENT_HEIGHT, 8], fill, stroke, more);
        for (index, cell) in segment.cells.iter().enumerate() {
            self.cell(cell, x + 4 + index as i32 * CELL_PITCH, y + 4);
        }
    }

    fn cell(&mut self, cell: &Cell, x: i32, y: i32) {
        let (fill, stroke, ink, mark) = match cell.look {
            Look::Once => ("#e1f4ea", "#7fbfa4", "#086b46", "m-5 0 4 4 7-8"),
            Look::Duplicated => ("#ffe2a3", "#7d4a00", "#7d4a00", ""),
            Look::Lost => ("#b3261e", "#b3261e", WHITE, "m-4-4 8 8m0-8-8 8"),
            Look::Phantom => ("#fdeae8", "#b3261e", "#b3261e", "m0-6v7m0 2v2"),
            Look::DeadLettered => ("#f0e7fb", "#6b3aa8", "#6b3aa8", "m-5-6v7h10m-4-4 4 4-4 4"),
            Look::BeforeGroupBegan => (WHITE, EDGE, DIM, "m-4 0h8"),
            Look::Aborted => ("#eef0f4", EDGE, DIM, "m-14 6 28-28"),
            Look::Compacted => ("none", EDGE, DIM, ""),
            Look::Plain | Look::Pending => (WHITE, EDGE, INK, ""),
        };
        let (middle, is_in_hand) = (x + CELL_PITCH / 2, cell.shapes.contains(&"in-hand"));
        let (fill, more) = if cell.shapes.contains(&"gap") {
            ("none", DASHED)
        } else {
            (fill, "")
        };
        self.rect(
            [x + 3, y, CELL_PITCH - 6, 42, 5],
            fill,
            if is_in_hand { ACCENT } else { stroke },
            more,
        );
        self.text(middle, y + 16, 12, ink, CENTRED, &tape::short(&cell.event));
        match &cell.word {
            Some(word) => self.text(middle, y + 34, 11, ink, CENTRED, word),
            None if cell.look == Look::Duplicated => self.text(
                middle,
                y + 35,
                14,
                ink,
                &format!("{CENTRED}{BOLD}"),
                &format!("×{}", cell.times),
            ),
            None if is_in_hand && cell.look < Look::DeadLettered => {
                self.path(middle, y + 30, "m-3-4 7 4-7 4z", ACCENT)
            }
            None if mark.is_empty() => {}
            None => self.path(middle, y + 30, mark, ink),
        }
        self.text(
            middle,
            y + 56,
            12,
            DIM,
            CENTRED,
            &tape::short(&cell.offset.to_string()),
        );
    }

    fn flag(&mut self, flag: &Flag, x: i32, y: i32) {
        let (fill, stroke, ink, more) = match flag.kind {
            "committed" => (INK, INK, WHITE, ""),
            "position" => (WHITE, ACCENT, ACCENT, DASHED),
            "exposed" => ("#fff4d9", "none", "#7d4a00", ""),
            "other" => ("#eef0f4", EDGE, DIM, ""),
            _ => ("none", "none", DIM, ""),
        };
        let drop = 3 + flag.row * FLAG_HEIGHT;
        self.rect(
            [x + flag.left, y + drop, flag.width, FLAG_HEIGHT - 2, 3],
            fill,
            stroke,
            more,
        );
        if let Some(pole) = flag.pole {
            self.path(
                x + pole,
                y,
                &format!("v{}", drop + FLAG_HEIGHT - 2),
                if stroke == "none" { DIM } else { stroke },
            );
        }
        self.text(
            x + flag.left + flag.width / 2,
            y + drop + 13,
            12,
            ink,
            CENTRED,
            &flag.text,
        );
    }
}
