//! Reads and prints the options of `produce`.

use super::arguments::{Arguments, count, duration, instant};
use super::quote;
use crate::app::{Production, Stamp};
use crate::base::{Kind, Limit, Millis, Noun, Problem, Trouble, Wanted, literal};

pub const OPTIONS: [&str; 11] =
    ["count", "key", "keys", "value", "tombstone", "partition", "every", "timestamp", "age", "batch", "bytes"];

const EXCLUSIVE: [(&str, &str); 3] = [("keys", "key"), ("tombstone", "value"), ("age", "timestamp")];

const NO_KEY: &str = "null";

pub fn parse(arguments: &mut Arguments<'_>) -> Result<Production, Problem> {
    let pairs = arguments.pairs(&["tombstone"])?;
    let has = |option: &str| pairs.iter().any(|&(key, _)| key == option);
    if let Some((one, other)) = EXCLUSIVE.into_iter().find(|&(one, other)| has(one) && has(other)) {
        return Err(Problem::new(one, Trouble::Conflict(other)));
    }
    let key = |text: &str| (text != NO_KEY).then(|| text.to_string());
    let mut production = Production::default();
    for &(option, text) in &pairs {
        match option {
            "count" => production.count = count(text, 1, i64::MAX)?.unsigned_abs(),
            "key" => production.keys = vec![key(text)],
            "keys" => production.keys = text.split(',').map(key).collect(),
            "value" => production.value = Some(text.into()),
            "tombstone" => production.value = None,
            "partition" => production.partition = Some(count(text, 0, Limit::Partitions.most() as i64)? as u16),
            "every" if duration(text)? == Millis::ZERO => {
                return Err(Problem::invalid(text, Wanted::AtLeast("1ms".into())));
            }
            "every" => production.every = Some(duration(text)?),
            "timestamp" => production.stamp = Stamp::At(instant(text)?),
            "age" => production.stamp = Stamp::Age(duration(text)?),
            "batch" => production.batch = count(text, 1, Limit::Records.most() as i64)?.unsigned_abs(),
            "bytes" => production.bytes = Some(Kind::Size(1, i32::MAX.into()).read(text)?.number().unsigned_abs()),
            _ => return Err(Problem::unknown(Noun::Option, option, OPTIONS)),
        }
    }
    Limit::Records.check(production.count, "count")?;
    if production.bytes.is_some() && production.batch > 1 {
        return Err(Problem::new("bytes", Trouble::Conflict("batch")));
    }
    Ok(production)
}

/// The options that differ from their defaults.
pub fn print(production: &Production) -> Vec<String> {
    let Production { count, keys, value, partition, every, stamp, batch, bytes } = production;
    let default = Production::default();
    let spelt: Vec<&str> = keys.iter().map(|key| key.as_deref().unwrap_or(NO_KEY)).collect();
    let keys_option = if keys.len() == 1 { "key" } else { "keys" };
    let options = [
        (*count != default.count).then(|| format!("count={count}")),
        (*keys != default.keys).then(|| format!("{keys_option}={}", quote(&spelt.join(",")))),
        (*value != default.value)
            .then(|| value.as_ref().map_or("tombstone".into(), |value| format!("value={}", quote(value)))),
        partition.map(|partition| format!("partition={partition}")),
        every.map(|every| format!("every={}", literal::print_duration(every))),
        (*stamp != default.stamp).then(|| match *stamp {
            Stamp::Age(age) => format!("age={}", literal::print_duration(age)),
            Stamp::At(time) => format!("timestamp={}", literal::print_instant(time)),
        }),
        (*batch != default.batch).then(|| format!("batch={batch}")),
        bytes.map(|bytes| format!("bytes={bytes}")),
    ];
    options.into_iter().flatten().collect()
}
