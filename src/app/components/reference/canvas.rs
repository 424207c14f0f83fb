//! What every chart is drawn on.

use crate::app::prelude::*;

/// Adds a piece to an SVG path: a command letter and its numbers.
pub fn trace(path: &mut String, command: char, numbers: &[i64]) {
    path.push(command);
    for number in numbers {
        path.push_str(&number.to_string());
        path.push(' ');
    }
}

/// A picture that is 100 units high, stretched to fit. Its children are paths.
#[component]
pub fn Canvas(
    #[prop(into)] width: Signal<i64>,
    #[prop(into)] label: TextProp,
    children: Children,
) -> impl IntoView {
    let frame = move || format!("0 -2 {} 102", width.get());
    view! {
        <svg viewBox=frame preserveAspectRatio="none" role="img" aria-label=label>
            {children()}
        </svg>
    }
}
