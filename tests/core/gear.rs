use crate::support::{IGOR, LINCE, OTTAVIO, Table, library, seeded};
use proptest::prelude::*;
use six_twenties::campaign::commands::{
    Command, Deed, Order, attack::Strike, creation::Create, exploring::PayWage, gear::Outfit,
};
use six_twenties::campaign::{gear::Wielding, log::Happening::*, stats::Stat};
use six_twenties::refusal::Cause;
use six_twenties::rules::{attack::Target, coins::Purse};

fn buy(id: i64, item: &str) -> Command {
    Outfit::Buy(library().item(item).unwrap()).by(id)
}

fn defence(table: &Table, id: i64) -> (i64, i64) {
    let target = table.character(id).target(table.rules());
    (target.ac.unwrap(), target.critical_from)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn paying_takes_exactly_the_price(coins in prop::array::uniform5(0..9i64), banked in 0..9i64, price in 0..6_000i64) {
        let mut purse = Purse { coins, banked };
        let before = purse.worth();
        purse.pay(price);
        prop_assert_eq!(purse.worth(), (before - price).max(0));
        prop_assert!(purse.coins.iter().all(|count| *count >= 0) && purse.banked >= 0);
    }
}

#[test]
fn armour_and_a_helmet_set_ac_and_the_critical_range() {
    let mut table = Table::with_party();
    assert_eq!(defence(&table, LINCE), (15, 17));
    table.play(buy(LINCE, "classic/item-plate_mail"), &[]);
    table.play(buy(LINCE, "house/helmet"), &[]);
    assert_eq!((defence(&table, LINCE), table.character(LINCE).purse.gold_worth()), ((19, 20), 1_230));
    assert_eq!(table.character(LINCE).stat(Stat::Movement, table.rules()), 30);
    let plate = table.character(LINCE).gear.len() - 2;
    table.play(Outfit::Sell(plate).by(LINCE), &[]);
    assert_eq!((defence(&table, LINCE), table.character(LINCE).purse.gold_worth()), ((13, 16), 1_260));
}

#[test]
fn a_typed_ac_moves_with_a_shield() {
    let mut table = Table::with_party();
    table.edit(OTTAVIO, |mage| mage.overrule(Stat::ArmourClass, Some(16)));
    table.play(buy(OTTAVIO, "classic/item-shield"), &[]);
    assert_eq!(defence(&table, OTTAVIO).0, 17);
}

#[test]
fn a_bow_spends_its_arrows() {
    let mut table = Table::with_party();
    let target = Target::wearing(Some(40), Default::default(), true, table.rules());
    let shot = || Strike { wielding: Wielding { place: 0, at_range: true }, situational: 0, target }.by(LINCE);
    for _ in 0..20 {
        assert_eq!(table.play(shot(), &[2]), [Missed, Shot]);
    }
    assert_eq!(table.refused(shot()).cause, Cause::NothingToShoot);
}

#[test]
fn retainers_are_limited_by_charisma_and_paid_by_their_employer() {
    let mut table = Table::with_party();
    let hire = || Create { class: None, level: 1, employer: Some(IGOR) }.command();
    for _ in 0..4 {
        table.play(hire(), &[]);
    }
    assert_eq!(table.refused(hire()).cause, Cause::TooManyRetainers);
    table.play(PayWage(5).command(), &[]);
    assert_eq!(table.character(IGOR).purse.gold_worth(), 5_199);
}
