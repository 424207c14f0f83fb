//! The nouns of the game.

use six_twenties::campaign::attendance::Attendance;
use six_twenties::campaign::journal::Repeat;
use six_twenties::campaign::life::Change;
use six_twenties::campaign::log::event::{ClassPart, Purpose, ThingKind};
use six_twenties::campaign::wilds::lair::{LairPart, LairState};
use six_twenties::content::class::Casting;
use six_twenties::content::effect::{Aim, Scale};
use six_twenties::content::item::{ItemKind, Reach, Usage};
use six_twenties::content::monster::Power;
use six_twenties::content::pack::{EntryKind, NoteKind};
use six_twenties::content::spell::{Component, SpellList};
use six_twenties::dice::View;
use six_twenties::rules::alignment::Alignment;
use six_twenties::rules::attack::Progression;
use six_twenties::rules::calendar::Season;
use six_twenties::rules::coins::Coin;
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::critical::{Armour, CriticalEffect, CriticalSystem, WeaponType};
use six_twenties::rules::damage::DamageKind;
use six_twenties::rules::days::Activity;
use six_twenties::rules::encounter::{Reaction, Side};
use six_twenties::rules::equipment::Supply;
use six_twenties::rules::hit_dice::HitDie;
use six_twenties::rules::hit_points::{Hardship, Layer};
use six_twenties::rules::house_rules::ArmourClassStyle;
use six_twenties::rules::legends::{Race, Talent};
use six_twenties::rules::monsters::MonsterKind;
use six_twenties::rules::recovery::Raising;
use six_twenties::rules::skills::{Skill, SkillDie};
use six_twenties::rules::training::Way;
use six_twenties::rules::wilderness::{Density, Settlement, Terrain};
use six_twenties::units::{Ability, SavingThrow, TimeUnit};

