//! This weapon against this target.

use super::weapons;
use crate::app::prelude::*;
use crate::app::widgets::strip::{strip, summary};
use six_twenties::campaign::commands::attack::Strike;
use six_twenties::campaign::gear::Wielding;
use six_twenties::content::item::Reach;
use six_twenties::rules::attack::Target;
use six_twenties::rules::critical::Armour;

/// Chips for the character's weapons, and the one that is chosen.
pub fn weapon_chips(character: &Character) -> (Node, Option<Wielding>) {
    let wieldings = character.wieldings();
    let chosen = (*input::number("weapon", 0).value as usize).min(wieldings.len().saturating_sub(1));
    let weapon = |(place, wielding): (usize, &Wielding)| {
        let item = &character.gear[wielding.place].item;
        let thrown = wielding.at_range && item.reach == Reach::Thrown;
        chip(if thrown { t!("{0}, thrown", weapons::name(item)) } else { weapons::name(item) }, place == chosen)
            .puts("weapon", &place)
    };
    (row().kids(wieldings.iter().enumerate().map(weapon)), wieldings.get(chosen).copied())
}

pub fn view(character: &Rc<Character>) -> Node {
    let (id, rules, attacks) = (character.id, rules(), card(t!("Attack@noun")));
    let (chips, Some(wielding)) = weapon_chips(character) else {
        return attacks.kid(action(Icon::Add, t!("Add a weapon")).tap(move || weapons::open(id)));
    };
    let (ac, situational) = (input::optional("ac"), input::number("modifier", 0));
    let (armour, helmet) = (input::term("armour", Armour::None), input::yes("helmet", true));
    let target = match *ac.value {
        Some(shown) => Target::wearing(Some(rules.ac_style.read(shown)), *armour.value, *helmet.value, &rules),
        None => Target::unknown(&rules),
    };
    let modifier = (*situational.value).clamp(*MODIFIER.start(), *MODIFIER.end());
    let faces = character.attack(wielding, modifier, &rules).map(|attack| {
        let strike = Strike { wielding, situational: modifier, target }.by(id);
        stack().kid(summary(&attack)).kid(strip(&attack, &target, &rules, strike))
    });
    let aim = fields()
        .kid(optional_stepper(t!("Target AC"), ac, MODIFIER, rules.ac_style.show(13)))
        .kid(stepper(t!("Situational"), situational, MODIFIER))
        .when(target.ac.is_some() && rules.criticals.heeds_armour(), || choice(t!("Target’s armour"), armour))
        .when(target.ac.is_some() && rules.criticals.heeds_armour(), || toggle(t!("Helmet, or a monster"), helmet))
        .when(target.ac.is_some(), || button(t!("No target")).puts("ac", &""));
    attacks
        .kid(chips.kid(icon_button(Icon::Edit, t!("Edit weapons")).tap(move || weapons::open(id))))
        .kid(aim)
        .kid(faces.unwrap_or_else(|refusal| alert(text(&refusal))))
}
