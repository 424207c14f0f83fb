//! The groups that cross the map, and who is in each.

use crate::app::components::reference::search_link;
use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;
use six_twenties::campaign::state::Campaign;
use six_twenties::campaign::wilds::group::Group;
use six_twenties::rules::days::Activity;
use six_twenties::rules::equipment::Supply;
use six_twenties::rules::wilderness::{MOST_GROUPS, USUAL_MOVEMENT};

/// Nothing, until the party is on the map.
#[component]
pub fn Groups() -> impl IntoView {
    let game = use_game();
    let groups = game.select(|campaign| campaign.region.groups.clone());
    let travellers = move || {
        game.with(|campaign| {
            Vec::from_iter(
                campaign
                    .characters
                    .iter()
                    .filter(|each| each.can_travel())
                    .cloned(),
            )
        })
    };
    let odds = game.select(|Campaign { region, .. }| {
        let first = region.groups.first()?;
        Some(
            search_link(
                region.hex(first.hex).terrain,
                region.groups.len(),
                first.aerial,
            )
            .to_string(),
        )
    });
    let go_home = move |_| {
        game.dispatch(Command::AllTakeUp {
            activity: Activity::Idle,
        })
    };
    view! {
        <Show when=move || !groups.read().is_empty()>
            <Card title=t!(common.groups)>
                <Each each=move || groups.get() key={|group: &Group| group.id} let:group>
                    <GroupOrders group groups />
                </Each>
                <div class="fields members">
                    <Each each=gradually(SCREENFUL, travellers) key={|character: &Arc<Character>| character.id} let:character>
                        <Membership character groups />
                    </Each>
                </div>
                <div class="buttons">
                    <LinkButton href=move || odds.get().unwrap_or_default() icon=Icon::Calculator>
                        {t!(common.together_or_apart)}
                    </LinkButton>
                    <Button on:click=go_home>{t!(common.all_back_town)}</Button>
                </div>
            </Card>
        </Show>
    }
}

#[component]
fn Membership(character: Signal<Arc<Character>>, groups: Memo<Vec<Group>>) -> impl IntoView {
    let who = character.get_untracked().id;
    let label = move || {
        let character = character.get();
        t!(
            wilds.name_rations[rations],
            name = character_name(&character),
            rations = character.supply(Supply::Ration)
        )
    };
    let options = move || {
        let numbered = (1..=groups.read().len()).map(|number| t!(wilds.group_number, number));
        Vec::from_iter([t!(wilds.stays_behind)].into_iter().chain(numbered))
    };
    let chosen = move || {
        groups
            .read()
            .iter()
            .position(|group| group.members.contains(&who))
    };
    let assign = move |option: usize| {
        let group = option
            .checked_sub(1)
            .and_then(|place| groups.read().get(place).map(|group| group.id));
        Command::Assign { who, group }
    };
    let value = use_game().model(move || chosen().map_or(0, |place| place + 1), assign);
    view! { <Select label options=Signal::derive(options) value /> }
}

#[component]
fn GroupOrders(group: Signal<Group>, groups: Memo<Vec<Group>>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let id = group.read_untracked().id;
    let name = move || {
        t!(
            wilds.group_number,
            number = groups
                .read()
                .iter()
                .take_while(|each| each.id != id)
                .count()
                + 1
        )
    };
    let detail = game.select(move |campaign| {
        let group = group.read();
        let doing = group
            .destination
            .map_or(t!(wilds.searching), |hex| t!(wilds.heading_for_hex, hex));
        listed(
            &[
                hex_title(group.hex),
                doing,
                text(&campaign.group_subject(&group).name),
            ],
            " · ",
        )
    });
    let pace = game.select(move |campaign| campaign.pace(&group.read()));
    let aerial = game.model(
        move || group.read().aerial,
        move |aerial| Command::SetAerial { group: id, aerial },
    );
    let boat = game.model(
        move || group.read().boat,
        move |boat| Command::SetBoat { group: id, boat },
    );
    let movement = game.model(
        move || group.read().movement,
        move |movement| Command::SetMovement {
            group: id,
            movement,
        },
    );

    let show_hex = move |_| dialogs.open(WildsDialog::Hex(group.get().hex));
    let can_split = move || {
        groups.read().len() < MOST_GROUPS && game.with(|campaign| campaign.can_split(&group.read()))
    };
    let has_company = move || {
        groups
            .read()
            .iter()
            .any(|each| each.id != id && each.hex == group.read().hex)
    };
    let order = move |verb: String, command: Command| {
        let label = verb.clone();
        view! {
            <Button
                attr:aria-label=move || join!("{0}: {1}", label, name())
                on:click=move |_| game.dispatch(command.clone())
            >
                {verb}
            </Button>
        }
    };
    view! {
        <div class="stack ruled">
            <button type="button" class="whole" on:click=show_hex>
                <Caption title=name detail=move || detail.get() />
            </button>
            <div class="fields">
                <Toggle label=t!(common.from_the_air) value=aerial />
                <Toggle label=t!(wilds.has_a_boat) value=boat />
                <OptionalStepper
                    label=move || t!(wilds.movement_pace, pace = pace.get())
                    value=movement
                    range=AMOUNT
                    start=USUAL_MOVEMENT
                    units=FEET
                />
            </div>
            <div class="buttons">
                <Show when=can_split>{order(t!(wilds.split), Command::SplitGroup { group: id })}</Show>
                <Show when=has_company>{order(t!(wilds.rejoin), Command::RejoinGroup { group: id })}</Show>
                <Show when=move || group.read().destination.is_some()>
                    {order(t!(wilds.stop_and_search), Command::StopGroup { group: id })}
                </Show>
            </div>
        </div>
    }
}
