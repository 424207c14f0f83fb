//! Critical ranges by armour, and what a critical does to damage.

use crate::dice::Expression;
use crate::term::Term;

term!(Armour "armour" { None "none", Leather "leather", Chain "chain", Plate "plate" });
term!(WeaponType "weapon" { Slashing "slashing", Blunt "blunt", Piercing "piercing" });
term!(CriticalSystem "criticals" { Helmets "helmets", Simple "simple", NaturalTwenty "natural-20", Off "off" });
term!(CriticalEffect "effect" {
    DoubleDice "1",
    PiercingAddsMaximum "2",
    DieByWeapon "3",
    Table "4",
    TableByWeapon "5",
    TableByWeaponAndArmour "6",
});

/// Above every face of the d20.
pub const NEVER: i64 = 21;

impl CriticalSystem {
    /// The lowest face that is critical against this armour. Monsters count as helmeted.
    pub fn range(self, armour: Armour, helmet: bool) -> i64 {
        let helmeted = [16, 18, 19, 20][armour.index()];
        match self {
            Self::Helmets => helmeted - i64::from(!helmet),
            Self::Simple => helmeted,
            Self::NaturalTwenty => 20,
            Self::Off => NEVER,
        }
    }

    pub fn heeds_armour(self) -> bool {
        matches!(self, Self::Helmets | Self::Simple)
    }
}

impl WeaponType {
    pub fn critical_die(self) -> i64 {
        [8, 6, 12][self.index()]
    }
}

impl CriticalEffect {
    /// The damage of a critical hit, before any table's result.
    pub fn damage(self, damage: &Expression, weapon: WeaponType) -> Expression {
        match (self, weapon) {
            (Self::PiercingAddsMaximum, WeaponType::Piercing) => {
                damage.adding_to_dice(&|pool| Expression::Number(pool.top()))
            }
            (Self::DoubleDice | Self::PiercingAddsMaximum, _) => damage.adding_to_dice(&|pool| pool.clone().into()),
            (Self::DieByWeapon, _) => damage.clone().and(Expression::dice(1, weapon.critical_die())),
            _ => damage.clone(),
        }
    }

    /// The id of the table to roll on, for the effects that have one.
    pub fn table(self, weapon: WeaponType, armour: Armour) -> Option<String> {
        let parts = self.index().checked_sub(Self::DieByWeapon.index()).filter(|parts| *parts > 0)?;
        Some(["house/critical", weapon.id(), armour.id()][..parts].join("-"))
    }
}
