//! The bars at the top and the foot of every screen.

use crate::app::prelude::*;

#[component]
pub fn Masthead() -> impl IntoView {
    let (game, toasts, own_dice) = (use_game(), use_toasts(), use_preferences().own_dice);
    let switch_dice = move |_| {
        own_dice.update(|on| *on = !*on);
        toasts.note(if own_dice.get() {
            t!(shell.every_roll_ask_own)
        } else {
            t!(shell.app_rolls_dice)
        });
    };
    view! {
        <header id="masthead">
            <div class="masthead">
                <a class="brand" href=Route::Characters.href()>"Six Twenties"</a>
                <IconButton
                    icon=Icon::Hand
                    word=t!(shell.own_dice)
                    label=t!(shell.use_my_own_dice)
                    class:switch=true
                    attr:aria-pressed=move || own_dice.get().to_string()
                    on:click=switch_dice
                />
                <IconButton
                    icon=Icon::Undo
                    word=t!(shell.undo)
                    label=t!(shell.undo)
                    attr:disabled=move || !game.standing.read().can_undo
                    on:click=move |_| game.undo()
                />
                <IconButton
                    icon=Icon::Redo
                    word=t!(shell.redo)
                    label=t!(shell.redo)
                    attr:disabled=move || !game.standing.read().can_redo
                    on:click=move |_| game.redo()
                />
                <a class="icon-button" href=Route::Settings.href() aria-label=t!(common.settings)>
                    <Glyph icon=Icon::Settings />
                    <span class="word">{t!(common.settings)}</span>
                </a>
            </div>
        </header>
    }
}

#[component]
pub fn Navigation() -> impl IntoView {
    let router = use_router();
    let item = move |route: Route, icon: Icon, label: String| {
        let href = route.href();
        view! { <Tab href icon current=move || router.route.read().home() == route>{label}</Tab> }
    };
    view! {
        <nav id="nav">
            <div class="tabs">
                {item(Route::Characters, Icon::Characters, t!(common.characters))}
                {item(Route::Party, Icon::Party, t!(common.party))}
                {item(Route::Dice, Icon::Dice, t!(common.dice))}
                {item(Route::Library, Icon::Library, t!(common.library))}
                {item(Route::Rules, Icon::Rules, t!(common.rules))}
            </div>
        </nav>
    }
}

/// What stays within one tap while it lasts: a fight, and the players' view.
#[component]
pub fn Shortcuts() -> impl IntoView {
    let (router, players_view) = (use_router(), use_preferences().players_view);
    let is_fighting = use_game().select(|campaign| campaign.fight.is_some());
    let shows_map =
        use_game().select(|campaign| campaign.region.has_map() && campaign.rules.exploring);
    let has_own_eye = move || match router.route.get() {
        Route::Map => shows_map.get(),
        route => matches!(route, Route::Lair(_) | Route::Fight | Route::Log),
    };
    view! {
        <div class="shortcuts">
            <Show when=move || is_fighting.get() && router.route.get() != Route::Fight>
                <LinkButton href=Route::Fight.href() icon=Icon::Fight>{t!(common.back_fight)}</LinkButton>
            </Show>
            <Show when=move || players_view.get() && !has_own_eye()>
                <Button icon=Icon::Eye attr:aria-pressed="true" on:click=move |_| _ = players_view.set(false)>
                    {t!(common.players_view)}
                </Button>
            </Show>
        </div>
    }
}
