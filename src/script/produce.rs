//! Reads and prints the options of `produce`.

use super::arguments::{Arguments, count, duration, instant, name};
use super::quote;
use crate::app::{Production, Stamp};
use crate::base::{Kind, Limit, Millis, Noun, Problem, Trouble, Wanted, literal};

pub const OPTIONS: [&str; 16] = [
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
    "txn",
    TIMEOUT,
    "ack",
    IDEMPOTENCE,
];

/// The options that stand alone.
pub const FLAGS: [&str; 2] = ["tombstone", "poison"];

const TIMEOUT: &str = "transaction.timeout.ms";
const IDEMPOTENCE: &str = "enable.idempotence";

const EXCLUSIVE: [(&str, &str); 3] = [
    ("keys", "key"),
    ("tombstone", "value"),
    ("age", "timestamp"),
];

const NO_KEY: &str = "null";

pub fn parse(arguments: &mut Arguments<'_>) -> Result<Production, Problem> {
    let pairs = arguments.pairs(&FLAGS)?;
    let has = |option: &str| pairs.iter().any(|&(key, _)| key == option);
    if let Some((one, other)) = EXCLUSIVE
        .into_iter()
        .find(|&(one, other)| has(one) && has(other))
    {
        return Err(Problem::new(one, Trouble::Conflict(other)));
    }
    let key = |text: &str| (text != NO_KEY).then(|| text.to_string());
    let (mut production, mut id, mut timeout) = (Production::default(), None, None);
    for &(option, text) in &pairs {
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
                production.bytes = Some(
                    Kind::Size(1, i32::MAX.into())
                        .read(text)?
                        .number()
                        .unsigned_abs(),
                )
            }
            "poison" => production.is_poison = true,
            "txn" => id = Some(name(text)?),
            TIMEOUT => timeout = Some(Kind::Duration(1, i32::MAX.into()).read(text)?.millis()),
            "ack" => production.loses_acks = Kind::Choice(&["lost"]).read(text)?.is("lost"),
            IDEMPOTENCE => production.is_idempotent = Kind::FLAG.read(text)?.is("true"),
            _ => return Err(Problem::unknown(Noun::Option, option, OPTIONS)),
        }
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
pub fn print(production: &Production) -> Vec<String> {
    let Production {
        count,
        keys,
        value,
        partition,
        every,
        stamp,
        batch,
        bytes,
        transaction,
        ..
    } = production;
    let default = Production::default();
    let spelt: Vec<&str> = keys
        .iter()
        .map(|key| key.as_deref().unwrap_or(NO_KEY))
        .collect();
    let keys_option = if keys.len() == 1 { "key" } else { "keys" };
    let options = [
        (*count != default.count).then(|| format!("count={count}")),
        (*keys != default.keys).then(|| format!("{keys_option}={}", quote(&spelt.join(",")))),
        (*value != default.value).then(|| {
            value.as_ref().map_or("tombstone".into(), |value| {
                format!("value={}", quote(value))
            })
        }),
        partition.map(|partition| format!("partition={partition}")),
        every.map(|every| format!("every={}", literal::print_duration(every))),
        (*stamp != default.stamp).then(|| match *stamp {
            Stamp::Age(age) => format!("age={}", literal::print_duration(age)),
            Stamp::At(time) => format!("timestamp={}", literal::print_instant(time)),
        }),
        (*batch != default.batch).then(|| format!("batch={batch}")),
        bytes.map(|bytes| format!("bytes={bytes}")),
        production.is_poison.then(|| "poison".into()),
        transaction
            .as_ref()
            .map(|(id, _)| format!("txn={}", quote(id))),
        transaction.as_ref().and_then(|(_, timeout)| {
            Some(format!(
                "{TIMEOUT}={}",
                literal::print_duration((*timeout)?)
            ))
        }),
        production.loses_acks.then(|| "ack=lost".into()),
        (!production.is_idempotent).then(|| format!("{IDEMPOTENCE}=false")),
    ];
    options.into_iter().flatten().collect()
}
