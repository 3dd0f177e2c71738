//! The remedies of an answer to `why`: repairs, preventions, or that there is none.

use crate::analysis::why::{Action, Advice, Explanation, Reason, Remedy, Subject};
use crate::base::Arrange;
use crate::text::{Message, message};
use crate::view::words::remedies;

/// A remedy, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownRemedy {
    pub text: Message,
    /// What was left at the end of its run.
    pub result: Message,
    pub scenario: String,
    /// For a repair: the lines to add to the run as it stands.
    pub commands: Option<String>,
}

/// The remedies of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub heading: Message,
    pub remedies: Vec<ShownRemedy>,
    /// What was tried in vain.
    pub remark: Message,
}

impl ShownRemedy {
    fn of(remedy: &Remedy, explanation: &Explanation) -> Self {
        let group = explanation.subject.group();
        let group = group.map(|group| explanation.world.group_name(group));
        Self {
            text: remedies::measure(&remedy.measure, group),
            result: match (remedy.cost, explanation.reason) {
                (Some(cost), _) => remedies::cost(cost),
                (None, Reason::Deleted(_)) => message!("remedy-result-segment-kept"),
                (None, _) => message!("remedy-result-segment-deleted"),
            },
            scenario: remedy.scenario.to_string(),
            commands: remedy.commands.as_deref().map(String::from),
        }
    }

    /// What to do, and then what came of it.
    pub fn summary(&self) -> Message {
        Message::sentences([self.text.clone(), self.result.clone()])
    }
}

/// Empty if nothing is wrong. One with no remedy comes last.
pub fn sections(explanation: &Explanation) -> Vec<Section> {
    let Some(advice) = &explanation.advice else {
        return Vec::new();
    };
    // A segment that stays, or a transaction that its producer aborts, may be just what was wanted.
    let may_be_wanted = matches!(explanation.reason, Reason::Kept(_) | Reason::Aborted);
    let is_delay = matches!(explanation.reason, Reason::Pending(_));
    let mut sections = Vec::new();
    for is_repair in [true, false] {
        let own = advice.remedies.iter();
        let remedies: Vec<ShownRemedy> = own
            .filter(|remedy| remedy.is_repair() == is_repair)
            .map(|remedy| ShownRemedy::of(remedy, explanation))
            .collect();
        let is_expected = match is_repair {
            true => explanation.subject.group().is_some(),
            false => !is_delay,
        };
        if remedies.is_empty() && (may_be_wanted || !is_expected) {
            continue;
        }
        sections.push(Section {
            heading: match (is_repair, is_delay) {
                (true, true) => message!("remedy-heading-action"),
                (true, false) => message!("remedy-heading-repair"),
                (false, _) => message!("remedy-heading-prevention"),
            },
            remark: remark(advice, is_repair, remedies.is_empty(), explanation),
            remedies,
        });
    }
    sections.arrange_by_key(|section| section.remedies.is_empty());
    sections
}

fn remark(advice: &Advice, is_repair: bool, has_none: bool, explanation: &Explanation) -> Message {
    let not_enough = match advice.not_enough.filter(|_| is_repair) {
        Some(_) if matches!(explanation.subject, Subject::Event(..)) => {
            message!("remedy-event-needs-more")
        }
        Some(Action::Wait) => message!("remedy-waiting-fails"),
        Some(_) => message!("remedy-starting-fails"),
        None => Message::default(),
    };
    let none = match explanation.reason {
        _ if !has_none => Message::default(),
        _ if advice.is_cut_short => message!("remedy-cut-short"),
        _ if !is_repair => message!("remedy-no-prevention"),
        Reason::Duplicated(_) | Reason::Phantom => message!("remedy-no-undoing"),
        _ => message!("remedy-no-repair"),
    };
    Message::sentences([not_enough, none])
}

/// For a console. A repair is followed by its commands.
pub fn lines(sections: &[Section]) -> Vec<Message> {
    let mut lines = Vec::new();
    for Section {
        heading,
        remedies,
        remark,
    } in sections
    {
        lines.push(message!("remedy-heading-line", heading));
        if !remark.is_empty() {
            lines.push(format!("  {remark}").into());
        }
        for remedy in remedies {
            lines.push(format!("  - {}", remedy.summary()).into());
            for command in remedy.commands.iter().flat_map(|text| text.lines()) {
                lines.push(format!("      {command}").into());
            }
        }
    }
    lines
}
