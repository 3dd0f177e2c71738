//! The harms of a run, and whether one is gone in another. It shares no code with `why`.

use replay_lab::app::ledger::Fate;
use replay_lab::base::EventId;
use replay_lab::kafka::Offset;
use replay_lab::world::World;

#[derive(Clone, Debug)]
pub enum About {
    Event(EventId),
    Row(String),
    Group,
}

/// One thing to ask `why` about.
#[derive(Clone, Debug)]
pub struct Harm {
    pub group: String,
    pub about: About,
    /// A fate, "row" or "stall".
    pub kind: &'static str,
}

/// For each group: the first event of each bad fate, the first wrong row, and its stall if it has events pending.
pub fn harms(world: &World) -> Vec<Harm> {
    let mut harms = Vec::new();
    for app in world.apps() {
        let mut add = |about, kind| {
            let group = world.group_name(app.group).into();
            harms.push(Harm { group, about, kind });
        };
        for fate in Fate::ALL.into_iter().filter(|&fate| fate != Fate::Once) {
            let mut entries = app.ledger.entries();
            if let Some((event, _)) = entries.find(|(_, entry)| entry.fates().eq([fate])) {
                add(About::Event(event), fate.name());
            }
        }
        if let Some(&key) = app.wrong_keys(world.source()).first() {
            add(
                About::Row(world.source().symbols().shown(key).into()),
                "row",
            );
        }
        if app.ledger.tally().of(Fate::Pending) > 0 {
            add(About::Group, "stall");
        }
    }
    harms
}

impl Harm {
    pub fn question(&self) -> String {
        match &self.about {
            About::Event(event) => format!("why {} {event}", self.group),
            About::Row(key) => format!("why {} key={key}", self.group),
            About::Group => format!("why {}", self.group),
        }
    }

    pub fn is_gone(&self, world: &World) -> bool {
        let app = world.find_app(&self.group).unwrap();
        let source = world.source();
        match &self.about {
            About::Event(event) => app.ledger.entry(*event).is_some_and(|entry| {
                entry.fates().eq([Fate::Once])
                    || (self.kind == "phantom" && entry.fates().eq([Fate::Aborted]))
            }),
            About::Row(key) => {
                let is_own = |own| source.symbols().shown(own) == key;
                let mut entries = app.ledger.entries();
                !app.wrong_keys(source).into_iter().any(is_own)
                    && !entries
                        .any(|(event, entry)| is_own(source.key(event)) && entry.has(Fate::Pending))
            }
            About::Group => {
                let broker = world.broker();
                let topics = app.deployment.topics.iter();
                let is_committed = topics
                    .flat_map(|&topic| &broker.topic(topic).logs)
                    .all(|log| {
                        let committed = broker
                            .coordinator
                            .group(app.group)
                            .committed(log.partition());
                        // Markers and aborted records are no work.
                        let from = committed.unwrap_or(log.start()).max(log.start());
                        (from.0..log.end().0)
                            .all(|offset| log.readable(Offset(offset), true, u32::MAX).is_none())
                    });
                world.is_up(app.group) && app.ledger.tally().of(Fate::Pending) == 0 && is_committed
            }
        }
    }
}
