//! The dungeon turn, with its light, its rests and its wandering monsters.

use crate::app::prelude::*;
use crate::app::state::dialog::{EffectDialog, TableDialog};
use six_twenties::campaign::delve::Wandering;
use six_twenties::campaign::fight::Fighter;
use six_twenties::content::pack::Entry;
use six_twenties::units::Span;

pub const DEEPEST_LEVEL: i64 = 10;

/// Whatever comes and goes is below the buttons, so that they stay under the thumb.
#[component]
pub fn DungeonCard() -> impl IntoView {
    let (game, dialogs, preferences) = (use_game(), use_dialogs(), use_preferences());
    let turns = game.select(|campaign| campaign.delve.turns);
    let light = game.select(|campaign| campaign.light_left());
    let is_rest_due = game.select(|campaign| {
        let since_rest = campaign.delve.since_rest;
        since_rest > 0 && campaign.rules.dungeon.is_rest_due(since_rest)
    });
    let standing = move || {
        let turn = t!(table.turn, turn = turns.get());
        join!("{0} · {1}", turn, light_in_words(light.get()))
    };
    let pass = move |resting| game.dispatch(Command::DungeonTurn { resting });
    let improvise = move |_| {
        dialogs.open(EffectDialog::Improvise {
            targets: Vec::new(),
        })
    };
    view! {
        <Card title=t!(table.in_the_dungeon)>
            <WithPacks>
                <Button class:next-turn=true on:click=move |_| pass(false)>
                    <b>{t!(table.next_turn)}</b>
                    " "
                    <small>{standing}</small>
                </Button>
                <div class="buttons halves">
                    <Button icon=Icon::Camp primary=is_rest_due on:click=move |_| pass(true)>
                        {move || if is_rest_due.get() { t!(table.rest_is_due) } else { t!(table.rest_a_turn) }}
                    </Button>
                    <Button icon=Icon::Light on:click=move |_| dialogs.open(TableDialog::Kindle)>
                        {t!(table.light_a_torch)}
                    </Button>
                </div>
                <Button icon=Icon::Magic on:click=improvise>{t!(common.improvise_an_effect)}</Button>
                <Wanderers />
                <Lights />
                <Show when=move || preferences.audience().sees_preparations()>
                    <WanderingField />
                </Show>
                <Show when={move || turns.get() > 0}>
                    <Button on:click=move |_| game.dispatch(Command::LeaveDungeon)>
                        {t!(table.leave_the_dungeon)}
                    </Button>
                </Show>
            </WithPacks>
        </Card>
    }
}

fn light_in_words(left: Option<Option<Span>>) -> String {
    match left {
        None => t!(table.no_light),
        Some(None) => t!(table.lasting_light),
        Some(Some(left)) => t!(table.light_for_left, left = duration(left)),
    }
}

#[component]
fn Wanderers() -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let met = move || {
        let met = game.with(|campaign| campaign.delve.met.clone())?;
        Some(t!(
            table.wandering_monsters,
            name = met.name,
            number = met.number
        ))
    };
    let fight =
        move |_| game.dispatch_then(Command::FightWanderers, move || router.go(Route::Fight));
    view! {
        <Given value=met let:message>
            <Alert message=move || message.get()>
                <Button icon=Icon::Fight primary=true on:click=fight>{t!(common.fight_them)}</Button>
                <Button on:click=move |_| game.dispatch(Command::DismissWanderers)>{t!(table.let_them_pass)}</Button>
            </Alert>
        </Given>
    }
}

#[derive(Clone, PartialEq)]
struct Light {
    id: Id,
    bearer: Id,
    title: String,
    left: String,
}

/// A tap on one corrects its time.
#[component]
fn Lights() -> impl IntoView {
    let dialogs = use_dialogs();
    let lights = use_game().select(|campaign| {
        Vec::from_iter(campaign.lights().map(|(bearer, light)| Light {
            id: light.id,
            bearer: bearer.id,
            title: join!("{0} · {1}", condition_name(light), character_name(bearer)),
            left: time_left(light.until, campaign),
        }))
    });
    let row = move |light: Signal<Light>| {
        let open = move |_| {
            let Light { id, bearer, .. } = light.get();
            dialogs.open(EffectDialog::Condition(Fighter::Character(bearer), id));
        };
        view! {
            <li>
                <button type="button" class="whole" on:click=open>
                    <Glyph icon=Icon::Light />
                    <Caption title=move || light.get().title detail=move || light.get().left />
                    <Glyph icon=Icon::Forward />
                </button>
            </li>
        }
    };
    view! {
        <ul class="list">
            <Each each=move || lights.get() key={|light: &Light| light.id} children=row />
        </ul>
    }
}

#[component]
fn WanderingField() -> impl IntoView {
    let game = use_game();
    let chosen = game.select(|campaign| campaign.delve.wandering.clone());
    let choices = Memo::new(move |_| {
        let level = |depth: i64| t!(table.dungeon_level_depth, depth);
        let mut choices = vec![(Wandering::Never, t!(table.no_checks))];
        choices.extend((1..=DEEPEST_LEVEL).map(|depth| (Wandering::Level(depth), level(depth))));
        for found in game.library().offered() {
            if let Entry::Table(table) = &found.entry
                && !table.wounds()
            {
                choices.push((Wandering::Table(table.id.clone()), entry_name(&found.entry)));
            }
        }
        let chosen = chosen.get();
        if choices.iter().all(|(choice, _)| *choice != chosen) {
            let name = match chosen {
                Wandering::Level(depth) => level(depth),
                _ => t!(table.table_no_longer_offered),
            };
            choices.push((chosen, name));
        }
        choices
    });
    let options =
        Signal::derive(move || Vec::from_iter(choices.get().into_iter().map(|(_, name)| name)));
    let value = game.model(
        move || {
            let (choices, chosen) = (choices.get(), chosen.get());
            let place = choices.iter().position(|(choice, _)| *choice == chosen);
            place.unwrap_or(0)
        },
        move |place: usize| {
            let choice = choices.get().into_iter().nth(place);
            Command::SetWandering {
                wandering: choice.map_or(Wandering::Never, |(choice, _)| choice),
            }
        },
    );
    view! {
        <Select label=t!(common.wandering_monsters) options value />
        <Show when=move || matches!(chosen.get(), Wandering::Table(_))>
            <p class="hint">{t!(table.row_begins_in_1d6)}</p>
        </Show>
    }
}
