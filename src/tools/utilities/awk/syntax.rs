//! Reads as much of awk as picks lines, prints columns and sums them.

use crate::app::Amount;
use crate::base::variable_name;
use std::cmp::Ordering;

/// What a rule does, and when.
pub(super) struct Rule<'a> {
    pub when: When<'a>,
    pub actions: Vec<Action<'a>>,
}

pub(super) enum When<'a> {
    Begin,
    End,
    /// For each line that passes all of these.
    Line(Vec<Test<'a>>),
}

pub(super) enum Test<'a> {
    /// Whether the expression must be found in the term, or must not.
    Matches(Term<'a>, &'a str, bool),
    /// The first term must stand to the second in one of these ways.
    Compares(Term<'a>, &'static [Ordering], Term<'a>),
}

pub(super) enum Action<'a> {
    /// Items with spaces between them, each of which is some sums run together.
    Print(Vec<Vec<Sum<'a>>>),
    /// Sets a variable. `n += 1` is read as `n = n + 1`.
    Set(&'a str, Sum<'a>),
}

/// Terms, each with 1 or -1 for its sign. One alone keeps its text.
pub(super) type Sum<'a> = Vec<(i32, Term<'a>)>;

#[derive(Clone)]
pub(super) enum Term<'a> {
    /// 0 is the whole line.
    Column(usize),
    LastColumn,
    Variable(&'a str),
    Number(Amount),
    Text(String),
}

/// A longer sign comes before any that it begins with.
const COMPARISONS: [(&str, &[Ordering]); 6] = [
    ("==", &[Ordering::Equal]),
    ("!=", &[Ordering::Less, Ordering::Greater]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">", &[Ordering::Greater]),
    ("<", &[Ordering::Less]),
];

/// They would pass for variables, and silently mean something else.
const RESERVED: &str =
    "print printf if else for while do next exit getline length substr split in OFS FS ORS RS";

/// The text that is left to read. `None` from a method means that it is outside the subset.
struct Reader<'a>(&'a str);

/// The rules of a program, or else the text from which it is outside the subset.
pub(super) fn parse(program: &str) -> Result<Vec<Rule<'_>>, &str> {
    let mut reader = Reader(program);
    let mut rules = Vec::new();
    while !reader.0.trim().is_empty() {
        rules.push(reader.rule().ok_or(reader.0.trim())?);
        reader.eat(";");
    }
    Ok(rules)
}

impl<'a> Reader<'a> {
    fn is_at(&mut self, sign: &str) -> bool {
        self.0 = self.0.trim_start();
        self.0.starts_with(sign)
    }

    fn eat(&mut self, sign: &str) -> bool {
        let is_there = self.is_at(sign);
        if is_there {
            self.0 = &self.0[sign.len()..];
        }
        is_there
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest;
        taken
    }

    /// The text up to a closing sign, which it passes.
    fn until(&mut self, closer: char) -> Option<&'a str> {
        let (inside, rest) = self.0.split_once(closer)?;
        self.0 = rest;
        Some(inside)
    }

    fn rule(&mut self) -> Option<Rule<'a>> {
        let when = if self.eat("BEGIN") {
            When::Begin
        } else if self.eat("END") {
            When::End
        } else {
            let mut tests = Vec::new();
            while !self.is_at("{") && (tests.is_empty() || self.eat("&&")) {
                tests.push(self.test()?);
            }
            When::Line(tests)
        };
        let mut actions = Vec::new();
        if !self.eat("{") {
            let is_at_end = self.0.is_empty() || self.is_at(";");
            return is_at_end.then(|| Rule {
                when,
                actions: vec![Action::Print(Vec::new())],
            });
        }
        while !self.eat("}") {
            actions.push(self.action()?);
            (self.eat(";") || self.is_at("}")).then_some(())?;
        }
        Some(Rule { when, actions })
    }

    fn test(&mut self) -> Option<Test<'a>> {
        let is_negated = self.eat("!");
        if self.eat("/") {
            return Some(Test::Matches(
                Term::Column(0),
                self.until('/')?,
                !is_negated,
            ));
        }
        let term = self.term().filter(|_| !is_negated)?;
        let is_wanted = !self.eat("!~");
        if !is_wanted || self.eat("~") {
            self.eat("/").then_some(())?;
            return Some(Test::Matches(term, self.until('/')?, is_wanted));
        }
        match COMPARISONS.into_iter().find(|(sign, _)| self.eat(sign)) {
            Some((_, orders)) => Some(Test::Compares(term, orders, self.term()?)),
            // `NF` alone picks the lines that are not blank.
            None if matches!(term, Term::Variable("NF")) => Some(Test::Compares(
                term,
                &[Ordering::Greater],
                Term::Number(Amount::ZERO),
            )),
            None => None,
        }
    }

    fn action(&mut self) -> Option<Action<'a>> {
        self.is_at("");
        if variable_name(self.0) == "print" {
            self.eat("print");
            return self.items().map(Action::Print);
        }
        let own @ Term::Variable(name) = self.term()? else {
            return None;
        };
        let sum = if self.eat("++") {
            vec![(1, own), (1, Term::Number(Amount::ONE))]
        } else if self.eat("+=") {
            [vec![(1, own)], self.sum()?].concat()
        } else {
            self.eat("=").then(|| self.sum())??
        };
        Some(Action::Set(name, sum))
    }

    fn items(&mut self) -> Option<Vec<Vec<Sum<'a>>>> {
        let mut items: Vec<Vec<Sum<'a>>> = Vec::new();
        while !self.is_at("}") && !self.is_at(";") {
            if items.is_empty() || self.eat(",") {
                items.push(Vec::new());
            }
            items.last_mut()?.push(self.sum()?);
        }
        Some(items)
    }

    fn sum(&mut self) -> Option<Sum<'a>> {
        let mut terms = vec![(1, self.term()?)];
        while let Some((_, sign)) = [("+", 1), ("-", -1)]
            .into_iter()
            .find(|(sign, _)| self.eat(sign))
        {
            terms.push((sign, self.term()?));
        }
        Some(terms)
    }

    fn term(&mut self) -> Option<Term<'a>> {
        if self.eat("\"") {
            return Some(Term::Text(
                self.until('"')?.replace("\\t", "\t").replace("\\n", "\n"),
            ));
        }
        if self.eat("$NF") {
            return Some(Term::LastColumn);
        }
        let is_column = self.eat("$");
        let after_digits = self
            .0
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let digits = self.take(self.0.len() - after_digits.len());
        if is_column {
            return digits.parse().ok().map(Term::Column);
        } else if !digits.is_empty() {
            return Amount::parse(digits).map(Term::Number);
        }
        let name = variable_name(self.0);
        let is_plain = !name.is_empty() && RESERVED.split(' ').all(|word| word != name);
        is_plain.then(|| Term::Variable(self.take(name.len())))
    }
}
