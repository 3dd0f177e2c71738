//! A whole log in one strip, for one that is too long to show cell by cell.

use super::cell::{Look, entry};
use crate::app::Application;
use crate::kafka::Offset;
use crate::kafka::log::Log;
use crate::view::words::format::number;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    /// Stretches that look alike: the look, whether they are deleted, and how many records.
    pub stretches: Vec<(Look, bool, i64)>,
    pub shown: Range<Offset>,
    pub end: Offset,
    pub caption: String,
}

const BUCKETS: i64 = 200;
/// A larger bucket is sampled, so that a frame costs the same for any log.
const LOOKS_PER_BUCKET: i64 = 100;

impl Overview {
    pub(super) fn of(log: &Log, shown: Range<Offset>, app: Option<&Application>) -> Self {
        let (end, mut stretches) = (log.end(), Vec::<(Look, bool, i64)>::new());
        let size = end.0 / BUCKETS + 1;
        for first in (0..end.0).step_by(size as usize) {
            let offsets = (first..end.0.min(first + size)).step_by((size / LOOKS_PER_BUCKET + 1) as usize);
            let looks = offsets.map(|offset| Look::of(entry(log, Offset(offset), app)));
            let (look, is_gone, count) =
                (looks.max().unwrap_or(Look::Plain), Offset(first) < log.start(), size.min(end.0 - first));
            match stretches.last_mut() {
                Some(last) if (last.0, last.1) == (look, is_gone) => last.2 += count,
                _ => stretches.push((look, is_gone, count)),
            }
        }
        let caption = format!("{}–{} of {}", number(shown.start.0), number(shown.end.0 - 1), number(end.0));
        Self { stretches, shown, end, caption }
    }
}
