//! The page where everything can be typed, in the order of a paper sheet.

use super::stats::{armour_fields, explained, stat_field};
use super::{address, form, weapons};
use crate::app::prelude::*;
use six_twenties::campaign::commands::roster::Roster;
use six_twenties::campaign::stats::Stat;
use six_twenties::content::class::Class;
use six_twenties::rules::abilities::{Ability, SavingThrow};
use six_twenties::rules::coins::Coin;
use six_twenties::rules::hit_dice::Sides;

pub fn view(character: &Rc<Character>) -> Node {
    let form = form(character);
    let class = part!(form.class).inner();
    let basics = fields()
        .kid(line(t!("Name"), part!(form.name)))
        .kid(words(t!("Class"), part!(class.name)))
        .kid(number(t!("Level"), part!(form.level), LEVEL))
        .kid(number(t!("XP"), part!(form.xp), FORTUNE))
        .kid(hit_die(&class))
        .kid(number(t!("Full HP"), part!(form.hit_points.full), 1..=9_999))
        .kid(number(t!("Gold"), part!(form.purse.0[Coin::Gold as usize]), FORTUNE));
    let combat = fields()
        .kid(stat_field(t!("Armour class"), &form, Stat::ArmourClass))
        .kid(stat_field(level_bonus_label(), &form, Stat::LevelBonus))
        .kid(armour_fields(&form));
    let scores = Ability::ALL
        .iter()
        .zip(part!(form.scores).list().each())
        .map(|(ability, score)| number(text(ability), score, 0..=99));
    let saves = SavingThrow::ALL.iter().map(|save| stat_field(text(save), &form, Stat::of_save(*save)));
    let workings = SavingThrow::ALL
        .iter()
        .map(|save| explained(bare_button("chip").say(text(save)), character, Stat::of_save(*save)));
    let pages = columns()
        .kid(card(t!("Character")).kid(basics))
        .kid(card(t!("Abilities")).kid(fields().class("narrow").kids(scores)))
        .kid(card(t!("Combat")).kid(combat))
        .kid(
            card(t!("Saving throws"))
                .kid(fields().class("narrow").kids(saves))
                .kid(fold(t!("Working")).kid(row().kids(workings))),
        )
        .kid(card(t!("Weapons")).kid(weapons::editor(&form)))
        .kid(card(t!("Advancement")).kid(advancement(&class)))
        .kid(
            card(t!("Notes"))
                .kid(paragraphs(t!("Notes"), part!(form.notes)).class("unlabelled"))
                .kid(toggle(t!("Dead"), part!(form.dead))),
        );
    let bin = action(Icon::Bin, t!("Move to the bin"))
        .does_then(Roster::Bin(character.id).command(), || address::go(Link::default()));
    stack().kid(pages).kid(
        buttons().kid(link_button(text(&address(character.id)), Icon::Attack, t!("Ready to play")).primary()).kid(bin),
    )
}

pub fn hit_die(class: &Form<Class>) -> Node {
    choice(t!("Hit die"), class.part(class.value.die(), |class, die| class.hit_die = Sides(die.sides())))
}

pub fn advancement(class: &Form<Class>) -> Node {
    fields()
        .kid(menu(t!("Level bonus grows as"), part!(class.progression)).wide())
        .kid(number(t!("Last hit die at level"), part!(class.last_hit_die), 1..=100))
        .kid(number(t!("Flat HP a level after"), part!(class.flat_hp), LEVEL))
}
