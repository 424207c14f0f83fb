//! The page where everything can be typed, in the order of a paper sheet.

mod abilities;
mod basics;
mod class_menu;
mod classes;
mod features;
mod origins;

use crate::app::components::character::{
    ArmourFields, LegendDetails, StatField, WeaponsEditor, Workings,
};
use crate::app::components::library::AdvancementField;
use crate::app::components::sheet::class_model;
use crate::app::prelude::*;
use crate::app::state::dialog::DataDialog;
use abilities::{Abilities, Proficiencies};
use basics::Basics;
use classes::Classes;
use features::Features;
use six_twenties::analysis::class::link_for;
use six_twenties::campaign::stat::Stat;
use six_twenties::formats::export::Export;
use six_twenties::rules::house_rules::ArmourClassStyle;

#[component]
pub fn DetailsPage(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let is_legend = move || character.read().game.legend;
    let played = move || character.read().game.id.clone();
    let notes = game.field(character, |character| character.notes.clone(), Edit::Notes);
    let dead = game.field(character, |character| character.dead, Edit::Dead);
    view! {
        <div class="stack">
            <div class="columns filled">
                <div class="stack">
                    <Basics character />
                    <Afresh key=played>
                        <Show when=is_legend fallback=move || view! { <Abilities character /> }>
                            <LegendDetails character />
                        </Show>
                        <Combat character />
                        <Show when=move || !character.read().game.saves.is_empty()>
                            <SavingThrows character />
                        </Show>
                        <Proficiencies character />
                    </Afresh>
                </div>
                <div class="stack">
                    <Card title=t!(sheet.weapons)>
                        <WeaponsEditor character />
                    </Card>
                    <Show when=is_legend fallback=move || view! { <Classes character /> }>
                        <Card title=t!(sheet.advancement)>
                            <AdvancementField value=class_model(character) />
                        </Card>
                    </Show>
                    <Features character />
                    <Card title=t!(common.notes)>
                        <TextArea label=t!(common.notes) value=notes class:unlabelled=true />
                        <Toggle label=t!(common.dead) value=dead />
                    </Card>
                </div>
            </div>
            <OtherPages character />
            <Actions character />
        </div>
    }
}

#[component]
fn Combat(character: Signal<Arc<Character>>) -> impl IntoView {
    let direction = move || {
        let ac = armour_class(character.read().game.unarmoured);
        match ac_style() {
            ArmourClassStyle::Descending => t!(details.ac_descends, ac),
            _ => t!(details.ac_ascends, ac),
        }
    };
    view! {
        <Card title=t!(sheet.combat)>
            <div class="fields">
                <StatField label=t!(common.armour_class) character stat=Stat::ArmourClass />
                <StatField label=level_bonus_label character stat=Stat::LevelBonus />
                <p class="hint wide">{direction}</p>
                <ArmourFields character />
            </div>
        </Card>
    }
}

#[component]
fn SavingThrows(character: Signal<Arc<Character>>) -> impl IntoView {
    let now = character.get_untracked();
    let stats = Vec::from_iter(now.game.saves.iter().copied().map(Stat::of_save_kind));
    let field = |&stat: &Stat| view! { <StatField label=stat_name(&now, stat) character stat /> };
    let fields = stats.iter().map(field).collect_view();
    // A bonus can be negative, so its field needs room for buttons.
    let are_targets = stats.iter().all(|stat| stat.save().is_some());
    view! {
        <Card title=t!(common.saving_throws)>
            <div class="fields" class:narrow=are_targets>{fields}</div>
            <Workings character stats />
        </Card>
    }
}

/// The way to the pages whose tabs are left out while the character has no use for them,
/// and to the calculator.
#[component]
fn OtherPages(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let page = move |tab: &str| {
        Route::Character(character.read().id)
            .link()
            .with("tab", &tab)
            .to_string()
    };
    view! {
        <div class="row other-pages">
            <Show when=move || game.rules().casting>
                <a href=move || page("magic")>{t!(common.spells)}</a>
            </Show>
            <Show when=move || game.rules().skills && !character.read().game.legend>
                <a href=move || page("skills")>{t!(sheet.skill_points)}</a>
            </Show>
            <Show when=move || !character.read().class.is_unwritten()>
                <a href=move || link_for(&character.read()).to_string()>{t!(details.open_calculator)}</a>
            </Show>
        </div>
    }
}

#[component]
fn Actions(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs, router) = (use_game(), use_dialogs(), use_router());
    let who = character.read_untracked().id;
    let share = move |_| {
        let left = game.with(|campaign| campaign.time);
        dialogs.open(DataDialog::Share(game.send(Export::Character {
            character: character.get(),
            left,
        })));
    };
    let bin = move |_| {
        game.dispatch_then(Command::RemoveCharacter { who }, move || {
            router.go(Route::Characters)
        })
    };
    view! {
        <div class="buttons">
            <LinkButton href=Route::Character(who).href() icon=Icon::Attack class:primary=true>
                {t!(common.ready_to_play)}
            </LinkButton>
            <Button icon=Icon::Share on:click=share>{t!(common.share)}</Button>
            <PrintButton />
            <Button icon=Icon::Bin on:click=bin>{t!(common.move_bin)}</Button>
        </div>
    }
}
