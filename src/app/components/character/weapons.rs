//! Typing in weapons.

use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::gear::Gear;
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::rules::specialisation::Specialisation;

#[component]
pub fn WeaponsEditor(character: Signal<Arc<Character>>) -> impl IntoView {
    let dialogs = use_dialogs();
    let who = character.read_untracked().id;
    let weapons = move || {
        let is_weapon = |gear: &&Gear| gear.item.kind == ItemKind::Weapon;
        Vec::from_iter(character.read().gear.iter().filter(is_weapon).cloned())
    };
    let may_specialise = Memo::new(move |_| {
        let character = character.read();
        character.game.specialisation && character.classes().any(|class| class.warrior)
    });
    view! {
        <div class="stack">
            <Each each=weapons key=|gear: &Gear| gear.id let:gear>
                <Weapon who gear may_specialise />
            </Each>
            <Button icon=Icon::Add on:click=move |_| dialogs.open(PlayDialog::NewWeapon(who))>
                {t!(sheet.add_a_weapon)}
            </Button>
        </div>
    }
}

#[component]
fn Weapon(who: Id, gear: Signal<Gear>, may_specialise: Memo<bool>) -> impl IntoView {
    let game = use_game();
    let id = gear.read_untracked().id;
    let item = game.model(
        move || Item::clone(&gear.read().item),
        move |item| Command::EditItem {
            who,
            gear: id,
            item: Arc::new(item),
        },
    );
    let specialisation = game.model(
        move || gear.read().specialisation,
        move |specialisation| Command::Specialise {
            who,
            gear: id,
            specialisation,
        },
    );
    let remove = move || _ = game.write(Command::Drop { who, gear: id });
    view! {
        <div class="stack ruled">
            <Removable on_remove=remove>
                <WordsField label=t!(common.weapon) value=part!(item.name) />
            </Removable>
            <WeaponFields value=item>
                <Show when=move || may_specialise.get() || specialisation.get() != Specialisation::None>
                    <EnumSelect label=t!(names.source_specialisation) value=specialisation class:wide=true />
                </Show>
            </WeaponFields>
        </div>
    }
}

/// What makes an item a weapon. Its children are further fields.
#[component]
pub fn WeaponFields(
    value: Model<Item>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_added = value.part(
        |item| !item.as_written,
        |item, added| item.as_written = !added,
    );
    let bonus = move || {
        if is_added.get() {
            t!(common.magic_bonus)
        } else {
            t!(common.personal_bonus)
        }
    };
    view! {
        <div class="fields">
            <DiceField label=t!(common.damage) value=part!(value.damage) />
            <Stepper label=bonus value=part!(value.bonus) range=MODIFIER />
            <EnumSelect label=t!(common.weapon_type) value=part!(value.weapon) />
            <EnumSelect label=t!(sheet.reach) value=part!(value.reach) />
            <Toggle label=t!(sheet.add_strength_dexterity_me) value=is_added class:wide=true />
            {children.map(|children| children())}
        </div>
    }
}
