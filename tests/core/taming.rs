//! Taming monsters and keeping them.

use crate::steps::name;
use crate::support::{Party, Table, library};
use six_twenties::campaign::companion::{Companion, Lesson};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::engine::{Command, LairEdit, Taming};
use six_twenties::rules::coins::Purse;
use six_twenties::rules::taming::Husbandry;
use six_twenties::rules::wilderness::Wilderness;
use six_twenties::units::{ArmourClass, Gold, Id, Span, Words};

const WOLF: &str = "classic/normal_wolf";

fn cub() -> Words {
    Words::new("Normal Wolf (young)", "Lupo comune (giovane)")
}

fn pet(table: &Table, owner: Id) -> &Companion {
    &table.character(owner).companions[0]
}

fn teach(owner: Id, companion: Id) -> Command {
    Command::Teach {
        owner,
        companion,
        trick: "Fetch".into(),
    }
}

#[test]
fn figures_follow_hit_dice_and_kind() {
    let griffon = library().monster("classic/griffon").unwrap();
    let figures = Husbandry {
        trainability: 0,
        lifespan: 44,
        most_tricks: 4,
        days_a_trick: 20,
        supplies: Gold(28),
        untrained_value: Gold(700),
        trained_value: Gold(2_100),
    };
    assert_eq!(griffon.husbandry(&Wilderness::default()), Some(figures));
    let (mut table, Party { igor: owner, .. }) = Table::with_party();
    let taming = Taming {
        monster: "classic/wight".into(),
        young: false,
        already_tame: true,
        paid_for: false,
        lair: None,
    };
    assert_eq!(
        table.refused(Command::Tame { owner, taming }),
        Refusal::Untameable {
            monster: name("classic/wight")
        }
    );
}

#[test]
fn a_lair_has_only_so_many_young_to_try() {
    let (mut table, Party { igor: owner, .. }) = Table::with_party();
    let lair = table.make_lair(WOLF, None).id;
    table.play(
        Command::EditLair {
            lair,
            edit: LairEdit::Young(2),
        },
        &[],
    );
    let taming = Taming {
        monster: WOLF.into(),
        young: true,
        already_tame: false,
        paid_for: false,
        lair: Some(lair),
    };
    let tame = Command::Tame { owner, taming };
    assert_eq!(
        table.play(tame.clone(), &[1, 2]),
        [Event::StaysWild {
            monster: name(WOLF),
            target: 8
        }]
    );
    assert_eq!(
        table.play(tame.clone(), &[2, 2]),
        [Event::Tames { companion: cub() }]
    );
    assert_eq!(table.refused(tame), Refusal::NoneLeft { name: name(WOLF) });
}

#[test]
fn a_cub_learns_eats_grows_up_and_dies_of_age() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let (wolf, gold, span) = (table.buy_wolf(igor, true), table.gold(igor), Span::days(14));
    assert_eq!(
        table.play(teach(igor, wolf), &[]),
        [Event::Teaches {
            companion: cub(),
            trick: "Fetch".into(),
            length: span
        }]
    );
    assert_eq!(
        table.advance(span),
        [
            Event::TimePassed { span },
            Event::LearnsTrick {
                companion: cub(),
                trick: "Fetch".into()
            },
            Event::Feeds {
                cost: Gold(6),
                companion: cub()
            }
        ]
    );
    assert_eq!(
        (
            gold - table.gold(igor),
            pet(&table, igor).monster().hit_dice
        ),
        (Gold(6), 1)
    );
    assert!(
        table
            .advance(Span::YEAR)
            .contains(&Event::GrowsUp { companion: cub() })
    );
    let grown = pet(&table, igor);
    assert_eq!(
        (grown.monster().hit_dice, grown.hit_points),
        (2, grown.adult_maximum)
    );
    assert!(table.advance(Span::YEAR * 17).contains(&Event::DiesOfAge {
        companion: name(WOLF)
    }));
}

