//! What a player typed is never changed, or left stale, without a word.

use crate::steps::wear;
use crate::steps::{lose, take_class};
use crate::steps::{paper, receive, type_in, weapon};
use crate::support::{Table, library};
use six_twenties::campaign::paper::PaperWeapon;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::rules::saving_throws::SaveKind;
use six_twenties::units::Ability;

use six_twenties::campaign::log::event::ClassPart;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::paper::Paper;
use six_twenties::campaign::stat::{Stat, Typed};
use six_twenties::content::class::{Casting, Class};
use six_twenties::content::knacks::Opponent;
use six_twenties::content::spell::SpellList;
use six_twenties::engine::{Command, Edit};
use six_twenties::rules::attack::Target;
use six_twenties::rules::coins::Coin;
use six_twenties::rules::critical::Armour;
use six_twenties::rules::hit_dice::HitDie;
use six_twenties::rules::hit_points::Layer;
use six_twenties::rules::house_rules::ArmourClassStyle;
use six_twenties::rules::skills::Skill;
use six_twenties::rules::training::Way;
use six_twenties::units::{ArmourClass, Gold, Id, Span};
use std::sync::Arc;

fn veteran() -> Paper {
    Paper {
        style: ArmourClassStyle::Descending,
        ac: Some(3),
        attack: Some(15),
        armour: Armour::Plate,
        full_hit_points: 46,
        current_hit_points: Some(30),
        ..paper("classic", "Knight", &[5], [16, 10, 10, 10, 10, 10])
    }
}

fn table_with(paper: &Paper) -> (Table, Id) {
    let mut table = Table::default();
    let who = type_in(&mut table, paper);
    (table, who)
}

fn protection(table: &Table, who: Id) -> (i64, Armour) {
    let character = table.character(who);
    (
        character.armour_class(table.rules()).0,
        character.armour_type(),
    )
}

#[test]
fn ac_and_thac0_are_read_the_way_that_the_paper_has_them() {
    let (table, who) = table_with(&Paper {
        attack: Some(17),
        ..veteran()
    });
    assert_eq!(
        [Stat::ArmourClass, Stat::LevelBonus]
            .map(|stat| table.character(who).stat(stat, table.rules())),
        [17, 3]
    );
    assert_eq!(veteran().likelier_style(), None);
    let mistaken = Paper {
        style: ArmourClassStyle::Ascending,
        ..veteran()
    };
    assert_eq!(
        mistaken.likelier_style(),
        Some(ArmourClassStyle::Descending)
    );
}

#[test]
fn a_weapon_gets_strength_unless_its_figures_include_it() {
    let weapons = vec![
        weapon("Sword +1", "1d8"),
        weapon("Flamberge", "1d8+7/1d12+7"),
        weapon("Sap", "1d6/2"),
    ];
    let (table, who) = table_with(&Paper {
        weapons,
        ..veteran()
    });
    let character = table.character(who);
    let attack = |place: usize, large| {
        let attack = character
            .attack_on(
                Opponent {
                    large,
                    monster: None,
                },
                character.wieldings()[place],
                0,
                table.rules(),
            )
            .unwrap();
        (attack.personal_bonus, attack.damage.unwrap().to_string())
    };
    assert_eq!(attack(0, false), (3, "1d8+3".into()));
    assert_eq!(
        [false, true].map(|large| attack(1, large).1),
        ["1d8+7", "1d12+7"]
    );
    assert_eq!(attack(2, true).1, "1d6/2+2");
}

#[test]
fn looted_armour_is_not_put_on_and_a_typed_ac_comes_back() {
    let (mut table, who) = table_with(&veteran());
    let gear = receive(&mut table, who, "classic/item-leather");
    assert_eq!(protection(&table, who), (17, Armour::Plate));
    let events = table.play(
        Command::Equip {
            who,
            gear,
            equipped: true,
        },
        &[],
    );
    assert!(events.contains(&Event::AcSetAside {
        ac: ArmourClass(17)
    }));
    assert_eq!(protection(&table, who), (13, Armour::Leather));
    table.play(Command::Sell { who, gear }, &[]);
    assert_eq!(protection(&table, who), (17, Armour::Plate));
}

