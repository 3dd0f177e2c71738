//! The small programs that runbooks put around Kafka's tools.

mod awk;
mod grep;
mod sort;

use super::help;
use super::terminal::Terminal;
use crate::app::Amount;
use crate::base::{Problem, Trouble};
use crate::script::arguments::count;
use crate::script::shell::Utility;

impl Utility {
    pub(super) fn run(
        self,
        arguments: &[String],
        terminal: &mut Terminal<'_>,
    ) -> Result<(), Problem> {
        let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
        match self {
            Self::Help if words.len() > 1 => return Err(self.misfit(&words)),
            Self::Help => help::run(words.first().copied(), terminal)?,
            _ if words == ["--help"] => help::run(Some(self.name()), terminal)?,
            Self::Cat => {
                let text = self.read(&words, terminal)?;
                terminal.write(&text);
            }
            Self::Echo => echo(&words, terminal),
            Self::Seq => seq(&words, terminal)?,
            Self::Grep => grep::run(&words, terminal)?,
            Self::Sort => sort::run(&words, terminal)?,
            Self::Awk => awk::run(&words, terminal)?,
            // A `sleep` is run as an `advance`, and never gets here.
            Self::True | Self::Sleep => {}
            Self::Head => head(&words, terminal)?,
            Self::Tail => tail(&words, terminal)?,
            Self::Wc if words != ["-l"] => return Err(self.misfit(&words)),
            Self::Wc => {
                let lines = terminal.take_input()?.matches('\n').count();
                terminal.out(&lines.to_string());
            }
        }
        Ok(())
    }

    /// The problem of arguments that do not fit its form. It blames the last.
    fn misfit(self, words: &[&str]) -> Problem {
        match words.last() {
            Some(word) => Problem::new(word, Trouble::Unexpected(self.form())),
            None => Problem::new(self.name(), Trouble::Incomplete(self.form())),
        }
    }

    /// The text of the files, or with none, standard input.
    fn read(self, files: &[&str], terminal: &mut Terminal<'_>) -> Result<String, Problem> {
        if files.is_empty() {
            return Ok(terminal.take_input()?.to_string());
        }
        let mut text = String::new();
        for file in files {
            if file.starts_with('-') {
                return Err(self.misfit(&[file]));
            }
            let more = terminal.file(file)?;
            terminal.spend(more.len())?;
            text += &more;
        }
        Ok(text)
    }
}

/// One-letter options, alone or run together as in `-iE`, and the words that are none.
struct Options<'a> {
    given: Vec<(char, &'a str)>,
    operands: Vec<&'a str>,
}

impl<'a> Options<'a> {
    /// `plain` has the letters that stand alone, and `valued` those that take a value.
    fn parse(
        utility: Utility,
        words: &[&'a str],
        plain: &str,
        valued: &str,
    ) -> Result<Self, Problem> {
        let mut options = Self {
            given: Vec::new(),
            operands: Vec::new(),
        };
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            match word.strip_prefix('-') {
                Some("-") => options.operands.extend(&mut words),
                Some("") | None => options.operands.push(word),
                Some(letters) => {
                    let rest = letters.trim_start_matches(|letter| plain.contains(letter));
                    let alone = &letters[..letters.len() - rest.len()];
                    options
                        .given
                        .extend(alone.chars().map(|letter| (letter, "")));
                    let mut rest = rest.chars();
                    match rest.next() {
                        None => {}
                        Some(letter) if valued.contains(letter) => {
                            let attached = Some(rest.as_str()).filter(|value| !value.is_empty());
                            let value = attached.or_else(|| words.next());
                            options
                                .given
                                .push((letter, value.ok_or_else(|| utility.misfit(&[]))?));
                        }
                        Some(_) => return Err(utility.misfit(&[word])),
                    }
                }
            }
        }
        Ok(options)
    }

    fn values(&self, wanted: char) -> impl Iterator<Item = &'a str> {
        self.given
            .iter()
            .filter(move |(letter, _)| *letter == wanted)
            .map(|&(_, value)| value)
    }

    fn has(&self, wanted: char) -> bool {
        self.values(wanted).next().is_some()
    }
}

/// A line's columns, parted by `separator` or, with none, by blanks.
fn columns<'a>(line: &'a str, separator: Option<&str>) -> Vec<&'a str> {
    match separator {
        Some(separator) if !line.is_empty() => line.split(separator).collect(),
        _ => line.split_whitespace().collect(),
    }
}

/// The number with which a column begins, which is 0 for a word or a dash.
fn leading_number(text: &str) -> Amount {
    let text = text.trim_start();
    let digits = text.strip_prefix('-').unwrap_or(text);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    Amount::parse(text[..text.len() - rest.len()].trim_end_matches('.')).unwrap_or_default()
}

fn number(text: &str) -> Result<i64, Problem> {
    count(text, 0, i64::MAX)
}

fn echo(words: &[&str], terminal: &mut Terminal<'_>) {
    match words {
        ["-n", text @ ..] => terminal.write(&text.join(" ")),
        ["-e", text @ ..] => {
            let unescaped = |part: &str| part.replace("\\n", "\n").replace("\\t", "\t");
            let parts: Vec<String> = text.join(" ").split("\\\\").map(unescaped).collect();
            terminal.out(&parts.join("\\"));
        }
        text => terminal.out(&text.join(" ")),
    }
}

fn seq(words: &[&str], terminal: &mut Terminal<'_>) -> Result<(), Problem> {
    let numbers = match words {
        [last] => 1..=number(last)?,
        [first, last] => number(first)?..=number(last)?,
        _ => return Err(Utility::Seq.misfit(words)),
    };
    for number in numbers {
        terminal.out(&number.to_string());
        terminal.spend(0)?;
    }
    Ok(())
}

/// The arguments of `head` or `tail`.
struct Excerpt<'a> {
    lines: usize,
    /// Whether the number was written `+N`, which to `tail` means from that line on.
    has_plus: bool,
    files: &'a [&'a str],
}

impl<'a> Excerpt<'a> {
    fn parse(words: &'a [&'a str]) -> Result<Self, Problem> {
        let (lines, files) = match words {
            ["-n", lines, files @ ..] => (*lines, files),
            [flag, files @ ..] if flag.starts_with('-') => {
                (flag.trim_start_matches(['-', 'n']), files)
            }
            files => ("10", files),
        };
        Ok(Self {
            lines: number(lines)?.try_into().unwrap_or(usize::MAX),
            has_plus: lines.starts_with('+'),
            files,
        })
    }
}

fn head(words: &[&str], terminal: &mut Terminal<'_>) -> Result<(), Problem> {
    let excerpt = Excerpt::parse(words)?;
    let text = Utility::Head.read(excerpt.files, terminal)?;
    for line in text.lines().take(excerpt.lines) {
        terminal.out(line);
    }
    Ok(())
}

fn tail(words: &[&str], terminal: &mut Terminal<'_>) -> Result<(), Problem> {
    let excerpt = Excerpt::parse(words)?;
    let text = Utility::Tail.read(excerpt.files, terminal)?;
    let skipped = if excerpt.has_plus {
        excerpt.lines.saturating_sub(1)
    } else {
        text.lines().count().saturating_sub(excerpt.lines)
    };
    for line in text.lines().skip(skipped) {
        terminal.out(line);
    }
    Ok(())
}
