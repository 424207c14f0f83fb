//! The Leptos app. It draws, and leaves every rule to the core.

mod app;

fn main() {
    app::start();
}
