//! `replay-lab render`: pictures of a scenario.

use crate::input::reason;
use crate::terminal::{Verdict, print, refuse, remark};
use clap::Args;
use replay_lab::script::Script;
use replay_lab::session::Run;
use replay_lab::text::{Message, message};
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::picture::{Animation, Deck, Picture, Recorder, Telling, WIDTHS};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Which picture is wanted.
#[derive(Args)]
pub struct Options {
    #[arg(long, help = message!("cli-help-width").to_string(), default_value_t = 1200)]
    #[arg(value_parser = clap::value_parser!(i32).range(i64::from(*WIDTHS.start())..=i64::from(*WIDTHS.end())))]
    width: i32,
    #[arg(long, help = message!("pictures-help-animate").to_string())]
    animate: bool,
    #[arg(long, help = message!("pictures-help-slides").to_string())]
    #[arg(value_name = "DIR", conflicts_with = "animate")]
    slides: Option<PathBuf>,
}

/// Draws a scenario, which `run` has taken to its end.
pub fn draw(options: &Options, script: &Script, run: &Run) -> Verdict {
    let width = options.width;
    if let Some(folder) = &options.slides {
        let story = Recorder::for_slides(script, Telling::default(), width).finish();
        return write_slides(&Deck::whole(story), folder).map_or_else(refuse, |()| Verdict::Holds);
    }
    let picture = if options.animate {
        let story = Recorder::for_animation(script, Telling::default(), width).finish();
        let animation = Animation::of(story);
        if let count @ 1.. = animation.captions_left_out {
            remark(&message!("pictures-captions-left-out", count).to_string());
        }
        animation.picture
    } else {
        Picture::of(Focus::of(run, Choice::default()), width)
    };
    print(picture.svg.trim_end());
    Verdict::Holds
}

/// Prints the path of each file that it has written.
fn write_slides(deck: &Deck, folder: &Path) -> Result<(), Message> {
    fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
    for file in deck.slides().iter().chain([&deck.printable()]) {
        let path = folder.join(&file.name);
        fs::write(&path, &file.text).map_err(|error| unwritable(&path, &error))?;
        print(&path.display().to_string());
    }
    Ok(())
}

fn unwritable(path: &Path, error: &io::Error) -> Message {
    let file = path.display().to_string();
    message!("pictures-unwritable", file, error = reason(error))
}
