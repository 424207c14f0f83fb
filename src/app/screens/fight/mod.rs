//! A fight, from its start to its end. Whatever grows or comes and goes is drawn
//! below the buttons that are tapped every round.

mod arrivals;
mod bands;
mod chips;
mod deed;
mod party;
mod results;
mod round;

use crate::app::components::library::StatBlock;
use crate::app::components::reference::DangerButton;
use crate::app::components::table::{
    DungeonCard, PlayersEye, PreparedEncounters, TablePage, WaitingEncounters,
};
use crate::app::platform::page;
use crate::app::prelude::*;
use crate::app::state::dialog::EffectDialog;
use crate::app::state::packs::Wanted;
use arrivals::{MonsterButtons, Reserves};
use bands::{Bands, banners};
use party::PartyCard;
use results::Results;
use round::{OtherStep, RoundBar};
use six_twenties::analysis::danger::Opposition;
use six_twenties::campaign::encounter::Encounter;
use six_twenties::rules::encounter::Side;

#[component]
pub fn FightScreen() -> impl IntoView {
    let is_fighting = use_game().select(|campaign| campaign.fight.is_some());
    // The start of a fight, and its end, bring what is in effect another screen.
    Effect::watch(move || is_fighting.get(), |_, _, _| page::arrive(), false);
    view! {
        <TablePage title=t!(common.fight)>
            <Show when=move || is_fighting.get() fallback=|| view! { <BeforeAFight /> }>
                <RoundBar />
                <EncounterNotes />
                <div class="fight">
                    <div class="sides">
                        <div class="stack">
                            <PartyCard />
                            <Bands side=Side::Party />
                        </div>
                        <div class="stack">
                            <Bands side=Side::Monsters />
                            <Tools />
                        </div>
                    </div>
                    <div class="stack">
                        <Results />
                        <StatBlocks />
                    </div>
                </div>
            </Show>
        </TablePage>
    }
}

#[component]
fn BeforeAFight() -> impl IntoView {
    view! {
        <div class="columns">
            <div class="stack">
                <Card title=t!(fight.start_a_fight)>
                    <div class="row">
                        <p class="hint">{t!(fight.add_monsters_party_joins)}</p>
                        <PlayersEye />
                    </div>
                    <MonsterButtons primary=true />
                </Card>
                <DungeonCard />
            </div>
            <PreparedEncounters />
        </div>
    }
}

/// What the referee wrote about the encounters that are being played.
#[component]
fn EncounterNotes() -> impl IntoView {
    let preferences = use_preferences();
    let notes = use_game().select(move |campaign| {
        let is_for_referee = preferences.audience().sees_preparations();
        let fight = campaign.fight.as_ref().filter(|_| is_for_referee);
        let is_shown = |each: &&Arc<Encounter>| {
            !each.note.trim().is_empty()
                && fight.is_some_and(|fight| fight.encounters.contains(&each.id))
        };
        let noted = campaign.encounters.iter().filter(is_shown);
        Vec::from_iter(noted.map(|each| (each.name.clone(), each.note.clone())))
    });
    let note = |(name, note): (String, String)| {
        view! { <p class="notice encounter-note"><b>{name}</b> " " {note}</p> }
    };
    move || notes.get().into_iter().map(note).collect_view()
}

#[component]
fn Tools() -> impl IntoView {
    let dialogs = use_dialogs();
    // Whether an item can be used is looked up in its pack.
    let save = untrack(|| use_game().save());
    let gear = save.campaign.present().flat_map(|each| &each.gear);
    let wanted = Wanted::for_entries(gear.map(|gear| &gear.item.id));
    let improvise = move |_| {
        dialogs.open(EffectDialog::Improvise {
            targets: Vec::new(),
        })
    };
    view! {
        <div class="buttons">
            <Button icon=Icon::Magic on:click=improvise>{t!(common.improvise_an_effect)}</Button>
            <OtherStep />
            <DangerButton opposition=Opposition::Fight />
        </div>
        <MonsterButtons />
        <Reserves />
        <WaitingEncounters />
        <PackStatus wanted />
    }
}

/// Only a wide screen has room for them. They would tell the players a fixed number of HP.
#[component]
fn StatBlocks() -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let enemies = move || {
        let mut all = game.with(|campaign| banners(campaign, Side::Monsters));
        all.retain(|_| preferences.audience().sees_hit_points(Side::Monsters));
        all
    };
    view! {
        <div class="stack stat-blocks">
            <Each each=enemies key=|banner| banner.id let:banner>
                <Card title=move || t!(fight.stat_block, name = banner.read().monster.name)>
                    <StatBlock monster=Signal::derive(move || banner.read().monster.clone()) />
                </Card>
            </Each>
        </div>
    }
}
