//! One line that says what the last action did, or why it did nothing.

use super::focus::Focus;
use super::words::{Sentence, Tone, guidance, notices, status, story};
use crate::base::Millis;
use crate::run::Gist;
use crate::session::{News, Pace, Session};
use crate::tools::Line;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub sentence: Sentence,
    /// The scenario's line that the run has reached.
    pub line: String,
}

impl Answer {
    pub fn of(session: &Session, focus: Focus<'_>) -> Self {
        let (script, run) = (session.script(), session.run());
        let acts = |&index: &usize| script.statements[index].instruction.is_command();
        let line = (0..run.outcomes().len())
            .rev()
            .find(acts)
            .and_then(|index| script.source(index).lines().next());
        let entries = run.trace().entries(0..usize::MAX);
        let latest = || {
            entries
                .rev()
                .find_map(|entry| story::sentence(&entry.gist, run.world()))
        };
        let sentence = session
            .news()
            .and_then(|news| of_news(news, session, focus))
            .or_else(latest);
        Self {
            sentence: sentence.unwrap_or_default(),
            line: line.unwrap_or_default().into(),
        }
    }
}

fn of_news(
    news: News,
    session: &Session,
    Focus { world, process, .. }: Focus<'_>,
) -> Option<Sentence> {
    let (run, plain) = (session.run(), |text| {
        Some(Sentence {
            tone: Tone::Notable,
            text,
        })
    });
    if !news.moved {
        return plain(guidance::nothing_to_do(world));
    }
    let fresh = run.outcomes().range(news.statements..run.outcomes().len());
    let notice = fresh
        .flat_map(|outcome| outcome.output.lines())
        .find_map(|line| match line {
            Line::Notice(notice) => Some(notices::notice(notice, world)),
            Line::Hint(hint) => Some(notices::hint(hint)),
            _ => None,
        });
    // Playback tells each happening as it comes; a jump, the most pressing of all that it passed.
    let told = match news.pace {
        Some(Pace::Play(_) | Pace::NextEvent | Pace::Step(_)) if !world.happenings().is_empty() => {
            let sentences = world
                .happenings()
                .iter()
                .filter_map(|happening| story::sentence(&Gist::of(&happening.what), world));
            most_pressing(sentences.collect(), true)
        }
        _ => most_pressing(
            run.trace()
                .entries(news.entries..usize::MAX)
                .filter_map(|at| story::sentence(&at.gist, world))
                .collect(),
            false,
        ),
    };
    match (told, notice, news.pace) {
        (Some(told), Some(notice), _) => Some(Sentence {
            text: format!("{} {notice}", told.text),
            ..told
        }),
        (Some(told), ..) => Some(told),
        (_, Some(notice), _) => plain(notice),
        (.., Some(Pace::Step(_))) => process.and_then(|process| {
            plain(format!(
                "{}: {}.",
                process.name,
                status::consumer(process, world)
            ))
        }),
        _ if world.now() - news.time > Millis::ZERO => {
            plain(guidance::nothing_happened(world.now() - news.time, world))
        }
        (.., None) => plain(guidance::ONLY_PRINTED.into()),
        _ => None,
    }
}

/// The last of the most pressing sentences and, `with_first`, the one that began it all.
fn most_pressing(sentences: Vec<Sentence>, with_first: bool) -> Option<Sentence> {
    let (first, top) = (
        sentences.first()?,
        sentences.iter().max_by_key(|sentence| sentence.tone)?,
    );
    let text = if with_first && first != top {
        format!("{} {}", first.text, top.text)
    } else {
        top.text.clone()
    };
    Some(Sentence {
        tone: top.tone,
        text,
    })
}
