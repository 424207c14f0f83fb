//! A purse of coins. Prices are in copper.

use crate::refusal::{Checked, FORTUNE, all_within};
use crate::term::Term;
use serde::{Deserialize, Serialize};

term!(Coin "coin" { Platinum "platinum", Gold "gold", Electrum "electrum", Silver "silver", Copper "copper" });

pub const GOLD: i64 = 100;

impl Coin {
    pub fn worth(self) -> i64 {
        [500, GOLD, 50, 10, 1][self.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Purse(pub [i64; 5]);

impl Purse {
    pub fn worth(&self) -> i64 {
        Coin::ALL.iter().map(|coin| self.0[coin.index()] * coin.worth()).sum()
    }

    pub fn gold_worth(&self) -> i64 {
        self.worth() / GOLD
    }

    pub fn count(&self) -> i64 {
        self.0.iter().sum()
    }

    pub fn receive(&mut self, mut copper: i64) {
        for coin in [Coin::Gold, Coin::Silver, Coin::Copper] {
            self.0[coin.index()] += copper / coin.worth();
            copper %= coin.worth();
        }
    }

    /// Pays with gold first and takes change. A purse that is too light is emptied.
    pub fn pay(&mut self, mut copper: i64) {
        for coin in [Coin::Gold, Coin::Electrum, Coin::Silver, Coin::Copper, Coin::Platinum] {
            let spent = (copper / coin.worth()).min(self.0[coin.index()]);
            self.0[coin.index()] -= spent;
            copper -= spent * coin.worth();
        }
        let smallest = Coin::ALL.iter().rev().find(|coin| self.0[coin.index()] > 0);
        if let Some(coin) = smallest.filter(|_| copper > 0) {
            self.0[coin.index()] -= 1;
            self.receive(coin.worth() - copper);
        }
    }

    pub fn check(&self) -> Checked {
        all_within(FORTUNE, &[("coins", &self.0)])
    }
}
