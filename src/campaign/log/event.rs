//! Everything that can happen. The log keeps events rather than sentences, so
//! that it reads in either language.

use crate::campaign::stat::Stat;
use crate::campaign::wilds::lair::LairPart;
use crate::content::item::Usage;
use crate::content::pack::EntryKind;
use crate::dice::Comparison;
use crate::rules::coins::Coin;
use crate::rules::conditions::ConditionKind;
use crate::rules::critical::Armour;
use crate::rules::days::Activity;
use crate::rules::encounter::{Reaction, Side};
use crate::rules::hex::HexNumber;
use crate::rules::hit_dice::HitDie;
use crate::rules::hit_points::{Hardship, Layer};
use crate::rules::legends::Talent;
use crate::rules::proficiency::Edge;
use crate::rules::saving_throws::SaveKind;
use crate::rules::skills::Skill;
use crate::rules::training::Way;
use crate::rules::wilderness::Terrain;
use crate::units::{Ability, ArmourClass, Copper, Gold, Level, Span, SpellLevel, Words};
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, VariantArray};

/// What a roll is for.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    #[default]
    Free,
    Attack,
    Damage,
    Save,
    SaveAgainstDrain,
    HitPoints,
    Check,
    Morale,
    Number,
    Gold,
    Strength,
    Intelligence,
    Wisdom,
    Dexterity,
    Constitution,
    Charisma,
    SaveInAFight,
    ExtraAttack,
    Catch,
    DeathTable,
    EndOfTraining,
    Healing,
    DaysToHeal,
    Duration,
    Table,
    Reaction,
    Initiative,
    Party,
    Monsters,
    Lairs,
    Search,
    Encounter,
    NightEncounter,
    GettingLost,
    Foraging,
    Taming,
    Wandering,
    Confusion,
    Charges,
}

/// A number that can be typed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Figure {
    Level,
    Xp,
    FullHitPoints,
    CurrentHitPoints,
    /// A monster's.
    HitPoints,
    Score(Ability),
    Stat(Stat),
    Coins(Coin),
    Banked,
    Upkeep,
    UpkeepOwed,
}

/// What a player had typed into a class, and a class from the library left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClassPart {
    HitDie,
    Casting,
    FocusSkills,
    Levels,
}

/// What a check tries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trial {
    /// One of the game's own checks.
    Named(Words),
    Skill(Skill),
    Talent(Talent),
    Ability(Ability),
    Plain,
}

/// The sorts of thing that go to the bin.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum ThingKind {
    #[default]
    Character,
    Companion,
    Item,
    Spell,
    LairTreasure,
    Campaign,
    Pack,
    Entry,
    Map,
    Lair,
    Encounter,
    Note,
    Appointment,
    Domain,
    Rules,
    SavedRoll,
}

/// One thing that happened. Its line of the log says when, and to whom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumDiscriminants)]
#[serde(rename_all = "kebab-case")]
#[strum_discriminants(name(EventKind), derive(PartialOrd, Ord, VariantArray))]
pub enum Event {
    // Dice
    Overruled,
    Rolled {
        purpose: Purpose,
        notation: String,
        total: i64,
        kept: Vec<i64>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        dropped: Vec<i64>,
    },
    /// A d20 for each of several attacks or saves.
    Handful {
        purpose: Purpose,
        faces: Vec<i64>,
    },
    TestPassed {
        total: i64,
        comparison: Comparison,
        target: i64,
    },
    TestFailed {
        total: i64,
        comparison: Comparison,
        target: i64,
    },
    RollSaved {
        notation: String,
    },
    RollForgotten {
        notation: String,
    },
    Consulted {
        table: Words,
        result: Words,
    },

    // The sheet
    Joined,
    Binned,
    Restored,
    Destroyed,
    Edited,
    Renamed {
        from: String,
        to: String,
    },
    ClassRenamed {
        from: Words,
        to: Words,
    },
    HitDieChanged {
        from: HitDie,
        to: HitDie,
    },
    ArmourChanged {
        from: Armour,
        to: Armour,
    },
    ArmourClassChanged {
        from: ArmourClass,
        to: ArmourClass,
    },
    Changed {
        figure: Figure,
        from: i64,
        to: i64,
    },
    TookClass {
        class: Words,
    },
    LeftClass {
        class: Words,
    },
    KeptTyped {
        part: ClassPart,
    },
    TookRace {
        race: Words,
    },
    /// Each is a score and its percentile.
    StrengthChanged {
        from: (i64, i64),
        to: (i64, i64),
    },
    TookGame {
        game: Words,
    },
    /// What was typed for another level wants a look.
    TypedMayBeStale,
    /// A typed AC waits until this armour is taken off.
    AcSetAside {
        ac: ArmourClass,
    },
    PointsTakenBack {
        points: i64,
    },
    /// The load is more than can be moved.
    Overloaded,
    CannotAfford {
        item: Words,
    },
    /// Of two d20s, the one that counts.
    Edged {
        edge: Edge,
        other: i64,
        kept: i64,
    },
    StartsWithHitPoints {
        hit_points: i64,
    },
    StartsWithGold {
        gold: Gold,
    },
    TookKit {
        paid: Copper,
    },
    ReturnedKit,
    LearntTheTrade,
    Named {
        name: String,
    },

