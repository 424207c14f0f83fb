//! One monster of a fight, and the fight's end.

use crate::app::components::keypad::AmountPad;
use crate::app::components::library::{Prose, StatBlock};
use crate::app::components::table::Conditions;
use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::campaign::fight::{Fight, Fighter, Foe};
use six_twenties::campaign::state::Campaign;
use six_twenties::content::monster::Monster;

/// A foe, with what it has from its band.
#[derive(Clone, PartialEq)]
struct Enlisted {
    foe: Foe,
    name: Words,
    band: Id,
    monster: Arc<Monster>,
}

fn enlisted(campaign: &Campaign, id: Id) -> Option<Enlisted> {
    let (band, foe) = campaign.foe(id).ok()?;
    let name = campaign.name_of(Fighter::Foe(id)).ok()?;
    Some(Enlisted {
        foe: foe.clone(),
        name,
        band: band.id,
        monster: band.monster.clone(),
    })
}

#[component]
pub fn FoeDetails(id: Id) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let details = move |enlisted: Signal<Enlisted>| {
        let monster = Memo::new(move |_| enlisted.get().monster);
        let words = Memo::new(move |_| monster.read().text.clone());
        let hit_points = game.model(
            move || enlisted.read().foe.hit_points,
            move |hit_points| Command::SetFoeHitPoints {
                foe: id,
                hit_points,
            },
        );
        let remove = move |_| {
            game.dispatch(Command::RemoveBand {
                band: enlisted.get().band,
            })
        };
        view! {
            <Leaf title=move || text(&enlisted.read().name)>
                <div class="row bottom">
                    <Stepper label=t!("Hit points") value=hit_points range=AMOUNT units=HIT_POINTS />
                    <Button icon=Icon::Damage on:click=move |_| dialogs.open(TableDialog::DamageFoe(id))>
                        {t!("Damage")}
                    </Button>
                </div>
                <Conditions fighter=Fighter::Foe(id) conditions=move || enlisted.get().foe.conditions />
                <StatBlock monster />
                <Prose words />
                <Button icon=Icon::Bin on:click=remove>{t!("Take them all out of the fight")}</Button>
            </Leaf>
        }
    };
    view! { <Given value=move || game.with(|campaign| enlisted(campaign, id)) children=details /> }
}

#[component]
pub fn DamageFoe(foe: Id) -> impl IntoView {
    let game = use_game();
    let on_choose = Callback::new(move |amount| game.dispatch(Command::DamageFoe { foe, amount }));
    view! {
        <Leaf title=t!("Damage")>
            <AmountPad verb=t!("Damage") on_choose />
        </Leaf>
    }
}

#[component]
pub fn EndFight() -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let save = untrack(|| game.save());
    let fight = save.campaign.fight.as_ref();
    let (xp, attacked) = (
        fight.map_or(0, Fight::xp),
        fight.and_then(|fight| fight.lair),
    );
    let takes_hoard = Model::draft(attacked.is_some() && fight.is_some_and(Fight::is_won));
    let label = match attacked {
        Some(_) => t!("The lair is cleared: take its treasure"),
        None => t!("This was their lair: roll its hoard too"),
    };
    // A fight in a lair leads back to the lair, where its young may be waiting.
    let go_back = move || {
        if let Some(lair) = attacked {
            router.go(Route::Lair(lair));
        }
    };
    let end = move |_| {
        game.dispatch_then(
            Command::EndFight {
                lair: takes_hoard.get(),
            },
            go_back,
        )
    };
    view! {
        <Leaf title=t!("End the fight")>
            <p>
                {t!("The slain and the routed are worth {xp} XP, shared among the party. What the slain carried goes to the shared treasure.", xp)}
            </p>
            <Toggle label value=takes_hoard />
            <Button primary=true on:click=end>{t!("End it, and share the XP")}</Button>
        </Leaf>
    }
}
