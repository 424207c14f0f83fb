//! What the user is told when text leaves by the clipboard or the share sheet.

use crate::app::platform::files;
use crate::app::state::toast::Toasts;
use leptos::task::spawn_local;

/// `news` is shown if the browser agrees.
pub fn copy(content: String, news: String, toasts: Toasts) {
    spawn_local(async move {
        if files::copy(&content).await {
            toasts.note(news);
        } else {
            toasts.refuse(&t!(data.browser_would_not_copy));
        }
    });
}

pub fn report_unsent(toasts: Toasts) {
    toasts.refuse(&t!(data.browser_would_not_send));
}
