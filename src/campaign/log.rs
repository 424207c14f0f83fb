//! The log keeps events rather than sentences, so that it reads in either language.

use super::Id;
use crate::refusal::FORTUNE;
use crate::rules::time::SPAN;
use crate::value::Value;
use crate::words::Words;
use std::rc::Rc;

/// Only the last page is ever rewritten, so a tap stores little however long the log is.
const EVENTS_ON_A_PAGE: usize = 120;
const MOST_PAGES: usize = 100;

term!(Happening "happening" {
    Overruled "overruled",
    Rolled "rolled",
    TestPassed "test-passed",
    TestFailed "test-failed",
    RollSaved "roll-saved",
    RollForgotten "roll-forgotten",
    Joined "joined",
    Binned "binned",
    Restored "restored",
    Destroyed "destroyed",
    Edited "edited",
    Changed "changed",
    Saved "saved",
    FailedSave "failed-save",
    Damaged "damaged",
    Healed "healed",
    Wasted "wasted",
    WastedToTheBone "wasted-to-the-bone",
    Drained "drained",
    Wounded "wounded",
    WoundChangesNothing "wound-changes-nothing",
    Cursed "cursed",
    CursedByPercent "cursed-by-percent",
    Cured "cured",
    DrainRestored "drain-restored",
    Died "died",
    Paid "paid",
    Levelled "levelled",
    Improved "improved",
    NotImproved "not-improved",
    Missed "missed",
    Hit "hit",
    HitUpTo "hit-up-to",
    Threshold "threshold",
    Critical "critical",
    Dealt "dealt",
    MayDisarm "may-disarm",
    MayStun "may-stun",
    ExtraAttack "extra-attack",
    RulesChanged "rules-changed",
    Imported "imported",
    Bought "bought",
    Took "took",
    Sold "sold",
    Dropped "dropped",
    Equipped "equipped",
    PutAway "put-away",
    UsedOne "used-one",
    Shot "shot",
    Banked "banked",
    TookClass "took-class",
    StartsWithHitPoints "starts-with-hit-points",
    StartsWithGold "starts-with-gold",
    TookKit "took-kit",
    Named "named",
    Succeeded "succeeded",
    Failed "failed",
    StaysLoyal "stays-loyal",
    Deserts "deserts",
    Earned "earned",
    MayLevel "may-level",
    NotTurned "not-turned",
    Turned "turned",
    DestroyedUndead "destroyed-undead",
    PaidWage "paid-wage",
    Brewed "brewed",
    Unbrewed "unbrewed",
    PackAdded "pack-added",
    Learnt "learnt",
    Unlearnt "unlearnt",
    Memorised "memorised",
    Forgot "forgot",
    MemorisedAgain "memorised-again",
    Cast "cast",
    CastThrough "cast-through",
    PointsLeft "points-left",
    Refreshed "refreshed",
    TimePassed "time-passed",
    Allotted "allotted",
    Spread "spread",
    SkillPoints "skill-points",
    Passed "passed",
    FellShort "fell-short",
    Scored "scored",
    LearntTheTrade "learnt-the-trade",
    TrainingEnds "training-ends",
    Abandoned "abandoned",
    AfflictionEnds "affliction-ends",
    Afflicted "afflicted",
    AfflictedUntilRest "afflicted-until-rest",
    StunEnds "stun-ends",
    LightGoesOut "light-goes-out",
    EffectEnds "effect-ends",
    EffectBegins "effect-begins",
    Lasts "lasts",
    Lit "lit",
    TakesUp "takes-up",
    Consulted "consulted",
    Stunned "stunned",
    Disarmed "disarmed",
    TargetStunned "target-stunned",
    TargetDisarmed "target-disarmed",
    TargetWounded "target-wounded",
    Falls "falls",
    Raised "raised",
    Marches "marches",
    TakesShare "takes-share",
    HoardEdited "hoard-edited",
    CampaignNamed "campaign-named",
    CampaignDeleted "campaign-deleted",
    CampaignOpened "campaign-opened",
    JoinsTheFight "joins-the-fight",
    LeavesTheFight "leaves-the-fight",
    Surprised "surprised",
    NotSurprised "not-surprised",
    Reacts "reacts",
    Routed "routed",
    HoldsFirm "holds-firm",
    Round "round",
    FightEnds "fight-ends",
    NoTreasure "no-treasure",
    Treasure "treasure",
    Unharmed "unharmed",
    Caught "caught",
    LosesLevels "loses-levels",
    Slain "slain",
    MoraleDue "morale-due",
    Mapped "mapped",
    HexEdited "hex-edited",
    Stocked "stocked",
    StockedRegion "stocked-region",
    LairMade "lair-made",
    LairRemoved "lair-removed",
    LairRerolled "lair-rerolled",
    LairEdited "lair-edited",
    LairPlaced "lair-placed",
    LairShelved "lair-shelved",
    LairCleared "lair-cleared",
    Secured "secured",
    Arrives "arrives",
    SetsOut "sets-out",
    Regrouped "regrouped",
    Travels "travels",
    Trudges "trudges",
    FindsNothing "finds-nothing",
    FindsLair "finds-lair",
    Meets "meets",
    Camps "camps",
    Eats "eats",
    Drinks "drinks",
    StaysWild "stays-wild",
    Tames "tames",
    Teaches "teaches",
    Releases "releases",
    LearnsTrick "learns-trick",
    Feeds "feeds",
    CannotFeed "cannot-feed",
    GrowsUp "grows-up",
    DiesOfAge "dies-of-age",
    Rallied "rallied",
    TreasureItem "treasure-item",
    GivenRation "given-ration",
});

record! {
    pub struct Event {
        pub time: i64 => SPAN,
        pub who: Words,
        pub what: Happening,
        pub values: Vec<Value>,
    }
}

record! {
    /// All that one command did.
    pub struct Entry {
        pub step: i64 => 0..=i64::MAX,
        pub campaign: Id => FORTUNE,
        pub undone: bool,
        pub events: Vec<Event>,
    }
}

pub type Page = Vec<Rc<Entry>>;

record! {
    pub struct Log {
        pub pages: Vec<Rc<Page>>,
    }
}

impl Log {
    /// Latest first.
    pub fn entries(&self) -> impl Iterator<Item = &Rc<Entry>> {
        self.pages.iter().rev().flat_map(|page| page.iter().rev())
    }

    pub fn record(&mut self, campaign: Id, events: Vec<Event>) -> Rc<Entry> {
        let step = self.entries().next().map_or(1, |entry| entry.step.wrapping_add(1).max(0));
        let entry = Rc::new(Entry { step, campaign, undone: false, events });
        let has_room =
            |page: &&mut Rc<Page>| page.iter().map(|entry| entry.events.len()).sum::<usize>() < EVENTS_ON_A_PAGE;
        match self.pages.last_mut().filter(has_room) {
            Some(page) => Rc::make_mut(page).push(entry.clone()),
            None => self.pages.push(Rc::new(vec![entry.clone()])),
        }
        self.pages.drain(..self.pages.len().saturating_sub(MOST_PAGES));
        entry
    }

    pub fn mark(&mut self, step: i64, undone: bool) {
        for page in self.pages.iter_mut().rev() {
            if let Some(place) = page.iter().rposition(|entry| entry.step == step) {
                Rc::make_mut(&mut Rc::make_mut(page)[place]).undone = undone;
                return;
            }
        }
    }
}
