//! What each fighter does with its turn, when nobody is there to choose.

use super::matchup::Matchup;
use crate::analysis::attack::mean_damage;
use crate::campaign::character::Character;
use crate::campaign::combat::Arms;
use crate::campaign::creature::Creature;
use crate::campaign::fight::{Band, Fighter};
use crate::campaign::gear::Wielding;
use crate::campaign::origin::{Offer, Origin};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::campaign::turns::Attackers;
use crate::content::effect::{Aim, Effect};
use crate::content::library::Library;
use crate::content::monster::MonsterAttack;
use crate::content::monster::{Monster, Power};
use crate::engine::{Command, FullAttack};
use crate::rules::conditions::ConditionKind;
use crate::rules::damage::Share;
use crate::rules::encounter::Side;
use crate::rules::exploring::Turning;
use crate::rules::specialisation::attacks_in_round;
use crate::units::Fraction;
use crate::units::{Id, Words, ratio};
use std::cmp::Reverse;
use std::sync::Arc;

/// The most that a blast or a breath catches, since there is no map to tell.
pub const AREA: usize = 12;
/// A monster's special attack comes in the first round of every so many.
const SPECIAL_EVERY: i64 = 3;
/// A cure goes to one who is down to this part of their hit points.
const BADLY_HURT: i64 = 4;

/// Worked out once, for all the fights of a matchup.
pub struct Tactics {
    plans: Vec<Plan>,
    /// Of each kind of monster that has a choice.
    routines: Vec<(Arc<Monster>, i64)>,
    /// The names of the spells that casters may use.
    pub spells: Vec<Words>,
    pub left_out: Vec<LeftOut>,
}

/// What the fights take no account of, for one character or kind of monster.
#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    pub of: Words,
    pub abilities: Vec<Omission>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Omission {
    Named(Words),
    Power(Power),
    /// Special abilities that its entry counts, and has only words for.
    Described,
    /// The character has nothing to strike with.
    NoWeapon,
}

/// One character's choices, each list with the best first.
struct Plan {
    who: Id,
    weapons: Vec<(Arc<Monster>, Vec<Wielding>)>,
    attacks: Vec<Choice>,
    cures: Vec<Choice>,
    turning: Option<Choice>,
}

/// One effect of a spell, or of another origin.
#[derive(Clone)]
struct Choice {
    origin: Origin,
    offer: Offer,
    place: usize,
}

impl Tactics {
    pub fn new(matchup: &Matchup) -> Result<Self, Refusal> {
        let (opening, library) = (matchup.begin(0)?, &matchup.library);
        let campaign = opening.campaign();
        let mut tactics = Tactics {
            plans: Vec::new(),
            routines: Vec::new(),
            spells: Vec::new(),
            left_out: Vec::new(),
        };
        for band in campaign.bands().iter().filter(|band| band.standing() > 0) {
            let routine = strongest_routine(&band.monster);
            tactics.leave_out(band.monster.name.clone(), omissions(&band.monster, routine));
            if band.monster.routines().len() > 1 {
                tactics.routines.push((band.monster.clone(), routine));
            }
        }
        for character in campaign.present() {
            let mut plan = Plan::with_weapons(character, campaign, library);
            let pets = character
                .companions
                .iter()
                .filter(|each| campaign.fight.iter().any(|fight| fight.lacks(each)));
            let mut unused = Vec::from_iter(pets.map(|each| Omission::Named(each.called())));
            unused.extend(
                character
                    .wieldings()
                    .is_empty()
                    .then_some(Omission::NoWeapon),
            );
            for origin in campaign.origins(Creature::Character(character), library) {
                let offer = campaign.offer(&origin, library)?;
                let is_spell = matches!(origin, Origin::Spell { .. });
                let name = Omission::Named(offer.name.clone());
                if matches!(origin, Origin::Turning { .. }) {
                    let can_turn = can_turn(character, &offer, campaign, library);
                    plan.turning = can_turn.then_some(Choice {
                        origin,
                        offer,
                        place: 0,
                    });
                } else if !is_spell || (matchup.casts && !plan.learn(origin, offer)) {
                    unused.push(name);
                }
            }
            for spells in [&mut plan.attacks, &mut plan.cures] {
                spells.sort_by_key(|spell| Reverse(spell.rank(character)));
                for name in spells.iter().map(|spell| &spell.offer.name) {
                    if !tactics.spells.contains(name) {
                        tactics.spells.push(name.clone());
                    }
                }
            }
            tactics.plans.push(plan);
            tactics.leave_out(character.called(), unused);
        }
        Ok(tactics)
    }

