//! Editing a monster.

use super::defences::DefenceFields;
use super::scores::AbilityFields;
use crate::app::components::effects::{Bearer, EffectsEditor, ElementSelect};
use crate::app::components::lists::{places, remove_at, row_key};
use crate::app::prelude::*;
use six_twenties::campaign::hoard::check_treasure;
use six_twenties::content::monster::{Monster, MonsterAttack};
use six_twenties::units::SavingThrow;

/// A model whose every change also works out the figures that follow from hit dice,
/// unless they were typed.
fn deriving(value: Model<Monster>) -> Model<Monster> {
    let game = use_game();
    value.part(Monster::clone, move |monster, changed| {
        let before = std::mem::replace(monster, changed);
        if let Ok(charts) = game.library().charts() {
            charts.derive_untyped(monster, &before);
        }
    })
}

#[component]
pub fn MonsterEditor(value: Model<Monster>) -> impl IntoView {
    view! {
        <div class="columns filled">
            <div class="stack">
                <Basics value />
                <Figures value />
                <DefenceFields value />
            </div>
            <div class="stack">
                <Attacks value=part!(value.attacks) />
                <Card title=t!(library.breath_gaze_like)>
                    <p class="hint">{t!(library.what_can_do)}</p>
                    <EffectsEditor value=part!(value.effects) />
                </Card>
                <Habits value />
                <Show when=move || value.get().scores.is_some()>
                    <Individual value />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Basics(value: Model<Monster>) -> impl IntoView {
    let rank = deriving(value);
    let powers = rank.part(|monster| monster.powers.clone(), Monster::set_powers);
    view! {
        <Card title=t!(common.monster)>
            <div class="fields">
                <WordsField label=t!(common.name) value=part!(value.name) class:wide=true />
                <EnumSelect label=t!(common.kind) value=part!(value.kind) />
                <Stepper label=t!(common.hit_dice) value=part!(rank.hit_dice) range=LEVEL />
                <Stepper label=t!(library.plus) value=part!(rank.plus) range=MODIFIER />
                <Stepper label=t!(common.armour_class) value=in_style(part!(value.ac.0)) range=MODIFIER />
                <OptionalStepper
                    label=t!(library.own_critical_range)
                    value=part!(value.critical_from)
                    range=1..=21
                    start=19
                />
                <Toggle label=t!(library.large_size) value=part!(value.large) />
                <Toggle label=t!(library.fiend) value=part!(value.fiend) />
                <EnumSegments label=t!(common.armour) value=part!(value.armour) />
                <EnumPicks label=t!(common.special_abilities) value=powers />
                <Stepper label=t!(library.special_abilities_in_all) value=part!(rank.specials) range=0..=20 />
            </div>
        </Card>
    }
}

#[component]
fn Figures(value: Model<Monster>) -> impl IntoView {
    let saves = part!(value.saves);
    let field = move |save: &SavingThrow| {
        view! { <NumberField label=text(save) value=saves.of(*save) range=0..=99 /> }
    };
    let game = use_game();
    let derived = move || {
        let mut derived = value.get();
        game.library().charts().ok()?.derive(&mut derived);
        (derived != value.get()).then_some(derived)
    };
    let save_fields = SavingThrow::VARIANTS.iter().map(field).collect_view();
    view! {
        <Card title=t!(library.figures)>
            <p class="hint">
                {t!(library.hit_dice_special_abilities)}
            </p>
            <div class="fields">
                <DiceField label=t!(common.hit_points) value=part!(value.hit_points) />
                <Stepper label=level_bonus_label value=in_style(part!(value.level_bonus)) range=MODIFIER />
                <NumberField label=t!(common.xp) value=part!(value.xp) range=FORTUNE units=EXPERIENCE />
                <NumberField label=t!(library.xp_per_hp) value=part!(value.xp_per_hit_point) range=AMOUNT />
                <NumberField label=t!(common.morale) value=part!(value.morale) range=0..=12 />
                <div class="fields narrow wide">{save_fields}</div>
            </div>
            <Given value=derived let:derived>
                <Button on:click=move |_| _ = value.set(derived.get())>{t!(library.work_them_out_again)}</Button>
            </Given>
        </Card>
    }
}

#[component]
fn Attacks(value: Model<Vec<MonsterAttack>>) -> impl IntoView {
    let add = move |_| _ = value.update(|attacks| attacks.push(MonsterAttack::plain()));
    view! {
        <Card title=t!(common.attacks)>
            <div class="stack">
                <For each=places(value) key=row_key(value) let:place>
                    <AttackFields value=value.at(place) on_remove=move || remove_at(value, place) />
                </For>
                <Button icon=Icon::Add on:click=add>{t!(library.add_an_attack)}</Button>
                <p class="hint">
                    {t!(library.attacks_same_routine_made)}
                </p>
            </div>
        </Card>
    }
}

#[component]
fn AttackFields(
    value: Model<MonsterAttack>,
    #[prop(into)] on_remove: Callback<()>,
) -> impl IntoView {
    let routine = value.part(
        |attack| attack.routine + 1,
        |attack, shown| attack.routine = shown - 1,
    );
    view! {
        <div class="stack ruled">
            <Removable on_remove>
                <WordsField label=t!(common.attack_noun) value=part!(value.name) />
            </Removable>
            <div class="fields">
                <DiceField label=t!(common.damage) value=part!(value.damage) />
                <EnumSelect label=t!(common.weapon_type) value=part!(value.weapon) />
                <CountField attack=value />
                <Stepper label=t!(common.levels_would_drain) value=part!(value.drain) range=0..=10 />
                <Stepper label=t!(library.bonus_to_hit) value=part!(value.bonus) range=MODIFIER />
                <Stepper label=t!(library.routine) value=routine range=1..=100 />
                <ElementSelect label=t!(common.element) value=part!(value.element) />
                <Toggle label=t!(library.thrown) value=part!(value.thrown) />
                <Toggle label=t!(library.shot_or_spat) value=part!(value.shot) />
                <Toggle label=t!(library.natural_weapon) value=part!(value.natural) />
            </div>
            <EffectsEditor value=part!(value.effects) bearer=Bearer::Hit />
        </div>
    }
}

#[component]
fn Habits(value: Model<Monster>) -> impl IntoView {
    let (game, toasts) = (use_game(), use_toasts());
    let write = move |typed: String| {
        let letters = typed.split([' ', ',']).filter(|letter| !letter.is_empty());
        let letters = Vec::from_iter(letters.map(str::to_ascii_uppercase));
        let checked = game
            .library()
            .charts()
            .map(|charts| check_treasure(&letters, charts));
        if let Ok(Err(refusal)) = checked {
            toasts.refuse(&refusal);
            return false;
        }
        value.update(|monster| monster.treasure = letters)
    };
    let treasure = Model::refusable(move || value.get().treasure.join(" "), write);
    view! {
        <Card title=t!(library.habits)>
            <div class="fields">
                <WordsField label=t!(common.movement) value=part!(value.movement) />
                <TextField label=t!(library.treasure_types) value=treasure />
                <DiceField label=t!(library.appearing) value=part!(value.appearing) />
                <DiceField label=t!(library.in_its_lair) value=part!(value.in_lair) />
                <EnumPicks label=t!(common.terrain) value=part!(value.terrains) />
                <Toggle label=t!(library.cannot_be_tamed) value=part!(value.untameable) class:wide=true />
                <DescriptionField value=part!(value.text) />
            </div>
        </Card>
    }
}

/// What only a monster with ability scores has.
#[component]
fn Individual(value: Model<Monster>) -> impl IntoView {
    let scores = value.part(
        |monster| monster.scores.unwrap_or_default(),
        |monster, scores| {
            if let Ok(changed) = monster.with_scores(scores) {
                *monster = changed;
            }
        },
    );
    let proficiencies = part!(value.proficiencies);
    let add = move |_| _ = proficiencies.update(|all| all.push(Words::default()));
    view! {
        <Card title=t!(common.abilities)>
            <AbilityFields value=scores />
            <For each=places(proficiencies) key=row_key(proficiencies) let:place>
                <div class="stack ruled">
                    <Removable on_remove=move || remove_at(proficiencies, place)>
                        <WordsField label=t!(library.proficiency) value=proficiencies.at(place) />
                    </Removable>
                </div>
            </For>
            <Button icon=Icon::Add on:click=add>{t!(library.add_a_proficiency)}</Button>
        </Card>
    }
}

/// How many of an attack are made in a round.
#[component]
pub fn CountField(attack: Model<MonsterAttack>) -> impl IntoView {
    let is_rolled = Memo::new(move |_| !attack.get().rolled_count.is_blank());
    view! {
        <Show when=move || !is_rolled.get()>
            <Stepper label=t!(library.each_round) value=part!(attack.count) range=1..=99 />
        </Show>
        <DiceField label=t!(library.rolled_count) value=part!(attack.rolled_count) />
        <Toggle label=t!(library.and_a_half) value=part!(attack.and_a_half) class:wide=true />
    }
}
