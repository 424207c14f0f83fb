//! What is particular to a sheet for Antiche Leggende.

use super::stats::StatField;
use crate::app::prelude::*;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::legends::{Legend, Talent};
use six_twenties::units::Ability;

pub fn legend_of(character: &Character) -> Legend {
    character.legend.clone().unwrap_or_default()
}

#[component]
pub fn LegendDetails(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let race = game.field(
        character,
        |character| legend_of(character).race,
        Edit::LegendRace,
    );
    let ability = move |&ability: &Ability| {
        view! { <StatField label=text(&ability) character stat=Stat::of_ability(ability) /> }
    };
    let talent = move |&talent: &Talent| {
        let value = game.field(
            character,
            move |character| legend_of(character).talents[talent],
            move |bonus| Edit::Talent { talent, bonus },
        );
        view! { <Stepper label=text(&talent) value range=MODIFIER /> }
    };
    view! {
        <Card title="Antiche Leggende">
            <p class="hint">
                {t!(sheet.app_knows_none_games)}
            </p>
            <div class="fields">
                <EnumSelect label=t!(common.race) value=race />
                <WithPacks>
                    <BookClass character />
                </WithPacks>
            </div>
            <h3>{t!(sheet.ability_modifiers_1_3)}</h3>
            <div class="fields">{Ability::VARIANTS.iter().map(ability).collect_view()}</div>
            <h3>{t!(common.skills)}</h3>
            <div class="fields">{Talent::VARIANTS.iter().map(talent).collect_view()}</div>
        </Card>
    }
}

#[component]
fn BookClass(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let who = character.read_untracked().id;
    let classes = Memo::new(move |_| game.library().classes_of(&character.read().game));
    // A class that is not in the book heads the menu, or the first would look chosen.
    let offered = Memo::new(move |_| {
        let (mut classes, own) = (classes.get(), character.read().class.clone());
        if classes.iter().all(|class| class.id != own.id) {
            classes.insert(0, own);
        }
        classes
    });
    let options = Signal::derive(move || {
        Vec::from_iter(offered.read().iter().map(|class| text(&class.name)))
    });
    let value = Model::refusable(
        move || {
            offered
                .read()
                .iter()
                .position(|class| class.id == character.read().class.id)
                .unwrap_or(0)
        },
        move |place: usize| {
            let class = offered.read().get(place).cloned();
            class.is_some_and(|class| {
                game.write(Command::TakeClass {
                    who,
                    place: 0,
                    class,
                })
            })
        },
    );
    view! { <Select label=t!(sheet.class_in_book) options value /> }
}
