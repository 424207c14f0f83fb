//! Making a character a step at a time.

use crate::app::components::sheet::{CoinsField, FullHitPointsField, NameField, ScoreFields};
use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;
use six_twenties::content::class::Class;
use six_twenties::rules::coins::Coin;

#[component]
pub fn CreateScreen(id: Id) -> impl IntoView {
    let game = use_game();
    view! {
        <Given value=move || game.character(id) fallback=Nowhere let:character>
            <Screen title=t!(characters.new_character)>
                <p class="subtitle">
                    {t!(characters.roll_each_step_type)}
                </p>
                <WithPacks>
                    <Steps character />
                </WithPacks>
                <LinkButton href=Route::Character(id).href() icon=Icon::Attack class:primary=true>
                    {t!(common.ready_to_play)}
                </LinkButton>
            </Screen>
        </Given>
    }
}

#[component]
fn Steps(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, who) = (use_game(), character.get_untracked().id);
    let step = |number: i64, title: String| join!("{0}. {1}", number, title);
    view! {
        <div class="columns filled">
            <Card title=step(1, t!(common.abilities))>
                <ScoreFields character />
                <RollButton label=t!(characters.roll_3d6_in_order) command={Command::RollAbilities { who }} />
            </Card>
            <Card title=step(2, t!(common.class))>
                <div class="row">
                    <Each each=move || game.library().classes() key={|class: &Arc<Class>| class.id.clone()} let:class>
                        <ClassChip character class />
                    </Each>
                </div>
            </Card>
            <Card title=step(3, t!(common.hit_points))>
                <div class="row bottom">
                    <FullHitPointsField character />
                    <RollButton label=t!(characters.roll_hit_points) command={Command::RollHitPoints { who }} />
                </div>
            </Card>
            <Card title=step(4, t!(common.gold))>
                <div class="row bottom">
                    <CoinsField character coin=Coin::Gold />
                    <RollButton label=t!(characters.roll_gold) command={Command::RollGold { who }} />
                </div>
            </Card>
            <Card title=step(5, t!(common.gear))>
                <Outfit character />
            </Card>
            <Card title=step(6, t!(characters.spells_and_skills))>
                <p class="hint">{t!(characters.choose_them_later)}</p>
                <RollButton label=t!(characters.take_starting_set) command={Command::LearnTheTrade { who }} />
            </Card>
            <Card title=step(7, t!(common.name)) class:wide=true>
                <div class="row bottom">
                    <NameField character />
                    <RollButton label=t!(characters.roll_a_name) command={Command::RollName { who }} />
                </div>
            </Card>
        </div>
    }
}

#[component]
fn RollButton(label: String, command: Command) -> impl IntoView {
    let game = use_game();
    view! { <Button icon=Icon::Dice on:click=move |_| game.dispatch(command.clone())>{label}</Button> }
}

/// A class, and how well the character's scores suit it.
#[component]
fn ClassChip(character: Signal<Arc<Character>>, class: Signal<Arc<Class>>) -> impl IntoView {
    let game = use_game();
    let label = move || {
        let (character, class) = (character.get(), class.get());
        match class.xp_bonus(&character.scores) {
            _ if !class.admits(&character.scores) => {
                t!(characters.name_scores_too_low, name = class.name)
            }
            0 => text(&class.name),
            bonus => t!(
                characters.name_bonus_percent_xp,
                name = class.name,
                bonus = signed(bonus)
            ),
        }
    };
    let is_taken = move || class.get().id == character.get().class.id;
    let take = move |_| {
        game.dispatch(Command::TakeClass {
            who: character.get().id,
            class: class.get(),
        })
    };
    view! { <Chip pressed=is_taken on:click=take>{label}</Chip> }
}

#[component]
fn Outfit(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs, who) = (use_game(), use_dialogs(), character.get_untracked().id);
    let carried = move || {
        listed(
            &Vec::from_iter(
                character
                    .get()
                    .gear
                    .iter()
                    .map(|gear| text(&gear.item.name)),
            ),
            ", ",
        )
    };
    let can_take_kit = move || {
        character.with(|character| character.gear.is_empty() && !character.class.kit.is_empty())
    };
    view! {
        <p class="hint">{carried}</p>
        <div class="buttons">
            <Show when=can_take_kit>
                <Button icon=Icon::Gear on:click=move |_| game.dispatch(Command::TakeKit { who })>
                    {t!(characters.take_classs_kit)}
                </Button>
            </Show>
            <Button icon=Icon::Coins on:click=move |_| dialogs.open(SheetDialog::Shop(who))>
                {t!(common.buy)}
            </Button>
        </div>
    }
}
