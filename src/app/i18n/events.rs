//! The sentences of the log. Each follows the name of whoever it is about.

use super::figures::{level_bonus, level_bonus_label};
use super::{InWords, listed, text};
use six_twenties::campaign::log::event::{Figure, ThingKind, Trial};
use six_twenties::campaign::stat::Stat;
use six_twenties::engine::Event;
use six_twenties::units::Words;

impl InWords for Event {
    fn in_words(&self) -> String {
        match self {
            Event::Overruled => t!("The referee overrules the rule."),
            Event::Rolled {
                purpose,
                notation,
                total,
                kept,
                ..
            } => join!(
                "{0}: {1} = {2} ({3})",
                purpose,
                notation,
                total,
                spaced(kept)
            ),
            Event::TestPassed {
                total,
                comparison,
                target,
            } => t!("Success: {0} {1} {2}.", total, comparison, target),
            Event::TestFailed {
                total,
                comparison,
                target,
            } => t!(
                "Failure: needed {1} {2}, rolled {0}.",
                total,
                comparison,
                target
            ),
            Event::RollSaved { notation } => t!("Saved the roll {0}.", notation),
            Event::RollForgotten { notation } => t!("Removed the saved roll {0}.", notation),
            Event::Consulted { table, result } => t!("{0}: {1}", table, result),
            Event::Joined => t!("Joins the party."),
            Event::Binned => t!("Goes to the bin."),
            Event::Restored => t!("Comes back from the bin."),
            Event::Destroyed => t!("Is deleted for good."),
            Event::Edited => t!("Sheet edited."),
            Event::Renamed { from, to } => changed(t!("Name"), from, to),
            Event::ClassRenamed { from, to } => changed(t!("Class"), from, to),
            Event::HitDieChanged { from, to } => changed(t!("Hit die"), from, to),
            Event::ArmourChanged { from, to } => changed(t!("Armour"), from, to),
            Event::ArmourClassChanged { from, to } => changed(t!("Armour class"), from, to),
            Event::Changed {
                figure: Figure::Stat(Stat::LevelBonus),
                from,
                to,
            } => changed(level_bonus_label(), &level_bonus(*from), &level_bonus(*to)),
            Event::Changed { figure, from, to } => changed(text(figure), from, to),
            Event::TookClass { class } => t!("Takes the class {0}.", class),
            Event::StartsWithHitPoints { hit_points } => t!("Starts with {0} HP.", hit_points),
            Event::StartsWithGold { gold } => t!("Starts with {0} gp.", gold),
            Event::TookKit { paid } => t!("Takes the starting kit, and pays {0}.", paid),
            Event::LearntTheTrade => t!("Takes starting spells and skills."),
            Event::Named { name } => t!("Is named {0}.", name),
            Event::Saved {
                save,
                total,
                needed,
            } => t!("Saves ({0}): {1} against {2}.", save, total, needed),
            Event::FailedSave {
                save,
                total,
                needed,
            } => t!(
                "Fails the save ({0}): {1} against {2}.",
                save,
                total,
                needed
            ),
            Event::Damaged { amount, left } => t!("Takes {0} damage: {1} HP left.", amount, left),
            Event::Healed { amount, current } => t!("Heals {0}: now {1} HP.", amount, current),
            Event::Wasted {
                lost,
                hardship,
                maximum,
            } => t!(
                "Wastes away by {0} HP ({1}): maximum {2}.",
                lost,
                hardship,
                maximum
            ),
            Event::WastedToTheBone {
                lost,
                hardship,
                maximum,
            } => t!(
                "Wastes away by {0} HP ({1}), stopping at 1 HP a hit die: maximum {2}.",
                lost,
                hardship,
                maximum
            ),
            Event::Drained {
                points,
                total,
                maximum,
            } => t!(
                "Is drained by {0} points, {1}% in all: maximum {2} HP.",
                points,
                total,
                maximum
            ),
            Event::Wounded { cap, maximum } => t!(
                "Is wounded, with a cap of {0}%: maximum {1} HP.",
                cap,
                maximum
            ),
            Event::WoundChangesNothing { cap, maximum } => t!(
                "Is wounded, but a cap of {0}% leaves the maximum at {1} HP.",
                cap,
                maximum
            ),
            Event::Cursed { amount, maximum } => {
                t!("Is cursed for {0} HP: maximum {1}.", amount, maximum)
            }
            Event::CursedByPercent { percent, maximum } => {
                t!("Is cursed for {0}%: maximum {1} HP.", percent, maximum)
            }
            Event::Cured { layer, maximum } => t!("Cured ({0}): maximum {1} HP.", layer, maximum),
            Event::DrainRestored { points, maximum } => t!(
                "Restoration clears {0} points of drain: maximum {1} HP.",
                points,
                maximum
            ),
            Event::Falls => t!("Is at 0 HP."),
            Event::Died => t!("Dies."),
            Event::Raised { base, before } => t!(
                "Lives again, at 1 HP. Base HP are {0}, and were {1}.",
                base,
                before
            ),
            Event::Earned { xp, total } => t!("Earns {0} XP: {1} in all.", xp, total),
            Event::MayLevel { level } => t!("Has the XP for level {0}.", level),
            Event::Paid { fee, way, length } => t!("Pays {0} gp: {1}, {2}.", fee, way, length),
            Event::TrainingEnds { way } => t!("Finishes training ({0}), and rolls.", way),
            Event::Abandoned { way } => t!("Abandons training ({0}). The gold stays spent.", way),
            Event::Levelled {
                level,
                gain,
                maximum,
            } => t!(
                "Reaches level {0} and gains {1} HP: maximum {2}.",
                level,
                gain,
                maximum
            ),
            Event::Improved { total, base } => t!("Improves: {0} HP, up from {1}.", total, base),
            Event::NotImproved { total, base } => {
                t!("No better: {0} does not beat {1} HP.", total, base)
            }
            Event::Missed { weapon, reaches } => {
                t!("{0}: miss, reaching only AC {1}.", weapon, reaches)
            }
            Event::Hit { weapon, reaches } => t!("{0}: hit, reaching AC {1}.", weapon, reaches),
            Event::HitUpTo { weapon, reaches } => t!("{0}: hits AC {1} or worse.", weapon, reaches),
            Event::Threshold { threshold } => t!("Threshold of {0} reached.", threshold),
            Event::Critical => t!("Critical hit!"),
            Event::Dealt { damage } => t!("Deals {0} damage.", damage),
            Event::MayDisarm => t!("The target must save or be disarmed."),
            Event::MayStun => t!("The target must save or be stunned for a round."),
            Event::ExtraAttack => t!("Earns an extra attack, which cannot earn another."),
            Event::TargetStunned { rounds } => {
                t!("The target is stunned for {0} {0:round|rounds}.", rounds)
            }
            Event::TargetDisarmed => t!("The target is disarmed."),
            Event::TargetWounded { cap } => t!("The target is wounded, with a cap of {0}%.", cap),
            Event::Stunned { rounds } => t!("Is stunned for this round and {0} more.", rounds),
            Event::Disarmed => t!("Is disarmed."),
            Event::Unharmed => t!("Is unharmed by that weapon."),
            Event::Caught => t!("Catches it, and takes no harm."),
            Event::LosesLevels { levels } => t!(
                "Is drained of {0} {0:level|levels}, by your rulebook.",
                levels
            ),
            Event::Slain => t!("Is slain."),
            Event::Bought { item, count, paid } => t!("Buys {0} ×{1} for {2}.", item, count, paid),
            Event::Took { item, count } => t!("Takes {0} ×{1}.", item, count),
            Event::Sold { item, count, price } => t!("Sells {0} ×{1} for {2}.", item, count, price),
            Event::Dropped { item } => t!("Drops {0}.", item),
            Event::Equipped { item } => t!("Equips {0}.", item),
            Event::PutAway { item } => t!("Puts away {0}.", item),
            Event::UsedOne { item, left } => t!("{0}: uses one, {1} left.", item, left),
            Event::Shot { left } => t!("Ammunition left: {0}.", left),
            Event::Banked { carried, at_home } => {
                t!("Carries {0} gp, and has {1} gp at home.", carried, at_home)
            }
            Event::Lit { item, left } => t!("Lights {0}: {1} left.", item, left),
            Event::Succeeded { stat } => t!("{0}: success.", stat),
            Event::Failed { stat } => t!("{0}: failure.", stat),
            Event::Passed {
                trial,
                total,
                target,
            } => t!("{0}: success, {1} against {2}.", trial, total, target),
            Event::FellShort {
                trial,
                total,
                target,
            } => t!("{0}: failure, {1} against {2}.", trial, total, target),
            Event::Scored { trial, total } => t!("{0}: {1}.", trial, total),
            Event::Allotted {
                skill,
                points,
                level,
            } => t!(
                "{0}: {1} {1:point|points} from level {2}.",
                skill,
                points,
                level
            ),
            Event::Spread => t!("Spreads the remaining skill points."),
            Event::SkillPoints { points } => t!("Has {0} skill points to spread.", points),
            Event::NotTurned => t!("The undead are not turned."),
            Event::Turned { hit_dice } => t!(
                "Turns {0} hit dice of undead, and always at least one of them.",
                hit_dice
            ),
            Event::DestroyedUndead { hit_dice } => t!(
                "Destroys {0} hit dice of undead, and always at least one of them.",
                hit_dice
            ),
            Event::StaysLoyal => t!("Stays loyal."),
            Event::Deserts => t!("Fails the loyalty check, and will not go on."),
            Event::PaidWage { retainer, paid } => t!("Pays {0} a wage of {1}.", retainer, paid),
            Event::Learnt { spell } => t!("Learns {0}.", spell),
            Event::Unlearnt { spell } => t!("Strikes {0} from the spellbook.", spell),
            Event::Memorised { spell } => t!("Memorises {0}.", spell),
            Event::Forgot { spell } => t!("Forgets {0}.", spell),
            Event::MemorisedAgain { count } => t!("Memorises {0} {0:spell|spells} again.", count),
            Event::Cast { spell } => t!("Casts {0}.", spell),
            Event::CastThrough { spell, power } => t!("Casts {0} through {1}.", spell, power),
            Event::PointsLeft { left, pool } => t!("Points left: {0} of {1}.", left, pool),
            Event::Lasts { span } => t!("It lasts {0}.", span),
            Event::Refreshed => t!("Regains slots or points."),
            Event::TimePassed { span } => t!("Time passes: {0}.", span),
            Event::TakesUp { activity } => t!("Activity: {0}.", activity),
            Event::Afflicted { hardship } => t!(
                "{0}: loses 1 HP of the maximum each day. Ending it will stop the loss, but give nothing back.",
                hardship
            ),
            Event::AfflictedUntilRest { hardship } => t!(
                "{0}: loses 1 HP of the maximum each day. Once it ends, each day of rest gives 1 back.",
                hardship
            ),
            Event::AfflictionEnds { hardship } => t!("{0} is over.", hardship),
            Event::EffectBegins { name } => t!("{0} begins.", name),
            Event::EffectEnds { name } => t!("{0} ends.", name),
            Event::StunEnds => t!("Is no longer stunned."),
            Event::LightGoesOut { name } => t!("The light goes out: {0}.", name),
            Event::Marches { place } => t!("Marches in place {0}.", place),
            Event::TakesShare { share } => {
                t!("Takes a share of {0}, and leaves the gold at home.", share)
            }
            Event::HoardEdited => t!("Shared treasure edited."),
            Event::NoTreasure => t!("There is no treasure."),
            Event::Treasure { worth } => t!(
                "To the shared treasure: {0} gp in coins and valuables.",
                worth
            ),
            Event::TreasureItem { item } => t!("To the shared treasure: {0}.", item),
            Event::JoinsTheFight { monster, number } => {
                t!("Into the fight: {0} ×{1}.", monster, number)
            }
            Event::LeavesTheFight { monster } => t!("Out of the fight: {0}.", monster),
            Event::Rallied => t!("The rest of the party joins the fight."),
            Event::Surprised { side } => t!("{0}: surprised!", side),
            Event::NotSurprised { side } => t!("{0}: not surprised.", side),
            Event::Reacts { reaction } => t!("Reaction: {0}.", reaction),
            Event::Round { round } => t!("Round {0}.", round),
            Event::MoraleDue => t!("The rest should check morale."),
            Event::Routed => t!("Morale breaks: they flee or yield."),
            Event::HoldsFirm => t!("Morale holds."),
            Event::FightEnds { xp } => t!("The fight ends, for {0} XP.", xp),
            Event::Mapped { width, height } => t!("The map is {0} by {1} hexes.", width, height),
            Event::HexEdited { hex } => t!("Hex {0} edited.", hex),
            Event::Stocked { hex, lairs } => t!(
                "Hex {0} is stocked with {1} new {1:lair|lairs}.",
                hex,
                lairs
            ),
            Event::StockedRegion { hexes, lairs } => t!(
                "Stocked {0} {0:hex|hexes} with {1} {1:lair|lairs}.",
                hexes,
                lairs
            ),
            Event::LairMade { monster } => t!("Lair made: {0}.", monster),
            Event::LairRemoved { monster } => t!("Lair removed: {0}.", monster),
            Event::LairRerolled { monster, part } => {
                t!("Lair re-rolled: {0} ({1}).", monster, part)
            }
            Event::LairEdited { monster } => t!("Lair edited: {0}.", monster),
            Event::LairPlaced { monster, hex } => t!("Lair placed in hex {1}: {0}.", monster, hex),
            Event::LairShelved { monster } => {
                t!("Lair taken off the map, and kept prepared: {0}.", monster)
            }
            Event::LairCleared { monster } => t!("Lair cleared: {0}.", monster),
            Event::Secured { hex } => t!("Hex {0} is secured.", hex),
            Event::Arrives { hex, terrain } => t!("Now in hex {0} ({1}).", hex, terrain),
            Event::SetsOut { hex } => t!("Heading for hex {0}.", hex),
            Event::Regrouped { groups } => t!("Groups in the party: {0}.", groups),
            Event::Travels {
                hex,
                terrain,
                to_go,
            } => t!("Now in hex {0} ({1}), with {2} to go.", hex, terrain, to_go),
            Event::Trudges { hex } => t!("On the way, but still in hex {0}.", hex),
            Event::FindsNothing { hex, target } => {
                t!("Nothing found in hex {0} (target {1}).", hex, target)
            }
            Event::FindsLair { monster, sign } => t!("Lair found: {0}. {1}", monster, sign),
            Event::Meets { monster, number } => t!("Encounter: {0} ×{1}!", monster, number),
            Event::Camps { span } => t!("The party camps for {0}.", span),
            Event::Eats { rations, left } => {
                t!("Eats {0} {0:ration|rations}: {1} left.", rations, left)
            }
            Event::Drinks { full_skins } => t!("Empties a waterskin: {0} still full.", full_skins),
            Event::GivenRation { giver } => t!("Takes a ration from {0}.", giver),
            Event::StaysWild { monster, target } => {
                t!("Needed {1}: {0} stays wild.", monster, target)
            }
            Event::Tames { companion } => t!("Gains a companion: {0}.", companion),
            Event::Teaches {
                companion,
                trick,
                length,
            } => t!(
                "Starts teaching {0} “{1}”, which takes {2}.",
                companion,
                trick,
                length
            ),
            Event::LearnsTrick { companion, trick } => t!("{0} learns “{1}”.", companion, trick),
            Event::Releases { companion } => t!("Parts with {0}.", companion),
            Event::Feeds { cost, companion } => {
                t!("Pays {0} gp in supplies for {1}.", cost, companion)
            }
            Event::CannotFeed { companion } => t!(
                "Cannot pay for supplies: {0} stops learning and healing.",
                companion
            ),
            Event::GrowsUp { companion } => t!("{0} is fully grown.", companion),
            Event::DiesOfAge { companion } => t!("{0} dies of old age.", companion),
            Event::RulesChanged => t!("House rules changed."),
            Event::Imported => t!("Import complete."),
            Event::CampaignNamed { name } => t!("The campaign is named {0}.", name),
            Event::CampaignOpened => t!("Campaign opened."),
            Event::CampaignDeleted { characters } => t!(
                "A campaign is deleted. Characters moved to this one’s bin: {0}.",
                characters
            ),
            Event::Brewed { kind, name } => t!("Homebrew saved ({0}): {1}", kind, name),
            Event::Unbrewed { name } => t!("Removed from homebrew: {0}", name),
            Event::PackAdded { name, entries } => t!(
                "Added the pack {0}, with {1} {1:entry|entries}.",
                name,
                entries
            ),
            Event::PackNamed { name } => t!("The pack is named {0}.", name),
            Event::MovedToBin { kind, name } => t!("To the bin: {0}.", thing_name(*kind, name)),
            Event::TakenFromBin { kind, name } => {
                t!("Back from the bin: {0}.", thing_name(*kind, name))
            }
            Event::DeletedForGood { kind, name } => {
                t!("Deleted for good: {0}.", thing_name(*kind, name))
            }
            Event::LogForgotten { lines } => {
                t!("The oldest {0} lines of the log are deleted.", lines)
            }
            Event::PageUnreadable { lines } => {
                t!("A page of the log, with {0} lines, cannot be read.", lines)
            }
            Event::Other { what, details } => join!("{0}: {1}", what, spaced(details)),
        }
    }
}

