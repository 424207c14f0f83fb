//! What on the sheet needs the player's attention.

use crate::app::components::character::figure_on;
use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::stat::Typed;
use six_twenties::rules::coins::Coin;
use six_twenties::rules::house_rules::HouseRules;

/// They stand for the [`Notices`] on the first screenful, which has no room for more.
#[component]
pub fn NoticeBadges(character: Signal<Arc<Character>>) -> impl IntoView {
    view! {
        <Show when=move || !character.read().unchecked.is_empty()>
            <span class="badge">{t!(play.numbers_to_check)}</span>
        </Show>
        <Show when=move || character.read().is_overloaded()>
            <span class="badge">{t!(play.overloaded)}</span>
        </Show>
    }
}

#[component]
pub fn Notices(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let who = character.read_untracked().id;
    let unchecked = Memo::new(move |_| character.read().unchecked.clone());
    let row = move |typed| view! { <Unchecked character typed /> };
    let bank = move |_| game.dispatch(Command::Bank { who, at_home: true });
    view! {
        <Show when=move || !unchecked.read().is_empty()>
            <Notice message=t!(play.typed_at_another_level) class:unchecked=true>
                {redrawn(move || unchecked.get().into_iter().map(row).collect_view())}
            </Notice>
        </Show>
        <Show when=move || character.read().is_overloaded()>
            <Notice message=t!(play.too_heavy_to_move)>
                <Show when=move || character.read().purse.coins[Coin::Gold] != 0>
                    <Button on:click=bank>{t!(sheet.leave_gold_home)}</Button>
                </Show>
                <LinkButton href=tab(who, "gear").to_string() icon=Icon::Gear>{t!(play.see_the_gear)}</LinkButton>
            </Notice>
        </Show>
    }
}

fn tab(who: Id, name: &str) -> Link {
    Route::Character(who).link().with("tab", &name)
}

#[component]
fn Unchecked(character: Signal<Arc<Character>>, typed: Typed) -> impl IntoView {
    let (game, router, dialogs) = (use_game(), use_router(), use_dialogs());
    let who = character.read_untracked().id;
    let name = Memo::new(move |_| match typed {
        Typed::Stat(stat) => stat_name(&character.read(), stat),
        Typed::Slots => t!(common.slots),
        Typed::Weapon(gear) => character
            .read()
            .gear(gear)
            .map(|gear| text(&gear.item.name))
            .unwrap_or_default(),
    });
    let figures = Memo::new(move |_| figures(&character.read(), typed, &game.rules()));
    let edit = move |edit| game.dispatch(Command::Edit { who, edit });
    let retype = move |_| match typed {
        Typed::Stat(stat) => dialogs.open(PlayDialog::Working(who, stat)),
        Typed::Slots => router.go(tab(who, "magic")),
        Typed::Weapon(_) => router.go(tab(who, "sheet")),
    };
    let go_back = move |_| match typed {
        Typed::Stat(stat) => edit(Edit::Overrule { stat, number: None }),
        Typed::Weapon(gear) => {
            if let Ok(line) = character.get().gear(gear) {
                game.dispatch(Command::EditItem {
                    who,
                    gear,
                    item: Arc::new(line.item.worked_out()),
                });
            }
        }
        Typed::Slots => {
            let pools = character.get().spellbook.slots.clone();
            for (pool, _) in pools
                .iter()
                .enumerate()
                .filter(|(_, slots)| !slots.is_empty())
            {
                edit(Edit::Slots {
                    pool,
                    slots: Vec::new(),
                });
            }
        }
    };
    view! {
        <div role="group" aria-label=name>
            <b>{move || join!("{0}: {1}", name.get(), figures.get().0)}</b>
            <div class="buttons">
                <Button on:click=move |_| edit(Edit::Confirm(typed))>{t!(play.keep)}</Button>
                <Button on:click=retype>{t!(play.retype)}</Button>
                <Button on:click=go_back>{move || t!(play.use_the_tables, figure = figures.get().1)}</Button>
            </div>
        </div>
    }
}

/// As it was typed, and as the table has it.
fn figures(character: &Character, typed: Typed, rules: &HouseRules) -> (String, String) {
    match typed {
        Typed::Stat(stat) => (
            figure_on(character, stat, character.stat(stat, rules)),
            figure_on(character, stat, character.derived(stat, rules)),
        ),
        Typed::Weapon(gear) => {
            let mut untyped = character.clone();
            if let Ok(line) = untyped.gear_mut(gear) {
                line.item = Arc::new(line.item.worked_out());
            }
            let in_brief = |character: &Character| {
                let wielding = character
                    .wieldings()
                    .into_iter()
                    .find(|each| each.gear == gear)?;
                let attack = character.attack(wielding, 0, rules).ok()?;
                Some(join!(
                    "{0}, {1}",
                    signed(attack.personal_bonus),
                    attack.damage?.to_string()
                ))
            };
            (
                in_brief(character).unwrap_or_default(),
                in_brief(&untyped).unwrap_or_default(),
            )
        }
        Typed::Slots => {
            let mut untyped = character.clone();
            untyped.spellbook.slots.clear();
            (slots_in_brief(character), slots_in_brief(&untyped))
        }
    }
}

fn slots_in_brief(character: &Character) -> String {
    let pools = character.pools().into_iter().map(|pool| {
        let levels = 0..pool.highest().0.max(1) as usize;
        let slots = levels.map(|place| text(pool.slots.get(place).unwrap_or(&0)));
        listed(&Vec::from_iter(slots), "/")
    });
    listed(&Vec::from_iter(pools), " · ")
}
