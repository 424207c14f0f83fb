//! Who fights whom, and under which rules.

use crate::analysis::link::Link;
use crate::campaign::character::Character;
use crate::campaign::encounter::Troop;
use crate::campaign::life::Change;
use crate::campaign::refusal::Refusal;
use crate::campaign::spellbook::Spellbook;
use crate::campaign::state::Campaign;
use crate::content::class::Casting;
use crate::content::item::ItemKind;
use crate::content::library::Library;
use crate::content::monster::Monster;
use crate::engine::{Command, Halt, Rehearsal};
use crate::rules::days::Activity;
use crate::rules::encounter::{LARGEST_BAND, Side};
use crate::rules::hit_dice::Method;
use crate::rules::switches::HouseRule;
use crate::units::{self, Fault, Id, Invalid};
use num_traits::ToPrimitive;
use std::sync::Arc;

pub const MOST_CHARACTERS: usize = 100;
/// Of all kinds together.
const MOST_MONSTERS: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Opposition {
    /// The one that is under way, as it stands.
    Fight,
    Encounter(Id),
    Lair(Id),
    /// By its id in the library.
    Monster(String),
}

impl Opposition {
    pub fn read(link: &Link) -> Self {
        let by_id = |name: &str, kind: fn(Id) -> Self| {
            link.get(name)
                .map(|_| kind(link.id(name).unwrap_or_default()))
        };
        by_id("encounter", Self::Encounter)
            .or_else(|| by_id("lair", Self::Lair))
            .or_else(|| link.get("monster").map(|id| Self::Monster(id.into())))
            .unwrap_or(Self::Fight)
    }

    pub fn link(&self) -> Link {
        let link = Link::parse("danger");
        match self {
            Self::Fight => link,
            Self::Encounter(id) => link.with("encounter", id),
            Self::Lair(id) => link.with("lair", id),
            Self::Monster(id) => link.with("monster", id),
        }
    }
}

#[derive(Clone)]
pub struct Matchup {
    /// A copy with nothing but the rules, the party and any fight that is under way.
    pub campaign: Campaign,
    /// They join each fight as it begins, so their dice are rolled afresh.
    pub troops: Vec<Troop>,
    /// The kind that there were most of at first. Its number is the one that can be changed.
    rank_and_file: Option<Arc<Monster>>,
    pub library: Library,
    /// Casters use their spells.
    pub casts: bool,
}

/// The library is the same for all that are compared.
impl PartialEq for Matchup {
    fn eq(&self, other: &Self) -> bool {
        (&self.campaign, &self.troops, self.casts) == (&other.campaign, &other.troops, other.casts)
    }
}

impl Matchup {
    /// `stand_ins` fight if the campaign has nobody who could.
    pub fn read(
        link: &Link,
        campaign: &Campaign,
        stand_ins: &[Arc<Character>],
        library: Library,
    ) -> Result<Self, Refusal> {
        let opposition = Opposition::read(link);
        let (mut fight, mut troops) = (None, Vec::new());
        match &opposition {
            Opposition::Fight => fight = Some(campaign.fight.clone().ok_or(Refusal::Gone)?),
            Opposition::Encounter(id) => {
                let encounter = units::find(&campaign.encounters, *id).ok_or(Refusal::Gone)?;
                troops.clone_from(&encounter.troops);
            }
            Opposition::Lair(id) => {
                let (leader, occupants) = campaign.region.lair(*id)?.1.defenders(&library)?;
                troops.extend(leader);
                troops.extend(Some(occupants).filter(|troop| troop.fixed_number() != Some(0)));
            }
            Opposition::Monster(id) => {
                let monster = library.monster(id)?;
                let number = Some(monster.appearing.clone()).filter(|dice| !dice.is_blank());
                troops.push(Troop {
                    number: number.unwrap_or_default(),
                    monster,
                    ..Troop::default()
                });
            }
        }
        let mut characters = Self::party_of(campaign, &opposition);
        if characters.is_empty() {
            characters = stand_ins.to_vec();
        } else if characters.len() > MOST_CHARACTERS {
            return Err(Refusal::TooManyToSimulate {
                most: MOST_CHARACTERS as i64,
            });
        }
        let mut matchup = Matchup {
            campaign: Campaign {
                time: campaign.time,
                rules: campaign.rules.clone(),
                characters,
                fight,
                ..Campaign::default()
            },
            troops,
            rank_and_file: None,
            library,
            casts: link.yes("spells", true)?,
        };
        let most = matchup
            .kinds()
            .max_by_key(|(_, number)| number.unwrap_or(i64::MAX));
        matchup.rank_and_file = most.map(|(monster, _)| monster);
        matchup.draw_weapons();
        if link.yes("rested", false)? {
            matchup.rest();
        }
        Ok(match link.optional("number", 1..=LARGEST_BAND)? {
            Some(number) => matchup.with_number(number),
            None => matchup,
        })
    }

