//! Editing a class, in the library or on a character's own sheet.

use super::class::ClassLevels;
use super::features::FeatureFields;
use super::kit::KitField;
use super::menus::{GameMenu, ListSwitch, Menu, game_named};
use super::scores::AbilityFields;
use crate::app::prelude::*;
use six_twenties::content::class::{Casting, Class};
use six_twenties::content::game::Game;
use six_twenties::content::levels;
use six_twenties::rules::advancement::LevelRow;
use six_twenties::units::{Ability, Level};

#[component]
pub fn ClassEditor(
    value: Model<Class>,
    /// On a sheet, the game is the character's to choose, and there is no kit to buy.
    #[prop(optional)]
    chooses_game: bool,
) -> impl IntoView {
    let game = game_named(Signal::derive(move || value.get().game));
    let class = Signal::derive(move || Arc::new(value.get()));
    view! {
        <div class="columns filled three">
            <Basics value chooses_game />
            <div class="stack">
                <Show when=move || game.read().proficiency>
                    <ProficiencyFields value game />
                </Show>
                <LevelsField value=part!(value.levels) game />
                <CastingFields value />
                <Card title=t!(common.skills)>
                    <FocusField value />
                </Card>
                <FeatureFields title=t!(common.class_abilities) value=part!(value.features) />
                {chooses_game.then(|| view! { <KitField value=part!(value.kit) /> })}
            </div>
            <ClassLevels class />
        </div>
    }
}

#[component]
fn Basics(value: Model<Class>, chooses_game: bool) -> impl IntoView {
    let highest = value.part(
        |class| class.highest_level.map(|level| level.0),
        |class, level| class.highest_level = level.map(Level),
    );
    view! {
        <Card title=t!(common.class)>
            <WordsField label=t!(common.name) value=part!(value.name) />
            {chooses_game.then(|| view! { <GameMenu value=part!(value.game) /> })}
            <HitDieField value />
            <AdvancementField value />
            <EnumPicks label=t!(common.prime_requisite) value=part!(value.prime) />
            <ListSwitch label=t!(library.own_rule_for_xp_bonus) value=part!(value.xp_tiers) />
            <EnumSegments label=t!(library.heaviest_armour) value=part!(value.armour) />
            <Toggle label=t!(library.may_use_shield) value=part!(value.shield) />
            <ListSwitch label=t!(library.only_own_list_weapons) value=part!(value.weapons) />
            <Toggle label=t!(library.turns_undead) value=part!(value.turns_undead) />
            <Fold title=t!(library.warrior_gold_limits)>
                <div class="fields">
                    <Toggle label=t!(library.warrior_class) value=part!(value.warrior) class:wide=true />
                    <p class="hint wide">{t!(library.warrior_means)}</p>
                    <Stepper label=t!(library.extra_hit_dice) value=part!(value.extra_dice) range=0..=9 />
                    <OptionalStepper label=t!(library.highest_level) value=highest range=1..=100 start=20 />
                    <DiceField label=t!(library.starting_gold) value=part!(value.gold) class:wide=true />
                    <p class="hint wide">{t!(library.blank_gold_means)}</p>
                </div>
            </Fold>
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

/// What only a game with a proficiency bonus uses.
#[component]
fn ProficiencyFields(value: Model<Class>, game: Memo<Arc<Game>>) -> impl IntoView {
    let checks = Signal::derive(move || {
        Vec::from_iter(game.read().checks.iter().map(|check| text(&check.name)))
    });
    let place_of = move |id: &String| game.read().checks.iter().position(|check| check.id == *id);
    let choices = value.part(
        move |class| Vec::from_iter(class.check_choices.iter().filter_map(place_of)),
        move |class, places| {
            // Those of another game are not shown, and so are kept.
            class.check_choices.retain(|id| place_of(id).is_none());
            let game = game.get();
            let picked = places
                .into_iter()
                .filter_map(|place| game.checks.get(place));
            class
                .check_choices
                .extend(picked.map(|check| check.id.clone()));
        },
    );
    view! {
        <Card title=t!(library.proficiencies)>
            <div class="fields">
                <EnumPicks label=t!(library.proficient_saves) value=part!(value.proficient_saves) />
                <Picks label=t!(library.skills_to_choose_from) options=checks value=choices />
                <Stepper label=t!(library.skills_chosen) value=part!(value.checks_chosen) range=0..=20 />
                <AbilityMenu label=t!(library.added_to_unarmoured_ac) value=part!(value.unarmoured_ability) />
                <AbilityMenu label=t!(library.casting_ability) value=part!(value.spell_ability) />
                <Stepper label=t!(library.levels_per_prepared_spell) value=part!(value.levels_per_spell) range=0..=9 />
                <p class="hint wide">{t!(library.with_0_all_prepared)}</p>
            </div>
        </Card>
    }
}

#[component]
fn AbilityMenu(label: String, value: Model<Option<Ability>>) -> impl IntoView {
    let abilities = Ability::VARIANTS
        .iter()
        .map(|ability| (Some(*ability), text(ability)));
    let choices = Vec::from_iter(
        [(None, t!(library.no_ability))]
            .into_iter()
            .chain(abilities),
    );
    view! { <Menu label choices=Signal::stored(choices) value /> }
}

#[component]
fn LevelsField(value: Model<Vec<LevelRow>>, game: Memo<Arc<Game>>) -> impl IntoView {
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
            <Show when=move || game.read().proficiency>
                <p class="hint">{t!(library.thac0_stands_for_proficiency)}</p>
            </Show>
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
