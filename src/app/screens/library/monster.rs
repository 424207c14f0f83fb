//! A monster's page: its stat block, and its attacks on the strip.

use crate::app::components::library::{Prose, StatBlock, open_newest_entry};
use crate::app::components::reference::DangerButton;
use crate::app::components::reference::{AttackSummary, Strip};
use crate::app::components::wilds::{TamingFigures, open_newest_lair};
use crate::app::prelude::*;
use six_twenties::analysis::danger::Opposition;
use six_twenties::content::monster::Monster;
use six_twenties::rules::attack::{Attack, Target};

#[component]
pub fn MonsterPage(monster: Signal<Arc<Monster>>) -> impl IntoView {
    let game = use_game();
    view! {
        <div class="columns">
            <div class="stack">
                <StatBlock monster />
                <DangerButton opposition=move || Opposition::Monster(monster.get().id.clone()) />
                <Prose words=Signal::derive(move || monster.get().text.clone()) />
                <Show when=move || !game.library().is_homebrew(&monster.get().id)>
                    <p class="hint">
                        {t!(library.in_shipped_packs_armour)}
                    </p>
                </Show>
            </div>
            <div class="stack">
                <Attacks monster />
                <Show when=move || game.rules().exploring>
                    <Workshop monster />
                </Show>
                <TamingFigures monster />
            </div>
        </div>
    }
}

#[component]
fn Workshop(monster: Signal<Arc<Monster>>) -> impl IntoView {
    let game = use_game();
    let (open_lair, open_entry) = (open_newest_lair(), open_newest_entry());
    let make_lair = move |_| {
        let command = Command::MakeLair {
            monster: monster.get().id.clone(),
            hex: None,
        };
        game.dispatch_then(command, open_lair);
    };
    let make_variant = move |young| {
        game.dispatch_then(
            Command::MakeVariant {
                of: monster.get(),
                young,
            },
            open_entry,
        );
    };
    view! {
        <Card title=t!(library.workshop)>
            <div class="buttons">
                <Button icon=Icon::Lair on:click=make_lair>{t!(common.prepare_a_lair)}</Button>
                <Button on:click=move |_| make_variant(true)>{t!(library.make_young_one)}</Button>
                <Button on:click=move |_| make_variant(false)>{t!(library.roll_abilities_proficiencies)}</Button>
            </div>
            <p class="hint">{t!(library.young_one_individual_saved)}</p>
        </Card>
    }
}

/// It is nothing for a monster with no attack.
#[component]
fn Attacks(monster: Signal<Arc<Monster>>) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let asked = router.number("attack", 0);
    let chosen = Memo::new(move |_| {
        (asked.get() as usize).min(monster.get().attacks.len().saturating_sub(1))
    });
    let attack = move || {
        let monster = monster.get();
        monster.attack(monster.attacks.get(chosen.get())?, 0).ok()
    };
    let victim = Memo::new(move |_| game.character(router.link().id("target")?));
    let chip = move |place: usize| {
        view! {
            <Chip pressed=move || chosen.get() == place on:click=move |_| router.put("attack", &place)>
                {move || monster.get().attacks.get(place).map(attack_name)}
            </Chip>
        }
    };
    view! {
        <Given value=attack let:attack>
            <Card title=t!(common.attack_noun)>
                <div class="row">
                    <For each=move || 0..monster.get().attacks.len() key=|place| *place children=chip />
                </div>
                <Victims victim />
                <Trial attack victim />
            </Card>
        </Given>
    }
}

#[component]
fn Victims(victim: Memo<Option<Arc<Character>>>) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let characters = move || game.with(|campaign| campaign.characters.to_vec());
    let chosen = move || victim.get().map(|victim| victim.id);
    view! {
        <div class="row">
            <Chip pressed=move || chosen().is_none() on:click=move |_| router.put("target", &"")>
                {t!(common.no_target)}
            </Chip>
            <Each each=characters key={|each: &Arc<Character>| each.id} let:character>
                <Chip
                    pressed=move || chosen() == Some(character.get().id)
                    on:click=move |_| router.put("target", &character.get().id)
                >
                    {move || character_name(&character.get())}
                </Chip>
            </Each>
        </div>
    }
}

/// What each face of the die would do. Rolling it harms nobody.
#[component]
fn Trial(attack: Signal<Attack>, victim: Memo<Option<Arc<Character>>>) -> impl IntoView {
    let game = use_game();
    let rules = Signal::derive(move || game.rules());
    let target = Memo::new(move |_| match victim.get() {
        Some(victim) => victim.target(&rules.get()),
        None => Target::unknown(&rules.get()),
    });
    let command = Signal::derive(move || Command::TryAttack {
        attack: attack.get(),
        target: target.get(),
        rules: rules.get(),
    });
    view! {
        <AttackSummary attack />
        <Strip attack target rules command />
    }
}
