//! How deadly a fight is for the real party.

use crate::steps::form;
use crate::support::{Table, attempt, library};
use six_twenties::analysis::danger::{
    Danger, Even, EvenSearch, Matchup, Omission, Opposition, Ranking, Trial,
};
use six_twenties::analysis::link::Link;
use six_twenties::analysis::simulation::Simulation;
use six_twenties::campaign::condition::Condition;
use six_twenties::campaign::creature::Creature;
use six_twenties::campaign::encounter::{Encounter, Troop};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::turns::Attackers;
use six_twenties::content::item::ItemKind;
use six_twenties::content::monster::Power;
use six_twenties::dice::{Asking, DiceSource};
use six_twenties::engine::Rehearsal;
use six_twenties::engine::{Command, FullAttack, apply};
use six_twenties::formats::stat_blocks;
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::encounter::Side;
use six_twenties::rules::switches::HouseRule;

fn matchup(table: &Table, inputs: &str) -> Result<Matchup, Refusal> {
    Matchup::read(
        &Link::parse(&format!("#/danger?{inputs}")),
        table.campaign(),
        &[],
        library(),
    )
}

fn danger(table: &Table, inputs: &str, fights: i64) -> Danger {
    Trial::new(matchup(table, inputs).unwrap(), fights)
        .unwrap()
        .finish()
        .unwrap()
}

fn troop(name: &str, number: i64) -> Troop {
    Troop::of(
        library().monster(&format!("classic/{name}")).unwrap(),
        number,
    )
}

#[test]
fn it_agrees_with_fights_played_tap_by_tap() {
    let (mut table, party) = Table::with_party();
    // With one weapon each, the fight screen's choice is the simulator's.
    table.arrange(party.lince, |lince| {
        lince.gear.retain(|gear| !gear.item.id.contains("bow"))
    });
    table.roll(Command::AddMonsters {
        troop: Troop {
            hit_points: vec![14],
            ..troop("bugbear", 7)
        },
    });
    let band = table.campaign().bands()[0].id;
    let (fights, mut wins, mut dice) = (150, 0, DiceSource::new(620, Asking::Never));
    for _ in 0..fights {
        let mut save = table.save().as_ref().clone();
        let is_won = |save: &six_twenties::campaign::save::Save| {
            save.campaign.fight.as_ref().unwrap().is_won()
        };
        while !is_won(&save) && save.campaign.creatures(Side::Party).any(Creature::stands) {
            let mut sides = [Attackers::Party, Attackers::Band { band, most: None }];
            sides.rotate_left(dice.below(2));
            let attacks = sides.map(|side| Command::FullAttack {
                order: FullAttack::by(side),
            });
            for command in [Command::NextRound].into_iter().chain(attacks) {
                save = apply(&save, &attempt(command, dice.aside()))
                    .map_or(save.clone(), |(after, _)| after);
            }
        }
        wins += i32::from(is_won(&save));
    }
    let (played, simulated) = (
        f64::from(wins) / f64::from(fights),
        danger(&table, "spells=no", 600).wins,
    );
    assert!((0.2..0.8).contains(&played), "{played}");
    assert!(
        (simulated.rough_mean() - played).abs() < 0.11,
        "{simulated:?} against {played}"
    );
}

#[test]
fn spells_are_spent_only_if_casters_use_them() {
    let (table, _) = Table::with_party();
    let orcs = "monster=classic/orc&number=22";
    let (with, without) = (
        danger(&table, orcs, 100),
        danger(&table, &format!("{orcs}&spells=no"), 100),
    );
    assert!(
        with.wins.sum > without.wins.sum + 10,
        "{:?} {:?}",
        with.wins,
        without.wins
    );
    assert!(with.risks[2].spells.sum >= 80);
    assert_eq!(
        without
            .risks
            .iter()
            .map(|risk| risk.spells.sum)
            .sum::<i64>(),
        0
    );
    let unused = with
        .left_out
        .iter()
        .find(|each| each.of.english == "Ottavio")
        .unwrap();
    let named = |id| Omission::Named(library().spell(id).unwrap().name.clone());
    assert_eq!(
        unused.abilities[..2],
        ["classic/spell-web", "classic/spell-invisibility"].map(named)
    );
}

#[test]
fn drain_wounds_and_breath_all_count() {
    let (mut table, _) = Table::with_party();
    let total = |danger: &Danger, part: fn(&six_twenties::analysis::danger::Risk) -> i64| {
        danger.risks.iter().map(part).sum::<i64>()
    };
    let wraiths = "monster=classic/wraith&number=2";
    assert!(total(&danger(&table, wraiths, 60), |risk| risk.drain.sum) > 0);
    let ogres = danger(&table, "monster=classic/ogre&number=3&spells=no", 60);
    assert!(total(&ogres, |risk| risk.wound.sum) > 0);
    assert_eq!(total(&ogres, |risk| risk.drain.sum), 0);

    table.set_rules(|rules| *rules = rules.by_the_book());
    assert!(
        total(&danger(&table, wraiths, 60), |risk| risk.drain.sum) > 0,
        "levels are lost"
    );
    let ogres = danger(&table, "monster=classic/ogre&number=3&spells=no", 60);
    assert_eq!(total(&ogres, |risk| risk.wound.sum), 0);
    // Only breath could fell all four in the first round.
    let dragon = danger(&table, "monster=classic/red_dragon&number=1&spells=no", 60);
    assert!(
        dragon.rounds.rough_mean() < 2.0 && dragon.deaths.rough_mean() > 3.5,
        "{:?}",
        dragon.rounds
    );
}