    // Hit points
    Saved {
        save: SaveKind,
        total: i64,
        needed: i64,
    },
    FailedSave {
        save: SaveKind,
        total: i64,
        needed: i64,
    },
    Damaged {
        amount: i64,
        left: i64,
    },
    Healed {
        amount: i64,
        current: i64,
    },
    Wasted {
        lost: i64,
        hardship: Hardship,
        #[serde(default, skip_serializing_if = "Words::is_empty")]
        name: Words,
        maximum: i64,
    },
    WastedToTheBone {
        lost: i64,
        hardship: Hardship,
        #[serde(default, skip_serializing_if = "Words::is_empty")]
        name: Words,
        maximum: i64,
    },
    /// `total` is all the drain so far.
    Drained {
        points: i64,
        total: i64,
        maximum: i64,
    },
    Wounded {
        cap: i64,
        maximum: i64,
    },
    WoundChangesNothing {
        cap: i64,
        maximum: i64,
    },
    Cursed {
        amount: i64,
        maximum: i64,
    },
    CursedByPercent {
        percent: i64,
        maximum: i64,
    },
    Cured {
        layer: Layer,
        maximum: i64,
    },
    DrainRestored {
        points: i64,
        maximum: i64,
    },
    Falls,
    Died,
    Raised {
        base: i64,
        before: i64,
    },

    // Experience and training
    Earned {
        xp: i64,
        total: i64,
    },
    /// One award gives one level at most.
    XpLost {
        xp: i64,
    },
    MayLevel {
        level: Level,
    },
    /// Which of several classes the next lines are about.
    AsClass {
        class: Words,
    },
    Paid {
        fee: Gold,
        way: Way,
        length: Span,
    },
    TrainingEnds {
        way: Way,
    },
    Abandoned {
        way: Way,
    },
    Levelled {
        level: Level,
        gain: i64,
        maximum: i64,
    },
    Improved {
        total: i64,
        base: i64,
    },
    NotImproved {
        total: i64,
        base: i64,
    },

    // Attacks
    Missed {
        weapon: Words,
        reaches: ArmourClass,
    },
    Hit {
        weapon: Words,
        reaches: ArmourClass,
    },
    /// There was no target, so the roll says only what it would hit.
    HitUpTo {
        weapon: Words,
        reaches: ArmourClass,
    },
    Threshold {
        threshold: i64,
    },
    Critical,
    Dealt {
        damage: i64,
    },
    MayDisarm,
    MayStun,
    ExtraAttack,
    TargetStunned {
        rounds: i64,
    },
    TargetDisarmed,
    TargetWounded {
        cap: i64,
    },
    Stunned {
        rounds: i64,
    },
    Disarmed,
    Unharmed,
    Caught,
    LosesLevels {
        levels: i64,
    },
    Slain,
    HitsHelpless {
        weapon: Words,
    },
    /// Of a group's attacks.
    Misses {
        count: i64,
    },
    PicksUpWeapon,
    Dithers,
    TurnsOnFriends,
    TakesHalf,
    Regenerates {
        amount: i64,
        current: i64,
    },
    StaysDown,
    Rises {
        hit_points: i64,
    },

    // Effects
    Uses {
        name: Words,
    },
    UsesItem {
        item: Words,
        usage: Usage,
    },
    ChargesLeft {
        left: i64,
    },
    UsesLeftToday {
        left: i64,
    },
    ReachesHitDice {
        hit_dice: i64,
    },
    ReachesCreatures {
        creatures: i64,
    },
    Unaffected,
    AlwaysSaves,
    WouldHeal {
        amount: i64,
    },
    /// It was rolled for targets that the app does not keep.
    NoTargets,
    NotAutomated,
    LeftToReferee {
        note: Words,
    },
    ConditionBegins {
        kind: ConditionKind,
    },
    ConditionEnds {
        kind: ConditionKind,
    },
    DiesIn {
        span: Span,
    },
    DiesInRounds {
        rounds: i64,
    },

