//! Any command at all, sensible or not, drawn from a seed.

use crate::fight_commands::{FIGHTS, troop};
use crate::whim::{Whim, ids};
use six_twenties::campaign::character::Character;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::journal::{self, Appointment};
use six_twenties::campaign::stat::{Stat, Typed};
use six_twenties::campaign::wilds::region::Place;
use six_twenties::content::item::Item;
use six_twenties::content::pack::{Entry, Note, Pack};
use six_twenties::dice::amount;
use six_twenties::engine::Paint;
use six_twenties::engine::Recipe;
use six_twenties::engine::{
    Blueprint, Brush, Clash, Command, CompanionEdit, Edit, Example, HoardEdit, LairEdit, Taming,
};
use six_twenties::rules::attack::Attack;
use six_twenties::rules::calendar::Date;
use six_twenties::rules::equipment::Supply;
use six_twenties::units::Id;
use six_twenties::units::SpellLevel;
use six_twenties::units::{Gold, Level};
use std::sync::Arc;

/// Gives nothing if the save has nothing for the command to name.
pub type Maker = fn(&mut Whim) -> Option<Command>;

pub fn any_command(whim: &mut Whim) -> Command {
    loop {
        let makers = whim
            .pick(&[COMMON, FIGHTS, OTHERS, OTHERS, OTHERS])
            .unwrap();
        if let Some(command) = whim.pick(makers).and_then(|make| make(whim)) {
            return if whim.one_in(4) {
                whim.meddle(command)
            } else {
                command
            };
        }
    }
}

/// Those with the most ways to go, which are drawn more often.
const COMMON: &[Maker] = &[
    |w| {
        Some(Command::Edit {
            who: w.who()?,
            edit: edit(w)?,
        })
    },
    |w| {
        Some(Command::Damage {
            target: w.who()?,
            amount: w.up_to(30),
        })
    },
    |w| {
        Some(Command::Lose {
            target: w.who()?,
            layer: w.variant(),
            amount: w.number(),
            hardship: w.variant(),
            cause: w.text(),
            lasts: w.lasts(),
        })
    },
    |w| {
        Some(Command::Train {
            who: w.who()?,
            career: w.place(),
            way: w.variant(),
        })
    },
    |w| Some(Command::Advance { span: w.span() }),
    |w| Some(Command::AdvanceAllTheWay { span: w.span() }),
    |w| Some(Command::Attack { clash: clash(w)? }),
    |_| Some(Command::SpendWatch),
    |w| {
        Some(Command::OpenCampaign {
            campaign: w.of(|save| ids(&save.others))?,
        })
    },
    |w| {
        Some(Command::Restore {
            binned: w.of(|save| ids(&save.bin))?,
        })
    },
];

