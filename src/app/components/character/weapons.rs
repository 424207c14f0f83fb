//! Typing in weapons.

use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::gear::Gear;
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::content::knacks::Opponent;
use six_twenties::rules::house_rules::HouseRules;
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
                <ItemNameField label=t!(common.weapon) value=item />
            </Removable>
            <WeaponFields value=item owner=Some(who) line=Some(id)>
                <Show when=move || may_specialise.get() || specialisation.get() != Specialisation::None>
                    <EnumSelect label=t!(names.source_specialisation) value=specialisation class:wide=true />
                </Show>
            </WeaponFields>
        </div>
    }
}

/// A bonus in the name, as in "Sword +1", becomes the item's.
#[component]
pub fn ItemNameField(label: String, value: Model<Item>) -> impl IntoView {
    view! { <WordsField label value=value.part(|item| item.name.clone(), Item::rename) /> }
}

/// What makes an item a weapon. Its children are further fields.
#[component]
pub fn WeaponFields(
    value: Model<Item>,
    /// The character whose attack with it is shown.
    #[prop(optional_no_strip)]
    owner: Option<Id>,
    /// The line of their gear, if it has one yet.
    #[prop(optional_no_strip)]
    line: Option<Id>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let game = use_game();
    let bonus = move || {
        if value.get().as_written {
            t!(common.personal_bonus)
        } else {
            t!(common.magic_bonus)
        }
    };
    let choice = |label: String, is_whole: Model<bool>| {
        let options = vec![t!(item.add_my_bonuses), t!(item.as_typed)];
        let value = is_whole.part(
            |is_whole| usize::from(*is_whole),
            |is_whole, place| *is_whole = place == 1,
        );
        view! { <Segments label options value /> }
    };
    let outcome = move || {
        let outcome = comes_to(&*game.character(owner?)?, &value.get(), line, &game.rules())?;
        Some(view! { <p class="hint wide">{outcome}</p> })
    };
    view! {
        <div class="fields">
            <DiceField label=t!(common.damage) value=part!(value.damage) />
            <Stepper label=bonus value=part!(value.bonus) range=MODIFIER />
            <EnumSelect label=t!(common.weapon_type) value=part!(value.weapon) />
            <EnumSelect label=t!(sheet.reach) value=part!(value.reach) />
            {choice(t!(item.to_hit), part!(value.as_written))}
            {choice(t!(item.damage_rolled), part!(value.whole_damage))}
            {outcome}
            {children.map(|children| children())}
        </div>
    }
}

fn comes_to(
    character: &Character,
    item: &Item,
    line: Option<Id>,
    rules: &HouseRules,
) -> Option<String> {
    let against = |large: bool| {
        let foe = Opponent {
            large,
            monster: None,
        };
        let attack = character
            .attack_if_holding(item.clone(), line, foe, rules)
            .ok()?;
        let damage = attack
            .damage
            .map_or("0".into(), |damage| damage.to_string());
        Some((signed(attack.personal_bonus), damage))
    };
    let (usual, large) = (against(false)?, against(true)?);
    let large =
        (large != usual).then(|| t!(item.comes_to_large, bonus = large.0, damage = large.1));
    let usual = t!(item.comes_to, bonus = usual.0, damage = usual.1);
    Some(listed(&[usual, large.unwrap_or_default()], " "))
}