#[test]
fn a_fight_is_taken_as_it_stands_unless_the_party_is_rested() {
    let (mut table, party) = Table::with_party();
    table.roll(Command::AddMonsters {
        troop: troop("ogre", 5),
    });
    let fresh = danger(&table, "spells=no", 100);
    for who in [party.igor, party.berta, party.lince] {
        table.arrange(who, |each| each.hit_points.current = 1);
    }
    assert!(danger(&table, "spells=no", 100).wins.sum < fresh.wins.sum - 10);
    assert_eq!(danger(&table, "spells=no&rested=yes", 100).wins, fresh.wins);
    let foe = table.campaign().bands()[0].members[0].id;
    table.roll(Command::DamageFoe {
        foe,
        amount: 99,
        kind: None,
    });
    assert!(!table.campaign().is_standing(Fighter::Foe(foe)));
    assert_eq!(
        matchup(&table, "").unwrap().rank_and_file().unwrap().1,
        Some(4)
    );
}

#[test]
fn encounters_and_lairs_bring_their_own_monsters() {
    let (mut table, _) = Table::with_party();
    let encounter = Encounter {
        troops: vec![troop("goblin", 6), troop("ogre", 1)],
        ..Encounter::default()
    };
    table.roll(Command::PutEncounter {
        encounter: encounter.into(),
    });
    table.roll(Command::MakeLair {
        monster: "classic/orc".into(),
        hex: None,
    });
    let read = |opposition: Opposition| {
        Matchup::read(&opposition.link(), table.campaign(), &[], library())
    };
    let numbers = |matchup: Matchup| {
        Vec::from_iter(
            matchup
                .troops
                .iter()
                .map(|troop| troop.fixed_number().unwrap()),
        )
    };
    let room = read(Opposition::Encounter(table.campaign().encounters[0].id)).unwrap();
    assert_eq!(numbers(room.with_number(9)), [9, 1]);
    let lair = &table.region().prepared[0];
    assert_eq!(
        numbers(read(Opposition::Lair(lair.id)).unwrap())
            .iter()
            .sum::<i64>(),
        lair.number
    );
    assert_eq!(read(Opposition::Fight).err(), Some(Refusal::Gone));
    assert!(matchup(&table, "monster=classic/orc&number=501").is_err());
}

#[test]
fn the_even_number_lies_between_a_win_and_a_loss() {
    let (mut table, _) = Table::with_party();
    // Fights are shorter with no death table.
    table.set_rules(|rules| rules.death_table = false);
    let search = |inputs| {
        EvenSearch::new(matchup(&table, inputs).unwrap())
            .unwrap()
            .finish()
            .unwrap()
    };
    let Even::Between(mut both) = search("monster=classic/ogre&spells=no") else {
        panic!("no even number of ogres");
    };
    both.sort_by_key(|(number, _)| *number);
    let [(fewer, wins), (more, losses)] = both;
    assert!(
        fewer + 1 == more && wins.rough_mean() > 0.45 && losses.rough_mean() < 0.55,
        "{both:?}"
    );
    assert!(matches!(
        search("monster=classic/red_dragon&spells=no"),
        Even::OneIsTooMany(_)
    ));
}

#[test]
fn a_rule_that_has_no_part_in_a_fight_moves_nothing() {
    let (table, _) = Table::with_party();
    let standings = Ranking::new(
        matchup(&table, "monster=classic/ogre&number=3&spells=no").unwrap(),
        80,
    )
    .finish()
    .unwrap();
    let of = |rule| {
        standings
            .rules
            .iter()
            .find(|each| each.rule == rule)
            .unwrap()
    };
    assert_eq!(
        (
            of(HouseRule::Ledger).change,
            of(HouseRule::SpellPoints).change
        ),
        (0.0, 0.0)
    );
    assert!(of(HouseRule::Training).change > 0.0);
    assert!(of(HouseRule::DeathTable).deaths.sum < standings.book_deaths.sum);
    assert!(of(HouseRule::Criticals).is_in_use && !of(HouseRule::ThresholdStun).is_in_use);
    assert!(
        standings
            .rules
            .is_sorted_by(|one, next| one.change.abs() >= next.change.abs())
    );
}

#[test]
fn every_shipped_monster_can_be_fought() {
    let (table, _) = Table::with_party();
    for monster in library().monsters() {
        let mut trial = Trial::new(
            matchup(&table, &format!("monster={}", monster.id)).unwrap(),
            1,
        )
        .unwrap();
        assert_eq!(
            trial.finish().map(|danger| danger.wins.fights),
            Ok(1),
            "{}",
            monster.id
        );
    }
}

