//! Numbers, money, times and lists, as people read them.

use crate::app::Amount;
use crate::base::{EventId, EventSample, Millis, Time};
use crate::text::{Message, message};
use crate::world::World;
use std::ops::Range;

/// A quantity. One below zero reads as zero.
pub fn number(count: impl TryInto<u64>) -> Message {
    Message::from(count.try_into().unwrap_or(0))
}

/// A whole number of any size. Fluent's numbers are floats, so digits that would not fit are added in threes.
pub fn exact(digits: &str) -> Message {
    const MOST_DIGITS_IN_A_FLOAT: usize = 15;
    if digits.len() <= MOST_DIGITS_IN_A_FLOAT {
        return number(digits.parse::<u64>().unwrap_or(0));
    }
    let (leading, last) = digits.split_at(digits.len() - 3);
    message!("format-thousands", leading = exact(leading), last)
}

/// The size of an amount, with every digit that it has, and at least `decimals` if it has any.
fn size(amount: Amount, decimals: usize) -> Message {
    let text = amount.to_string();
    let digits = text.trim_start_matches('-');
    match digits.split_once('.') {
        Some((whole, fraction)) => message!(
            "format-decimal",
            whole = exact(whole),
            fraction = format!("{fraction:0<decimals$}")
        ),
        None => exact(digits),
    }
}

fn signed(amount: Amount, size: Message) -> Message {
    if amount < Amount::ZERO {
        message!("format-negative", amount = size)
    } else {
        size
    }
}

/// `€1,234.50`. `currency` is a code of ISO 4217.
pub fn money(amount: Amount, currency: &str) -> Message {
    signed(
        amount,
        message!("format-money", currency, amount = size(amount, 2)),
    )
}

/// `1.5 kg`, or with no unit, `1.5`.
pub fn measure(amount: Amount, unit: Option<&str>) -> Message {
    let size = size(amount, 0);
    signed(
        amount,
        match unit {
            Some(unit) => message!("format-measure", amount = size, unit),
            None => size,
        },
    )
}

/// A length of time in its largest unit, and in the next one too while it is under ten of the largest.
pub fn length(length: Millis) -> Message {
    let days = length.0 / Millis::DAY.0;
    let hours = length.0 / Millis::HOUR.0 % 24;
    let minutes = length.0 / Millis::MINUTE.0 % 60;
    let seconds = length.0 / Millis::SECOND.0 % 60;
    let tenths = length.0 / 100 % 10;
    match (days, hours, minutes, seconds, tenths) {
        (1..10, 1.., ..) => message!("format-days-hours", days, hours),
        (1.., ..) => message!("format-days", days),
        (_, 1..10, 1.., ..) => message!("format-hours-minutes", hours, minutes),
        (_, 1.., ..) => message!("format-hours", hours),
        (_, _, 1..10, 1.., _) => message!("format-minutes-seconds", minutes, seconds),
        (_, _, 1.., ..) => message!("format-minutes", minutes),
        (.., 1..10, 1..) => message!("format-seconds-tenths", seconds, tenths),
        (.., 1.., _) => message!("format-seconds", seconds),
        _ => message!("format-milliseconds", milliseconds = length.0.max(0)),
    }
}

/// How much of a period has passed, in thousandths.
pub fn share(period: Range<Time>, now: Time) -> u32 {
    let whole = (period.end - period.start).0.max(1);
    ((now - period.start).0.clamp(0, whole) / (whole / 1000).max(1)).min(1000) as u32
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
pub fn day(time: Time, world: &World) -> Message {
    message!("format-day", day = day_number(time, world).to_string())
}

/// The 4 of `Day 4`.
pub fn day_number(time: Time, world: &World) -> i64 {
    let date = |time: Time| time.0.div_euclid(Millis::DAY.0);
    date(time) - date(world.broker().started()) + 1
}

/// `Day 4, 09:00:52.300`.
pub fn clock(time: Time, world: &World) -> Message {
    message!(
        "format-clock",
        day = day(time, world),
        time = time_of_day(time)
    )
}

/// `Day 4, 09:00:52`.
pub fn clock_in_seconds(time: Time, world: &World) -> Message {
    let exact = time_of_day(time);
    let seconds = exact.split('.').next().unwrap_or_default();
    message!("format-clock", day = day(time, world), time = seconds)
}

/// `a`, `a and b`, `a, b and c`; a long list ends in a count.
pub fn listed(items: impl IntoIterator<Item = Message>) -> Message {
    list_of(Vec::from_iter(items))
}

/// Apart from `listed`, so that each kind of iterator does not get its own copy.
fn list_of(mut items: Vec<Message>) -> Message {
    const MOST: usize = 5;
    if items.len() > MOST {
        let count = items.split_off(MOST - 1).len();
        items.push(message!("format-more", count = count.to_string()));
    }
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        message!("format-list", items = Message::joined(", ", items), last)
    }
}

/// `e0–e4 and e7`, or `e0, e2 and 98 more`.
pub fn events(sample: &EventSample) -> Message {
    let named = sample.named();
    let mut items: Vec<Message> = Vec::new();
    for &(first, last) in named.runs() {
        let [first, last] = [first, last].map(|number| EventId(number as u32));
        if last.0 - first.0 == 1 && sample.count <= 4 {
            items.extend([first.into(), last.into()]);
        } else {
            items.push(Message::events(first, last));
        }
    }
    if sample.unnamed > 0 {
        items.push(message!("format-more", count = sample.unnamed));
    }
    list_of(items)
}

/// At most so many characters, and an ellipsis for the rest.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dollars(text: &str) -> String {
        money(Amount::parse(text).unwrap(), "USD").to_string()
    }

    #[test]
    fn figures_read_naturally() {
        assert_eq!(
            [0, 999, 1_000_000].map(|count| number(count).to_string()),
            ["0", "999", "1,000,000"]
        );
        assert_eq!(["1234.5", "-20"].map(dollars), ["$1,234.50", "−$20"]);
        let lengths = [0, 250, 1500, 45_000, 90_000, 7_200_000, 90_000_000]
            .map(|millis| length(Millis(millis)).to_string());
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

    #[test]
    fn money_is_exact_at_any_size() {
        assert_eq!(
            ["999999999999999", "-99999999999999999001.000001", "-0.5"].map(dollars),
            [
                "$999,999,999,999,999",
                "−$99,999,999,999,999,999,001.000001",
                "−$0.50"
            ]
        );
    }
}
