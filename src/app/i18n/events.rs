//! The sentences of the log. Each follows the name of whoever it is about.

use super::figures::{level_bonus, level_bonus_label};
use super::{InWords, listed, text};
use six_twenties::campaign::log::event::{Figure, ThingKind, Trial};
use six_twenties::campaign::stat::Stat;
use six_twenties::content::item::Usage;
use six_twenties::engine::Event;
use six_twenties::rules::bonuses::written_strength;
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::hit_points::Hardship;
use six_twenties::units::Words;

impl InWords for Event {
    fn in_words(&self) -> String {
        match self {
            Event::Overruled => t!(events.overruled),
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
            } => t!(events.test_passed, total, comparison, target),
            Event::TestFailed {
                total,
                comparison,
                target,
            } => t!(events.test_failed, comparison, target, total),
            Event::RollSaved { notation } => t!(events.roll_saved, notation),
            Event::RollForgotten { notation } => t!(events.roll_forgotten, notation),
            Event::Consulted { table, result } => t!(events.consulted, table, result),
            Event::Joined => t!(events.joined),
            Event::Binned => t!(events.binned),
            Event::Restored => t!(events.restored),
            Event::Destroyed => t!(events.destroyed),
            Event::Edited => t!(events.edited),
            Event::Renamed { from, to } => changed(t!(common.name), from, to),
            Event::ClassRenamed { from, to } => changed(t!(common.class), from, to),
            Event::HitDieChanged { from, to } => changed(t!(common.hit_die), from, to),
            Event::ArmourChanged { from, to } => changed(t!(common.armour), from, to),
            Event::ArmourClassChanged { from, to } => changed(t!(common.armour_class), from, to),
            Event::Changed {
                figure: Figure::Stat(Stat::LevelBonus),
                from,
                to,
            } => changed(level_bonus_label(), &level_bonus(*from), &level_bonus(*to)),
            Event::Changed { figure, from, to } => changed(text(figure), from, to),
            Event::TookClass { class } => t!(events.took_class, class),
            Event::LeftClass { class } => t!(events.left_class, class),
            Event::KeptTyped { part } => t!(events.kept_typed, part = text(part).to_lowercase()),
            Event::TookRace { race } if race.is_empty() => t!(events.took_race, race = "—"),
            Event::TookRace { race } => t!(events.took_race, race),
            Event::StrengthChanged { from, to } => changed(
                t!(names.strength),
                &written_strength(from.0, from.1),
                &written_strength(to.0, to.1),
            ),
            Event::TookGame { game } => t!(events.took_game, game),
            Event::TypedMayBeStale => t!(events.typed_may_be_stale),
            Event::AcSetAside { ac } => t!(events.ac_set_aside, ac),
            Event::PointsTakenBack { points } => t!(events.points_taken_back[points], points),
            Event::Overloaded => t!(events.overloaded),
            Event::CannotAfford { item } => t!(events.cannot_afford, item),
            Event::Edged { edge, other, kept } => t!(events.edged, edge, other, kept),
            Event::StartsWithHitPoints { hit_points } => {
                t!(events.starts_with_hit_points, hit_points)
            }
            Event::StartsWithGold { gold } => t!(events.starts_with_gold, gold),
            Event::TookKit { paid } => t!(events.took_kit, paid),
            Event::LearntTheTrade => t!(events.learnt_the_trade),
            Event::ReturnedKit => t!(events.returned_kit),
            Event::Named { name } => t!(events.named, name),
            Event::Saved {
                save,
                total,
                needed,
            } => t!(events.saves_save_total_against, save, total, needed),
            Event::FailedSave {
                save,
                total,
                needed,
            } => t!(events.fails_save_against, save, total, needed),
            Event::Damaged { amount, left } => {
                t!(events.takes_damage_hp_left[amount][left], amount, left)
            }
            Event::Healed { amount, current } => {
                t!(events.healed, amount, current)
            }
            Event::Wasted {
                lost,
                hardship,
                name,
                maximum,
            } => t!(
                events.wasted,
                lost,
                hardship = affliction(*hardship, name),
                maximum
            ),
            Event::WastedToTheBone {
                lost,
                hardship,
                name,
                maximum,
            } => t!(
                events.wasted_to_the_bone,
                lost,
                hardship = affliction(*hardship, name),
                maximum
            ),
            Event::Drained {
                points,
                total,
                maximum,
            } => t!(events.drained[points], points, total, maximum),
            Event::Wounded { cap, maximum } => t!(events.wounded, cap, maximum),
            Event::WoundChangesNothing { cap, maximum } => {
                t!(events.wound_changes_nothing, cap, maximum)
            }
            Event::Cursed { amount, maximum } => {
                t!(events.cursed, amount, maximum)
            }
            Event::CursedByPercent { percent, maximum } => {
                t!(events.cursed_by_percent, percent, maximum)
            }
            Event::Cured { layer, maximum } => {
                t!(events.cured, layer, maximum)
            }
            Event::DrainRestored { points, maximum } => {
                t!(events.drain_restored[points], points, maximum)
            }
            Event::Falls => t!(events.falls),
            Event::Died => t!(events.died),
            Event::Raised { base, before } => t!(events.raised, base, before),
            Event::Earned { xp, total } => t!(events.earned, xp, total),
            Event::XpLost { xp } => t!(events.xp_lost, xp),
            Event::MayLevel { level } => t!(events.may_level, level),
            Event::AsClass { class } => t!(events.as_class, class),
            Event::Paid { fee, way, length } => {
                t!(events.paid, fee, way, length)
            }
            Event::TrainingEnds { way } => t!(events.training_ends, way),
            Event::Abandoned { way } => t!(events.abandoned, way),
            Event::Levelled {
                level,
                gain,
                maximum,
            } => t!(events.levelled, level, gain, maximum),
            Event::Improved { total, base } => {
                t!(events.improved, total, base)
            }
            Event::NotImproved { total, base } => {
                t!(events.not_improved, total, base)
            }
            Event::Missed { weapon, reaches } => {
                t!(events.missed, weapon, reaches)
            }
            Event::Hit { weapon, reaches } => {
                t!(events.hit, weapon, reaches)
            }
            Event::HitUpTo { weapon, reaches } => {
                t!(events.hit_up_to, weapon, reaches)
            }
            Event::Threshold { threshold } => t!(events.threshold, threshold),
            Event::Critical => t!(events.critical),
            Event::Dealt { damage } => t!(events.dealt[damage], damage),
            Event::MayDisarm => t!(events.may_disarm),
            Event::MayStun => t!(events.may_stun),
            Event::ExtraAttack => t!(events.extra_attack),
            Event::TargetStunned { rounds } => {
                t!(events.target_stunned[rounds], rounds)
            }
            Event::TargetDisarmed => t!(events.target_disarmed),
            Event::TargetWounded { cap } => t!(events.target_wounded, cap),
            Event::Stunned { rounds } => {
                t!(events.stunned[rounds], rounds)
            }
            Event::Disarmed => t!(events.disarmed),
            Event::Unharmed => t!(events.unharmed),
            Event::Caught => t!(events.caught),
            Event::LosesLevels { levels } => t!(events.loses_levels[levels], levels),
            Event::Slain => t!(events.slain),
            Event::HitsHelpless { weapon } => {
                t!(events.hits_helpless, weapon)
            }
            Event::Misses { count } => t!(events.misses, count),
            Event::PicksUpWeapon => t!(events.picks_up_weapon),
            Event::Dithers => t!(events.dithers),
            Event::TurnsOnFriends => t!(events.turns_on_friends),
            Event::TakesHalf => t!(events.takes_half),
            Event::Regenerates { amount, current } => {
                t!(events.regenerates, amount, current)
            }
            Event::StaysDown => t!(events.stays_down),
            Event::Rises { hit_points } => t!(events.rises, hit_points),
            Event::Uses { name } if name.is_empty() => t!(events.uses_an_ability),
            Event::Uses { name } => t!(events.uses_name, name),
            Event::UsesItem { item, usage } => match usage {
                Usage::Use => t!(events.uses_name, name = item),
                Usage::Drink => t!(events.drinks_item, item),
                Usage::Read => t!(events.reads_item, item),
                Usage::Throw => t!(events.throws_item, item),
            },
            Event::ChargesLeft { left } => t!(events.charges_left, left),
            Event::UsesLeftToday { left } => t!(events.uses_left_today, left),
            Event::ReachesHitDice { hit_dice } => t!(events.reaches_hit_dice[hit_dice], hit_dice),
            Event::ReachesCreatures { creatures } => {
                t!(events.reaches_creatures[creatures], creatures)
            }
            Event::Unaffected => t!(events.unaffected),
            Event::AlwaysSaves => t!(events.always_saves),
            Event::WouldHeal { amount } => t!(events.would_heal, amount),
            Event::NoTargets => t!(events.no_targets),
            Event::NotAutomated => t!(common.what_does_left_referee),
            Event::LeftToReferee { note } => t!(common.for_the_referee, note),
            Event::ConditionBegins { kind } => beginning(*kind),
            Event::ConditionEnds {
                kind: ConditionKind::Asleep,
            } => t!(events.wakes_up),
            Event::ConditionEnds {
                kind: ConditionKind::Darkness,
            } => t!(events.the_darkness_lifts),
            Event::ConditionEnds { kind } => t!(
                events.no_longer_condition,
                condition = text(kind).to_lowercase()
            ),
            Event::DiesIn { span } => t!(events.dies_in, span),
            Event::DiesInRounds { rounds } => {
                t!(events.dies_in, span = in_rounds(*rounds))
            }
            Event::Bought { item, count, paid } => {
                t!(events.bought, item, count, paid)
            }
            Event::Took { item, count } => t!(events.took, item, count),
            Event::Sold { item, count, price } => {
                t!(events.sold, item, count, price)
            }
            Event::Dropped { item } => t!(events.drops_item, item),
            Event::Equipped { item } => t!(events.equipped, item),
            Event::PutAway { item } => t!(events.put_away, item),
            Event::UsedOne { item, left } => t!(events.used_one[left], item, left),
            Event::Shot { left } => t!(events.shot, left),
            Event::Recovered { item, count } => t!(events.recovered, item, count),
            Event::Contributed { item, count } => t!(events.contributed, item, count),
            Event::Banked { carried, at_home } => {
                t!(events.carries_gp_gp_home, carried, at_home)
            }
            Event::Lit { item, left } => t!(events.lit[left], item, left),
            Event::Succeeded { stat } => t!(events.succeeded, stat),
            Event::Failed { stat } => t!(events.failed, stat),
            Event::Passed {
                trial,
                total,
                target,
            } => t!(events.passed, trial, total, target),
            Event::FellShort {
                trial,
                total,
                target,
            } => t!(events.fell_short, trial, total, target),
            Event::Scored { trial, total } => t!(events.scored, trial, total),
            Event::Allotted {
                skill,
                points,
                level,
            } => t!(events.allotted[points], skill, points, level),
            Event::Spread => t!(events.spread),
            Event::SkillPoints { points } => t!(events.skill_points[points], points),
            Event::NotTurned => t!(events.not_turned),
            Event::Turned { hit_dice } => t!(events.turns_hit_dice_undead, hit_dice),
            Event::DestroyedUndead { hit_dice } => t!(events.destroyed_undead, hit_dice),
            Event::TurnedCreatures {
                creatures,
                destroyed: false,
            } => t!(events.turns_creatures[creatures], creatures),
            Event::TurnedCreatures {
                creatures,
                destroyed: true,
            } => t!(events.destroys_creatures[creatures], creatures),
            Event::StaysLoyal => t!(events.stays_loyal),
            Event::Deserts => t!(events.deserts),
            Event::PaidWage { retainer, paid } => {
                t!(events.paid_wage, retainer, paid)
            }
            Event::Learnt { spell } => t!(events.learnt, spell),
            Event::Unlearnt { spell } => t!(events.unlearnt, spell),
            Event::Memorised { spell } => t!(events.memorised, spell),
            Event::Forgot { spell } => t!(events.forgot, spell),
            Event::MemorisedAgain { count } => {
                t!(events.memorised_again[count], count)
            }
            Event::Cast { spell } => t!(events.cast, spell),
            Event::CastThrough { spell, power } => {
                t!(events.cast_through, spell, power)
            }
            Event::PointsLeft { left, pool } => t!(events.points_left, left, pool),
            Event::Lasts { span } => t!(events.lasts, span),
            Event::LastsRounds { rounds } => t!(events.lasts, span = in_rounds(*rounds)),
            Event::Refreshed => t!(events.refreshed),
            Event::Prepared { spell } => t!(events.prepares_spell, spell),
            Event::Unprepared { spell } => t!(events.unprepares_spell, spell),
            Event::SlotsLeft { level, left } => t!(events.slots_left, level, left),
            Event::TimePassed { span } => t!(events.time_passed, span),
            Event::TakesUp { activity } => t!(events.takes_up, activity),
            Event::Afflicted { hardship, name } => {
                t!(events.afflicted, hardship = affliction(*hardship, name))
            }
            Event::AfflictedUntilRest { hardship, name } => t!(
                events.afflicted_until_rest,
                hardship = affliction(*hardship, name)
            ),
            Event::AfflictionEnds { hardship, name } => t!(
                events.affliction_ends,
                hardship = affliction(*hardship, name)
            ),
            Event::EffectBegins { name } => t!(events.effect_begins, name),
            Event::EffectEnds { name } => t!(events.effect_ends, name),
            Event::StunEnds => t!(events.stun_ends),
            Event::LightGoesOut { name } => t!(events.light_goes_out, name),
            Event::PaysUpkeep { cost } => t!(events.pays_upkeep, cost),
            Event::OwesUpkeep { owed } => t!(events.owes_upkeep, owed),
            Event::Written { text, .. } => text.clone(),
            Event::NoteKept { title } => listed(&[t!(events.note_kept), title.clone()], ": "),
            Event::Scheduled { title, wait } => t!(events.scheduled, title, wait),
            Event::FallsDue { title, .. } => t!(events.falls_due, title),
            Event::DealtWith { title, .. } => t!(events.dealt_with, title),
            Event::ClockStops { left } => t!(events.clock_stops, left),
            Event::Marches { place } => t!(events.marches, place),
            Event::TakesShare { share } => {
                t!(events.takes_share, share)
            }
            Event::HoardEdited => t!(events.hoard_edited),
            Event::NoTreasure => t!(events.no_treasure),
            Event::UnknownTreasure { letter } => t!(events.unknown_treasure, letter),
            Event::PassesBy { monster } => t!(events.passes_by, monster),
            Event::Treasure { worth } => t!(events.treasure, worth),
            Event::TreasureItem { item } => t!(events.treasure_item, item),
            Event::JoinsTheFight { monster, number } => {
                t!(events.joins_the_fight, monster, number)
            }
            Event::LeavesTheFight { monster } => t!(events.leaves_the_fight, monster),
            Event::Rallied => t!(events.rallied),
            Event::AbsentTonight => t!(events.absent_tonight),
            Event::AbsentFromFight => t!(events.absent_from_fight),
            Event::Present => t!(events.present),
            Event::EncounterPrepared { name } if name.is_empty() => t!(events.encounter_prepared),
            Event::EncounterPrepared { name } => t!(events.encounter_prepared_name, name),
            Event::EncounterBegins { name } if name.is_empty() => t!(events.the_encounter_begins),
            Event::EncounterBegins { name } => t!(events.encounter_begins_name, name),
            Event::Surprised { side } => t!(events.side_surprised, side),
            Event::NotSurprised { side } => t!(events.not_surprised, side),
            Event::Reacts { reaction } => t!(events.reacts, reaction),
            Event::Round { round } => t!(events.round, round),
            Event::MoraleDue => t!(events.morale_due),
            Event::Routed => t!(events.routed),
            Event::HoldsFirm => t!(events.holds_firm),
            Event::FightEnds { xp } => t!(events.fight_ends, xp),
            Event::DungeonTurn { turn } => t!(events.dungeon_turn, turn),
            Event::RestsATurn { turn } => t!(events.rests_aturn, turn),
            Event::RestDue => t!(events.rest_due),
            Event::WanderersPass => t!(events.wanderers_pass),
            Event::NoWanderers => t!(events.no_wanderers),
            Event::WanderingChanged => t!(events.wandering_changed),
            Event::LeavesDungeon => t!(events.leaves_dungeon),
            Event::Mapped { width, height } => {
                t!(events.mapped, width, height)
            }
            Event::HexEdited { hex } => t!(events.hex_edited, hex),
            Event::Stocked { hex, lairs } => t!(events.stocked[lairs], hex, lairs),
            Event::StockedRegion { hexes, lairs } => {
                t!(events.stocked_region[hexes][lairs], hexes, lairs)
            }
            Event::LairMade { monster } => t!(events.lair_made, monster),
            Event::LairRemoved { monster } => t!(events.lair_removed, monster),
            Event::LairRerolled { monster, part } => {
                t!(events.lair_rerolled, monster, part)
            }
            Event::LairEdited { monster } => t!(events.lair_edited, monster),
            Event::LairPlaced { monster, hex } => {
                t!(events.lair_placed, hex, monster)
            }
            Event::LairShelved { monster } => {
                t!(events.lair_shelved, monster)
            }
            Event::LairCleared { monster } => t!(events.lair_cleared, monster),
            Event::Secured { hex } => t!(events.secured, hex),
            Event::Restocked { hex } => t!(events.restocked, hex),
            Event::DomainNamed { name } => t!(events.domain_named, name),
            Event::Claimed { domain, hexes } => t!(events.claimed[hexes], domain, hexes),
            Event::DomainSecured { domain } => t!(events.domain_secured, domain),
            Event::GivenWater { giver } => t!(events.given_water, giver),
            Event::Forages { rations } => t!(events.forages[rations], rations),
            Event::Strays { hex } => t!(events.strays, hex),
            Event::TurnsBack { hex } => t!(events.turns_back, hex),
            Event::ReachesPlace { place } => t!(events.reaches_place, place),
            Event::Arrives { hex, terrain } => t!(events.arrives, hex, terrain),
            Event::SetsOut { hex } => t!(events.sets_out, hex),
            Event::LeavesTheMap => t!(events.leaves_the_map),
            Event::Regrouped { groups } => t!(events.regrouped, groups),
            Event::Travels {
                hex,
                terrain,
                to_go,
            } => t!(events.travels[to_go], hex, terrain, to_go),
            Event::Trudges { hex } => t!(events.trudges, hex),
            Event::FindsNothing { hex, target } => {
                t!(events.finds_nothing, hex, target)
            }
            Event::FindsLair { monster, sign } => {
                t!(events.finds_lair, monster, sign)
            }
            Event::Meets { monster, number } => {
                t!(events.meets, monster, number)
            }
            Event::Camps { span } => t!(events.camps, span),
            Event::Eats { rations, left } => {
                t!(events.eats[rations][left], rations, left)
            }
            Event::Drinks { full_skins } => {
                t!(events.drinks, full_skins)
            }
            Event::GivenRation { giver } => t!(events.given_ration, giver),
            Event::StaysWild { monster, target } => {
                t!(events.stays_wild, target, monster)
            }
            Event::Tames { companion } => t!(events.tames, companion),
            Event::Teaches {
                companion,
                trick,
                length,
            } => t!(events.teaches, companion, trick, length),
            Event::LearnsTrick { companion, trick } => {
                t!(events.learns_trick, companion, trick)
            }
            Event::WillTeach { companion, trick } => t!(events.will_teach, companion, trick),
            Event::Releases { companion } => t!(events.releases, companion),
            Event::Feeds { cost, companion } => {
                t!(events.feeds, cost, companion)
            }
            Event::CannotFeed { companion } => t!(events.cannot_feed, companion),
            Event::GrowsUp { companion } => t!(events.grows_up, companion),
            Event::DiesOfAge { companion } => t!(events.dies_of_age, companion),
            Event::RulesChanged => t!(events.rules_changed),
            Event::Imported => t!(events.imported),
            Event::CampaignNamed { name } => t!(events.campaign_named, name),
            Event::CampaignOpened => t!(events.campaign_opened),
            Event::CampaignDeleted { characters } => t!(events.campaign_deleted, characters),
            Event::Brewed { kind, name } => t!(events.brewed, kind, name),
            Event::Unbrewed { name } => t!(events.unbrewed, name),
            Event::PackAdded { name, entries } => t!(events.pack_added[entries], name, entries),
            Event::PackNamed { name } => t!(events.pack_named, name),
            Event::MovedToBin { kind, name } => {
                t!(events.moved_to_bin, name = thing_name(*kind, name))
            }
            Event::TakenFromBin { kind, name } => {
                t!(events.taken_from_bin, name = thing_name(*kind, name))
            }
            Event::DeletedForGood { kind, name } => {
                t!(events.deleted_for_good, name = thing_name(*kind, name))
            }
            Event::LogForgotten { lines } => {
                t!(events.log_forgotten, lines)
            }
            Event::PageUnreadable { lines } => {
                t!(events.page_unreadable, lines)
            }
            Event::Other { what, details } => join!("{0}: {1}", what, spaced(details)),
        }
    }
}