fn prepared(table: &mut Table, troops: Vec<Troop>) -> String {
    let encounter = Box::new(Encounter {
        troops,
        ..Encounter::default()
    });
    table.roll(Command::PutEncounter { encounter });
    format!("encounter={}", table.campaign().encounters[0].id)
}

#[test]
fn the_number_that_changes_is_always_of_one_kind_which_keeps_its_place() {
    let (mut table, _) = Table::with_party();
    let room = prepared(&mut table, vec![troop("orc", 8), troop("ogre", 2)]);
    let whole = matchup(&table, &room).unwrap();
    assert!(whole.with_number(8) == whole);
    assert_eq!(
        whole.with_number(1).with_number(9).troops,
        [troop("orc", 9), troop("ogre", 2)]
    );
}

#[test]
fn monsters_in_a_fight_keep_their_wounds_when_their_number_changes() {
    let (mut table, _) = Table::with_party();
    table.band_of("classic/ogre", 3, 2);
    let fewer = matchup(&table, "number=2").unwrap();
    let left = fewer.campaign.bands()[0].members.iter();
    assert_eq!(Vec::from_iter(left.map(|foe| foe.hit_points)), [2, 2]);
    assert_eq!(
        matchup(&table, "number=5").unwrap().troops,
        [troop("ogre", 2)]
    );
}

#[test]
fn a_cleric_heals_the_badly_hurt_and_does_not_blind_dragons() {
    let (table, _) = Table::with_party();
    let danger = danger(&table, "monster=classic/ogre&number=5", 30);
    assert!(danger.spells.iter().all(|spell| spell.english != "Light"));
    assert!(danger.risks[1].spells.sum > 0);
}

#[test]
fn a_party_that_is_charmed_away_is_lost() {
    let (table, _) = Table::with_party();
    let danger = danger(&table, "monster=classic/harpy&number=6", 40);
    assert!(danger.wins.sum < 35);
    assert!(danger.any_death.sum >= 40 - danger.wins.sum - danger.draws.sum);
}

#[test]
fn a_sheathed_sword_is_drawn_and_a_mages_spells_are_listed_as_left_out() {
    let (mut table, party) = Table::with_party();
    let inputs = "monster=srd/monster-mage&number=1&spells=no";
    let armed = danger(&table, inputs, 10);
    table.arrange(party.igor, |igor| {
        let weapons = igor
            .gear
            .iter_mut()
            .filter(|gear| gear.item.kind == ItemKind::Weapon);
        weapons.for_each(|weapon| weapon.equipped = false);
    });
    assert_eq!(danger(&table, inputs, 10), armed);
    assert!(
        armed.left_out[0]
            .abilities
            .contains(&Omission::Power(Power::Spells))
    );
}

#[test]
fn a_fifth_edition_trait_is_left_out_by_name() {
    let (table, _) = Table::with_party();
    let left_out = danger(&table, "monster=srd/monster-wolf&number=2", 10).left_out;
    let wolves = left_out
        .iter()
        .find(|each| each.of.english == "Wolf")
        .unwrap();
    assert!(
        wolves
            .abilities
            .contains(&Omission::Named("Pack Tactics".into()))
    );
}

#[test]
fn levels_that_are_drained_by_the_book_take_their_spells_along() {
    let (mut table, party) = Table::with_party();
    table.set_rules(|rules| *rules = rules.by_the_book());
    table.ready(party.ottavio, "classic/spell-fire_ball");
    let wight = table.band_of("classic/wight", 1, 12).1[0];
    table.arrange(party.ottavio, |ottavio| {
        ottavio
            .life
            .conditions
            .push(Condition::of(ConditionKind::Held))
    });
    let clash = table.clash(wight, Fighter::Character(party.ottavio));
    let mut rehearsal = Rehearsal::new(table.campaign().clone(), library(), 1);
    rehearsal.run(Command::Attack { clash }).unwrap();
    let ottavio = rehearsal.campaign().character(party.ottavio).unwrap();
    let ready = ["fire_ball", "web"].map(|spell| {
        ottavio
            .spellbook
            .ready(&form(&format!("classic/spell-{spell}")))
    });
    assert_eq!((ottavio.level.0, ready), (4, [0, 1]));
}

#[test]
fn a_monster_makes_its_strongest_melee_routine() {
    let (mut table, _) = Table::with_party();
    let block = "Brute: AC 5, HD 4, Att 1 × fist (1d2) or 2 × axe (1d8) or 1 × bow (3d10)";
    let troop = stat_blocks::read(block, None, &library())
        .unwrap()
        .remove(0)
        .troop;
    table.roll(Command::AddMonsters { troop });
    let left_out = danger(&table, "", 10).left_out;
    let brute = left_out
        .iter()
        .find(|each| each.of.english == "Brute")
        .unwrap();
    assert_eq!(
        brute.abilities,
        ["fist", "bow"].map(|name| Omission::Named(name.into()))
    );
}