const OTHERS: &[Maker] = &[
    // Dice and tables
    |w| {
        Some(Command::Roll {
            notation: w.notation(),
        })
    },
    |w| {
        Some(Command::Roll {
            notation: format!("2#{}d{} >= d20", w.number(), w.number()),
        })
    },
    |w| {
        Some(Command::SaveRoll {
            name: w.text(),
            notation: w.notation(),
        })
    },
    |w| {
        Some(Command::RemoveRoll {
            roll: w.of(|save| ids(&save.saved_rolls))?,
        })
    },
    |w| {
        Some(Command::Consult {
            table: w.entry(|pack| &pack.tables)?,
        })
    },
    // Making a character
    |w| {
        Some(Command::AddCharacter {
            character: Box::new(Character::clone(
                &*w.of(|save| save.campaign.characters.clone())?,
            )),
        })
    },
    |w| {
        Some(Command::AddCharacter {
            character: Box::new(Character {
                name: w.text(),
                ..Character::default()
            }),
        })
    },
    |w| {
        Some(Command::AddExamples {
            examples: Arc::new(vec![Example {
                class: w.class()?.id.clone(),
                gear: vec![w.item()?.id.clone()],
                ..Example::default()
            }]),
        })
    },
    |w| Some(Command::RollCharacter { recipe: recipe(w) }),
    |w| Some(Command::BeginCharacter { recipe: recipe(w) }),
    |w| {
        let Recipe { race, classes, .. } = recipe(w);
        Some(Command::Choose {
            who: w.who()?,
            race,
            classes,
        })
    },
    |w| {
        Some(Command::CheckStat {
            who: w.who()?,
            stat: if w.flip() {
                stat(w)
            } else {
                Stat::of_ability(w.variant())
            },
            dc: w.maybe(|w| Some(w.number())),
        })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::Specialise {
            who,
            gear,
            specialisation: w.variant(),
        })
    },
    |w| Some(Command::RollAbilities { who: w.who()? }),
    |w| {
        Some(Command::TakeClass {
            who: w.who()?,
            place: w.place(),
            class: w.class()?,
        })
    },
    |w| Some(Command::RollHitPoints { who: w.who()? }),
    |w| Some(Command::RollGold { who: w.who()? }),
    |w| Some(Command::TakeKit { who: w.who()? }),
    |w| Some(Command::LearnTheTrade { who: w.who()? }),
    |w| Some(Command::RollName { who: w.who()? }),
    // Hit points and training
    |w| {
        Some(Command::Heal {
            target: w.who()?,
            amount: w.number(),
        })
    },
    |w| {
        Some(Command::Drain {
            target: w.who()?,
            levels: w.up_to(10),
            saved: w.maybe(|w| Some(w.flip())),
            cause: w.text(),
        })
    },
    |w| {
        let (target, loss) = w.owned(|each| ids(&each.hit_points.losses))?;
        Some(Command::Cure { target, loss })
    },
    |w| Some(Command::Restoration { target: w.who()? }),
    |w| {
        Some(Command::Raise {
            target: w.someone(|each| each.dead)?,
            raising: w.variant(),
        })
    },
    |w| {
        Some(Command::EarnXp {
            who: w.who()?,
            xp: w.number(),
        })
    },
    |w| {
        Some(Command::FinishTraining {
            who: w.someone(|each| each.life.course.is_some())?,
        })
    },
    |w| {
        Some(Command::AbandonTraining {
            who: w.someone(|each| each.life.course.is_some())?,
        })
    },
    // Rolls made from the sheet, and skill points
    |w| {
        let (who, wielding) = w.owned(Character::wieldings)?;
        Some(Command::Strike {
            monster: None,
            who,
            wielding,
            situational: w.number(),
            target: w.target(),
        })
    },
    |w| {
        let attack = Attack {
            level_bonus: w.number(),
            personal_bonus: w.number(),
            damage: amount(w.notation()).ok(),
            ..Attack::default()
        };
        Some(Command::TryAttack {
            attack,
            target: w.target(),
            rules: w.rules(),
        })
    },
    |w| {
        Some(Command::RollSave {
            who: w.fighter()?,
            dc: w.maybe(|w| Some(w.number())),
            save: w.variant(),
            modifier: w.number(),
        })
    },
    |w| {
        Some(Command::TryInSix {
            who: w.who()?,
            stat: stat(w),
        })
    },
    |w| {
        Some(Command::TurnUndead {
            who: w.who()?,
            column: w.up_to(14) as usize - 1,
        })
    },
    |w| {
        Some(Command::CheckSkill {
            who: w.who()?,
            skill: w.variant(),
            modifier: w.number(),
        })
    },
    |w| {
        Some(Command::CheckTalent {
            who: w.who()?,
            ability: w.maybe(|w| Some(w.variant())),
            talent: w.maybe(|w| Some(w.variant())),
            modifier: w.number(),
            difficulty: w.maybe(|w| Some(w.number())),
        })
    },
    |w| {
        Some(Command::Allot {
            who: w.who()?,
            skill: w.variant(),
            level: Level(w.up_to(4)),
            points: w.maybe(|w| Some(w.number())).unwrap_or(0),
        })
    },
    |w| Some(Command::SpreadPoints { who: w.who()? }),
    // Gear
    |w| {
        Some(Command::Buy {
            who: w.who()?,
            item: w.item()?,
        })
    },
    |w| {
        Some(Command::Take {
            who: w.who()?,
            item: w.item()?,
        })
    },
    |w| {
        Some(Command::WriteIn {
            count: 1,
            who: w.who()?,
            item: Arc::new(Item::written_weapon()),
        })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::EditItem {
            who,
            gear,
            item: w.item()?,
        })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::SetCount {
            who,
            gear,
            count: w.number(),
        })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::Sell { who, gear })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::Drop { who, gear })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::Equip {
            who,
            gear,
            equipped: w.flip(),
        })
    },
    |w| {
        let (who, gear) = w.gear()?;
        Some(Command::UseOne { who, gear })
    },
    |w| {
        Some(Command::Bank {
            who: w.who()?,
            at_home: w.flip(),
        })
    },
    |w| {
        Some(Command::Light {
            who: w.who()?,
            fuel: w.pick(&[Supply::Torch, Supply::Oil, Supply::Water])?,
        })
    },
    // Magic
    |w| {
        Some(Command::Learn {
            cost: None,
            who: w.who()?,
            spell: w.entry(|pack| &pack.spells)?,
        })
    },
    |w| {
        let (who, known) = w.owned(|each| each.spellbook.known.clone())?;
        Some(Command::EditSpell {
            who,
            spell: w.meddle(known.spell),
        })
    },
    |w| {
        let (who, form) = w.form()?;
        Some(Command::SetSpellCost {
            who,
            spell: form.spell,
            cost: w.maybe(|w| Some(w.number())),
        })
    },
    |w| {
        let (who, form) = w.form()?;
        Some(Command::Unlearn {
            who,
            spell: form.spell,
        })
    },
    |w| {
        let (who, form) = w.form()?;
        Some(Command::Memorise { who, form })
    },
    |w| {
        let (who, form) = w.form()?;
        Some(Command::Forget { who, form })
    },
    |w| Some(Command::MemoriseYesterdays { who: w.who()? }),
    // Retainers
    |w| {
        Some(Command::Hire {
            employer: w.who()?,
            level: Level(w.number()),
        })
    },
    |w| {
        Some(Command::Employ {
            who: w.who()?,
            employer: w.maybe(Whim::who),
        })
    },
    |w| {
        Some(Command::PayWage {
            days: 7,
            retainer: w.someone(|each| each.retainer.is_some())?,
        })
    },
    |w| {
        Some(Command::TestLoyalty {
            retainer: w.someone(|each| each.retainer.is_some())?,
        })
    },
    // The clock
    |_| Some(Command::Sleep),
    |_| Some(Command::Meditate),
    |w| {
        Some(Command::TakeUp {
            who: w.who()?,
            activity: w.variant(),
        })
    },
    |w| {
        Some(Command::AllTakeUp {
            activity: w.variant(),
        })
    },
    |w| {
        Some(Command::Afflict {
            target: w.who()?,
            hardship: w.variant(),
            name: w.text(),
            lasts: w.lasts(),
        })
    },
    |w| {
        let (target, affliction) = w.owned(|each| ids(&each.life.afflictions))?;
        Some(Command::Relieve { target, affliction })
    },
    |w| {
        Some(Command::AddCondition {
            fighter: w.fighter()?,
            kind: w.variant(),
            name: w.text(),
            lasts: w.lasts(),
        })
    },
    |w| {
        let (who, condition) = w.owned(|each| ids(&each.life.conditions))?;
        Some(Command::EndCondition {
            fighter: Fighter::Character(who),
            condition,
        })
    },
    // The party
    |w| Some(Command::StepForward { who: w.who()? }),
    |w| Some(Command::ShareXp { xp: w.number() }),
    |w| Some(Command::ShareTreasure { with_xp: w.flip() }),
    |w| {
        Some(Command::HandOver {
            loot: w.of(|save| ids(&save.campaign.hoard.items))?,
            to: w.who()?,
        })
    },
    |w| {
        Some(Command::EditHoard {
            edit: hoard_edit(w)?,
        })
    },
    // Fights
    |w| Some(Command::AddMonsters { troop: troop(w)? }),
    |w| Some(Command::DungeonEncounter { depth: w.number() }),
    |w| Some(Command::RemoveBand { band: w.band()? }),
    |_| Some(Command::Rally),
    |_| Some(Command::RollSurprise),
    |_| Some(Command::RollReaction),
    |_| Some(Command::NextRound),
    |w| Some(Command::CheckMorale { band: w.band()? }),
    |w| {
        Some(Command::DamageFoe {
            foe: w.foe()?,
            amount: w.number(),
            kind: w.maybe(|w| Some(w.variant())),
        })
    },
    |w| {
        Some(Command::SetFoeHitPoints {
            foe: w.foe()?,
            hit_points: w.number(),
        })
    },
    |w| Some(Command::EndFight { lair: w.flip() }),
    // The map and its lairs
    |w| {
        Some(Command::NewMap {
            blueprint: Blueprint {
                width: w.up_to(4),
                height: w.up_to(4),
                seed: w.maybe(|w| Some(w.number() as u64)),
            },
        })
    },
    |w| {
        Some(Command::ResizeMap {
            width: w.up_to(4),
            height: w.up_to(4),
        })
    },
    |w| {
        Some(Command::Paint {
            hex: w.hex()?,
            brush: Brush {
                paint: paint(w)?,
                reach: w.number(),
            },
        })
    },
    |w| {
        Some(Command::NoteHex {
            hex: w.hex()?,
            notes: w.text(),
        })
    },
    |w| Some(Command::StockHex { hex: w.hex()? }),
    |_| Some(Command::StockTheRest),
    |w| {
        Some(Command::MakeLair {
            monster: w.monster()?.id.clone(),
            hex: w.maybe(Whim::hex),
        })
    },
    |w| {
        let (hex, monster) = w.unmade_lair()?;
        Some(Command::LookIntoLair { hex, monster })
    },
    |w| {
        let (hex, monster) = w.unmade_lair()?;
        Some(Command::Unstock { hex, monster })
    },
    |w| {
        Some(Command::RerollLair {
            lair: w.lair()?,
            part: w.variant(),
        })
    },
    |w| {
        Some(Command::EditLair {
            lair: w.lair()?,
            edit: lair_edit(w)?,
        })
    },
    |w| {
        Some(Command::MoveLair {
            lair: w.lair()?,
            hex: w.maybe(Whim::hex),
        })
    },
    |w| Some(Command::RemoveLair { lair: w.lair()? }),
    |w| Some(Command::AttackLair { lair: w.lair()? }),
    |w| Some(Command::RouseYoung { lair: w.lair()? }),
    |w| Some(Command::ClearLair { lair: w.lair()? }),
    // Groups on the map
    |w| Some(Command::Gather { hex: w.hex()? }),
    |w| {
        Some(Command::HeadFor {
            group: w.maybe(Whim::group),
            hex: w.hex()?,
        })
    },
    |w| Some(Command::StopGroup { group: w.group()? }),
    |w| {
        Some(Command::SetAerial {
            group: w.group()?,
            aerial: w.flip(),
        })
    },
    |w| {
        Some(Command::SetMovement {
            group: w.group()?,
            movement: w.maybe(|w| Some(w.number())),
        })
    },
    |w| Some(Command::SplitGroup { group: w.group()? }),
    |w| Some(Command::RejoinGroup { group: w.group()? }),
    |w| {
        Some(Command::Assign {
            who: w.who()?,
            group: w.maybe(Whim::group),
        })
    },
    |w| Some(Command::Engage { group: w.group()? }),
    |w| Some(Command::PassBy { group: w.group()? }),
    |w| {
        Some(Command::StumbleOnLair {
            group: w.group()?,
            prepared: w.maybe(Whim::lair),
        })
    },
    |_| Some(Command::Camp),
    |w| {
        Some(Command::SetBoat {
            group: w.group()?,
            boat: w.flip(),
        })
    },
    |w| {
        Some(Command::NamePlace {
            hex: w.hex()?,
            place: Place {
                name: w.text(),
                shelters: w.flip(),
            },
        })
    },
    |w| Some(Command::FoundDomain { hex: w.hex()? }),
    |w| {
        Some(Command::NameDomain {
            domain: domain(w)?,
            name: w.text(),
        })
    },
    |w| Some(Command::RemoveDomain { domain: domain(w)? }),
    |w| Some(Command::PayUpkeep { who: w.who()? }),
    |w| {
        let (owner, companion) = w.companion()?;
        Some(Command::Feed { owner, companion })
    },
    |w| {
        Some(Command::Write {
            text: w.text(),
            public: w.flip(),
        })
    },
    |w| {
        let id = w.maybe(note).unwrap_or_default();
        Some(Command::PutNote {
            note: journal::Note {
                id,
                title: w.text(),
                text: w.text(),
                public: w.flip(),
            },
        })
    },
    |w| Some(Command::RemoveNote { note: note(w)? }),
    |w| {
        Some(Command::DismissAppointment {
            appointment: appointment(w)?,
        })
    },
    |w| {
        let date = Date {
            year: w.up_to(2),
            month: w.up_to(13),
            day: w.up_to(31),
        };
        let id = w.maybe(appointment).unwrap_or_default();
        Some(Command::Schedule {
            appointment: Appointment {
                id,
                title: w.text(),
                date,
                hour: w.up_to(23),
                is_waiting: w.flip(),
                repeat: w.variant(),
                days: w.number(),
                public: w.flip(),
            },
        })
    },
    |w| {
        Some(Command::RemoveAppointment {
            appointment: appointment(w)?,
        })
    },
    // Companions
    |w| {
        Some(Command::Tame {
            owner: w.who()?,
            taming: Taming {
                monster: w.monster()?.id.clone(),
                young: w.flip(),
                already_tame: w.flip(),
                paid_for: w.flip(),
                lair: w.maybe(Whim::lair),
            },
        })
    },
    |w| {
        let (owner, companion) = w.companion()?;
        Some(Command::Teach {
            owner,
            companion,
            trick: w.text(),
        })
    },
    |w| {
        let (owner, companion) = w.companion()?;
        Some(Command::EditCompanion {
            owner,
            companion,
            edit: companion_edit(w)?,
        })
    },
    |w| {
        let (owner, companion) = w.companion()?;
        Some(Command::Release { owner, companion })
    },
    |w| {
        let (owner, companion) = w.companion()?;
        Some(Command::Unleash { owner, companion })
    },
    // Homebrew
    |w| Some(Command::PutEntry { entry: entry(w)? }),
    |w| {
        Some(Command::AddEntries {
            entries: vec![entry(w)?, entry(w)?],
        })
    },
    |w| {
        Some(Command::AddTroops {
            troops: vec![troop(w)?, troop(w)?],
        })
    },
    |w| {
        Some(Command::MakeVariant {
            of: w.monster()?,
            young: w.flip(),
        })
    },
    |w| {
        let entries = w.pack()?.entries();
        Some(Command::RemoveEntry {
            entry: w.pick(&entries)?.id().into(),
        })
    },
    |w| {
        Some(Command::NamePack {
            pack: w.pack()?.id.clone(),
            name: w.text(),
        })
    },
    |w| {
        Some(Command::RemovePack {
            pack: w.pack()?.id.clone(),
        })
    },
    // Campaigns and the bin
    |w| Some(Command::ChangeRules { rules: w.rules() }),
    |w| Some(Command::ReplaceRules { rules: w.rules() }),
    |_| Some(Command::BeginCampaign),
    |w| Some(Command::NameCampaign { name: w.text() }),
    |w| {
        Some(Command::RemoveCampaign {
            campaign: w.of(|save| ids(&save.others))?,
        })
    },
    |w| {
        Some(Command::ForgetLog {
            campaign: w.of(|save| save.campaigns().map(|each| each.id).collect())?,
            through: w.up_to(200) as u64,
        })
    },
    |w| Some(Command::RemoveCharacter { who: w.who()? }),
    |w| {
        Some(Command::Destroy {
            binned: w.of(|save| ids(&save.bin))?,
        })
    },
    // Imports
    |w| {
        let abroad = w.backup.campaign.clone();
        Some(Command::ImportCharacter {
            character: w.pick(&abroad.characters)?,
            left: abroad.time,
            replacing: w.maybe(Whim::who),
        })
    },
    |w| {
        let abroad = w.backup.campaign.clone();
        Some(Command::Merge {
            characters: vec![w.pick(&abroad.characters)?],
            time: abroad.time,
            rules: Some(abroad.rules),
        })
    },
    |w| {
        let pack = Pack {
            id: "bog".into(),
            name: w.text(),
            monsters: vec![w.monster()?],
            items: vec![w.item()?],
            ..Pack::default()
        };
        Some(Command::ImportPack {
            pack: Arc::new(pack),
            replace: w.flip(),
        })
    },
    |w| {
        Some(Command::ImportPack {
            pack: w.pack()?,
            replace: w.flip(),
        })
    },
    |w| {
        Some(Command::AddBackup {
            backup: w.backup.clone(),
        })
    },
    |w| {
        Some(Command::ReplaceEverything {
            backup: w.backup.clone(),
        })
    },
];

