//! The lines that a run would accept without a topic or a group, and that must go with it all the same.

use crate::app::DEAD_LETTERS;
use crate::script::{Instruction, Script, Subject};
use crate::world::{Command, Options};

/// What is taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    Topic(String),
    Group(String),
}

/// Takes the name out of the script's lines where they can do without it, and drops those that would bring it back.
pub(super) fn take_out(name: &Name, script: &Script, lines: &mut [Option<String>]) {
    let mut is_last_command_gone = false;
    for (index, statement) in script.statements.iter().enumerate() {
        let instruction = &statement.instruction;
        let reads_output = matches!(instruction, Instruction::Expect(it) if matches!(it.subject, Subject::Output(_)));
        let goes = names(instruction).contains(name) || (reads_output && is_last_command_gone);
        if instruction.is_command() {
            is_last_command_gone = goes;
        }
        let edits = edits(instruction, name);
        if !goes && edits.is_empty() {
            continue;
        }
        for line in &mut lines[script.lines_of(index)] {
            let edited = |line| {
                edits
                    .iter()
                    .fold(line, |line: String, (old, new)| line.replacen(old, new, 1))
            };
            *line = line.take().filter(|_| !goes).map(edited);
        }
    }
}

/// The group that this line declares, unless an earlier one has.
pub(super) fn group_begun_on(line: usize, script: &Script) -> Option<Name> {
    let mut declared = Vec::new();
    for (index, statement) in script.statements.iter().enumerate() {
        if let Instruction::World(Command::Group { name, .. }) = &statement.instruction
            && !declared.contains(&name)
        {
            if script.lines_of(index).start == line {
                return Some(Name::Group(name.clone()));
            }
            declared.push(name);
        }
    }
    None
}

fn options_of(instruction: &Instruction) -> Option<&Options> {
    match instruction {
        Instruction::World(Command::Group { options, .. } | Command::Start { options, .. }) => {
            Some(options)
        }
        _ => None,
    }
}

/// The texts to replace, so that an application no longer reads this topic among others, or sends dead letters to it.
fn edits(instruction: &Instruction, name: &Name) -> Vec<(String, String)> {
    let (Some(options), Name::Topic(topic)) = (options_of(instruction), name) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    if let Some(all) = options
        .topics
        .as_ref()
        .filter(|all| all.len() > 1 && all.contains(topic))
    {
        let others: Vec<&str> = all
            .iter()
            .map(String::as_str)
            .filter(|it| it != topic)
            .collect();
        edits.push((all.join(","), others.join(",")));
    }
    let dead_letters = format!("{DEAD_LETTERS}{topic}");
    if options
        .settings
        .get("on-error")
        .is_some_and(|it| it.to_string() == dead_letters)
    {
        edits.push((dead_letters, "stop".into()));
    }
    edits
}

/// What a line declares or writes to, and all that a tool's flags name.
fn names(instruction: &Instruction) -> Vec<Name> {
    let program = options_of(instruction).and_then(|options| options.program.as_ref());
    let published = program.iter().flat_map(|program| program.outputs());
    let mut names: Vec<Name> = published
        .map(|topic| Name::Topic(topic.to_string()))
        .collect();
    match instruction {
        Instruction::World(Command::Topic { name, .. }) => names.push(Name::Topic(name.clone())),
        Instruction::World(Command::Group { name, .. }) => names.push(Name::Group(name.clone())),
        Instruction::Tool(invocation) => names.extend(in_flags(&invocation.arguments)),
        Instruction::Shell(pipeline) => names.extend(
            pipeline
                .stages
                .iter()
                .flat_map(|it| in_flags(&it.arguments)),
        ),
        _ => {}
    }
    names
}

/// A flag's value may follow a space or `=`.
fn in_flags(arguments: &[String]) -> Vec<Name> {
    let words: Vec<&str> = arguments
        .iter()
        .flat_map(|word| word.splitn(2, '='))
        .collect();
    let named = |pair: &[&str]| match pair[0].trim_start_matches('-') {
        "group" | "group.id" => Some(Name::Group(pair[1].into())),
        "topic" | "topic-partitions" | "entity-name" => {
            Some(Name::Topic(pair[1].split(':').next()?.into()))
        }
        _ => None,
    };
    words.windows(2).filter_map(named).collect()
}
