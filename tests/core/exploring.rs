//! Chances in 6, and turning the undead.

use crate::support::{Party, Table};
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::stat::Stat;
use six_twenties::engine::{Command, Edit};
use six_twenties::units::Ability;

#[test]
fn strength_forces_doors_and_the_weakest_keep_one_chance() {
    let (mut table, Party { igor: who, .. }) = Table::with_party();
    let stat = Stat::OpenDoors;
    for (score, chances) in [(18, 5), (16, 4), (10, 2), (8, 1), (3, 1)] {
        table.edit(
            who,
            Edit::Score {
                ability: Ability::Strength,
                score,
            },
        );
        let mut force = |face| table.play(Command::TryInSix { who, stat }, &[face]);
        assert_eq!(force(chances), [Event::Succeeded { stat }]);
        assert_eq!(force(chances + 1), [Event::Failed { stat }]);
    }
}

#[test]
fn turning_follows_the_chart() {
    let (mut table, Party { berta, .. }) = Table::with_party();
    let columns = crate::support::library()
        .charts()
        .unwrap()
        .turning
        .columns
        .clone();
    let turn = |undead: &str| Command::TurnUndead {
        who: berta,
        column: columns.iter().take_while(|each| *each != undead).count(),
    };
    assert_eq!(
        table.play(turn("1"), &[3, 4]),
        [Event::DestroyedUndead { hit_dice: 7 }]
    );
    assert_eq!(
        table.play(turn("2"), &[1, 2]),
        [Event::Turned { hit_dice: 3 }]
    );
    assert_eq!(table.play(turn("3"), &[3, 3]), [Event::NotTurned]);
    assert_eq!(
        table.play(turn("3"), &[3, 4, 1, 1]),
        [Event::Turned { hit_dice: 2 }]
    );
    assert_eq!(table.play(turn("6"), &[]), [Event::NotTurned]);
    assert_eq!(table.refused(turn("20")), Refusal::Gone);
}
