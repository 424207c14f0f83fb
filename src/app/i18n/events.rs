//! The sentences of the log. Each follows the name of whoever it is about.

use super::figures::{level_bonus, level_bonus_label};
use super::{InWords, listed, text};
use six_twenties::campaign::log::event::{Figure, ThingKind, Trial};
use six_twenties::campaign::stat::Stat;
use six_twenties::content::item::Usage;
use six_twenties::engine::Event;
use six_twenties::rules::conditions::ConditionKind;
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
            Event::Handful { purpose, faces } => join!("{0}: {1}", purpose, spaced(faces)),
            Event::TestPassed {
                total,
                comparison,
                target,
            } => t!(
                "Success: {total} {comparison} {target}.",
                total,
                comparison,
                target
            ),
            Event::TestFailed {
                total,
                comparison,
                target,
            } => t!(
                "Failure: needed {comparison} {target}, rolled {total}.",
                comparison,
                target,
                total
            ),
            Event::RollSaved { notation } => t!("Saved the roll {notation}.", notation),
            Event::RollForgotten { notation } => t!("Removed the saved roll {notation}.", notation),
            Event::Consulted { table, result } => t!("{table}: {result}", table, result),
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
            Event::TookClass { class } => t!("Takes the class {class}.", class),
            Event::StartsWithHitPoints { hit_points } => {
                t!("Starts with {hit_points} HP.", hit_points)
            }
            Event::StartsWithGold { gold } => t!("Starts with {gold} gp.", gold),
            Event::TookKit { paid } => t!("Takes the starting kit, and pays {paid}.", paid),
            Event::LearntTheTrade => t!("Takes starting spells and skills."),
            Event::Named { name } => t!("Is named {name}.", name),
            Event::Saved {
                save,
                total,
                needed,
            } => t!(
                "Saves ({save}): {total} against {needed}.",
                save,
                total,
                needed
            ),
            Event::FailedSave {
                save,
                total,
                needed,
            } => t!(
                "Fails the save ({save}): {total} against {needed}.",
                save,
                total,
                needed
            ),
            Event::Damaged { amount, left } => {
                t!("Takes {amount} damage: {left} HP left.", amount, left)
            }
            Event::Healed { amount, current } => {
                t!("Heals {amount}: now {current} HP.", amount, current)
            }
            Event::Wasted {
                lost,
                hardship,
                maximum,
            } => t!(
                "Wastes away by {lost} HP ({hardship}): maximum {maximum}.",
                lost,
                hardship,
                maximum
            ),
            Event::WastedToTheBone {
                lost,
                hardship,
                maximum,
            } => t!(
                "Wastes away by {lost} HP ({hardship}), stopping at 1 HP a hit die: maximum {maximum}.",
                lost,
                hardship,
                maximum
            ),
            Event::Drained {
                points,
                total,
                maximum,
            } => t!(
                "Is drained by {points} points, {total}% in all: maximum {maximum} HP.",
                points,
                total,
                maximum
            ),
            Event::Wounded { cap, maximum } => t!(
                "Is wounded, with a cap of {cap}%: maximum {maximum} HP.",
                cap,
                maximum
            ),
            Event::WoundChangesNothing { cap, maximum } => t!(
                "Is wounded, but a cap of {cap}% leaves the maximum at {maximum} HP.",
                cap,
                maximum
            ),
            Event::Cursed { amount, maximum } => {
                t!(
                    "Is cursed for {amount} HP: maximum {maximum}.",
                    amount,
                    maximum
                )
            }
            Event::CursedByPercent { percent, maximum } => {
                t!(
                    "Is cursed for {percent}%: maximum {maximum} HP.",
                    percent,
                    maximum
                )
            }
            Event::Cured { layer, maximum } => {
                t!("Cured ({layer}): maximum {maximum} HP.", layer, maximum)
            }
            Event::DrainRestored { points, maximum } => t!(
                "Restoration clears {points} points of drain: maximum {maximum} HP.",
                points,
                maximum
            ),
            Event::Falls => t!("Is at 0 HP."),
            Event::Died => t!("Dies."),
            Event::Raised { base, before } => t!(
                "Lives again, at 1 HP. Base HP are {base}, and were {before}.",
                base,
                before
            ),
            Event::Earned { xp, total } => t!("Earns {xp} XP: {total} in all.", xp, total),
            Event::XpLost { xp } => t!("Forgoes {xp} XP: one award gives one level at most.", xp),
            Event::MayLevel { level } => t!("Has the XP for level {level}.", level),
            Event::Paid { fee, way, length } => {
                t!("Pays {fee} gp: {way}, {length}.", fee, way, length)
            }
            Event::TrainingEnds { way } => t!("Finishes training ({way}), and rolls.", way),
            Event::Abandoned { way } => t!("Abandons training ({way}). The gold stays spent.", way),
            Event::Levelled {
                level,
                gain,
                maximum,
            } => t!(
                "Reaches level {level} and gains {gain} HP: maximum {maximum}.",
                level,
                gain,
                maximum
            ),
            Event::Improved { total, base } => {
                t!("Improves: {total} HP, up from {base}.", total, base)
            }
            Event::NotImproved { total, base } => {
                t!("No better: {total} does not beat {base} HP.", total, base)
            }
            Event::Missed { weapon, reaches } => {
                t!(
                    "{weapon}: miss, reaching only AC {reaches}.",
                    weapon,
                    reaches
                )
            }
            Event::Hit { weapon, reaches } => {
                t!("{weapon}: hit, reaching AC {reaches}.", weapon, reaches)
            }
            Event::HitUpTo { weapon, reaches } => {
                t!("{weapon}: hits AC {reaches} or worse.", weapon, reaches)
            }
            Event::Threshold { threshold } => t!("Threshold of {threshold} reached.", threshold),
            Event::Critical => t!("Critical hit!"),
            Event::Dealt { damage } => t!("Deals {damage} damage.", damage),
            Event::MayDisarm => t!("The target must save or be disarmed."),
            Event::MayStun => t!("The target must save or be stunned for a round."),
            Event::ExtraAttack => t!("Earns an extra attack, which cannot earn another."),
            Event::TargetStunned { rounds } => {
                t!(
                    "The target is stunned for {rounds} {rounds:round|rounds}.",
                    rounds
                )
            }
            Event::TargetDisarmed => t!("The target is disarmed."),
            Event::TargetWounded { cap } => t!("The target is wounded, with a cap of {cap}%.", cap),
            Event::Stunned { rounds } => {
                t!("Is stunned for {rounds} {rounds:round|rounds}.", rounds)
            }
            Event::Disarmed => t!("Is disarmed."),
            Event::Unharmed => t!("Is unharmed by that weapon."),
            Event::Caught => t!("Catches it, and takes no harm."),
            Event::LosesLevels { levels } => t!(
                "Is drained of {levels} {levels:level|levels}, by your rulebook.",
                levels
            ),
            Event::Slain => t!("Is slain."),
            Event::HitsHelpless { weapon } => {
                t!("{weapon}: hits a helpless target without a roll.", weapon)
            }
            Event::Misses { count } => t!("Attacks that miss: {count}.", count),
            Event::PicksUpWeapon => t!("Picks the weapon up instead of attacking."),
            Event::Dithers => t!("Is confused, and does nothing."),
            Event::TurnsOnFriends => t!("Is confused, and attacks a friend."),
            Event::TakesHalf => t!("Resists half the damage."),
            Event::Regenerates { amount, current } => {
                t!("Regenerates {amount}: now {current} HP.", amount, current)
            }
            Event::StaysDown => t!("Will not rise again."),
            Event::Rises { hit_points } => t!("Rises again, with {hit_points} HP!", hit_points),
            Event::Uses { name } if name.is_empty() => t!("Uses an ability."),
            Event::Uses { name } => t!("Uses {name}.", name),
            Event::UsesItem { item, usage } => match usage {
                Usage::Use => t!("Uses {name}.", name = item),
                Usage::Drink => t!("Drinks {item}.", item),
                Usage::Read => t!("Reads {item}.", item),
                Usage::Throw => t!("Throws {item}.", item),
            },
            Event::ChargesLeft { left } => t!("Charges left: {left}.", left),
            Event::UsesLeftToday { left } => t!("Uses left today: {left}.", left),
            Event::ReachesHitDice { hit_dice } => t!(
                "It reaches {hit_dice} {hit_dice:hit die|hit dice}, weakest first.",
                hit_dice
            ),
            Event::ReachesCreatures { creatures } => t!(
                "It reaches up to {creatures} {creatures:creature|creatures}.",
                creatures
            ),
            Event::Unaffected => t!("Is not affected."),
            Event::AlwaysSaves => t!("Saves without a roll."),
            Event::WouldHeal { amount } => t!("It heals {amount} HP.", amount),
            Event::NoTargets => t!("No target was chosen, so the referee applies it."),
            Event::NotAutomated => t!("What it does is left to the referee."),
            Event::LeftToReferee { note } => t!("For the referee: {note}", note),
            Event::ConditionBegins { kind } => beginning(*kind),
            Event::ConditionEnds {
                kind: ConditionKind::Asleep,
            } => t!("Wakes up."),
            Event::ConditionEnds {
                kind: ConditionKind::Darkness,
            } => t!("The darkness lifts."),
            Event::ConditionEnds { kind } => t!(
                "Is no longer {condition}.",
                condition = text(kind).to_lowercase()
            ),
            Event::DiesIn { span } => t!("Dies in {span} unless cured.", span),
            Event::DiesInRounds { rounds } => {
                t!("Dies in {span} unless cured.", span = in_rounds(*rounds))
            }
            Event::Bought { item, count, paid } => {
                t!("Buys {item} ×{count} for {paid}.", item, count, paid)
            }
            Event::Took { item, count } => t!("Takes {item} ×{count}.", item, count),
            Event::Sold { item, count, price } => {
                t!("Sells {item} ×{count} for {price}.", item, count, price)
            }
            Event::Dropped { item } => t!("Drops {item}.", item),
            Event::Equipped { item } => t!("Equips {item}.", item),
            Event::PutAway { item } => t!("Puts away {item}.", item),
            Event::UsedOne { item, left } => t!("{item}: uses one, {left} left.", item, left),
            Event::Shot { left } => t!("Ammunition left: {left}.", left),
            Event::Recovered { item, count } => t!("Picks up {item} ×{count}.", item, count),
            Event::Contributed { item, count } => t!(
                "Puts {item} ×{count} into the shared treasure.",
                item,
                count
            ),
            Event::Banked { carried, at_home } => {
                t!(
                    "Carries {carried} gp, and has {at_home} gp at home.",
                    carried,
                    at_home
                )
            }
            Event::Lit { item, left } => t!("Lights {item}: {left} left.", item, left),
            Event::Succeeded { stat } => t!("{stat}: success.", stat),
            Event::Failed { stat } => t!("{stat}: failure.", stat),
            Event::Passed {
                trial,
                total,
                target,
            } => t!(
                "{trial}: success, {total} against {target}.",
                trial,
                total,
                target
            ),
            Event::FellShort {
                trial,
                total,
                target,
            } => t!(
                "{trial}: failure, {total} against {target}.",
                trial,
                total,
                target
            ),
            Event::Scored { trial, total } => t!("{trial}: {total}.", trial, total),
            Event::Allotted {
                skill,
                points,
                level,
            } => t!(
                "{skill}: {points} {points:point|points} from level {level}.",
                skill,
                points,
                level
            ),
            Event::Spread => t!("Spreads the remaining skill points."),
            Event::SkillPoints { points } => t!("Has {points} skill points to spread.", points),
            Event::NotTurned => t!("The undead are not turned."),
            Event::Turned { hit_dice } => t!(
                "Turns {hit_dice} hit dice of undead, and always at least one of them.",
                hit_dice
            ),
            Event::DestroyedUndead { hit_dice } => t!(
                "Destroys {hit_dice} hit dice of undead, and always at least one of them.",
                hit_dice
            ),
            Event::StaysLoyal => t!("Stays loyal."),
            Event::Deserts => t!("Fails the loyalty check, and will not go on."),
            Event::PaidWage { retainer, paid } => {
                t!("Pays {retainer} a wage of {paid}.", retainer, paid)
            }
            Event::Learnt { spell } => t!("Learns {spell}.", spell),
            Event::Unlearnt { spell } => t!("Strikes {spell} from the spellbook.", spell),
            Event::Memorised { spell } => t!("Memorises {spell}.", spell),
            Event::Forgot { spell } => t!("Forgets {spell}.", spell),
            Event::MemorisedAgain { count } => {
                t!("Memorises {count} {count:spell|spells} again.", count)
            }
            Event::Cast { spell } => t!("Casts {spell}.", spell),
            Event::CastThrough { spell, power } => {
                t!("Casts {spell} through {power}.", spell, power)
            }
            Event::PointsLeft { left, pool } => t!("Points left: {left} of {pool}.", left, pool),
            Event::Lasts { span } => t!("It lasts {span}.", span),
            Event::LastsRounds { rounds } => t!("It lasts {span}.", span = in_rounds(*rounds)),
            Event::Refreshed => t!("Regains slots or points."),
            Event::TimePassed { span } => t!("Time passes: {span}.", span),
            Event::TakesUp { activity } => t!("Activity: {activity}.", activity),
            Event::Afflicted { hardship } => t!(
                "{hardship}: loses 1 HP of the maximum each day. Ending it will stop the loss, but give nothing back.",
                hardship
            ),
            Event::AfflictedUntilRest { hardship } => t!(
                "{hardship}: loses 1 HP of the maximum each day. Once it ends, each day of rest gives 1 back.",
                hardship
            ),
            Event::AfflictionEnds { hardship } => t!("{hardship} is over.", hardship),
            Event::EffectBegins { name } => t!("{name} begins.", name),
            Event::EffectEnds { name } => t!("{name} ends.", name),
            Event::StunEnds => t!("Is no longer stunned."),
            Event::LightGoesOut { name } => t!("The light goes out: {name}.", name),
            Event::Marches { place } => t!("Marches in place {place}.", place),
            Event::TakesShare { share } => {
                t!(
                    "Takes a share of {share}, and leaves the gold at home.",
                    share
                )
            }
            Event::HoardEdited => t!("Shared treasure edited."),
            Event::NoTreasure => t!("There is no treasure."),
            Event::Treasure { worth } => t!(
                "To the shared treasure: {worth} gp in coins and valuables.",
                worth
            ),
            Event::TreasureItem { item } => t!("To the shared treasure: {item}.", item),
            Event::JoinsTheFight { monster, number } => {
                t!("Into the fight: {monster} ×{number}.", monster, number)
            }
            Event::LeavesTheFight { monster } => t!("Out of the fight: {monster}.", monster),
            Event::Rallied => t!("The rest of the party joins the fight."),
            Event::AbsentTonight => t!("Is absent tonight."),
            Event::AbsentFromFight => t!("Stays out of this fight."),
            Event::Present => t!("Is with the party again."),
            Event::EncounterPrepared { name } if name.is_empty() => t!("Encounter prepared."),
            Event::EncounterPrepared { name } => t!("Encounter prepared: {name}.", name),
            Event::EncounterBegins { name } if name.is_empty() => t!("The encounter begins."),
            Event::EncounterBegins { name } => t!("The encounter begins: {name}.", name),
            Event::Surprised { side } => t!("{side}: surprised!", side),
            Event::NotSurprised { side } => t!("{side}: not surprised.", side),
            Event::Reacts { reaction } => t!("Reaction: {reaction}.", reaction),
            Event::Round { round } => t!("Round {round}.", round),
            Event::MoraleDue => t!("The rest should check morale."),
            Event::Routed => t!("Morale breaks: they flee or yield."),
            Event::HoldsFirm => t!("Morale holds."),
            Event::FightEnds { xp } => t!("The fight ends, for {xp} XP.", xp),
            Event::DungeonTurn { turn } => t!("Turn {turn}.", turn),
            Event::RestsATurn { turn } => t!("Turn {turn}: the party rests.", turn),
            Event::RestDue => t!("The party must rest for a turn."),
            Event::NoWanderers => t!("No wandering monsters."),
            Event::WanderingChanged => t!("Wandering monsters changed."),
            Event::LeavesDungeon => t!("The party leaves the dungeon."),
            Event::Mapped { width, height } => {
                t!("The map is {width} by {height} hexes.", width, height)
            }
            Event::HexEdited { hex } => t!("Hex {hex} edited.", hex),
            Event::Stocked { hex, lairs } => t!(
                "Hex {hex} is stocked with {lairs} new {lairs:lair|lairs}.",
                hex,
                lairs
            ),
            Event::StockedRegion { hexes, lairs } => t!(
                "Stocked {hexes} {hexes:hex|hexes} with {lairs} {lairs:lair|lairs}.",
                hexes,
                lairs
            ),
            Event::LairMade { monster } => t!("Lair made: {monster}.", monster),
            Event::LairRemoved { monster } => t!("Lair removed: {monster}.", monster),
            Event::LairRerolled { monster, part } => {
                t!("Lair re-rolled: {monster} ({part}).", monster, part)
            }
            Event::LairEdited { monster } => t!("Lair edited: {monster}.", monster),
            Event::LairPlaced { monster, hex } => {
                t!("Lair placed in hex {hex}: {monster}.", hex, monster)
            }
            Event::LairShelved { monster } => {
                t!(
                    "Lair taken off the map, and kept prepared: {monster}.",
                    monster
                )
            }
            Event::LairCleared { monster } => t!("Lair cleared: {monster}.", monster),
            Event::Secured { hex } => t!("Hex {hex} is secured.", hex),
            Event::Arrives { hex, terrain } => t!("Now in hex {hex} ({terrain}).", hex, terrain),
            Event::SetsOut { hex } => t!("Heading for hex {hex}.", hex),
            Event::Regrouped { groups } => t!("Groups in the party: {groups}.", groups),
            Event::Travels {
                hex,
                terrain,
                to_go,
            } => t!(
                "Now in hex {hex} ({terrain}), with {to_go} to go.",
                hex,
                terrain,
                to_go
            ),
            Event::Trudges { hex } => t!("On the way, but still in hex {hex}.", hex),
            Event::FindsNothing { hex, target } => {
                t!("Nothing found in hex {hex} (target {target}).", hex, target)
            }
            Event::FindsLair { monster, sign } => {
                t!("Lair found: {monster}. {sign}", monster, sign)
            }
            Event::Meets { monster, number } => {
                t!("Encounter: {monster} ×{number}!", monster, number)
            }
            Event::Camps { span } => t!("The party camps for {span}.", span),
            Event::Eats { rations, left } => {
                t!(
                    "Eats {rations} {rations:ration|rations}: {left} left.",
                    rations,
                    left
                )
            }
            Event::Drinks { full_skins } => {
                t!("Empties a waterskin: {full_skins} still full.", full_skins)
            }
            Event::GivenRation { giver } => t!("Takes a ration from {giver}.", giver),
            Event::StaysWild { monster, target } => {
                t!("Needed {target}: {monster} stays wild.", target, monster)
            }
            Event::Tames { companion } => t!("Gains a companion: {companion}.", companion),
            Event::Teaches {
                companion,
                trick,
                length,
            } => t!(
                "Starts teaching {companion} “{trick}”, which takes {length}.",
                companion,
                trick,
                length
            ),
            Event::LearnsTrick { companion, trick } => {
                t!("{companion} learns “{trick}”.", companion, trick)
            }
            Event::Releases { companion } => t!("Parts with {companion}.", companion),
            Event::Feeds { cost, companion } => {
                t!(
                    "Pays {cost} gp in supplies for {companion}.",
                    cost,
                    companion
                )
            }
            Event::CannotFeed { companion } => t!(
                "Cannot pay for supplies: {companion} stops learning and healing.",
                companion
            ),
            Event::GrowsUp { companion } => t!("{companion} is fully grown.", companion),
            Event::DiesOfAge { companion } => t!("{companion} dies of old age.", companion),
            Event::RulesChanged => t!("House rules changed."),
            Event::Imported => t!("Import complete."),
            Event::CampaignNamed { name } => t!("The campaign is named {name}.", name),
            Event::CampaignOpened => t!("Campaign opened."),
            Event::CampaignDeleted { characters } => t!(
                "A campaign is deleted. Characters moved to this one’s bin: {characters}.",
                characters
            ),
            Event::Brewed { kind, name } => t!("Homebrew saved ({kind}): {name}", kind, name),
            Event::Unbrewed { name } => t!("Removed from homebrew: {name}", name),
            Event::PackAdded { name, entries } => t!(
                "Added the pack {name}, with {entries} {entries:entry|entries}.",
                name,
                entries
            ),
            Event::PackNamed { name } => t!("The pack is named {name}.", name),
            Event::MovedToBin { kind, name } => {
                t!("To the bin: {name}.", name = thing_name(*kind, name))
            }
            Event::TakenFromBin { kind, name } => {
                t!("Back from the bin: {name}.", name = thing_name(*kind, name))
            }
            Event::DeletedForGood { kind, name } => {
                t!("Deleted for good: {name}.", name = thing_name(*kind, name))
            }
            Event::LogForgotten { lines } => {
                t!("The oldest {lines} lines of the log are deleted.", lines)
            }
            Event::PageUnreadable { lines } => {
                t!(
                    "A page of the log, with {lines} lines, cannot be read.",
                    lines
                )
            }
            Event::Other { what, details } => join!("{0}: {1}", what, spaced(details)),
        }
    }
}

