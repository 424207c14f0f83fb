//! Waiting for packs, data and code that come after the first screen.

use super::buttons::Button;
use super::flow::Afresh;
use super::layout::Alert;
use crate::app::platform::files;
use crate::app::state::device::use_device;
use crate::app::state::packs::{Progress, Wanted, use_packs};
use crate::app::state::prelude::*;
use leptos::task::spawn_local;
use six_twenties::units::json;

/// Nothing, once it is ready.
#[component]
fn Waiting(
    #[prop(into)] progress: Signal<Progress>,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    let device = use_device();
    let retry = move |_| {
        // The first visit may have been cut short before the app was kept.
        device.work_offline();
        on_retry.run(());
    };
    move || match progress.get() {
        Progress::Ready => ().into_any(),
        Progress::Failed => view! {
            <Alert message=t!(common.not_loaded)>
                <Button on:click=retry>{t!(common.try_again)}</Button>
            </Alert>
        }
        .into_any(),
        _ => view! { <p class="hint" aria-busy="true">{t!(common.loading)}</p> }.into_any(),
    }
}

/// Asks for every pack, and says so while any is missing.
#[component]
pub fn PackStatus(#[prop(default = Wanted::All)] wanted: Wanted) -> impl IntoView {
    let packs = use_packs();
    packs.load(wanted);
    let progress = Memo::new(move |_| packs.progress(wanted));
    view! { <Waiting progress on_retry=move || packs.load(wanted) /> }
}

/// Draws its children once the wanted packs are in: by default, those that the
/// rules lean on.
#[component]
pub fn WithPacks(
    #[prop(default = Wanted::Basics)] wanted: Wanted,
    children: ChildrenFn,
) -> impl IntoView {
    let packs = use_packs();
    view! {
        <Show
            when=move || packs.progress(wanted) == Progress::Ready
            fallback=move || view! { <PackStatus wanted /> }
        >
            {children()}
        </Show>
    }
}

/// Draws its children with what `load` gives, and offers to try again if it
/// fails. Code that can wait is loaded so, from a `#[wasm_split]` function.
#[component]
pub fn Loaded<T, Failure, Load, Loading, Draw, View>(load: Load, children: Draw) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    Load: Fn() -> Loading + Copy + Send + Sync + 'static,
    Loading: Future<Output = Result<T, Failure>> + 'static,
    Draw: Fn(T) -> View + Send + Sync + 'static,
    View: IntoView + 'static,
{
    let (value, progress) = (StoredValue::new(None), RwSignal::new(Progress::Loading));
    let start = move || {
        progress.set(Progress::Loading);
        spawn_local(async move {
            let loaded = load().await.ok();
            let reached = if loaded.is_some() {
                Progress::Ready
            } else {
                Progress::Failed
            };
            // The user may have gone to another screen.
            value.try_set_value(loaded);
            progress.try_set(reached);
        });
    };
    start();
    view! {
        <Waiting progress on_retry=start />
        <Afresh key=move || (progress.get() == Progress::Ready).to_string()>
            {value.get_value().map(&children)}
        </Afresh>
    }
}

/// A JSON file of the site, for [`Loaded`].
pub async fn site_data<T: serde::de::DeserializeOwned>(address: &str) -> Result<Arc<T>, ()> {
    let text = files::fetch_text(address).await.ok_or(())?;
    json::read(&text).map(Arc::new).map_err(drop)
}
