//! The side effects as they are drawn: lists of lines, each of which can be asked about.

use super::effects::{Effects, Receipt, Receipts, Rows};
use super::reconciliation::{self, Pair, Reconciliation};
use super::tie::Tie;
use super::words::effect::EffectWords;
use crate::app::program::{Effect, EffectKind};
use crate::app::{Application, Source};
use crate::script::WhySubject;
use crate::text::{Message, message};
use crate::world::World;

/// What a list is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ListKind {
    /// The landings of one effect on the outside world.
    Outside(Effect),
    Table,
}

impl ListKind {
    /// The list in which an effect lands.
    pub fn of(effect: Effect) -> Self {
        if effect.writes_table() {
            Self::Table
        } else {
            Self::Outside(effect)
        }
    }

    /// Its word in the page's markup.
    pub fn name(self) -> String {
        match self {
            Self::Outside(Effect::CHARGE) => "statement".into(),
            Self::Outside(Effect::EMAIL) => "inbox".into(),
            Self::Outside(Effect::PUBLISH) => "published".into(),
            Self::Outside(own) => format!("effect-{}", own.index()),
            Self::Table => "table".into(),
        }
    }

    pub fn named(word: &str) -> Option<Self> {
        Effect::all().map(Self::of).find(|kind| kind.name() == word)
    }

    /// What is said of an effect that has landed here more than once.
    pub fn repeated(self, times: u16) -> Message {
        match self {
            Self::Outside(Effect::PUBLISH) => message!("panels-published-times", times),
            Self::Outside(effect) if effect.kind == EffectKind::Charge => {
                message!("panels-charged-times", times)
            }
            Self::Outside(_) => message!("panels-sent-times", times),
            Self::Table => message!("motion-added-times", times),
        }
    }

    fn title(self, source: &Source) -> Message {
        match self {
            Self::Outside(Effect::CHARGE) => message!("panels-statement"),
            Self::Outside(Effect::EMAIL) => message!("panels-inbox"),
            Self::Outside(Effect::PUBLISH) => message!("panels-published"),
            Self::Outside(own) => EffectWords::of(own, source).label(),
            Self::Table => message!("panels-table"),
        }
    }
}

/// What a line stands for, at any moment of the run.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LineId {
    /// The number of a charge, an email or a record among its kind.
    Receipt(usize),
    /// A key of the table.
    Row(String),
    /// Whichever line is at this place in its list.
    Place(usize),
}

/// A line's cells from left to right, each with its class. One with no class is not drawn.
type Cells = [(&'static str, Message); 4];

/// One charge, email, published record or row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EffectLine {
    pub id: LineId,
    /// `repeated`, `wrong`, or nothing.
    pub class: &'static str,
    pub cells: Cells,
    /// The event or the key that its question is about.
    pub subject: String,
    pub why_subject: WhySubject,
    /// None for a row that the table lacks.
    pub tie: Option<Tie>,
}

/// The latest lines of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EffectList {
    pub kind: ListKind,
    pub title: Message,
    pub summary: Message,
    /// What should be among them and is not.
    pub missing: Option<Message>,
    /// What should not be among them.
    pub excess: Option<Message>,
    pub lines: Vec<EffectLine>,
    /// How many are left out.
    pub more: usize,
}

/// All that one group has done in the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EffectLists {
    /// What the gateway's keys and the seen table hold.
    pub guards: Message,
    /// Why some values gave no amount.
    pub lacking_amounts: Vec<Message>,
    pub lists: Vec<EffectList>,
    /// Each with its label, and the scenario's line that does it.
    pub repairs: Vec<(Message, String)>,
}

impl EffectLists {
    pub fn of(app: &Application, world: &World, rows: Rows) -> Self {
        let group = world.group_name(app.group);
        let source = world.source();
        let Effects {
            receipts,
            table,
            guards,
            lacking_amounts,
        } = Effects::of(app, world, rows);
        let list = |receipts| EffectList::of_receipts(receipts, group, source);
        let mut lists: Vec<EffectList> = receipts.into_iter().map(list).collect();
        if let Some(table) = table {
            let table = EffectList::of_table(table, group, source);
            // What is damaged comes first, since the panel may have room for no more.
            let is_first = table.shows_damage() && !lists.iter().any(EffectList::shows_damage);
            lists.insert(if is_first { 0 } else { lists.len() }, table);
        }
        let repairs = reconciliation::repairs(app, world).into_iter();
        Self {
            guards: Message::sentences(guards),
            lacking_amounts,
            lists,
            repairs: repairs
                .map(|(label, command)| (label, command.to_string()))
                .collect(),
        }
    }

