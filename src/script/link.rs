//! A scenario and a place in it, packed for a link's fragment or for the browser's storage.
//!
//! Version 1 is `lab=1.` and then, in unpadded URL-safe base64, the zlib form of a first line
//! `STATEMENTS` or `STATEMENTS TIME ACTIONS` (the cursor) followed by the text.

use crate::base::{Limit, Moment, Problem, Time, Trouble};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use std::fmt;
use std::rc::Rc;

/// What a fragment that holds a scenario starts with.
pub const PREFIX: &str = "lab=";
const VERSION: u32 = 1;

/// How far a scenario has been run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    /// The statements that are finished.
    pub statements: usize,
    /// The moment reached inside the next, if it has begun.
    pub within: Option<Moment>,
}

impl Cursor {
    /// Past the last statement of any scenario.
    pub const END: Self = Self {
        statements: u32::MAX as usize,
        within: None,
    };
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.statements)?;
        if let Some(moment) = self.within {
            write!(f, " {} {}", moment.time.0, moment.actions)?;
        }
        Ok(())
    }
}

/// A scenario's text, and a place in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub text: Rc<str>,
    pub cursor: Cursor,
}

impl Document {
    /// The text that stands for it in a link or in storage.
    pub fn pack(&self) -> String {
        let plain = format!("{}\n{}", self.cursor, self.text);
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(plain.as_bytes(), 6);
        format!("{PREFIX}{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed))
    }

    /// Reads what `pack` wrote.
    pub fn unpack(packed: &str) -> Result<Self, Problem> {
        const LONGEST_CURSOR: usize = 64;
        let problem = |trouble| Problem::new("", trouble);
        let broken = || problem(Trouble::BrokenLink);
        let (version, payload) = packed
            .strip_prefix(PREFIX)
            .and_then(|rest| rest.split_once('.'))
            .ok_or_else(broken)?;
        match version.parse::<u32>() {
            Ok(VERSION) => {}
            Ok(newer) if newer > VERSION => {
                return Err(Problem::new(version, Trouble::NewerVersion));
            }
            _ => return Err(broken()),
        }
        let bytes = URL_SAFE_NO_PAD.decode(payload).map_err(|_| broken())?;
        let most = Limit::TextBytes.most() as usize + LONGEST_CURSOR;
        let plain = match decompress_to_vec_zlib_with_limit(&bytes, most) {
            Ok(plain) => plain,
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {
                return Err(problem(Trouble::Past(Limit::TextBytes)));
            }
            Err(_) => return Err(broken()),
        };
        let (cursor, text) = str::from_utf8(&plain)
            .ok()
            .and_then(|plain| plain.split_once('\n'))
            .ok_or_else(broken)?;
        Ok(Self {
            text: text.into(),
            cursor: parse_cursor(cursor).ok_or_else(broken)?,
        })
    }

    /// `pack`, within the limit on links.
    pub fn to_link(&self) -> Result<String, Problem> {
        let packed = self.pack();
        Limit::LinkBytes.check(packed.len(), "")?;
        Ok(packed)
    }

    /// `unpack`, within the limit on links.
    pub fn from_link(fragment: &str) -> Result<Self, Problem> {
        Limit::LinkBytes.check(fragment.len(), "")?;
        Self::unpack(fragment)
    }
}

/// Reads a cursor as it prints itself.
pub fn parse_cursor(line: &str) -> Option<Cursor> {
    let words: Vec<&str> = line.split(' ').collect();
    let within = match words[..] {
        [_] => None,
        [_, time, actions] => Some(Moment {
            time: Time(time.parse().ok()?),
            actions: actions.parse().ok()?,
        }),
        _ => return None,
    };
    Some(Cursor {
        statements: words[0].parse().ok()?,
        within,
    })
}
