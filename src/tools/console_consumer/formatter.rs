//! Kafka's default formatter, which makes a line of each record.

use crate::base::EventId;
use crate::kafka::{Offset, TopicPartition};
use crate::tools::flags::Flags;
use crate::tools::properties::Properties;
use crate::tools::refusal::Refusal;
use crate::tools::terminal::Terminal;
use crate::world::World;

/// One thing that can be printed of a record.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Timestamp,
    Partition,
    Offset,
    Delivery,
    Epoch,
    Headers,
    Key,
    Value,
}

/// The fields in the order of printing, each with the property that turns it on.
const FIELDS: [(Field, &str); 8] = [
    (Field::Timestamp, "print.timestamp"),
    (Field::Partition, "print.partition"),
    (Field::Offset, "print.offset"),
    (Field::Delivery, "print.delivery"),
    (Field::Epoch, "print.epoch"),
    (Field::Headers, "print.headers"),
    (Field::Key, "print.key"),
    (Field::Value, "print.value"),
];

/// What to print of each record, and what to put between.
pub struct Formatter {
    properties: Properties,
    fields: Vec<Field>,
    key_separator: String,
    line_separator: String,
    null_literal: String,
}

impl Formatter {
    pub fn read(flags: &Flags<'_>, terminal: &mut Terminal<'_>) -> Result<Self, Refusal> {
        let pairs = ["property", "formatter-property"];
        let properties = Properties::read(flags, &["formatter-config"], &pairs, terminal)?;
        let mut fields = Vec::new();
        for (field, key) in FIELDS {
            if properties.flag(key).unwrap_or(field == Field::Value) {
                fields.push(field);
            }
        }
        Ok(Self {
            fields,
            key_separator: properties.get("key.separator").unwrap_or("\t").into(),
            line_separator: properties.get("line.separator").unwrap_or("\n").into(),
            null_literal: properties.get("null.literal").unwrap_or("null").into(),
            properties,
        })
    }

    /// Says which of its properties change nothing here.
    pub fn remark(&self, terminal: &mut Terminal<'_>) {
        let mut modelled = vec!["key.separator", "line.separator", "null.literal"];
        modelled.extend(FIELDS.map(|(_, key)| key));
        self.properties.remark(&modelled, terminal);
    }

    /// Whether each record's text ends a line.
    pub fn ends_lines(&self) -> bool {
        self.line_separator.ends_with('\n')
    }

    /// The text for the record at `offset`, which holds `event`.
    pub fn format(
        &self,
        at: TopicPartition,
        offset: Offset,
        event: EventId,
        world: &World,
    ) -> String {
        let record = world.broker().log(at).record(offset);
        let is_append_time = world.broker().topic(at.topic).config.log_append_time;
        let symbols = world.source().symbols();
        let text = |symbol| symbols.text(symbol).unwrap_or(&self.null_literal).into();
        let field = |field: &Field| match field {
            Field::Timestamp if is_append_time => format!("LogAppendTime:{}", record.timestamp.0),
            Field::Timestamp => format!("CreateTime:{}", record.timestamp.0),
            Field::Partition => format!("Partition:{}", at.partition),
            Field::Offset => format!("Offset:{offset}"),
            Field::Delivery => "Delivery:NOT_PRESENT".into(),
            Field::Epoch => "Epoch:NOT_PRESENT".into(),
            Field::Headers => "NO_HEADERS".into(),
            Field::Key => text(record.key),
            Field::Value => text(world.source().value(event)),
        };
        let fields: Vec<String> = self.fields.iter().map(field).collect();
        fields.join(&self.key_separator) + &self.line_separator
    }
}
