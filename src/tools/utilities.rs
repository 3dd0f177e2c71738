//! The small programs that runbooks put around Kafka's tools.

use super::help;
use super::terminal::Terminal;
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
            Self::Grep => grep(&words, terminal)?,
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

fn grep(words: &[&str], terminal: &mut Terminal<'_>) -> Result<(), Problem> {
    let inverts = words.first() == Some(&"-v");
    let rest = if inverts { &words[1..] } else { words };
    let [wanted, files @ ..] = rest else {
        return Err(Utility::Grep.misfit(&[]));
    };
    // Taking a pattern for plain text would silently find the wrong lines.
    if wanted.starts_with(['-', '^']) || wanted.ends_with('$') || wanted.contains(['*', '[', '\\'])
    {
        return Err(Utility::Grep.misfit(&[wanted]));
    }
    for line in Utility::Grep.read(files, terminal)?.lines() {
        if line.contains(wanted) != inverts {
            terminal.out(line);
        }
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
