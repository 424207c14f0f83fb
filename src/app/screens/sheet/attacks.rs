//! This weapon against this target.

use super::weapons;
use crate::app::prelude::*;
use crate::app::widgets::strip::{strip, summary};
use crate::app::{packs, screens::library::monster::warnings, widgets::picker};
use six_twenties::campaign::gear::Wielding;
use six_twenties::content::item::Reach;
use six_twenties::content::pack::EntryKind;
use six_twenties::rules::attack::Target;
use six_twenties::rules::critical::Armour;
use six_twenties::units::ArmourClass;

pub fn wielding_name(character: &Character, wielding: Wielding) -> Text {
    let Ok(item) = character.weapon(wielding) else {
        return "".into();
    };
    if wielding.at_range && item.reach == Reach::Thrown {
        t!("{0}, thrown", weapons::name(item))
    } else {
        weapons::name(item)
    }
}

/// Chips for the character's weapons, and the one that is chosen.
fn weapon_chips(character: &Character) -> (Node, Option<Wielding>) {
    let wieldings = character.wieldings();
    let chosen =
        (*input::number("weapon", 0).value as usize).min(wieldings.len().saturating_sub(1));
    let weapon = |(place, wielding): (usize, &Wielding)| {
        chip(wielding_name(character, *wielding), place == chosen).puts("weapon", &place)
    };
    (
        row().kids(wieldings.iter().enumerate().map(weapon)),
        wieldings.get(chosen).copied(),
    )
}

pub fn view(character: &Arc<Character>) -> Node {
    let (id, rules, attacks) = (character.id, rules(), card(t!("Attack@noun")));
    let (chips, Some(wielding)) = weapon_chips(character) else {
        return attacks.kid(action(Icon::Add, t!("Add a weapon")).tap(move || weapons::open(id)));
    };
    let (ac, situational) = (input::optional("ac"), input::number("modifier", 0));
    let (armour, helmet) = (
        input::term("armour", Armour::None),
        input::yes("helmet", true),
    );
    let monster = link().get("monster").and_then(|id| {
        packs::library()
            .monster(id)
            .inspect_err(|_| drop(packs::status()))
            .ok()
    });
    let typed = ac.value.map(|shown| {
        Target::wearing(
            Some(ArmourClass(rules.ac_style.read(shown))),
            *armour.value,
            *helmet.value,
            &rules,
        )
    });
    let target = monster
        .as_ref()
        .map(|monster| monster.target(&rules))
        .or(typed)
        .unwrap_or_else(|| Target::unknown(&rules));
    let modifier = (*situational.value).clamp(*MODIFIER.start(), *MODIFIER.end());
    let faces = character.attack(wielding, modifier, &rules).map(|attack| {
        let strike = Command::Strike {
            who: id,
            wielding,
            situational: modifier,
            target,
        };
        stack()
            .kid(summary(&attack))
            .kid(strip(&attack, &target, &rules, strike))
    });
    let asks_armour = monster.is_none() && typed.is_some() && rules.criticals.heeds_armour();
    let aimed_at = match &monster {
        Some(monster) => caption(
            text(&monster.name),
            join!(
                "{0} · {1}",
                t!("AC {0}", armour_class(monster.ac)),
                monster.armour
            ),
        ),
        None => optional_stepper(t!("Target AC"), ac, MODIFIER, rules.ac_style.show(13)),
    };
    let untarget = || address::replace((*link()).clone().with("ac", &"").with("monster", &""));
    let aim = fields()
        .kid(aimed_at)
        .kid(stepper(t!("Situational"), situational, MODIFIER))
        .when(asks_armour, || choice(t!("Target’s armour"), armour))
        .when(asks_armour, || toggle(t!("Helmet, or a monster"), helmet))
        .when(target.ac.is_some(), || {
            button(t!("No target")).tap(untarget)
        })
        .maybe(monster.map(|monster| warnings(&monster)));
    let chips = chips.kid(
        icon_button(Icon::Library, t!("Aim at a monster from the library")).tap(aim_at_monster),
    );
    attacks
        .kid(chips.kid(icon_button(Icon::Edit, t!("Edit weapons")).tap(move || weapons::open(id))))
        .kid(aim)
        .kid(faces.unwrap_or_else(|refusal| alert(text(&refusal))))
}

fn aim_at_monster() {
    picker::pick(
        t!("Target"),
        EntryKind::Monster,
        Rc::new(|found| {
            let id = found.entry.id().to_string();
            Some(picker::choice_of(found, move || {
                address::put("monster", &id);
                dialog::close();
            }))
        }),
    );
}
