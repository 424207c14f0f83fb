//! Hiring retainers, and what they are owed.

use crate::support::{Party, Table};
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::state::Campaign;
use six_twenties::engine::{Command, Edit, HoardEdit};
use six_twenties::rules::abilities::Scores;
use six_twenties::rules::retainers::Retainer;
use six_twenties::units::{Copper, Gold, Level};

#[test]
fn retainers_are_limited_by_charisma_and_paid_by_their_employer() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let [retainer, ..] = [(); 4].map(|()| table.hire(igor));
    assert_eq!(
        table.refused(Command::Hire {
            employer: igor,
            level: Level::FIRST
        }),
        Refusal::TooManyRetainers {
            employer: "Igor".into(),
            most: 4
        }
    );
    let (name, gold) = (table.character(retainer).name.clone(), table.gold(retainer));
    assert_eq!(
        table.play(Command::PayWage { retainer, days: 1 }, &[]),
        [Event::PaidWage {
            retainer: name,
            paid: Copper(100)
        }]
    );
    assert_eq!(
        [igor, retainer].map(|id| table.gold(id)),
        [Gold(5_199), gold + Gold(1)]
    );
    table.play(Command::PayWage { retainer, days: 30 }, &[]);
    assert_eq!(table.gold(retainer), gold + Gold(31));
}

#[test]
fn loyalty_follows_the_employers_charisma_and_the_wage_follows_the_level() {
    let (mut table, Party { igor, berta, .. }) = Table::with_party();
    let serve = |employer| Command::Employ {
        who: igor,
        employer: Some(employer),
    };
    assert_eq!(table.refused(serve(igor)), Refusal::OwnEmployer);
    table.play(serve(berta), &[]);
    assert_eq!(
        table.character(igor).retainer,
        Some(Retainer {
            employer: berta,
            wage: Gold(3),
            loyalty: 8
        })
    );
    let mut test = |faces| table.play(Command::TestLoyalty { retainer: igor }, faces);
    assert_eq!(test(&[4, 4]), [Event::StaysLoyal]);
    assert_eq!(test(&[4, 5]), [Event::Deserts]);
}

#[test]
fn the_slain_and_the_routed_give_xp_and_a_retainer_takes_half() {
    let (mut table, party) = Table::with_party();
    table.muster("classic/ogre", "9");
    let (retainer, band) = (table.hire(party.igor), table.fight().bands[0].id);
    table.arrange(retainer, |retainer| retainer.scores = Scores::new([10; 6]));
    assert_eq!(
        table.play(Command::CheckMorale { band }, &[6, 6]),
        [Event::Routed]
    );
    assert_eq!(
        table.play(Command::EndFight { lair: true }, &[])[0],
        Event::FightEnds { xp: 1_125 }
    );
    assert_eq!(
        [party.ottavio, retainer].map(|id| table.character(id).xp),
        [24_247, 112]
    );

    let wealth = |campaign: &Campaign| {
        let purses = campaign.characters.iter().map(|each| each.purse.worth());
        purses.sum::<Copper>() + campaign.hoard.worth()
    };
    let before = wealth(table.campaign());
    assert!(table.campaign().hoard.worth() >= Gold(1_000).copper());
    table.play(Command::ShareTreasure { with_xp: false }, &[]);
    assert_eq!(wealth(table.campaign()), before);
}

#[test]
fn treasure_goes_by_half_shares_to_the_living_and_the_odd_coppers_stay() {
    let (mut table, party) = Table::with_party();
    table.hire(party.igor);
    table.edit(party.lince, Edit::Dead(true));
    table.play(
        Command::EditHoard {
            edit: HoardEdit::Valuables(Gold(100)),
        },
        &[],
    );
    assert_eq!(
        table.play(Command::ShareTreasure { with_xp: false }, &[]),
        [2_856, 2_856, 2_856, 1_428].map(|share| Event::TakesShare {
            share: Copper(share)
        })
    );
    assert_eq!(table.campaign().hoard.worth(), Copper(4));
}
