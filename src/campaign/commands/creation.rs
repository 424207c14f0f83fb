//! Making a character: a step at a time, or all the steps at once.

use super::magic::{fill_slots, first_spells, learn};
use super::roster::enrol;
use super::{Deed, Order};
use crate::campaign::character::{Character, Retainer};
use crate::campaign::play::{Done, Play, Purpose};
use crate::campaign::stats::Stat;
use crate::campaign::{Id, Save};
use crate::content::class::Class;
use crate::content::pack::Entry;
use crate::dice::Expression;
use crate::refusal::{LEVEL, within};
use crate::rules::abilities::Ability;
use crate::rules::coins::GOLD;
use crate::rules::critical::Armour;
use crate::rules::hit_dice::Method;
use crate::rules::hit_points::Ledger;
use crate::stored::Stored;
use crate::term::Term;
use crate::value::Value;
use std::rc::Rc;

const HELMET: &str = "house/helmet";
const LOWEST_ROLLED_PRIME: i64 = 9;

pub enum Step {
    RollAbilities,
    TakeClass(Rc<Class>),
    RollHitPoints,
    RollGold,
    TakeKit,
    RollName,
    /// Starting spells and skill points.
    LearnTheTrade,
}

/// A complete character. With no class given, one that suits the scores.
#[derive(Default)]
pub struct Create {
    pub class: Option<Rc<Class>>,
    pub level: i64,
    pub employer: Option<Id>,
}

record! {
    /// A ready character, who takes a class, gear and spells from the library by their ids.
    pub struct Example {
        pub character: Character,
        pub class: String,
        pub gear: Vec<String>,
        pub spells: Vec<String>,
    }
}

pub struct OpenExamples(pub Rc<Vec<Example>>);

impl Deed for Step {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        match self {
            Self::RollAbilities => character.scores = play.roll_scores()?,
            Self::TakeClass(class) => {
                class.check()?;
                let typed = (character.class.hit_die, character.class.last_hit_die, character.class.flat_hp);
                character.class = class.clone();
                // Antiche Leggende's classes bring no numbers, so the typed ones stay.
                if class.legend && character.legend.is_some() {
                    let class = Rc::make_mut(&mut character.class);
                    (class.hit_die, class.last_hit_die, class.flat_hp) = typed;
                }
                character.legend = class.legend.then(|| character.legend.take().unwrap_or_default());
                character.xp = character.xp.max(character.xp_for(character.level));
                tell!(play, TookClass, class.name);
            }
            Self::RollHitPoints => {
                let dice = character.hit_dice().rerolled(Method::Plain, play.rules.first_die_at_top);
                character.hit_points = Ledger::new(play.roll(Purpose::HitPoints, &dice)?.clamp(1, 9_999));
                tell!(play, StartsWithHitPoints, character.hit_points.full);
            }
            Self::RollGold => {
                let gold = 10 * play.roll(Purpose::Gold, &Expression::dice(3, 6))?;
                character.purse = Default::default();
                character.purse.receive(gold * GOLD);
                tell!(play, StartsWithGold, gold);
            }
            Self::TakeKit => {
                let class = character.class.clone();
                let helmet = (class.armour >= Armour::Chain).then_some(HELMET);
                // A class may name things from a pack that has since been removed.
                let kit =
                    class.kit.iter().map(String::as_str).chain(helmet).filter_map(|id| play.library.item(id).ok());
                let before = character.purse.worth();
                for item in kit {
                    character.purse.pay(item.cost);
                    character.stow(&item, item.lot);
                }
                tell!(play, TookKit, Value::Coins(before - character.purse.worth()));
            }
            Self::LearnTheTrade => {
                first_spells(character, play);
                character.spread_points(&play.rules);
                tell!(play, LearntTheTrade);
            }
            Self::RollName => {
                if let Some(pack) = play.library.packs.iter().find(|pack| !pack.given_names.is_empty()) {
                    let given = play.cup.pick(&pack.given_names).map_or("", String::as_str);
                    let epithet = play.cup.pick(&pack.epithets).map_or("", |epithet| epithet.get(play.language));
                    character.name = [given, epithet].join(" ").trim().into();
                }
                tell!(play, Named, character.name);
            }
        }
        Ok(())
    }
}

impl Order for Create {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        within(&"level", self.level, LEVEL)?;
        play.cup.stop_asking();
        let mut character = Character { level: self.level, ..Character::default() };
        Step::RollAbilities.apply(&mut character, play)?;
        let class = self.class.clone().map_or_else(|| suitable_class(&character, play), Ok)?;
        for ability in Ability::ALL {
            let prime = if class.prime.contains(ability) { LOWEST_ROLLED_PRIME } else { 0 };
            let score = &mut character.scores[ability.index()];
            *score = prime.max(*score).max(class.requirements[ability.index()]);
        }
        for step in [
            Step::TakeClass(class),
            Step::RollHitPoints,
            Step::RollGold,
            Step::TakeKit,
            Step::LearnTheTrade,
            Step::RollName,
        ] {
            step.apply(&mut character, play)?;
        }
        // The rolls of a character made in one tap are of no interest.
        play.events.clear();
        if let Some(id) = self.employer {
            let employer = save.campaign.character(id)?;
            let (hired, most) =
                (save.campaign.retainers(id).count() as i64, employer.stat(Stat::MostRetainers, &play.rules));
            let loyalty = (7 + employer.modifier(Ability::Charisma)).clamp(2, 12);
            character.retainer = Some(Retainer { employer: id, wage: self.level.max(1), loyalty });
            play.object((hired >= most).then(|| refusal!(TooManyRetainers, employer.name, most)))?;
        }
        enrol(&mut save.campaign, character, play)
    }
}

/// Of the classes that admit the character, one whose prime requisites are best. Plain ones come first.
fn suitable_class(character: &Character, play: &mut Play) -> Done<Rc<Class>> {
    let mut classes = play.library.classes();
    let fitness = |class: &Rc<Class>| {
        let prime = class.prime.iter().map(|ability| character.scores[ability.index()]).min();
        let plain = class.focus.is_empty() && !class.casting.uses_points();
        (class.admits(&character.scores), plain, prime.unwrap_or(10))
    };
    let best = classes.iter().map(fitness).max();
    classes.retain(|class| Some(fitness(class)) == best);
    Ok(play.cup.pick(&classes).cloned().ok_or_else(|| refusal!(NoClasses))?)
}

impl Order for OpenExamples {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        for example in self.0.iter() {
            let mut character = Character { class: play.library.class(&example.class)?, ..example.character.clone() };
            for id in &example.gear {
                let item = play.library.item(id)?;
                character.stow(&item, item.lot);
            }
            for id in &example.spells {
                if let Entry::Spell(spell) = play.library.find(id)?.entry {
                    learn(&mut character, &spell, play);
                }
            }
            fill_slots(&mut character);
            character.spread_points(&play.rules);
            enrol(&mut save.campaign, character, play)?;
        }
        Ok(())
    }
}
