//! Durations, sizes and instants, read from and printed as the language spells them.

use super::{Millis, Time};
use ::time::OffsetDateTime;
use ::time::format_description::well_known::Rfc3339;

const TIME_UNITS: [(&str, i64); 5] = [
    ("d", 86_400_000),
    ("h", 3_600_000),
    ("m", 60_000),
    ("s", 1000),
    ("ms", 1),
];
const SIZE_UNITS: [(&str, i64); 3] = [("GiB", 1 << 30), ("MiB", 1 << 20), ("KiB", 1 << 10)];

/// `number` times `unit`, if that is whole: `1.5` hours is, `1.5` milliseconds is not.
fn scaled(number: &str, unit: i64) -> Option<i64> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if whole.is_empty()
        || fraction.len() > 9
        || !whole
            .bytes()
            .chain(fraction.bytes())
            .all(|b| b.is_ascii_digit())
    {
        return None;
    }
    let scale = 10_i64.pow(fraction.len() as u32);
    let part = fraction.parse::<i64>().unwrap_or(0) * unit;
    if part % scale != 0 {
        return None;
    }
    whole
        .parse::<i64>()
        .ok()?
        .checked_mul(unit)?
        .checked_add(part / scale)
}

/// Sums terms such as `1h30m`, whose units come in the order of `units`.
fn terms(mut text: &str, mut units: &[(&str, i64)]) -> Option<i64> {
    let mut total = 0_i64;
    while !text.is_empty() {
        let (number, rest) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic())?);
        let unit_end = rest.find(|c: char| !c.is_ascii_alphabetic());
        let (unit, rest) = rest.split_at(unit_end.unwrap_or(rest.len()));
        let index = units
            .iter()
            .position(|(name, _)| name.eq_ignore_ascii_case(unit))?;
        total = total.checked_add(scaled(number, units[index].1)?)?;
        text = rest;
        units = &units[index + 1..];
    }
    Some(total)
}

/// `250ms`, `1h30m` or `PT1H`. A bare number other than 0 has no unit, and is refused.
pub fn duration(text: &str) -> Option<Millis> {
    match text {
        "" => None,
        "0" => Some(Millis::ZERO),
        _ => iso_duration(text).or_else(|| terms(text, &TIME_UNITS).map(Millis)),
    }
}

/// The non-negative part of what Java's `Duration.parse` reads: days to seconds, no weeks or months.
pub fn iso_duration(text: &str) -> Option<Millis> {
    let body = text
        .strip_prefix(['P', 'p'])
        .filter(|body| !body.is_empty() && !body.ends_with(['T', 't']))?;
    let (days, time) = body.split_once(['T', 't']).unwrap_or((body, ""));
    terms(days, &TIME_UNITS[..1])?
        .checked_add(terms(time, &TIME_UNITS[1..4])?)
        .map(Millis)
}

/// The form that `duration` reads, such as `1h30m`.
pub fn print_duration(length: Millis) -> String {
    if length.0 <= 0 {
        return format!("{}ms", length.0);
    }
    let mut left = length.0;
    let mut text = String::new();
    for (name, unit) in TIME_UNITS {
        if left >= unit {
            text += &format!("{}{name}", left / unit);
            left %= unit;
        }
    }
    text
}

/// The form that `iso_duration` reads, such as `PT1H30M`.
pub fn print_iso_duration(length: Millis) -> String {
    let days = length.0 / Millis::DAY.0;
    let rest = length.0 % Millis::DAY.0;
    let part = |count: i64, unit: &str| {
        if count > 0 {
            format!("{count}{unit}")
        } else {
            String::new()
        }
    };
    let seconds = match (rest / 1000 % 60, rest % 1000) {
        (0, 0) if length.0 == 0 => "0S".into(),
        (seconds, 0) => part(seconds, "S"),
        (seconds, millis) => format!("{seconds}.{millis:03}S"),
    };
    let time =
        part(rest / Millis::HOUR.0, "H") + &part(rest / Millis::MINUTE.0 % 60, "M") + &seconds;
    format!(
        "P{}{}{time}",
        part(days, "D"),
        if time.is_empty() { "" } else { "T" }
    )
}

