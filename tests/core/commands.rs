//! Any command at all, sensible or not, drawn from a seed.

use crate::support::{library, packs};
use six_twenties::campaign::commands::{Command, Deed, Order, sheet::Sheet, training::Train};
use six_twenties::campaign::commands::{attack::Strike, hit_points::HitPoints, rolls::Rolls, roster::Roster};
use six_twenties::campaign::commands::{
    clash::Clash,
    fight::Fighting,
    party::{Campaigns, Party},
    recovery::Raise,
    routine::Routine,
    training::Schooling,
};
use six_twenties::campaign::commands::{clock::Clock, magic::Magic, skills::Skills};
use six_twenties::campaign::commands::{
    creation::{Create, Step},
    exploring::{Explore, PayWage},
    gear::Outfit,
    homebrew::Homebrew,
};
use six_twenties::campaign::commands::{
    groups::Groups,
    lairs::Lairs,
    mapping::{Brush, Mapping},
    taming::{Keeping, Tame, Unleash},
    watch::Watch,
    workshop::Variant,
};
use six_twenties::campaign::{Save, SavedRoll, gear::Wielding};
use six_twenties::campaign::{fight::Fighter, life::Affliction};
use six_twenties::content::pack::Entry;
use six_twenties::dice::{Asking, Cup};
use six_twenties::rules::attack::Target;
use six_twenties::rules::hit_points::Loss;
use six_twenties::save::json::{read, write};
use six_twenties::stored::Stored;
use six_twenties::term::Term;

pub struct Whim(Cup);

impl Whim {
    pub fn new(seed: u64) -> Self {
        Whim(Cup::new(seed, Asking::Never))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.below(count)
    }

    pub fn number(&mut self) -> i64 {
        let extremes = [-1, 0, 99, 100, 9_999, 999_999_999, -999_999_999, i64::MAX, i64::MIN];
        if self.below(6) == 0 { extremes[self.below(extremes.len())] } else { self.below(12) as i64 }
    }

    fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    fn term<T: Term>(&mut self) -> T {
        T::ALL[self.below(T::ALL.len())]
    }

