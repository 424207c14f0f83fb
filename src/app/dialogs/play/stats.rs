//! Where a number on the sheet comes from.

use crate::app::components::character::{ArmourFields, StatField, stat_figure};
use crate::app::prelude::*;
use six_twenties::campaign::stat::{Source, Stat};
use six_twenties::rules::house_rules::ArmourClassStyle;

#[component]
pub fn Working(character: Signal<Arc<Character>>, stat: Stat) -> impl IntoView {
    let game = use_game();
    let head = vec![t!(sheet.working), t!(sheet.figure)];
    let rows = Memo::new(move |_| steps(stat, &character.read().working(stat, &game.rules())));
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
        <Leaf title=text(&stat)>
            {(stat == Stat::LevelBonus).then(|| view! { <p>{level_bonus_meaning}</p> })}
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

fn level_bonus_meaning() -> String {
    if ac_style() == ArmourClassStyle::Descending {
        t!(sheet.level_bonus_what_class)
    } else {
        t!(sheet.level_bonus_what_class_level)
    }
}

fn steps(stat: Stat, parts: &[(Source, i64)]) -> Vec<Vec<String>> {
    // Descending numbers improve by going down.
    let direction = match stat {
        Stat::ArmourClass | Stat::LevelBonus => ac_style().show(1) - ac_style().show(0),
        _ => 1,
    };
    let mut rows = Vec::new();
    for (source, number) in parts {
        let figure = if rows.is_empty() {
            stat_figure(stat, *number)
        } else {
            signed(number * direction)
        };
        rows.push(vec![text(source), figure]);
    }
    rows.push(vec![
        t!(sheet.works_out_at),
        stat_figure(stat, parts.iter().map(|part| part.1).sum()),
    ]);
    rows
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