/// `500`, `10KiB` or `1MiB`. `KB` could mean 1000 or 1024 bytes, and is refused.
pub fn size(text: &str) -> Option<i64> {
    let unit_start = text.find(|c: char| c.is_ascii_alphabetic());
    let (number, unit) = text.split_at(unit_start.unwrap_or(text.len()));
    let mut units = SIZE_UNITS.iter().chain(&[("", 1), ("B", 1)]);
    let &(_, bytes) = units.find(|(name, _)| name.eq_ignore_ascii_case(unit))?;
    scaled(number, bytes)
}

/// In the largest unit that divides it exactly.
pub fn print_size(bytes: i64) -> String {
    match SIZE_UNITS
        .iter()
        .find(|(_, unit)| bytes > 0 && bytes % unit == 0)
    {
        Some((name, unit)) => format!("{}{name}", bytes / unit),
        None => bytes.to_string(),
    }
}

/// An RFC 3339 instant, from 1970 (Kafka's timestamps are not negative) to well before the year 9999.
pub fn instant(text: &str) -> Option<Time> {
    const YEAR_9000: i64 = 221_845_392_000;
    let parsed = OffsetDateTime::parse(text, &Rfc3339).ok()?;
    let seconds = parsed.unix_timestamp();
    if !(0..YEAR_9000).contains(&seconds) {
        return None;
    }
    Some(Time(seconds * 1000 + i64::from(parsed.millisecond())))
}

/// `2026-01-05T00:00:00.000`, in UTC: the form that Kafka's tools read.
pub fn print_datetime(time: Time) -> String {
    let at = OffsetDateTime::from_unix_timestamp(time.0.div_euclid(1000))
        .unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let (year, month, day) = at.to_calendar_date();
    let (hour, minute, second) = at.to_hms();
    format!(
        "{year:04}-{:02}-{day:02}T{hour:02}:{minute:02}:{second:02}.{:03}",
        month as u8,
        time.0.rem_euclid(1000)
    )
}

/// The form that `instant` reads, with no fraction if that is zero.
pub fn print_instant(time: Time) -> String {
    let text = print_datetime(time);
    format!("{}Z", text.strip_suffix(".000").unwrap_or(&text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations() {
        let good = [
            ("250ms", 250),
            ("1h30m", 5_400_000),
            ("1.5H", 5_400_000),
            ("PT0.5S", 500),
            ("P1DT1M", 86_460_000),
        ];
        for (text, millis) in good {
            assert_eq!(duration(text), Some(Millis(millis)), "{text}");
            assert_eq!(
                duration(&print_duration(Millis(millis))),
                Some(Millis(millis))
            );
            assert_eq!(
                iso_duration(&print_iso_duration(Millis(millis))),
                Some(Millis(millis))
            );
        }
        for text in [
            "5",
            "-1s",
            "1m1h",
            "0.5ms",
            "P",
            "PT",
            "P1W",
            "P1M",
            "s",
            "99999999999999999d",
            "1é",
        ] {
            assert_eq!(duration(text), None, "{text}");
        }
    }

    #[test]
    fn sizes() {
        assert_eq!(
            ["500", "10KiB", "1.5mib", "1KB", ""].map(size),
            [Some(500), Some(10_240), Some(1_572_864), None, None]
        );
        assert_eq!([1 << 20, 1500, -1].map(print_size), ["1MiB", "1500", "-1"]);
    }

    #[test]
    fn instants() {
        assert_eq!(
            instant("2026-01-05T01:00:00.25+01:00"),
            Some(Time(1_767_571_200_250))
        );
        assert_eq!(
            print_instant(Time(1_767_571_200_000)),
            "2026-01-05T00:00:00Z"
        );
        assert_eq!(instant("2026-01-05T00:00:00"), None);
        assert_eq!(instant("1969-12-31T23:59:59Z"), None);
    }
}
