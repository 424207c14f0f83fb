//! The fields of the form, in the order of a paper sheet. They are drawn afresh
//! for each game.

use super::draft::{Blank, Draft};
use super::form::{BlankField, Form};
use super::question::Doubt;
use crate::app::prelude::*;
use six_twenties::rules::hit_dice::HitDie;
use six_twenties::rules::specialisation::Specialisation;
use six_twenties::units::Ability;

fn fields(form: Form, blanks: impl IntoIterator<Item = Blank>) -> impl IntoView {
    let field = |blank| view! { <BlankField form blank /> };
    blanks.into_iter().map(field).collect_view()
}

fn hint(is_shown: bool, hint: String) -> impl IntoView {
    is_shown.then(|| view! { <p class="hint">{hint}</p> })
}

#[component]
fn Suggestions(id: &'static str, names: Vec<String>) -> impl IntoView {
    let options = names
        .into_iter()
        .map(|name| view! { <option value=name /> });
    view! { <datalist id=id>{options.collect_view()}</datalist> }
}

#[component]
pub fn Identity(form: Form) -> impl IntoView {
    let (draft, edition) = (form.draft, form.edition.get_untracked());
    let library = untrack(|| use_game().library());
    let classes = Vec::from_iter(
        library
            .classes_of(&edition)
            .iter()
            .map(|class| text(&class.name)),
    );
    let races = Vec::from_iter(
        library
            .races_of(&edition)
            .iter()
            .map(|race| text(&race.name)),
    );
    let race = if edition.legend {
        view! { <EnumSelect label=t!(common.race) value=part!(draft.legend_race) /> }.into_any()
    } else {
        view! { <BlankField form blank=Blank::Race list="races" /> }.into_any()
    };
    let several = hint(edition.multi_classing, t!(characters.several_classes));
    view! {
        <Card title=t!(common.character)>
            <div class="fields">
                <BlankField form blank=Blank::Name class:wide=true />
                <BlankField form blank=Blank::Class list="classes" class:wide=true />
                {race}
                {fields(form, [Blank::Level, Blank::Xp, Blank::Gold])}
            </div>
            {several}
            <Suggestions id="classes" names=classes />
            <Suggestions id="races" names=races />
        </Card>
    }
}

#[component]
pub fn Abilities(form: Form) -> impl IntoView {
    let edition = form.edition.get_untracked();
    let (title, blank): (_, fn(Ability) -> Blank) = if edition.legend {
        (t!(sheet.ability_modifiers_1_3), Blank::Modifier)
    } else {
        (t!(common.abilities), Blank::Score)
    };
    view! {
        <Card title>
            <div class="fields narrow">{fields(form, Ability::VARIANTS.iter().copied().map(blank))}</div>
            {hint(edition.has_exceptional_strength(), t!(characters.exceptional_strength))}
        </Card>
    }
}

#[component]
pub fn Combat(form: Form) -> impl IntoView {
    let draft = form.draft;
    let blanks = [
        Blank::FullHitPoints,
        Blank::CurrentHitPoints,
        Blank::ArmourClass,
        Blank::Attack,
    ];
    view! {
        <Card title=t!(common.fight)>
            <div class="fields">
                {fields(form, blanks)}
                <EnumSegments label=t!(common.armour) value=part!(draft.armour) />
                <Toggle label=t!(common.helmet) value=part!(draft.helmet) />
            </div>
            <Doubt form />
        </Card>
    }
}

#[component]
pub fn Weapons(form: Form) -> impl IntoView {
    let numbers =
        move || Vec::from_iter(form.draft.get().weapons.iter().map(|(number, _)| *number));
    view! {
        <Card title=t!(sheet.weapons)>
            <Each each=numbers key={|number: &usize| *number} let:number>
                <Weapon form number=number.get_untracked() />
            </Each>
            <p class="hint">{t!(characters.weapon_hint)}</p>
            <Button icon=Icon::Add on:click=move |_| _ = form.draft.update(Draft::add_weapon)>
                {t!(sheet.add_a_weapon)}
            </Button>
        </Card>
    }
}

#[component]
fn Weapon(form: Form, number: usize) -> impl IntoView {
    let value = form.draft.part(
        move |draft| {
            let own = draft.weapons.iter().find(|(each, _)| *each == number);
            own.map_or(Specialisation::None, |(_, specialisation)| *specialisation)
        },
        move |draft, specialisation| {
            if let Some(own) = draft.weapons.iter_mut().find(|(each, _)| *each == number) {
                own.1 = specialisation;
            }
        },
    );
    let specialisation = form.edition.get_untracked().specialisation.then(|| {
        view! { <EnumSelect label=t!(characters.specialisation) value class:wide=true /> }
    });
    view! {
        <div class="stack ruled">
            <Removable on_remove=move || _ = form.draft.update(|draft| draft.remove_weapon(number))>
                <BlankField form blank=Blank::Weapon(number) />
            </Removable>
            <div class="fields">
                {fields(form, [Blank::Damage(number), Blank::ToHit(number)])}
                {specialisation}
            </div>
        </div>
    }
}

/// The names of some choices after that of none, and the place of the one that is made.
fn or_none<T: InWords + Copy + PartialEq + Send + Sync + 'static>(
    none: String,
    choices: &[T],
    chosen: Model<Option<T>>,
) -> (Vec<String>, Model<usize>) {
    let names = [none]
        .into_iter()
        .chain(choices.iter().map(InWords::in_words));
    let all = Vec::from_iter([None].into_iter().chain(choices.iter().copied().map(Some)));
    let all = StoredValue::new(all);
    let place = chosen.part(
        move |chosen| {
            all.read_value()
                .iter()
                .position(|each| each == chosen)
                .unwrap_or(0)
        },
        move |chosen, place| *chosen = all.read_value().get(place).copied().flatten(),
    );
    (names.collect(), place)
}

/// What seldom needs typing.
#[component]
pub fn Rest(form: Form) -> impl IntoView {
    let (draft, edition) = (form.draft, form.edition.get_untracked());
    let (alignments, alignment) = or_none("—".into(), &edition.alignments, part!(draft.alignment));
    let (dice, die) = or_none(
        t!(characters.by_class),
        HitDie::VARIANTS,
        part!(draft.hit_die),
    );
    view! {
        <Fold title=t!(characters.worked_out_parts)>
            <div class="fields" role="group" aria-label=t!(common.saving_throws)>
                {fields(form, edition.saves.clone().into_iter().map(Blank::Save))}
            </div>
            <div class="fields">
                <Select label=t!(characters.alignment) options=alignments value=alignment />
                <Select label=t!(common.hit_die) options=dice value=die />
            </div>
        </Fold>
    }
}
