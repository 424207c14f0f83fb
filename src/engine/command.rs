//! Everything that a tap can ask for.

use super::edits::{
    Blueprint, Brush, Clash, CompanionEdit, Edit, Example, FullAttack, HoardEdit, LairEdit, Recipe,
    Taming,
};
use crate::campaign::attendance::Attendance;
use crate::campaign::career::MOST_CLASSES;
use crate::campaign::character::Character;
use crate::campaign::delve::Wandering;
use crate::campaign::encounter::{Encounter, Troop};
use crate::campaign::fight::Fighter;
use crate::campaign::gear::Wielding;
use crate::campaign::journal::{Appointment, LONGEST_LINE, Note};
use crate::campaign::origin::Origin;
use crate::campaign::save::Save;
use crate::campaign::spellbook::SpellForm;
use crate::campaign::stat::Stat;
use crate::campaign::turns::Attackers;
use crate::campaign::wilds::lair::LairPart;
use crate::campaign::wilds::region::Place;
use crate::content::class::Class;
use crate::content::item::Item;
use crate::content::monster::Monster;
use crate::content::pack::{Entry, Pack};
use crate::content::spell::Spell;
use crate::content::table::Table;
use crate::rules::attack::{Attack, Target};
use crate::rules::conditions::ConditionKind;
use crate::rules::damage::DamageKind;
use crate::rules::days::Activity;
use crate::rules::equipment::Supply;
use crate::rules::hex::{HexNumber, LONGEST_SIDE};
use crate::rules::hit_points::{Hardship, Layer};
use crate::rules::house_rules::HouseRules;
use crate::rules::legends::Talent;
use crate::rules::recovery::Raising;
use crate::rules::saving_throws::SaveKind;
use crate::rules::skills::Skill;
use crate::rules::specialisation::Specialisation;
use crate::rules::training::Way;
use crate::units::{Ability, GameTime, Id, Level, Span, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A command names things by their ids, and makes one change. `who`, `target`
/// and `owner` are characters of the open campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub enum Command {
    // Dice and tables
    Roll {
        notation: String,
    },
    SaveRoll {
        name: String,
        notation: String,
    },
    RemoveRoll {
        roll: Id,
    },
    Consult {
        #[garde(dive)]
        table: Arc<Table>,
    },

    // Making a character
    AddCharacter {
        #[garde(dive)]
        character: Box<Character>,
    },
    AddExamples {
        #[garde(dive)]
        examples: Arc<Vec<Example>>,
    },
    /// A complete character.
    RollCharacter {
        #[garde(dive)]
        recipe: Recipe,
    },
    /// One with scores, and with what the recipe names, for the other steps to
    /// complete.
    BeginCharacter {
        #[garde(dive)]
        recipe: Recipe,
    },
    /// While a character is made: the race and the classes, by their ids. Scores
    /// and hit points follow.
    Choose {
        who: Id,
        race: String,
        #[garde(length(max = MOST_CLASSES))]
        classes: Vec<String>,
    },
    RollAbilities {
        who: Id,
    },
    /// On a sheet, keeping what was typed. The place after the last adds a class.
    TakeClass {
        who: Id,
        place: usize,
        #[garde(dive)]
        class: Arc<Class>,
    },
    RollHitPoints {
        who: Id,
    },
    RollGold {
        who: Id,
    },
    TakeKit {
        who: Id,
    },
    /// Starting spells and skill points.
    LearnTheTrade {
        who: Id,
    },
    RollName {
        who: Id,
    },
    Edit {
        who: Id,
        #[garde(dive)]
        edit: Edit,
    },

    // Hit points
    Damage {
        target: Id,
        #[garde(range(min = 0, max = 9_999))]
        amount: i64,
    },
    Heal {
        target: Id,
        #[garde(range(min = 0, max = 9_999))]
        amount: i64,
    },
    /// A draining hit. With `saved` unknown, the save is rolled for each level.
    Drain {
        target: Id,
        #[garde(range(min = 1, max = 10))]
        levels: i64,
        saved: Option<bool>,
        cause: Words,
    },
    /// Enters wasting, a wound or a curse in the ledger.
    Lose {
        target: Id,
        layer: Layer,
        #[garde(range(min = 1, max = 9_999))]
        amount: i64,
        hardship: Hardship,
        cause: Words,
        #[garde(dive)]
        lasts: Option<Span>,
    },
    Cure {
        target: Id,
        loss: Id,
    },
    Restoration {
        target: Id,
    },
    Raise {
        target: Id,
        raising: Raising,
    },

    // Experience and training
    EarnXp {
        who: Id,
        #[garde(range(min = 0, max = 999_999_999))]
        xp: i64,
    },
    /// Pays, and starts the days of training. A way that takes none ends at
    /// once.
    Train {
        who: Id,
        way: Way,
        /// The place of the class that gains the level.
        career: usize,
    },
    FinishTraining {
        who: Id,
    },
    AbandonTraining {
        who: Id,
    },

    // Rolls made from the sheet
    /// An attack on someone whom the app does not keep.
    Strike {
        who: Id,
        wielding: Wielding,
        #[garde(range(min = -99, max = 99))]
        situational: i64,
        target: Target,
        /// The id of what it is in the library, for what holds only against some foes.
        monster: Option<String>,
    },
    /// An attack by nobody, as from a calculator.
    TryAttack {
        #[garde(dive)]
        attack: Attack,
        target: Target,
        #[garde(dive)]
        rules: Arc<HouseRules>,
    },
    RollSave {
        who: Fighter,
        save: SaveKind,
        /// Of a save by ability. With none, it is the campaign's.
        #[garde(range(min = 0, max = 99))]
        dc: Option<i64>,
        #[garde(range(min = -99, max = 99))]
        modifier: i64,
    },
    /// For a stat that is a chance in 6.
    TryInSix {
        who: Id,
        stat: Stat,
    },
    /// Against undead that the app does not keep. `column` is one of the
    /// turning chart's.
    TurnUndead {
        who: Id,
        column: usize,
    },
    /// A d20 and the bonus of an ability, or of one of the game's checks.
    CheckStat {
        who: Id,
        stat: Stat,
        #[garde(range(min = 0, max = 99))]
        dc: Option<i64>,
    },
    CheckSkill {
        who: Id,
        skill: Skill,
        #[garde(range(min = -99, max = 99))]
        modifier: i64,
    },
    /// A d20 check of Antiche Leggende.
    CheckTalent {
        who: Id,
        ability: Option<Ability>,
        talent: Option<Talent>,
        #[garde(range(min = -99, max = 99))]
        modifier: i64,
        #[garde(range(min = 0, max = 9_999))]
        difficulty: Option<i64>,
    },

    // Skill points
    /// Sets the points of one level on one skill.
    Allot {
        who: Id,
        skill: Skill,
        #[garde(dive)]
        level: Level,
        #[garde(range(min = 0, max = 999))]
        points: i64,
    },
    SpreadPoints {
        who: Id,
    },

    // Gear
    Buy {
        who: Id,
        #[garde(dive)]
        item: Arc<Item>,
    },
    /// Found or given.
    Take {
        who: Id,
        #[garde(dive)]
        item: Arc<Item>,
    },
    /// On a line of its own, to be filled in.
    WriteIn {
        who: Id,
        #[garde(range(min = 0, max = 9_999))]
        count: i64,
        #[garde(dive)]
        item: Arc<Item>,
    },
    EditItem {
        who: Id,
        gear: Id,
        #[garde(dive)]
        item: Arc<Item>,
    },
    SetCount {
        who: Id,
        gear: Id,
        #[garde(range(min = 0, max = 9_999))]
        count: i64,
    },
    Specialise {
        who: Id,
        gear: Id,
        specialisation: Specialisation,
    },
    /// The weapons of this line that were thrown.
    PickUp {
        who: Id,
        gear: Id,
    },
    SetAlight {
        who: Id,
        gear: Id,
        alight: bool,
    },
    SetCharges {
        who: Id,
        gear: Id,
        #[garde(range(min = 0, max = 9_999))]
        charges: Option<i64>,
    },
    Sell {
        who: Id,
        gear: Id,
    },
    Drop {
        who: Id,
        gear: Id,
    },
    Equip {
        who: Id,
        gear: Id,
        equipped: bool,
    },
    UseOne {
        who: Id,
        gear: Id,
    },
    /// Leaves the gold at home, or takes it along.
    Bank {
        who: Id,
        at_home: bool,
    },
    Light {
        who: Id,
        fuel: Supply,
    },

    // Magic
    Learn {
        who: Id,
        /// In points, if not the usual.
        #[garde(range(min = 0, max = 9_999))]
        cost: Option<i64>,
        #[garde(dive)]
        spell: Arc<Spell>,
    },
    /// Changes the known spell that has this one's id.
    EditSpell {
        who: Id,
        #[garde(dive)]
        spell: Arc<Spell>,
    },
    SetSpellCost {
        who: Id,
        spell: String,
        #[garde(range(min = 0, max = 9_999))]
        cost: Option<i64>,
    },
    Unlearn {
        who: Id,
        spell: String,
    },
    /// Or prepares it. A priest's spell need not be known.
    Memorise {
        who: Id,
        #[garde(dive)]
        form: SpellForm,
    },
    Forget {
        who: Id,
        #[garde(dive)]
        form: SpellForm,
    },
    MemoriseYesterdays {
        who: Id,
    },

    // Effects
    /// Casts a spell, turns undead, breathes, drinks a potion or springs a trap.
    /// With no targets it is only rolled, for those whom the app does not keep.
    Use {
        #[garde(dive)]
        origin: Origin,
        /// The place of the effect among the origin's.
        choice: usize,
        targets: Vec<Fighter>,
    },

    // Retainers
    Hire {
        employer: Id,
        #[garde(dive)]
        level: Level,
    },
    /// Puts a character in another's service, or in nobody's.
    Employ {
        who: Id,
        employer: Option<Id>,
    },
    PayWage {
        retainer: Id,
        #[garde(range(min = 1, max = 9_999))]
        days: i64,
    },
    TestLoyalty {
        retainer: Id,
    },

    // The clock
    Advance {
        span: Span,
    },
    /// With no stop for scheduled events.
    AdvanceAllTheWay {
        span: Span,
    },
    Sleep,
    Meditate,
    /// Of what is owed.
    PayUpkeep {
        who: Id,
    },
    TakeUp {
        who: Id,
        activity: Activity,
    },
    /// Whoever is training goes on, unless it is to rest and they are hurt. Coming
    /// home leaves the map, and resumes what is paid for.
    AllTakeUp {
        activity: Activity,
    },
    Afflict {
        target: Id,
        hardship: Hardship,
        name: Words,
        #[garde(dive)]
        lasts: Option<Span>,
    },
    Relieve {
        target: Id,
        affliction: Id,
    },
    AddCondition {
        fighter: Fighter,
        kind: ConditionKind,
        name: Words,
        #[garde(dive)]
        lasts: Option<Span>,
    },
    SetTimeLeft {
        fighter: Fighter,
        condition: Id,
        #[garde(dive)]
        left: Span,
    },
    EndCondition {
        fighter: Fighter,
        condition: Id,
    },

    // The journal. A note or an appointment takes the place of the one with its id,
    // or is added.
    Write {
        #[garde(length(chars, max = LONGEST_LINE))]
        text: String,
        public: bool,
    },
    PutNote {
        #[garde(dive)]
        note: Note,
    },
    RemoveNote {
        note: Id,
    },
    Schedule {
        #[garde(dive)]
        appointment: Appointment,
    },
    DismissAppointment {
        appointment: Id,
    },
    RemoveAppointment {
        appointment: Id,
    },

    // The party
    /// One place towards the front of the marching order.
    StepForward {
        who: Id,
    },
    SetAttendance {
        who: Id,
        attendance: Attendance,
    },
    ShareXp {
        #[garde(range(min = 0, max = 999_999_999))]
        xp: i64,
    },
    /// Sells the gems and jewellery, and shares out the lot.
    ShareTreasure {
        with_xp: bool,
    },
    HandOver {
        loot: Id,
        to: Id,
    },
    /// Moves a line of gear into the shared treasure.
    Contribute {
        who: Id,
        gear: Id,
    },
    EditHoard {
        #[garde(dive)]
        edit: HoardEdit,
    },

    // Fights
    AddMonsters {
        #[garde(dive)]
        troop: Troop,
    },
    AddTroops {
        #[garde(dive, length(max = 100))]
        troops: Vec<Troop>,
    },
    /// From the classic encounter table for this level of a dungeon.
    DungeonEncounter {
        #[garde(range(min = 0, max = 9_999))]
        depth: i64,
    },
    RemoveBand {
        band: Id,
    },
    /// Those who were elsewhere arrive.
    Rally,
    RollSurprise,
    RollReaction,
    NextRound,
    CheckMorale {
        band: Id,
    },
    /// It flees or surrenders, with no roll.
    /// A routed band comes back.
    Recall {
        band: Id,
    },
    Rout {
        band: Id,
    },
    FullAttack {
        #[garde(dive)]
        order: FullAttack,
    },
    Attack {
        #[garde(dive)]
        clash: Clash,
    },
    DamageFoe {
        foe: Id,
        #[garde(range(min = 0, max = 9_999))]
        amount: i64,
        /// Matters only to what regenerates.
        kind: Option<DamageKind>,
    },
    SetFoeHitPoints {
        foe: Id,
        #[garde(range(min = 0, max = 9_999))]
        hit_points: i64,
    },
    /// With `lair`, the monsters' hoard is found too, and a lair on the map is
    /// cleared.
    EndFight {
        lair: bool,
    },

    // Prepared encounters
    /// Takes the place of the one with its id, or is added.
    PutEncounter {
        #[garde(dive)]
        encounter: Box<Encounter>,
    },
    RemoveEncounter {
        encounter: Id,
    },
    SetEncounterWon {
        encounter: Id,
        won: bool,
    },
    /// Those of its monsters that were beaten are there again.
    ReviveEncounter {
        encounter: Id,
    },
    StartEncounter {
        encounter: Id,
    },

    // The dungeon
    DungeonTurn {
        resting: bool,
    },
    SetWandering {
        #[garde(dive)]
        wandering: Wandering,
    },
    FightWanderers,
    DismissWanderers,
    LeaveDungeon,

    // The map
    /// The old map goes to the bin.
    NewMap {
        #[garde(dive)]
        blueprint: Blueprint,
    },
    ResizeMap {
        #[garde(range(min = 1, max = LONGEST_SIDE))]
        width: i64,
        #[garde(range(min = 1, max = LONGEST_SIDE))]
        height: i64,
    },
    Paint {
        #[garde(dive)]
        hex: HexNumber,
        #[garde(dive)]
        brush: Brush,
    },
    NoteHex {
        #[garde(dive)]
        hex: HexNumber,
        notes: String,
    },
    /// Lairs that are already made stay, and count towards the number.
    StockHex {
        #[garde(dive)]
        hex: HexNumber,
    },
    StockTheRest,
    /// With no name, the hex has no place.
    NamePlace {
        #[garde(dive)]
        hex: HexNumber,
        #[garde(dive)]
        place: Place,
    },
    FoundDomain {
        #[garde(dive)]
        hex: HexNumber,
    },
    NameDomain {
        domain: Id,
        name: String,
    },
    RemoveDomain {
        domain: Id,
    },

    // Lairs. `monster` is an id in the library.
    /// With no hex it is only prepared.
    MakeLair {
        monster: String,
        #[garde(dive)]
        hex: Option<HexNumber>,
    },
    /// Rolls the details of one of the hex's unmade lairs.
    LookIntoLair {
        #[garde(dive)]
        hex: HexNumber,
        monster: String,
    },
    Unstock {
        #[garde(dive)]
        hex: HexNumber,
        monster: String,
    },
    RerollLair {
        lair: Id,
        part: LairPart,
    },
    EditLair {
        lair: Id,
        #[garde(dive)]
        edit: LairEdit,
    },
    MoveLair {
        lair: Id,
        #[garde(dive)]
        hex: Option<HexNumber>,
    },
    RemoveLair {
        lair: Id,
    },
    AttackLair {
        lair: Id,
    },
    RouseYoung {
        lair: Id,
    },
    /// Without a fight: the occupants were bought off, tricked or driven out.
    ClearLair {
        lair: Id,
    },

    // Groups on the map
    /// Brings every group to the hex as one, in no time. At first that is
    /// everyone who can travel.
    Gather {
        #[garde(dive)]
        hex: HexNumber,
    },
    /// One group, or all of them.
    HeadFor {
        group: Option<Id>,
        #[garde(dive)]
        hex: HexNumber,
    },
    StopGroup {
        group: Id,
    },
    SetAerial {
        group: Id,
        aerial: bool,
    },
    SetBoat {
        group: Id,
        boat: bool,
    },
    SetMovement {
        group: Id,
        #[garde(range(min = 0, max = 9_999))]
        movement: Option<i64>,
    },
    /// Half of its members form a new group.
    SplitGroup {
        group: Id,
    },
    /// Takes in the other groups in its hex.
    RejoinGroup {
        group: Id,
    },
    /// To no group means staying behind.
    Assign {
        who: Id,
        group: Option<Id>,
    },
    Engage {
        group: Id,
    },
    PassBy {
        group: Id,
    },
    /// The encounter turns out to be a lair: a prepared one, or else the
    /// monsters' own.
    StumbleOnLair {
        group: Id,
        prepared: Option<Id>,
    },
    SpendWatch,
    Camp,

    // Companions
    Tame {
        owner: Id,
        #[garde(dive)]
        taming: Taming,
    },
    Teach {
        owner: Id,
        companion: Id,
        trick: Words,
    },
    /// Pays for the week of one that has gone unfed.
    Feed {
        owner: Id,
        companion: Id,
    },
    EditCompanion {
        owner: Id,
        companion: Id,
        #[garde(dive)]
        edit: CompanionEdit,
    },
    Release {
        owner: Id,
        companion: Id,
    },
    /// Brings it into the fight, on the party's side.
    Unleash {
        owner: Id,
        companion: Id,
    },

    // Homebrew. `entry` and `pack` are ids in the library.
    /// Takes the place of the homebrew entry with its id, or is added.
    PutEntry {
        #[garde(dive)]
        entry: Entry,
    },
    /// Adds each under an id of its own.
    AddEntries {
        #[garde(dive, length(max = 100))]
        entries: Vec<Entry>,
    },
    /// Saves a monster's young, or else an individual with ability scores and
    /// proficiencies.
    MakeVariant {
        #[garde(dive)]
        of: Arc<Monster>,
        young: bool,
    },
    RemoveEntry {
        entry: String,
    },
    NamePack {
        pack: String,
        name: Words,
    },
    RemovePack {
        pack: String,
    },

    // Campaigns and the bin
    ChangeRules {
        #[garde(dive)]
        rules: Arc<HouseRules>,
    },
    /// Unlike a change of one rule, this puts the old ones in the bin.
    ReplaceRules {
        #[garde(dive)]
        rules: Arc<HouseRules>,
    },
    BeginCampaign,
    OpenCampaign {
        campaign: Id,
    },
    NameCampaign {
        name: String,
    },
    RemoveCampaign {
        campaign: Id,
    },
    /// Deletes the pages of its log that end at this step or before.
    ForgetLog {
        campaign: Id,
        through: u64,
    },
    RemoveCharacter {
        who: Id,
    },
    /// Brings something back from the bin, into the open campaign.
    Restore {
        binned: Id,
    },
    Destroy {
        binned: Id,
    },

    // Imports. What they replace goes to the bin.
    /// `left` is the date in the campaign that the character comes from.
    ImportCharacter {
        #[garde(dive)]
        character: Arc<Character>,
        #[garde(dive)]
        left: GameTime,
        replacing: Option<Id>,
    },
    /// Each character takes the place of the one with its uid, or else joins. Their
    /// dates are on the clock as it is. It is then set to `time`, and no time passes
    /// for anyone by that.
    Merge {
        #[garde(dive)]
        characters: Vec<Arc<Character>>,
        #[garde(dive)]
        time: GameTime,
        #[garde(dive)]
        rules: Option<Arc<HouseRules>>,
    },
    /// With `replace`, it is a new version of the pack that has its id.
    ImportPack {
        #[garde(dive)]
        pack: Arc<Pack>,
        replace: bool,
    },
    /// Its campaigns join the ones that are here.
    AddBackup {
        #[garde(dive)]
        backup: Arc<Save>,
    },
    ReplaceEverything {
        #[garde(dive)]
        backup: Arc<Save>,
    },
}

impl Command {
    /// Whether a player may well want the very same again.
    pub fn repeats(&self) -> bool {
        matches!(
            self,
            Self::Roll { .. }
                | Self::Consult { .. }
                | Self::Strike { .. }
                | Self::TryAttack { .. }
                | Self::Attack { .. }
                | Self::FullAttack {
                    order: FullAttack {
                        attackers: Attackers::One(_),
                        ..
                    }
                }
        )
    }

    /// Undo leaves the log as it is, except after a command that took lines
    /// away.
    pub(super) fn rewrites_log(&self) -> bool {
        matches!(
            self,
            Self::ForgetLog { .. } | Self::ReplaceEverything { .. }
        )
    }
}
