//! Splits text into commands and words as a shell does.

use super::arguments::Arguments;
use super::diagnostic::Diagnostic;
use super::forms::{SWITCH, WHEN};
use super::line::{Condition, Line, Words};
use super::pasted;
use super::program::Program;
use super::quoting::NO_BREAK_SPACE;
use super::switch::{Switch, Switches};
use super::variables::{Variables, assignments};
use crate::base::{Foreign, Problem, Trouble};

/// A longer one comes before any that it begins with.
const OPERATORS: [&str; 14] = [
    "2>&1", "2>", "<<<", "<<-", "<<", "<", ">>", ">", "||", "|", "&&", "&>", "&", ";",
];

/// Yields the commands of a text, one at a time.
pub struct Splitter<'a> {
    text: &'a str,
    /// Where the next character stands, in bytes.
    position: usize,
    variables: Variables,
    switches: Switches,
    /// Whether the `when` that began this line holds, if one did. It rules every command on the line.
    when: Option<bool>,
    /// Whether an earlier command stands on this line.
    is_mid_line: bool,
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
            position: 0,
            variables: Variables::default(),
            switches: Switches::default(),
            when: None,
            is_mid_line: false,
            cut_short: false,
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    fn next_if(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        let next = self.rest().chars().next().filter(|&c| is_wanted(c))?;
        self.position += next.len_utf8();
        Some(next)
    }

    fn next_on_line(&mut self) -> Option<char> {
        self.next_if(|c| !ends_line(c))
    }

    /// After a backslash or the like: passes the end of the line, if nothing else is on it.
    fn continues_line(&mut self) -> bool {
        if !self
            .rest()
            .chars()
            .take_while(|&c| !ends_line(c))
            .all(is_blank)
        {
            return false;
        }
        self.rest_of_line();
        self.cut_short = !self.pass_line_break();
        true
    }

    fn rest_of_line(&mut self) -> &'a str {
        let start = self.position;
        while self.next_on_line().is_some() {}
        &self.text[start..self.position]
    }

    /// Moves past a line break, and says whether there was one.
    fn pass_line_break(&mut self) -> bool {
        let has_return = self.next_if(|c| c == '\r').is_some();
        let has_newline = self.next_if(|c| c == '\n').is_some();
        has_return || has_newline
    }

    /// Adds a quotation's text to the line's word, once its `opener` has been passed.
    fn quotation(&mut self, opener: char, closers: &str, line: &mut Line) -> Result<(), Problem> {
        // Elsewhere a stray apostrophe would swallow the commands that follow it.
        let spans_lines = line.is_echo();
        let is_literal = closers.contains('\'');
        line.push("");
        loop {
            let next = match self.next_on_line() {
                None if spans_lines && self.pass_line_break() => '\n',
                None => {
                    self.cut_short |= spans_lines;
                    return Err(Problem::new(&opener.to_string(), Trouble::UnclosedQuote));
                }
                Some(c) if closers.contains(c) => return Ok(()),
                Some(NO_BREAK_SPACE) => ' ',
                Some('\\') if opener == '\'' => '\\',
                Some('\\') if self.continues_line() => continue,
                Some('\\') => self.next_if(|c| "\"\\$`".contains(c)).unwrap_or('\\'),
                Some(sign @ ('$' | '%')) if !is_literal => {
                    let value = self.variable(sign, line)?;
                    line.push(&value);
                    continue;
                }
                Some(c) => c,
            };
            line.word.get_or_insert_default().push(next);
        }
    }

    /// After a `$` or a `%`: the value of the variable that follows, or else the sign itself.
    fn variable(&mut self, sign: char, line: &Line) -> Result<String, Problem> {
        let in_shell = line.is_shell();
        if sign == '$' && self.rest().starts_with('(') && (in_shell || line.first_word().is_empty())
        {
            return Err(Problem::new("$(", Trouble::Foreign(Foreign::Substitution)));
        }
        let Some((value, length)) = self.variables.expand(sign, self.rest(), in_shell)? else {
            return Ok(sign.into());
        };
        self.position += length;
        Ok(value.to_string())
    }

    /// Reads the here-document that `line` opens, if it opens one.
    fn document(&mut self, line: &mut Words) -> Result<(), Problem> {
        let Some([operator, end, ..]) = line.document_opener().map(|index| &line.words[index..])
        else {
            return Ok(());
        };
        let after_opener = self.text[line.span.clone()]
            .rsplit("<<")
            .next()
            .unwrap_or_default();
        let is_literal = after_opener
            .trim_start_matches(['-', ' '])
            .starts_with(['\'', '"', '\\', '‘', '“']);
        while self.pass_line_break() {
            let mut text = self.rest_of_line();
            if ends_document(text, end) {
                line.span.end = self.position;
                return Ok(());
            }
            if operator == "<<-" {
                text = text.trim_start_matches('\t');
            }
            if is_literal {
                line.document += text;
            } else {
                line.document += &self.variables.expand_all(text)?;
            }
            line.document.push('\n');
        }
        self.cut_short = true;
        Err(Problem::new(end, Trouble::UnclosedDocument))
    }

    /// The shell's operator that begins here, if the line is a shell's.
    fn operator(&self, line: &Line) -> Option<&'static str> {
        let operator = OPERATORS
            .into_iter()
            .find(|known| self.rest().starts_with(known))?;
        // In `x2>f` the digit belongs to the word.
        let is_in_word = line.word.is_some() && operator.starts_with('2');
        (!is_in_word && line.is_shell()).then_some(operator)
    }

    /// The `<placeholder>` that begins here, among the arguments of a tool or a wrapper, or as a variable's value.
    fn placeholder(&self, line: &Line) -> Option<&'a str> {
        let is_value = line.word.as_ref().is_some_and(|word| word.ends_with('='))
            || line
                .read
                .words
                .last()
                .is_some_and(|word| word.starts_with("--"));
        let found = pasted::placeholder(self.rest(), is_value)?;
        let is_utility = matches!(Program::named(line.first_word()), Some(Program::Utility(_)));
        (line.is_shell() && (is_value || !is_utility)).then_some(found)
    }

    /// Whether the backslash just passed stands for itself. Before what `quoting` escapes, it never does.
    fn is_windows_backslash(&self, line: &Line) -> bool {
        let before = line.word.as_deref().unwrap_or_default();
        !self.rest().starts_with(['\'', NO_BREAK_SPACE])
            && (pasted::is_batch_file(line.first_word())
                || pasted::is_in_tool_path(before, self.rest()))
    }

    /// Adds to the line what `c` begins: a quotation, an escaped character, a variable, or just itself.
    fn extend_word(&mut self, c: char, line: &mut Line) -> Result<(), Problem> {
        if let Some(closers) = closers(c) {
            return self.quotation(c, closers, line);
        }
        match c {
            '$' | '%' => {
                let value = self.variable(c, line)?;
                line.push_unquoted(&value);
            }
            '`' if line.is_shell() => {
                return Err(Problem::new("`", Trouble::Foreign(Foreign::Substitution)));
            }
            '\\' if self.is_windows_backslash(line) => line.push("\\"),
            '\\' => {
                let escaped = self.next_on_line();
                line.word.get_or_insert_default().extend(escaped);
            }
            _ => line.word.get_or_insert_default().push(c),
        }
        Ok(())
    }

    /// Passes a prompt, or the `&&` or `||` that ties a command to the last.
    fn begin_line(&mut self) -> Line {
        let mut line = Line::default();
        while self.next_if(|c| is_blank(c) && !ends_line(c)).is_some() {}
        let start = self.position;
        let mut conditions = [Condition::Success, Condition::Failure].into_iter();
        line.read.condition = conditions.find(|it| self.rest().starts_with(it.operator()));
        self.position += match line.read.condition {
            Some(condition) => condition.operator().len(),
            None => pasted::prompt_length(self.rest()),
        };
        line.span = (self.position > start).then_some(start..self.position);
        line
    }

    /// Reads one more operator, blank or part of a word. Says whether the command goes on.
    fn read_part(&mut self, line: &mut Line) -> Result<bool, Problem> {
        let start = self.position;
        if let Some(placeholder) = self.placeholder(line) {
            line.push(placeholder);
            self.position += placeholder.len();
        } else if let Some(operator) = self.operator(line) {
            line.end_word();
            // A here-document begins after the whole line, so nothing may come between them.
            if matches!(operator, ";" | "&&" | "||") && line.read.document_opener().is_none() {
                self.next_if(|c| c == ';');
                return Ok(false);
            }
            line.read.operators.push(line.read.words.len());
            line.read.words.push(operator.into());
            self.position += operator.len();
        } else {
            let Some(c) = self.next_on_line() else {
                self.cut_short |= line.awaits_program() && self.rest().is_empty();
                return Ok(line.awaits_program() && self.pass_line_break());
            };
            // Windows' shells continue a line with the last two.
            let may_continue = c == '\\'
                || (matches!(c, '^' | '`')
                    && line.word.is_none()
                    && line.is_shell()
                    && !line.is_echo());
            if c == '#' && line.word.is_none() {
                self.rest_of_line();
                return Ok(true);
            } else if is_blank(c) {
                line.end_word();
                return Ok(true);
            } else if may_continue && self.continues_line() {
                self.position += pasted::second_prompt_length(self.rest());
                return Ok(true);
            }
            self.extend_word(c, line)?;
        }
        line.span.get_or_insert(start..start).end = self.position;
        Ok(true)
    }

    /// Takes `when NAME=LABEL` off the line, if that is all that has been read and a command follows.
    fn take_when(&mut self, line: &mut Line) -> Result<(), Diagnostic> {
        let [verb, position] = &line.read.words[..] else {
            return Ok(());
        };
        let begins_command =
            line.word.is_none() && self.rest().starts_with(|c| !is_blank(c) && c != '#');
        if self.is_mid_line || !verb.eq_ignore_ascii_case("when") || !begins_command {
            return Ok(());
        }
        let span = line.span.take().unwrap_or_default();
        match self.switches.holds(position, WHEN) {
            Ok(holds) => self.when = Some(holds && self.when != Some(false)),
            Err(problem) => {
                self.rest_of_line();
                return Err(Diagnostic::within(self.text, span, problem));
            }
        }
        line.read.words.clear();
        Ok(())
    }

    /// Reads the next command. It has no words if its line is blank, or is for another position of a switch.
    fn line(&mut self) -> Result<Words, Diagnostic> {
        let mut line = self.begin_line();
        loop {
            let start = self.position;
            match self.read_part(&mut line) {
                Ok(true) => self.take_when(&mut line)?,
                Ok(false) => break,
                Err(problem) => {
                    let span = start..self.position;
                    self.rest_of_line();
                    return Err(Diagnostic { problem, span });
                }
            }
        }
        line.end_word();
        let mut words = line.read;
        words.span = line.span.unwrap_or_default();
        let text = self.text;
        let span = words.span.clone();
        let blame = |problem| Diagnostic::within(text, span.clone(), problem);
        self.document(&mut words).map_err(blame)?;
        self.declare_switch(&words).map_err(blame)?;
        if self.when == Some(false) {
            words = Words::default();
        }
        self.assign(&words).map_err(blame)?;
        self.is_mid_line = !self.pass_line_break();
        self.when = self.when.filter(|_| self.is_mid_line);
        Ok(words)
    }

    fn assign(&mut self, line: &Words) -> Result<(), Problem> {
        for (name, value) in assignments(&line.words).unwrap_or_default() {
            self.variables.set(&name, &value)?;
        }
        Ok(())
    }

    fn declare_switch(&mut self, line: &Words) -> Result<(), Problem> {
        if let [verb, rest @ ..] = &line.words[..]
            && verb.eq_ignore_ascii_case("switch")
        {
            // The reader's switches must be the same in every position.
            if self.when.is_some() {
                return Err(Problem::new(verb, Trouble::Conflict("when")));
            }
            let switch = Switch::parse(&mut Arguments::new(verb, rest, SWITCH, &[]))?;
            self.variables.set(&switch.name, &switch.chosen().value)?;
            self.switches.declare(switch)?;
        }
        Ok(())
    }
}

/// The words of the first command in this text; none if a quotation is left open.
pub fn split(text: &str) -> Vec<String> {
    match Splitter::new(text).next() {
        Some(Ok(line)) => line.words,
        Some(Err(_)) | None => Vec::new(),
    }
}

/// Whether the text ends inside a command: in a here-document or an `echo`'s quotes, or after `\`, `|` or `&&`.
pub fn wants_more(text: &str) -> bool {
    let mut splitter = Splitter::new(text);
    while splitter.next().is_some() {}
    splitter.cut_short
}

impl Iterator for Splitter<'_> {
    type Item = Result<Words, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest().is_empty() {
            match self.line() {
                Ok(line) if line.words.is_empty() && line.condition.is_none() => {}
                line => return Some(line),
            }
        }
        None
    }
}
