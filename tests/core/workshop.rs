//! Making monsters.

use crate::support::{Table, library, packs};
use six_twenties::campaign::log::event::Event;
use six_twenties::content::monster::{Monster, Power};
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::spell::Spell;
use six_twenties::engine::Command;
use six_twenties::engine::Refusal;
use six_twenties::rules::abilities::Saves;
use six_twenties::units::SavingThrow;
use six_twenties::units::{ArmourClass, Words};
use std::sync::Arc;

fn derived(mut monster: Monster) -> Monster {
    library().charts().unwrap().derive(&mut monster);
    monster
}

#[test]
fn derived_xp_matches_the_printed_xp_of_every_classic_monster() {
    let mut monsters = library().monsters();
    monsters.retain(|monster| monster.id.starts_with("classic/"));
    assert_eq!(monsters.len(), 233);
    for monster in monsters {
        assert_eq!(
            derived(Monster {
                xp: 0,
                ..(*monster).clone()
            })
            .xp,
            monster.xp,
            "{}",
            monster.id
        );
    }
}

#[test]
fn hit_dice_and_powers_give_attack_saves_and_xp() {
    let mut monster = Monster {
        hit_dice: 4,
        plus: 1,
        ..Monster::plain()
    };
    monster.set_powers(vec![Power::Poison, Power::Breath]);
    let monster = derived(monster);
    assert_eq!(
        (monster.level_bonus, monster.saves, monster.xp),
        (5, Saves::new([10, 11, 12, 13, 14]), 275)
    );
    assert_eq!(monster.hit_points.0, "4d8+1");
}

#[test]
fn variants_are_saved_to_the_library() {
    let (mut table, ogre) = (Table::default(), library().monster("classic/ogre").unwrap());
    let variant = |young| Command::MakeVariant {
        of: ogre.clone(),
        young,
    };
    assert_eq!(
        table.play(variant(true), &[]),
        [Event::Brewed {
            kind: EntryKind::Monster,
            name: Words::new("Ogre (young)", "Ogre (giovane)")
        }]
    );
    let young = table.save().homebrew.packs[0].monsters[0].clone();
    assert_eq!(
        (young.hit_dice, young.attacks[0].damage.0.as_str(), young.xp),
        (2, "1d10/2", 20)
    );
    table.play(
        variant(false),
        &[
            [6, 6, 6],
            [3, 3, 3],
            [3, 3, 3],
            [1, 2, 3],
            [5, 4, 4],
            [3, 3, 3],
        ]
        .concat(),
    );
    let brute = &table.save().homebrew.packs[0].monsters[1];
    assert_eq!(
        (
            brute.attacks[0].damage.0.as_str(),
            brute.hit_points.0.as_str(),
            brute.ac
        ),
        ("1d10+3", "4d8+5", ArmourClass(14))
    );
    assert_eq!(brute.proficiencies.len(), 2);
}

#[test]
fn the_power_to_drain_goes_on_an_attack() {
    let mut monster = Monster::plain();
    monster.set_powers(vec![Power::Drain]);
    assert!(monster.drains());
    monster.set_powers(vec![]);
    assert_eq!(monster, Monster::plain());
}

#[test]
fn the_referees_wording_of_a_spell_reaches_those_who_know_it() {
    let (mut table, party) = Table::with_party();
    let known = table.character(party.ottavio).spellbook.known[0]
        .spell
        .clone();
    let house = Spell {
        text: "Our version.".into(),
        ..Spell::clone(&known)
    };
    table.roll(Command::PutEntry {
        entry: Entry::Spell(Arc::new(house.clone())),
    });
    assert_eq!(
        table.save().library(&packs()).unabridged_spell(&known),
        house
    );
}

#[test]
fn a_special_ability_changes_only_the_figures_that_were_not_typed() {
    let library = library();
    let (charts, mut before) = (library.charts().unwrap(), Monster::plain());
    charts.derive(&mut before);
    before.hit_points = "17".into();
    before.saves[SavingThrow::Death] = 3;
    let change = |before: &Monster| {
        let mut monster = before.clone();
        monster.set_powers(vec![Power::Poison]);
        charts.derive_untyped(&mut monster, before);
        monster
    };
    let after = change(&before);
    assert_eq!(
        (&after.hit_points, after.saves),
        (&before.hit_points, before.saves)
    );
    assert!(after.xp > before.xp);
    assert_eq!(change(&Monster { xp: 777, ..before }).xp, 777);
}

#[test]
fn an_unknown_treasure_letter_is_refused() {
    let treasure = vec!["C".into(), "Z".into()];
    let entry = Entry::Monster(
        Monster {
            id: "homebrew/1".into(),
            treasure,
            ..Monster::plain()
        }
        .into(),
    );
    let refusal = Table::default().refused(Command::PutEntry { entry });
    assert!(matches!(refusal, Refusal::UnknownTreasure { letter, .. } if letter == "Z"));
}
