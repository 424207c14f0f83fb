//! What a class can do outside a fight.

use crate::app::components::character::Workings;
use crate::app::components::library::ClassFeatures;
use crate::app::prelude::*;
use crate::app::state::dialog::EffectDialog;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::stat::Stat;

#[component]
pub fn Exploring(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let who = character.read_untracked().id;
    let chance = move |stat: Stat| {
        let value = move || {
            t!(
                common.chance_in_6,
                chance = character.read().stat(stat, &game.rules())
            )
        };
        let roll = move |_| game.dispatch(Command::TryInSix { who, stat });
        view! { <Tile label=text(&stat) value class:half=true on:click=roll /> }
    };
    let stats = Vec::from_iter(Stat::IN_SIX.into_iter().chain([Stat::Initiative]));
    view! {
        <Card title=t!(sheet.exploring)>
            <div class="tiles">{Stat::IN_SIX.map(chance)}</div>
            <Workings character stats />
        </Card>
    }
}

#[component]
pub fn ClassAbilities(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let has_undead = game.select(|campaign| campaign.has_undead());
    let turn = move |_| {
        let who = character.read().id;
        let origin = Origin::Turning { who };
        dialogs.open(EffectDialog::Use { origin, choice: 0 });
    };
    let chart = move || view! { <WithPacks><Turning character /></WithPacks> };
    let own = Memo::new(move |_| character.read().class.clone());
    let class = Memo::new(move |_| Arc::new(game.library().unabridged_class(&own.read())));
    view! {
        <Show when=move || own.with(|class| class.turns_undead || !class.features.is_empty())>
            <Card title=t!(common.class_abilities)>
                <Show when=move || own.read().turns_undead>
                    <Show when=move || has_undead.get() fallback=chart>
                        <Button icon=Icon::Hand primary=true on:click=turn>{t!(common.turn_undead)}</Button>
                    </Show>
                </Show>
                <ClassFeatures class />
            </Card>
        </Show>
    }
}

/// A column of the table for turning undead.
#[derive(Clone, PartialEq)]
struct Column {
    hit_dice: String,
    needed: String,
}

#[component]
fn Turning(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let who = character.read_untracked().id;
    let level = Memo::new(move |_| character.read().level);
    let columns = move || {
        let library = game.library();
        let cells = library
            .charts()
            .into_iter()
            .flat_map(|charts| charts.turning.cells(level.get()));
        Vec::from_iter(cells.map(|(hit_dice, needed)| Column {
            hit_dice: hit_dice.clone(),
            needed: needed.clone(),
        }))
    };
    let turn = move |column: Column| {
        game.dispatch(Command::TurnUndead {
            who,
            undead: column.hit_dice,
        })
    };
    view! {
        <p class="hint">
            {t!(sheet.turn_undead)}
        </p>
        <div class="tiles">
            <Each each=columns key=|column: &Column| column.hit_dice.clone() let:column>
                <Tile
                    label=move || t!(common.hit_dice_hd, hit_dice = column.get().hit_dice)
                    value=move || column.get().needed
                    class:quarter=true
                    on:click=move |_| turn(column.get())
                />
            </Each>
        </div>
    }
}
