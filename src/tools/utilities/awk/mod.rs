//! The little of `awk` that picks lines, prints columns and sums them.

mod syntax;

use super::grep::Search;
use super::{Options, columns, leading_number};
use crate::app::Amount;
use crate::base::{Foreign, Problem, Trouble};
use crate::script::shell::Utility;
use crate::tools::terminal::Terminal;
use syntax::{Action, Rule, Sum, Term, Test, When};

/// It bounds the work for each line, and the number of variables.
const LONGEST_PROGRAM: usize = 1000;

/// A run of a program, at one line of its input.
#[derive(Default)]
struct Machine<'a> {
    line: &'a str,
    columns: Vec<&'a str>,
    /// `NR`.
    lines_read: usize,
    variables: Vec<(&'a str, String)>,
}

pub(super) fn run(words: &[&str], terminal: &mut Terminal<'_>) -> Result<(), Problem> {
    let options = Options::parse(Utility::Awk, words, "", "F")?;
    let foreign = |text: &str| Problem::new(text, Trouble::Foreign(Foreign::Awk));
    let [program, files @ ..] = &options.operands[..] else {
        return Err(Utility::Awk.misfit(&[]));
    };
    if program.len() > LONGEST_PROGRAM {
        return Err(foreign(program));
    }
    let rules = syntax::parse(program)
        .map_err(|rest| foreign(if rest.is_empty() { program } else { rest }))?;
    let separator = match options.values('F').last() {
        None | Some(" ") => None,
        Some("\\t") => Some("\t"),
        Some(one) if one.chars().count() == 1 => Some(one),
        // More would be a regular expression.
        Some(other) => return Err(foreign(other)),
    };

    let text = Utility::Awk.read(files, terminal)?;
    let mut machine = Machine::default();
    for Rule { actions, .. } in rules.iter().filter(|rule| matches!(rule.when, When::Begin)) {
        machine.act(actions, terminal)?;
    }
    for line in text.lines() {
        terminal.spend(program.len() * (line.len() / 16 + 1))?;
        machine.line = line;
        machine.columns = columns(line, separator);
        machine.lines_read += 1;
        for rule in &rules {
            if machine.is_picked(&rule.when, terminal)? {
                machine.act(&rule.actions, terminal)?;
            }
        }
    }
    for Rule { actions, .. } in rules.iter().filter(|rule| matches!(rule.when, When::End)) {
        machine.act(actions, terminal)?;
    }
    Ok(())
}

impl<'a> Machine<'a> {
    fn text(&self, term: &Term<'_>) -> String {
        match *term {
            Term::Column(0) => self.line.into(),
            Term::Column(number) => self
                .columns
                .get(number - 1)
                .copied()
                .unwrap_or_default()
                .into(),
            Term::LastColumn => self.columns.last().copied().unwrap_or_default().into(),
            Term::Variable("NR") => self.lines_read.to_string(),
            Term::Variable("NF") => self.columns.len().to_string(),
            Term::Variable(name) => {
                let found = self.variables.iter().find(|(own, _)| *own == name);
                found.map(|(_, value)| value.clone()).unwrap_or_default()
            }
            Term::Number(number) => number.to_string(),
            Term::Text(ref text) => text.clone(),
        }
    }

    fn value(&self, sum: &Sum<'_>) -> String {
        if let [(_, only)] = &sum[..] {
            return self.text(only);
        }
        let signed = |(sign, term): &(i32, Term<'_>)| leading_number(&self.text(term)).times(*sign);
        sum.iter()
            .map(signed)
            .fold(Amount::ZERO, |total, part| total + part)
            .to_string()
    }

    /// None if awk would compare the term as text. A variable that was never set is 0.
    fn number(&self, term: &Term<'_>) -> Option<Amount> {
        match (term, self.text(term)) {
            (Term::Text(_), _) => None,
            (Term::Variable(_), text) if text.is_empty() => Some(Amount::ZERO),
            (_, text) => Amount::parse(text.trim()),
        }
    }

    fn is_picked(&self, when: &When<'_>, terminal: &mut Terminal<'_>) -> Result<bool, Problem> {
        let When::Line(tests) = when else {
            return Ok(false);
        };
        for test in tests {
            let passes = match test {
                Test::Matches(term, expression, is_wanted) => {
                    let search = Search::new(expression.to_string(), expression, false)?;
                    search.finds(&self.text(term), terminal)? == *is_wanted
                }
                Test::Compares(left, orders, right) => {
                    orders.contains(&match (self.number(left), self.number(right)) {
                        (Some(left), Some(right)) => left.cmp(&right),
                        _ => self.text(left).cmp(&self.text(right)),
                    })
                }
            };
            if !passes {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn act(&mut self, actions: &[Action<'a>], terminal: &mut Terminal<'_>) -> Result<(), Problem> {
        for action in actions {
            match action {
                Action::Print(items) if items.is_empty() => terminal.out(self.line),
                Action::Print(items) => {
                    let item =
                        |sums: &Vec<Sum<'_>>| sums.iter().map(|sum| self.value(sum)).collect();
                    terminal.out(&items.iter().map(item).collect::<Vec<String>>().join(" "));
                }
                Action::Set(name, sum) => {
                    let value = self.value(sum);
                    terminal.spend(value.len())?;
                    self.variables.retain(|(own, _)| own != name);
                    self.variables.push((name, value));
                }
            }
        }
        terminal.spend(0)
    }
}
