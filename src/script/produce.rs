//! Reads and prints the options of `produce`.

use super::arguments::{Arguments, count, duration, instant, name};
use super::quoting::quote;
use crate::app::{Production, Stamp};
use crate::base::{Kind, Limit, Millis, Noun, Problem, Trouble, Wanted, literal};
use crate::kafka::producer::Partitioner;

pub(super) const OPTIONS: [&str; 19] = [
    "count",
    "key",
    "keys",
    "value",
    "tombstone",
    "partition",
    "every",
    "timestamp",
    "age",
    "batch",
    "bytes",
    "poison",
    "fails",
    "takes",
    "client",
    "txn",
    TIMEOUT,
    "ack",
    IDEMPOTENCE,
];

/// The options that stand alone.
pub const FLAGS: [&str; 2] = ["tombstone", "poison"];

const TIMEOUT: &str = "transaction.timeout.ms";
const IDEMPOTENCE: &str = "enable.idempotence";

/// The pairs of options that cannot go together.
const EXCLUSIVE: [(&str, &str); 3] = [
    ("keys", "key"),
    ("tombstone", "value"),
    ("age", "timestamp"),
];

const NO_KEY: &str = "null";
const LIBRDKAFKA: &str = "librdkafka";

/// Java's producer is idempotent unless it is told otherwise, and librdkafka's only in a transaction.
fn is_idempotent_by_default(partitioner: Partitioner, is_transactional: bool) -> bool {
    partitioner == Partitioner::Murmur2 || is_transactional
}

/// Reads the words after the topic.
pub(super) fn parse(arguments: &mut Arguments<'_>) -> Result<Production, Problem> {
    let pairs = arguments.pairs(&FLAGS)?;
    let has = |option: &str| pairs.get(option).is_some();
    if let Some((one, other)) = EXCLUSIVE
        .into_iter()
        .find(|&(one, other)| has(one) && has(other))
    {
        return Err(Problem::new(one, Trouble::Conflict(other)));
    }
    let key = |text: &str| match text {
        NO_KEY => None,
        _ => Some(text.to_string()),
    };
    let mut production = Production::default();
    let mut id = None;
    let mut timeout = None;
    for (option, text) in pairs.iter() {
        match option {
            "count" => production.count = count(text, 1, i64::MAX)?.unsigned_abs(),
            "key" => production.keys = vec![key(text)],
            "keys" => production.keys = text.split(',').map(key).collect(),
            "value" => production.value = Some(text.into()),
            "tombstone" => production.value = None,
            "partition" => {
                production.partition = Some(count(text, 0, Limit::Partitions.most() as i64)? as u16)
            }
            "every" if duration(text)? == Millis::ZERO => {
                return Err(Problem::invalid(text, Wanted::AtLeast("1ms".into())));
            }
            "every" => production.every = Some(duration(text)?),
            "timestamp" => production.stamp = Stamp::At(instant(text)?),
            "age" => production.stamp = Stamp::Age(duration(text)?),
            "batch" => {
                production.batch = count(text, 1, Limit::Records.most() as i64)?.unsigned_abs()
            }
            "bytes" => {
                let bytes = Kind::Size(1, i32::MAX.into()).read(text)?;
                production.bytes = Some(bytes.number().unsigned_abs());
            }
            "poison" => production.quirks.is_poison = true,
            "fails" => production.quirks.fails = count(text, 0, i32::MAX.into())? as u32,
            "takes" => {
                let takes = Kind::Duration(0, Millis::DAY.times(365).0).read(text)?;
                production.quirks.takes = Some(takes.millis());
            }
            "client"
                if Kind::Choice(&["java", LIBRDKAFKA])
                    .read(text)?
                    .is(LIBRDKAFKA) =>
            {
                production.partitioner = Partitioner::Crc32
            }
            "client" => {}
            "txn" => id = Some(name(text)?),
            TIMEOUT => timeout = Some(Kind::Duration(1, i32::MAX.into()).read(text)?.millis()),
            "ack" => production.loses_acks = Kind::Choice(&["lost"]).read(text)?.is("lost"),
            IDEMPOTENCE => production.is_idempotent = Kind::FLAG.read(text)?.is("true"),
            _ => return Err(Problem::unknown(Noun::Option, option, OPTIONS)),
        }
    }
    if !has(IDEMPOTENCE) {
        production.is_idempotent = is_idempotent_by_default(production.partitioner, id.is_some());
    }
    Limit::Records.check(production.count, "count")?;
    if production.bytes.is_some() && production.batch > 1 {
        return Err(Problem::new("bytes", Trouble::Conflict("batch")));
    }
    match id {
        Some(_) if !production.is_idempotent => Err(Problem::new(
            "txn",
            Trouble::Conflict("enable.idempotence=false"),
        )),
        None if timeout.is_some() => Err(Problem::new(TIMEOUT, Trouble::OnlyWith("txn=ID"))),
        _ => Ok(Production {
            transaction: id.map(|id| (id, timeout)),
            ..production
        }),
    }
}

/// The options that differ from their defaults.
pub(super) fn print(production: &Production) -> Vec<String> {
    let default = Production::default();
    let mut words = Vec::new();
    if production.count != default.count {
        words.push(format!("count={}", production.count));
    }
    if production.keys != default.keys {
        let keys = production.keys.iter();
        let keys: Vec<&str> = keys.map(|key| key.as_deref().unwrap_or(NO_KEY)).collect();
        let option = if keys.len() == 1 { "key" } else { "keys" };
        words.push(format!("{option}={}", quote(&keys.join(","))));
    }
    if production.value != default.value {
        words.push(match &production.value {
            Some(value) => format!("value={}", quote(value)),
            None => "tombstone".into(),
        });
    }
    if let Some(partition) = production.partition {
        words.push(format!("partition={partition}"));
    }
    if let Some(every) = production.every {
        words.push(format!("every={}", literal::print_duration(every)));
    }
    if production.stamp != default.stamp {
        words.push(match production.stamp {
            Stamp::Age(age) => format!("age={}", literal::print_duration(age)),
            Stamp::At(time) => format!("timestamp={}", literal::print_instant(time)),
        });
    }
    if production.batch != default.batch {
        words.push(format!("batch={}", production.batch));
    }
    if let Some(bytes) = production.bytes {
        words.push(format!("bytes={bytes}"));
    }
    if production.quirks.is_poison {
        words.push("poison".into());
    }
    if production.quirks.fails > 0 {
        words.push(format!("fails={}", production.quirks.fails));
    }
    if let Some(takes) = production.quirks.takes {
        words.push(format!("takes={}", literal::print_duration(takes)));
    }
    if production.partitioner == Partitioner::Crc32 {
        words.push(format!("client={LIBRDKAFKA}"));
    }
    if let Some((id, timeout)) = &production.transaction {
        words.push(format!("txn={}", quote(id)));
        if let Some(timeout) = *timeout {
            words.push(format!("{TIMEOUT}={}", literal::print_duration(timeout)));
        }
    }
    if production.loses_acks {
        words.push("ack=lost".into());
    }
    let is_transactional = production.transaction.is_some();
    if production.is_idempotent
        != is_idempotent_by_default(production.partitioner, is_transactional)
    {
        words.push(format!("{IDEMPOTENCE}={}", production.is_idempotent));
    }
    words
}
