//! The page where everything can be typed, in the order of a paper sheet.

use crate::app::components::character::{
    ArmourFields, LegendDetails, StatField, WeaponsEditor, Workings,
};
use crate::app::components::characters::ClassSelect;
use crate::app::components::library::{AdvancementField, HitDieField};
use crate::app::components::sheet::{
    CoinsField, FullHitPointsField, NameField, ScoreFields, class_model,
};
use crate::app::prelude::*;
use crate::app::state::dialog::{DataDialog, SheetDialog};
use six_twenties::campaign::stat::Stat;
use six_twenties::content::class::Class;
use six_twenties::formats::export::Export;
use six_twenties::rules::coins::Coin;
use six_twenties::units::{Level, SavingThrow};

#[component]
pub fn DetailsPage(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let class = class_model(character);
    let is_legend = move || character.read().legend.is_some();
    let abilities =
        move || view! { <Card title=t!(common.abilities)><ScoreFields character /></Card> };
    let notes = game.field(character, |character| character.notes.clone(), Edit::Notes);
    let dead = game.field(character, |character| character.dead, Edit::Dead);
    view! {
        <div class="stack">
            <div class="columns filled">
                <div class="stack">
                    <Basics character class />
                    <Show when=is_legend fallback=abilities>
                        <LegendDetails character />
                    </Show>
                    <Combat character />
                    <SavingThrows character />
                </div>
                <div class="stack">
                    <Card title=t!(sheet.weapons)>
                        <WeaponsEditor character />
                    </Card>
                    <Show when=is_legend fallback=move || view! { <ClassCard character class /> }>
                        <Card title=t!(sheet.advancement)>
                            <AdvancementField value=class />
                        </Card>
                    </Show>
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
fn Basics(character: Signal<Arc<Character>>, class: Model<Class>) -> impl IntoView {
    let game = use_game();
    let level = game.field(
        character,
        |character| character.level.0,
        |level| Edit::Level(Level(level)),
    );
    let xp = game.field(character, |character| character.xp, Edit::Xp);
    view! {
        <Card title=t!(common.character)>
            <div class="fields">
                <NameField character />
                <WordsField label=t!(common.class) value=part!(class.name) />
                <NumberField label=t!(common.level_label) value=level range=LEVEL />
                <NumberField label=t!(common.xp) value=xp range=FORTUNE units=EXPERIENCE />
                <HitDieField value=class />
                <FullHitPointsField character />
                <CoinsField character coin=Coin::Gold />
            </div>
            <Show when=move || character.read().legend.is_none()>
                <LibraryClass character />
            </Show>
        </Card>
    }
}

#[component]
fn LibraryClass(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let take = move |class: Option<Arc<Class>>| {
        let class = class.unwrap_or_else(|| Arc::new(Class::unwritten()));
        game.dispatch(Command::TakeClass {
            who: character.get().id,
            class,
        });
    };
    let value = Model::new(move || Some(character.read().class.clone()), take);
    view! {
        <div class="stack">
            <WithPacks>
                <ClassSelect none=t!(sheet.none_i_type_my) value />
            </WithPacks>
            <p class="hint">{t!(sheet.class_fills_in_whatever)}</p>
        </div>
    }
}

#[component]
fn Combat(character: Signal<Arc<Character>>) -> impl IntoView {
    view! {
        <Card title=t!(sheet.combat)>
            <div class="fields">
                <StatField label=t!(common.armour_class) character stat=Stat::ArmourClass />
                <StatField label=level_bonus_label character stat=Stat::LevelBonus />
                <ArmourFields character />
            </div>
        </Card>
    }
}

#[component]
fn SavingThrows(character: Signal<Arc<Character>>) -> impl IntoView {
    let field = |&save: &SavingThrow| view! { <StatField label=text(&save) character stat=Stat::of_save(save) /> };
    let fields = SavingThrow::VARIANTS.iter().map(field).collect_view();
    let stats = Vec::from_iter(SavingThrow::VARIANTS.iter().copied().map(Stat::of_save));
    view! {
        <Card title=t!(common.saving_throws)>
            <div class="fields narrow">{fields}</div>
            <Workings character stats />
        </Card>
    }
}

#[component]
fn ClassCard(character: Signal<Arc<Character>>, class: Model<Class>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let progression = game.field(
        character,
        |character| character.house_progression,
        Edit::HouseProgression,
    );
    let edit = move |_| dialogs.open(SheetDialog::Class(character.get().id));
    view! {
        <Card title=t!(common.class)>
            <AdvancementField value=class />
            <Show when=move || !character.read().class.levels.is_empty()>
                <Toggle label=t!(sheet.use_progression_not_classs) value=progression />
            </Show>
            <Button icon=Icon::Edit on:click=edit>{t!(sheet.edit_characters_class)}</Button>
        </Card>
    }
}

/// The way to the pages whose tabs are left out while the character has no use for them.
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
            <Show when=move || game.rules().skills && character.read().legend.is_none()>
                <a href=move || page("skills")>{t!(sheet.skill_points)}</a>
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
        dialogs.open(DataDialog::Share(Export::Character {
            character: character.get(),
            left,
        }));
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