fn beginning(kind: ConditionKind) -> String {
    match kind {
        ConditionKind::Other => t!("An effect begins."),
        ConditionKind::Stun => t!("Is stunned."),
        ConditionKind::Light => t!("Has a light."),
        ConditionKind::Darkness => t!("Is in darkness."),
        ConditionKind::Asleep => t!("Falls asleep."),
        ConditionKind::Paralysed => t!("Is paralysed."),
        ConditionKind::Held => t!("Is held."),
        ConditionKind::Petrified => t!("Turns to stone."),
        ConditionKind::Turned => t!("Is turned, and flees."),
        ConditionKind::Afraid => t!("Is afraid."),
        ConditionKind::Charmed => t!("Is charmed."),
        ConditionKind::Confused => t!("Is confused."),
        ConditionKind::Blind => t!("Is blinded."),
        ConditionKind::Entangled => t!("Is entangled."),
        ConditionKind::Feebleminded => t!("Is feebleminded."),
        ConditionKind::Silenced => t!("Is silenced."),
        ConditionKind::Disarmed => t!("Is disarmed."),
        ConditionKind::Invisible => t!("Becomes invisible."),
        ConditionKind::Hasted => t!("Is hasted."),
        ConditionKind::Poisoned => t!("Is poisoned."),
        ConditionKind::Diseased => t!("Catches a disease."),
        ConditionKind::Rising => t!("Is down, but will rise again."),
    }
}

fn changed(what: String, from: &dyn InWords, to: &dyn InWords) -> String {
    join!("{0}: {1} → {2}", what, from, to)
}

fn spaced<T: InWords>(values: &[T]) -> String {
    listed(
        &values.iter().map(InWords::in_words).collect::<Vec<_>>(),
        " ",
    )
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

fn in_rounds(rounds: i64) -> String {
    t!("{rounds} {rounds:round|rounds}", rounds)
}