    // Gear
    Bought {
        item: Words,
        count: i64,
        paid: Copper,
    },
    Took {
        item: Words,
        count: i64,
    },
    Sold {
        item: Words,
        count: i64,
        price: Copper,
    },
    Dropped {
        item: Words,
    },
    Equipped {
        item: Words,
    },
    PutAway {
        item: Words,
    },
    UsedOne {
        item: Words,
        left: i64,
    },
    Shot {
        left: i64,
    },
    Recovered {
        item: Words,
        count: i64,
    },
    Contributed {
        item: Words,
        count: i64,
    },
    Banked {
        carried: Gold,
        at_home: Gold,
    },
    Lit {
        item: Words,
        left: i64,
    },

    // Checks
    Succeeded {
        stat: Stat,
    },
    Failed {
        stat: Stat,
    },
    Passed {
        trial: Trial,
        total: i64,
        target: i64,
    },
    FellShort {
        trial: Trial,
        total: i64,
        target: i64,
    },
    Scored {
        trial: Trial,
        total: i64,
    },
    Allotted {
        skill: Skill,
        points: i64,
        level: Level,
    },
    Spread,
    SkillPoints {
        points: i64,
    },
    NotTurned,
    Turned {
        hit_dice: i64,
    },
    DestroyedUndead {
        hit_dice: i64,
    },
    TurnedCreatures {
        creatures: i64,
        destroyed: bool,
    },
    StaysLoyal,
    Deserts,
    PaidWage {
        retainer: String,
        paid: Copper,
    },

    // Magic
    Learnt {
        spell: Words,
    },
    Unlearnt {
        spell: Words,
    },
    Memorised {
        spell: Words,
    },
    Forgot {
        spell: Words,
    },
    MemorisedAgain {
        count: i64,
    },
    Cast {
        spell: Words,
    },
    CastThrough {
        spell: Words,
        power: Words,
    },
    PointsLeft {
        left: i64,
        pool: i64,
    },
    Lasts {
        span: Span,
    },
    LastsRounds {
        rounds: i64,
    },
    Refreshed,
    Prepared {
        spell: Words,
    },
    Unprepared {
        spell: Words,
    },
    SlotsLeft {
        level: SpellLevel,
        left: i64,
    },

    // The clock
    TimePassed {
        span: Span,
    },
    TakesUp {
        activity: Activity,
    },
    Afflicted {
        hardship: Hardship,
        #[serde(default, skip_serializing_if = "Words::is_empty")]
        name: Words,
    },
    AfflictedUntilRest {
        hardship: Hardship,
        #[serde(default, skip_serializing_if = "Words::is_empty")]
        name: Words,
    },
    AfflictionEnds {
        hardship: Hardship,
        #[serde(default, skip_serializing_if = "Words::is_empty")]
        name: Words,
    },
    EffectBegins {
        name: Words,
    },
    EffectEnds {
        name: Words,
    },
    StunEnds,
    LightGoesOut {
        name: Words,
    },
    PaysUpkeep {
        cost: Gold,
    },
    OwesUpkeep {
        owed: Gold,
    },

    // The journal
    Written {
        text: String,
        public: bool,
    },
    NoteKept {
        title: String,
    },
    Scheduled {
        title: String,
        wait: Span,
    },
    FallsDue {
        title: String,
        public: bool,
    },
    DealtWith {
        title: String,
        public: bool,
    },
    ClockStops {
        left: Span,
    },

    // The party
    Marches {
        place: i64,
    },
    TakesShare {
        share: Copper,
    },
    HoardEdited,
    NoTreasure,
    /// No table has this type, so nothing was rolled for it.
    UnknownTreasure {
        letter: String,
    },
    PassesBy {
        monster: Words,
    },
    Treasure {
        worth: Gold,
    },
    TreasureItem {
        item: Words,
    },

    // Fights
    JoinsTheFight {
        monster: Words,
        number: i64,
    },
    LeavesTheFight {
        monster: Words,
    },
    Rallied,
    AbsentTonight,
    AbsentFromFight,
    Present,
    EncounterPrepared {
        name: Words,
    },
    EncounterBegins {
        name: Words,
    },
    Surprised {
        side: Side,
    },
    NotSurprised {
        side: Side,
    },
    Reacts {
        reaction: Reaction,
    },
    Round {
        round: i64,
    },
    MoraleDue,
    Routed,
    HoldsFirm,
    FightEnds {
        xp: i64,
    },

    // The dungeon
    DungeonTurn {
        turn: i64,
    },
    RestsATurn {
        turn: i64,
    },
    RestDue,
    NoWanderers,
    WanderersPass,
    WanderingChanged,
    LeavesDungeon,

