//! Guessing which name a mistyped word was meant to be.

/// The known name that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, known: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 250;
    if word.len() > LONGEST_NAME {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let allowed = (word.len() / 3).max(2);
    let rank = |name: &'a str| {
        let lower = name.to_ascii_lowercase();
        let distance = strsim::osa_distance(&word, &lower);
        let cut_short = word.len() >= 3 && (lower.starts_with(&word) || lower.ends_with(&word));
        (distance <= allowed || cut_short).then_some((distance, name))
    };
    known
        .filter_map(rank)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}