#[test]
fn an_unfed_companion_stops_learning() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    table.arrange(igor, |igor| igor.purse = Purse::default());
    let (wolf, span) = (table.buy_wolf(igor, false), Span::days(21));
    table.play(teach(igor, wolf), &[]);
    assert_eq!(
        table.advance(span),
        [
            Event::TimePassed { span },
            Event::CannotFeed {
                companion: name(WOLF)
            }
        ]
    );
    assert_eq!(
        pet(&table, igor).lesson,
        Some(Lesson {
            trick: "Fetch".into(),
            left: Span::WEEK
        })
    );
}

#[test]
fn a_companion_fights_for_the_party_and_keeps_its_wounds() {
    let (mut table, Party { igor: owner, .. }) = Table::with_party();
    let companion = table.buy_wolf(owner, false);
    let kobold = table.muster("classic/kobold", "1")[0];
    assert_eq!(
        table.play(Command::Unleash { owner, companion }, &[]),
        [Event::JoinsTheFight {
            monster: name(WOLF),
            number: 1
        }]
    );
    let wolf = table.foes(1)[0];
    let clash = table.clash(Fighter::Foe(wolf), Fighter::Foe(kobold));
    assert_eq!(
        table.play(Command::Attack { clash }, &[15, 6]),
        [
            Event::Hit {
                weapon: Words::new("Bite", "Morso"),
                reaches: ArmourClass(18)
            },
            Event::Damaged { amount: 6, left: 0 },
            Event::Slain
        ]
    );
    table.set_foe(wolf, 0);
    assert_eq!(table.fight().xp(), 5);
    table.set_foe(wolf, 1);
    table.play(Command::EndFight { lair: false }, &[]);
    assert_eq!(
        (pet(&table, owner).hit_points, pet(&table, owner).dead),
        (1, false)
    );
}

#[test]
fn a_second_trick_waits_for_the_first() {
    let (mut table, Party { igor: owner, .. }) = Table::with_party();
    table.arrange(owner, |igor| igor.purse.banked = Gold(5_000));
    let companion = table.buy_wolf(owner, false);
    let length = Span::days(pet(&table, owner).husbandry.days_a_trick);
    table.roll(teach(owner, companion));
    table.advance(length - Span::DAY);
    table.roll(Command::Teach {
        owner,
        companion,
        trick: "Guard".into(),
    });
    assert!(matches!(
        table.refused(teach(owner, companion)),
        Refusal::AlreadyTaught { .. }
    ));
    table.advance(Span::DAY + length);
    assert_eq!(
        pet(&table, owner).tricks,
        ["Fetch", "Guard"].map(Words::from)
    );
}

#[test]
fn an_unfed_companion_can_be_fed_when_gold_arrives() {
    let (mut table, Party { igor: owner, .. }) = Table::with_party();
    let companion = table.buy_wolf(owner, false);
    table.arrange(owner, |igor| igor.purse = Purse::default());
    table.advance(Span::days(9));
    let feed = Command::Feed { owner, companion };
    assert!(matches!(
        table.refused(feed.clone()),
        Refusal::NotEnoughGold { .. }
    ));
    table.arrange(owner, |igor| igor.purse.banked = Gold(100));
    table.roll(feed);
    table.advance(Span::days(6));
    let wolf = pet(&table, owner);
    assert_eq!(
        (wolf.unfed, table.gold(owner)),
        (false, Gold(100) - wolf.husbandry.supplies)
    );
}

#[test]
fn a_tame_one_can_be_paid_for() {
    let (mut table, Party { igor: owner, .. }) = Table::with_party();
    table.arrange(owner, |igor| {
        igor.purse = Purse {
            banked: Gold(80),
            ..Purse::default()
        }
    });
    let taming = Taming {
        monster: WOLF.into(),
        young: false,
        already_tame: true,
        paid_for: true,
        lair: None,
    };
    table.roll(Command::Tame {
        owner,
        taming: taming.clone(),
    });
    assert_eq!(table.gold(owner), Gold(30));
    assert!(matches!(
        table.refused(Command::Tame { owner, taming }),
        Refusal::NotEnoughGold { .. }
    ));
}
