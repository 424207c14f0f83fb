//! The working of each number that a sheet derives.

use super::advancing::table_source;
use crate::campaign::career::Career;
use crate::campaign::character::Character;
use crate::campaign::stat::{Overruling, Source, Stat, Typed, Working};
use crate::content::class::{Casting, Class};
use crate::rules::abilities::{self, ORDINARY_SAVES};
use crate::rules::attack::level_bonus_of;
use crate::rules::bonuses::Bonus;
use crate::rules::equipment::{self, FULL_MOVEMENT};
use crate::rules::exploring::OPEN_DOORS;
use crate::rules::house_rules::HouseRules;
use crate::rules::legends::Talent;
use crate::rules::retainers::MOST_RETAINERS;
use crate::rules::saving_throws::{SPELL_DC, SaveKind, hardiness};
use crate::rules::skills::Skill;
use crate::rules::{magic, proficiency};
use crate::units::{Ability, SavingThrow};

impl Character {
    pub fn overruling(&self, stat: Stat) -> Option<i64> {
        self.overruled
            .iter()
            .find(|each| each.stat == stat)
            .map(|each| each.number)
    }

    pub fn overrule(&mut self, stat: Stat, number: Option<i64>) {
        self.overruled.retain(|each| each.stat != stat);
        self.overruled
            .extend(number.map(|number| Overruling { stat, number }));
        self.confirm(Typed::Stat(stat));
    }

    pub fn stat(&self, stat: Stat, rules: &HouseRules) -> i64 {
        self.overruling(stat)
            .unwrap_or_else(|| self.derived(stat, rules))
    }

    /// What it would be if nothing were typed in its place.
    pub fn derived(&self, stat: Stat, rules: &HouseRules) -> i64 {
        self.working(stat, rules).iter().map(|(_, part)| part).sum()
    }

    pub fn working(&self, stat: Stat, rules: &HouseRules) -> Working {
        use Stat::{
            AbilitySave, ArmourClass, Breath, Charisma, Check, Constitution, Death, Dexterity,
            ExtraAttacks, HighestSpell, Initiative, Intelligence, LevelBonus, Listen, MostPrepared,
            MostRetainers, Movement, NextXp, OpenDoors, OtherNextXp, Paralysis, RoomTraps,
            SecretDoors, SpellAttack, SpellDc, SpellPoints, Spells, Strength, Wands, Wisdom,
            XpBonus,
        };
        let best = |figure: fn(&Class) -> i64| {
            self.classes().map(|class| figure(class)).max().unwrap_or(0)
        };
        match stat {
            Strength | Intelligence | Wisdom | Dexterity | Constitution | Charisma => {
                Vec::from_iter(
                    stat.ability()
                        .map(|ability| (Source::Score, self.usual_modifier(ability))),
                )
            }
            Stat::Bonus(bonus) => vec![(Source::Ability(bonus.ability()), self.usual_bonus(bonus))],
            Death | Wands | Paralysis | Breath | Spells => stat
                .save()
                .map(|save| self.save_working(save))
                .unwrap_or_default(),
            AbilitySave(ability) => self.ability_save_working(ability, rules),
            Check(place) => self.check_working(place, rules),
            ArmourClass => self.armour_working(),
            LevelBonus => vec![self.level_bonus_working(rules)],
            ExtraAttacks => {
                let rows = self.careers().into_iter().filter_map(|career| career.row());
                vec![(
                    Source::ClassTable,
                    rows.map(|row| row.extra_attacks).max().unwrap_or(0),
                )]
            }
            SpellPoints | HighestSpell | SpellAttack | SpellDc | MostPrepared => {
                self.casting_working(stat, rules)
            }
            Initiative => [
                self.beyond_the_usual(Bonus::Initiative, 0),
                self.knack_working(|knacks| knacks.initiative),
            ]
            .concat(),
            NextXp => self.next_xp_working(0),
            OtherNextXp(place) => self.next_xp_working(place),
            XpBonus => vec![(Source::PrimeRequisite, self.class.xp_bonus(&self.scores))],
            Movement => self.movement_working(),
            MostRetainers => self.beyond_the_usual(Bonus::Retainers, MOST_RETAINERS),
            OpenDoors => self.beyond_the_usual(Bonus::OpenDoors, OPEN_DOORS),
            Listen => {
                let in_six = self
                    .table_chance(Skill::DetectNoise)
                    .filter(|_| !self.game.percentile_listening);
                vec![(
                    Source::ClassTable,
                    in_six.unwrap_or(best(|class| class.listen)),
                )]
            }
            SecretDoors => {
                let by_knack = self.knack_working(|knacks| knacks.secret_doors);
                let all = by_knack
                    .into_iter()
                    .chain([(Source::ClassTable, best(|class| class.secret_doors))]);
                Vec::from_iter(all.max_by_key(|(_, chance)| *chance))
            }
            RoomTraps => vec![(Source::ClassTable, best(|class| class.room_traps))],
        }
    }

    fn beyond_the_usual(&self, bonus: Bonus, usual: i64) -> Working {
        let from_ability = (
            Source::Ability(bonus.ability()),
            self.usual_bonus(bonus) - usual,
        );
        (usual != 0)
            .then_some((Source::Usual, usual))
            .into_iter()
            .chain([from_ability])
            .collect()
    }

