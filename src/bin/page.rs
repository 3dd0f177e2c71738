//! The page's entry point. It does nothing outside a browser.

fn main() {
    #[cfg(target_arch = "wasm32")]
    replay_lab::ui::mount_page();
}
