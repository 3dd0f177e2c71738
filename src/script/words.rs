//! Splits text into commands and words as a shell does, and quotes words to match.

use super::Diagnostic;
use crate::base::{Problem, Trouble};
use std::iter::Peekable;
use std::ops::Range;
use std::str::CharIndices;

/// One command: a line, with those that continue it.
#[derive(Debug)]
pub struct Words {
    pub words: Vec<String>,
    pub span: Range<usize>,
}

pub struct Splitter<'a> {
    text: &'a str,
    chars: Peekable<CharIndices<'a>>,
}

fn ends_line(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// A byte order mark and a zero-width space are invisible, and so part no words that the user can see.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

/// What ends a quotation that this character opens. Slides and chat programs curl their quotes.
fn closers(opener: char) -> Option<&'static str> {
    match opener {
        '"' => Some("\""),
        '\'' => Some("'"),
        '“' | '„' | '”' => Some("”“\""),
        '‘' => Some("’'"),
        _ => None,
    }
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, chars: text.char_indices().peekable() }
    }

    fn position(&mut self) -> usize {
        self.chars.peek().map_or(self.text.len(), |&(at, _)| at)
    }

    fn next_on_line(&mut self) -> Option<char> {
        self.chars.next_if(|&(_, c)| !ends_line(c)).map(|(_, c)| c)
    }

    /// After a backslash: passes the end of the line, if nothing else is on it.
    fn continues_line(&mut self) -> bool {
        let rest = &self.text[self.position()..];
        if !rest.chars().take_while(|&c| !ends_line(c)).all(is_blank) {
            return false;
        }
        while self.next_on_line().is_some() {}
        self.chars.next_if(|&(_, c)| c == '\r');
        self.chars.next_if(|&(_, c)| c == '\n');
        true
    }

    fn quotation(&mut self, opener: char, closers: &str, word: &mut String) -> Option<()> {
        loop {
            match self.next_on_line()? {
                c if closers.contains(c) => return Some(()),
                '\\' if opener == '\'' => word.push('\\'),
                '\\' if self.continues_line() => {}
                '\\' => word.push(self.chars.next_if(|&(_, c)| "\"\\$`".contains(c)).map_or('\\', |(_, c)| c)),
                c => word.push(c),
            }
        }
    }

    fn line(&mut self) -> Result<Words, Diagnostic> {
        let (mut words, mut word, mut span) = (Vec::new(), None::<String>, None::<Range<usize>>);
        loop {
            let at = self.position();
            match self.next_on_line() {
                None => break,
                Some('#') if word.is_none() => while self.next_on_line().is_some() {},
                Some(c) if is_blank(c) => words.extend(word.take()),
                Some('\\') if self.continues_line() => {}
                Some(c) => {
                    let word = word.get_or_insert_default();
                    match closers(c) {
                        Some(closers) => self.quotation(c, closers, word).ok_or_else(|| Diagnostic {
                            problem: Problem::new(&c.to_string(), Trouble::UnclosedQuote),
                            span: at..self.position(),
                        })?,
                        None if c == '\\' => word.extend(self.next_on_line()),
                        None => word.push(c),
                    }
                    span.get_or_insert(at..at).end = self.position();
                }
            }
        }
        self.chars.next();
        words.extend(word);
        Ok(Words { words, span: span.unwrap_or_default() })
    }
}

impl Iterator for Splitter<'_> {
    type Item = Result<Words, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.chars.peek().is_some() {
            match self.line() {
                Ok(line) if line.words.is_empty() => {}
                line => return Some(line),
            }
        }
        None
    }
}

fn is_plain(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_.,:/=+@%".contains(c))
}

/// Spells a word so that a scenario reads it back unchanged.
pub fn quote(word: &str) -> String {
    if is_plain(word) { word.into() } else { format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\"")) }
}

/// Likewise, and so that a real shell expands nothing in it.
pub fn shell_quote(word: &str) -> String {
    if is_plain(word) { word.into() } else { format!("'{}'", word.replace('\'', "'\\''")) }
}
