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
                <Card title=t!("Skills")>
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
        <Card title=t!("Class")>
            <WordsField label=t!("Name") value=part!(value.name) />
            <HitDieField value />
            <AdvancementField value />
            <EnumPicks label=t!("Prime requisite") value=prime />
            <EnumSegments label=t!("Heaviest armour") value=part!(value.armour) />
            <Toggle label=t!("May use a shield") value=part!(value.shield) />
            <Show when=move || !own_weapons.read().is_empty()>
                <Toggle label=t!("Only its own list of weapons") value=has_own_weapons />
            </Show>
            <Toggle label=t!("Turns undead") value=part!(value.turns_undead) />
            <Fold title=t!("Lowest scores")>
                <AbilityFields value=part!(value.requirements) />
            </Fold>
            <Fold title=t!("Chances in 6")>
                <div class="fields narrow">
                    <NumberField label=t!("Listen") value=part!(value.listen) range=0..=6 />
                    <NumberField label=t!("Secret doors") value=part!(value.secret_doors) range=0..=6 />
                    <NumberField label=t!("Room traps") value=part!(value.room_traps) range=0..=6 />
                </div>
            </Fold>
        </Card>
    }
}

#[component]
pub fn HitDieField(value: Model<Class>) -> impl IntoView {
    view! { <EnumSegments label=t!("Hit die") value=part!(value.hit_die) /> }
}

/// How the level bonus and hit points grow.
#[component]
pub fn AdvancementField(value: Model<Class>) -> impl IntoView {
    view! {
        <div class="fields">
            <EnumSelect label=t!("Level bonus grows as") value=part!(value.progression) class:wide=true />
            <NumberField label=t!("Last hit die at level") value=part!(value.last_hit_die.0) range=1..=100 />
            <NumberField label=t!("Flat HP a level after") value=part!(value.flat_hp) range=LEVEL units=HIT_POINTS />
        </div>
    }
}

#[component]
fn LevelsField(value: Model<Vec<LevelRow>>) -> impl IntoView {
    let toasts = use_toasts();
    let write = move |typed: String| match levels::read(&typed, &value.get()) {
        Ok(rows) => value.set(rows),
        Err(invalid) => {
            toasts.refuse(&join!("{0} {1}", t!("Level"), invalid));
            false
        }
    };
    let lines = Model::refusable(move || levels::write(&value.get()), write);
    view! {
        <Card title=t!("Table of levels")>
            <p class="hint">
                {t!("Type or paste a line for each level: XP, THAC0, the five saves, then any spell slots. What a line leaves out stays as on the line above, as in “0 20 14 16 15 17 17” and then just “2,000”.")}
            </p>
            <TextArea label=t!("Table of levels") value=lines class:unlabelled=true class:tall=true />
        </Card>
    }
}

#[component]
fn CastingFields(value: Model<Class>) -> impl IntoView {
    let casting = part!(value.casting);
    view! {
        <Card title=t!("Casting")>
            <div class="fields">
                <EnumSelect label=t!("Casts by") value=casting />
                <EnumSelect label=t!("Spell list") value=part!(value.spell_list) />
            </div>
            <Show when=move || casting.get() == Casting::Sorcery>
                <Toggle label=t!("Never recovers by the hour") value=part!(value.rest_only) />
            </Show>
            <Show when=move || casting.get() == Casting::Points>
                <p class="hint">{t!("A spell-point class needs 10% less XP.")}</p>
            </Show>
        </Card>
    }
}

/// The class's focus skills.
#[component]
pub fn FocusField(value: Model<Class>) -> impl IntoView {
    let skills = value.part(|class| class.focus.clone(), Class::refocus);
    let price = move || {
        t!(
            "Each one past the {free} that the class already pays for adds 5% to the XP needed. The last three start at level 12.",
            free = value.get().free_focus
        )
    };
    view! {
        <div class="stack">
            <EnumPicks label=t!("Focus skills") value=skills />
            <p class="hint">{price}</p>
            <Show when=move || value.get().keeps_thief_table()>
                <p class="hint">{t!("With none chosen, this class keeps its own table of thief skills.")}</p>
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
                    <WordsField label=t!("Name") value=part!(feature.name) />
                </Removable>
                <DescriptionField value=part!(feature.text) />
            </div>
        }
    };
    view! {
        <Card title=t!("Class abilities")>
            <For each=places(value) key=row_key(value) children=fields />
            <Button icon=Icon::Add on:click=add>{t!("Add an ability")}</Button>
        </Card>
    }
}
