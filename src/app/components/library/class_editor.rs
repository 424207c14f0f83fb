//! Editing a class, in the library or on a character's own sheet.

use super::class::ClassLevels;
use super::scores::AbilityFields;
use crate::app::components::lists::{places, remove_at, row_key};
use crate::app::prelude::*;
use six_twenties::content::class::{Casting, Class, Feature};
use six_twenties::content::levels;
use six_twenties::rules::advancement::LevelRow;

#[component]
pub fn ClassEditor(value: Model<Class>) -> impl IntoView {
    let class = Signal::derive(move || Arc::new(value.get()));
    view! {
        <div class="columns filled three">
            <Basics value />
            <div class="stack">
                <LevelsField value=part!(value.levels) />
                <CastingFields value />
                <Card title=t!(common.skills)>
                    <FocusField value />
                </Card>
                <Features value=part!(value.features) />
            </div>
            <ClassLevels class />
        </div>
    }
}

#[component]
fn Basics(value: Model<Class>) -> impl IntoView {
    let prime = value.part(
        |class| class.prime.clone(),
        |class, prime| (class.prime, class.xp_tiers) = (prime, Vec::new()),
    );
    // The list is kept while it is switched off, so that it can be switched on again.
    let own_weapons = Memo::new(move |earlier: Option<&Vec<String>>| {
        let weapons = value.get().weapons;
        earlier
            .filter(|_| weapons.is_empty())
            .cloned()
            .unwrap_or(weapons)
    });
    let has_own_weapons = value.part(
        |class| !class.weapons.is_empty(),
        move |class, on| class.weapons = if on { own_weapons.get() } else { Vec::new() },
    );
    view! {
        <Card title=t!(common.class)>
            <WordsField label=t!(common.name) value=part!(value.name) />
            <HitDieField value />
            <AdvancementField value />
            <EnumPicks label=t!(common.prime_requisite) value=prime />
            <EnumSegments label=t!(library.heaviest_armour) value=part!(value.armour) />
            <Toggle label=t!(library.may_use_shield) value=part!(value.shield) />
            <Show when=move || !own_weapons.read().is_empty()>
                <Toggle label=t!(library.only_own_list_weapons) value=has_own_weapons />
            </Show>
            <Toggle label=t!(library.turns_undead) value=part!(value.turns_undead) />
            <Fold title=t!(library.lowest_scores)>
                <AbilityFields value=part!(value.requirements) />
            </Fold>
            <Fold title=t!(library.chances_in_6)>
                <div class="fields narrow">
                    <NumberField label=t!(common.listen) value=part!(value.listen) range=0..=6 />
                    <NumberField label=t!(common.secret_doors) value=part!(value.secret_doors) range=0..=6 />
                    <NumberField label=t!(common.room_traps) value=part!(value.room_traps) range=0..=6 />
                </div>
            </Fold>
        </Card>
    }
}

#[component]
pub fn HitDieField(value: Model<Class>) -> impl IntoView {
    view! { <EnumSegments label=t!(common.hit_die) value=part!(value.hit_die) /> }
}

/// How the level bonus and hit points grow.
#[component]
pub fn AdvancementField(value: Model<Class>) -> impl IntoView {
    view! {
        <div class="fields">
            <EnumSelect label=t!(library.level_bonus_grows) value=part!(value.progression) class:wide=true />
            <NumberField label=t!(library.last_hit_die_level) value=part!(value.last_hit_die.0) range=1..=100 />
            <NumberField label=t!(library.flat_hp_level_after) value=part!(value.flat_hp) range=LEVEL units=HIT_POINTS />
        </div>
    }
}

#[component]
fn LevelsField(value: Model<Vec<LevelRow>>) -> impl IntoView {
    let toasts = use_toasts();
    let write = move |typed: String| match levels::read(&typed, &value.get()) {
        Ok(rows) => value.set(rows),
        Err(invalid) => {
            toasts.refuse(&join!("{0} {1}", t!(common.level_label), invalid));
            false
        }
    };
    let lines = Model::refusable(move || levels::write(&value.get()), write);
    view! {
        <Card title=t!(library.table_of_levels)>
            <p class="hint">
                {t!(library.type_paste_line_each_level)}
            </p>
            <TextArea label=t!(library.table_of_levels) value=lines class:unlabelled=true class:tall=true />
        </Card>
    }
}

#[component]
fn CastingFields(value: Model<Class>) -> impl IntoView {
    let casting = part!(value.casting);
    view! {
        <Card title=t!(common.casting)>
            <div class="fields">
                <EnumSelect label=t!(common.casts_by) value=casting />
                <EnumSelect label=t!(library.spell_list) value=part!(value.spell_list) />
            </div>
            <Show when=move || casting.get() == Casting::Sorcery>
                <Toggle label=t!(library.never_recovers_hour) value=part!(value.rest_only) />
            </Show>
            <Show when=move || casting.get() == Casting::Points>
                <p class="hint">{t!(library.spell_point_class_needs)}</p>
            </Show>
        </Card>
    }
}

/// The class's focus skills.
#[component]
pub fn FocusField(value: Model<Class>) -> impl IntoView {
    let skills = value.part(|class| class.focus.clone(), Class::refocus);
    let price = move || t!(library.each_one_past_class, free = value.get().free_focus);
    view! {
        <div class="stack">
            <EnumPicks label=t!(common.focus_skills) value=skills />
            <p class="hint">{price}</p>
            <Show when=move || value.get().keeps_thief_table()>
                <p class="hint">{t!(library.none_chosen_class_keeps)}</p>
            </Show>
        </div>
    }
}

#[component]
fn Features(value: Model<Vec<Feature>>) -> impl IntoView {
    let add = move |_| _ = value.update(|features| features.push(Feature::default()));
    let fields = move |place: usize| {
        let feature = value.at(place);
        view! {
            <div class="stack ruled">
                <Removable on_remove=move || remove_at(value, place)>
                    <WordsField label=t!(common.name) value=part!(feature.name) />
                </Removable>
                <DescriptionField value=part!(feature.text) />
            </div>
        }
    };
    view! {
        <Card title=t!(common.class_abilities)>
            <For each=places(value) key=row_key(value) children=fields />
            <Button icon=Icon::Add on:click=add>{t!(library.add_an_ability)}</Button>
        </Card>
    }
}