    fn leave_out(&mut self, of: Words, mut abilities: Vec<Omission>) {
        abilities.dedup();
        let entry = LeftOut { of, abilities };
        if !entry.abilities.is_empty() && !self.left_out.contains(&entry) {
            self.left_out.push(entry);
        }
    }

    /// None for one who can do nothing. A cleric tries turning only at the first turn.
    pub fn for_character(
        &self,
        who: Id,
        is_first_turn: bool,
        campaign: &Campaign,
    ) -> Option<Command> {
        let plan = self.plans.iter().find(|plan| plan.who == who)?;
        let character = campaign.character(who).ok()?;
        let can_cast = |spell: &&Choice| match &spell.origin {
            Origin::Spell { form, .. } => character.cannot_cast(form, &campaign.rules).is_none(),
            _ => true,
        };
        let patient = campaign
            .present()
            .filter(|_| !plan.cures.is_empty())
            .filter(|each| {
                !each.dead && each.hit_points.current * BADLY_HURT <= each.maximum(&campaign.rules)
            })
            .min_by_key(|each| each.hit_points.current);
        let cure = patient.and_then(|patient| {
            let cure = plan.cures.iter().find(can_cast)?;
            Some(cure.on(vec![Fighter::Character(patient.id)]))
        });
        let turning = plan.turning.iter().filter(|_| is_first_turn);
        let mut magic = turning.chain(plan.attacks.iter().filter(can_cast));
        cure.or_else(|| magic.find_map(|choice| choice.on_enemies(campaign)))
            .or_else(|| plan.strike(character, campaign))
    }

    pub fn routine(&self, band: &Band) -> Option<i64> {
        let chosen = self
            .routines
            .iter()
            .find(|(monster, _)| *monster == band.monster);
        chosen.map(|(_, routine)| *routine)
    }

    /// A monster's special attack, if this is a round for it.
    pub fn for_monster(
        band: &Band,
        foe: Id,
        round: i64,
        campaign: &Campaign,
        library: &Library,
    ) -> Option<Command> {
        let monster = &band.monster;
        let is_due = round % SPECIAL_EVERY == 1 || monster.attacks.is_empty();
        if !is_due || !monster.effects.iter().any(Effect::is_an_attack) {
            return None;
        }
        let origin = Origin::Ability { foe };
        let offer = campaign.offer(&origin, library).ok()?;
        let mut places = Vec::from_iter(0..offer.effects.len());
        places.sort_by_key(|place| !offer.effects[*place].does_damage());
        let mut choice = Choice {
            origin,
            offer,
            place: 0,
        };
        places.into_iter().find_map(|place| {
            choice.place = place;
            let is_spent = choice.offer.used.left(choice.effect(), campaign.time) == Some(0);
            (choice.effect().is_an_attack() && !is_spent).then(|| choice.on_enemies(campaign))?
        })
    }
}

impl Plan {
    fn with_weapons(character: &Character, campaign: &Campaign, library: &Library) -> Self {
        let against = |band: &Band| {
            let foe = Fighter::Foe(band.members.first()?.id);
            let harm = |wielding: &Wielding| {
                let arms = Arms::Wielded(*wielding);
                let bout = campaign
                    .bout(Fighter::Character(character.id), &arms, foe, 0)
                    .ok()?;
                let extra = character.extra_attacks(*wielding, &campaign.rules);
                let blows = attacks_in_round(extra, 1) + attacks_in_round(extra, 2);
                let halves = match bout.share {
                    Share::Nothing => 0,
                    Share::Half => 1,
                    Share::Whole => 2,
                };
                // By the book, so that every rule is tried with the same weapons.
                let rules = campaign.rules.by_the_book();
                let damage = mean_damage(&bout.attack, &bout.target, &rules, library).ok()?;
                Some((halves > 0, damage * ratio(blows * halves, 2)))
            };
            let mut wieldings = character.wieldings();
            wieldings.sort_by_cached_key(|wielding| Reverse(harm(wielding)));
            Some((band.monster.clone(), wieldings))
        };
        let enemies = campaign
            .bands()
            .iter()
            .filter(|band| band.side() == Side::Monsters);
        Plan {
            who: character.id,
            weapons: enemies.filter_map(against).collect(),
            attacks: Vec::new(),
            cures: Vec::new(),
            turning: None,
        }
    }

    /// Says whether the spell has a use.
    fn learn(&mut self, origin: Origin, offer: Offer) -> bool {
        let before = self.attacks.len() + self.cures.len();
        for (place, effect) in offer.effects.iter().enumerate() {
            let choice = Choice {
                origin: origin.clone(),
                offer: offer.clone(),
                place,
            };
            // With no referee to rule on it, a web would hold a dragon all day, and a
            // light in its eyes would end the fight.
            let blinds = effect.condition == Some(ConditionKind::Blind);
            let needs_a_ruling = (blinds || !effect.note.is_empty()) && !effect.does_damage();
            if effect.is_an_attack() && !needs_a_ruling {
                self.attacks.push(choice);
            } else if !effect.healing.is_blank() && effect.aim != Aim::User {
                self.cures.push(choice);
            }
        }
        self.attacks.len() + self.cures.len() > before
    }

