//! Writes the scenario: the settings, the records, what each group has handled, and what is gone.

use super::facts::{Facts, GroupFacts, TopicFacts};
use super::layout::{Layout, lay_out};
use super::report::{Notes, code, some_of};
use super::work::{Work, pace};
use super::{Import, clients, offset_lists, settings};
use crate::app::{GROUP, OwnEffect, Production, Repair};
use crate::base::{EventSet, Limit, Problem, Settings};
use crate::kafka::Offset;
use crate::script::{Instruction, shell_quote};
use crate::text::{Message, message};
use crate::world::{Command, Options, RecordOptions, World};
use std::fmt::Display;
use std::rc::Rc;

/// The lines so far. The commands that declare something are tried on a world as they are written.
struct Writer<'a> {
    lines: Vec<String>,
    world: World,
    notes: Notes,
    layouts: &'a [Layout],
    work: &'a Work,
    effect: Option<Rc<OwnEffect>>,
}

pub(super) fn write(mut facts: Facts, work: &Work) -> Result<Import, Problem> {
    offset_lists::label(&mut facts);
    clients::complete(&mut facts)?;
    let (layouts, factor) = lay_out(&mut facts);
    let Facts {
        topics,
        groups,
        broker,
        any_topic,
        notes,
        ..
    } = facts;
    let mut writer = Writer {
        lines: Vec::new(),
        world: World::default(),
        notes,
        layouts: &layouts,
        work,
        effect: work.own_effect()?,
    };
    writer.declare_broker(broker)?;
    for topic in &topics {
        writer.declare_topic(topic, &any_topic)?;
    }
    writer.produce()?;
    if let Some(own) = writer.effect.clone() {
        writer.perform(Command::Effect(own))?;
    }
    for (index, group) in groups.iter().enumerate() {
        writer.declare_group(group, index)?;
        writer.commit(&group.name, index);
    }
    writer.delete_records();
    writer.start_consumers(&groups)?;

    let lag = |&index: &usize| lag(&layouts, index);
    let group = groups[(0..groups.len()).rev().max_by_key(lag).unwrap_or(0)]
        .name
        .clone();
    let group_id = writer.world.find_app(&group)?.group;
    let report = writer.notes.into_report();
    let title = match factor {
        1 if report.scaled.is_empty() => message!("import-title", group = &group),
        1 => message!("import-title-cut", group = &group),
        _ => message!("import-title-scaled", group = &group, factor),
    };
    let mut lines = vec![Instruction::Title(title.to_string()).to_string()];
    lines.extend(report.scaled.iter().chain(&report.assumed).map(comment));
    lines.extend(writer.lines);
    Ok(Import {
        scenario: lines.join("\n") + "\n",
        group,
        group_id,
        report,
    })
}

fn comment(text: &Message) -> String {
    format!("# {}", text.to_string().replace('`', ""))
}

/// The lag of the group with this index, in the scenario.
fn lag(layouts: &[Layout], group: usize) -> i64 {
    layouts
        .iter()
        .filter_map(|it| Some(it.end - it.commits[group]?))
        .sum()
}

/// As a scenario spells them.
fn spelt(settings: &Settings) -> Message {
    some_of(
        settings
            .iter()
            .map(|it| code(&format!("{}={}", it.name, it.value))),
    )
}