    /// Those of the campaign's own who would be there.
    pub fn party_of(campaign: &Campaign, opposition: &Opposition) -> Vec<Arc<Character>> {
        let mut party = match opposition {
            Opposition::Fight => Vec::from_iter(campaign.present().cloned()),
            _ => Vec::from_iter(campaign.sharers().cloned()),
        };
        party.retain(|each| !each.dead);
        // As in the real attack, a lair is left to those who stand in its hex.
        if let Opposition::Lair(id) = opposition
            && let Ok((Some(hex), _)) = campaign.region.lair(*id)
        {
            let groups = campaign
                .region
                .groups
                .iter()
                .filter(|group| group.hex == hex);
            let there = Vec::from_iter(groups.flat_map(|group| &group.members));
            party.retain(|each| there.is_empty() || there.contains(&&each.id));
        }
        party
    }

    /// The fight as it begins.
    pub(super) fn begin(&self, seed: u64) -> Result<Rehearsal, Refusal> {
        let mut rehearsal = Rehearsal::new(self.campaign.clone(), self.library.clone(), seed);
        let troops = self.troops.clone();
        if let Err(Halt::Refused(refusal)) = rehearsal.run(Command::AddTroops { troops }) {
            return Err(refusal);
        }
        let mut standing = rehearsal
            .campaign()
            .creatures(Side::Monsters)
            .filter(|each| each.stands());
        if standing.next().is_none() {
            Err(Refusal::NobodyToAttack)
        } else if standing.count() >= MOST_MONSTERS {
            Err(Invalid::from(Fault::TooMany {
                most: MOST_MONSTERS as i64,
            })
            .into())
        } else {
            Ok(rehearsal)
        }
    }

    /// Each band and troop, with its number unless the dice decide that.
    fn kinds(&self) -> impl Iterator<Item = (Arc<Monster>, Option<i64>)> {
        let bands = self.campaign.fight.iter().flat_map(|fight| fight.enemies());
        let bands = bands.map(|band| (band.monster.clone(), Some(band.standing() as i64)));
        let troops = self.troops.iter().map(|troop| {
            let left = |number| number - troop.slain.len() as i64;
            (troop.monster.clone(), troop.fixed_number().map(left))
        });
        bands.chain(troops)
    }

    /// The kind whose number can be changed, and how many there are.
    pub fn rank_and_file(&self) -> Option<(Arc<Monster>, Option<i64>)> {
        let kind = self.rank_and_file.clone()?;
        let numbers = self.kinds().filter(|(monster, _)| *monster == kind);
        let number = numbers.map(|(_, number)| number).sum();
        Some((kind, number))
    }

