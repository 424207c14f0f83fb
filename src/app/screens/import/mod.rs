//! Where a share link leads.

use crate::app::components::data::{Arrival, ImportWays, copy};
use crate::app::platform::{offline, page};
use crate::app::prelude::*;

#[component]
pub fn ImportScreen() -> impl IntoView {
    let router = use_router();
    let arrival = Memo::new(move |_| {
        let link = router.link();
        link.get("data")
            .or(link.get("part"))
            .map(|_| link.to_string())
    });
    let ways = || view! { <ImportWays /> };
    let footer = || offline::needs_home_screen().then(|| view! { <ForTheInstalledApp /> });
    let body = move || match arrival.get() {
        Some(content) => view! { <Arrival content otherwise=ways footer /> }.into_any(),
        None => ways().into_any(),
    };
    view! { <Screen title=t!(common.import)>{redrawn(body)}</Screen> }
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
