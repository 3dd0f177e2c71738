//! The native half of `tests/browser/parity.spec.ts`.

use crate::random::{hold, scenario};
use replay_lab::view::story;
use std::cell::RefCell;

#[test]
#[ignore = "the browser test runs it, and names the file to write"]
fn write_native_traces() {
    let traces = RefCell::new(Vec::new());
    hold(1000, &["a crash"], scenario(), |text| {
        let trace = story::whole(&text);
        let hard = trace.contains("crashed").then_some("a crash");
        traces.borrow_mut().push((text, trace));
        hard.into_iter().collect()
    });
    std::fs::write(
        std::env::var("TRACES").unwrap(),
        serde_json::to_string(&traces).unwrap(),
    )
    .unwrap();
}