#[test]
fn nobody_puts_on_the_plate_that_they_pick_up() {
    let (mut table, who) = table_with(&paper("classic", "Fighter", &[1], [10; 6]));
    receive(&mut table, who, "classic/item-plate_mail");
    assert_eq!(protection(&table, who), (11, Armour::None));
}

#[test]
fn the_critical_range_follows_the_armour_that_is_worn() {
    let (mut table, who) = table_with(&paper("classic", "Fighter", &[1], [10; 6]));
    let gear = wear(&mut table, who, "classic/item-leather");
    let mut item = table.character(who).gear(gear).unwrap().item.clone();
    Arc::make_mut(&mut item).armour = Armour::Plate;
    table.play(Command::EditItem { who, gear, item }, &[]);
    assert_eq!(table.character(who).target(table.rules()).critical_from, 19);
}

#[test]
fn a_class_from_the_library_keeps_what_was_typed() {
    let (mut table, who) = table_with(&Paper {
        hit_die: Some(HitDie::D12),
        xp: vec![123],
        ..veteran()
    });
    let class = Class {
        casting: Casting::Sorcery,
        focus: vec![Skill::Hide],
        ..Class::clone(&table.character(who).class)
    };
    table.edit(
        who,
        Edit::Class {
            place: 0,
            class: class.into(),
        },
    );
    let events = table.play(take_class(who, "classic/class-magic_user"), &[]);
    assert_eq!(
        events[1..4],
        [
            ClassPart::HitDie,
            ClassPart::Casting,
            ClassPart::FocusSkills
        ]
        .map(|part| Event::KeptTyped { part })
    );
    let character = table.character(who);
    assert_eq!(
        (character.class.hit_die, character.casting(), character.xp),
        (HitDie::D12, Casting::Sorcery, 123)
    );
}

#[test]
fn figures_typed_for_a_level_are_asked_about_at_the_next() {
    let (mut table, who) = table_with(&Paper {
        xp: vec![40_000],
        ..veteran()
    });
    table.edit(
        who,
        Edit::Overrule {
            stat: Stat::NextXp,
            number: Some(32_000),
        },
    );
    let events = table.play(
        Command::Train {
            who,
            way: Way::Untrained,
            career: 0,
        },
        &[3],
    );
    assert!(events.contains(&Event::TypedMayBeStale));
    assert_eq!(
        table.character(who).unchecked,
        [Stat::LevelBonus, Stat::NextXp].map(Typed::Stat)
    );
    assert!(!table.character(who).can_level_up(table.rules()));
    table.edit(who, Edit::Confirm(Typed::Stat(Stat::LevelBonus)));
    table.edit(
        who,
        Edit::Overrule {
            stat: Stat::NextXp,
            number: Some(64_000),
        },
    );
    assert_eq!(table.character(who).unchecked, []);
}

#[test]
fn a_slip_or_a_setting_that_is_taken_back_costs_no_hit_points() {
    let (mut table, who) = table_with(&veteran());
    for slip in [4, 30] {
        table.edit(who, Edit::FullHitPoints(slip));
        table.edit(who, Edit::FullHitPoints(47));
        assert_eq!(table.hp(who), (30, 47));
    }
    table.edit(who, Edit::FullHitPoints(30));
    table.play(lose(who, Layer::Wound, 50), &[]);
    table.set_rules(|rules| rules.wounds_cap_own = true);
    assert_eq!(table.hp(who), (15, 15));
    table.set_rules(|rules| rules.wounds_cap_own = false);
    assert_eq!(table.hp(who), (20, 20));
}

#[test]
fn damage_after_a_slip_stands() {
    let (mut table, who) = table_with(&veteran());
    table.edit(who, Edit::FullHitPoints(10));
    table.play(
        Command::Damage {
            target: who,
            amount: 3,
        },
        &[],
    );
    table.edit(who, Edit::FullHitPoints(46));
    assert_eq!(table.hp(who), (7, 46));
}

