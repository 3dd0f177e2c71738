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
    pub const END: Self = Self {
        statements: u32::MAX as usize,
        within: None,
    };
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.statements)?;
        self.within.map_or(Ok(()), |moment| {
            write!(f, " {} {}", moment.time.0, moment.actions)
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub text: Rc<str>,
    pub cursor: Cursor,
}

impl Document {
    pub fn pack(&self) -> String {
        let plain = format!("{}\n{}", self.cursor, self.text);
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(plain.as_bytes(), 6);
        format!("{PREFIX}{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed))
    }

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
        let plain = decompress_to_vec_zlib_with_limit(&bytes, most).map_err(|error| match error
            .status
        {
            TINFLStatus::HasMoreOutput => problem(Trouble::Past(Limit::TextBytes)),
            _ => broken(),
        })?;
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
        Limit::LinkBytes.check(packed.len(), "").map(|()| packed)
    }

    /// `unpack`, within the limit on links.
    pub fn from_link(fragment: &str) -> Result<Self, Problem> {
        Limit::LinkBytes
            .check(fragment.len(), "")
            .and_then(|()| Self::unpack(fragment))
    }
}

pub fn parse_cursor(line: &str) -> Option<Cursor> {
    let (statements, within) = match line.split(' ').collect::<Vec<_>>()[..] {
        [statements] => (statements, None),
        [statements, time, actions] => (
            statements,
            Some(Moment {
                time: Time(time.parse().ok()?),
                actions: actions.parse().ok()?,
            }),
        ),
        _ => return None,
    };
    Some(Cursor {
        statements: statements.parse().ok()?,
        within,
    })
}
