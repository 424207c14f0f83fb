//! One monster of a fight.

use crate::app::components::character::SaveButtons;
use crate::app::components::effects::ConditionList;
use crate::app::components::keypad::AmountPad;
use crate::app::components::library::{Prose, StatBlock};
use crate::app::prelude::*;
use crate::app::state::dialog::{EffectDialog, FightDialog};
use six_twenties::campaign::fight::{Fighter, Foe};
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::state::Campaign;
use six_twenties::content::effect::Effect;
use six_twenties::content::monster::Monster;
use six_twenties::rules::encounter::Side;

/// A foe, with what it has from its band.
#[derive(Clone, PartialEq)]
struct Enlisted {
    foe: Foe,
    name: Words,
    side: Side,
    monster: Arc<Monster>,
}

fn enlisted(campaign: &Campaign, id: Id) -> Option<Enlisted> {
    let (band, foe) = campaign.foe(id).ok()?;
    Some(Enlisted {
        foe: foe.clone(),
        side: band.side(),
        name: campaign.name_of(Fighter::Foe(id)).ok()?,
        monster: match foe.xp {
            Some(xp) => Arc::new(Monster {
                xp,
                xp_per_hit_point: 0,
                ..Monster::clone(&band.monster)
            }),
            None => band.monster.clone(),
        },
    })
}

#[component]
pub fn FoeDetails(id: Id) -> impl IntoView {
    let (game, dialogs, fighter) = (use_game(), use_dialogs(), Fighter::Foe(id));
    let preferences = use_preferences();
    let details = move |enlisted: Signal<Enlisted>| {
        let monster = Memo::new(move |_| enlisted.read().monster.clone());
        let words = Memo::new(move |_| monster.read().text.clone());
        let is_known = move || preferences.audience().sees_hit_points(enlisted.read().side);
        let hit_points = game.model(
            move || enlisted.read().foe.hit_points,
            move |hit_points| Command::SetFoeHitPoints {
                foe: id,
                hit_points,
            },
        );
        let ability = move |(choice, effect): (usize, &Effect)| {
            let (name, origin) = (effect_name(effect), Origin::Ability { foe: id });
            let dialog = EffectDialog::Use { origin, choice };
            view! { <Button icon=Icon::Magic on:click=move |_| dialogs.open(dialog.clone())>{name}</Button> }
        };
        view! {
            <Leaf title=move || text(&enlisted.read().name)>
                <div class="row bottom">
                    <Show when=is_known>
                        <Stepper label=t!(common.hit_points) value=hit_points range=AMOUNT units=HIT_POINTS />
                    </Show>
                    <Button icon=Icon::Damage on:click=move |_| dialogs.open(FightDialog::DamageFoe(id))>
                        {t!(common.damage)}
                    </Button>
                </div>
                <div class="buttons">
                    <Button icon=Icon::Attack on:click=move |_| dialogs.open(FightDialog::Attack(fighter))>
                        {move || t!(fight.name_attacks, name = enlisted.read().name)}
                    </Button>
                    {move || monster.read().effects.iter().enumerate().map(ability).collect_view()}
                </div>
                <SaveButtons fighter />
                <ConditionList fighter />
                <Show when=is_known>
                    <StatBlock monster />
                    <Prose words />
                </Show>
            </Leaf>
        }
    };
    view! { <Given value=move || game.with(|campaign| enlisted(campaign, id)) children=details /> }
}

#[component]
pub fn DamageFoe(foe: Id) -> impl IntoView {
    let game = use_game();
    let lasting = untrack(|| game.with(|campaign| enlisted(campaign, foe)))
        .and_then(|enlisted| enlisted.monster.defences.regeneration.clone())
        .map(|regeneration| regeneration.stopped_by)
        .unwrap_or_default();
    let chosen = Model::draft(0_usize);
    let kinds = (!lasting.is_empty()).then(|| {
        let mut options = vec![t!(fight.ordinary_damage)];
        options.extend(lasting.iter().map(InWords::in_words));
        view! { <Segments label=t!(fight.kind_of_damage) options value=chosen /> }
    });
    let on_choose = Callback::new(move |amount| {
        let place = chosen.get().checked_sub(1);
        let kind = place.and_then(|place| lasting.get(place).copied());
        game.dispatch(Command::DamageFoe { foe, amount, kind });
    });
    view! {
        <Leaf title=t!(common.damage)>
            {kinds}
            <AmountPad verb=t!(common.damage) on_choose />
        </Leaf>
    }
}
