//! Why something was not done.

use super::InWords;
use six_twenties::campaign::refusal::{Refusal, Shortcoming};
use six_twenties::content::library::NotInLibrary;
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::training::Futility;

impl InWords for Refusal {
    fn in_words(&self) -> String {
        match self {
            Refusal::Invalid(invalid) => invalid.in_words(),
            Refusal::Dice(error) => error.in_words(),
            Refusal::NotInLibrary(missing) => missing.in_words(),
            Refusal::Futile { why } => why.in_words(),
            Refusal::Gone => t!(refusals.gone),
            Refusal::SwitchedOff => t!(common.rule_switched_off),
            Refusal::TooLong { most } => t!(refusals.too_long, most),
            Refusal::TooMuchAtOnce => {
                t!(refusals.too_much_at_once)
            }
            Refusal::Dead { name } => t!(refusals.dead, name),
            Refusal::NotDead { name } => t!(refusals.not_dead, name),
            Refusal::NeedsRestoration => t!(refusals.needs_restoration),
            Refusal::NoClasses => {
                t!(refusals.no_classes)
            }
            Refusal::Unsuited(shortcoming) => shortcoming.in_words(),
            Refusal::AlreadyOfClass { class } => t!(refusals.already_of_class, class),
            Refusal::LevelLimit { class, level } => t!(refusals.level_limit, class, level),
            Refusal::NoExceptionalStrength { game } => t!(refusals.no_exceptional_strength, game),
            Refusal::NotPrepared => t!(refusals.not_prepared),
            Refusal::OneClassOnly { game } => t!(refusals.one_class_only, game),
            Refusal::NeedsDamage { weapon } => t!(refusals.needs_damage, weapon),
            Refusal::TooManyPrepared { most } => t!(refusals.too_many_prepared[most], most),
            Refusal::NotEnoughGold { cost, held } => t!(refusals.not_enough_gold, cost, held),
            Refusal::NoneLeft { name } => t!(refusals.none_left, name),
            Refusal::NothingToLight => t!(refusals.nothing_to_light),
            Refusal::TooManyRetainers { employer, most } => {
                t!(refusals.too_many_retainers[most], employer, most)
            }
            Refusal::OwnEmployer => t!(refusals.own_employer),
            Refusal::NobodyToShare => t!(refusals.nobody_to_share),
            Refusal::NoTrainingPaid => {
                t!(refusals.no_training_paid)
            }
            Refusal::AlreadyTraining => t!(refusals.already_training),
            Refusal::NoFreeSlot { level } => t!(refusals.no_free_slot, level),
            Refusal::NotMemorised => t!(refusals.not_memorised),
            Refusal::Silenced => t!(refusals.needs_words_caster_silenced),
            Refusal::Bound => t!(refusals.bound),
            Refusal::SpellTooHigh { highest } => {
                t!(refusals.spell_too_high, highest)
            }
            Refusal::NoCostTyped => t!(refusals.no_cost_typed),
            Refusal::NotEnoughPoints { cost, left } => {
                t!(refusals.not_enough_points[cost][left], cost, left)
            }
            Refusal::CannotCarry { highest } => t!(refusals.cannot_carry, highest),
            Refusal::MaterialsTooDear { cost, waived } => {
                t!(refusals.materials_too_dear, cost, waived)
            }
            Refusal::NotAFocusSkill { skill } => {
                t!(refusals.not_afocus_skill, skill)
            }
            Refusal::OverTheCap { skill, cap } => t!(refusals.over_the_cap[cap], skill, cap),
            Refusal::OverThePool { left } => {
                t!(refusals.over_the_pool[left], left)
            }
            Refusal::OverTheCeiling { skill, ceiling } => {
                t!(refusals.over_the_ceiling, skill, ceiling)
            }
            Refusal::Down { name } => t!(refusals.down, name),
            Refusal::CannotAct {
                name,
                condition: ConditionKind::Stun,
            } => t!(refusals.name_is_stunned, name),
            Refusal::CannotAct {
                name,
                condition: ConditionKind::Blind,
            } => t!(refusals.blind_cannot_attack, name),
            Refusal::CannotAct { name, condition } => t!(
                refusals.cannot_act,
                name,
                condition = condition.in_words().to_lowercase()
            ),
            Refusal::Surprised { name } => {
                t!(refusals.surprised_cannot_act_round, name)
            }
            Refusal::OutOfTheFight { name } => t!(refusals.out_of_the_fight, name),
            Refusal::HasActed { name } => t!(refusals.has_acted, name),
            Refusal::FightIsOn => t!(refusals.fight_is_on),
            Refusal::AllHaveActed => {
                t!(refusals.all_have_acted)
            }
            Refusal::NobodyToAttack => t!(refusals.nobody_to_attack),
            Refusal::TooManyToSimulate { most } => t!(refusals.too_many_to_simulate, most),
            Refusal::MonstersStillStand => {
                t!(refusals.monsters_still_stand)
            }
            Refusal::NoMonstersInIt { encounter } if encounter.is_empty() => {
                t!(refusals.encounter_no_monsters_yet)
            }
            Refusal::NoMonstersInIt { encounter } => {
                t!(refusals.no_monsters_yet, encounter)
            }
            Refusal::NoUsesLeft { name } => t!(refusals.no_uses_left, name),
            Refusal::TooManyTargets { most } => {
                t!(refusals.too_many_targets[most], most)
            }
            Refusal::NoUndead => {
                t!(refusals.no_undead)
            }
            Refusal::NoSpellNamed => t!(refusals.no_spell_named),
            Refusal::EffectDoesNothing => {
                t!(refusals.effect_does_nothing)
            }
            Refusal::AlreadyFighting { name } => t!(refusals.already_fighting, name),
            Refusal::NoWeapon { name } => t!(refusals.no_weapon, name),
            Refusal::NothingToShoot { weapon } => {
                t!(refusals.nothing_to_shoot, weapon)
            }
            Refusal::EmptyTable { name } => t!(refusals.empty_table, name),
            Refusal::OffTheMap { hex } => t!(refusals.off_the_map, hex),
            Refusal::UnknownTreasure { letter, known } => {
                t!(refusals.unknown_treasure, letter, known)
            }
            Refusal::NothingWritten => t!(refusals.nothing_written),
            Refusal::NoSuchDay { month, days } => t!(refusals.no_such_day[days], month, days),
            Refusal::AlreadyPast => t!(refusals.already_past),
            Refusal::NoWay { hex } => t!(refusals.no_way, hex),
            Refusal::TooFewToSplit => t!(refusals.too_few_to_split),
            Refusal::AlreadyTaught { companion, trick } => {
                t!(refusals.already_taught, companion, trick)
            }
            Refusal::NotOnTheMap => {
                t!(refusals.not_on_the_map)
            }
            Refusal::MustCamp { watches } => t!(refusals.must_camp[watches], watches),
            Refusal::Overloaded { name } => t!(refusals.overloaded, name),
            Refusal::NoMonsters { terrain } => t!(refusals.no_monsters, terrain),
            Refusal::AlreadyInALair => {
                t!(refusals.already_in_alair)
            }
            Refusal::Untameable { monster } => t!(refusals.untameable, monster),
            Refusal::KnowsEnough { companion, most } => {
                t!(refusals.knows_enough[most], companion, most)
            }
            Refusal::OwnerAbsent { thing } => t!(refusals.owner_absent, thing),
        }
    }
}

impl InWords for Shortcoming {
    fn in_words(&self) -> String {
        match self {
            Shortcoming::NoName => t!(refusals.lacks_name),
            Shortcoming::NoClass => t!(refusals.lacks_class),
            Shortcoming::NoRace => t!(refusals.lacks_race),
            Shortcoming::ScoreTooLow { ability, least, of } => {
                t!(refusals.score_too_low, ability, least, of)
            }
            Shortcoming::ScoreTooHigh { ability, most, of } => {
                t!(refusals.score_too_high, ability, most, of)
            }
            Shortcoming::RaceForbids { race } => t!(refusals.race_forbids, race),
            Shortcoming::HitPoints => t!(refusals.odd_hit_points),
        }
    }
}

impl InWords for Futility {
    fn in_words(&self) -> String {
        match self {
            Futility::SwitchedOff => t!(common.rule_switched_off),
            Futility::AlreadyAtBest { base, best } => t!(refusals.already_at_best, base, best),
            Futility::NoHitDie => {
                t!(refusals.no_hit_die)
            }
            Futility::CannotHelp => t!(refusals.cannot_help),
        }
    }
}

impl InWords for NotInLibrary {
    fn in_words(&self) -> String {
        t!(refusals.not_in_library, id = self.id)
    }
}
