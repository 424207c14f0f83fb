//! One hex: going there, its lairs, and the referee's notes.

use crate::app::components::wilds::{LairList, hex_summary, open_newest_lair};
use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;
use six_twenties::campaign::wilds::lair::Denizen;
use six_twenties::campaign::wilds::region::Hex;
use six_twenties::engine::{Brush, Paint};
use six_twenties::rules::hex::HexNumber;

#[component]
pub fn HexDetails(number: HexNumber) -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let hex = game.select(move |campaign| campaign.region.hex(number).clone());
    let summary =
        game.select(move |campaign| hex_summary(&campaign.region, number, preferences.audience()));
    let lairs =
        Signal::derive(move || Vec::from_iter(preferences.audience().lairs(&hex.read()).cloned()));
    view! {
        <Leaf title=hex_title(number)>
            <p class="hint">{summary}</p>
            <Going hex=number />
            <LairList lairs />
            <Show when=move || preferences.audience().sees_preparations()>
                <Preparations number hex />
            </Show>
        </Leaf>
    }
}

#[component]
fn Going(hex: HexNumber) -> impl IntoView {
    let game = use_game();
    let groups = game.select(|campaign| campaign.region.groups.clone());
    let furthest = Memo::new(move |_| {
        groups
            .read()
            .iter()
            .filter(|group| group.hex != hex)
            .map(|group| group.hex.distance(hex))
            .max()
    });
    // The id and number of each group that could come by itself.
    let apart = move || {
        let groups = groups.read();
        let away = groups
            .iter()
            .zip(1_usize..)
            .filter(|(group, _)| groups.len() > 1 && group.hex != hex);
        Vec::from_iter(away.map(|(group, number)| (group.id, number)))
    };
    let head_for = move |group: Option<Id>| game.dispatch(Command::HeadFor { group, hex });
    view! {
        <div class="buttons">
            <Given value=move || furthest.get() let:hexes>
                <Button icon=Icon::Travel primary=true on:click=move |_| head_for(None)>
                    {move || t!(wilds.travel_here_hexes[hexes], hexes = hexes.get())}
                </Button>
            </Given>
            <Each each=apart key={|(id, _): &(Id, usize)| *id} let:group>
                <Button icon=Icon::Travel on:click=move |_| head_for(Some(group.get().0))>
                    {move || t!(wilds.group_number, number = group.get().1)}
                </Button>
            </Each>
            <Show when=move || groups.read().is_empty() || furthest.get().is_some()>
                <Button
                    icon=Icon::Place
                    primary=move || furthest.get().is_none()
                    on:click=move |_| game.dispatch(Command::Gather { hex })
                >
                    {t!(wilds.put_party)}
                </Button>
            </Show>
        </div>
    }
}

#[component]
fn Preparations(number: HexNumber, hex: Memo<Hex>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let unmade =
        move || game.with(|campaign| Vec::from_iter(campaign.region.unmade(number).cloned()));
    let notes = game.model(
        move || hex.read().notes.clone(),
        move |notes| Command::NoteHex { hex: number, notes },
    );
    let stock = move |_| game.dispatch_here(Command::StockHex { hex: number });
    view! {
        <div class="stack">
            <ul class="list">
                <Each each=unmade key={|denizen: &Denizen| denizen.id.clone()} let:denizen>
                    <UnmadeLair hex=number denizen />
                </Each>
            </ul>
            <div class="buttons">
                <Button icon=Icon::Dice on:click=stock>
                    {move || if hex.read().stocked { t!(wilds.stock_again) } else { t!(wilds.stock_this_hex) }}
                </Button>
                <Button icon=Icon::Add on:click=move |_| dialogs.open(WildsDialog::AddLair(Some(number)))>
                    {t!(wilds.add_a_lair)}
                </Button>
            </div>
            <LandFields number hex />
            <TextArea label=t!(common.notes) value=notes />
        </div>
    }
}

#[component]
fn LandFields(number: HexNumber, hex: Memo<Hex>) -> impl IntoView {
    let game = use_game();
    let paint = move |paint| Command::Paint {
        hex: number,
        brush: Brush { paint, reach: 0 },
    };
    let terrain = game.model(
        move || hex.read().terrain,
        move |terrain| paint(Paint::Terrain(terrain)),
    );
    let settlement = game.model(
        move || hex.read().settlement,
        move |kind| paint(Paint::Settlement(kind)),
    );
    let road = game.model(
        move || hex.read().road,
        move |road| paint(Paint::Road(road)),
    );
    let river = game.model(
        move || hex.read().river,
        move |river| paint(Paint::River(river)),
    );
    let place = game.model(
        move || hex.read().place.clone(),
        move |place| Command::NamePlace { hex: number, place },
    );

    let domains = game.select(|campaign| campaign.region.domains.clone());
    let owners = Signal::derive(move || {
        let names = domains.get().into_iter().map(|domain| domain.name);
        Vec::from_iter(
            [t!(wilds.unclaimed)]
                .into_iter()
                .chain(names)
                .chain([t!(wilds.a_new_domain)]),
        )
    });
    let owner = game.model(
        move || {
            let place = domains
                .read()
                .iter()
                .position(|domain| domain.hexes.contains(&number));
            place.map_or(0, |place| place + 1)
        },
        move |option: usize| match option
            .checked_sub(1)
            .map(|place| domains.read().get(place).map(|domain| domain.id))
        {
            Some(None) => Command::FoundDomain { hex: number },
            chosen => paint(Paint::Domain(chosen.flatten())),
        },
    );
    view! {
        <div class="fields">
            <EnumSelect label=t!(common.terrain) value=terrain />
            <EnumSelect label=t!(wilds.settlement) value=settlement />
            <Toggle label=t!(wilds.road) value=road />
            <Toggle label=t!(wilds.river) value=river />
            <TextField label=t!(wilds.named_place) value=part!(place.name) />
            <Select label=t!(names.domain) options=owners value=owner />
            <Show when=move || !hex.read().place.name.is_empty()>
                <Toggle label=t!(wilds.gives_shelter) value=part!(place.shelters) class:wide=true />
            </Show>
        </div>
    }
}

/// A hidden lair of which only the monster is known so far.
#[component]
fn UnmadeLair(hex: HexNumber, denizen: Signal<Denizen>) -> impl IntoView {
    let (game, open_it) = (use_game(), open_newest_lair());
    let name = move || text(&denizen.read().name);
    let look = move |_| {
        game.dispatch_then(
            Command::LookIntoLair {
                hex,
                monster: denizen.get().id,
            },
            open_it,
        )
    };
    let remove = move |_| {
        game.dispatch_here(Command::Unstock {
            hex,
            monster: denizen.get().id,
        })
    };
    view! {
        <li>
            <button type="button" class="whole" on:click=look>
                <Caption title=name detail=t!(wilds.hidden_tap_roll_details) />
            </button>
            <IconButton
                icon=Icon::Bin
                word=t!(common.remove)
                label=move || t!(common.remove_name, name = name())
                on:click=remove
            />
        </li>
    }
}
