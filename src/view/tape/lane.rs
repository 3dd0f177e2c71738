//! One partition's stretch of tape.

use super::flags::{self, Flag};
use super::{Cell, Overview, Viewport};
use crate::app::ledger::Reader;
use crate::app::{Application, Process, Running};
use crate::kafka::log::{Log, Segment};
use crate::kafka::{Offset, TopicPartition};
use crate::view::consumer::Badge;
use crate::view::focus::Focus;
use crate::view::warning::Warning;
use crate::view::words::rebalance::session_left;
use crate::view::words::status;
use crate::world::World;

pub const CELL_PITCH: i32 = 44;
/// From a segment's edge to the line between it and its first cell.
const PADDING: i32 = 4;
const SEGMENT_GAP: i32 = 8;
/// Room for a caption, however few records a segment has.
const NARROWEST_SEGMENT: i32 = 2 * CELL_PITCH + 2 * PADDING;
const NARROW: i32 = 11 * CELL_PITCH;
const SCROLLING_ROOM: i32 = 22 * CELL_PITCH;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SegmentBox {
    pub base: Offset,
    pub left: i32,
    pub width: i32,
    /// `ghost`, `closed` or `active`.
    pub kind: &'static str,
    pub caption: String,
    /// Whether it goes on beyond the window, to the left and to the right.
    pub is_cut: (bool, bool),
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lane {
    pub partition: TopicPartition,
    pub name: String,
    /// The member that holds it, and a word on that.
    pub owner: (Option<Badge>, String),
    /// Shown only once the oldest record that the group needs is near its end.
    pub warning: Option<String>,
    pub segments: Vec<SegmentBox>,
    pub flags: Vec<Flag>,
    pub width: i32,
    /// Where the action is.
    pub focus: Offset,
    /// How far a lane that scrolls should be scrolled to show that.
    pub scroll: i32,
    /// For a log that does not fit.
    pub overview: Option<Overview>,
    pub zoom: Zoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Its topic is small enough for every lane to show its cells.
    Fixed,
    In,
    /// It has only its overview.
    Out,
}

impl Zoom {
    fn of(partition: TopicPartition, world: &World, viewport: &Viewport) -> Self {
        const MOST_RECORDS: i64 = 300;
        let logs = &world.broker().topic(partition.topic).logs;
        let is_large =
            logs.len() > 2 && logs.iter().map(|log| log.end().0).sum::<i64>() > MOST_RECORDS;
        match viewport.opened == Some(partition) {
            _ if !(is_large && viewport.may_zoom_out) => Self::Fixed,
            true => Self::In,
            false => Self::Out,
        }
    }
}

/// The part of each segment that is shown, and where.
pub(super) struct Window<'a> {
    pieces: Vec<Piece<'a>>,
    pub first: Offset,
    pub end: Offset,
    pub width: i32,
}

struct Piece<'a> {
    segment: &'a Segment,
    first: Offset,
    end: Offset,
    left: i32,
    width: i32,
}

impl<'a> Window<'a> {
    fn from(log: &'a Log, first: Offset, room: i32) -> Self {
        let mut window = Self {
            pieces: Vec::new(),
            first,
            end: first,
            width: 0,
        };
        for segment in log.segments_from(first) {
            let left = window
                .pieces
                .last()
                .map_or(0, |_| window.width + SEGMENT_GAP);
            // An empty active segment is always shown, since the log's end stands there.
            if left + NARROWEST_SEGMENT > room && segment.base < segment.end && left > 0 {
                break;
            }
            let first = segment.base.max(first);
            let cells =
                (segment.end - first).min(((room - left - 2 * PADDING) / CELL_PITCH).max(1).into());
            let width = (cells as i32 * CELL_PITCH + 2 * PADDING).max(NARROWEST_SEGMENT);
            (window.end, window.width) = (first + cells, left + width);
            window.pieces.push(Piece {
                segment,
                first,
                end: window.end,
                left,
                width,
            });
            if window.end < segment.end {
                break;
            }
        }
        window
    }

    /// The whole log if it fits. Otherwise mostly what lies behind `focus`, where the damage is. It turns by a
    /// third of a page at a time, so that records mostly stay put.
    fn around(log: &'a Log, focus: Offset, room: i32) -> Self {
        let mut window = Self::from(log, Offset(0), room);
        let page = window.end - window.first;
        let turn = (page / 3).max(1);
        let wanted_end = (focus + turn).min(log.end());
        let mut first = Offset((wanted_end.0 - page).max(0) / turn * turn);
        while window.end < wanted_end && first <= focus {
            (window, first) = (Self::from(log, first, room), first + turn);
        }
        window
    }

    /// The line that stands before the record at `offset`, or the nearest edge.
    pub fn x(&self, offset: Offset) -> i32 {
        let piece = self.pieces.iter().rev().find(|piece| piece.first <= offset);
        piece.map_or(0, |piece| {
            piece.left + PADDING + (offset.min(piece.end) - piece.first) as i32 * CELL_PITCH
        })
    }
}

