//! The figures on a sheet, and the ways in which the games qualify them.

use crate::app::i18n::InWords;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::bonuses::Bonus;
use six_twenties::rules::proficiency::{Edge, Proficiency};
use six_twenties::rules::saving_throws::SaveKind;
use six_twenties::rules::specialisation::Specialisation;

names! {
    Bonus {
        MeleeHit: names.bonus_melee_hit, MeleeDamage: names.bonus_melee_damage,
        ThrownDamage: names.bonus_thrown_damage, Carrying: names.bonus_carrying, OpenDoors: names.open_doors,
        BendBars: names.bonus_bend_bars, Languages: names.bonus_languages,
        LearnSpells: names.bonus_learn_spells, MagicSaves: names.bonus_magic_saves,
        MentalSaves: names.bonus_mental_saves, MissileHit: names.bonus_missile_hit,
        MissileDamage: names.bonus_missile_damage, Defence: names.bonus_defence, Initiative: names.initiative,
        Surprise: names.bonus_surprise, HitPoints: names.bonus_hit_points,
        WarriorHitPoints: names.bonus_warrior_hit_points, SystemShock: names.bonus_system_shock,
        Resurrection: names.bonus_resurrection, Retainers: names.most_retainers, Loyalty: names.bonus_loyalty,
        Reaction: common.reaction,
    }
    SaveKind {
        Death: names.death, Wands: names.wands, Paralysis: names.paralysis,
        Petrification: names.petrification, Breath: names.breath, Spells: common.spells,
        Strength: names.strength, Intelligence: names.intelligence, Wisdom: names.wisdom,
        Dexterity: common.dexterity, Constitution: names.constitution, Charisma: names.charisma,
    }
    Edge { Disadvantage: names.disadvantage, Normal: names.edge_normal, Advantage: names.advantage }
    Proficiency { Untrained: names.not_proficient, Proficient: names.proficient, Expert: names.expertise }
    Specialisation {
        None: names.not_specialised, Single: names.specialised, Double: names.doubly_specialised,
    }
}

/// Where the character is known, `titles::stat_name` is more exact.
impl InWords for Stat {
    fn in_words(&self) -> String {
        match self {
            Stat::Strength => t!(names.strength_modifier),
            Stat::Intelligence => t!(names.intelligence_modifier),
            Stat::Wisdom => t!(names.wisdom_modifier),
            Stat::Dexterity => t!(names.dexterity_modifier),
            Stat::Constitution => t!(common.constitution_modifier),
            Stat::Charisma => t!(names.charisma_modifier),
            Stat::Death => t!(common.save_against_death),
            Stat::Wands => t!(names.stat_wands),
            Stat::Paralysis => t!(names.stat_paralysis),
            Stat::Breath => t!(names.stat_breath),
            Stat::Spells => t!(names.stat_spells),
            Stat::ArmourClass => t!(common.armour_class),
            Stat::LevelBonus => t!(common.level_bonus),
            Stat::Initiative => t!(names.initiative),
            Stat::NextXp => t!(names.stat_next_xp),
            Stat::XpBonus => t!(common.xp_bonus_percent),
            Stat::Movement => t!(names.stat_movement),
            Stat::MostRetainers => t!(names.most_retainers),
            Stat::OpenDoors => t!(names.open_doors),
            Stat::Listen => t!(common.listen),
            Stat::SecretDoors => t!(common.secret_doors),
            Stat::RoomTraps => t!(common.room_traps),
            Stat::SpellPoints => t!(common.spell_points),
            Stat::HighestSpell => t!(common.highest_spell_level),
            Stat::OtherNextXp(place) => {
                t!(names.stat_other_next_xp, number = place.saturating_add(1))
            }
            Stat::Bonus(bonus) => bonus.in_words(),
            Stat::AbilitySave(ability) => t!(names.stat_ability_save, ability),
            Stat::Check(_) => t!(common.check),
            Stat::ExtraAttacks => t!(names.stat_extra_attacks),
            Stat::SpellAttack => t!(names.stat_spell_attack),
            Stat::SpellDc => t!(names.stat_spell_dc),
            Stat::MostPrepared => t!(names.stat_most_prepared),
        }
    }
}
