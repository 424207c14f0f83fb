//! The land that is claimed, and what still stands in its way.

use crate::app::components::wilds::LairList;
use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;
use six_twenties::campaign::wilds::domain::Domain;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::rules::hex::HexNumber;

const HEXES_LISTED: usize = 40;

#[component]
pub fn Domains() -> impl IntoView {
    let domains = use_game().select(|campaign| campaign.region.domains.clone());
    view! {
        <Each each=move || domains.get() key={|domain: &Domain| domain.id} let:domain>
            <DomainCard domain />
        </Each>
    }
}

#[component]
fn DomainCard(domain: Signal<Domain>) -> impl IntoView {
    let (game, dialogs, preferences) = (use_game(), use_dialogs(), use_preferences());
    let id = domain.read_untracked().id;
    let size = game.select(move |campaign| campaign.region.hexes_of(&domain.read()).count());
    let unsecured = game.select(move |campaign| {
        let (region, domain) = (&campaign.region, domain.read());
        // The players are told when the whole of it is secured.
        let is_secured = region.has_secured(&domain);
        let hexes = region.hexes_of(&domain).filter(|_| !is_secured);
        Vec::from_iter(hexes.filter(|hex| !preferences.audience().sees_secured(region.hex(*hex))))
    });
    let standing = game.select(move |campaign| {
        let (region, hexes) = (&campaign.region, unsecured.get());
        let lairs = hexes
            .into_iter()
            .flat_map(|hex| preferences.audience().lairs(region.hex(hex)));
        Vec::from_iter(
            lairs
                .filter(|lair| lair.state != LairState::Cleared)
                .cloned(),
        )
    });
    let summary = move || {
        let (hexes, left) = (size.get(), unsecured.read().len());
        let state = match left {
            _ if hexes == 0 => String::new(),
            0 => t!(wilds.secured),
            _ => t!(wilds.still_to_secure, left),
        };
        listed(&[t!(wilds.hexes[hexes], hexes), state], " · ")
    };
    let obstacle = move |hex: HexNumber| {
        let hidden = game.with(|campaign| {
            preferences
                .audience()
                .hidden_lairs(campaign.region.hex(hex))
        });
        let detail = match hidden {
            Some(0) => String::new(),
            Some(left) => t!(wilds.left_hidden_here, left),
            None => only_if(
                preferences.audience().sees_preparations(),
                t!(wilds.not_stocked),
            ),
        };
        listed(&[text(&hex), detail], " · ")
    };
    let listed_hexes = move || Vec::from_iter(unsecured.get().into_iter().take(HEXES_LISTED));
    let name = game.model(
        move || domain.get().name,
        move |name| Command::NameDomain { domain: id, name },
    );
    view! {
        <Card title=move || domain.get().name>
            <p>{summary}</p>
            <LairList lairs=standing />
            <div class="row">
                <For each=listed_hexes key=|hex| hex.0 let:hex>
                    <button type="button" class="chip" on:click=move |_| dialogs.open(WildsDialog::Hex(hex))>
                        {move || obstacle(hex)}
                    </button>
                </For>
            </div>
            <Show when=move || preferences.audience().sees_preparations()>
                <Fold title=t!(wilds.rename_or_give_up)>
                    <TextField label=t!(wilds.domain_name) value=name />
                    <Button icon=Icon::Bin on:click=move |_| game.dispatch(Command::RemoveDomain { domain: id })>
                        {t!(common.move_bin)}
                    </Button>
                </Fold>
            </Show>
        </Card>
    }
}
