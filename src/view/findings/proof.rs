//! A proof's verdicts, its bounds, and what it does not cover.

use crate::analysis::prove::{Counterexample, Loop, Proof, Verdict};
use crate::script::quote;
use crate::text::{Message, message};
use crate::view::words::format;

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
    /// The loops that were run, and what of the group was not.
    pub subject: Message,
    /// About loss, and then about duplicates.
    pub answers: [Answer; 2],
    /// How far the search went.
    pub bounds: Message,
    /// What it leaves out.
    pub uncovered: Message,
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

/// What a counterexample needs beside its faults.
fn timing(example: &Counterexample) -> Message {
    let arrival = example.meets_commit.then(|| message!("proof-meets-commit"));
    let settings = &example.pace;
    let pace = (!settings.is_empty()).then(|| message!("proof-pace", settings));
    Message::sentences([arrival.unwrap_or_default(), pace.unwrap_or_default()])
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
                let detail = Message::sentences([harm.shown_by(example), timing(example)]);
                (message!("proof-yes"), detail)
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
            subject: subject(proof),
            answers: [
                Answer::of(Harm::Lost, loses, proof),
                Answer::of(Harm::Duplicated, duplicates, proof),
            ],
            bounds: bounds(proof),
            uncovered: uncovered(proof),
        }
    }

    /// For a console. Each counterexample is there whole, to be run as it stands.
    pub fn lines(&self) -> Vec<Message> {
        let mut lines = vec![self.subject.clone()];
        for answer in &self.answers {
            lines.push(answer.line());
            for line in answer.scenario.as_deref().unwrap_or_default().lines() {
                lines.push(format!("    {line}").into());
            }
        }
        lines.push(self.bounds.clone());
        lines.push(self.uncovered.clone());
        lines
    }
}

fn listed(names: &[String]) -> Message {
    format::listed(names.iter().map(Message::from))
}

fn subject(proof: &Proof) -> Message {
    let scope = &proof.scope;
    let mut sentences = Vec::new();
    for Loop { steps, consumers } in &scope.loops {
        let consumers = listed(consumers);
        sentences.push(message!("proof-loop", steps, consumers));
    }
    for Loop { steps, consumers } in &scope.left_out {
        let count = consumers.len();
        let consumers = listed(consumers);
        sentences.push(message!("proof-loop-left-out", steps, consumers, count));
    }
    if !scope.unread.is_empty() {
        let count = scope.unread.len();
        let partitions = listed(&scope.unread);
        sentences.push(message!("proof-unread", partitions, count));
    }
    if proof.stalled > 0 {
        sentences.push(message!("proof-stalled", count = proof.stalled));
    }
    Message::sentences(sentences)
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
    let mut sentences = vec![searched, message!("proof-chooses-arrivals")];
    if proof.scope.has_auto_commit {
        sentences.push(message!("proof-chooses-auto-commit"));
    }
    if proof.scope.has_worker {
        sentences.push(message!("proof-chooses-worker"));
    }
    Message::sentences(sentences)
}

fn uncovered(proof: &Proof) -> Message {
    let mut sentences = vec![
        message!("proof-uncovered"),
        message!("proof-uncovered-timing"),
    ];
    if proof.bounds.fault_names().any(|name| name == "freeze") {
        let length = format::length(proof.scope.freeze);
        sentences.push(message!("proof-uncovered-freezes", length));
    }
    if proof.scope.catches && proof.bounds.fault_names().all(|name| name != "throw") {
        sentences.push(message!("proof-uncovered-exceptions"));
    }
    if proof.scope.has_several_partitions {
        sentences.push(message!("proof-uncovered-partitions"));
    }
    Message::sentences(sentences)
}