    /// Cuts each list to `most_lines`, or else after its last line that `drawn` has too, since that keeps its element.
    /// If it has none of them, its lines stand for their places, so that the next such list needs no new elements.
    pub fn shorten(&mut self, most_lines: usize, drawn: Option<&Self>) {
        for list in &mut self.lists {
            let mut drawn_lists = drawn.iter().flat_map(|drawn| &drawn.lists);
            let drawn_lines = drawn_lists
                .find(|drawn| drawn.kind == list.kind)
                .map_or(&[][..], |drawn| &drawn.lines);
            let is_drawn = |line: &EffectLine| drawn_lines.iter().any(|drawn| drawn.id == line.id);
            let last_drawn = list.lines.iter().rposition(is_drawn);
            let kept = last_drawn.map_or(0, |index| index + 1).max(most_lines);
            list.more += list.lines.len().saturating_sub(kept);
            list.lines.truncate(kept);
            if last_drawn.is_none() && !drawn_lines.is_empty() {
                for (place, line) in list.lines.iter_mut().enumerate() {
                    line.id = LineId::Place(place);
                }
            }
        }
    }

    /// Whether there is nothing at all to show.
    pub fn is_empty(&self) -> bool {
        self.guards.is_empty() && self.lists.is_empty() && self.repairs.is_empty()
    }
}

impl EffectList {
    fn of_receipts(receipts: Receipts, group: &str, source: &Source) -> Self {
        let kind = ListKind::of(receipts.effect);
        let line = |receipt: Receipt| EffectLine {
            id: LineId::Receipt(receipt.number),
            class: if receipt.nth > 1 { "repeated" } else { "" },
            subject: receipt.event.to_string(),
            why_subject: WhySubject::Event(group.into(), receipt.event),
            tie: Some(Tie {
                event: receipt.event,
                list: Some(kind),
            }),
            cells: naming(receipt_cells(receipt, receipts.effect), source),
        };
        Self {
            kind,
            title: kind.title(source),
            summary: receipts.summary,
            missing: receipts.missing,
            excess: receipts.excess,
            lines: receipts.latest.into_iter().map(line).collect(),
            more: receipts.earlier,
        }
    }

    fn of_table(table: Reconciliation, group: &str, source: &Source) -> Self {
        let line = |pair: Pair| EffectLine {
            id: LineId::Row(pair.key.clone()),
            class: if pair.differs { "wrong" } else { "" },
            subject: pair.key.clone(),
            why_subject: WhySubject::Row(group.into(), pair.key.clone()),
            tie: pair.sides[1].1.map(|event| Tie {
                event,
                list: Some(ListKind::Table),
            }),
            cells: naming(row_cells(pair), source),
        };
        Self {
            kind: ListKind::Table,
            title: ListKind::Table.title(source),
            summary: table.summary,
            missing: None,
            excess: None,
            lines: table.pairs.into_iter().map(line).collect(),
            more: table.more,
        }
    }

    fn shows_damage(&self) -> bool {
        self.lines.iter().any(|line| !line.class.is_empty())
    }
}

/// The cell that says how often an effect has landed. It is empty the first time.
fn repeat_cell(kind: ListKind, times: u16) -> (&'static str, Message) {
    if times > 1 {
        ("tag duplicated", kind.repeated(times))
    } else {
        Default::default()
    }
}

fn receipt_cells(receipt: Receipt, effect: Effect) -> Cells {
    let Receipt {
        time,
        customer,
        event,
        amount,
        nth,
        ..
    } = receipt;
    let repeat = repeat_cell(ListKind::of(effect), nth);
    match effect.kind {
        EffectKind::Charge if effect.is_own() => [
            ("time", time),
            ("what", message!("own-row", customer, event)),
            repeat,
            ("amount", amount),
        ],
        EffectKind::Charge => [
            ("time", time),
            ("what", message!("panels-order", customer, event)),
            repeat,
            ("amount", amount),
        ],
        EffectKind::Email => {
            let subject = if !effect.is_own() {
                message!("panels-subject", event, amount)
            } else if amount.is_empty() {
                event.into()
            } else {
                message!("own-row-amount", event, amount)
            };
            [
                ("to", message!("panels-addressee", customer)),
                ("what", subject),
                repeat,
                ("time", time),
            ]
        }
        EffectKind::Publish | EffectKind::Increment | EffectKind::Upsert => [
            ("time", time),
            ("what", message!("panels-record", event, key = customer)),
            repeat,
            ("end", Message::default()),
        ],
    }
}

fn naming(cells: Cells, source: &Source) -> Cells {
    cells.map(|(class, text)| (class, text.naming(source)))
}

fn row_cells(
    Pair {
        key,
        sides,
        differs,
        note,
    }: Pair,
) -> Cells {
    let [(source_value, source_event), (value, event)] = sides;
    let writer = event.map(|event| message!("panels-written-by", event));
    let in_source = match source_event {
        None => message!("panels-in-source", value = source_value),
        Some(event) => message!("panels-in-source-at", value = source_value, event),
    };
    let source = if differs {
        ("tag lost", Message::joined(" · ", [in_source, note]))
    } else {
        Default::default()
    };
    [
        ("to", key.into()),
        ("what dim", writer.unwrap_or_default()),
        source,
        ("amount", value),
    ]
}
