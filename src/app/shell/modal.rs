//! The dialog that slides up over a screen, and the one above it that asks for a
//! real die.

use super::outlet;
use crate::app::components::toast::ToastPlace;
use crate::app::dialogs::request::DieRequest;
use crate::app::platform::modal;
use crate::app::prelude::*;
use crate::app::state::dialog::Frame;
use leptos::context::Provider;
use leptos::html;

#[component]
pub fn Modals() -> impl IntoView {
    let (game, dialogs, toasts) = (use_game(), use_dialogs(), use_toasts());
    let close = move || {
        // Text that was refused goes with the dialog, but not without a word.
        if !toasts.point_out_refused_field() {
            toasts.dismiss_refusal();
        }
        dialogs.close();
    };
    let is_asking = Signal::derive(move || game.request().is_some());
    view! {
        <Modal id="dialog" open=move || dialogs.is_open() covered=is_asking on_dismiss=close>
            {untrack(|| dialogs.current()).map(outlet::dialog)}
        </Modal>
        <Modal id="request" open=is_asking covered=false on_dismiss=move || game.abandon_roll()>
            {untrack(|| game.request()).map(|request| view! { <DieRequest request /> })}
        </Modal>
    }
}

/// Its children are drawn afresh whenever what `open` reads changes.
#[component]
fn Modal(
    id: &'static str,
    #[prop(into)] open: Signal<bool>,
    /// Another lies over it, and shows the toast.
    #[prop(into)]
    covered: Signal<bool>,
    #[prop(into)] on_dismiss: Callback<()>,
    children: ChildrenFn,
) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    element.on_load(move |dialog| modal::watch(&dialog, move || _ = on_dismiss.try_run(())));
    let version = Memo::new(move |version| {
        open.with(|_| ());
        version.map_or(0_u32, |version| version + 1)
    });
    Effect::new(move || {
        if let Some(dialog) = element.get() {
            modal::show(&dialog, open.get());
        }
    });
    view! {
        <dialog node_ref=element id=id aria-modal="true" tabindex="-1" aria-labelledby=format!("{id}-title")>
            <Provider value={Frame { id, dismiss: on_dismiss }}>
                <Afresh key=move || version.get().to_string()>{children()}</Afresh>
            </Provider>
            <div class="over-leaf" role="status">
                <Show when=move || open.get() && !covered.get()>
                    <ToastPlace />
                </Show>
            </div>
        </dialog>
    }
}