#[test]
fn worn_things_and_a_halfling_s_aim_count() {
    let halfling = Paper {
        weapons: vec![weapon("Sling", "")],
        ..paper("classic", "Halfling", &[1], [10; 6])
    };
    let (mut table, who) = table_with(&halfling);
    let character = table.character(who);
    assert_eq!(
        character
            .attack(character.wieldings()[0], 0, table.rules())
            .unwrap()
            .personal_bonus,
        1
    );
    assert_eq!(
        character.armour_class_against(
            Opponent {
                large: true,
                monster: None
            },
            false,
            table.rules()
        ),
        ArmourClass(13)
    );
    receive(&mut table, who, "classic/magic-ring_of_protection");
    assert_eq!(
        [Stat::Death, Stat::ArmourClass].map(|stat| table.character(who).stat(stat, table.rules())),
        [7, 12]
    );
    wear(&mut table, who, "classic/item-plate_mail");
    wear(&mut table, who, "classic/magic-cursed_shield_ac_9");
    assert_eq!(protection(&table, who).0, 11);
}

#[test]
fn a_shield_does_not_count_beside_a_two_handed_sword() {
    let (mut table, who) = table_with(&paper("classic", "Fighter", &[1], [10; 6]));
    wear(&mut table, who, "classic/item-shield");
    for item in ["sword", "two_handed_sword"] {
        receive(&mut table, who, &format!("classic/item-{item}"));
    }
    for (place, ac) in [(1, 11), (0, 12)] {
        let (wielding, target) = (
            table.character(who).wieldings()[place],
            Target::unknown(table.rules()),
        );
        table.roll(Command::Strike {
            who,
            wielding,
            situational: 0,
            target,
            monster: None,
        });
        assert_eq!(protection(&table, who).0, ac);
    }
}

#[test]
fn a_ring_of_regeneration_heals_by_the_round() {
    let (mut table, who) = table_with(&veteran());
    receive(&mut table, who, "classic/magic-ring_of_regeneration");
    table.roll(Command::Advance { span: Span::MINUTE });
    assert_eq!(table.hp(who), (36, 46));
}

#[test]
fn removing_focus_skills_takes_back_what_is_no_longer_allowed() {
    let (mut table, party) = Table::with_party();
    let who = party.lince;
    let class = Class {
        focus: vec![Skill::OpenLocks, Skill::Hide],
        ..Class::clone(&table.character(who).class)
    };
    let events = table.play(
        Command::Edit {
            who,
            edit: Edit::Class {
                place: 0,
                class: class.into(),
            },
        },
        &[],
    );
    assert!(matches!(events[..], [_, Event::PointsTakenBack { .. }]));
    let (thief, rules) = (table.character(who), table.rules());
    for level in thief.level.so_far() {
        let spent = Vec::from_iter(
            thief
                .skills
                .iter()
                .map(|practice| practice.points_at(level)),
        );
        let allowance = thief.allowance(level, rules);
        assert!(
            spent.iter().sum::<i64>() <= allowance.pool
                && spent.iter().all(|points| *points <= allowance.cap)
        );
    }
}

#[test]
fn a_cleric_memorises_from_the_whole_list_and_yesterday_s_does_not_shrink() {
    let (mut table, who) = table_with(&paper("classic", "Chierico", &[3], [10; 6]));
    let spells = table.character(who).repertoire(&library());
    assert_eq!(spells.len(), 8);
    let forms = [0, 1].map(|place| spells[place].forms().remove(0));
    for form in &forms {
        table.play(
            Command::Memorise {
                who,
                form: form.clone(),
            },
            &[],
        );
    }
    for form in forms {
        let origin = Origin::Spell {
            who,
            form,
            through: None,
            slot: None,
        };
        table.roll(Command::Use {
            origin,
            choice: 0,
            targets: Vec::new(),
        });
        table.roll(Command::Sleep);
    }
    assert_eq!(
        table.play(Command::MemoriseYesterdays { who }, &[]),
        [Event::MemorisedAgain { count: 2 }]
    );
    let (table, who) = table_with(&paper("classic", "War priest", &[3], [10; 6]));
    assert_eq!(table.character(who).pools()[0].list, SpellList::Divine);
}

