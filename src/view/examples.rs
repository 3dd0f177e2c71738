//! The scenarios that the page offers. They are built in, so that each opens at once.

/// A scenario in the list of examples.
pub struct Example {
    pub text: &'static str,
}

impl Example {
    /// The title that its first line gives.
    pub fn title(&self) -> &'static str {
        self.text.split('"').nth(1).unwrap_or_default()
    }
}

/// Takes the names of files in `public/examples`.
macro_rules! examples {
    ($($file:literal,)*) => {
        &[$(Example { text: include_str!(concat!("../../public/examples/", $file, ".lab")) }),*]
    };
}

/// A first visit opens the first.
pub const EXAMPLES: &[Example] = examples![
    "crash",
    "commit-order",
    "outage",
    "replay",
    "safe",
    "takeover",
    "new-group",
    "commits-expire",
    "counts-hide-damage",
    "retention-by-time",
    "retention-by-size",
    "sandbox",
];
