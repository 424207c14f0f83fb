//! The page where everything can be typed, in the order of a paper sheet.

use super::stats::{armour_fields, stat_field, workings};
use super::{address, form, open_on, weapons};
use crate::app::later;
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::create;
use six_twenties::campaign::commands::creation::Step;
use six_twenties::campaign::commands::roster::Roster;
use six_twenties::campaign::stats::Stat;
use six_twenties::content::class::Class;
use six_twenties::rules::abilities::{Ability, SavingThrow};
use six_twenties::rules::coins::Coin;
use six_twenties::save::parcel::Parcel;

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
        .kid(number(t!("Gold"), part!(form.purse.coins[Coin::Gold as usize]), FORTUNE));
    let combat = fields()
        .kid(stat_field(t!("Armour class"), &form, Stat::ArmourClass))
        .kid(stat_field(level_bonus_label(), &form, Stat::LevelBonus))
        .kid(armour_fields(&form));
    let saves = SavingThrow::ALL.iter().map(|save| stat_field(text(save), &form, Stat::of_save(*save)));
    let stats: Vec<Stat> = SavingThrow::ALL.iter().map(|save| Stat::of_save(*save)).collect();
    let pages =
        columns()
            .kid(card(t!("Character")).kid(basics).when(character.legend.is_none(), || library_class(&form)))
            .kid(character.legend.as_ref().map_or_else(
                || card(t!("Abilities")).kid(scores(&form)),
                |legend| super::legend::details(&form, legend),
            ))
            .kid(card(t!("Combat")).kid(combat))
            .kid(card(t!("Saving throws")).kid(fields().class("narrow").kids(saves)).kid(workings(character, &stats)))
            .kid(card(t!("Weapons")).kid(weapons::editor(&form)))
            .kid(if character.legend.is_some() {
                card(t!("Advancement")).kid(advancement(&class))
            } else {
                class_card(&form)
            })
            .kid(
                card(t!("Notes"))
                    .kid(paragraphs(t!("Notes"), part!(form.notes)).class("unlabelled"))
                    .kid(toggle(t!("Dead"), part!(form.dead))),
            );
    let parcel = Parcel::Character(character.clone(), campaign().time);
    let bin = action(Icon::Bin, t!("Move to the bin"))
        .does_then(Roster::Bin(character.id).command(), || address::go(Link::default()));
    stack().kid(pages).kid(
        buttons()
            .kid(link_button(text(&address(character.id)), Icon::Attack, t!("Ready to play")).primary())
            .kid(action(Icon::Share, t!("Share")).tap(move || later::share(parcel.clone())))
            .kid(print_button())
            .kid(bin),
    )
}

pub fn scores(form: &Form<Character>) -> Node {
    let scores = Ability::ALL.iter().zip(part!(form.scores).list().each());
    fields().class("narrow").kids(scores.map(|(ability, score)| number(text(ability), score, 0..=99)))
}

fn library_class(form: &Form<Character>) -> Node {
    let (id, class) = (form.value.id, &form.value.class);
    let take = Form::new(Some(class.clone()), move |class: Option<Rc<Class>>| {
        store::act(Step::TakeClass(class.unwrap_or_else(|| Rc::new(Class::unwritten()))).by(id));
    });
    stack()
        .kid(packs::with_basics(&|library| {
            create::class_menu(t!("None: I type my own numbers"), library, take.clone())
        }))
        .kid(hint(t!("A class fills in whatever you have not typed yourself.")))
}

fn class_card(form: &Form<Character>) -> Node {
    let (id, class) = (form.value.id, &form.value.class);
    let editor = |character: &Rc<Character>| {
        let form = self::form(character);
        later::with(&|later| (later.class_editor)(&part!(form.class).inner()))
    };
    card(t!("Class"))
        .kid(advancement(&part!(form.class).inner()))
        .when(!class.levels.is_empty(), || {
            toggle(t!("Use that progression, not the class’s attack table"), part!(form.house_progression))
        })
        .kid(action(Icon::Edit, t!("Edit this character’s class")).tap(move || open_on(id, t!("Class"), editor)))
}

pub fn hit_die(class: &Form<Class>) -> Node {
    choice(t!("Hit die"), class.part(class.value.die(), |class, die| class.hit_die = die.sides()))
}

pub fn advancement(class: &Form<Class>) -> Node {
    fields()
        .kid(menu(t!("Level bonus grows as"), part!(class.progression)).wide())
        .kid(number(t!("Last hit die at level"), part!(class.last_hit_die), 1..=100))
        .kid(number(t!("Flat HP a level after"), part!(class.flat_hp), LEVEL))
}
