//! Where a share link leads.

use crate::app::components::data::{ImportOffer, ImportWays, copy, read_import};
use crate::app::platform::{offline, page};
use crate::app::prelude::*;

#[component]
pub fn ImportScreen() -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let arrival = Memo::new(move |_| {
        let link = router.link();
        link.get("data")
            .map(|_| read_import(&link.to_string(), &game.save()))
    });
    let body = move || match arrival.get() {
        Some(Ok(export)) => view! {
            <ImportOffer export />
            <Show when=offline::needs_home_screen>
                <ForTheInstalledApp />
            </Show>
        }
        .into_any(),
        Some(Err(refusal)) => view! {
            <Alert message=text(&refusal) />
            <ImportWays />
        }
        .into_any(),
        None => view! { <ImportWays /> }.into_any(),
    };
    view! { <Screen title=t!(common.import)>{body}</Screen> }
}

/// iOS opens links in the browser, whose storage the installed app does not share.
#[component]
fn ForTheInstalledApp() -> impl IntoView {
    let (router, toasts) = (use_router(), use_toasts());
    let message = t!(data.if_you_installed_app);
    let copy_link = move |_| {
        copy(
            page::whole_address(&router.link().to_string()),
            t!(data.copied),
            toasts,
        )
    };
    view! {
        <Notice message>
            <Button icon=Icon::Copy on:click=copy_link>{t!(data.copy_the_link)}</Button>
        </Notice>
    }
}
