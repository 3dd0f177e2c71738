//! The scenarios that the page offers. They are built in, so that each opens at once.

/// A scenario in the list of examples.
pub struct Example {
    /// The same as the scenario's `title`.
    pub title: &'static str,
    pub text: &'static str,
}

/// Takes the name of a file in `public/examples` and a title, for each.
macro_rules! examples {
    ($($file:literal $title:literal,)*) => {
        &[$(Example { title: $title, text: include_str!(concat!("../../public/examples/", $file, ".lab")) }),*]
    };
}

/// A first visit opens the first.
pub const EXAMPLES: &[Example] = examples![
    "crash" "A crash charges twice",
    "commit-order" "Four ways to commit",
    "outage" "Down longer than retention",
    "replay" "A replay mails everyone again",
    "safe" "Making a crash harmless",
    "takeover" "A dead member holds its partition",
    "new-group" "Where a new group starts",
    "commits-expire" "The commit expires first",
    "counts-hide-damage" "Counts hide damage",
    "retention-by-time" "Segments expire, not records",
    "retention-by-size" "retention.bytes is a floor",
    "sandbox" "Sandbox",
];
