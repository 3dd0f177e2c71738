//! Tells the lines that bring records in from those of an operator.

use crate::script::Instruction;
use crate::script::Tool;
use crate::script::shell::{Input, Pipeline, Program};
use crate::world::Command;

/// Whether a line produces records, or prepares a topic for them.
pub(super) fn is_traffic(instruction: &Instruction) -> bool {
    match instruction {
        Instruction::World(command) => matches!(
            command,
            Command::Produce { .. }
                | Command::Topic { .. }
                | Command::Effect(_)
                | Command::EndTransaction { .. }
        ),
        Instruction::Tool(call) => is_traffic_tool(call.tool, &call.arguments),
        Instruction::Shell(pipeline) => is_traffic_pipeline(pipeline),
        Instruction::Version
        | Instruction::Title(_)
        | Instruction::Say(_)
        | Instruction::Assign(_)
        | Instruction::Switch(_)
        | Instruction::Ask(_)
        | Instruction::Expect(_) => false,
    }
}

fn is_traffic_tool(tool: Tool, arguments: &[String]) -> bool {
    let deletes = arguments.iter().any(|flag| flag == "--delete");
    tool == Tool::ConsoleProducer || (tool == Tool::Topics && !deletes)
}

fn is_traffic_pipeline(Pipeline { input, stages, .. }: &Pipeline) -> bool {
    let mut has_tool = false;
    for stage in stages {
        if let Program::Tool(tool) = stage.program {
            if !is_traffic_tool(tool, &stage.arguments) {
                return false;
            }
            has_tool = true;
        }
    }
    // Text that is typed out may be on its way to a producer, through a file.
    let echoes = stages
        .first()
        .is_some_and(|first| first.program == Program::ECHO);
    has_tool || echoes || matches!(input, Some(Input::Document(_)))
}
