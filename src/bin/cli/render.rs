//! `replay-lab render`: pictures of a scenario.

use crate::terminal::{Verdict, print};
use clap::Args;
use replay_lab::script::Script;
use replay_lab::session::Run;
use replay_lab::text::message;
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::picture::Picture;

/// Which picture is wanted.
#[derive(Args)]
pub struct Options {
    #[arg(long, help = message!("cli-help-width").to_string())]
    #[arg(default_value_t = 1200, value_parser = clap::value_parser!(i32).range(800..=20_000))]
    width: i32,
}

/// Draws a scenario, which `run` has taken to its end.
pub fn draw(options: &Options, _script: &Script, run: &Run) -> Verdict {
    let picture = Picture::of(Focus::of(run, Choice::default()), options.width);
    print(picture.svg.trim_end());
    Verdict::Holds
}