    /// The value with one of its numbers, anywhere inside it, changed.
    pub fn meddle<T: Stored + Default + Clone>(&mut self, value: &T) -> T {
        fn leaves<'a>(value: &'a mut serde_json::Value, found: &mut Vec<&'a mut serde_json::Value>) {
            match value {
                serde_json::Value::Array(items) => items.iter_mut().for_each(|item| leaves(item, found)),
                serde_json::Value::Object(fields) => fields.values_mut().for_each(|field| leaves(field, found)),
                serde_json::Value::Number(_) | serde_json::Value::Bool(_) => found.push(value),
                _ => {}
            }
        }
        let (mut json, mut found) = (serde_json::from_str(&write(value)).unwrap(), Vec::new());
        leaves(&mut json, &mut found);
        let leaf = found.swap_remove(self.below(found.len()));
        *leaf = leaf.as_bool().map_or_else(|| self.number().into(), |flag| (!flag).into());
        read(&json.to_string()).unwrap_or_else(|_| value.clone())
    }

    fn any_of<T: Stored + Default + Clone>(&mut self, choices: &[T]) -> T {
        let chosen = &choices[self.below(choices.len())];
        if self.flip() { self.meddle(chosen) } else { chosen.clone() }
    }

    fn in_the_wilds(&mut self, save: &Save, id: i64) -> Command {
        let region = &save.campaign.region;
        let hex =
            if self.below(9) == 0 { self.number() } else { 101 + 100 * self.below(3) as i64 + self.below(3) as i64 };
        let (place, lair, which) = (
            self.below(2),
            self.0.pick(&region.lairs()).map(|(_, lair)| (***lair).clone()).unwrap_or_default(),
            self.below(60),
        );
        let monster = self.any_of(&packs().pop().unwrap().monsters);
        match self.below(12) {
            _ if region.width == 0 => {
                Mapping::Begin { width: self.number(), height: 4, seed: Some(self.number()) }.command()
            }
            _ if region.groups.is_empty() => Groups::Gather(hex).command(),
            0 => one_of(
                [
                    Mapping::Resize { width: self.number(), height: 3 },
                    Mapping::Stock(hex),
                    Mapping::StockTheRest,
                    Mapping::Paint(hex, Brush { terrain: Some(self.term()), settlement: None, reach: self.number() }),
                ],
                which,
            )
            .command(),
            1 => one_of(
                [
                    Lairs::Make(monster.id.clone(), self.flip().then_some(hex)),
                    Lairs::LookInto(hex, place),
                    Lairs::Unstock(hex, place),
                ],
                which,
            )
            .command(),
            2 => one_of(
                [
                    Lairs::Reroll(lair.id, self.term()),
                    Lairs::Move(lair.id, Some(hex)),
                    Lairs::Attack(lair.id),
                    Lairs::RouseYoung(lair.id),
                    Lairs::Clear(lair.id),
                    Lairs::Remove(lair.id),
                ],
                which,
            )
            .command(),
            3 => one_of(
                [
                    Groups::Head(None, hex),
                    Groups::Split(place),
                    Groups::Rejoin(place),
                    Groups::Assign(id, Some(place)),
                    Groups::Engage(place),
                    Groups::Stumble(place, None),
                ],
                which,
            )
            .command(),
            4 => Groups::Rewrite(0, self.meddle(&region.groups[0])).command(),
            5 => Tame {
                owner: id,
                monster: monster.id.clone(),
                young: self.flip(),
                already_tame: self.flip(),
                lair: None,
            }
            .command(),
            6 => one_of(
                [Keeping::Teach(0, "Sit".into()).by(id), Keeping::Release(1).by(id), Unleash(id, 0).command()],
                which,
            ),
            7 => Variant { of: monster, id: "homebrew/variant".into(), young: self.flip() }.command(),
            8 if lair.id > 0 => Lairs::Rewrite(Box::new(self.meddle(&lair))).command(),
            9 => Watch::Camp.command(),
            _ => Watch::Spend.command(),
        }
    }

    pub fn command(&mut self, save: &Save) -> Command {
        let campaign = &save.campaign;
        let classic = packs().pop().unwrap();
        let character = self.0.pick(&campaign.characters).map(|character| (**character).clone()).unwrap_or_default();
        let (id, place) = (character.id, self.below(4));
        let form = self.0.pick(&character.spellbook.known).map(|known| known.forms().remove(0)).unwrap_or_default();
        let fighters = [Fighter::Character(id), Fighter::Foe(self.below(2), self.below(2))];
        let until = self.flip().then(|| campaign.time + self.below(3_000_000) as i64);
        match self.below(72) {
            58.. => self.in_the_wilds(save, id),
            0 => HitPoints::Damage(self.number()).by(id),
            1 => HitPoints::Heal(self.number()).by(id),
            2 => HitPoints::Drain { levels: self.number(), saved: None, cause: "wight".into() }.by(id),
            3 | 4 => HitPoints::Lose(Loss { until, ..Loss::new(self.term(), self.number()) }).by(id),
            5 => HitPoints::Cure(place).by(id),
            6 => HitPoints::Restoration.by(id),
            7 | 8 => Train(self.term()).by(id),
            9 => Sheet::Save(self.term(), self.number()).by(id),
            10..=12 => Sheet::Rewrite(Box::new(self.meddle(&character))).by(id),
            13 => {
                let target = Target::wearing(Some(self.number()), self.term(), self.flip(), &campaign.rules);
                Strike { wielding: Wielding { place, at_range: self.flip() }, situational: self.number(), target }
                    .by(id)
            }
            14 => Roster::Add(vec![self.meddle(&character)]).command(),
            15 => Roster::Bin(id).command(),
            16 => Roster::Restore(place).command(),
            17 => Roster::SetRules(self.meddle(&campaign.rules)).command(),
            18 => Rolls::Roll(format!("{}d{}", self.number(), self.number())).command(),
            19 => Create { class: None, level: self.number(), employer: self.flip().then_some(id) }.command(),
            20 => Step::TakeClass(self.any_of(&library().classes())).by(id),
            21 => {
                one_of([Step::RollAbilities, Step::RollHitPoints, Step::RollGold, Step::TakeKit], self.below(12)).by(id)
            }
            22 | 23 => Outfit::Buy(self.any_of(&classic.items)).by(id),
            24 => one_of(
                [Outfit::Sell(place), Outfit::Drop(place), Outfit::UseOne(place), Outfit::Bank(self.flip())],
                self.below(12),
            )
            .by(id),
            25 => Outfit::Equip(place, self.flip()).by(id),
            26 => Explore::Earn(self.number()).by(id),
            27 => Explore::TurnUndead(self.below(9)).by(id),
            28 => Explore::Try(self.term()).by(id),
            29 => PayWage(id).command(),
            30 => Homebrew::Put(Entry::Monster(self.any_of(&classic.monsters))).command(),
            31 => Magic::Learn(self.any_of(&[&classic, &packs()[0]][place % 2].spells)).by(id),
            32 => Magic::Memorise(form).by(id),
            33 => Magic::Cast(form).by(id),
            34 => {
                one_of([Magic::Unlearn(place), Magic::Forget(form), Magic::MemoriseYesterdays], self.below(12)).by(id)
            }
            35 => Skills::Allot { skill: self.term(), level: self.number(), points: self.number() }.by(id),
            36 => Skills::Check(self.term(), self.number()).by(id),
            37 => Skills::SpreadTheRest.by(id),
            38 => {
                [Clock::Sleep, Clock::Meditate, Clock::Advance(self.number()), Clock::Advance(400_000)][place].command()
            }
            39 | 40 => Routine::TakeUp(self.term()).by(id),
            41 => Routine::Afflict(Affliction { hardship: self.term(), until, ..Affliction::default() }).by(id),
            42 => if self.flip() { Routine::Relieve(place) } else { Routine::Light(self.term()) }.by(id),
            43 => if self.flip() { Schooling::Abandon } else { Schooling::FinishAtOnce }.by(id),
            44 | 45 => Raise(self.term()).by(id),
            46 => Fighting::Add(self.any_of(&classic.monsters), "1d4".into()).command(),
            47 => Fighting::Stock(self.number()).command(),
            48 => one_of(
                [Fighting::NextRound, Fighting::Surprise, Fighting::Morale(0), Fighting::End { lair: true }],
                self.below(12),
            )
            .command(),
            49 => Fighting::SetHitPoints(0, place, self.number()).command(),
            50..=53 => Clash {
                attacker: fighters[place % 2],
                weapon: self.below(2),
                defender: fighters[self.below(2)],
                situational: self.number(),
                catches: self.flip(),
                harms_anyway: self.flip(),
            }
            .command(),
            54 => Party::ShareXp(self.number()).command(),
            55 => one_of(
                [
                    Party::ShareTreasure { with_xp: true },
                    Party::Hand(0, id),
                    Party::StepForward(id),
                    Party::TakeUp(self.term()),
                ],
                self.below(12),
            )
            .command(),
            56 if place == 0 => {
                one_of([Campaigns::Begin, Campaigns::Open(0), Campaigns::Open(0), Campaigns::Delete(0)], self.below(12))
                    .command()
            }
            _ => Rolls::Save(SavedRoll { name: "\"<b>".into(), notation: format!("d{}", self.number()) }).command(),
        }
    }
}

fn one_of<T, const N: usize>(choices: [T; N], which: usize) -> T {
    choices.into_iter().nth(which % N).unwrap()
}