#[test]
fn gold_that_stops_a_character_is_remarked_on_or_left_at_home() {
    let (mut table, who) = table_with(&Paper {
        gold: 6_200,
        ..veteran()
    });
    assert_eq!(table.character(who).purse.banked, Gold(6_200));
    let events = table.play(
        Command::Edit {
            who,
            edit: Edit::Coins {
                coin: Coin::Gold,
                count: 6_200,
            },
        },
        &[],
    );
    assert_eq!(events.last(), Some(&Event::Overloaded));
}

#[test]
fn a_typed_figure_is_kept_even_if_it_is_the_default() {
    let (mut table, who) = table_with(&Paper {
        hit_die: Some(HitDie::D8),
        attack: Some(16),
        ..veteran()
    });
    table.play(take_class(who, "classic/class-thief"), &[]);
    let thief = table.character(who);
    assert_eq!(
        (
            thief.class.hit_die,
            thief.stat(Stat::LevelBonus, table.rules())
        ),
        (HitDie::D8, 4)
    );
}

#[test]
fn a_curse_and_a_ring_reach_typed_figures() {
    let (mut table, who) = table_with(&Paper {
        saves: vec![(SaveKind::Death, 9)],
        ..veteran()
    });
    let gear = wear(&mut table, who, "classic/magic-cursed_shield_ac_9");
    assert_eq!(protection(&table, who).0, 11);
    table.play(
        Command::Equip {
            who,
            gear,
            equipped: false,
        },
        &[],
    );
    receive(&mut table, who, "classic/magic-ring_of_protection");
    assert_eq!(
        (
            protection(&table, who).0,
            table.character(who).stat(Stat::Death, table.rules())
        ),
        (18, 8)
    );
}

#[test]
fn a_new_score_brings_a_question_about_what_was_typed_with_the_old() {
    let (mut table, who) = table_with(&Paper {
        weapons: vec![weapon("Sword", "1d8+2")],
        ..veteran()
    });
    table.edit(
        who,
        Edit::Strength {
            score: 9,
            percentile: 0,
        },
    );
    table.edit(
        who,
        Edit::Score {
            ability: Ability::Dexterity,
            score: 18,
        },
    );
    let character = table.character(who);
    assert_eq!(
        character.unchecked,
        [
            Typed::Weapon(character.gear[0].id),
            Typed::Stat(Stat::ArmourClass)
        ]
    );
}

#[test]
fn a_weapon_is_found_by_its_words_or_else_needs_its_damage() {
    let read = |game, weapon| {
        let paper = Paper {
            weapons: vec![weapon],
            ..paper(game, "Fighter", &[5], [17, 10, 10, 10, 10, 10])
        };
        let character = paper.character(&library(), &Default::default())?;
        let attack = character.attack(character.wieldings()[0], 0, &Default::default())?;
        Ok((
            attack.level_bonus + attack.personal_bonus,
            attack.damage.unwrap().to_string(),
        ))
    };
    assert_eq!(read("1e", weapon("+1 Dagger", "")), Ok((6, "1d4+2".into())));
    assert_eq!(read("1e", weapon("Bow", "1d6")), Ok((4, "1d6".into())));
    assert_eq!(
        read("1e", weapon("Long sword", "1-8/1-12")),
        Ok((5, "1d8+1".into()))
    );
    assert_eq!(
        read("1e", weapon("Zweihänder", "")),
        Err(Refusal::NeedsDamage {
            weapon: "Zweihänder".into()
        })
    );
    assert_eq!(
        read(
            "5e",
            PaperWeapon {
                to_hit: Some(7),
                ..weapon("Staff", "")
            }
        ),
        Ok((7, "1d6+3".into()))
    );
}