    fn next_xp_working(&self, place: usize) -> Working {
        self.career(place)
            .map(|career| career.xp_working(career.level.next()))
            .unwrap_or_default()
    }

    /// The load alone keeps the character from moving.
    pub fn is_overloaded(&self) -> bool {
        self.overruling(Stat::Movement).is_none() && self.movement_working() == [(Source::Load, 0)]
    }

    /// The most coins that the character carries at each speed, fastest first.
    pub fn load_limits(&self) -> Vec<i64> {
        let allowance = self.bonus(Bonus::Carrying);
        Vec::from_iter(self.game.loads.iter().map(|most| most + allowance))
    }

    fn movement_working(&self) -> Working {
        let unburdened = self
            .race
            .as_ref()
            .and_then(|race| race.movement)
            .unwrap_or(FULL_MOVEMENT);
        let load = self.load() - self.bonus(Bonus::Carrying);
        let laden = equipment::movement(unburdened, load, &self.game.loads);
        let limits = self
            .worn()
            .filter_map(|item| Some((Source::Item(item.name.clone()), item.most_movement?)));
        Vec::from_iter(
            [(Source::Load, laden)]
                .into_iter()
                .chain(limits)
                .min_by_key(|(_, feet)| *feet),
        )
    }

    /// The best of any class.
    fn level_bonus_working(&self, rules: &HouseRules) -> (Source, i64) {
        if let Some(legend) = self.legend.as_ref().filter(|_| self.game.legend) {
            return (Source::Talent(Talent::Hit), legend.talents[Talent::Hit]);
        }
        let follows_table =
            self.game.proficiency || (rules.class_table_wins && !self.house_progression);
        let of_class = |career: Career| match career.row().filter(|_| follows_table) {
            Some(row) => (
                table_source(&career.class, career.level),
                level_bonus_of(row.thac0),
            ),
            None if self.game.proficiency => (Source::Level, proficiency::bonus(career.level)),
            None => (
                Source::Progression(career.class.progression),
                career.class.progression.level_bonus(career.level),
            ),
        };
        let by_knack = self.knack_working(|knacks| knacks.least_level_bonus.unwrap_or(0));
        let all = by_knack
            .into_iter()
            .chain(self.careers().into_iter().map(of_class));
        all.max_by_key(|(_, bonus)| *bonus)
            .unwrap_or((Source::Usual, 0))
    }

    /// The best of any class.
    fn save_working(&self, save: SavingThrow) -> Working {
        let of_class = |career: Career| {
            Some((
                table_source(&career.class, career.level),
                career.row()?.saves[save],
            ))
        };
        let best = self
            .careers()
            .into_iter()
            .filter_map(of_class)
            .min_by_key(|(_, needed)| *needed);
        let mut parts = vec![
            best.clone()
                .unwrap_or((Source::Usual, ORDINARY_SAVES[save])),
        ];
        if abilities::is_against_magic(save) {
            if best.is_some() && !self.game.tables_only {
                parts.push((
                    Source::Ability(Ability::Wisdom),
                    -self.bonus(Bonus::MagicSaves),
                ));
            }
            parts.extend(self.knack_working(|knacks| {
                -i64::from(knacks.hardy) * hardiness(self.scores[Ability::Constitution])
            }));
        }
        parts.extend(self.knack_working(|knacks| -knacks.saves[save]));
        parts
    }

    fn proficient_working(&self, ability: Ability, adds: i64) -> Working {
        let mut parts = vec![(Source::Ability(ability), self.modifier(ability))];
        parts.extend((adds != 0).then_some((Source::Proficiency, adds)));
        parts
    }

    fn ability_save_working(&self, ability: Ability, rules: &HouseRules) -> Working {
        let is_proficient = self.class.proficient_saves.contains(&ability);
        let adds = i64::from(is_proficient) * self.stat(Stat::LevelBonus, rules);
        let category = SaveKind::from(ability).category();
        [
            self.proficient_working(ability, adds),
            self.knack_working(|knacks| knacks.saves[category]),
        ]
        .concat()
    }

    fn check_working(&self, place: usize, rules: &HouseRules) -> Working {
        let Some(check) = self.game.checks.get(place) else {
            return Vec::new();
        };
        let adds = self
            .proficiency(&check.id)
            .adds(self.stat(Stat::LevelBonus, rules));
        self.proficient_working(check.ability, adds)
    }

    fn casting_working(&self, stat: Stat, rules: &HouseRules) -> Working {
        let Career { class, level, .. } = self.caster();
        let attack = || {
            let adds = self.stat(Stat::LevelBonus, rules);
            class
                .spell_ability
                .map_or(vec![(Source::Level, adds)], |ability| {
                    self.proficient_working(ability, adds)
                })
        };
        match stat {
            Stat::SpellPoints if class.casting == Casting::Points => {
                vec![(Source::Level, magic::pool(level))]
            }
            Stat::HighestSpell => vec![(Source::Level, magic::highest_spell_level(level).0)],
            Stat::SpellAttack => attack(),
            Stat::SpellDc => [vec![(Source::Usual, SPELL_DC)], attack()].concat(),
            Stat::MostPrepared => {
                vec![(
                    Source::Level,
                    proficiency::most_prepared(
                        level,
                        class.levels_per_spell,
                        self.spell_modifier(),
                    ),
                )]
            }
            _ => vec![(Source::Book, 0)],
        }
    }
}
