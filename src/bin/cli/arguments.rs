//! What the command line takes, and its help.

use crate::render;
use clap::Parser;
use replay_lab::text::message;
use std::path::PathBuf;

/// The subcommands, each with its arguments.
#[derive(Parser)]
#[command(name = "replay-lab", version, after_help = exit_status())]
#[command(about = message!("cli-about").to_string())]
pub enum Arguments {
    #[command(about = message!("cli-about-run").to_string(), after_help = exit_status())]
    Run {
        #[arg(help = message!("cli-help-file").to_string())]
        file: PathBuf,
        #[arg(long, help = message!("cli-help-json").to_string())]
        json: bool,
    },
    #[command(about = message!("cli-about-check").to_string(), after_help = exit_status())]
    Check {
        #[arg(required = true, help = message!("cli-help-paths").to_string())]
        paths: Vec<PathBuf>,
    },
    #[command(about = message!("cli-about-render").to_string(), after_help = exit_status())]
    Render {
        #[arg(help = message!("cli-help-file").to_string())]
        file: PathBuf,
        #[command(flatten)]
        options: render::Options,
    },
    #[command(about = message!("cli-about-import").to_string(), after_help = exit_status())]
    Import {
        #[arg(required = true, help = message!("cli-help-pastes").to_string())]
        files: Vec<PathBuf>,
    },
}

fn exit_status() -> String {
    message!("cli-exit-status").to_string()
}
