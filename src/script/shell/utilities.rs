//! The small programs that runbooks put around Kafka's tools.

use crate::base::{Problem, Trouble};
use crate::script::arguments::count;
use crate::script::help;
use crate::script::parse::verb_of;
use crate::tools::Terminal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Utility {
    Help,
    Cat,
    Echo,
    Seq,
    Grep,
    Head,
    Tail,
    Wc,
}

impl Utility {
    pub const ALL: [Self; 8] = [
        Self::Help,
        Self::Cat,
        Self::Echo,
        Self::Seq,
        Self::Grep,
        Self::Head,
        Self::Tail,
        Self::Wc,
    ];

    pub fn form(self) -> &'static str {
        [
            "help [COMMAND]",
            "cat [FILE...]",
            "echo [-e|-n] [TEXT...]",
            "seq [FIRST] LAST",
            "grep [-v] PLAIN-TEXT [FILE]",
            "head [-n N] [FILE]",
            "tail [-n N] [FILE]",
            "wc -l",
        ][self as usize]
    }

    pub fn name(self) -> &'static str {
        verb_of(self.form())
    }

    pub(super) fn run(
        self,
        arguments: &[String],
        terminal: &mut Terminal<'_>,
    ) -> Result<(), Problem> {
        let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
        let number = |text| count(text, 0, i64::MAX);
        match (self, &words[..]) {
            (Self::Help, [] | [_]) => help::run(words.first().copied(), terminal)?,
            (_, ["--help"]) => help::run(Some(self.name()), terminal)?,
            (Self::Cat, files) => {
                let text = self.read(files, terminal)?;
                terminal.write(&text);
            }
            (Self::Echo, ["-n", text @ ..]) => terminal.write(&text.join(" ")),
            (Self::Echo, ["-e", text @ ..]) => {
                let unescaped = |part: &str| part.replace("\\n", "\n").replace("\\t", "\t");
                terminal.out(
                    &text
                        .join(" ")
                        .split("\\\\")
                        .map(unescaped)
                        .collect::<Vec<_>>()
                        .join("\\"),
                )
            }
            (Self::Echo, text) => terminal.out(&text.join(" ")),
            (Self::Seq, &[last] | &[_, last]) => {
                for number in number(if words.len() == 1 { "1" } else { words[0] })?..=number(last)?
                {
                    terminal.out(&number.to_string());
                    terminal.spend(0)?;
                }
            }
            (Self::Grep, ["-v", wanted, files @ ..] | [wanted, files @ ..])
                if *wanted != "-v" || words.len() > 1 =>
            {
                // Taking a pattern for plain text would silently find the wrong lines.
                if wanted.starts_with(['-', '^'])
                    || wanted.ends_with('$')
                    || wanted.contains(['*', '[', '\\'])
                {
                    return Err(self.unexpected(wanted));
                }
                let text = self.read(files, terminal)?;
                text.lines()
                    .filter(|line| line.contains(wanted) != (words[0] == "-v"))
                    .for_each(|it| terminal.out(it));
            }
            (Self::Head | Self::Tail, _) => {
                let (most, files) = match words[..] {
                    ["-n", most, ref files @ ..] => (most, files),
                    [most, ref files @ ..] if most.starts_with('-') => {
                        (most.trim_start_matches(['-', 'n']), files)
                    }
                    ref files => ("10", files),
                };
                let (length, text) = (
                    number(most)?.try_into().unwrap_or(usize::MAX),
                    self.read(files, terminal)?,
                );
                let (skipped, kept) = match self {
                    Self::Head => (0, length),
                    _ if most.starts_with('+') => (length.saturating_sub(1), usize::MAX),
                    _ => (text.lines().count().saturating_sub(length), length),
                };
                text.lines()
                    .skip(skipped)
                    .take(kept)
                    .for_each(|line| terminal.out(line));
            }
            (Self::Wc, ["-l"]) => {
                let lines = self.read(&[], terminal)?.matches('\n').count();
                terminal.out(&lines.to_string());
            }
            (Self::Grep, _) | (_, []) => return Err(self.incomplete()),
            (_, [.., last]) => return Err(self.unexpected(last)),
        }
        Ok(())
    }

    fn incomplete(self) -> Problem {
        Problem::new(self.name(), Trouble::Incomplete(self.form()))
    }

    fn unexpected(self, word: &str) -> Problem {
        Problem::new(word, Trouble::Unexpected(self.form()))
    }

    /// The files, or with none, standard input. There is no keyboard to wait for.
    fn read(self, files: &[&str], terminal: &mut Terminal<'_>) -> Result<String, Problem> {
        let mut text = String::new();
        for file in files {
            let more = if file.starts_with('-') {
                Err(self.unexpected(file))
            } else {
                terminal.file(file)
            }?;
            terminal.spend(more.len())?;
            text += &more;
        }
        if files.is_empty() {
            let needs_input = || Problem::new(self.name(), Trouble::NoInput);
            text += &terminal.input.take().ok_or_else(needs_input)?;
        }
        Ok(text)
    }
}
