//! Leptos components: the only layer that knows the browser. They draw view models and decide nothing.

mod console;
mod consumers;
mod course;
mod damage;
mod dialogs;
mod embed;
mod errand;
mod lab;
mod panels;
mod playground;
mod prelude;
mod shell;
mod sidebar;
mod tag;
mod tape;
mod timeline;
mod transport;
mod widgets;
