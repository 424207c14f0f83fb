//! Attacks in a fight, and what comes of them.

use crate::steps::{lose, name};
use crate::support::{Party, Table, library};
use six_twenties::campaign::combat::Arms;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::log::event::{Event, Trial};
use six_twenties::campaign::refusal::Refusal;
use six_twenties::engine::{Clash, Command, Edit};
use six_twenties::rules::critical::CriticalEffect;
use six_twenties::rules::encounter::Side;
use six_twenties::rules::hit_points::Layer;
use six_twenties::rules::recovery::Raising;
use six_twenties::rules::skills::Skill;
use six_twenties::units::{ArmourClass, Id, Words};

const SWORD: &str = "classic/magic-sword_plus_1";

/// The party, and one monster with 30 hit points.
fn against(monster: &str) -> (Table, Party, Id) {
    let (mut table, party) = Table::with_party();
    let foe = table.muster(monster, "1")[0];
    table.set_foe(foe, 30);
    (table, party, foe)
}

fn attack(table: &mut Table, who: Id, foe: Id, faces: &[i64]) -> Vec<Event> {
    let clash = table.clash(Fighter::Character(who), Fighter::Foe(foe));
    table.play(Command::Attack { clash }, faces)
}

fn hit(weapon: &str, reaches: i64) -> Event {
    Event::Hit {
        weapon: name(weapon),
        reaches: ArmourClass(reaches),
    }
}

fn damaged(amount: i64, left: i64) -> Event {
    Event::Damaged { amount, left }
}

fn consulted(id: &str, total: i64) -> Event {
    let table = library().table(id).unwrap();
    Event::Consulted {
        table: table.name.clone(),
        result: table.row(total).unwrap().text.clone(),
    }
}

#[test]
fn only_silver_or_magic_harms_a_wight() {
    let (mut table, party, wight) = against("classic/wight");
    let (mace, dagger) = ("classic/item-mace", "classic/item-silver_dagger");
    assert_eq!(
        attack(&mut table, party.berta, wight, &[16]),
        [hit(mace, 18), Event::Unharmed]
    );
    assert_eq!(
        attack(&mut table, party.ottavio, wight, &[16, 3]),
        [hit(dagger, 16), damaged(2, 28)]
    );
    assert_eq!(
        attack(&mut table, party.igor, wight, &[16, 3]),
        [hit(SWORD, 21), damaged(6, 22)]
    );
    let clash = Clash {
        harms_anyway: true,
        ..table.clash(Fighter::Character(party.berta), Fighter::Foe(wight))
    };
    assert_eq!(
        table.play(Command::Attack { clash }, &[16, 3]),
        [hit(mace, 18), damaged(4, 18)]
    );
}

#[test]
fn a_critical_table_adds_its_damage() {
    let (mut table, Party { igor, .. }, orc) = against("classic/orc");
    table.set_rules(|rules| rules.critical_effect = CriticalEffect::TableByWeaponAndArmour);
    // The sword does 1d8+3, and the table's first row adds 1d6.
    assert_eq!(
        attack(&mut table, igor, orc, &[18, 2, 1, 4]),
        [
            hit(SWORD, 28),
            Event::Threshold { threshold: 17 },
            Event::Critical,
            consulted("house/critical-slashing-leather", 1),
            damaged(9, 21)
        ]
    );
    assert_eq!(table.campaign().foe(orc).unwrap().1.hit_points, 21);
}

#[test]
fn a_thrown_rock_can_be_caught() {
    let (mut table, Party { igor, .. }, giant) = against("classic/stone_giant");
    let attacks = &table.fight().bands[0].monster.attacks;
    let rock = attacks.iter().find(|attack| attack.thrown).unwrap().clone();
    let clash = Clash {
        arms: Arms::Natural(rock.clone()),
        catches: true,
        ..table.clash(Fighter::Foe(giant), Fighter::Character(igor))
    };
    assert_eq!(
        table.play(Command::Attack { clash }, &[15, 8]),
        [
            Event::Hit {
                weapon: rock.name,
                reaches: ArmourClass(23)
            },
            Event::Passed {
                trial: Trial::Skill(Skill::CatchObject),
                total: 8,
                target: 8
            },
            Event::Caught
        ]
    );
}

