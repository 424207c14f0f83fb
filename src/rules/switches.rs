//! The house rules one at a time, to weigh each against the book.

use super::critical::CriticalSystem;
use super::house_rules::HouseRules;
use strum::VariantArray;

/// A house rule that can change how a fight goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum HouseRule {
    Twenties,
    ThresholdDamage,
    ThresholdDisarm,
    ThresholdStun,
    ThresholdExtraAttack,
    Criticals,
    DeathTable,
    Ledger,
    Training,
    SpellPoints,
}

impl HouseRules {
    /// Spell points are never on for a campaign: each caster has them or not.
    pub fn has(&self, rule: HouseRule) -> bool {
        match rule {
            HouseRule::Twenties => self.threshold_to_hit && self.twenties > 1,
            HouseRule::ThresholdDamage => self.threshold_damage,
            HouseRule::ThresholdDisarm => self.threshold_disarms,
            HouseRule::ThresholdStun => self.threshold_stuns,
            HouseRule::ThresholdExtraAttack => self.threshold_extra_attack,
            HouseRule::Criticals => self.criticals != CriticalSystem::Off,
            HouseRule::DeathTable => self.death_table,
            HouseRule::Ledger => self.losses,
            HouseRule::Training => self.training,
            HouseRule::SpellPoints => false,
        }
    }

    /// A rule that is on already keeps its settings.
    ///
    /// ```
    /// use six_twenties::rules::house_rules::HouseRules;
    /// use six_twenties::rules::switches::HouseRule;
    ///
    /// let becmi = HouseRules { twenties: 5, ..HouseRules::default() };
    /// assert_eq!(becmi.switched(HouseRule::Twenties, true).twenties, 5);
    /// assert!(!becmi.by_the_book().has(HouseRule::Twenties));
    /// ```
    pub fn switched(&self, rule: HouseRule, on: bool) -> Self {
        let (mut rules, usual) = (self.clone(), Self::default());
        match rule {
            HouseRule::Twenties => {
                rules.threshold_to_hit = on;
                if on && rules.twenties == 1 {
                    rules.twenties = usual.twenties;
                }
            }
            HouseRule::ThresholdDamage => rules.threshold_damage = on,
            HouseRule::ThresholdDisarm => rules.threshold_disarms = on,
            HouseRule::ThresholdStun => rules.threshold_stuns = on,
            HouseRule::ThresholdExtraAttack => rules.threshold_extra_attack = on,
            HouseRule::Criticals if !on => rules.criticals = CriticalSystem::Off,
            HouseRule::Criticals if !self.has(rule) => rules.criticals = usual.criticals,
            HouseRule::DeathTable => rules.death_table = on,
            HouseRule::Ledger => rules.losses = on,
            HouseRule::Training => rules.training = on,
            HouseRule::Criticals | HouseRule::SpellPoints => {}
        }
        rules
    }

    pub fn by_the_book(&self) -> Self {
        self.with_only(None)
    }

    pub fn with_only(&self, kept: Option<HouseRule>) -> Self {
        let switch = |rules: Self, rule: &HouseRule| rules.switched(*rule, Some(*rule) == kept);
        HouseRule::VARIANTS.iter().fold(self.clone(), switch)
    }
}
