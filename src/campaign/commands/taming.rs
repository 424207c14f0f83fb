//! Taming a monster, teaching it, keeping it, and taking it into a fight.

use super::{Deed, Order, at, remove};
use crate::campaign::character::Character;
use crate::campaign::fight::{Band, Foe};
use crate::campaign::log::Happening;
use crate::campaign::play::{Done, Play, Purpose};
use crate::campaign::wilds::companion::{Companion, Lesson};
use crate::campaign::{Campaign, Id, Save};
use crate::content::{lore::Topic, monster::Monster};
use crate::dice::Expression;
use crate::refusal::{AMOUNT, FORTUNE};
use crate::rules::abilities::{Ability, slight};
use crate::rules::coins::GOLD;
use crate::rules::time::{DAY, WEEK, YEAR};
use crate::value::ToValue;
use crate::words::Words;
use std::rc::Rc;

const HEALED_IN_A_WEEK: i64 = 7;

#[derive(Clone)]
pub struct Tame {
    pub owner: Id,
    /// Its id in the library.
    pub monster: String,
    pub young: bool,
    /// It was bought or bred, and needs no roll.
    pub already_tame: bool,
    /// The lair that the young one is taken from. One that is not tamed gets away.
    pub lair: Option<Id>,
}

/// Companions are named by their place.
pub enum Keeping {
    Teach(usize, Words),
    Release(usize),
}

/// Brings a character's companion into the fight, on the party's side.
pub struct Unleash(pub Id, pub usize);

impl Order for Tame {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let adult = play.library.monster(&self.monster)?;
        let husbandry = play.rules.wilderness.husbandry(&adult).ok_or_else(|| refusal!(Untameable, adult.name))?;
        if let Some(id) = self.lair {
            let lair = save.campaign.region.lair_mut(id)?;
            lair.young =
                Some(lair.young - 1).filter(|left| *left >= 0).ok_or_else(|| refusal!(NoneLeft, adult.name))?;
        }
        let owner = save.campaign.character_mut(self.owner)?;
        play.turn_to(owner);
        let bonus = husbandry.taming_bonus(self.young) + slight(owner.modifier(Ability::Charisma));
        let target = play.rules.wilderness.taming_target;
        if !self.already_tame && play.roll(Purpose::Taming, &Expression::dice(2, 6).plus(bonus))? < target {
            tell!(play, StaysWild, adult.name, target);
            return Ok(());
        }
        let roles = play.library.lore(Topic::Role, adult.kind, None);
        let mut companion = Companion {
            role: play.cup.pick(&roles).map(|role| (*role).clone()).unwrap_or_default(),
            birthmark: play.cup.below(*FORTUNE.end() as usize) as i64,
            young: if self.young { Some(Rc::new(adult.young(play.library.charts()?)?)) } else { None },
            age: if self.young { 0 } else { husbandry.maturity() * YEAR },
            adult_maximum: play.roll_aside(&adult.hit_points)?.clamp(1, *AMOUNT.end()),
            adult,
            husbandry,
            ..Companion::default()
        };
        companion.hit_points = companion.maximum();
        tell!(play, Tames, companion.called());
        owner.companions.push(companion);
        Ok(())
    }
}

impl Deed for Keeping {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        match self {
            Self::Teach(place, trick) => {
                let companion = at(&mut character.companions, *place)?;
                let (most, days) = (companion.husbandry.most_tricks, companion.husbandry.days_a_trick);
                play.object(
                    (companion.tricks.len() as i64 >= most).then(|| refusal!(KnowsEnough, companion.called(), most)),
                )?;
                companion.lesson = Some(Lesson { trick: trick.clone(), left: days * DAY });
                tell!(play, Teaches, companion.called(), *trick, days);
            }
            Self::Release(place) => tell!(play, Releases, remove(&mut character.companions, *place)?.called()),
        }
        Ok(())
    }
}

impl Order for Unleash {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let campaign = &mut save.campaign;
        let companion = campaign.character(self.0)?.companions.get(self.1).ok_or_else(|| refusal!(Gone))?;
        if companion.dead {
            return Err(refusal!(Dead, companion.called()).into());
        }
        let band = Band {
            monster: Rc::new(Monster { name: companion.called(), ..(**companion.monster()).clone() }),
            members: vec![Foe { hit_points: companion.hit_points, maximum: companion.maximum(), effects: Vec::new() }],
            companion: Some(companion.birthmark),
            ..Band::default()
        };
        tell!(play, JoinsTheFight, band.monster.name, 1i64);
        let bands = &mut campaign.fight_mut()?.bands;
        if bands.iter().all(|each| each.companion != band.companion) {
            bands.push(band);
        }
        Ok(())
    }
}

/// A companion comes out of a fight with its wounds.
pub fn withdraw(campaign: &mut Campaign, band: &Band) {
    for character in &mut campaign.characters {
        let place = character.companions.iter().position(|each| Some(each.birthmark) == band.companion);
        if let Some((place, foe)) = place.zip(band.members.first()) {
            let companion = &mut Rc::make_mut(character).companions[place];
            (companion.hit_points, companion.dead) = (foe.hit_points.min(companion.maximum()), foe.hit_points == 0);
        }
    }
}

/// Lives the `seconds` up to now, in which nothing falls due for any companion before the last.
pub fn keep(character: &mut Character, seconds: i64, play: &mut Play) {
    for companion in character.companions.iter_mut().filter(|each| !each.dead) {
        (companion.age, companion.kept) = (companion.age + seconds, (companion.kept + seconds) % WEEK);
        if let Some(lesson) = companion.lesson.as_mut().filter(|_| !companion.unfed) {
            lesson.left -= seconds;
        }
        if let Some(lesson) = companion.lesson.take_if(|lesson| lesson.left <= 0) {
            tell!(play, LearnsTrick, companion.called(), lesson.trick);
            companion.tricks.push(lesson.trick);
        }
        if seconds > 0 && companion.kept == 0 {
            let (name, gold) = (companion.called(), companion.husbandry.supplies);
            let was_unfed = std::mem::replace(&mut companion.unfed, character.purse.worth() < gold * GOLD);
            if !companion.unfed {
                character.purse.pay(gold * GOLD);
                companion.hit_points = (companion.hit_points + HEALED_IN_A_WEEK).min(companion.maximum());
                let earlier = play.retract(Happening::Feeds, Some(name.value()));
                tell!(play, Feeds, earlier + gold, name);
            } else if !was_unfed {
                tell!(play, CannotFeed, name);
            }
        }
        if companion.age >= companion.next_age() {
            grow_older(companion, play);
        }
    }
}

fn grow_older(companion: &mut Companion, play: &mut Play) {
    let (name, wounds) = (companion.called(), companion.maximum() - companion.hit_points);
    if companion.young.take().is_some() {
        companion.hit_points = (companion.maximum() - wounds.max(0)).max(0);
        tell!(play, GrowsUp, name);
    } else {
        (companion.dead, companion.hit_points) = (true, 0);
        tell!(play, DiesOfAge, name);
    }
}
