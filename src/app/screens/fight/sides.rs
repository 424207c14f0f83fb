//! The two sides. A fighter's sword leads to the choice of target.

use crate::app::components::character::ConditionBadges;
use crate::app::components::library::Warnings;
use crate::app::components::table::{ConditionBadge, FighterButton};
use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::campaign::fight::{Band, Fight, Fighter, Foe};
use six_twenties::campaign::state::Campaign;
use six_twenties::rules::encounter::Side;

#[component]
pub fn Sides(fight: Signal<Fight>) -> impl IntoView {
    view! {
        <div class="columns">
            <div class="stack">
                <PartyCard fight />
                <Bands fight side=Side::Party />
            </div>
            <div class="stack">
                <Bands fight side=Side::Monsters />
            </div>
        </div>
    }
}

/// A companion that could be brought in.
#[derive(Clone, PartialEq)]
struct Reserve {
    owner: Id,
    companion: Id,
    name: Words,
}

fn reserves(campaign: &Campaign) -> Vec<Reserve> {
    let mut reserves = Vec::new();
    for character in campaign.present() {
        for companion in &character.companions {
            if campaign
                .fight
                .as_ref()
                .is_some_and(|fight| fight.lacks(companion))
            {
                reserves.push(Reserve {
                    owner: character.id,
                    companion: companion.id,
                    name: companion.called(),
                });
            }
        }
    }
    reserves
}

#[component]
fn PartyCard(fight: Signal<Fight>) -> impl IntoView {
    let game = use_game();
    let present = move || game.with(|campaign| Vec::from_iter(campaign.present().cloned()));
    let unleash = move |Reserve {
                            owner, companion, ..
                        }| game.dispatch(Command::Unleash { owner, companion });
    view! {
        <Card title=t!("Party")>
            <ul class="list members">
                <Each each=present key=|character| character.id let:character>
                    <CharacterRow character />
                </Each>
            </ul>
            <div class="buttons">
                <Show when=move || !fight.read().absent.is_empty()>
                    <Button on:click=move |_| game.dispatch(Command::Rally)>{t!("The others arrive")}</Button>
                </Show>
                <Each each=move || game.with(reserves) key=|reserve| reserve.companion let:reserve>
                    <Button icon=Icon::Companion on:click=move |_| unleash(reserve.get())>
                        {move || t!("Bring in {name}", name = reserve.get().name)}
                    </Button>
                </Each>
            </div>
        </Card>
    }
}

#[component]
fn CharacterRow(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let id = character.read_untracked().id;
    let hit_points =
        move || character.with(|each| (each.hit_points.current, each.maximum(&game.rules())));
    let is_down = move || character.read().hit_points.current == 0;
    view! {
        <li class:down=is_down>
            <FighterButton
                title=move || character_name(&character.read())
                detail=move || party_summary(&character.read(), &game.rules())
                hit_points
                on:click=move |_| dialogs.open(TableDialog::Member(id))
            >
                <ConditionBadges character />
            </FighterButton>
            <Show when=move || !is_down()>
                <Sword attacker=Fighter::Character(id) name=move || text(&character.read().called()) />
            </Show>
        </li>
    }
}

#[component]
fn Sword(attacker: Fighter, #[prop(into)] name: TextProp) -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <IconButton
            icon=Icon::Attack
            label=move || t!("{name} attacks", name = name.get().as_str())
            class:boxed=true
            on:click=move |_| dialogs.open(TableDialog::ChooseTarget(attacker))
        />
    }
}

#[component]
fn Bands(fight: Signal<Fight>, side: Side) -> impl IntoView {
    let bands = move || {
        Vec::from_iter(
            fight
                .read()
                .bands
                .iter()
                .filter(|band| band.side() == side)
                .cloned(),
        )
    };
    view! {
        <Each each=bands key=|band| band.id let:band>
            <BandCard band />
        </Each>
    }
}

#[derive(Clone, PartialEq)]
struct NamedFoe {
    foe: Foe,
    name: String,
}

#[component]
fn BandCard(band: Signal<Band>) -> impl IntoView {
    let game = use_game();
    let monster = Memo::new(move |_| band.read().monster.clone());
    let facts = move || {
        let monster = monster.get();
        let critical = critical_range(monster.target(&game.rules()).critical_from);
        listed(
            &[
                t!("AC {ac}", ac = armour_class(monster.ac)),
                t!("crit {range}", range = critical),
            ],
            " · ",
        )
    };
    let standing = move || {
        let band = band.read();
        let is_ally = band.side() == Side::Party;
        view! {
            {is_ally.then(|| view! { <span class="badge strong">{t!("Ally")}</span> })}
            {band.shaken.then(|| view! { <span class="badge">{t!("Morale is due")}</span> })}
            {band.fled.then(|| view! { <span class="badge strong">{t!("Routed")}</span> })}
        }
    };
    let id = band.read_untracked().id;
    let check_morale = move |_| game.dispatch(Command::CheckMorale { band: id });
    let members = move || {
        let member = |(foe, name): (&Foe, Words)| NamedFoe {
            foe: foe.clone(),
            name: text(&name),
        };
        Vec::from_iter(band.read().named().map(member))
    };
    view! {
        <Card title=move || text(&monster.read().name)>
            <div class="row">
                <Caption title=facts>
                    <Warnings monster />
                    <span class="badges">{standing}</span>
                </Caption>
                <Button primary=move || band.read().shaken on:click=check_morale>
                    {move || t!("Morale {morale}", morale = monster.read().morale)}
                </Button>
            </div>
            <ul class="list members">
                <Each each=members key=|member| member.foe.id let:member>
                    <FoeRow member />
                </Each>
            </ul>
        </Card>
    }
}

#[component]
fn FoeRow(member: Signal<NamedFoe>) -> impl IntoView {
    let dialogs = use_dialogs();
    let id = member.read_untracked().foe.id;
    let name = move || member.read().name.clone();
    let hit_points = move || member.with(|NamedFoe { foe, .. }| (foe.hit_points, foe.maximum));
    let is_down = move || member.read().foe.hit_points == 0;
    let badges = move || {
        let conditions = member.read().foe.conditions.clone();
        conditions
            .into_iter()
            .map(|condition| view! { <ConditionBadge condition /> })
            .collect_view()
    };
    view! {
        <li class:down=is_down>
            <FighterButton title=name hit_points on:click=move |_| dialogs.open(TableDialog::Foe(id))>
                <span class="badges">{badges}</span>
            </FighterButton>
            <Show when=move || !is_down()>
                <Sword attacker=Fighter::Foe(id) name />
            </Show>
        </li>
    }
}
