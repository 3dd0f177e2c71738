//! Holds the names that `@group` and `@allow` give to the things that the step's scenarios have.

use crate::base::{Noun, Problem, Trouble};
use crate::course::{Rule, Step};
use crate::script::{Diagnostic, Tool, parse_after};
use crate::world::World;

/// What the names of one step may refer to.
struct Known<'a> {
    /// As each of the step's scenarios leaves it.
    worlds: &'a [World],
    rules: &'a [Rule],
}

/// Each name that nothing has, placed in `source`.
pub(super) fn slips(step: &Step, worlds: &[World], source: &str) -> Vec<Diagnostic> {
    let rules = step.allowed.as_deref().unwrap_or_default();
    let known = Known { worlds, rules };
    let mut slips = Vec::new();
    if let Some(name) = &step.group
        && let Err(problem) = known.find(Noun::Group, name)
    {
        slips.push(Diagnostic::within(source, step.group_span.clone(), problem));
    }
    for rule in rules {
        if let Err(problem) = known.check_words(rule).and(known.check_settings(rule)) {
            slips.push(Diagnostic::within(source, step.allow_span.clone(), problem));
        }
    }
    slips
}

impl Known<'_> {
    /// Refuses a group, a topic or a consumer that no world has.
    fn find(&self, noun: Noun, name: &str) -> Result<(), Problem> {
        let mut found = Ok(());
        for world in self.worlds {
            found = match noun {
                Noun::Group => world.find_app(name).map(drop),
                Noun::Topic => world.find_topic(name).map(drop),
                _ => world.find_process(name).map(drop),
            };
            if found.is_ok() {
                break;
            }
        }
        found
    }

    /// Whether a rule lets the learner make a consumer or a group of this name.
    fn can_be_made(&self, name: &str) -> bool {
        self.rules.iter().any(|rule| {
            let needed = match &*rule.command {
                "start" => "group",
                "group" => "topic",
                _ => return false,
            };
            rule.words.iter().any(|word| word == name)
                && rule.settings.iter().any(|(key, _)| key == needed)
        })
    }

    fn check_words(&self, rule: &Rule) -> Result<(), Problem> {
        const NOT_NAMES: [&str; 4] = ["before", "after", "poison", "tombstone"];
        if let Some(tool) = Tool::named(&rule.command) {
            return self.check_arguments(tool, &rule.words);
        }
        let noun = match &*rule.command {
            "topic" | "produce" | "redrive" => Noun::Topic,
            "group" | "snapshot" | "restore" | "wipe" | "backfill" | "reload" => Noun::Group,
            "start" | "stop" | "crash" | "throw" | "freeze" | "disarm" => Noun::Consumer,
            _ => return Ok(()),
        };
        match rule.words.first() {
            Some(name) if !NOT_NAMES.contains(&&**name) && !self.can_be_made(name) => {
                self.find(noun, name)
            }
            _ => Ok(()),
        }
    }

    /// Each word must be one of the tool's flags, a flag's value, a topic or a group.
    fn check_arguments(&self, tool: Tool, words: &[String]) -> Result<(), Problem> {
        let flags = tool.flags();
        let flags = || flags.iter().map(|flag| flag.name());
        let mut is_name = true;
        for word in words {
            let flag = word.strip_prefix("--");
            match flag {
                Some(flag) if !flags().any(|known| known == flag) => {
                    return Err(Problem::unknown(Noun::Option, flag, flags()));
                }
                None if is_name => {
                    let topic = word.split(':').next().unwrap_or_default();
                    self.find(Noun::Topic, topic)
                        .or_else(|_| self.find(Noun::Group, word))?;
                }
                _ => {}
            }
            is_name = matches!(flag, None | Some("group" | "topic"));
        }
        Ok(())
    }

    fn check_settings(&self, rule: &Rule) -> Result<(), Problem> {
        if !rule.configures() {
            return Ok(());
        }
        let command = &*rule.command;
        let name = if command == "broker" { "" } else { "name" };
        let effects = || {
            self.worlds
                .iter()
                .take(1)
                .flat_map(|world| world.source().own_effects())
                .cloned()
                .collect()
        };
        let read = |setting: String| match parse_after(
            effects(),
            &format!("{command} {name} {setting}"),
        ) {
            Ok(_) => Ok(()),
            Err(mut diagnostics) => Err(diagnostics.swap_remove(0).problem),
        };
        // For a value that is made up here, only a name can be wrong.
        let read_names = |setting| match read(setting) {
            Err(problem) if matches!(problem.trouble, Trouble::Unknown { .. }) => Err(problem),
            _ => Ok(()),
        };
        let read_step = |step: &String| read_names(format!("loop=\"poll each({step})\""));
        for (key, values) in &rule.settings {
            if key != "loop" {
                read_names(format!("{key}=1"))?;
            }
            for value in values {
                match &**key {
                    "loop" => read_step(value)?,
                    "group" if !self.can_be_made(value) => self.find(Noun::Group, value)?,
                    "topic" => self.find(Noun::Topic, value)?,
                    "assign" => {}
                    _ => read(format!("{key}={value}"))?,
                }
            }
        }
        rule.without.iter().try_for_each(read_step)
    }
}
