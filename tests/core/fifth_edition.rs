//! Characters of the fifth edition, and of Antiche Leggende.

use crate::steps::cast_on;
use crate::steps::{paper, type_in, weapon, wear};
use crate::support::{Table, library};
use six_twenties::campaign::creature::Creature;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::paper::Paper;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::spellbook::SpellForm;
use six_twenties::campaign::stat::Stat;
use six_twenties::engine::{Command, Edit};
use six_twenties::rules::proficiency::{Edge, Proficiency};
use six_twenties::rules::saving_throws::{SaveKind, Threat};
use six_twenties::units::{Ability, Id, SavingThrow, SpellLevel};

fn wizard(table: &mut Table) -> Id {
    let wizard = Paper {
        weapons: vec![weapon("Dagger", ""), weapon("Longsword", "")],
        ..paper("5e", "Wizard", &[5], [8, 16, 12, 14, 14, 10])
    };
    type_in(table, &wizard)
}

fn prepare(table: &mut Table, who: Id, id: &str) -> SpellForm {
    let form = SpellForm {
        spell: id.into(),
        reversed: false,
    };
    table.play(
        Command::Learn {
            who,
            cost: None,
            spell: library().spell(id).unwrap(),
        },
        &[],
    );
    table.play(
        Command::Memorise {
            who,
            form: form.clone(),
        },
        &[],
    );
    form
}

fn cast(who: Id, form: &SpellForm, slot: Option<i64>) -> Command {
    let origin = Origin::Spell {
        who,
        form: form.clone(),
        through: None,
        slot: slot.map(SpellLevel),
    };
    Command::Use {
        origin,
        choice: 0,
        targets: Vec::new(),
    }
}

#[test]
fn proficiency_is_the_level_bonus_with_the_weapons_of_the_class() {
    let mut table = Table::default();
    let who = wizard(&mut table);
    let character = table.character(who);
    let attacks = character.wieldings().into_iter().map(|wielding| {
        let attack = character.attack(wielding, 0, table.rules()).unwrap();
        (
            attack.level_bonus,
            attack.personal_bonus,
            attack.damage.unwrap().to_string(),
        )
    });
    assert_eq!(
        Vec::from_iter(attacks),
        [
            (3, 2, "1d4+2".into()),
            (3, 2, "1d4+2".into()),
            (0, -1, "1d8−1".into())
        ]
    );
}

#[test]
fn old_school_effects_are_met_with_ability_saves() {
    let mut table = Table::default();
    let who = wizard(&mut table);
    let saving = |threat: Threat| {
        let saving = Creature::Character(table.character(who)).saving(threat, table.rules());
        (saving.save, saving.bonus, saving.needed)
    };
    assert_eq!(
        saving(SavingThrow::Paralysis.into()),
        (SaveKind::Constitution, 2, 13)
    );
    assert_eq!(
        saving(SavingThrow::Wands.into()),
        (SaveKind::Dexterity, 2, 13)
    );
    assert_eq!(
        saving(SavingThrow::Spells.into()),
        (SaveKind::Wisdom, 4, 13)
    );
    assert_eq!(
        saving(Threat {
            is_area_damage: true,
            dc: Some(17),
            ..SavingThrow::Spells.into()
        }),
        (SaveKind::Dexterity, 2, 17)
    );
    let drain = Command::Drain {
        target: who,
        levels: 1,
        saved: None,
        cause: "Wight".into(),
    };
    assert_eq!(
        table.play(drain, &[11])[1],
        Event::Drained {
            points: 5,
            total: 5,
            maximum: 29
        }
    );
}

#[test]
fn advantage_keeps_the_better_of_two_dice() {
    let mut table = Table::default();
    let who = wizard(&mut table);
    table.edit(
        who,
        Edit::Proficiency {
            check: "arcana".into(),
            proficiency: Proficiency::Expert,
        },
    );
    table.edit(who, Edit::Edge(Edge::Advantage));
    let arcana = table
        .character(who)
        .game
        .checks
        .iter()
        .position(|check| check.id == "arcana")
        .unwrap();
    let events = table.play(
        Command::CheckStat {
            who,
            stat: Stat::Check(arcana),
            dc: None,
        },
        &[4, 15],
    );
    assert!(matches!(
        events[..],
        [
            Event::Edged {
                kept: 15,
                other: 4,
                ..
            },
            Event::Scored { total: 24, .. }
        ]
    ));
    table.edit(who, Edit::Edge(Edge::Disadvantage));
    let save = Command::RollSave {
        who: Fighter::Character(who),
        save: SaveKind::Intelligence,
        dc: Some(11),
        modifier: 0,
    };
    assert_eq!(
        table.play(save, &[18, 4])[1],
        Event::FailedSave {
            save: SaveKind::Intelligence,
            total: 10,
            needed: 11
        }
    );
}