/// By its own name, if it has one.
pub fn affliction(hardship: Hardship, name: &Words) -> String {
    if name.is_empty() {
        text(&hardship)
    } else {
        text(name)
    }
}

fn beginning(kind: ConditionKind) -> String {
    match kind {
        ConditionKind::Other => t!(events.other),
        ConditionKind::Stun => t!(events.stun),
        ConditionKind::Light => t!(events.light),
        ConditionKind::Darkness => t!(events.darkness),
        ConditionKind::Asleep => t!(events.asleep),
        ConditionKind::Paralysed => t!(events.paralysed),
        ConditionKind::Held => t!(events.held),
        ConditionKind::Petrified => t!(events.petrified),
        ConditionKind::Turned => t!(events.turned_flees),
        ConditionKind::Afraid => t!(events.afraid),
        ConditionKind::Charmed => t!(events.charmed),
        ConditionKind::Confused => t!(events.confused),
        ConditionKind::Blind => t!(events.blind),
        ConditionKind::Entangled => t!(events.entangled),
        ConditionKind::Feebleminded => t!(events.feebleminded),
        ConditionKind::Silenced => t!(events.is_silenced),
        ConditionKind::Disarmed => t!(events.disarmed),
        ConditionKind::Invisible => t!(events.invisible),
        ConditionKind::Hasted => t!(events.hasted),
        ConditionKind::Poisoned => t!(events.poisoned),
        ConditionKind::Diseased => t!(events.diseased),
        ConditionKind::Rising => t!(events.rising),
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
            Figure::Level => t!(common.level_label),
            Figure::Xp => t!(common.xp),
            Figure::FullHitPoints => t!(common.full_hp),
            Figure::CurrentHitPoints => t!(common.current_hp),
            Figure::HitPoints => t!(common.hit_points),
            Figure::Banked => t!(common.gold_at_home),
            Figure::Upkeep => t!(common.monthly_upkeep),
            Figure::UpkeepOwed => t!(common.upkeep_owed),
            Figure::Score(ability) => ability.in_words(),
            Figure::Stat(stat) => stat.in_words(),
            Figure::Coins(coin) => coin.in_words(),
        }
    }
}

impl InWords for Trial {
    fn in_words(&self) -> String {
        match self {
            Trial::Named(name) => name.in_words(),
            Trial::Skill(skill) => skill.in_words(),
            Trial::Talent(talent) => talent.in_words(),
            Trial::Ability(ability) => ability.in_words(),
            Trial::Plain => t!(common.check),
        }
    }
}

fn in_rounds(rounds: i64) -> String {
    t!(common.rounds[rounds], rounds)
}
