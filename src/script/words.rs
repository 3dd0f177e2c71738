//! Splits text into commands and words as a shell does.

use super::diagnostic::Diagnostic;
use super::program::Program;
use super::quoting::NO_BREAK_SPACE;
use crate::base::{Problem, Trouble};
use std::iter::Peekable;
use std::ops::Range;
use std::str::CharIndices;

/// One command: a line, with those that continue it.
#[derive(Debug, Default)]
pub struct Words {
    pub words: Vec<String>,
    /// The indices of the words that are a shell's operators.
    pub operators: Vec<usize>,
    /// The body of its here-document.
    pub document: String,
    pub span: Range<usize>,
}

impl Words {
    /// The index of the command's name. A line pasted from a terminal may bring its prompt along.
    pub fn verb(&self) -> usize {
        usize::from(self.words.len() > 1 && self.words[0] == "$")
    }

    pub fn is_operator(&self, index: usize) -> bool {
        self.operators.binary_search(&index).is_ok()
    }

    /// What the line runs, if it is a shell's. Only there is `<` an operator, which `emails<=6` relies on.
    fn program(&self, unfinished: &Option<String>) -> Option<Program> {
        let mut first_two = self.words.iter().chain(unfinished).take(2);
        Program::named(first_two.find(|word| *word != "$")?)
    }

    /// Adds the word that was being read, if there is one.
    fn end_word(&mut self, unfinished: &mut Option<String>) {
        if let Some(word) = unfinished.take() {
            self.words.push(word);
        }
    }

    fn ends_in_pipe(&self) -> bool {
        self.operators
            .last()
            .is_some_and(|&index| self.words[index..] == ["|"])
    }
}

/// A longer one comes before any that it begins with.
const OPERATORS: [&str; 13] = [
    "2>&1", "2>", "<<<", "<<-", "<<", "<", ">>", ">", "||", "|", "&&", "&", ";",
];

/// Yields the commands of a text, one at a time.
pub struct Splitter<'a> {
    text: &'a str,
    chars: Peekable<CharIndices<'a>>,
    /// Whether the text ended in the middle of a command.
    cut_short: bool,
}

