//! The nouns of the game.

use six_twenties::campaign::attendance::Attendance;
use six_twenties::campaign::life::Change;
use six_twenties::campaign::log::event::{Purpose, ThingKind};
use six_twenties::campaign::stat::Stat;
use six_twenties::campaign::wilds::lair::{LairPart, LairState};
use six_twenties::content::class::Casting;
use six_twenties::content::effect::{Aim, Scale};
use six_twenties::content::item::{ItemKind, Reach, Usage};
use six_twenties::content::monster::Power;
use six_twenties::content::pack::{EntryKind, NoteKind};
use six_twenties::content::spell::{Component, SpellList};
use six_twenties::dice::View;
use six_twenties::rules::attack::Progression;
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
        Strength: "Strength", Intelligence: "Intelligence", Wisdom: "Wisdom",
        Dexterity: "Dexterity", Constitution: "Constitution", Charisma: "Charisma",
    }
    SavingThrow { Death: "Death", Wands: "Wands", Paralysis: "Paralysis", Breath: "Breath", Spells: "Spells" }
    Stat {
        Strength: "Strength modifier", Intelligence: "Intelligence modifier", Wisdom: "Wisdom modifier",
        Dexterity: "Dexterity modifier", Constitution: "Constitution modifier", Charisma: "Charisma modifier",
        Death: "Save against death", Wands: "Save against wands", Paralysis: "Save against paralysis",
        Breath: "Save against breath", Spells: "Save against spells",
        ArmourClass: "Armour class", LevelBonus: "Level bonus",
        Initiative: "Initiative",
        NextXp: "XP for the next level",
        XpBonus: "XP bonus (%)",
        Movement: "Movement (feet a turn)",
        MostRetainers: "Most retainers",
        OpenDoors: "Open doors",
        Listen: "Listen",
        SecretDoors: "Secret doors",
        RoomTraps: "Room traps",
        SpellPoints: "Spell points",
        HighestSpell: "Highest spell level",
    }
    Coin { Platinum: "Platinum", Gold: "Gold", Electrum: "Electrum", Silver: "Silver", Copper: "Copper" }
    HitDie { D4: "d4", D6: "d6", D8: "d8", D10: "d10", D12: "d12" }
    Layer {
        Wasting: "Wasting", Drain: "Energy drain", PercentCurse: "Curse (%)", FlatCurse: "Curse (HP)", Wound: "Wound",
    }
    Hardship {
        Other: "Other cause", Idleness: "Idleness", Disease: "Disease",
        Hunger: "Hunger", Thirst: "Thirst", Exposure: "Exposure",
    }
    Way { Untrained: "Untrained", Alone: "Training alone", Expert: "With an expert", Intensive: "Intensive training" }
    Progression { Fighter: "Fighter", Cleric: "Cleric", Thief: "Thief", MagicUser: "Magic-user" }
    Armour { None: "None@armour", Leather: "Leather", Chain: "Chain", Plate: "Plate" }
    WeaponType { Slashing: "Slashing", Blunt: "Blunt", Piercing: "Piercing" }
    ArmourClassStyle {
        Ascending: "Ascending (20 − AC)", AscendingFromNineteen: "Ascending (19 − AC)", Descending: "Descending, with THAC0",
    }
    CriticalSystem {
        Helmets: "By armour and helmet", Simple: "By armour alone", NaturalTwenty: "Natural 20 only", Off: "Off",
    }
    CriticalEffect {
        DoubleDice: "1. Roll the dice twice", PiercingAddsMaximum: "2. Twice, but piercing adds the maximum",
        DieByWeapon: "3. Add a die by weapon type", Table: "4. Critical table",
        TableByWeapon: "5. Table by weapon type", TableByWeaponAndArmour: "6. Table by weapon and armour",
    }
    View { Exactly: "Exactly", AtLeast: "At least", AtMost: "At most" }
    ItemKind {
        Gear: "Gear", Weapon: "Weapon", Armour: "Armour", Shield: "Shield", Helmet: "Helmet",
        Ammunition: "Ammunition", Magic: "Magic item", Valuable: "Gem or jewel",
    }
    Reach { Melee: "Melee", Missile: "Missile", Thrown: "Melee or thrown" }
    Supply { None: "None@supply", Torch: "Torch", Ration: "Ration", Oil: "Oil", Water: "Water" }
    Casting {
        None: "None@casting", Slots: "Slots",
        Points: "Spell points",
        Sorcery: "Sorcerer’s points",
    }
    SpellList { Arcane: "Arcane", Divine: "Divine" }
    Component { Verbal: "Verbal", Somatic: "Somatic", Material: "Material" }
    TimeUnit { Round: "Round", Turn: "Turn", Minute: "Minute", Hour: "Hour", Watch: "Watch", Day: "Day", Week: "Week" }
    EntryKind {
        Monster: "Monster", Spell: "Spell", Item: "Item", Class: "Class", Note: "Reference",
        Table: "Table",
    }
    NoteKind { Rule: "Rule", Class: "Class", Race: "Race", Condition: "Condition" }
    DamageKind {
        Silver: "Silver", Magic: "Magic", Fire: "Fire", Cold: "Cold", Lightning: "Lightning", Acid: "Acid",
        Gas: "Gas", Poison: "Poison", Mundane: "Ordinary weapons", Necrotic: "Necrotic", Radiant: "Radiant",
        Thunder: "Thunder", Psychic: "Psychic", Force: "Force@damage",
    }
    ConditionKind {
        Other: "Other effect", Stun: "Stunned", Light: "Light@condition", Darkness: "Darkness",
        Asleep: "Asleep", Paralysed: "Paralysed", Held: "Held", Petrified: "Petrified",
        Turned: "Turned", Afraid: "Afraid", Charmed: "Charmed", Confused: "Confused",
        Blind: "Blind", Entangled: "Entangled", Feebleminded: "Feebleminded", Silenced: "Silenced",
        Disarmed: "Disarmed", Invisible: "Invisible", Hasted: "Hasted", Poisoned: "Poisoned",
        Diseased: "Diseased", Rising: "Will rise",
    }
    Aim { One: "One target", User: "Self", Several: "Several targets", HitDice: "Hit dice, weakest first" }
    Scale { Dice: "As rolled", PerLevel: "For each level", HitPoints: "The user’s current HP" }
    Usage { Use: "Use", Drink: "Drink", Read: "Read", Throw: "Throw" }
    Attendance { Present: "Present", NotInThisFight: "Not in this fight", NotTonight: "Absent tonight" }
    MonsterKind {
        Beast: "Fantastic beast", Human: "Human", Humanoid: "Humanoid", Giant: "Giant", Animal: "Animal",
        Flyer: "Flyer", Vermin: "Vermin", Sea: "Sea creature", River: "River creature", Dragon: "Dragon",
        Undead: "Undead", Construct: "Construct", Ooze: "Ooze or plant", Fey: "Fey", Elemental: "Elemental",
        Lycanthrope: "Lycanthrope",
    }
    Terrain {
        Clear: "Clear", Grassland: "Grassland", Scrub: "Scrub", Desert: "Desert", Barrens: "Barrens",
        Hills: "Hills", Woods: "Woods", Mountains: "Mountains", Swamp: "Swamp", Jungle: "Jungle",
    }
    Skill {
        PickPockets: "Pick Pockets", OpenLocks: "Open Locks", Traps: "Find/Remove Traps", MoveSilently: "Move Silently",
        Hide: "Hide in Shadows", DetectNoise: "Detect Noise", ClimbWalls: "Climb Walls", CatchObject: "Catch Object",
        Acrobatics: "Acrobatics", ReadLanguages: "Read Languages", ReadMagic: "Read Magic",
        Ventriloquism: "Ventriloquism", ThrowVoice: "Throw Voice", ClimbSheer: "Climb Sheer Surfaces",
    }
    SkillDie { Percent: "d%", Big: "dB%", Eight: "d8", Six: "d6" }
    Race { Human: "Humans", Draconic: "Draconics", Elf: "Elves", Dwarf: "Dwarves", Feline: "Felinids" }
    Talent {
        Knowledge: "Knowledge", Perception: "Perception", Endurance: "Endurance", Rhetoric: "Rhetoric",
        Cunning: "Cunning", Hit: "Hit@talent", Defend: "Defend",
    }
    Activity { Idle: "Idle", Adventuring: "Adventuring", Drilling: "Drilling", Training: "In training", Resting: "Resting" }
    Change {
        Written: "Written on the sheet", Level: "New level", Training: "Intensive training", Wasting: "Wasting",
        Drain: "Energy drain", Wound: "Wound", Curse: "Curse", Cure: "Cure@noun", Raised: "Raised",
    }
    Side { Party: "Party", Monsters: "Monsters" }
    Reaction {
        Attacks: "they attack", Hostile: "hostile, and may attack", Uncertain: "uncertain",
        Indifferent: "indifferent, and may bargain", Friendly: "friendly",
    }
    Raising { FifthLevel: "5th-level spell", SeventhLevel: "7th-level spell" }
    Density { Open: "Open land", Broken: "Broken land", Dense: "Dense land" }
    Settlement { Wild: "Wild", Borderlands: "Borderlands", Civilised: "Civilised" }
    LairState { Hidden: "Hidden", Found: "Found", Cleared: "Cleared" }
    LairPart {
        Site: "Site", Number: "Numbers", Leader: "Leader", Young: "Young", Treasure: "Treasure",
        Sign: "Outward signs", Complication: "Complication",
    }
    Power {
        Poison: "Poison", Paralysis: "Paralysis", Petrification: "Petrification", Drain: "Energy drain",
        Disease: "Disease", Breath: "Breath", Spells: "Spells", Charm: "Charm", Regeneration: "Regeneration",
        Immunity: "Immunity", Invisibility: "Invisibility", Swallowing: "Swallowing",
    }
    Purpose {
        Free: "Roll@noun", Attack: "Attack@noun", Damage: "Damage", Save: "Saving throw",
        SaveAgainstDrain: "Save against drain", HitPoints: "Hit points",
        Check: "Check",
        Morale: "Morale",
        Number: "How many",
        Gold: "Gold",
        Strength: "Strength",
        Intelligence: "Intelligence",
        Wisdom: "Wisdom",
        Dexterity: "Dexterity",
        Constitution: "Constitution",
        Charisma: "Charisma",
        SaveInAFight: "Saving throw",
        ExtraAttack: "Extra attack",
        Catch: "Catch Object",
        DeathTable: "Death and dismemberment",
        EndOfTraining: "End of training",
        Healing: "Healing",
        DaysToHeal: "Days to heal",
        Duration: "Duration",
        Table: "Table",
        Reaction: "Reaction",
        Initiative: "Initiative",
        Party: "Party",
        Monsters: "Monsters",
        Lairs: "Lairs",
        Search: "Search@noun",
        Encounter: "Encounter",
        Taming: "Taming",
        Wandering: "Wandering monsters",
        Confusion: "Confusion",
        Charges: "Charges",
    }
    ThingKind {
        Character: "Character", Companion: "Companion", Campaign: "Campaign", Pack: "Pack", Entry: "Homebrew entry",
        Item: "Item", Spell: "Spell", LairTreasure: "A lair’s treasure", Map: "Map", Lair: "Lair", Rules: "House rules", SavedRoll: "Saved roll",
        Encounter: "Prepared encounter",
    }
}