names! {
    Ability {
        Strength: names.strength, Intelligence: names.intelligence, Wisdom: names.wisdom,
        Dexterity: common.dexterity, Constitution: names.constitution, Charisma: names.charisma,
    }
    SavingThrow {
        Death: names.death, Wands: names.wands, Paralysis: names.paralysis, Breath: names.breath,
        Spells: common.spells,
    }
    Alignment {
        Lawful: names.alignment_lawful, Neutral: names.alignment_neutral, Chaotic: names.alignment_chaotic,
        LawfulGood: names.lawful_good, NeutralGood: names.neutral_good, ChaoticGood: names.chaotic_good,
        LawfulNeutral: names.lawful_neutral, ChaoticNeutral: names.chaotic_neutral,
        LawfulEvil: names.lawful_evil, NeutralEvil: names.neutral_evil, ChaoticEvil: names.chaotic_evil,
    }
    ClassPart {
        HitDie: common.hit_die, Casting: common.casting, FocusSkills: common.focus_skills,
        Levels: names.level_table,
    }
    Coin {
        Platinum: names.platinum, Gold: common.gold, Electrum: names.electrum, Silver: common.silver,
        Copper: names.copper,
    }
    HitDie { D4: names.d4, D6: names.d6, D8: names.d8, D10: names.d10, D12: names.d12 }
    Layer {
        Wasting: common.wasting, Drain: common.energy_drain, PercentCurse: names.curse_percent,
        FlatCurse: names.curse_hp, Wound: common.wound,
    }
    Hardship {
        Other: names.other_cause, Idleness: names.idleness, Disease: names.disease, Hunger: names.hunger,
        Thirst: names.thirst, Exposure: names.exposure,
    }
    Way {
        Untrained: names.untrained, Alone: names.training_alone, Expert: names.way_expert,
        Intensive: common.intensive_training,
    }
    Progression {
        Fighter: names.fighter, Cleric: names.cleric, Thief: names.thief, MagicUser: names.magic_user,
    }
    Armour { None: names.none_armour, Leather: names.leather, Chain: names.chain, Plate: names.plate }
    WeaponType { Slashing: names.slashing, Blunt: names.blunt, Piercing: names.piercing }
    ArmourClassStyle {
        Ascending: names.armour_class_style_ascending, AscendingFromNineteen: names.ascending_19_ac,
        Descending: names.armour_class_style_descending,
    }
    CriticalSystem {
        Helmets: names.armour_helmet, Simple: names.critical_system_simple,
        NaturalTwenty: names.critical_system_natural_twenty, Off: common.off,
    }
    CriticalEffect {
        DoubleDice: names.critical_effect_double_dice, PiercingAddsMaximum: names.n_2_twice_but_piercing,
        DieByWeapon: names.critical_effect_die_by_weapon, Table: names.critical_effect_table,
        TableByWeapon: names.critical_effect_table_by_weapon,
        TableByWeaponAndArmour: names.table_by_weapon_and_armour,
    }
    View { Exactly: names.exactly, AtLeast: names.at_least, AtMost: names.at_most }
    ItemKind {
        Gear: common.gear, Weapon: common.weapon, Armour: common.armour, Shield: names.shield,
        Helmet: common.helmet, Ammunition: names.ammunition, Magic: names.magic_item,
        Valuable: names.item_kind_valuable,
    }
    Reach { Melee: names.melee, Missile: names.missile, Thrown: names.reach_thrown }
    Supply {
        None: names.none_supply, Torch: names.torch, Ration: names.ration, Oil: names.oil,
        Water: names.water,
    }
    Casting {
        None: names.none_casting, Slots: common.slots, Points: common.spell_points,
        Sorcery: names.sorcerers_points, Prepared: names.casting_prepared,
    }
    SpellList {
        Arcane: names.arcane, Divine: names.divine, Druid: names.list_druid,
        Illusionist: names.list_illusionist, Bard: names.list_bard, Paladin: names.list_paladin,
        Ranger: names.list_ranger, Sorcerer: names.list_sorcerer, Warlock: names.list_warlock,
    }
    Component { Verbal: names.verbal, Somatic: names.somatic, Material: names.material }
    TimeUnit {
        Round: names.round, Turn: names.turn, Minute: names.minute, Hour: names.hour, Watch: names.watch,
        Day: names.day, Week: names.week,
    }
    EntryKind {
        Monster: common.monster, Spell: common.spell, Item: common.item, Class: common.class,
        Race: common.race, Game: names.entry_game, Note: names.reference, Table: names.table,
    }
    NoteKind { Rule: names.rule, Class: common.class, Race: common.race, Condition: common.condition }
    DamageKind {
        Silver: common.silver, Magic: common.magic, Fire: names.fire, Cold: names.cold,
        Lightning: names.lightning, Acid: names.acid, Gas: names.gas, Poison: names.poison,
        Mundane: names.ordinary_weapons, Necrotic: names.necrotic, Radiant: names.radiant,
        Thunder: names.thunder, Psychic: names.psychic, Force: names.force_damage,
    }
    ConditionKind {
        Other: names.other_effect, Stun: names.stunned, Light: names.light_condition,
        Darkness: names.darkness, Asleep: names.asleep, Paralysed: names.paralysed, Held: names.held,
        Petrified: names.petrified, Turned: names.turned, Afraid: names.afraid, Charmed: names.charmed,
        Confused: names.confused, Blind: names.blind, Entangled: names.entangled,
        Feebleminded: names.feebleminded, Silenced: common.silenced, Disarmed: names.disarmed,
        Invisible: names.invisible, Hasted: names.hasted, Poisoned: names.poisoned, Diseased: names.diseased,
        Rising: names.will_rise,
    }
    Aim {
        One: names.one_target, User: names.self_label, Several: names.several_targets,
        HitDice: names.aim_hit_dice,
    }
    Scale {
        Dice: names.as_rolled, PerLevel: names.scale_per_level, PlusLevel: names.scale_plus_level,
        Cantrip: names.scale_cantrip, HitPoints: names.scale_hit_points,
    }
    Usage { Use: common.use_label, Drink: names.drink, Read: names.read, Throw: names.throw }
    Attendance {
        Present: names.present, NotInThisFight: names.attendance_not_in_this_fight,
        NotTonight: names.absent_tonight,
    }
    MonsterKind {
        Beast: names.fantastic_beast, Human: names.human, Humanoid: names.humanoid, Giant: names.giant,
        Animal: names.animal, Flyer: names.flyer, Vermin: names.vermin, Sea: names.sea_creature,
        River: names.river_creature, Dragon: names.dragon, Undead: names.undead, Construct: names.construct,
        Ooze: names.monster_kind_ooze, Fey: names.fey, Elemental: names.elemental,
        Lycanthrope: names.lycanthrope,
    }
    Terrain {
        Clear: names.clear, Grassland: names.grassland, Scrub: names.scrub, Desert: names.desert,
        Barrens: names.barrens, Hills: names.hills, Woods: names.woods, Mountains: names.mountains,
        Swamp: names.swamp, Jungle: names.jungle, Lake: names.lake, Sea: names.sea_terrain,
    }
    Skill {
        PickPockets: names.pick_pockets, OpenLocks: names.open_locks, Traps: names.skill_traps,
        MoveSilently: names.move_silently, Hide: names.skill_hide, DetectNoise: names.detect_noise,
        ClimbWalls: names.climb_walls, CatchObject: names.catch_object, Acrobatics: names.acrobatics,
        ReadLanguages: names.read_languages, ReadMagic: names.read_magic, Ventriloquism: names.ventriloquism,
        ThrowVoice: names.throw_voice, ClimbSheer: names.skill_climb_sheer,
    }
    SkillDie { Percent: names.d_percent, Big: names.db_percent, Eight: names.d8, Six: names.d6 }
    Race {
        Human: names.humans, Draconic: names.draconics, Elf: common.elves, Dwarf: names.dwarves,
        Feline: names.felinids,
    }
    Talent {
        Knowledge: names.knowledge, Perception: names.perception, Endurance: names.endurance,
        Rhetoric: names.rhetoric, Cunning: names.cunning, Hit: names.hit_talent, Defend: names.defend,
    }
    Activity {
        Idle: names.idle, Adventuring: names.adventuring, Drilling: names.drilling,
        Training: common.in_training, Resting: names.resting,
    }
    Change {
        Written: names.change_written, Level: names.new_level, Training: common.intensive_training,
        Wasting: common.wasting, Drain: common.energy_drain, Wound: common.wound, Curse: common.curse,
        Cure: names.cure_noun, Raised: names.raised,
    }
    Side { Party: common.party, Monsters: names.monsters }
    Reaction {
        Attacks: names.they_attack, Hostile: names.reaction_hostile, Uncertain: names.uncertain,
        Indifferent: names.reaction_indifferent, Friendly: names.friendly,
    }
    Raising { FifthLevel: names.raising_fifth_level, SeventhLevel: names.raising_seventh_level }
    Density { Open: names.open_land, Broken: names.broken_land, Dense: names.dense_land }
    Settlement { Wild: names.wild, Borderlands: names.borderlands, Civilised: names.civilised }
    LairState { Hidden: names.hidden, Found: names.found, Cleared: names.cleared }
    LairPart {
        Site: names.site, Number: names.numbers, Leader: names.leader, Young: names.young,
        Treasure: common.treasure, Sign: names.outward_signs, Complication: names.complication,
    }
    Power {
        Poison: names.poison, Paralysis: names.paralysis, Petrification: names.petrification,
        Drain: common.energy_drain, Disease: names.disease, Breath: names.breath, Spells: common.spells,
        Charm: names.charm, Regeneration: names.regeneration, Immunity: names.immunity,
        Invisibility: names.invisibility, Swallowing: names.swallowing,
    }
    Purpose {
        Free: names.roll_noun, Attack: common.attack_noun, Damage: common.damage, Save: common.saving_throw,
        SaveAgainstDrain: names.purpose_save_against_drain, HitPoints: common.hit_points,
        Check: common.check, Morale: common.morale, Number: common.how_many, Gold: common.gold,
        Strength: names.strength, Intelligence: names.intelligence, Wisdom: names.wisdom,
        Dexterity: common.dexterity, Constitution: names.constitution, Charisma: names.charisma,
        SaveInAFight: common.saving_throw, ExtraAttack: common.extra_attack, Catch: names.catch_object,
        DeathTable: names.purpose_death_table, EndOfTraining: names.purpose_end_of_training,
        Healing: common.healing, DaysToHeal: common.days_to_heal, Duration: common.duration,
        Table: names.table, Reaction: common.reaction, Initiative: names.initiative, Party: common.party,
        Monsters: names.monsters, Lairs: common.lairs, Search: names.search_noun, Encounter: names.encounter,
        NightEncounter: names.night_encounter, GettingLost: names.getting_lost, Foraging: names.foraging,
        Taming: common.taming, Wandering: common.wandering_monsters, Confusion: names.confusion,
        Charges: names.charges,
    }
    ThingKind {
        Character: common.character, Companion: common.companion, Campaign: names.campaign,
        Pack: common.pack, Entry: names.homebrew_entry, Item: common.item, Spell: common.spell,
        LairTreasure: names.thing_kind_lair_treasure, Map: common.map, Lair: common.lair,
        Rules: common.house_rules, SavedRoll: names.saved_roll, Encounter: names.prepared_encounter,
        Note: names.campaign_note, Appointment: names.scheduled_event, Domain: names.domain,
    }
    Season { Spring: names.spring, Summer: names.summer, Autumn: names.autumn, Winter: names.winter }
    Repeat { Never: names.only_once, Days: names.every_so_many_days, Monthly: names.every_month, Yearly: names.every_year }
}
