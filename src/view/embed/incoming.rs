//! A scenario that another site hands to its embedded playground.

use crate::script::clean;
use crate::session::{Flaw, Rejection};
use crate::text::{Message, message};
use crate::view::diagnostic::Remark;
use crate::view::switches::spelt_positions;

/// Text as the editor would hold it, with one kind of line break, and without the indentation of the page around it.
pub fn tidy(text: &str) -> String {
    let text = clean(text);
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let filled = text.lines().filter(|line| !line.trim().is_empty());
    let shared = filled.map(indent).min().unwrap_or(0);
    let lines: Vec<&str> = text
        .split('\n')
        .map(|line| &line[indent(line).min(shared)..])
        .collect();
    lines.join("\n")
}

/// How many of the things wrong an element tells.
const MOST_REMARKS: usize = 3;

/// Why an element cannot show a scenario, or run a host's lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The first few things wrong, one a line.
    pub text: Message,
    /// The numbers of the lines that are to blame.
    pub lines: Vec<usize>,
}

impl Refusal {
    pub fn of(rejection: &Rejection) -> Self {
        let diagnostics = rejection.diagnostics.iter();
        Self::of_remarks(&mut diagnostics.map(|it| Remark::of(it, &rejection.text)))
    }

    /// For a flaw that shows with the switches in these positions.
    pub fn of_flaw(flaw: &Flaw, positions: &[(&str, &str)]) -> Self {
        let mut refusal = match flaw {
            Flaw::BadText(rejection) | Flaw::Refused { rejection, .. } => Self::of(rejection),
            Flaw::Mismatch(script, run) => Self::of_remarks(&mut Remark::failures(script, run)),
        };
        if !positions.is_empty() {
            let note = message!(
                "snippets-in-position",
                positions = spelt_positions(positions)
            );
            refusal.text = Message::joined("\n", [refusal.text, note]);
        }
        refusal
    }

    fn of_remarks(remarks: &mut dyn Iterator<Item = Remark>) -> Self {
        let remarks: Vec<Remark> = remarks.take(MOST_REMARKS).collect();
        let has_place = |remark: &Remark| !remark.span.is_empty();
        Self {
            text: Message::joined("\n", remarks.iter().map(|it| it.text(has_place(it)))),
            lines: remarks
                .iter()
                .filter(|it| has_place(it))
                .map(|it| it.line)
                .collect(),
        }
    }
}
