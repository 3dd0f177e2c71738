//! The page's entry point. It does nothing outside a browser.

fn main() {}
