//! Every `.lab` file under `tests/cases` states its own expectations.

use crate::{files, run, script};

#[test]
fn every_case_holds() {
    for (path, text) in files("tests/cases", "lab") {
        assert!(text.contains("\nexpect "), "{path} expects nothing");
        let script = script(&text);
        for positions in script.combinations() {
            run(&script.with_positions(&positions).unwrap());
        }
    }
}
