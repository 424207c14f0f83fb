//! Editing a monster.

use super::defences::DefenceFields;
use super::scores::AbilityFields;
use crate::app::components::effects::{Bearer, EffectsEditor, ElementSelect};
use crate::app::components::lists::{places, remove_at, row_key};
use crate::app::prelude::*;
use six_twenties::content::monster::{Monster, MonsterAttack};
use six_twenties::units::SavingThrow;

/// A model whose every change also works out the figures that follow from hit dice.
pub fn deriving(value: Model<Monster>) -> Model<Monster> {
    let game = use_game();
    value.part(Monster::clone, move |monster, changed| {
        *monster = changed;
        if let Ok(charts) = game.library().charts() {
            charts.derive(monster);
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
                <Card title=t!("Breath, gaze and the like")>
                    <p class="hint">{t!("What it can do in place of attacking.")}</p>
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
        <Card title=t!("Monster")>
            <div class="fields">
                <WordsField label=t!("Name") value=part!(value.name) class:wide=true />
                <EnumSelect label=t!("Kind") value=part!(value.kind) />
                <Stepper label=t!("Hit dice") value=part!(rank.hit_dice) range=LEVEL />
                <Stepper label=t!("Plus") value=part!(rank.plus) range=MODIFIER />
                <Stepper label=t!("Armour class") value=in_style(part!(value.ac.0)) range=MODIFIER />
                <OptionalStepper
                    label=t!("Own critical range from")
                    value=part!(value.critical_from)
                    range=1..=21
                    start=19
                />
                <EnumSegments label=t!("Armour") value=part!(value.armour) />
                <EnumPicks label=t!("Special abilities") value=powers />
                <Stepper label=t!("Special abilities in all") value=part!(rank.specials) range=0..=20 />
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
    let save_fields = SavingThrow::VARIANTS.iter().map(field).collect_view();
    view! {
        <Card title=t!("Figures")>
            <p class="hint">
                {t!("Hit dice and special abilities fill these in from the classic tables. You can type over them.")}
            </p>
            <div class="fields">
                <DiceField label=t!("Hit points") value=part!(value.hit_points) />
                <Stepper label=level_bonus_label value=in_style(part!(value.level_bonus)) range=MODIFIER />
                <NumberField label=t!("XP") value=part!(value.xp) range=FORTUNE units=EXPERIENCE />
                <NumberField label=t!("Morale") value=part!(value.morale) range=0..=12 />
                <div class="fields narrow wide">{save_fields}</div>
            </div>
        </Card>
    }
}

#[component]
fn Attacks(value: Model<Vec<MonsterAttack>>) -> impl IntoView {
    let add = move |_| _ = value.update(|attacks| attacks.push(MonsterAttack::plain()));
    view! {
        <Card title=t!("Attacks")>
            <div class="stack">
                <For each=places(value) key=row_key(value) let:place>
                    <AttackFields value=value.at(place) on_remove=move || remove_at(value, place) />
                </For>
                <Button icon=Icon::Add on:click=add>{t!("Add an attack")}</Button>
                <p class="hint">
                    {t!("Attacks with the same routine are made together. Another number makes an alternative.")}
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
                <WordsField label=t!("Attack@noun") value=part!(value.name) />
            </Removable>
            <div class="fields">
                <DiceField label=t!("Damage") value=part!(value.damage) />
                <EnumSelect label=t!("Weapon type") value=part!(value.weapon) />
                <Stepper label=t!("Each round") value=part!(value.count) range=1..=99 />
                <Stepper label=t!("Levels it would drain") value=part!(value.drain) range=0..=10 />
                <Stepper label=t!("Bonus to hit") value=part!(value.bonus) range=MODIFIER />
                <Stepper label=t!("Routine") value=routine range=1..=100 />
                <ElementSelect label=t!("Element") value=part!(value.element) />
                <Toggle label=t!("Thrown") value=part!(value.thrown) />
                <Toggle label=t!("Shot or spat") value=part!(value.shot) />
                <Toggle label=t!("Natural weapon") value=part!(value.natural) />
            </div>
            <EffectsEditor value=part!(value.effects) bearer=Bearer::Hit />
        </div>
    }
}

#[component]
fn Habits(value: Model<Monster>) -> impl IntoView {
    let treasure = value.part(
        |monster| monster.treasure.join(" "),
        |monster, typed| {
            let letters = typed.split([' ', ',']).filter(|letter| !letter.is_empty());
            monster.treasure = letters.map(str::to_ascii_uppercase).collect();
        },
    );
    view! {
        <Card title=t!("Habits")>
            <div class="fields">
                <WordsField label=t!("Movement") value=part!(value.movement) />
                <TextField label=t!("Treasure types") value=treasure />
                <DiceField label=t!("Appearing") value=part!(value.appearing) />
                <DiceField label=t!("In its lair") value=part!(value.in_lair) />
                <EnumPicks label=t!("Terrain") value=part!(value.terrains) />
                <Toggle label=t!("Cannot be tamed") value=part!(value.untameable) class:wide=true />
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
        <Card title=t!("Abilities")>
            <AbilityFields value=scores />
            <For each=places(proficiencies) key=row_key(proficiencies) let:place>
                <div class="stack ruled">
                    <Removable on_remove=move || remove_at(proficiencies, place)>
                        <WordsField label=t!("Proficiency") value=proficiencies.at(place) />
                    </Removable>
                </div>
            </For>
            <Button icon=Icon::Add on:click=add>{t!("Add a proficiency")}</Button>
        </Card>
    }
}
