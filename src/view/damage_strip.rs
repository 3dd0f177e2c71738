//! The damage strip as it is drawn: the tallies of the group in focus, and a chip for each group.

use super::damage::Damage;
use super::focus::Focus;
use super::memory::silent_member;
use super::words::format::listed;
use super::words::status;
use crate::app::Application;
use crate::app::ledger::Fate;
use crate::kafka::GroupId;
use crate::text::{Message, message};
use crate::world::World;

/// One count on the strip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// What it counts. No two of a strip have the same.
    pub id: &'static str,
    /// The class that colours it.
    pub kind: &'static str,
    pub count: u32,
    /// The words beside the number.
    pub label: Message,
    /// What it comes to, in money and emails.
    pub harm: Message,
}

/// A group that can be put in focus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupChip {
    pub group: GroupId,
    pub name: String,
    pub is_in_focus: bool,
    /// Each harmful fate that it has, with how many events have it.
    pub harms: Vec<(Fate, Message)>,
}

/// The whole strip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamageStrip {
    pub group: GroupId,
    pub name: String,
    /// Kafka's state, and the lag.
    pub standing: Message,
    pub tallies: Vec<Tally>,
    /// Empty unless there are several.
    pub groups: Vec<GroupChip>,
}

impl DamageStrip {
    /// None if there is no group.
    pub fn of(Focus { world, app, .. }: Focus<'_>) -> Option<Self> {
        let app = app?;
        let damage = Damage::of(app, world);
        let mut groups = Vec::new();
        if world.apps().len() > 1 {
            groups.extend(
                world
                    .apps()
                    .iter()
                    .map(|other| GroupChip::of(other, app.group, world)),
            );
        }
        Some(Self {
            group: app.group,
            name: world.group_name(app.group).into(),
            tallies: tallies(&damage),
            standing: Message::joined(" · ", [damage.standing, unnoticed(app, world)]),
            groups,
        })
    }
}

/// The broker calls a group Stable for as long as a dead member's session lasts. Empty if it has no such member.
fn unnoticed(app: &Application, world: &World) -> Message {
    let dead: Vec<Message> = world
        .consumers_of(app.group)
        .filter(|process| process.running().is_none() && silent_member(process, world).is_some())
        .map(|process| Message::from(&*process.name))
        .collect();
    match dead.len() {
        0 => Message::default(),
        count => message!("page-unnoticed", count, consumers = listed(dead)),
    }
}

fn tallies(damage: &Damage) -> Vec<Tally> {
    let mut tallies = Vec::new();
    for figure in &damage.figures {
        tallies.push(Tally {
            id: figure.fate.name(),
            kind: figure.fate.name(),
            count: figure.count,
            label: figure.label(),
            harm: Message::joined(", ", figure.harm.clone()),
        });
    }
    let mut add = |id, kind, count, label| {
        if count > 0 {
            tallies.push(Tally {
                id,
                kind,
                count,
                label,
                harm: Message::default(),
            });
        }
    };
    add(
        "wrong",
        "lost",
        damage.wrong_rows,
        message!("page-wrong-rows", count = damage.wrong_rows),
    );
    add(
        "early",
        "early",
        damage.before_group_began,
        message!("page-before-group-began", count = damage.before_group_began),
    );
    tallies
}

impl GroupChip {
    fn of(app: &Application, in_focus: GroupId, world: &World) -> Self {
        let figures = Damage::of(app, world).figures;
        let harms = figures.iter().filter(|figure| figure.is_harm());
        Self {
            group: app.group,
            name: world.group_name(app.group).into(),
            is_in_focus: app.group == in_focus,
            harms: harms
                .map(|figure| (figure.fate, status::fate_count(figure.fate, figure.count)))
                .collect(),
        }
    }
}