    // The map and its lairs
    Mapped {
        width: i64,
        height: i64,
    },
    HexEdited {
        hex: HexNumber,
    },
    Stocked {
        hex: HexNumber,
        lairs: i64,
    },
    StockedRegion {
        hexes: i64,
        lairs: i64,
    },
    LairMade {
        monster: Words,
    },
    LairRemoved {
        monster: Words,
    },
    LairRerolled {
        monster: Words,
        part: LairPart,
    },
    LairEdited {
        monster: Words,
    },
    LairPlaced {
        monster: Words,
        hex: HexNumber,
    },
    LairShelved {
        monster: Words,
    },
    LairCleared {
        monster: Words,
    },
    Secured {
        hex: HexNumber,
    },
    Restocked {
        hex: HexNumber,
    },
    DomainNamed {
        name: String,
    },
    Claimed {
        domain: String,
        hexes: i64,
    },
    DomainSecured {
        domain: String,
    },

    // Travel
    Arrives {
        hex: HexNumber,
        terrain: Terrain,
    },
    SetsOut {
        hex: HexNumber,
    },
    LeavesTheMap,
    Regrouped {
        groups: i64,
    },
    Travels {
        hex: HexNumber,
        terrain: Terrain,
        to_go: i64,
    },
    Trudges {
        hex: HexNumber,
    },
    FindsNothing {
        hex: HexNumber,
        target: i64,
    },
    FindsLair {
        monster: Words,
        sign: Words,
    },
    Meets {
        monster: Words,
        number: i64,
    },
    Camps {
        span: Span,
    },
    Eats {
        rations: i64,
        left: i64,
    },
    Drinks {
        full_skins: i64,
    },
    GivenRation {
        giver: String,
    },
    GivenWater {
        giver: String,
    },
    Forages {
        rations: i64,
    },
    Strays {
        hex: HexNumber,
    },
    /// The way already made towards this hex is lost.
    TurnsBack {
        hex: HexNumber,
    },
    ReachesPlace {
        place: String,
    },

    // Companions
    StaysWild {
        monster: Words,
        target: i64,
    },
    Tames {
        companion: Words,
    },
    Teaches {
        companion: Words,
        trick: Words,
        length: Span,
    },
    LearnsTrick {
        companion: Words,
        trick: Words,
    },
    WillTeach {
        companion: Words,
        trick: Words,
    },
    Releases {
        companion: Words,
    },
    Feeds {
        cost: Gold,
        companion: Words,
    },
    CannotFeed {
        companion: Words,
    },
    GrowsUp {
        companion: Words,
    },
    DiesOfAge {
        companion: Words,
    },

    // Campaigns, homebrew and the bin
    RulesChanged,
    Imported,
    CampaignNamed {
        name: String,
    },
    CampaignOpened,
    /// Only in logs from format 1, which had no bin for campaigns.
    CampaignDeleted {
        characters: i64,
    },
    Brewed {
        kind: EntryKind,
        name: Words,
    },
    /// Only in logs from format 1, which had no bin for homebrew.
    Unbrewed {
        name: Words,
    },
    PackAdded {
        name: Words,
        entries: i64,
    },
    PackNamed {
        name: Words,
    },
    MovedToBin {
        kind: ThingKind,
        name: Words,
    },
    TakenFromBin {
        kind: ThingKind,
        name: Words,
    },
    DeletedForGood {
        kind: ThingKind,
        name: Words,
    },
    LogForgotten {
        lines: i64,
    },
    /// Stands in for a damaged page. It is never recorded.
    PageUnreadable {
        lines: i64,
    },
    /// A line of an older log that fits no other variant.
    Other {
        what: String,
        details: Vec<Words>,
    },
}

impl Event {
    /// A field does not show it, so a player who typed there has to be told.
    pub fn goes_beyond_an_edit(&self) -> bool {
        matches!(
            self,
            Self::TookClass { .. }
                | Self::TypedMayBeStale
                | Self::FallsDue { .. }
                | Self::Scheduled { .. }
                | Self::Overloaded
                | Self::PointsTakenBack { .. }
                | Self::AcSetAside { .. }
        )
    }

    pub fn kind(&self) -> EventKind {
        self.into()
    }
}

impl Purpose {
    /// The player did not just ask for this roll, and would want to make it.
    pub fn falls_due(self) -> bool {
        matches!(
            self,
            Self::SaveAgainstDrain
                | Self::SaveInAFight
                | Self::Catch
                | Self::DeathTable
                | Self::EndOfTraining
        )
    }
}

impl From<Side> for Purpose {
    fn from(side: Side) -> Self {
        match side {
            Side::Party => Self::Party,
            Side::Monsters => Self::Monsters,
        }
    }
}

impl From<Ability> for Purpose {
    fn from(ability: Ability) -> Self {
        match ability {
            Ability::Strength => Self::Strength,
            Ability::Intelligence => Self::Intelligence,
            Ability::Wisdom => Self::Wisdom,
            Ability::Dexterity => Self::Dexterity,
            Ability::Constitution => Self::Constitution,
            Ability::Charisma => Self::Charisma,
        }
    }
}