const GAMES: [&str; 6] = ["", "classic", "1e", "5e", "leggende", "none"];

fn recipe(w: &mut Whim) -> Recipe {
    let classes = (0..w.place().max(1))
        .filter_map(|_| w.maybe(Whim::class))
        .map(|class| class.id.clone())
        .collect();
    Recipe {
        classes,
        game: w.maybe(|w| w.pick(&GAMES)).unwrap_or_default().into(),
        race: w
            .maybe(Whim::race)
            .map(|race| race.id.clone())
            .unwrap_or_default(),
        level: Level(w.number()),
    }
}

fn stat(w: &mut Whim) -> Stat {
    use Stat::*;
    let stats = [
        Stat::of_ability(w.variant()),
        Stat::of_save_kind(w.variant()),
        Stat::of_bonus(w.variant()),
        Stat::next_xp(w.place()),
        Check(w.place()),
        ArmourClass,
        LevelBonus,
        XpBonus,
        Movement,
        Listen,
        SecretDoors,
        RoomTraps,
        SpellPoints,
        HighestSpell,
        ExtraAttacks,
        SpellAttack,
        SpellDc,
        MostPrepared,
    ];
    w.pick(&stats).unwrap()
}

fn edit(w: &mut Whim) -> Option<Edit> {
    let edits = [
        Edit::Name(w.text()),
        Edit::Game(w.pick(&GAMES)?.into()),
        Edit::Race(w.maybe(Whim::race)),
        Edit::Alignment(w.maybe(|w| Some(w.variant()))),
        Edit::Class {
            place: w.place(),
            class: w.class()?,
        },
        Edit::LeaveClass { place: w.place() },
        Edit::Levels(vec![w.number(); w.place()]),
        Edit::Levels(vec![w.number()]),
        Edit::Xp(vec![w.number()]),
        Edit::Strength {
            score: w.number(),
            percentile: w.number(),
        },
        Edit::Confirm(Typed::Stat(stat(w))),
        Edit::Edge(w.variant()),
        Edit::Proficiency {
            check: "arcana".into(),
            proficiency: w.variant(),
        },
        Edit::SlotsLeft {
            level: SpellLevel(w.number()),
            left: w.number(),
        },
        Edit::Score {
            ability: w.variant(),
            score: w.number(),
        },
        Edit::FullHitPoints(w.number()),
        Edit::CurrentHitPoints(w.number()),
        Edit::Dead(w.flip()),
        Edit::Armour(w.variant()),
        Edit::Helmet(w.flip()),
        Edit::Overrule {
            stat: stat(w),
            number: w.maybe(|w| Some(w.number())),
        },
        Edit::HouseProgression(w.flip()),
        Edit::Coins {
            coin: w.variant(),
            count: w.number(),
        },
        Edit::Banked(Gold(w.number())),
        Edit::Upkeep(Gold(w.number())),
        Edit::UpkeepOwed(Gold(w.number())),
        Edit::Notes(w.text()),
        Edit::Silenced(w.flip()),
        Edit::Bound(w.flip()),
        Edit::Slots {
            pool: w.place(),
            slots: vec![w.number(), w.number()],
        },
        Edit::PointsLeft(w.number()),
        Edit::SkillAdjustments {
            skill: w.variant(),
            race: w.number(),
            dexterity: w.number(),
            armour: w.number(),
        },
        Edit::LegendRace(w.variant()),
        Edit::Talent {
            talent: w.variant(),
            bonus: w.number(),
        },
        Edit::Wage(Gold(w.number())),
        Edit::Loyalty(w.number()),
    ];
    w.pick(&edits)
}

