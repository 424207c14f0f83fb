//! Where a number on the sheet comes from.

use crate::app::components::character::{ArmourFields, StatField, StatTile, figure_on};
use crate::app::prelude::*;
use six_twenties::campaign::stat::{Source, Stat};
use six_twenties::rules::bonuses::Bonus;
use six_twenties::rules::house_rules::ArmourClassStyle;
use six_twenties::units::Ability;

#[component]
pub fn Working(character: Signal<Arc<Character>>, stat: Stat) -> impl IntoView {
    let game = use_game();
    let head = vec![t!(sheet.working), t!(sheet.figure)];
    let rows = Memo::new(move |_| {
        let character = character.get();
        steps(&character, stat, &character.working(stat, &game.rules()))
    });
    let title = move || stat_name(&character.read(), stat);
    let meaning = move || level_bonus_meaning(&character.read());
    let is_overruled = move || character.read().overruling(stat).is_some();
    let advice = move || {
        if is_overruled() {
            t!(sheet.you_typed_number_overrules)
        } else {
            t!(sheet.type_another_number_overrule)
        }
    };
    let with_conditions = move || {
        let (character, rules) = (character.get(), game.rules());
        let ac = character.armour_class(&rules);
        let differs = stat == Stat::ArmourClass && ac.0 != character.stat(stat, &rules);
        differs.then(
            || view! { <Notice message=t!(sheet.conditions_make_now, ac = armour_class(ac)) /> },
        )
    };
    let go_back = move |_| {
        game.write(Command::Edit {
            who: character.get().id,
            edit: Edit::Overrule { stat, number: None },
        });
    };
    view! {
        <Leaf title>
            {(stat == Stat::LevelBonus).then(|| view! { <p>{meaning}</p> })}
            <Grid head rows />
            {with_conditions}
            <StatField label=t!(sheet.on_the_sheet) character stat />
            <p class="hint">{advice}</p>
            <Show when=is_overruled>
                <Button on:click=go_back>{t!(sheet.go_back_working)}</Button>
            </Show>
        </Leaf>
    }
}

fn level_bonus_meaning(character: &Character) -> String {
    if character.game.proficiency {
        t!(play.proficiency_meaning)
    } else if ac_style() == ArmourClassStyle::Descending {
        t!(sheet.level_bonus_what_class)
    } else {
        t!(sheet.level_bonus_what_class_level)
    }
}

fn steps(character: &Character, stat: Stat, parts: &[(Source, i64)]) -> Vec<Vec<String>> {
    // Descending numbers improve by going down.
    let direction = match stat {
        Stat::LevelBonus if character.game.proficiency => 1,
        Stat::ArmourClass | Stat::LevelBonus => ac_style().show(1) - ac_style().show(0),
        _ => 1,
    };
    let mut rows = Vec::new();
    for (source, number) in parts {
        let figure = if rows.is_empty() {
            figure_on(character, stat, *number)
        } else if matches!(source, Source::IdleShield(_)) {
            "—".into()
        } else {
            signed(number * direction)
        };
        rows.push(vec![text(source), figure]);
    }
    rows.push(vec![
        t!(sheet.works_out_at),
        figure_on(character, stat, parts.iter().map(|part| part.1).sum()),
    ]);
    rows
}

/// Each figure leads to its own working.
#[component]
pub fn AbilityBonuses(character: Signal<Arc<Character>>, ability: Ability) -> impl IntoView {
    let bonuses = Memo::new(move |_| character.read().bonuses_of(ability));
    let tile = move |bonus: Bonus| {
        view! { <StatTile label=text(&bonus) character stat=Stat::of_bonus(bonus) class:half=true /> }
    };
    view! {
        <Leaf title=move || join!("{0} {1}", ability, character.read().written_score(ability))>
            <div class="tiles">{redrawn(move || bonuses.get().into_iter().map(tile).collect_view())}</div>
            <Show when=move || bonuses.read().is_empty()>
                <p class="hint">{t!(play.score_gives_nothing)}</p>
            </Show>
        </Leaf>
    }
}

#[component]
pub fn CriticalRange(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let reason = move || {
        t!(
            sheet.hit_on_character_critical,
            range = critical_range(character.read().target(&game.rules()).critical_from)
        )
    };
    view! {
        <Leaf title=t!(common.critical_range)>
            <p>{reason}</p>
            <ArmourFields character />
        </Leaf>
    }
}
