//! Numbers, money, times and lists, as people read them.

use crate::app::Amount;
use crate::base::{EventSample, Millis, Time};
use crate::world::World;

fn grouped(digits: &str) -> String {
    let comma = |index: usize| {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            ","
        } else {
            ""
        }
    };
    digits
        .char_indices()
        .map(|(index, digit)| format!("{}{digit}", comma(index)))
        .collect()
}

pub fn number(count: impl TryInto<u64>) -> String {
    grouped(&count.try_into().unwrap_or(0).to_string())
}

/// `1 record`, `2 records`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!(
        "{} {noun}{}",
        number(count),
        if count == 1 { "" } else { "s" }
    )
}

pub fn money(amount: Amount) -> String {
    let text = amount.to_string();
    let (sign, digits) = text
        .strip_prefix('-')
        .map_or(("", text.as_str()), |digits| ("−", digits));
    match digits.split_once('.') {
        Some((whole, fraction)) => format!("{sign}${}.{fraction:0<2}", grouped(whole)),
        None => format!("{sign}${}", grouped(digits)),
    }
}

/// A length of time in its two largest units.
pub fn length(length: Millis) -> String {
    const UNITS: [(Millis, &str); 4] = [
        (Millis::DAY, "d"),
        (Millis::HOUR, "h"),
        (Millis::MINUTE, "min"),
        (Millis::SECOND, "s"),
    ];
    let Some(index) = UNITS.iter().position(|&(unit, _)| length >= unit) else {
        return format!("{} ms", length.0.max(0));
    };
    let (unit, name) = UNITS[index];
    let (whole, rest) = (length.0 / unit.0, length.0 % unit.0);
    match UNITS.get(index + 1) {
        Some(&(smaller, lesser)) if rest >= smaller.0 && whole < 10 => {
            format!("{whole} {name} {} {lesser}", rest / smaller.0)
        }
        None if rest >= 100 && whole < 10 => format!("{whole}.{} {name}", rest / 100),
        _ => format!("{} {name}", number(whole)),
    }
}

/// `09:00:52.300`, in UTC.
pub fn time_of_day(time: Time) -> String {
    let millis = time.0.rem_euclid(Millis::DAY.0);
    format!(
        "{:02}:{:02}:{:02}.{:03}",
        millis / Millis::HOUR.0,
        millis / Millis::MINUTE.0 % 60,
        millis / 1000 % 60,
        millis % 1000
    )
}

/// `Day 4`, counted from the date on which the broker started.
pub fn day(time: Time, world: &World) -> String {
    format!(
        "Day {}",
        time.0.div_euclid(Millis::DAY.0) - world.broker().started().0.div_euclid(Millis::DAY.0) + 1
    )
}

pub fn clock(time: Time, world: &World) -> String {
    format!("{}, {}", day(time, world), time_of_day(time))
}

/// `a`, `a and b`, `a, b and c`; a long list ends in a count.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    const MOST: usize = 5;
    let mut items: Vec<String> = items.into_iter().collect();
    if items.len() > MOST {
        let more = items.split_off(MOST - 1).len();
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `e0–e4 and e7`, or `e0, e2 and 98 more`.
pub fn events(sample: &EventSample) -> String {
    let named = sample.named();
    let runs = named
        .runs()
        .iter()
        .flat_map(|&(first, last)| match last - first {
            0 => vec![format!("e{first}")],
            1 if sample.count <= 4 => vec![format!("e{first}"), format!("e{last}")],
            _ => vec![format!("e{first}–e{last}")],
        });
    let unnamed = u64::from(sample.count).saturating_sub(named.len());
    listed(runs.chain((unnamed > 0).then(|| format!("{} more", number(unnamed)))))
}

/// At most so many characters, and an ellipsis for the rest.
pub fn clipped(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_naturally() {
        assert_eq!([0, 999, 1_000_000].map(number), ["0", "999", "1,000,000"]);
        assert_eq!(
            ["1234.5", "-20"].map(|text| money(Amount::parse(text).unwrap())),
            ["$1,234.50", "−$20"]
        );
        let lengths = [0, 250, 1500, 45_000, 90_000, 7_200_000, 90_000_000]
            .map(|millis| length(Millis(millis)));
        assert_eq!(
            lengths,
            [
                "0 ms",
                "250 ms",
                "1.5 s",
                "45 s",
                "1 min 30 s",
                "2 h",
                "1 d 1 h"
            ]
        );
    }
}
