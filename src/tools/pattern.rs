//! The regular expressions by which tools choose topics and lines: the part of Java's and of grep's that these have use for.

/// These two keep matching cheap, and its recursion shallow.
const LONGEST: usize = 1024;
const DEEPEST: usize = 8;

/// For each place in the name, whether a match can have come that far.
type Reached = Vec<bool>;

/// A bit for each ASCII character. The last stands for all others too.
type CharSet = u128;

/// Reads a pattern and matches it in one pass. `None` is a pattern outside the subset.
struct Matcher<'a> {
    /// What is left to read.
    pattern: &'a str,
    name: &'a [char],
    ignores_case: bool,
    /// Whether `[[:digit:]]` is a class, as it is outside Java.
    has_named_classes: bool,
}

/// What one character of a pattern, or one escape, stands for.
enum Atom {
    Char(char),
    /// `\d`, `\w` or `\s`.
    Class(CharSet),
}

impl Atom {
    fn has(&self, c: char, ignores_case: bool) -> bool {
        match *self {
            Self::Char(only) => {
                only == c || (ignores_case && only.to_lowercase().eq(c.to_lowercase()))
            }
            Self::Class(set) => set >> u32::from(c).min(127) & 1 == 1,
        }
    }
}

const DIGITS: CharSet = between('0', '9');
const LETTERS: CharSet = between('a', 'z') | between('A', 'Z');
const SPACES: CharSet = between('\t', '\r') | between(' ', ' ');
const NAMED_CLASSES: [(&str, CharSet); 4] = [
    ("[:digit:]", DIGITS),
    ("[:alpha:]", LETTERS),
    ("[:alnum:]", DIGITS | LETTERS),
    ("[:space:]", SPACES),
];

/// The set with the other case of each of its letters.
fn in_both_cases(set: CharSet) -> CharSet {
    const CASES_APART: u32 = 'a' as u32 - 'A' as u32;
    set | (set & between('a', 'z')) >> CASES_APART | (set & between('A', 'Z')) << CASES_APART
}

const fn between(first: char, last: char) -> CharSet {
    let last = if last.is_ascii() { last as u32 } else { 127 };
    if first.is_ascii() {
        CharSet::MAX >> (127 - last) & CharSet::MAX << first as u32
    } else {
        0
    }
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
        let atom = match self.next()? {
            '^' => return Some(only_at(0, from)),
            '$' => return Some(only_at(self.name.len(), from)),
            '(' if depth < DEEPEST => return self.group(from, depth + 1),
            '(' | '*' | '+' | '?' | '{' => return None,
            '.' => Atom::Class(CharSet::MAX),
            '[' => Atom::Class(self.class()?),
            first => self.atom(first)?,
        };
        let quantifier = ['*', '+', '?'].into_iter().find(|&sign| self.eat(sign));
        let repeats = matches!(quantifier, Some('*' | '+'));
        let is_optional = matches!(quantifier, Some('*' | '?'));
        let mut to = vec![false; from.len()];
        for (at, &c) in self.name.iter().enumerate() {
            let is_in_set = atom.has(c, self.ignores_case);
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

        match self.next()? {
            'd' => Some(Atom::Class(DIGITS)),
            's' => Some(Atom::Class(SPACES)),
            'S' => Some(Atom::Class(!SPACES)),
            'w' => Some(Atom::Class(DIGITS | LETTERS | between('_', '_'))),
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
        if self.ignores_case {
            set = in_both_cases(set);
        }
        Some(if is_negated { !set } else { set })
    }

    /// Reads one atom of a class, or a range such as `a-z`.
    fn class_item(&mut self) -> Option<CharSet> {
        let mut named = NAMED_CLASSES.into_iter().filter(|_| self.has_named_classes);
        if let Some((name, set)) = named.find(|(name, _)| self.pattern.starts_with(name)) {
            self.pattern = &self.pattern[name.len()..];
            return Some(set);
        }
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
            // A line can hold such a character, and a set cannot tell it from the others.
            other if self.has_named_classes && !other.is_ascii() => None,
            first => self.atom(first),
        }
    }
}

impl Matcher<'_> {
    /// The places at which a match can end that begins at one of `from`.
    fn run(mut self, from: &[bool]) -> Option<Reached> {
        if self.pattern.len() > LONGEST {
            return None;
        }
        let reached = self.alternatives(from, 0)?;
        self.pattern.is_empty().then_some(reached)
    }
}

/// Whether Java's pattern matches all of the name. None if the pattern is outside the subset.
pub fn matches(pattern: &str, name: &str) -> Option<bool> {
    let name: Vec<char> = name.chars().collect();
    let start: Reached = (0..=name.len()).map(|at| at == 0).collect();
    let matcher = Matcher {
        pattern,
        name: &name,
        ignores_case: false,
        has_named_classes: false,
    };
    matcher.run(&start)?.pop()
}

/// Likewise, whether an extended expression of grep's matches any part of the line.
pub fn occurs_in(pattern: &str, line: &str, ignores_case: bool) -> Option<bool> {
    let name: Vec<char> = line.chars().collect();
    let matcher = Matcher {
        pattern,
        name: &name,
        ignores_case,
        has_named_classes: true,
    };
    Some(matcher.run(&vec![true; name.len() + 1])?.contains(&true))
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