fn hoard_edit(w: &mut Whim) -> Option<HoardEdit> {
    let loot = w.of(|save| ids(&save.campaign.hoard.items));
    let edits = [
        HoardEdit::Coins {
            coin: w.variant(),
            count: w.number(),
        },
        HoardEdit::Valuables(Gold(w.number())),
        HoardEdit::Add {
            item: w.item()?,
            count: w.number(),
        },
        HoardEdit::Remove {
            loot: loot.unwrap_or_default(),
        },
    ];
    w.pick(&edits)
}

fn note(w: &mut Whim) -> Option<Id> {
    w.of(|save| ids(&save.campaign.journal.notes))
}

fn appointment(w: &mut Whim) -> Option<Id> {
    w.of(|save| ids(&save.campaign.journal.appointments))
}

fn domain(w: &mut Whim) -> Option<Id> {
    w.of(|save| ids(&save.campaign.region.domains))
}

fn paint(w: &mut Whim) -> Option<Paint> {
    let paints = [
        Paint::Terrain(w.variant()),
        Paint::Settlement(w.variant()),
        Paint::Road(w.flip()),
        Paint::River(w.flip()),
        Paint::Seen(w.flip()),
        Paint::Domain(w.maybe(domain)),
    ];
    w.pick(&paints)
}

