//! What each remedy would give this character, and raising the dead.

use crate::app::prelude::*;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::recovery::Raising;

#[component]
pub fn Remedies(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let target = character.read_untracked().id;
    let head = vec![
        t!(sheet.remedy),
        t!(sheet.mean_change_maximum),
        t!(sheet.better),
        t!(sheet.worse),
    ];
    let rows = Memo::new(move |_| comparison(&character.read(), &game.rules()));
    let is_drained = move || character.read().hit_points.drain() > 0;
    let restore = move |_| game.dispatch(Command::Restoration { target });
    let spell = move |&raising: &Raising| {
        let raise = move |_| game.dispatch(Command::Raise { target, raising });
        view! { <Button on:click=raise>{t!(sheet.raise_raising, raising)}</Button> }
    };
    view! {
        <div class="stack">
            <Grid head rows />
            <Show when=move || character.read().dead>
                <div class="buttons">
                    <Show when=is_drained>
                        <Button on:click=restore>{t!(sheet.restoration)}</Button>
                    </Show>
                    {Raising::VARIANTS.iter().map(spell).collect_view()}
                </div>
            </Show>
        </div>
    }
}

fn comparison(character: &Character, rules: &HouseRules) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    let mut compare = |label: String, raising: Raising| {
        if let Ok(odds) = character.gain_from_raising(raising, rules) {
            let (better, worse) = (odds.chance(&|gain| gain > 0), odds.chance(&|gain| gain < 0));
            rows.push(vec![
                label,
                decimal(&odds.mean()),
                chance(&better),
                chance(&worse),
            ]);
        }
    };
    if rules.raising_rerolls {
        compare(t!(sheet.raised_5th_level_spell), Raising::FifthLevel);
        compare(t!(sheet.raised_7th_level_spell), Raising::SeventhLevel);
    }
    if rules.training {
        compare(t!(common.intensive_training), Raising::SeventhLevel);
    }
    let restored = character.gain_from_restoration(rules);
    let better = if restored > 0 { "100%" } else { "0%" };
    rows.push(vec![
        t!(sheet.restoration),
        text(&restored),
        better.into(),
        "0%".into(),
    ]);
    rows
}