impl Lane {
    pub(super) fn of(log: &Log, focus: Focus<'_>, viewport: &Viewport) -> Self {
        let (world, partition) = (focus.world, log.partition());
        let app = focus
            .app
            .filter(|app| app.reads(partition.topic, world.processes()));
        let own = world
            .processes()
            .iter()
            .filter(|process| app.is_some_and(|app| app.group == process.group));
        let records = own
            .filter_map(Process::running)
            .flat_map(Running::in_hand)
            .filter(|record| record.partition == partition);
        let in_hand: Vec<Offset> = records.map(|record| record.offset).collect();
        let reader =
            app.map(
                |app| match app.reader(partition, world.broker(), world.processes()) {
                    Reader::Position { next, .. } | Reader::Commit(next) => next,
                    Reader::Nowhere => log.start(),
                },
            );
        let pinned = viewport
            .pinned
            .filter(|&(lane, _)| lane == partition)
            .map(|(_, offset)| offset);
        let centre = pinned
            .or(in_hand.first().copied())
            .or(reader)
            .unwrap_or(log.end())
            .min(log.end());
        let warning = app
            .map(|app| Warning::of(log, app, world))
            .filter(|warning| warning.is_urgent);
        let lane = Self {
            partition,
            name: world.broker().name(partition),
            owner: app
                .map(|app| owner(partition, app, world))
                .unwrap_or_default(),
            warning: warning.map(|warning| warning.text),
            segments: Vec::new(),
            flags: Vec::new(),
            width: 0,
            focus: centre,
            scroll: 0,
            overview: None,
            zoom: Zoom::of(partition, world, viewport),
        };
        if lane.zoom == Zoom::Out {
            return Self {
                overview: Some(Overview::of(log, centre..centre, app)),
                ..lane
            };
        }
        let window = Window::around(
            log,
            centre,
            if viewport.width < NARROW {
                SCROLLING_ROOM
            } else {
                viewport.width
            },
        );

        let mut forecast = log.forecast(&world.broker().topic(partition.topic).config);
        let segment = |piece: &Piece<'_>| {
            let Piece {
                segment,
                first,
                end,
                left,
                width,
            } = *piece;
            let is_active = std::ptr::eq(segment, log.active());
            let from = if segment.deletion.is_none() {
                forecast.find(|(live, _)| live.base == segment.base)
            } else {
                None
            };
            let goes = from
                .and_then(|(_, from)| from)
                .map(|from| world.broker().check_from(partition.topic, from));
            let [long, short, shortest] = status::segment(
                segment,
                is_active,
                goes.filter(|time| time.0 < i64::MAX),
                world.now(),
            );
            let fits = |caption: &String| flags::text_width(caption) <= width + 12;
            SegmentBox {
                base: segment.base,
                left,
                width,
                kind: if segment.deletion.is_some() {
                    "ghost"
                } else if is_active {
                    "active"
                } else {
                    "closed"
                },
                caption: [long, short].into_iter().find(fits).unwrap_or(shortest),
                is_cut: (first > segment.base, end < segment.end),
                cells: (first.0..end.0)
                    .map(|offset| {
                        Cell::of(
                            log,
                            Offset(offset),
                            (app, world),
                            in_hand.contains(&Offset(offset)),
                        )
                    })
                    .collect(),
            }
        };
        // In steps of two cells, so that the lane does not move at every record.
        let beyond = window.x(centre) + 4 * CELL_PITCH - viewport.width;
        let scroll = (beyond / (2 * CELL_PITCH) * (2 * CELL_PITCH) + CELL_PITCH)
            .min(window.width - viewport.width)
            .max(0);
        let flags = flags::place(log, &window, world, app, scroll..scroll + viewport.width);
        Self {
            segments: window.pieces.iter().map(segment).collect(),
            width: flags
                .iter()
                .map(|flag| flag.left + flag.width)
                .fold(window.width, i32::max),
            flags,
            scroll,
            overview: (window.first > Offset(0) || window.end < log.end() || lane.zoom == Zoom::In)
                .then(|| Overview::of(log, window.first..window.end, app)),
            ..lane
        }
    }
}

fn owner(partition: TopicPartition, app: &Application, world: &World) -> (Option<Badge>, String) {
    let group = world.broker().coordinator.group(app.group);
    let badge = |process: &Process, is_down| {
        Some(Badge {
            id: process.id,
            name: process.name.to_string(),
            is_down,
        })
    };
    let silent = group
        .owner(partition)
        .filter(|member| member.silenced.is_some());
    match (
        silent,
        app.reading(partition, world.broker(), world.processes()),
    ) {
        (Some(member), _) => (
            badge(world.process(member.request.consumer), true),
            session_left(member, world).unwrap_or_default(),
        ),
        (_, Some(process)) => (badge(process, false), String::new()),
        _ if group.state().is_inactive() => (None, format!("nobody in {} reads it", group.name)),
        _ if group.state().is_rebalancing() => (None, "paused: rebalancing".into()),
        _ if group.owner(partition).is_some() => (None, "changing hands".into()),
        _ => (None, format!("not yet known to {}", group.name)),
    }
}
