//! A reset's scenario as the tool's flags: reading them, and writing the command that has them.

use crate::base::{Millis, Time, literal};
use crate::script::{Invocation, Scenario, Tool};
use crate::tools::flags::Flags;
use crate::tools::hint::Hint;
use crate::tools::refusal::Refusal;

/// The flags that say where a reset goes, in Kafka's order.
pub const SCENARIOS: [&str; 8] = [
    "to-offset",
    "to-datetime",
    "by-duration",
    "to-earliest",
    "to-latest",
    "to-current",
    "shift-by",
    "from-file",
];

/// The command that executes a reset. Each of `scopes` is `TOPIC` or `TOPIC:0,1`.
pub fn reset_command(group: &str, scopes: &[String], scenario: Scenario) -> Invocation {
    let (flag, value) = match scenario {
        Scenario::Earliest => ("--to-earliest", None),
        Scenario::Latest => ("--to-latest", None),
        Scenario::Current => ("--to-current", None),
        Scenario::Offset(offset) => ("--to-offset", Some(offset.to_string())),
        Scenario::ShiftBy(count) => ("--shift-by", Some(count.to_string())),
        Scenario::Datetime(time) => ("--to-datetime", Some(literal::print_datetime(time))),
        Scenario::Duration(length) => ("--by-duration", Some(literal::print_iso_duration(length))),
    };
    let mut words = vec!["--bootstrap-server", "localhost:9092", "--group", group];
    for scope in scopes {
        words.extend(["--topic", scope]);
    }
    words.extend(["--reset-offsets", flag]);
    if let Some(value) = &value {
        words.push(value);
    }
    words.push("--execute");
    Invocation {
        tool: Tool::ConsumerGroups,
        arguments: words.into_iter().map(String::from).collect(),
    }
}

/// The scenario that the flags give, if it is not a file's.
pub fn read(flags: &Flags<'_>) -> Result<Scenario, Refusal> {
    let Some(flag) = SCENARIOS.into_iter().find(|flag| flags.has(flag)) else {
        let all = SCENARIOS.map(|flag| format!("[{flag}]")).join(", ");
        return Err(Refusal::usage(format!(
            "Option '[reset-offsets]' requires one of the following scenarios: [{all}]"
        )));
    };
    let text = flags.value(flag).unwrap_or_default();
    let not_a_duration = || {
        Refusal::thrown(
            "java.time.format.DateTimeParseException: Text cannot be parsed to a Duration",
        )
        .hint(Hint::DurationForm)
    };
    Ok(match flag {
        "to-offset" => Scenario::Offset(flags.long(flag)?.unwrap_or(0)),
        "shift-by" => Scenario::ShiftBy(flags.long(flag)?.unwrap_or(0)),
        "to-datetime" => Scenario::Datetime(datetime(text).ok_or_else(|| not_a_datetime(text))?),
        "by-duration" => Scenario::Duration(duration(text).ok_or_else(not_a_duration)?),
        "to-earliest" => Scenario::Earliest,
        "to-latest" => Scenario::Latest,
        _ => Scenario::Current,
    })
}

/// An ISO duration, such as `PT2H`. A negative one looks ahead.
fn duration(text: &str) -> Option<Millis> {
    let length = literal::iso_duration(text.strip_prefix(['-', '+']).unwrap_or(text))?;
    Some(if text.starts_with('-') {
        length.times(-1)
    } else {
        length
    })
}

fn not_a_datetime(text: &str) -> Refusal {
    let message = match text.split('T').nth(1).filter(|time| !time.is_empty()) {
        Some(time) if time.contains(['+', '-', 'Z']) => format!("Unparseable date: \"{text}\""),
        // Kafka adds the zone before it parses, so its message shows one.
        Some(_) => format!("Unparseable date: \"{text}Z\""),
        None => {
            "Error parsing timestamp. It does not contain a 'T' according to ISO8601 format".into()
        }
    };
    Refusal::thrown(format!("java.text.ParseException: {message}"))
        .unchecked()
        .hint(Hint::DatetimeForm)
}

/// Kafka's form: the milliseconds are required, and no zone means UTC.
fn datetime(text: &str) -> Option<Time> {
    let (seconds, rest) = text.split_once('.')?;
    let (millis, zone) = rest.split_at(rest.find(['Z', '+', '-']).unwrap_or(rest.len()));
    let zone = match zone.len() {
        0 => "Z".into(),
        3 => format!("{zone}:00"),
        5 => format!("{}:{}", zone.get(..3)?, zone.get(3..)?),
        _ => zone.into(),
    };
    let whole_seconds = literal::instant(&format!("{seconds}{zone}"))?;
    Some(whole_seconds + Millis(millis.parse::<u32>().ok()?.into()))
}