#[test]
fn at_zero_the_death_table_decides_and_either_spell_raises() {
    let (
        mut table,
        Party {
            igor, berta, lince, ..
        },
    ) = Table::with_party();
    let fell = |target| Command::Damage { target, amount: 30 };
    assert_eq!(
        table.play(fell(lince), &[2, 2]),
        [
            damaged(30, 0),
            Event::Falls,
            consulted("house/death", 4),
            Event::Stunned { rounds: 6 },
            Event::Wounded {
                cap: 50,
                maximum: 8
            }
        ]
    );
    assert_eq!(table.hp(lince), (1, 8));
    for (raising, base) in [(Raising::SeventhLevel, 21), (Raising::FifthLevel, 6)] {
        assert_eq!(
            table.play(fell(igor), &[1, 1]),
            [
                damaged(30, 0),
                Event::Falls,
                consulted("house/death", 2),
                Event::Died
            ]
        );
        assert_eq!(
            table.play(
                Command::Raise {
                    target: igor,
                    raising
                },
                &[1, 1, 1]
            ),
            [Event::Raised { base, before: 21 }]
        );
        assert_eq!(table.hp(igor), (1, base));
    }
    table.play(lose(berta, Layer::Drain, 100), &[]);
    assert_eq!(
        table.refused(Command::Raise {
            target: berta,
            raising: Raising::FifthLevel
        }),
        Refusal::NeedsRestoration
    );
}

#[test]
fn damage_from_any_source_slays_and_brings_a_check_of_morale() {
    let (mut table, _) = Table::with_party();
    let orcs = table.muster("classic/orc", "6");
    let band = table.fight().bands[0].id;
    table.set_foe(orcs[0], 5);
    assert_eq!(
        table.play(
            Command::DamageFoe {
                foe: orcs[0],
                amount: 4,
                kind: None
            },
            &[]
        ),
        [damaged(4, 1)]
    );
    for (&foe, due) in orcs.iter().zip([true, false, true, false, false, false]) {
        let mut expected = vec![damaged(9, 0), Event::Slain];
        expected.extend(due.then_some(Event::MoraleDue));
        assert_eq!(
            table.play(
                Command::DamageFoe {
                    foe,
                    amount: 9,
                    kind: None
                },
                &[]
            ),
            expected
        );
        assert_eq!(table.fight().bands[0].shaken, due);
        if due {
            table.play(Command::CheckMorale { band }, &[1, 1]);
        }
    }
    let again = Command::DamageFoe {
        foe: orcs[0],
        amount: 9,
        kind: None,
    };
    assert_eq!(
        table.refused(again),
        Refusal::Dead {
            name: Words::new("Orc 1", "Orco 1")
        }
    );
}

#[test]
fn a_fight_is_won_when_every_enemy_is_slain_or_routed() {
    let (mut table, Party { igor: owner, .. }, ogre) = against("classic/ogre");
    table.muster("classic/orc", "3");
    let (band, companion) = (table.fight().bands[1].id, table.buy_wolf(owner, false));
    table.play(Command::Unleash { owner, companion }, &[]);
    table.set_foe(ogre, 0);
    assert_eq!((table.fight().is_won(), table.fight().xp()), (false, 125));
    table.play(Command::CheckMorale { band }, &[6, 6]);
    assert_eq!((table.fight().is_won(), table.fight().xp()), (true, 155));
}

#[test]
fn targets_are_the_standing_and_the_living_by_their_side() {
    let (mut table, party) = Table::with_party();
    let (owner, orcs) = (party.igor, table.muster("classic/orc", "3"));
    let companion = table.buy_wolf(owner, false);
    table.play(Command::Unleash { owner, companion }, &[]);
    table.set_foe(orcs[0], 0);
    table.set_foe(orcs[1], 7);
    table.edit(party.berta, Edit::Dead(true));
    table.edit(party.lince, Edit::CurrentHitPoints(0));

    let [igor, ottavio, lince] = [party.igor, party.ottavio, party.lince].map(Fighter::Character);
    let [second, third, wolf] = [orcs[1], orcs[2], table.foes(1)[0]].map(Fighter::Foe);
    let on = |side| Vec::from_iter(table.campaign().targets(side).map(|each| each.fighter()));
    assert_eq!(on(Side::Monsters), [second, third]);
    assert_eq!(on(Side::Party), [igor, ottavio, lince, wolf]);
    assert_eq!(table.campaign().cannot_attack(table.creature(igor)), None);
    assert_eq!(
        table.campaign().cannot_attack(table.creature(lince)),
        Some(Refusal::Down {
            name: "Lince".into()
        })
    );
}

#[test]
fn each_campaign_has_its_own_rules() {
    let mut table = Table::default();
    table.set_rules(|rules| rules.twenties = 5);
    assert_eq!(
        table.play(Command::BeginCampaign, &[]),
        [Event::CampaignOpened]
    );
    assert_eq!(
        (
            table.rules().twenties,
            table.save().others[0].rules.twenties
        ),
        (6, 5)
    );
}
