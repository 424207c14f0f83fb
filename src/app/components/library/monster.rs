//! A monster's stat block.

use super::prose::Facts;
use crate::app::components::effects::{EffectList, effect_in_full};
use crate::app::prelude::*;
use six_twenties::content::monster::{Monster, MonsterAttack};
use six_twenties::rules::abilities::Scores;

/// What a referee must not overlook.
#[component]
pub fn Warnings(#[prop(into)] monster: Signal<Arc<Monster>>) -> impl IntoView {
    let all = Memo::new(move |_| warnings(&monster.read()));
    let badge = |warning: String| view! { <span class="badge">{warning}</span> };
    view! { <span class="badges">{move || all.get().into_iter().map(badge).collect_view()}</span> }
}

fn warnings(monster: &Monster) -> Vec<String> {
    let mut all = Vec::from_iter(monster.drains().then(|| t!(library.drains_energy)));
    if !monster.harmed_only_by.is_empty() {
        all.push(t!(
            common.harmed_only_by,
            banes = terms(&monster.harmed_only_by)
        ));
    }
    let defences = defences_summary(monster);
    all.extend(
        defences
            .iter()
            .map(|line| line.trim_end_matches('.').into()),
    );
    let powers = monster.powers_left_to_referee();
    if !powers.is_empty() {
        all.push(t!(library.left_referee, powers = terms(&powers)));
    }
    all
}

#[component]
pub fn StatBlock(#[prop(into)] monster: Signal<Arc<Monster>>) -> impl IntoView {
    let game = use_game();
    let critted_on = move || critical_range(monster.get().target(&game.rules()).critical_from);
    let toasts = use_toasts();
    let explain = move |_| toasts.note(t!(library.hit_on_monster_critical, range = critted_on()));
    view! {
        <div class="stack">
            <Warnings monster />
            <div class="tiles">
                <PlainTile label=t!(common.ac) value=move || armour_class(monster.get().ac) />
                <PlainTile label=t!(common.hit_dice) value=move || hit_dice(&monster.get()) />
                <PlainTile label=level_bonus_label value=move || level_bonus(monster.get().level_bonus) />
                <Tile label=t!(common.critted_on) value=critted_on on:click=explain />
                <PlainTile label=t!(common.morale) value=move || text(&monster.get().morale) />
                <PlainTile label=t!(common.xp) value=move || monster.with(|monster| monster_xp(monster)) />
            </div>
            <Facts facts=Signal::derive(move || facts(&monster.get())) />
            <EffectList effects=Signal::derive(move || monster.get().effects.clone()) />
            <Show when=move || { monster.get().specials > 0 }>
                <p class="hint">{t!(library.any_ability)}</p>
            </Show>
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
    let proficiencies = Vec::from_iter(monster.proficiencies.iter().map(InWords::in_words));
    vec![
        (t!(common.hit_points), text(&monster.hit_points.0)),
        (t!(common.attacks), routines(monster)),
        (t!(library.on_a_hit), listed(&on_hits(monster), "; ")),
        (t!(common.special_abilities), terms(&monster.powers)),
        (t!(common.abilities), listed(&scores, ", ")),
        (t!(library.proficiencies), listed(&proficiencies, ", ")),
        (t!(common.armour), text(&monster.armour)),
        (t!(common.saving_throws), listed(&saves, ", ")),
        (t!(common.movement), text(&monster.movement)),
        (t!(library.appearing), text(&monster.appearing.0)),
        (t!(library.in_its_lair), text(&monster.in_lair.0)),
        (t!(common.treasure), monster.treasure.join(", ")),
        (
            t!(common.kind),
            listed(
                &[
                    text(&monster.kind),
                    only_if(monster.large, t!(library.large_size)),
                    only_if(monster.fiend, t!(library.fiend)),
                ],
                " · ",
            ),
        ),
        (t!(common.terrain), terms(&monster.terrains)),
    ]
}

/// All that it does in a fight, for a printed page.
pub fn monster_in_full(monster: &Monster) -> String {
    let mut parts = vec![
        t!(common.hit_dice_hd, hit_dice = hit_dice(monster)),
        t!(common.ac_value, ac = armour_class(monster.ac)),
        routines(monster),
    ];
    parts.extend(on_hits(monster));
    parts.extend(monster.effects.iter().map(effect_in_full));
    parts.extend(warnings(monster));
    listed(&parts, " · ")
}

fn routines(monster: &Monster) -> String {
    let routine = |number: i64| {
        let attacks = monster.routine(number).map(attack_in_full);
        attacks.reduce(|one, other| t!(library.both, one, other))
    };
    let routines = monster.routines().into_iter().filter_map(routine);
    routines
        .reduce(|one, other| t!(library.either, one, other))
        .unwrap_or_default()
}

fn attack_in_full(attack: &MonsterAttack) -> String {
    let weapon = only_if(!attack.damage.0.is_empty(), text(&attack.weapon));
    let kind = attack.element.map_or(weapon, |element| text(&element));
    let drain = only_if(
        attack.drain > 0,
        t!(library.drains_drain, drain = attack.drain),
    );
    listed(
        &[attack_name(attack), text(&attack.damage.0), kind, drain],
        " ",
    )
}

/// Each effect once, after the attacks that bring it.
fn on_hits(monster: &Monster) -> Vec<String> {
    let mut told = Vec::new();
    let mut lines = Vec::new();
    for effect in monster.attacks.iter().flat_map(|attack| &attack.effects) {
        if told.contains(&effect) {
            continue;
        }
        told.push(effect);
        let attacks = monster.attacks.iter();
        let bringers = attacks.filter(|attack| attack.effects.contains(effect));
        let names = Vec::from_iter(bringers.map(|attack| text(&attack.name)));
        lines.push(listed(
            &[listed(&names, ", "), effect_in_full(effect)],
            " — ",
        ));
    }
    lines
}
