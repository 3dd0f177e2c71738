//! Plays a story and draws it a slice at a time, and then hands the user the file.

use crate::text::{Message, message};
use crate::ui::shell::download;
use crate::ui::state::Work;
use crate::view::picture::{Animation, Deck, File, Recorder};
use leptos::prelude::*;
use rawzip::ZipArchiveWriter;
use std::io::Write;
use std::ops::ControlFlow;
use web_sys::{Blob, Url};

/// The file that is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Product {
    Animation,
    Printable,
    /// Of each slide's SVG.
    Zip,
}

impl Product {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Animation => "animated.svg",
            Self::Printable => "slides.html",
            Self::Zip => "slides.zip",
        }
    }
}

pub struct Drawing {
    recorder: Recorder,
    /// Once the story has been played, if slides are wanted.
    deck: Option<Deck>,
    product: Product,
    name: String,
    /// What the user should know about the file.
    remarks: Vec<Message>,
    status: RwSignal<Message>,
}

impl Drawing {
    pub fn new(
        recorder: Recorder,
        product: Product,
        name: String,
        status: RwSignal<Message>,
    ) -> Self {
        Self {
            recorder,
            deck: None,
            product,
            name,
            remarks: Vec::new(),
            status,
        }
    }

    /// Breaks with the file's contents, or with None if they could not be made.
    fn draw(&mut self) -> ControlFlow<Option<Vec<u8>>> {
        if let Some(deck) = &mut self.deck {
            if deck.draw_next() {
                return ControlFlow::Continue(());
            }
            return ControlFlow::Break(match self.product {
                Product::Zip => zipped(deck.slides()).ok(),
                Product::Animation | Product::Printable => Some(deck.printable().text.into()),
            });
        }
        let Some(story) = self.recorder.work() else {
            return ControlFlow::Continue(());
        };
        if story.is_cut_short {
            self.remarks.push(message!("pictures-cut-short"));
        }
        if self.product != Product::Animation {
            self.deck = Some(Deck::new(story));
            return ControlFlow::Continue(());
        }
        let animation = Animation::of(story);
        if let count @ 1.. = animation.captions_left_out {
            self.remarks
                .push(message!("pictures-captions-left-out", count));
        }
        ControlFlow::Break(Some(animation.picture.svg.into()))
    }
}

impl Work for Drawing {
    fn step(&mut self) -> ControlFlow<()> {
        let ControlFlow::Break(contents) = self.draw() else {
            return ControlFlow::Continue(());
        };
        let outcome = match contents.and_then(|contents| save(&self.name, &contents)) {
            Some(()) => message!("pictures-saved", file = &self.name),
            None => message!("pictures-not-saved"),
        };
        self.remarks.insert(0, outcome);
        self.status.set(Message::sentences(self.remarks.clone()));
        ControlFlow::Break(())
    }

    fn report(&self) {
        self.status.set(message!("pictures-drawing"));
    }
}

fn zipped(files: &[File]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for file in files {
        let (mut entry, config) = archive.new_file(&*file.name).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(file.text.as_bytes())?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}

fn save(name: &str, contents: &[u8]) -> Option<()> {
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(contents));
    let blob = Blob::new_with_u8_array_sequence(&parts).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let saved = download::save_url(name, &url);
    _ = Url::revoke_object_url(&url);
    saved.ok()
}
