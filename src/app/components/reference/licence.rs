//! The way to a pack's licence.

use crate::app::prelude::*;
use crate::app::state::dialog::ReferenceDialog;
use six_twenties::content::pack::Pack;

#[component]
pub fn LicenceButton(
    #[prop(into)] pack: Signal<Arc<Pack>>,
    #[prop(into)] label: TextProp,
) -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Button on:click=move |_| dialogs.open(ReferenceDialog::Licence(pack.get()))>
            {move || label.get()}
        </Button>
    }
}