fn ends_line(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// A byte order mark and a zero-width space are invisible, and so part no words that the user can see.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

/// Whether this line ends a here-document. A shell wants it bare, but instructions are often indented.
pub(super) fn ends_document(line: &str, end: &str) -> bool {
    line.trim_matches(is_blank) == end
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
        Self {
            text,
            chars: text.char_indices().peekable(),
            cut_short: false,
        }
    }

    /// Where the next character stands, in bytes.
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
        self.rest_of_line();
        self.cut_short = !self.pass_line_break();
        true
    }

    fn rest_of_line(&mut self) -> &'a str {
        let start = self.position();
        while self.next_on_line().is_some() {}
        &self.text[start..self.position()]
    }

    /// Moves past a line break, and says whether there was one.
    fn pass_line_break(&mut self) -> bool {
        let has_return = self.chars.next_if(|&(_, c)| c == '\r').is_some();
        let has_newline = self.chars.next_if(|&(_, c)| c == '\n').is_some();
        has_return || has_newline
    }

    /// Adds a quotation's text to `word`. None if nothing closes it.
    fn quotation(
        &mut self,
        opener: char,
        closers: &str,
        spans_lines: bool,
        word: &mut String,
    ) -> Option<()> {
        loop {
            match self.next_on_line() {
                None if spans_lines && self.pass_line_break() => word.push('\n'),
                None => {
                    self.cut_short |= spans_lines;
                    return None;
                }
                Some(c) if closers.contains(c) => return Some(()),
                Some(NO_BREAK_SPACE) => word.push(' '),
                Some('\\') if opener == '\'' => word.push('\\'),
                Some('\\') if self.continues_line() => {}
                Some('\\') => {
                    let escaped = self.chars.next_if(|&(_, c)| "\"\\$`".contains(c));
                    word.push(escaped.map_or('\\', |(_, c)| c));
                }
                Some(c) => word.push(c),
            }
        }
    }

    /// Reads the here-document that `line` opens, if it opens one.
    fn document(&mut self, line: &mut Words) -> Result<(), Diagnostic> {
        let opener = line
            .operators
            .iter()
            .find(|&&index| matches!(&*line.words[index], "<<" | "<<-"));
        let Some([operator, end, ..]) = opener.map(|&index| &line.words[index..]) else {
            return Ok(());
        };
        while self.pass_line_break() {
            let text = self.rest_of_line();
            if ends_document(text, end) {
                line.span.end = self.position();
                return Ok(());
            }
            line.document += if operator == "<<-" {
                text.trim_start_matches('\t')
            } else {
                text
            };
            line.document.push('\n');
        }
        self.cut_short = true;
        Err(Diagnostic::within(
            self.text,
            line.span.clone(),
            Problem::new(end, Trouble::UnclosedDocument),
        ))
    }

    /// The shell's operator that begins here, if the line is a shell's. `word` is the one being read.
    fn operator(&mut self, line: &Words, word: &Option<String>) -> Option<&'static str> {
        let rest = &self.text[self.position()..];
        let operator = OPERATORS
            .into_iter()
            .find(|known| rest.starts_with(known))?;
        // In `x2>f` the digit belongs to the word.
        if word.is_some() && operator.starts_with('2') || line.program(word).is_none() {
            return None;
        }
        Some(operator)
    }

    /// Adds to `word` what `c` begins: a quotation, an escaped character, or just itself. `at` is its place.
    fn extend_word(
        &mut self,
        word: &mut String,
        c: char,
        at: usize,
        line: &Words,
    ) -> Result<(), Diagnostic> {
        if let Some(closers) = closers(c) {
            // Elsewhere a stray apostrophe would swallow the commands that follow it.
            let spans_lines = line.program(&None) == Some(Program::ECHO);
            if self.quotation(c, closers, spans_lines, word).is_none() {
                return Err(Diagnostic {
                    problem: Problem::new(&c.to_string(), Trouble::UnclosedQuote),
                    span: at..self.position(),
                });
            }
        } else if c != '\\' {
            word.push(c);
        } else if let Some(escaped) = self.next_on_line() {
            word.push(escaped);
        }
        Ok(())
    }

    /// Reads the next command, which has no words if its line is blank.
    fn line(&mut self) -> Result<Words, Diagnostic> {
        let mut line = Words::default();
        let mut word: Option<String> = None;
        let mut span: Option<Range<usize>> = None;
        loop {
            let at = self.position();
            if let Some(operator) = self.operator(&line, &word) {
                line.end_word(&mut word);
                line.operators.push(line.words.len());
                line.words.push(operator.into());
                self.chars.nth(operator.len() - 1);
                span.get_or_insert(at..at).end = self.position();
                continue;
            }
            match self.next_on_line() {
                None if word.is_none() && line.ends_in_pipe() => {
                    self.cut_short = !self.pass_line_break();
                    if self.cut_short {
                        break;
                    }
                }
                None => break,
                Some('#') if word.is_none() => {
                    self.rest_of_line();
                }
                Some(c) if is_blank(c) => line.end_word(&mut word),
                Some('\\') if self.continues_line() => {}
                Some(c) => {
                    self.extend_word(word.get_or_insert_default(), c, at, &line)?;
                    span.get_or_insert(at..at).end = self.position();
                }
            }
        }
        line.end_word(&mut word);
        line.span = span.unwrap_or_default();
        self.document(&mut line)?;
        self.chars.next();
        Ok(line)
    }
}

/// The words of the first command in this text; none if a quotation is left open.
pub fn split(text: &str) -> Vec<String> {
    match Splitter::new(text).next() {
        Some(Ok(line)) => line.words,
        Some(Err(_)) | None => Vec::new(),
    }
}

/// Whether the text ends inside a command: in a here-document or an `echo`'s quotes, or after `\` or `|`.
pub fn wants_more(text: &str) -> bool {
    let mut splitter = Splitter::new(text);
    while splitter.next().is_some() {}
    splitter.cut_short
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
