//! A card for each of a character's classes.

use super::class_menu::ClassMenu;
use crate::app::components::character::StatField;
use crate::app::components::library::{AdvancementField, HitDieField};
use crate::app::components::sheet::class_model_at;
use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;
use six_twenties::campaign::career::MOST_CLASSES;
use six_twenties::campaign::stat::Stat;

#[component]
pub fn Classes(character: Signal<Arc<Character>>) -> impl IntoView {
    let count = Memo::new(move |_| character.read().classes().count());
    let cards = move || match count.get_untracked() {
        1 => view! { <OnlyClass character /> }.into_any(),
        count => (0..count)
            .map(|place| view! { <OneOfSeveral character place /> })
            .collect_view()
            .into_any(),
    };
    let may_add = move || {
        count.get() < MOST_CLASSES && (count.get() > 1 || character.read().game.multi_classing)
    };
    view! {
        <Afresh key=move || count.get().to_string()>
            {cards()}
            <Show when=may_add>
                <ClassMenu character place=count.get_untracked() />
            </Show>
        </Afresh>
    }
}

/// Its name, level and hit die are at the top of the sheet.
#[component]
fn OnlyClass(character: Signal<Arc<Character>>) -> impl IntoView {
    view! {
        <Card title=t!(common.class)>
            <StatField label=t!(sheet.next_level_at) character stat=Stat::NextXp />
            <Advancement character place=0 />
            <EditButton character place=0 />
        </Card>
    }
}

#[component]
fn OneOfSeveral(character: Signal<Arc<Character>>, place: usize) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let class = class_model_at(character, move |_| place);
    let title = move || listed(&[t!(common.class), text(&class.get().name)], ": ");
    let progress = move || {
        let career = character.read().career(place).ok()?;
        Some(t!(
            details.level_and_xp,
            level = career.level,
            xp = career.xp
        ))
    };
    let leave = move |_| {
        game.dispatch(Command::Edit {
            who,
            edit: Edit::LeaveClass { place },
        })
    };
    view! {
        <Card title>
            <p>{progress}</p>
            <div class="fields">
                <ClassMenu character place />
                <StatField label=t!(sheet.next_level_at) character stat=Stat::next_xp(place) />
            </div>
            <Fold title=t!(sheet.advancement)>
                <HitDieField value=class />
                <Advancement character place />
            </Fold>
            <div class="buttons">
                <EditButton character place />
                <Button icon=Icon::Bin on:click=leave>{t!(details.leave_class)}</Button>
            </div>
        </Card>
    }
}

#[component]
fn Advancement(character: Signal<Arc<Character>>, place: usize) -> impl IntoView {
    let class = class_model_at(character, move |_| place);
    let progression = use_game().field(
        character,
        |character| character.house_progression,
        Edit::HouseProgression,
    );
    view! {
        <AdvancementField value=class />
        <Show when=move || !class.get().levels.is_empty()>
            <Toggle label=t!(sheet.use_progression_not_classs) value=progression />
        </Show>
    }
}

#[component]
fn EditButton(character: Signal<Arc<Character>>, place: usize) -> impl IntoView {
    let dialogs = use_dialogs();
    let edit = move |_| dialogs.open(SheetDialog::Class(character.get().id, place));
    view! { <Button icon=Icon::Edit on:click=edit>{t!(sheet.edit_characters_class)}</Button> }
}
