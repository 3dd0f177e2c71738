//! One partition's stretch of tape.

use super::cell::Cell;
use super::flags::{self, Flag};
use super::overview::Overview;
use super::window::{CELL_PITCH, Piece, Viewport, Window, text_width};
use crate::app::ledger::Reader;
use crate::app::{Application, Process, Running};
use crate::base::Time;
use crate::kafka::log::Log;
use crate::kafka::{Offset, TopicPartition};
use crate::text::{Message, message};
use crate::view::consumer::Badge;
use crate::view::focus::Focus;
use crate::view::warning::Warning;
use crate::view::words::format::share;
use crate::view::words::rebalance::session_left;
use crate::view::words::status;
use crate::world::World;

/// A lane narrower than this scrolls sideways.
const NARROW: i32 = 11 * CELL_PITCH;
/// How much tape a lane that scrolls holds.
const SCROLLING_ROOM: i32 = 22 * CELL_PITCH;

/// A segment as it is drawn: a box around its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SegmentBox {
    pub base: Offset,
    pub left: i32,
    pub width: i32,
    /// `ghost`, `closed` or `active`.
    pub kind: &'static str,
    pub caption: Message,
    /// How much of the time from its newest record to its deletion has passed, in thousandths.
    pub age: Option<u32>,
    /// Whether it goes on beyond the window, to the left and to the right.
    pub is_cut: (bool, bool),
    pub cells: Vec<Cell>,
}

/// One partition as it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lane {
    pub partition: TopicPartition,
    pub name: String,
    /// The member that holds it.
    pub owner: Option<Badge>,
    /// Why nobody is reading it. Empty if somebody is.
    pub owner_note: Message,
    /// Shown only once the oldest record that the group needs is near its end.
    pub warning: Option<Message>,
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

/// Whether a lane shows its cells.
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
        let is_large = logs.len() > 2
            && logs.iter().map(|log| log.end() - log.first()).sum::<i64>() > MOST_RECORDS;
        if !is_large || !viewport.may_zoom_out {
            Self::Fixed
        } else if viewport.opened == Some(partition) {
            Self::In
        } else {
            Self::Out
        }
    }
}

impl Lane {
    /// The topic's name, which may be cut short, and the partition's number with its dash, which may not.
    pub fn name_in_parts(&self) -> (&str, &str) {
        self.name.split_at(self.name.rfind('-').unwrap_or(0))
    }

    pub(super) fn of(log: &Log, focus: Focus<'_>, viewport: &Viewport) -> Self {
        let world = focus.world;
        let partition = log.partition();
        let app = focus
            .app
            .filter(|app| app.reads(partition.topic, world.processes()));
        let in_hand = app
            .map(|app| in_hand(partition, app, world))
            .unwrap_or_default();
        let centre = match (viewport.pinned, in_hand.first(), app) {
            (Some((lane, offset)), ..) if lane == partition => offset,
            (_, Some(&offset), _) => offset,
            (.., Some(app)) => next_to_read(log, app, world),
            _ => log.end(),
        };
        let centre = centre.clamp(log.first(), log.end());
        let (owner, owner_note) = app
            .map(|app| owner(partition, app, world))
            .unwrap_or_default();
        let warning = app
            .map(|app| Warning::of(log, app, world))
            .filter(|warning| warning.is_urgent);
        let mut lane = Self {
            partition,
            name: world.broker().name(partition),
            owner,
            owner_note,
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
            lane.overview = Some(Overview::of(log, centre..centre, app));
            return lane;
        }

        let room = if viewport.width < NARROW {
            SCROLLING_ROOM
        } else {
            viewport.width
        };
        let window = Window::around(log, centre, room);
        let cell = |offset| Cell::of(log, offset, app, world, in_hand.contains(&offset));
        lane.segments = segment_boxes(log, &window, world, cell);
        lane.scroll = scroll_to(centre, &window, viewport);
        lane.flags = flags::place(log, &window, world, app, viewport, lane.scroll);
        let right_edges = lane.flags.iter().map(|flag| flag.left + flag.width);
        lane.width = right_edges.fold(window.width, i32::max);
        let is_whole = window.first == log.first() && window.end >= log.end();
        if !is_whole || lane.zoom == Zoom::In {
            lane.overview = Some(Overview::of(log, window.first..window.end, app));
        }
        lane
    }
}

