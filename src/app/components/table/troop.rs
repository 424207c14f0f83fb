//! Typing a monster in, or correcting one that was pasted.

use crate::app::components::library::CountField;
use crate::app::components::lists::{cached, places, remove_at, row_key};
use crate::app::prelude::*;
use six_twenties::campaign::encounter::Troop;
use six_twenties::content::monster::{Monster, MonsterAttack};
use six_twenties::formats::stat_blocks::StatBlock;
use six_twenties::units::SavingThrow;

/// How many there are, and their printed hit points.
#[component]
pub fn HeadCount(troop: Model<Troop>) -> impl IntoView {
    let toasts = use_toasts();
    let number = Model::refusable(
        move || troop.get().number,
        move |number| {
            let changed = Troop {
                number,
                ..troop.get()
            };
            match changed.check() {
                Ok(()) => return troop.set(changed),
                Err(invalid) => toasts.refuse(&invalid.within(&*t!(common.how_many))),
            }
            false
        },
    );
    let hit_points = Model::refusable(
        move || Vec::from_iter(troop.get().hit_points.iter().map(i64::to_string)).join(", "),
        move |typed: String| {
            let mut changed = troop.get();
            match changed.read_hit_points(&typed) {
                Ok(()) => return troop.set(changed),
                Err(invalid) => toasts.refuse(&t!(table.type_hit_points, reason = invalid)),
            }
            false
        },
    );
    view! {
        <DiceField label=t!(common.how_many) value=number />
        <TextField label=t!(table.printed_hp) value=hit_points exact=true />
        <Show when=move || !troop.get().xp.is_empty()>
            <p class="hint wide">{move || xp_of_each(&troop.get().xp)}</p>
        </Show>
    }
}

/// The fields that a module prints.
#[component]
pub fn BlockFields(block: Model<StatBlock>) -> impl IntoView {
    let (game, toasts) = (use_game(), use_toasts());
    let troop = cached(block.part(|block| block.troop.clone(), StatBlock::correct));
    let monster = troop.part(
        |troop| Monster::clone(&troop.monster),
        |troop, monster| troop.monster = Arc::new(monster),
    );
    let dice = Model::refusable(
        move || hit_dice(&monster.get()),
        move |typed: String| {
            let (mut changed, library) = (block.get(), game.library());
            match library
                .charts()
                .map(|charts| changed.set_hit_dice(&typed, charts))
            {
                Ok(Ok(())) => return block.set(changed),
                Ok(Err(_)) => toasts.refuse(&t!(blocks.hit_dice_like)),
                Err(missing) => toasts.refuse(&missing),
            }
            false
        },
    );
    let attacks = part!(monster.attacks);
    let add = move |_| _ = attacks.update(|attacks| attacks.push(MonsterAttack::plain()));
    view! {
        <div class="fields">
            <WordsField label=t!(common.name) value=part!(monster.name) class:wide=true />
            <HeadCount troop />
            <TextField label=t!(common.hit_dice) value=dice exact=true />
            <Stepper label=t!(common.armour_class) value=in_style(part!(monster.ac.0)) range=MODIFIER />
            <NumberField label=t!(common.morale) value=part!(monster.morale) range=0..=12 />
            <Toggle label=t!(library.large_size) value=part!(monster.large) />
            <EnumSegments label=t!(common.armour) value=part!(monster.armour) />
        </div>
        <For each=places(attacks) key=row_key(attacks) let:place>
            <AttackRow attack=attacks.at(place) on_remove=move || remove_at(attacks, place) />
        </For>
        <Button icon=Icon::Add on:click=add>{t!(library.add_an_attack)}</Button>
        <MoreFigures monster />
    }
}

#[component]
fn AttackRow(attack: Model<MonsterAttack>, #[prop(into)] on_remove: Callback<()>) -> impl IntoView {
    let routine = attack.part(
        |attack| attack.routine + 1,
        |attack, shown| attack.routine = shown - 1,
    );
    view! {
        <div class="stack close ruled">
            <Removable on_remove>
                <WordsField label=t!(common.attack_noun) value=part!(attack.name) />
            </Removable>
            <div class="fields">
                <DiceField label=t!(common.damage) value=part!(attack.damage) />
                <EnumSelect label=t!(common.weapon_type) value=part!(attack.weapon) />
                <CountField attack />
                <Stepper label=t!(library.routine) value=routine range=1..=100 />
            </div>
        </div>
    }
}

#[component]
fn MoreFigures(monster: Model<Monster>) -> impl IntoView {
    let saves = part!(monster.saves);
    let field = move |save: &SavingThrow| {
        view! { <NumberField label=text(save) value=saves.of(*save) range=0..=99 /> }
    };
    view! {
        <Fold title=t!(blocks.more_figures)>
            <div class="fields">
                <Stepper label=level_bonus_label value=in_style(part!(monster.level_bonus)) range=MODIFIER />
                <NumberField label=t!(common.xp) value=part!(monster.xp) range=FORTUNE units=EXPERIENCE />
                <NumberField label=t!(library.xp_per_hp) value=part!(monster.xp_per_hit_point) range=AMOUNT />
                <EnumSelect label=t!(common.kind) value=part!(monster.kind) />
                <WordsField label=t!(common.movement) value=part!(monster.movement) />
                <div class="fields narrow wide">{SavingThrow::VARIANTS.iter().map(field).collect_view()}</div>
                <TextArea label=t!(common.description) value=in_language(part!(monster.text)) />
            </div>
        </Fold>
    }
}