    /// With so many of the rank and file. Those already in the fight keep their
    /// wounds, and every kind keeps its place.
    pub fn with_number(&self, number: i64) -> Self {
        let mut changed = self.clone();
        let Some((monster, _)) = self.rank_and_file().filter(|(_, now)| *now != Some(number))
        else {
            return changed;
        };
        let mut wanted = number;
        let bands = changed
            .campaign
            .fight
            .iter_mut()
            .flat_map(|fight| &mut fight.bands);
        for band in bands.filter(|band| {
            band.side() == Side::Monsters && band.monster == monster && !band.withdrawn
        }) {
            band.members.retain(|foe| {
                wanted -= i64::from(foe.hit_points > 0);
                wanted >= 0 || foe.hit_points == 0
            });
        }
        let troops = &mut changed.troops;
        let place = troops
            .iter()
            .take_while(|troop| troop.monster != monster)
            .count();
        let old = troops
            .extract_if(.., |troop| troop.monster == monster)
            .last();
        if wanted > 0 {
            let hit_points = old.map(|troop| troop.hit_points).unwrap_or_default();
            troops.insert(
                place,
                Troop {
                    hit_points,
                    ..Troop::of(monster, wanted)
                },
            );
        }
        changed
    }

    /// Nobody fights bare-handed with a sword in the pack.
    fn draw_weapons(&mut self) {
        for character in self
            .campaign
            .living_mut()
            .filter(|each| each.wieldings().is_empty())
        {
            let weapons = character
                .gear
                .iter_mut()
                .filter(|gear| gear.item.kind == ItemKind::Weapon);
            weapons.for_each(|weapon| weapon.equipped = true);
        }
    }

    /// By the book but for one rule, or for none.
    pub fn with_only(&self, rule: Option<HouseRule>) -> Self {
        let mut changed = self.clone();
        let rules = Arc::new(self.campaign.rules.with_only(rule));
        let casting = match rule {
            Some(HouseRule::SpellPoints) => Casting::Points,
            _ => Casting::Slots,
        };
        for character in changed.campaign.living_mut() {
            let has_slots = character
                .pools()
                .iter()
                .any(|pool| pool.slots.iter().any(|slots| *slots > 0));
            let could_change = matches!(character.casting(), Casting::Slots | Casting::Points);
            if has_slots && could_change && character.casting() != casting {
                let place = character.caster_place();
                _ = character.change_career(place, |career| {
                    Arc::make_mut(&mut career.class).casting = casting
                });
                character.fill_slots(&rules);
            }
            if rule == Some(HouseRule::Training) {
                train(character, rules.first_die_at_top);
            }
        }
        changed.campaign.rules = rules;
        changed
    }

    /// Whether the table plays with the rule now.
    pub fn uses(&self, rule: HouseRule) -> bool {
        let mut party = self.campaign.characters.iter();
        self.campaign.rules.has(rule)
            || (rule == HouseRule::SpellPoints
                && party.any(|each| each.casting() == Casting::Points))
    }

    /// Hit points and spells come back, and what hampers anyone ends.
    fn rest(&mut self) {
        let rules = self.campaign.rules.clone();
        for character in self.campaign.living_mut() {
            character.hit_points.current = character.maximum(&rules);
            character
                .life
                .conditions
                .retain(|each| !each.kind.is_harmful());
            character.life.activity = Activity::Adventuring;
            let Spellbook {
                memorised,
                expended,
                spent,
                ..
            } = &mut character.spellbook;
            memorised.iter_mut().for_each(|each| each.cast = false);
            expended.clear();
            *spent = Default::default();
            character.fill_slots(&rules);
        }
    }
}

/// Adds what an expert at every level would have added, on average, unless
/// the character has trained already.
fn train(character: &mut Character, first_at_top: bool) {
    if character
        .life
        .history
        .iter()
        .any(|mark| mark.change == Change::Training)
    {
        return;
    }
    let dice = character.hit_dice();
    let mean = |method| {
        Some(
            dice.rerolled(method, first_at_top)
                .result()
                .odds()
                .ok()?
                .mean(),
        )
    };
    let gain = mean(Method::Trained).zip(mean(Method::Plain));
    let gain = gain.and_then(|(trained, plain)| (trained - plain).round().to_integer().to_i64());
    let ledger = &mut character.hit_points;
    let gain = gain
        .unwrap_or(0)
        .min(dice.theoretical() - ledger.full)
        .max(0);
    ledger.full += gain;
    if ledger.current > 0 {
        ledger.current += gain;
    }
}