/// The offsets that the group's consumers are working on.
fn in_hand(partition: TopicPartition, app: &Application, world: &World) -> Vec<Offset> {
    world
        .consumers_of(app.group)
        .filter_map(Process::running)
        .flat_map(Running::in_hand)
        .filter(|record| record.partition == partition)
        .map(|record| record.offset)
        .collect()
}

fn next_to_read(log: &Log, app: &Application, world: &World) -> Offset {
    match app.reader(log.partition(), world.broker(), world.processes()) {
        Reader::Position { next, .. } | Reader::Commit(next) => next,
        Reader::Nowhere => log.start(),
    }
}

/// How far to scroll to show an offset. In steps of two cells, so that the lane does not move at every record.
fn scroll_to(offset: Offset, window: &Window<'_>, viewport: &Viewport) -> i32 {
    const STEP: i32 = 2 * CELL_PITCH;
    let beyond = window.x(offset) + 4 * CELL_PITCH - viewport.width;
    let scroll = beyond / STEP * STEP + CELL_PITCH;
    scroll.min(window.width - viewport.width).max(0)
}

fn segment_boxes(
    log: &Log,
    window: &Window<'_>,
    world: &World,
    cell: impl Fn(Offset) -> Cell,
) -> Vec<SegmentBox> {
    let broker = world.broker();
    let topic = log.partition().topic;
    // The forecast has only live segments, in order, so one pass serves every piece.
    let mut forecast = log.forecast(&broker.topic(topic).config);
    let mut boxes = Vec::new();
    for piece in &window.pieces {
        let segment = piece.segment;
        let is_active = std::ptr::eq(segment, log.active());
        let mut goes = None;
        if segment.deletion.is_none()
            && let Some((_, Some(from))) = forecast.find(|(live, _)| live.base == segment.base)
        {
            goes = Some(broker.check_from(topic, from)).filter(|check| check.0 < i64::MAX);
        }
        let kind = if segment.deletion.is_some() {
            "ghost"
        } else if is_active {
            "active"
        } else {
            "closed"
        };
        boxes.push(SegmentBox {
            base: segment.base,
            left: piece.left,
            width: piece.width,
            kind,
            caption: caption(piece, is_active, goes, world.now()),
            age: goes.and_then(|goes| Some(share(segment.largest_timestamp?..goes, world.now()))),
            is_cut: (piece.first > segment.base, piece.end < segment.end),
            cells: (piece.first.0..piece.end.0)
                .map(Offset)
                .map(&cell)
                .collect(),
        });
    }
    boxes
}

/// The longest caption that fits over the piece.
fn caption(piece: &Piece<'_>, is_active: bool, goes: Option<Time>, now: Time) -> Message {
    let [long, short, shortest] = status::segment(piece.segment, is_active, goes, now);
    let fits = |caption: &Message| text_width(caption) <= piece.width + 12;
    [long, short].into_iter().find(fits).unwrap_or(shortest)
}

/// The member that holds a partition, and why nobody is reading it.
fn owner(partition: TopicPartition, app: &Application, world: &World) -> (Option<Badge>, Message) {
    let group = world.broker().coordinator.group(app.group);
    let badge = |process: &Process, is_down| Badge {
        id: process.id,
        name: process.name.to_string(),
        is_down,
    };
    let member = group.owner(partition);
    if let Some(silent) = member.filter(|member| member.silenced.is_some()) {
        let process = world.process(silent.request.consumer);
        let note = session_left(silent, world).unwrap_or_default();
        return (Some(badge(process, true)), note);
    }
    if let Some(process) = app.reading(partition, world.broker(), world.processes()) {
        return (Some(badge(process, false)), Message::default());
    }
    let note = if group.state().is_inactive() {
        message!("tape-owner-none", group = &*group.name)
    } else if group.state().is_rebalancing() {
        message!("tape-owner-rebalancing")
    } else if member.is_some() {
        message!("tape-owner-changing")
    } else {
        message!("tape-owner-unaware", group = &*group.name)
    };
    (None, note)
}
