//! The latest result or refusal. Screen readers announce it.

use super::events::{Events, is_left_to_do};
use crate::app::prelude::*;
use crate::app::state::toast::Toast;
use six_twenties::campaign::log::entry::LogEntry;
use six_twenties::campaign::log::entry::told_together;

const MOST_LINES: usize = 60;
/// More than these do not fit a toast until it is opened.
const SHORT_LINES: usize = 4;

#[component]
pub fn ToastPlace() -> impl IntoView {
    let toasts = use_toasts();
    // A new element each time, so that the same roll twice is still seen and heard.
    let count = Memo::new(move |count| {
        toasts.latest.track();
        count.map_or(0_u32, |count| count + 1)
    });
    view! {
        <div class="toast-place">
            <Afresh key=move || count.get().to_string()>
                {toasts.latest.get_untracked().map(|toast| view! { <ToastBody toast /> })}
            </Afresh>
        </div>
    }
}

#[component]
fn ToastBody(toast: Toast) -> impl IntoView {
    let (game, toasts) = (use_game(), use_toasts());
    let (news, again) = match toast {
        Toast::Entry { entry, again } => (view! { <News entry /> }.into_any(), again),
        Toast::Note(note) => (view! { <p class="news">{note}</p> }.into_any(), None),
        Toast::Refusal { reason, overrule } => {
            let overrule = overrule
                .map(|run| view! { <Button on:click=move |_| run()>{t!(shell.overrule)}</Button> });
            (
                view! { <Alert message=reason>{overrule}</Alert> }.into_any(),
                None,
            )
        }
    };
    let again = again.map(|command| {
        let repeat = move |_| game.dispatch(command.clone());
        view! { <IconButton icon=Icon::Again word=t!(shell.again) label=t!(shell.roll_again) on:click=repeat /> }
    });
    view! {
        <div class="toast">
            {news}
            <div class="tools">
                <IconButton icon=Icon::Close label=t!(shell.dismiss) on:click=move |_| toasts.dismiss() />
                {again}
            </div>
        </div>
    }
}

/// It starts short, showing its end, where the outcome is.
#[component]
fn News(entry: Arc<LogEntry>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let audience = use_preferences().audience();
    let mut lines = told_together(&audience.told(&entry.lines));
    lines.retain(|_| audience.sees_entry(&entry));
    let (is_long, is_cut) = (lines.len() > SHORT_LINES, lines.len() > MOST_LINES);
    // What is left to do comes last, and must outlive the cut.
    let mut rest = lines.split_off(lines.len().min(MOST_LINES));
    lines.extend(rest.pop_if(|line| is_left_to_do(&line.event)));
    view! {
        <div class="result" class:undone=entry.undone class:open=is_open>
            <div class="latest-in-view" tabindex="0">
                <div class="news">
                    {entry.undone.then(|| view! { <span class="badge">{t!(common.undone)}</span> })}
                    {lines.is_empty().then(|| view! { <p>{t!(shell.referees_eyes_only)}</p> })}
                    <Events lines />
                    {is_cut.then(|| view! { <a href=Route::Log.href()>{t!(shell.rest_in_log)}</a> })}
                </div>
            </div>
            <Show when=move || is_long && !is_open.get()>
                <button type="button" class="quiet" on:click=move |_| is_open.set(true)>{t!(common.show_it_all)}</button>
            </Show>
        </div>
    }
}
