//! The regular expressions by which tools choose topics: the part of Java's that a name has use for.

/// These two keep matching cheap, and its recursion shallow.
const LONGEST: usize = 1024;
const DEEPEST: usize = 8;

/// For each place in the name, whether a match can have come that far.
type Reached = Vec<bool>;

/// A bit for each ASCII character, which are all that a topic's name can hold.
type CharSet = u128;

/// Reads a pattern and matches it in one pass. `None` is a pattern outside the subset.
struct Matcher<'a> {
    /// What is left to read.
    pattern: &'a str,
    name: &'a [u8],
}

/// What one character of a pattern, or one escape, stands for.
enum Atom {
    Char(char),
    /// `\d` or `\w`.
    Class(CharSet),
}

impl Atom {
    fn set(self) -> CharSet {
        match self {
            Self::Char(only) => between(only, only),
            Self::Class(set) => set,
        }
    }
}

fn between(first: char, last: char) -> CharSet {
    (u32::from(first)..=u32::from(last).min(127)).fold(0, |set, code| set | 1 << code)
}

fn union(a: &[bool], b: &[bool]) -> Reached {
    a.iter().zip(b).map(|(a, b)| a | b).collect()
}

/// Drops every match but the one that has come to `place`.
fn only_at(place: usize, from: &[bool]) -> Reached {
    (0..from.len()).map(|at| at == place && from[at]).collect()
}

impl Matcher<'_> {
    fn next(&mut self) -> Option<char> {
        let next = self.pattern.chars().next()?;
        self.pattern = &self.pattern[next.len_utf8()..];
        Some(next)
    }

    /// Moves past this character if it comes next, and says whether it did.
    fn eat(&mut self, wanted: char) -> bool {
        self.pattern.starts_with(wanted) && self.next().is_some()
    }

    /// Matches `a|b`, up to a closing bracket or the end.
    fn alternatives(&mut self, from: &[bool], depth: usize) -> Option<Reached> {
        let mut earlier = vec![false; from.len()];
        let mut reached = from.to_vec();
        while !self.pattern.is_empty() && !self.pattern.starts_with(')') {
            if self.eat('|') {
                earlier = union(&earlier, &reached);
                reached = from.to_vec();
            } else {
                reached = self.term(&reached, depth)?;
            }
        }
        Some(union(&earlier, &reached))
    }

    /// Matches an anchor, a group or one character, with its quantifier.
    fn term(&mut self, from: &[bool], depth: usize) -> Option<Reached> {
        let set = match self.next()? {
            '^' => return Some(only_at(0, from)),
            '$' => return Some(only_at(self.name.len(), from)),
            '(' if depth < DEEPEST => return self.group(from, depth + 1),
            '(' | '*' | '+' | '?' | '{' => return None,
            '.' => CharSet::MAX,
            '[' => self.class()?,
            first => self.atom(first)?.set(),
        };
        let quantifier = ['*', '+', '?'].into_iter().find(|&sign| self.eat(sign));
        let repeats = matches!(quantifier, Some('*' | '+'));
        let is_optional = matches!(quantifier, Some('*' | '?'));
        let mut to = vec![false; from.len()];
        for (at, &byte) in self.name.iter().enumerate() {
            let is_in_set = set >> (byte & 127) & 1 == 1;
            to[at + 1] = is_in_set && (from[at] || repeats && to[at]);
        }
        Some(if is_optional { union(from, &to) } else { to })
    }

    /// Matches what follows `(`.
    fn group(&mut self, from: &[bool], depth: usize) -> Option<Reached> {
        let inside = self.alternatives(from, depth)?;
        if !self.eat(')') {
            return None;
        }
        if self.eat('?') {
            return Some(union(from, &inside));
        }
        Some(inside)
    }

    /// Reads the character or the escape that begins with `first`.
    fn atom(&mut self, first: char) -> Option<Atom> {
        if first != '\\' {
            return Some(Atom::Char(first));
        }
        let digits = between('0', '9');
        let letters = between('a', 'z') | between('A', 'Z');
        match self.next()? {
            'd' => Some(Atom::Class(digits)),
            'w' => Some(Atom::Class(digits | letters | between('_', '_'))),
            other if other.is_ascii_alphanumeric() => None,
            other => Some(Atom::Char(other)),
        }
    }

    /// Reads what follows `[`. A `]` that comes first stands for itself.
    fn class(&mut self) -> Option<CharSet> {
        let is_negated = self.eat('^');
        let mut set = self.class_item()?;
        while !self.eat(']') {
            set |= self.class_item()?;
        }
        Some(if is_negated { !set } else { set })
    }

    /// Reads one atom of a class, or a range such as `a-z`.
    fn class_item(&mut self) -> Option<CharSet> {
        let first = match self.class_atom()? {
            Atom::Char(first) => first,
            Atom::Class(set) => return Some(set),
        };
        if self.pattern.starts_with("-]") || !self.eat('-') {
            return Some(between(first, first));
        }
        match self.class_atom()? {
            Atom::Char(last) if first <= last => Some(between(first, last)),
            Atom::Char(_) | Atom::Class(_) => None,
        }
    }

    fn class_atom(&mut self) -> Option<Atom> {
        match self.next()? {
            // Java reads these as a nested class and an intersection.
            '[' | '&' => None,
            first => self.atom(first),
        }
    }
}

/// Whether the pattern matches all of the name. None if the pattern is outside the subset.
pub fn matches(pattern: &str, name: &str) -> Option<bool> {
    if pattern.len() > LONGEST {
        return None;
    }
    let mut matcher = Matcher {
        pattern,
        name: name.as_bytes(),
    };
    let start: Reached = (0..=name.len()).map(|at| at == 0).collect();
    let mut reached = matcher.alternatives(&start, 0)?;
    if !matcher.pattern.is_empty() {
        return None;
    }
    reached.pop()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_whole_names_or_declines() {
        for pattern in [
            "orders.v2",
            "^ord.*$",
            r"[a-z]+\.v\d",
            r"x|\w*[._-]v2?",
            "(pay|ord)ers(-dlq)?[^a]v2",
        ] {
            assert_eq!(matches(pattern, "orders.v2"), Some(true), "{pattern}");
        }
        for pattern in [
            "",
            "orders",
            "rders.*",
            r"\w+",
            "orders.v2.+",
            "orders$.v2",
            "é",
        ] {
            assert_eq!(matches(pattern, "orders.v2"), Some(false), "{pattern}");
        }
        for pattern in [
            "*",
            "(a",
            "a)",
            "[a",
            "a{2}",
            "(ab)*",
            "(?i)a",
            r"\b",
            "a\\",
            "[z-a]",
            &"(".repeat(999),
        ] {
            assert_eq!(matches(pattern, "orders.v2"), None, "{pattern}");
        }
    }
}
