//! A purse of coins. Prices are in copper.

use crate::refusal::FORTUNE;
use crate::term::Term;

term!(Coin "coin" { Platinum "platinum", Gold "gold", Electrum "electrum", Silver "silver", Copper "copper" });

pub const GOLD: i64 = 100;

impl Coin {
    pub fn worth(self) -> i64 {
        [500, GOLD, 50, 10, 1][self.index()]
    }
}

record! {
    pub struct Purse {
        /// From platinum down to copper.
        pub coins: [i64; 5] => FORTUNE,
        /// Gold left at home. It weighs nothing, and pays when the coins run out.
        pub banked: i64 => FORTUNE,
    }
}

impl Purse {
    pub fn worth(&self) -> i64 {
        Coin::ALL.iter().map(|coin| self.coins[coin.index()] * coin.worth()).sum::<i64>() + self.banked * GOLD
    }

    pub fn gold_worth(&self) -> i64 {
        self.worth() / GOLD
    }

    pub fn count(&self) -> i64 {
        self.coins.iter().sum()
    }

    pub fn receive(&mut self, mut copper: i64) {
        for coin in [Coin::Gold, Coin::Silver, Coin::Copper] {
            self.coins[coin.index()] += copper / coin.worth();
            copper %= coin.worth();
        }
    }

    /// Pays with gold first and takes change. A purse that is too light is emptied.
    pub fn pay(&mut self, mut copper: i64) {
        if copper > self.worth() - self.banked * GOLD {
            let drawn = ((copper + GOLD - 1) / GOLD).min(self.banked);
            self.banked -= drawn;
            self.coins[Coin::Gold.index()] += drawn;
        }
        for coin in [Coin::Gold, Coin::Electrum, Coin::Silver, Coin::Copper, Coin::Platinum] {
            let spent = (copper / coin.worth()).min(self.coins[coin.index()]);
            self.coins[coin.index()] -= spent;
            copper -= spent * coin.worth();
        }
        let smallest = Coin::ALL.iter().rev().find(|coin| self.coins[coin.index()] > 0);
        if let Some(coin) = smallest.filter(|_| copper > 0) {
            self.coins[coin.index()] -= 1;
            self.receive(coin.worth() - copper);
        }
    }
}