fn changed(what: String, from: &dyn InWords, to: &dyn InWords) -> String {
    join!("{0}: {1} → {2}", what, from, to)
}

fn spaced<T: InWords>(values: &[T]) -> String {
    listed(&values.iter().map(InWords::in_words).collect::<Vec<_>>(), " ")
}

/// Of something in the bin.
fn thing_name(kind: ThingKind, name: &Words) -> String {
    if name.is_empty() {
        text(&kind)
    } else {
        join!("{0} ({1})", name, kind)
    }
}

impl InWords for Figure {
    fn in_words(&self) -> String {
        match self {
            Figure::Level => t!("Level"),
            Figure::Xp => t!("XP"),
            Figure::FullHitPoints => t!("Full HP"),
            Figure::CurrentHitPoints => t!("Current HP"),
            Figure::HitPoints => t!("Hit points"),
            Figure::Banked => t!("Gold at home"),
            Figure::Score(ability) => ability.in_words(),
            Figure::Stat(stat) => stat.in_words(),
            Figure::Coins(coin) => coin.in_words(),
        }
    }
}

impl InWords for Trial {
    fn in_words(&self) -> String {
        match self {
            Trial::Skill(skill) => skill.in_words(),
            Trial::Talent(talent) => talent.in_words(),
            Trial::Ability(ability) => ability.in_words(),
            Trial::Plain => t!("Check"),
        }
    }
}
