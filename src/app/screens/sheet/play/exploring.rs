//! What a class can do outside a fight.

use crate::app::components::character::Workings;
use crate::app::components::library::Prose;
use crate::app::prelude::*;
use crate::app::state::dialog::EffectDialog;
use crate::app::state::packs::Wanted;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::class::Feature;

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
    let has_undead = game.select(move |campaign| {
        campaign.fight.is_some() && campaign.has_undead(character.read().id, &game.library())
    });
    let turn = move |_| {
        let who = character.read().id;
        let origin = Origin::Turning { who };
        dialogs.open(EffectDialog::Use { origin, choice: 0 });
    };
    let chart = move || view! { <WithPacks><Turning character /></WithPacks> };
    let turns = Memo::new(move |_| character.read().turning_level().is_some());
    let features = Memo::new(move |_| character.read().features(&game.library()));
    // Their descriptions may be in a pack that is not among the basics.
    let further = move || {
        Some(Wanted::for_character(&character.read())).filter(|wanted| *wanted != Wanted::Basics)
    };
    view! {
        <Show when=move || turns.get() || !features.read().is_empty()>
            <Card title=t!(common.class_abilities)>
                <Show when=move || turns.get()>
                    <Show when=move || has_undead.get() fallback=chart>
                        <Button icon=Icon::Hand primary=true on:click=turn>{t!(common.turn_undead)}</Button>
                    </Show>
                </Show>
                <div class="stack">
                    <Each each=move || features.get() key=|feature: &Feature| text(&feature.name) let:feature>
                        <Fold title=move || text(&feature.read().name)>
                            <Prose words=Signal::derive(move || feature.get().text) />
                        </Fold>
                    </Each>
                </div>
                <Given value=further let:wanted>
                    {move || view! { <PackStatus wanted=wanted.get() /> }}
                </Given>
            </Card>
        </Show>
    }
}

/// A column of the table for turning undead.
#[derive(Clone, PartialEq)]
struct Column {
    place: usize,
    heading: String,
    needed: String,
}

#[component]
fn Turning(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let who = character.read_untracked().id;
    let chart = Memo::new(move |_| {
        game.library()
            .turning(&character.read().game)
            .unwrap_or_default()
    });
    let has_examples = move || !chart.read().examples.is_empty();
    let columns = move || {
        let (chart, level) = (chart.get(), character.read().turning_level());
        let cells = level.into_iter().flat_map(|level| chart.cells(level));
        Vec::from_iter(cells.enumerate().map(|(place, (hit_dice, needed))| Column {
            place,
            heading: match chart.examples.get(place) {
                Some(example) => text(example),
                None => t!(common.hit_dice_hd, hit_dice),
            },
            needed: needed.clone(),
        }))
    };
    let hint = move || {
        if has_examples() {
            t!(play.turn_by_example)
        } else {
            t!(sheet.turn_undead)
        }
    };
    view! {
        <p class="hint">{hint}</p>
        <div class="tiles">
            <Each each=columns key=|column: &Column| column.place let:column>
                <Tile
                    label=move || column.get().heading
                    value=move || column.get().needed
                    class:quarter=move || !has_examples()
                    on:click=move |_| game.dispatch(Command::TurnUndead { who, column: column.get().place })
                />
            </Each>
        </div>
    }
}
