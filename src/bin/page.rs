//! The WebAssembly module. The page and the element share it, so it does nothing until one of them calls an export.

use replay_lab as _;

fn main() {}
