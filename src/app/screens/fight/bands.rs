//! The bands of monsters, and what each can do.

use super::chips::Chips;
use super::deed::{Deed, DeedButton};
use crate::app::components::library::{Prose, Warnings};
use crate::app::prelude::*;
use crate::app::state::dialog::{EffectDialog, FightDialog};
use six_twenties::campaign::creature::Creature;
use six_twenties::campaign::fight::{Band, Fighter};
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::state::Campaign;
use six_twenties::campaign::turns::Attackers;
use six_twenties::content::monster::Monster;
use six_twenties::engine::FullAttack;
use six_twenties::rules::encounter::Side;

/// A band without its members, who may be hundreds.
#[derive(Clone, PartialEq)]
pub struct Banner {
    pub id: Id,
    pub monster: Arc<Monster>,
}

pub fn banners(campaign: &Campaign, side: Side) -> Vec<Banner> {
    let is_shown = |band: &&Band| band.side() == side && !band.withdrawn;
    let banner = |band: &Band| Banner {
        id: band.id,
        monster: band.monster.clone(),
    };
    campaign
        .bands()
        .iter()
        .filter(is_shown)
        .map(banner)
        .collect()
}

#[component]
pub fn Bands(side: Side) -> impl IntoView {
    let game = use_game();
    view! {
        <Each each=move || game.with(|campaign| banners(campaign, side)) key=|banner| banner.id let:banner>
            <BandCard banner side />
        </Each>
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Spirit {
    standing: usize,
    size: usize,
    morale: i64,
    is_due: bool,
    fled: bool,
}

impl Spirit {
    fn of(band: &Band) -> Self {
        Spirit {
            standing: band.standing(),
            size: band.members.len(),
            morale: band.morale(),
            is_due: band.is_morale_due(),
            fled: band.fled,
        }
    }
}

#[component]
fn BandCard(banner: Signal<Banner>, side: Side) -> impl IntoView {
    let (game, dialogs, band) = (use_game(), use_dialogs(), banner.read_untracked().id);
    let monster = Memo::new(move |_| banner.read().monster.clone());
    let name = Memo::new(move |_| text(&monster.read().name));
    let spirit =
        game.select(move |campaign| campaign.band(band).map(Spirit::of).unwrap_or_default());
    let facts = move || {
        let (monster, Spirit { standing, size, .. }) = (monster.get(), spirit.get());
        let critical = critical_range(monster.target(&game.rules()).critical_from);
        let mut facts = vec![
            t!(common.ac_value, ac = armour_class(monster.ac)),
            t!(common.crit_range, range = critical),
        ];
        facts.extend((size > 1).then(|| t!(fight.standing_size_left, standing, size)));
        listed(&facts, " · ")
    };
    let standing = move || {
        let Spirit { is_due, fled, .. } = spirit.get();
        view! {
            {(side == Side::Party).then(|| view! { <span class="badge strong">{t!(fight.ally)}</span> })}
            {is_due.then(|| view! { <span class="badge">{t!(fight.morale_is_due)}</span> })}
            {fled.then(|| view! { <span class="badge strong">{t!(fight.routed)}</span> })}
        }
    };
    let deeds = move || {
        let monster = monster.get();
        let attack = |routine| view! { <RoutineButton band routine /> };
        let ability = |choice| view! { <AbilityButton band choice /> };
        view! {
            {monster.routines().into_iter().map(attack).collect_view()}
            {(0..monster.effects.len()).map(ability).collect_view()}
            {(!monster.attacks.is_empty()).then(|| view! { <AimButton band /> })}
        }
    };
    let is_out = move || spirit.with(|spirit| spirit.fled || spirit.standing == 0);
    let has_fled = move || spirit.read().fled;
    let flee_or_return = move |_| {
        game.dispatch(if has_fled() {
            Command::Recall { band }
        } else {
            Command::Rout { band }
        })
    };
    view! {
        <section class="card side band">
            <header>
                <h2>{name}</h2>
                {standing}
            </header>
            <p class="hint one-line">{facts}</p>
            <div class="deeds">{redrawn(deeds)}</div>
            <Chips band name />
            <Traits monster />
            <div class="buttons tight">
                <Button
                    primary=move || spirit.read().is_due
                    attr:disabled=is_out
                    on:click=move |_| game.dispatch(Command::CheckMorale { band })
                >
                    {move || t!(fight.morale, morale = spirit.read().morale)}
                </Button>
                <Button attr:disabled=move || is_out() && !has_fled() on:click=flee_or_return>
                    {move || if has_fled() { t!(fight.they_return) } else { t!(fight.they_flee) }}
                </Button>
                <Button on:click=move |_| dialogs.open(FightDialog::Band(band))>{t!(fight.details)}</Button>
            </div>
        </section>
    }
}

#[component]
fn RoutineButton(band: Id, routine: i64) -> impl IntoView {
    let game = use_game();
    let attackers = Attackers::Band { band, most: None };
    let deed = game.select(move |campaign| {
        let Ok(band) = campaign.band(band) else {
            return Deed::default();
        };
        if band.members.len() == 1 {
            return Deed::attack(campaign, Creature::Foe(band, 0), Some(routine));
        }
        let mut deed = Deed::together(campaign, attackers, t!(fight.the_band_attacks));
        if band.monster.routines().len() > 1 {
            deed.detail = join!(
                "{0} · {1}",
                routine_name(&band.monster, routine),
                deed.detail
            );
        }
        deed
    });
    let order = FullAttack {
        routine: Some(routine),
        ..FullAttack::by(attackers)
    };
    view! { <DeedButton deed on:click=move |_| game.dispatch(Command::FullAttack { order }) /> }
}

/// A breath, a gaze or the like.
#[component]
fn AbilityButton(band: Id, choice: usize) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    // Who would use it, and how many uses that one has left.
    let user = game.select(move |campaign| {
        let band = campaign.band(band).ok()?;
        let effect = band.monster.effects.get(choice)?;
        let foe = campaign.next_to_use(band, effect)?;
        Some((foe.id, foe.used.left(effect, campaign.time)))
    });
    let deed = game.select(move |campaign| {
        let monster = campaign.band(band).ok().map(|band| &band.monster);
        let Some(effect) = monster.and_then(|monster| monster.effects.get(choice)) else {
            return Deed::default();
        };
        let detail = match user.get() {
            Some((_, Some(count))) => t!(fight.left_today, count),
            _ if effect.is_automated() => effect_summary(effect, None),
            _ => t!(fight.left_referee),
        };
        Deed {
            title: effect_name(effect),
            detail,
            is_done: user.get().is_some_and(|(foe, _)| {
                campaign
                    .foe(foe)
                    .is_ok_and(|(_, foe)| foe.stance.is_spent())
            }),
            is_barred: user.get().is_none_or(|(_, left)| left == Some(0)),
        }
    });
    let open = move |_| {
        if let Some((foe, _)) = user.get() {
            let origin = Origin::Ability { foe };
            dialogs.open(EffectDialog::Use { origin, choice });
        }
    };
    view! { <DeedButton deed attr:disabled=move || user.read().is_none() on:click=open /> }
}

/// Leads to the choice of a target.
#[component]
fn AimButton(band: Id) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let only = game.select(
        move |campaign| match &campaign.band(band).ok()?.members[..] {
            [only] => Some(Fighter::Foe(only.id)),
            _ => None,
        },
    );
    let open = move |_| {
        dialogs.open(
            only.get()
                .map_or(FightDialog::GangUp(band), FightDialog::Attack),
        )
    };
    view! {
        <Button icon=Icon::Attack class:aim=true on:click=open>
            {move || if only.read().is_some() { t!(fight.aim) } else { t!(fight.gang_up) }}
        </Button>
    }
}

/// What the referee must not forget about them.
#[component]
fn Traits(monster: Memo<Arc<Monster>>) -> impl IntoView {
    let reminders = move || {
        let monster = monster.get();
        let mut reminders = Vec::new();
        let on_a_hit = monster.attacks.iter().flat_map(|attack| &attack.effects);
        for effect in on_a_hit {
            let reminder = t!(fight.on_a_hit, effect = effect_summary(effect, None));
            if !reminders.contains(&reminder) {
                reminders.push(reminder);
            }
        }
        (!reminders.is_empty()).then(|| view! { <p class="hint">{listed(&reminders, " · ")}</p> })
    };
    let words = Memo::new(move |_| monster.read().text.clone());
    view! {
        <Warnings monster />
        {reminders}
        <Show when={move || monster.read().specials > 0 && !words.read().is_empty()}>
            <Fold title=t!(common.special_abilities)>
                <Prose words />
            </Fold>
        </Show>
    }
}