impl Writer<'_> {
    fn line(&mut self, line: impl Display) {
        self.lines.push(line.to_string());
    }

    /// Begins a part of the scenario, under a comment.
    fn part(&mut self, heading: Message) {
        self.lines.extend([String::new(), comment(&heading)]);
    }

    fn perform(&mut self, command: Command) -> Result<(), Problem> {
        self.world.perform(&command)?;
        self.line(command);
        Ok(())
    }

    fn declare_broker(&mut self, mut given: Settings) -> Result<(), Problem> {
        self.line("");
        let with = |settings: &Settings| Ok(Command::Broker(settings.clone()));
        let command = settings::apply(&mut self.world, &mut given, &with, &mut self.notes)?;
        if given.iter().next().is_some() {
            self.notes
                .understand(message!("import-broker", settings = spelt(&given)));
            self.line(command);
        }
        Ok(())
    }

    fn declare_topic(&mut self, topic: &TopicFacts, shared: &Settings) -> Result<(), Problem> {
        let own = self
            .layouts
            .iter()
            .filter(|layout| layout.topic == topic.name);
        let mut first: Vec<Offset> = own.map(|layout| layout.first).collect();
        let count = first.len() as u16;
        if first.iter().all(|&offset| offset == Offset(0)) {
            first.clear();
        }
        let with = |settings: &Settings| {
            Ok(Command::Topic {
                name: topic.name.clone(),
                partitions: Some(count),
                settings: settings.clone(),
                records: RecordOptions {
                    first: first.clone(),
                    show: None,
                },
            })
        };
        let mut given = shared.clone();
        given.overlay(&topic.settings);
        let command = settings::apply(&mut self.world, &mut given, &with, &mut self.notes)?;
        self.line(command);

        let name = code(&topic.name);
        let described = message!("import-topic", topic = &name, count);
        let has_settings = given.iter().next().is_some();
        let listed =
            has_settings.then(|| message!("import-its-settings", settings = spelt(&given)));
        self.notes
            .understand(Message::sentences([described, listed.unwrap_or_default()]));
        if !topic.is_counted {
            self.notes.assume(message!("import-assumed-partitions"));
        }
        let broker = self.world.broker().settings();
        let has_retention = broker
            .iter()
            .chain(given.iter())
            .any(|it| it.name.trim_start_matches("log.").starts_with("retention."));
        if !has_retention && !topic.is_counted {
            self.notes.assume(message!("import-assumed-retention"));
        }
        if self
            .world
            .find_topic(&topic.name)?
            .config
            .retention_bytes
            .is_some()
        {
            self.notes.assume(message!("import-assumed-sizes"));
        }
        Ok(())
    }

    fn produce(&mut self) -> Result<(), Problem> {
        let value = Some(self.work.value()?.to_string());
        for layout in self
            .layouts
            .iter()
            .filter(|layout| layout.first < layout.end)
        {
            self.notes.assume(message!("import-assumed-timestamps"));
            self.line(Command::Produce {
                topic: layout.topic.clone(),
                production: Production {
                    count: (layout.end - layout.first) as u64,
                    partition: Some(layout.number as u16),
                    value: value.clone(),
                    ..Production::default()
                },
            });
        }
        Ok(())
    }

    fn declare_group(&mut self, group: &GroupFacts, index: usize) -> Result<(), Problem> {
        let (work, effect) = (self.work, self.effect.clone());
        let with = |given: &Settings| {
            let mut settings = given.clone();
            settings.set(pace(given));
            let program = Some(Rc::new(work.program(effect.as_ref(), given)?));
            let options = Options {
                topics: Some(group.topics.clone()),
                assign: None,
                program,
                settings,
            };
            Ok(Command::Group {
                name: group.name.clone(),
                options,
            })
        };
        let mut given = group.client.clone().unwrap_or_default().settings;
        let command = settings::apply(&mut self.world, &mut given, &with, &mut self.notes)?;
        self.line("");
        self.line(command);

        let name = code(&group.name);
        let topics = some_of(group.topics.iter().map(|topic| code(topic)));
        let mut sentences = vec![message!(
            "import-group",
            group = &name,
            topics,
            members = group.members.len()
        )];
        if !group.commits.is_empty() {
            sentences.push(message!("import-its-lag", lag = lag(self.layouts, index)));
        }
        if given.iter().next().is_some() {
            sentences.push(message!("import-its-settings", settings = spelt(&given)));
        } else {
            self.notes
                .assume(message!("import-assumed-client", group = &name));
        }
        self.notes.understand(Message::sentences(sentences));
        let steps = work.program(effect.as_ref(), &given)?.to_string();
        let takes = pace(&given).value.to_string();
        self.notes
            .assume(message!("import-assumed-loop", steps, takes));
        Ok(())
    }

    /// Makes the group have handled all that lies before its commits, so that a replay repeats it.
    fn commit(&mut self, group: &str, index: usize) {
        let mut handled = Vec::new();
        let mut plan = String::new();
        let mut first_event = 0;
        for Layout {
            topic,
            number,
            first,
            end,
            commits,
            ..
        } in self.layouts
        {
            if let Some(commit) = commits[index] {
                plan += &format!("{topic},{number},{commit}\n");
                handled.extend(
                    (commit > *first)
                        .then(|| (first_event, first_event + (commit - *first) as u64 - 1)),
                );
            }
            first_event += (*end - *first) as u64;
        }
        if plan.is_empty() {
            return;
        }
        self.part(message!("import-part-commits", group));
        if !handled.is_empty() {
            self.notes.assume(message!("import-assumed-handled"));
            self.line(Command::Repair {
                group: group.into(),
                repair: Repair::Backfill(EventSet::of_runs(handled)),
            });
        }
        self.line(format!("cat > commits.csv <<'EOF'\n{plan}EOF"));
        let group = shell_quote(group);
        self.line(format!("kafka-consumer-groups.sh --group {group} --reset-offsets --from-file commits.csv --execute"));
    }

    fn delete_records(&mut self) {
        let mut entries = Vec::new();
        for Layout {
            topic,
            number,
            first,
            start,
            ..
        } in self.layouts.iter().filter(|it| it.first < it.start)
        {
            if entries.is_empty() {
                self.line("");
            }
            let partition = format!("{topic}:{number}");
            self.line(comment(&message!(
                "import-part-gone",
                count = *start - *first,
                partition
            )));
            entries.push(format!(
                r#"{{"topic":"{topic}","partition":{number},"offset":{start}}}"#
            ));
        }
        if !entries.is_empty() {
            self.line(format!(
                r#"echo '{{"partitions":[{}]}}' > gone.json"#,
                entries.join(",")
            ));
            self.line("kafka-delete-records.sh --offset-json-file gone.json");
        }
    }

    /// A group with no members gets its consumers too, stopped, so that there is something to start again.
    fn start_consumers(&mut self, groups: &[GroupFacts]) -> Result<(), Problem> {
        self.line("");
        let most = Limit::Consumers.most() as usize / groups.len();
        for group in groups {
            let client = group.client.clone().unwrap_or_default();
            let wanted = match group.members.len() {
                0 => client.consumers.unwrap_or(1),
                members => members,
            };
            if wanted > most {
                self.notes.scale(message!(
                    "import-fewer-consumers",
                    group = code(&group.name),
                    most
                ));
            }
            for _ in 0..wanted.min(most) {
                let name = format!("c{}", self.world.processes().len() + 1);
                let mut options = Options::default();
                if client.is_static {
                    options
                        .settings
                        .set(GROUP.read("group.instance.id", &name, &[])?);
                }
                self.perform(Command::Start {
                    name: name.clone(),
                    group: Some(group.name.clone()),
                    options,
                })?;
                if group.members.is_empty() {
                    self.perform(Command::Stop(name))?;
                }
            }
        }
        Ok(())
    }
}
