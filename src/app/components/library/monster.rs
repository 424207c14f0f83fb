//! A monster's stat block.

use super::prose::{Facts, only_if};
use crate::app::prelude::*;
use six_twenties::content::monster::{Monster, MonsterAttack};
use six_twenties::rules::abilities::Scores;

/// What a referee must not overlook.
#[component]
pub fn Warnings(#[prop(into)] monster: Signal<Arc<Monster>>) -> impl IntoView {
    let harmed_only_by = move || {
        t!(
            "Harmed only by: {banes}",
            banes = terms(&monster.read().harmed_only_by)
        )
    };
    view! {
        <span class="badges">
            <Show when=move || monster.read().drains()>
                <span class="badge">{t!("Drains energy")}</span>
            </Show>
            <Show when=move || !monster.read().harmed_only_by.is_empty()>
                <span class="badge">{harmed_only_by}</span>
            </Show>
        </span>
    }
}

#[component]
pub fn StatBlock(#[prop(into)] monster: Signal<Arc<Monster>>) -> impl IntoView {
    let game = use_game();
    let critted_on = move || critical_range(monster.get().target(&game.rules()).critical_from);
    let toasts = use_toasts();
    let explain = move |_| {
        toasts.note(t!("A hit on this monster is critical when the die shows {range}. Only its type of armour counts.", range = critted_on()))
    };
    view! {
        <div class="stack">
            <Warnings monster />
            <div class="tiles">
                <PlainTile label=t!("AC") value=move || armour_class(monster.get().ac) />
                <PlainTile label=t!("Hit dice") value=move || hit_dice(&monster.get()) />
                <PlainTile label=level_bonus_label value=move || level_bonus(monster.get().level_bonus) />
                <Tile label=t!("Critted on") value=critted_on on:click=explain />
                <PlainTile label=t!("Morale") value=move || text(&monster.get().morale) />
                <PlainTile label=t!("XP") value=move || text(&monster.get().xp) />
            </div>
            <Facts facts=Signal::derive(move || facts(&monster.get())) />
        </div>
    }
}

fn facts(monster: &Monster) -> Vec<(String, String)> {
    let paired = |name: &dyn InWords, number: &i64| join!("{0}\u{a0}{1}", name, number);
    let scores = monster.scores.iter().flat_map(Scores::iter);
    let scores = Vec::from_iter(scores.map(|(ability, score)| paired(&ability, score)));
    let saves = Vec::from_iter(
        monster
            .saves
            .iter()
            .map(|(save, needed)| paired(&save, needed)),
    );
    let attacks = Vec::from_iter(monster.attacks.iter().map(attack_in_full));
    let proficiencies = Vec::from_iter(monster.proficiencies.iter().map(InWords::in_words));
    vec![
        (t!("Hit points"), text(&monster.hit_points.0)),
        (t!("Attacks"), listed(&attacks, "; ")),
        (t!("Special abilities"), terms(&monster.powers)),
        (t!("Abilities"), listed(&scores, ", ")),
        (t!("Proficiencies"), listed(&proficiencies, ", ")),
        (t!("Armour"), text(&monster.armour)),
        (t!("Saving throws"), listed(&saves, ", ")),
        (t!("Movement"), text(&monster.movement)),
        (t!("Appearing"), text(&monster.appearing.0)),
        (t!("In its lair"), text(&monster.in_lair.0)),
        (t!("Treasure"), monster.treasure.join(", ")),
        (t!("Kind"), text(&monster.kind)),
        (t!("Terrain"), terms(&monster.terrains)),
    ]
}

fn attack_in_full(attack: &MonsterAttack) -> String {
    let weapon = only_if(!attack.damage.0.is_empty(), text(&attack.weapon));
    let drain = only_if(attack.drain > 0, t!("drains {drain}", drain = attack.drain));
    listed(
        &[attack_name(attack), text(&attack.damage.0), weapon, drain],
        " ",
    )
}
