//! A scenario's variables. They are replaced as its text is read, so a run knows nothing of them.

use crate::base::{Limit, Problem, variable_name};
use std::rc::Rc;

/// The name and the value of a word such as `GROUP=billing`.
pub(super) fn assignment(word: &str) -> Option<(&str, &str)> {
    let name = variable_name(word);
    let value = word[name.len()..].strip_prefix('=')?;
    (!name.is_empty()).then_some((name, value))
}

/// What a line sets, if it does nothing else. `export NAME` sets nothing.
pub(super) fn assignments(words: &[String]) -> Option<Vec<(String, String)>> {
    let (is_export, words) = match words {
        [first, rest @ ..] if matches!(first.as_str(), "export" | "set") => {
            (first == "export", rest)
        }
        all => (false, all),
    };
    let is_bare = |word: &&String| is_export && variable_name(word) == *word;
    let pairs = words
        .iter()
        .filter(|word| !is_bare(word))
        .map(|word| assignment(word).map(|(name, value)| (name.into(), value.into())));
    pairs.collect::<Option<_>>().filter(|_| !words.is_empty())
}

/// The variables that the lines so far have set.
#[derive(Default)]
pub(super) struct Variables {
    values: Vec<(String, Rc<str>)>,
    /// How many bytes they have expanded to. Each line can double a value.
    expanded: usize,
}

impl Variables {
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Problem> {
        self.values.retain(|(other, _)| other != name);
        Limit::Variables.check(self.values.len() + 1, name)?;
        self.values.push((name.into(), value.into()));
        Ok(())
    }

    fn get(&self, name: &str) -> Option<Rc<str>> {
        let (_, value) = self.values.iter().find(|(own, _)| own == name)?;
        Some(value.clone())
    }

    /// The value of the variable that follows a `$` or a `%`, and how many bytes name it. None if it is not set.
    fn find(&self, sign: char, text: &str, in_shell: bool) -> Option<(Rc<str>, usize)> {
        const LONGEST_DEFAULT: usize = 200;
        let braced = text.strip_prefix('{').filter(|_| sign == '$');
        let name = variable_name(braced.unwrap_or(text));
        let rest = &braced.unwrap_or(text)[name.len()..];
        match (sign, braced) {
            ('%', _) => Some((self.get(name)?, name.len() + 1))
                .filter(|_| in_shell && rest.starts_with('%')),
            (_, None) => Some((self.get(name)?, name.len())),
            (_, Some(_)) if rest.starts_with('}') => Some((self.get(name)?, name.len() + 2)),
            (_, Some(_)) => {
                let rest = &rest[..rest.floor_char_boundary(LONGEST_DEFAULT)];
                let (default, _) = rest.strip_prefix(":-")?.split_once('}')?;
                let value = self.get(name).filter(|value| !value.is_empty());
                let is_plain = in_shell && !name.is_empty() && !default.contains(['\n', '\r', '$']);
                is_plain.then(|| {
                    (
                        value.unwrap_or(default.into()),
                        name.len() + default.len() + 4,
                    )
                })
            }
        }
    }

    /// As `find`, within the limit on a scenario's text.
    pub fn expand(
        &mut self,
        sign: char,
        text: &str,
        in_shell: bool,
    ) -> Result<Option<(Rc<str>, usize)>, Problem> {
        let found = self.find(sign, text, in_shell);
        if let Some((value, _)) = &found {
            self.expanded += value.len();
            Limit::TextBytes.check(self.expanded, "")?;
        }
        Ok(found)
    }

    /// A here-document's line, with the variables that are set replaced.
    pub fn expand_all(&mut self, mut line: &str) -> Result<String, Problem> {
        let mut text = String::new();
        while let Some((before, after)) = line.split_once('$') {
            text += before;
            let (value, length) = self.expand('$', after, false)?.unwrap_or(("$".into(), 0));
            text += &value;
            line = &after[length..];
        }
        Ok(text + line)
    }
}
