//! Why something was not done.

use super::InWords;
use six_twenties::campaign::refusal::Refusal;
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
            Refusal::Gone => t!("That is no longer there."),
            Refusal::SwitchedOff => t!("That rule is switched off in the settings."),
            Refusal::TooLong { most } => t!("The clock can move {most} at most in one go.", most),
            Refusal::TooMuchAtOnce => {
                t!("Too much would happen in that time. Move the clock in shorter steps.")
            }
            Refusal::Dead { name } => t!("{name} is dead.", name),
            Refusal::NotDead { name } => t!("{name} is not dead.", name),
            Refusal::NeedsRestoration => t!("At 100% drain, Restoration must come first."),
            Refusal::NoClasses => {
                t!("There is no class to choose from. Switch a pack on in the library.")
            }
            Refusal::NotEnoughGold { cost, held } => t!(
                "That costs {cost}, and there is only {held} to spend.",
                cost,
                held
            ),
            Refusal::NoneLeft { name } => t!("{name}: there are none left.", name),
            Refusal::NothingToLight => t!("There is no torch or oil left."),
            Refusal::TooManyRetainers { employer, most } => t!(
                "{employer} can lead {most} {most:retainer|retainers} at most.",
                employer,
                most
            ),
            Refusal::OwnEmployer => t!("Nobody can be in their own service."),
            Refusal::NobodyToShare => t!("There is nobody alive to share it."),
            Refusal::NoTrainingPaid => {
                t!("No training is paid for. Start it under Train, on the sheet.")
            }
            Refusal::AlreadyTraining => t!("Finish or abandon the present training first."),
            Refusal::NoFreeSlot { level } => t!("No level {level} slot is free.", level),
            Refusal::NotMemorised => t!("It is not memorised."),
            Refusal::Silenced => t!("It needs words, and the caster is silenced."),
            Refusal::Bound => t!("It needs gestures, and the caster is bound."),
            Refusal::SpellTooHigh { highest } => {
                t!("The caster can reach only spell level {highest}.", highest)
            }
            Refusal::NoCostTyped => t!("It has no cost yet. Tap the spell to type one."),
            Refusal::NotEnoughPoints { cost, left } => {
                t!(
                    "It costs {cost} {cost:point|points}, with {left} left.",
                    cost,
                    left
                )
            }
            Refusal::CannotCarry { highest } => t!(
                "It must carry a spell of level 1 to {highest} that is not a power word or sign.",
                highest
            ),
            Refusal::MaterialsTooDear { cost, waived } => t!(
                "Its materials cost {cost} gp, and only {waived} gp can be waived.",
                cost,
                waived
            ),
            Refusal::NotAFocusSkill { skill } => {
                t!("{skill} is not a focus skill at that level.", skill)
            }
            Refusal::OverTheCap { skill, cap } => t!(
                "{skill} can take {cap} points at most from that level.",
                skill,
                cap
            ),
            Refusal::OverThePool { left } => {
                t!("That level has only {left} {left:point|points} left.", left)
            }
            Refusal::OverTheCeiling { skill, ceiling } => {
                t!("{skill} cannot go above {ceiling}%.", skill, ceiling)
            }
            Refusal::Down { name } => t!("{name} is at 0 HP.", name),
            Refusal::CannotAct {
                name,
                condition: ConditionKind::Stun,
            } => t!("{name} is stunned.", name),
            Refusal::CannotAct {
                name,
                condition: ConditionKind::Blind,
            } => t!("{name} is blind, and cannot attack.", name),
            Refusal::CannotAct { name, condition } => t!(
                "{name} is {condition}, and cannot act.",
                name,
                condition = condition.in_words().to_lowercase()
            ),
            Refusal::Surprised { name } => {
                t!("{name} is surprised, and cannot act this round.", name)
            }
            Refusal::OutOfTheFight { name } => t!("{name} is out of the fight.", name),
            Refusal::AllHaveActed => {
                t!("All who can act have acted this round. Begin the next round.")
            }
            Refusal::NobodyToAttack => t!("There is nobody left to attack."),
            Refusal::MonstersStillStand => {
                t!("The monsters are not beaten yet, so their lair’s treasure cannot be taken.")
            }
            Refusal::NoMonstersInIt { encounter } if encounter.is_empty() => {
                t!("The encounter has no monsters yet.")
            }
            Refusal::NoMonstersInIt { encounter } => {
                t!("“{encounter}” has no monsters yet.", encounter)
            }
            Refusal::NoUsesLeft { name } => t!("{name}: no charges or uses are left.", name),
            Refusal::TooManyTargets { most } => {
                t!("It can have {most} {most:target|targets} at most.", most)
            }
            Refusal::NoUndead => {
                t!("None of the targets is an undead creature that can be turned.")
            }
            Refusal::NoSpellNamed => t!("Choose the spell that is on the scroll first."),
            Refusal::EffectDoesNothing => {
                t!("That would do nothing. Give it dice, or a condition with a name.")
            }
            Refusal::AlreadyFighting { name } => t!("{name} is in the fight already.", name),
            Refusal::NoWeapon { name } => t!("{name} has no weapon in use.", name),
            Refusal::NothingToShoot { weapon } => {
                t!("{weapon}: there is nothing left to shoot.", weapon)
            }
            Refusal::EmptyTable { name } => t!("The table “{name}” has no rows yet.", name),
            Refusal::OffTheMap { hex } => t!("Hex {hex} is not on the map.", hex),
            Refusal::NotOnTheMap => {
                t!("The party is not on the map yet. Tap a hex to put it there.")
            }
            Refusal::MustCamp { watches } => t!(
                "A party travels or searches for {watches} {watches:watch|watches} a day at most.",
                watches
            ),
            Refusal::Overloaded { name } => t!(
                "{name} has a movement rate of 0. Leave gold at home or drop something, under Gear, or give the group a movement of its own.",
                name
            ),
            Refusal::NoMonsters { terrain } => t!(
                "No monster in the library lives in this terrain: {terrain}. Switch on the classic pack, or give a monster that terrain.",
                terrain
            ),
            Refusal::AlreadyInALair => {
                t!("A lair is already being fought over. End that fight first.")
            }
            Refusal::Untameable { monster } => t!("{monster} cannot be tamed.", monster),
            Refusal::KnowsEnough { companion, most } => t!(
                "{companion} can learn {most} {most:trick|tricks} at most.",
                companion,
                most
            ),
            Refusal::OwnerAbsent { thing } => t!(
                "The owner of {thing} is not in this campaign. Bring the owner back first.",
                thing
            ),
        }
    }
}

impl InWords for Futility {
    fn in_words(&self) -> String {
        match self {
            Futility::SwitchedOff => t!("That rule is switched off in the settings."),
            Futility::AlreadyAtBest { base, best } => t!(
                "{base} HP cannot be beaten: the best possible roll is {best}.",
                base,
                best
            ),
            Futility::NoHitDie => {
                t!("Past the last hit die a level gives flat HP, so training cannot help.")
            }
            Futility::CannotHelp => t!("With this Constitution the training would change nothing."),
        }
    }
}

impl InWords for NotInLibrary {
    fn in_words(&self) -> String {
        t!(
            "“{id}” is not in the library. Its pack may have been removed, or may not have loaded yet.",
            id = self.id
        )
    }
}
