//! A proof's verdicts, its bounds, and what it does not cover.

use crate::analysis::prove::{Counterexample, Proof, Verdict};
use crate::script::quote;
use crate::text::{Message, message};

/// A proof's answer about one harm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// `Can it lose an event?`
    pub question: Message,
    /// `lost` or `duplicated`.
    pub harm: &'static str,
    /// `yes`, `no` or `unknown`, as a class.
    pub verdict: &'static str,
    /// The same, for people.
    pub verdict_word: Message,
    pub detail: Message,
    /// The counterexample, as a scenario with a title.
    pub scenario: Option<String>,
}

/// All that is shown of a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// About loss, and then about duplicates.
    pub answers: [Answer; 2],
    /// How far the search went, and what it leaves out.
    pub bounds: Message,
}

/// What an answer is about.
#[derive(Clone, Copy)]
enum Harm {
    Lost,
    Duplicated,
}

impl Harm {
    fn name(self) -> &'static str {
        match self {
            Self::Lost => "lost",
            Self::Duplicated => "duplicated",
        }
    }

    fn question(self) -> Message {
        match self {
            Self::Lost => message!("proof-can-lose"),
            Self::Duplicated => message!("proof-can-duplicate"),
        }
    }

    /// The title of a counterexample.
    fn title(self, group: &str) -> Message {
        match self {
            Self::Lost => message!("proof-title-lost", group),
            Self::Duplicated => message!("proof-title-duplicated", group),
        }
    }

    /// The faults of a counterexample, and the events that they harm.
    fn shown_by(self, example: &Counterexample) -> Message {
        let events = &example.events;
        let faults = example
            .faults
            .iter()
            .map(|fault| Message::from(format!("`{fault}`")))
            .reduce(|earlier, last| message!("proof-faults", earlier, last));
        match (self, faults) {
            (Self::Lost, Some(faults)) => message!("proof-lost", faults, events),
            (Self::Lost, None) => message!("proof-lost-without-fault", events),
            (Self::Duplicated, Some(faults)) => message!("proof-duplicated", faults, events),
            (Self::Duplicated, None) => message!("proof-duplicated-without-fault", events),
        }
    }

    fn ruled_out(self) -> Message {
        match self {
            Self::Lost => message!("proof-never-lost"),
            Self::Duplicated => message!("proof-never-duplicated"),
        }
    }
}

fn why_unknown(proof: &Proof) -> Message {
    if proof.is_cut_short {
        message!("proof-cut-short")
    } else {
        message!("proof-unsettled", count = proof.unsettled)
    }
}

impl Answer {
    fn of(harm: Harm, verdict: &Verdict, proof: &Proof) -> Self {
        let mut scenario = None;
        let (verdict_word, detail) = match verdict {
            Verdict::Yes(example) => {
                let title = quote(&harm.title(&proof.group).to_string());
                scenario = Some(format!("title {title}\n{}", example.text));
                (message!("proof-yes"), harm.shown_by(example))
            }
            Verdict::No => (message!("proof-no"), harm.ruled_out()),
            Verdict::Unknown => (message!("proof-unknown"), why_unknown(proof)),
        };
        Self {
            question: harm.question(),
            harm: harm.name(),
            verdict: verdict.name(),
            verdict_word,
            detail,
            scenario,
        }
    }

    /// The question, the verdict and the reason, for a console.
    fn line(&self) -> Message {
        let verdict = message!("proof-verdict", verdict = self.verdict);
        Message::sentences([self.question.clone(), verdict, self.detail.clone()])
    }
}

impl Report {
    pub fn of(proof: &Proof) -> Self {
        let [loses, duplicates] = &proof.verdicts;
        Self {
            answers: [
                Answer::of(Harm::Lost, loses, proof),
                Answer::of(Harm::Duplicated, duplicates, proof),
            ],
            bounds: bounds(proof),
        }
    }

    /// For a console. Each counterexample is there whole, to be run as it stands.
    pub fn lines(&self) -> Vec<Message> {
        let mut lines = Vec::new();
        for answer in &self.answers {
            lines.push(answer.line());
            for line in answer.scenario.as_deref().unwrap_or_default().lines() {
                lines.push(format!("    {line}").into());
            }
        }
        lines.push(self.bounds.clone());
        lines
    }
}

fn bounds(proof: &Proof) -> Message {
    let records = proof.bounds.records;
    let depth = proof.bounds.depth;
    let kinds = proof.bounds.fault_names().collect::<Vec<_>>().join(", ");
    let schedules = proof.schedules;
    let searched = match proof.merged {
        0 => message!("proof-bounds", records, depth, kinds, schedules),
        merged => message!(
            "proof-bounds-merged",
            records,
            depth,
            kinds,
            schedules,
            merged
        ),
    };
    Message::sentences([searched, message!("proof-uncovered")])
}