#[test]
fn a_prepared_spell_is_cast_from_any_slot_that_is_high_enough() {
    let mut table = Table::default();
    let who = wizard(&mut table);
    let hands = prepare(&mut table, who, "srd/spell-burning-hands");
    let events = table.play(cast(who, &hands, Some(3)), &[2; 5]);
    assert!(events.contains(&Event::Dealt { damage: 10 }));
    assert!(events.contains(&Event::SlotsLeft {
        level: SpellLevel(3),
        left: 1
    }));
    assert_eq!(
        table.refused(cast(who, &hands, Some(4))),
        Refusal::NoFreeSlot {
            level: SpellLevel(4)
        }
    );
    for _ in 0..4 + 3 + 1 {
        table.roll(cast(who, &hands, None));
    }
    assert_eq!(
        table.refused(cast(who, &hands, None)),
        Refusal::NoFreeSlot {
            level: SpellLevel(1)
        }
    );
    table.roll(Command::Sleep);
    assert_eq!(table.character(who).slots_of(0, SpellLevel(1)).free, 4);
    table.play(
        Command::Forget {
            who,
            form: hands.clone(),
        },
        &[],
    );
    assert_eq!(table.refused(cast(who, &hands, None)), Refusal::NotPrepared);
}

#[test]
fn a_cantrip_is_free_and_grows_with_its_caster() {
    let mut table = Table::default();
    let who = wizard(&mut table);
    let bolt = prepare(&mut table, who, "srd/spell-fire-bolt");
    assert!(
        table
            .play(cast(who, &bolt, None), &[3, 4])
            .contains(&Event::Dealt { damage: 7 })
    );
    let character = table.character(who);
    assert!(character.spellbook.memorised.is_empty() && character.spellbook.expended.is_empty());
    assert_eq!(
        [Stat::MostPrepared, Stat::SpellDc, Stat::SpellAttack]
            .map(|stat| character.stat(stat, table.rules())),
        [8, 14, 6]
    );
}

#[test]
fn armour_gives_what_it_does_in_its_own_game() {
    let ac = |game, armour| {
        let mut table = Table::default();
        let who = type_in(
            &mut table,
            &paper(game, "Fighter", &[1], [10, 10, 10, 18, 10, 10]),
        );
        let bare = table.character(who).armour_class(table.rules()).0;
        wear(&mut table, who, armour);
        (bare, table.character(who).armour_class(table.rules()).0)
    };
    assert_eq!(ac("classic", "srd/item-leather-armor"), (14, 15));
    assert_eq!(ac("1e", "classic/item-chainmail"), (14, 18));
    assert_eq!(ac("5e", "srd/item-breastplate"), (14, 16));
    assert_eq!(ac("5e", "srd/item-plate-armor"), (14, 18));
}

#[test]
fn antiche_leggende_has_no_saves_and_narrow_modifiers() {
    let mut table = Table::default();
    let who = type_in(
        &mut table,
        &paper("leggende", "Guerriero", &[1], [3, 25, 10, 10, 10, 10]),
    );
    let modifiers = |table: &Table| {
        [Ability::Strength, Ability::Intelligence]
            .map(|ability| table.character(who).modifier(ability))
    };
    assert_eq!(
        (table.character(who).game.saves.len(), modifiers(&table)),
        (0, [-1, 3])
    );
    table.edit(
        who,
        Edit::Overrule {
            stat: Stat::Strength,
            number: Some(-2),
        },
    );
    assert_eq!(modifiers(&table), [-2, 3]);
}

#[test]
fn each_beam_of_an_eldritch_blast_has_its_own_attack_and_target() {
    let mut table = Table::default();
    let who = wizard(&mut table);
    let blast = prepare(&mut table, who, "srd/spell-eldritch-blast").spell;
    let ogres = table.band_of("classic/ogre", 3, 20).1;
    assert_eq!(
        table.refused(cast_on(who, &blast, &ogres)),
        Refusal::TooManyTargets { most: 2 }
    );
    table.play(cast_on(who, &blast, &ogres[..2]), &[1, 19, 7]);
    assert_eq!(
        [0, 1].map(|place| table.creature(ogres[place]).hit_points()),
        [20, 13]
    );
}

#[test]
fn armour_is_allowed_by_its_category() {
    let may_wear = |class: &str| {
        let class = library().class(&format!("srd/class-{class}")).unwrap();
        [
            "studded-leather-armor",
            "hide-armor",
            "half-plate-armor",
            "ring-mail",
            "chain-mail",
        ]
        .map(|armour| class.allows(&library().item(&format!("srd/item-{armour}")).unwrap()))
    };
    assert_eq!(may_wear("rogue"), [true, false, false, false, false]);
    assert_eq!(may_wear("ranger"), [true, true, true, false, false]);
    assert_eq!(may_wear("fighter"), [true; 5]);
    let (cleric, any) = (
        library().class("srd/class-cleric"),
        library().item("srd/magic-mithral-armor"),
    );
    assert!(cleric.unwrap().allows(&any.unwrap()));
}