fn lair_edit(w: &mut Whim) -> Option<LairEdit> {
    let edits = [
        LairEdit::Line {
            part: w.variant(),
            words: w.text(),
        },
        LairEdit::Number(w.number()),
        LairEdit::Young(w.number()),
        LairEdit::State(w.variant()),
        LairEdit::Treasure(hoard_edit(w)?),
    ];
    w.pick(&edits)
}

fn companion_edit(w: &mut Whim) -> Option<CompanionEdit> {
    let edits = [
        CompanionEdit::Name(w.text()),
        CompanionEdit::Role(w.text()),
        CompanionEdit::HitPoints(w.number()),
        CompanionEdit::Dead(w.flip()),
        CompanionEdit::ForgetTrick(w.text()),
    ];
    w.pick(&edits)
}

fn clash(w: &mut Whim) -> Option<Clash> {
    let attacker = w.fighter()?;
    Some(Clash {
        attacker,
        arms: w.pick(&w.save.campaign.creature(attacker).ok()?.arms())?,
        defender: w.fighter()?,
        situational: w.number(),
        catches: w.flip(),
        harms_anyway: w.flip(),
    })
}

/// A changed copy of an entry in the library.
fn entry(w: &mut Whim) -> Option<Entry> {
    let entries = [
        Entry::Monster(w.monster()?),
        Entry::Item(w.item()?),
        Entry::Class(w.class()?),
        Entry::Spell(w.entry(|pack| &pack.spells)?),
        Entry::Table(w.entry(|pack| &pack.tables)?),
        Entry::Note(Arc::new(Note {
            id: w.text(),
            ..Note::default()
        })),
    ];
    w.pick(&entries).map(|entry| w.meddle(entry))
}
