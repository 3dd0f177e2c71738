//! Comments that tell a learner's own work from what the lesson has put on the playground.
//!
//! They are in the scenario's text, so they go wherever it goes: through undo, redo, a reload, a link or another tab.

/// Begins each of these comments.
const MARK: &str = "# @";
/// Comes before the lines of a played solution. Acting earlier drops it together with them.
pub(super) const PLAYED: &str = "# @played\n";
/// Begins a scenario that shows how a goal fails.
pub(super) const CASE: &str = "# @case\n";

/// The line that begins every scenario of the step at `index`.
pub(super) fn heading(index: usize) -> String {
    format!("# @step {}\n", index + 1)
}

/// Whether the scenario was made for something other than the step at `index`. One with no heading is anyone's.
pub(super) fn is_foreign(text: &str, index: usize) -> bool {
    let first = text.lines().next().unwrap_or_default();
    first.starts_with(MARK) && first != heading(index).trim_end()
}

pub(super) fn has_played_solution(text: &str) -> bool {
    text.lines().any(|line| line == PLAYED.trim_end())
}

/// A version of `original` that an analysis has written afresh, with the comments that say where it came from.
pub fn with_provenance(version: &str, original: &str) -> String {
    let mut text = String::new();
    for line in original.lines() {
        if line.starts_with(MARK) && !version.lines().any(|own| own == line) {
            text += line;
            text += "\n";
        }
    }
    text + version
}
