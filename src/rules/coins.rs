//! A purse of coins.

use crate::units::json::is_default;
use crate::units::{ByVariant, Copper, Gold};
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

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
pub enum Coin {
    #[default]
    Platinum,
    Gold,
    Electrum,
    Silver,
    Copper,
}

impl Coin {
    pub fn worth(self) -> Copper {
        Copper(match self {
            Self::Platinum => 500,
            Self::Gold => 100,
            Self::Electrum => 50,
            Self::Silver => 10,
            Self::Copper => 1,
        })
    }
}

/// ```
/// use six_twenties::rules::coins::{Coin, Purse};
/// use six_twenties::units::{Copper, Gold};
///
/// let mut purse = Purse::default();
/// purse.receive(Gold(2).copper());
/// purse.pay(Copper(30));
/// assert_eq!((purse.coins[Coin::Gold], purse.coins[Coin::Silver]), (1, 7));
/// ```
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Purse {
    #[garde(inner(range(min = 0, max = 999_999_999)))]
    pub coins: ByVariant<Coin, i64, 5>,
    /// Left at home. It weighs nothing, and pays when the coins run out.
    #[garde(dive)]
    pub banked: Gold,
}

impl Purse {
    fn carried(&self) -> Copper {
        self.coins
            .iter()
            .map(|(coin, count)| coin.worth() * *count)
            .sum()
    }

    pub fn worth(&self) -> Copper {
        self.carried() + self.banked.copper()
    }

    pub fn count(&self) -> i64 {
        self.coins.values().iter().sum()
    }

    pub fn receive(&mut self, mut amount: Copper) {
        for coin in [Coin::Gold, Coin::Silver, Coin::Copper] {
            let count = amount.0 / coin.worth().0;
            self.coins[coin] += count;
            amount -= coin.worth() * count;
        }
    }

    /// Pays with gold first and takes change. A purse that is too light is
    /// emptied.
    pub fn pay(&mut self, mut owed: Copper) {
        if owed > self.carried() {
            let (gold, rest) = owed.in_gold();
            let drawn = (gold + Gold(rest.0.signum())).min(self.banked);
            self.banked -= drawn;
            self.coins[Coin::Gold] += drawn.0;
        }
        for coin in [
            Coin::Gold,
            Coin::Electrum,
            Coin::Silver,
            Coin::Copper,
            Coin::Platinum,
        ] {
            let spent = (owed.0 / coin.worth().0).min(self.coins[coin]);
            self.coins[coin] -= spent;
            owed -= coin.worth() * spent;
        }
        let smallest = Coin::VARIANTS
            .iter()
            .rev()
            .find(|coin| self.coins[**coin] > 0);
        if let Some(coin) = smallest.filter(|_| owed > Copper::ZERO) {
            self.coins[*coin] -= 1;
            self.receive(coin.worth() - owed);
        }
    }

    /// Leaves all the gold at home, or takes all of it along.
    pub fn bank(&mut self, at_home: bool) {
        let all = Gold(self.coins[Coin::Gold]) + self.banked;
        (self.coins[Coin::Gold], self.banked) = if at_home {
            (0, all)
        } else {
            (all.0, Gold::ZERO)
        };
    }
}
