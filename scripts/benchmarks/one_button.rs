//! The smallest Leptos app that does anything, which start-up times are compared with.

use leptos::prelude::*;

fn main() {
    mount_to_body(|| {
        let (count, set_count) = signal(0);
        view! { <main><h1><button on:click=move |_| *set_count.write() += 1>{count}</button></h1></main> }
    });
}
