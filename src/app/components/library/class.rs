//! A class's abilities, and its table of levels.

use super::prose::Prose;
use crate::app::prelude::*;
use six_twenties::content::class::{Class, Feature};
use six_twenties::rules::advancement::LevelRow;
use six_twenties::rules::attack::level_bonus_of;
use six_twenties::units::Level;

#[component]
pub fn ClassFeatures(#[prop(into)] class: Signal<Arc<Class>>) -> impl IntoView {
    let features = move || class.get().features.clone();
    view! {
        <div class="stack">
            <Each each=features key=|feature: &Feature| text(&feature.name) let:feature>
                <Fold title=move || text(&feature.read().name)>
                    <Prose words=Signal::derive(move || feature.get().text) />
                </Fold>
            </Each>
        </div>
    }
}

/// It is nothing for a class with no table.
#[component]
pub fn ClassLevels(#[prop(into)] class: Signal<Arc<Class>>) -> impl IntoView {
    let class = Memo::new(move |_| class.get());
    let advancement = move || {
        let head = vec![
            t!(common.level_label),
            t!(common.xp),
            level_bonus_label(),
            t!(library.saves),
        ];
        view! { <Grid head rows=advancement(class.get()) class:dense=true /> }
    };
    view! {
        <Show when=move || !class.read().levels.is_empty()>
            <Card title=t!(library.levels)>
                {advancement}
                {move || slots(&class.get()).map(|(head, rows)| view! { <Grid head rows /> })}
                <p class="hint">
                    {t!(library.saves_against_death_wands)}
                </p>
            </Card>
        </Show>
    }
}

/// To level 20 at least, each with its heading. A dagger marks those that go past the class's own table.
fn levels(class: &Class) -> Vec<(Level, String, LevelRow)> {
    let written = class.levels.len() as i64;
    let level = |number: i64| {
        let heading = join!("{0}{1}", number, if number > written { "†" } else { "" });
        Some((Level(number), heading, class.row(Level(number))?))
    };
    (1..=written.max(20)).filter_map(level).collect()
}

fn numbers(numbers: &[i64]) -> Vec<String> {
    numbers.iter().map(InWords::in_words).collect()
}

fn advancement(class: Arc<Class>) -> Vec<Vec<String>> {
    let pupil = Character {
        class,
        ..Character::default()
    };
    let line = |(level, heading, row): (Level, String, LevelRow)| {
        let saves = listed(&numbers(row.saves.values()), "\u{2002}");
        vec![
            heading,
            text(&pupil.xp_for(level)),
            level_bonus(level_bonus_of(row.thac0)),
            saves,
        ]
    };
    levels(&pupil.class).into_iter().map(line).collect()
}

/// The head and the rows of the table of spell slots, if the class uses any.
fn slots(class: &Class) -> Option<(Vec<String>, Vec<Vec<String>>)> {
    let levels = levels(class);
    let highest = levels
        .iter()
        .map(|(_, _, row)| row.slots.len() as i64)
        .max()?;
    let line = |heading: String, cells: &[i64]| [vec![heading], numbers(cells)].concat();
    let rows = levels
        .into_iter()
        .map(|(_, heading, row)| line(heading, &row.slots));
    (highest > 0 && !class.casting.uses_points()).then(|| {
        (
            line(t!(common.slots), &Vec::from_iter(1..=highest)),
            rows.collect(),
        )
    })
}
