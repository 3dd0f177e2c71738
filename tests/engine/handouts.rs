//! Links and saved files, as other programs pass them on.

use crate::random::{fill, hold, scenario};
use crate::session::opened;
use proptest::prelude::*;
use replay_lab::base::Trouble;
use replay_lab::course::Route;
use replay_lab::script::link::{Cursor, Document, tidy_fragment};
use replay_lab::script::{Handout, clean};
use replay_lab::view::saved::file_of;

fn handout() -> impl Strategy<Value = Handout> {
    let group = prop::option::of(fill("{billing|<a&b>|a b|größe|#1}"));
    (scenario(), any::<bool>(), 0..9_usize, group).prop_map(|(text, is_cut, statements, group)| {
        let text = if is_cut { text.trim_end() } else { &text };
        let cursor = Cursor {
            statements,
            within: None,
        };
        Handout {
            document: Document {
                text: text.into(),
                cursor,
            },
            group,
        }
    })
}

#[test]
fn a_link_opens_whatever_a_message_puts_after_it_and_however_it_is_escaped() {
    let after =
        fill("{|.|)|).|%20|%22%3E|,%20and|_|__|-|*|!|?utm_source=x|&utm_source=x|=|%E3%80%82}");
    let equals = fill("{=|%3D|%3d|%253D}");
    let input = (handout(), after, equals, fill("{|%0A|%0D%0A%20}"));
    hold(300, &[], input, |(handout, after, equals, line_break)| {
        let link = handout.to_link().unwrap();
        let (start, end) = link.split_at(link.len() / 2);
        let passed_on = format!("{start}{line_break}{end}{after}").replacen('=', &equals, 1);
        assert_eq!(Handout::from_link(&passed_on), Ok(handout), "{passed_on}");
        Vec::new()
    });
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    hold(20, &[], handout(), |handout| {
        let link = handout.to_link().unwrap();
        for length in 0..link.len() {
            let refusal = Handout::from_link(&link[..length]).unwrap_err();
            assert_eq!(refusal.trouble, Trouble::BrokenLink, "{length} of {link}");
        }
        Vec::new()
    });
}

#[test]
fn a_route_is_read_whatever_a_message_does_to_it() {
    let clean = Route::read("lesson=commits-expire&step=2");
    for fragment in [
        "lesson%3Dcommits-expire%26step%3D2",
        "lesson=commits-expire&amp;step=2).",
        "lesson=commits%2Dexpire&step=2?utm_source=x&step=9",
    ] {
        assert_eq!(Route::read(&tidy_fragment(fragment)), clean, "{fragment}");
    }
}

#[test]
fn a_file_opens_as_it_was_saved_until_lines_are_added() {
    hold(100, &[], handout(), |handout| {
        let file = handout.to_file();
        let resaved = format!("\u{feff}{}\r\n", file.replace('\n', "\r\n"));
        for text in [&file, file.trim_end(), &clean(&resaved)] {
            assert_eq!(Handout::from_file(text), handout, "{text}");
        }
        let longer = Handout::from_file(&format!("{file}advance 1m\n"));
        assert_eq!(longer.document.cursor, Cursor::END);
        assert_eq!(
            crate::instructions(&file),
            crate::instructions(&handout.document.text)
        );
        Vec::new()
    });
}

#[test]
fn a_scenario_at_its_end_is_saved_as_its_text_alone() {
    let session = opened("topic orders\nproduce orders");
    let handout = Handout {
        document: session.document(),
        group: None,
    };
    let file = file_of(handout, session.script(), None);
    assert_eq!(file, "topic orders\nproduce orders");
}