    fn strike(&self, character: &Character, campaign: &Campaign) -> Option<Command> {
        let target = campaign
            .next_target(Creature::Character(character))?
            .monster()?;
        let weapons = self
            .weapons
            .iter()
            .find(|(monster, _)| Arc::ptr_eq(monster, target));
        let wielding = weapons.and_then(|(_, wieldings)| {
            wieldings
                .iter()
                .copied()
                .find(|each| character.cannot_wield(*each).is_none())
        });
        let attackers = Attackers::One(Fighter::Character(character.id));
        Some(Command::FullAttack {
            order: FullAttack {
                wielding,
                ..FullAttack::by(attackers)
            },
        })
    }
}

impl Choice {
    fn effect(&self) -> &Effect {
        &self.offer.effects[self.place]
    }

    /// By the spell's level, and then by whether it reaches many.
    fn rank(&self, caster: &Character) -> (i64, bool) {
        let level = match &self.origin {
            Origin::Spell { form, .. } => caster
                .spellbook
                .find(&form.spell)
                .map_or(0, |known| known.spell.level.0),
            _ => 0,
        };
        (level, self.effect().aim != Aim::One)
    }

    fn on(&self, targets: Vec<Fighter>) -> Command {
        Command::Use {
            origin: self.origin.clone(),
            choice: self.place,
            targets,
        }
    }

    /// None if it could do nothing to any who still fight.
    fn on_enemies(&self, campaign: &Campaign) -> Option<Command> {
        let mut targets = campaign.likely_targets(&self.offer, self.effect());
        targets.retain(|target| campaign.creature(*target).is_ok_and(Creature::fights_on));
        if self.effect().aim == Aim::Several {
            targets.truncate(AREA);
        }
        (!targets.is_empty()).then(|| self.on(targets))
    }
}

fn can_turn(cleric: &Character, offer: &Offer, campaign: &Campaign, library: &Library) -> bool {
    let (Ok(chart), Some(level)) = (library.turning(&cleric.game), cleric.turning_level()) else {
        return false;
    };
    let targets = campaign.likely_targets(offer, &offer.effects[0]);
    let mut undead = targets
        .into_iter()
        .filter_map(|target| campaign.creature(target).ok()?.monster());
    undead.any(|monster| chart.against(monster, level) != Turning::NoChance)
}

/// The one that deals most in melee. The first is kept if its hits do more than
/// damage, which a mean cannot weigh.
fn strongest_routine(monster: &Monster) -> i64 {
    let routines = monster.routines();
    let first = routines.first().copied().unwrap_or(0);
    if monster
        .routine(first)
        .any(|attack| attack.drain > 0 || !attack.effects.is_empty())
    {
        return first;
    }
    let mean = |attack: &MonsterAttack| {
        let dice = attack
            .damage
            .expression()
            .ok()?
            .filter(|_| !attack.shot && !attack.thrown)?;
        Some(dice.odds().ok()?.mean() * attack.mean_count().ok()?)
    };
    let harm = |routine: &i64| monster.routine(*routine).filter_map(mean).sum::<Fraction>();
    routines.into_iter().rev().max_by_key(harm).unwrap_or(first)
}

fn omissions(monster: &Monster, routine: i64) -> Vec<Omission> {
    let on_hits = monster.attacks.iter().flat_map(|attack| &attack.effects);
    let unused = monster
        .effects
        .iter()
        .filter(|effect| !effect.is_an_attack());
    let effects = unused.chain(on_hits.filter(|effect| !effect.is_automated()));

    let other_attacks = monster
        .attacks
        .iter()
        .filter(|attack| attack.routine != routine);
    let names = effects
        .map(|effect| &effect.name)
        .chain(other_attacks.map(|attack| &attack.name))
        .chain(&monster.traits);
    let mut omissions = Vec::from_iter(
        monster
            .powers_left_to_referee()
            .into_iter()
            .map(Omission::Power),
    );
    for name in names
        .filter(|name| !name.is_empty())
        .cloned()
        .map(Omission::Named)
    {
        let is_used = monster
            .routine(routine)
            .any(|attack| name == Omission::Named(attack.name.clone()));
        if !is_used && !omissions.contains(&name) {
            omissions.push(name);
        }
    }
    if monster.specials > monster.powers.len().max(monster.effects.len()) as i64 {
        omissions.push(Omission::Described);
    }
    omissions
}
