//! Nothing is destroyed in one step.

use crate::browser::{Tab, assert_same, exported};
use crate::samples::{
    brew, damage, destroy, furnished, names, new_map, newcomer, note_hex, notes, restore, save_roll,
};
use crate::support::{Table, library};
use six_twenties::campaign::companion::Companion;
use six_twenties::campaign::hoard::Loot;
use six_twenties::campaign::log::Log;
use six_twenties::campaign::log::event::{Event, ThingKind};
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::state::Campaign;
use six_twenties::campaign::wilds::lair::Lair;
use six_twenties::engine::{Command, HoardEdit, LairEdit, Taming};
use six_twenties::units::Id;
use std::sync::Arc;

/// Taps, reloads, and brings back what went to the bin under this name.
#[track_caller]
fn restored_after(save: &Save, command: Command, name: &str) -> Tab {
    let mut tab = Tab::holding(save);
    tab.tap(command);
    assert_eq!(tab.save().bin.len(), save.bin.len() + 1);
    let mut tab = tab.reloaded();
    assert_eq!(tab.save().bin.last().unwrap().thing.name().english, name);
    tab.tap(restore(tab.save()));
    tab.assert_stored();
    tab
}

fn without_log(campaign: &Campaign) -> Campaign {
    Campaign {
        log: Log::default(),
        ..campaign.clone()
    }
}

#[test]
fn a_character_comes_back_whole() {
    let (mut table, party) = Table::with_party();
    let remove = Command::RemoveCharacter { who: party.igor };
    let tab = restored_after(table.save(), remove.clone(), "Igor");
    assert_eq!(tab.table.character(party.igor), table.character(party.igor));
    table.roll(remove);
    assert_eq!(table.refused(damage(party.igor, 1)), Refusal::Gone);
}

#[test]
fn a_campaign_comes_back_with_its_map_and_log() {
    let (mut table, _) = furnished();
    let old = table.campaign().clone();
    table.roll(Command::BeginCampaign);
    let tab = restored_after(
        table.save(),
        Command::RemoveCampaign { campaign: old.id },
        "The Marches",
    );
    let campaign = &tab.save().campaign;
    assert_eq!(without_log(campaign), without_log(&old));
    assert!(
        campaign
            .log
            .entries()
            .rev()
            .skip(1)
            .eq(old.log.entries().rev())
    );
}

#[test]
fn a_second_tap_removes_nothing_more() {
    let (mut table, party) = furnished();
    let (save, campaign) = (table.save().clone(), table.campaign().id);
    for command in [
        destroy(&save),
        Command::RemoveCharacter { who: party.igor },
        Command::RemoveLair {
            lair: save.campaign.region.prepared[0].id,
        },
        Command::RemoveRoll {
            roll: save.saved_rolls[0].id,
        },
        Command::RemoveEntry {
            entry: "homebrew/hag".into(),
        },
        Command::RemovePack {
            pack: save.homebrew.own.clone(),
        },
    ] {
        table.roll(command.clone());
        assert_eq!(table.refused(command), Refusal::Gone);
    }
    table.roll(Command::BeginCampaign);
    table.roll(Command::BeginCampaign);
    table.roll(Command::RemoveCampaign { campaign });
    assert_eq!(
        table.refused(Command::RemoveCampaign { campaign }),
        Refusal::Gone
    );
    assert_eq!(table.save().others.len(), 1);
}

#[test]
fn a_pack_and_an_entry_come_back() {
    let (table, _) = furnished();
    let homebrew = &table.save().homebrew;
    for (command, name) in [
        (
            Command::RemovePack {
                pack: homebrew.own.clone(),
            },
            "Homebrew",
        ),
        (
            Command::RemoveEntry {
                entry: "homebrew/hag".into(),
            },
            "Hag",
        ),
    ] {
        assert_eq!(
            restored_after(table.save(), command, name).save().homebrew,
            *homebrew
        );
    }
}

#[test]
fn a_map_comes_back_and_the_newer_one_takes_its_place() {
    let (mut table, _) = furnished();
    table.roll(note_hex(2, "A well"));
    let tab = restored_after(table.save(), new_map(5), "3×3");
    assert_eq!(tab.table.region(), table.region());
    assert_eq!(tab.save().bin.last().unwrap().thing.name().english, "5×5");
}

#[test]
fn a_lair_and_a_saved_roll_come_back() {
    let (table, _) = furnished();
    let (lair, roll) = (&table.region().prepared[0], &table.save().saved_rolls[0]);
    let tab = restored_after(table.save(), Command::RemoveLair { lair: lair.id }, "Hag");
    assert_eq!(
        Lair {
            id: lair.id,
            ..Lair::clone(&tab.table.region().prepared[0])
        },
        **lair
    );
    let tab = restored_after(
        table.save(),
        Command::RemoveRoll { roll: roll.id },
        "Ability",
    );
    assert!(tab.save().saved_rolls[0].is_like(roll));
}

#[test]
fn replaced_rules_come_back() {
    let (mut table, _) = Table::with_party();
    table.set_rules(|rules| rules.restoration_clears_all ^= true);
    let tab = restored_after(
        table.save(),
        Command::ReplaceRules {
            rules: Arc::default(),
        },
        "",
    );
    assert_eq!(tab.table.rules(), table.rules());
}

#[test]
fn a_released_companion_comes_back_to_its_owner() {
    let (mut table, party) = Table::with_party();
    let owner = party.igor;
    let wolf = library()
        .monsters()
        .into_iter()
        .find(|each| each.name.english == "Normal Wolf");
    let taming = Taming {
        monster: wolf.unwrap().id.clone(),
        young: false,
        already_tame: true,
        paid_for: false,
        lair: None,
    };
    table.roll(Command::Tame { owner, taming });
    let wolf = &table.character(owner).companions[0];
    let tab = restored_after(
        table.save(),
        Command::Release {
            owner,
            companion: wolf.id,
        },
        "Normal Wolf",
    );
    assert_eq!(
        Companion {
            id: wolf.id,
            ..tab.table.character(owner).companions[0].clone()
        },
        *wolf
    );
}

#[test]
fn a_character_that_an_import_replaces_comes_back_beside_it() {
    let (mut table, party) = Table::with_party();
    let (character, left) = (
        Arc::new(table.character(party.igor).clone()),
        table.campaign().time,
    );
    table.roll(notes(party.igor, "Newer"));
    let import = Command::ImportCharacter {
        character,
        left,
        replacing: Some(party.igor),
    };
    let tab = restored_after(table.save(), import, "Igor");
    let [imported, .., restored] = &tab.save().campaign.characters[..] else {
        panic!("too few")
    };
    assert_eq!((imported.id, &*restored.notes), (party.igor, "Newer"));
    assert!(
        imported.notes != "Newer" && restored.id != imported.id && restored.uid != imported.uid
    );
}

#[test]
fn all_that_a_backup_replaces_comes_back() {
    let (table, _) = furnished();
    let (old, mut other) = (table.save(), Table::of(Save::default(), 9));
    other.roll(newcomer("Ada"));
    let mut tab = Tab::holding(old);
    tab.tap(Command::ReplaceEverything {
        backup: exported(other.save()),
    });
    assert_eq!(names(&tab.save().campaign), ["Ada"]);
    let mut tab = tab.reloaded();
    let kinds = Vec::from_iter(tab.save().bin.iter().map(|binned| binned.thing.kind()));
    assert_eq!(
        kinds,
        [
            ThingKind::Character,
            ThingKind::Campaign,
            ThingKind::Pack,
            ThingKind::SavedRoll
        ]
    );
    (0..3).for_each(|_| tab.tap(restore(tab.save())));
    let save = tab.save();
    let campaign = Campaign {
        id: old.campaign.id,
        number: 1,
        ..without_log(&save.campaign)
    };
    assert_eq!(campaign, without_log(&old.campaign));
    assert_eq!(save.campaign.log.lines(), old.campaign.log.lines() + 1);
    assert_eq!(
        (&save.homebrew.packs, save.saved_rolls.len()),
        (&old.homebrew.packs, 1)
    );
    assert_eq!(
        (&save.bin[0].thing, save.bin[0].campaign),
        (&old.bin[0].thing, save.campaign.id)
    );
    assert_eq!(names(&save.others[0]), ["Ada"]);
    tab.assert_stored();
}

#[test]
fn a_device_with_no_characters_may_still_have_something_to_lose() {
    assert!(Save::default().is_blank());
    for command in [
        new_map(2),
        brew("homebrew/hag", "Hag"),
        save_roll("Ability"),
    ] {
        let mut table = Table::default();
        table.roll(command);
        assert!(!table.save().is_blank());
    }
}

#[test]
fn deleting_for_good_can_be_undone_until_a_reload() {
    let (mut table, _) = furnished();
    let bin = table.save().bin.clone();
    assert_eq!(table.roll(destroy(table.save())), [Event::Destroyed]);
    assert!(table.save().bin.is_empty());
    table.session.undo();
    assert_eq!(table.save().bin, bin);
    assert_same(&exported(table.save()), table.save());
}

#[test]
fn dropped_gear_and_an_unlearnt_spell_come_back_to_their_owner() {
    let (table, party) = Table::with_party();
    let (who, before) = (party.ottavio, table.character(party.ottavio));
    let (gear, known) = (&before.gear[0], &before.spellbook.known[0]);
    let drop = Command::Drop { who, gear: gear.id };
    let tab = restored_after(table.save(), drop, &gear.item.name.english);
    let back = tab.table.character(who).gear.last().unwrap();
    assert_eq!((&back.item, back.count), (&gear.item, gear.count));

    let unlearn = Command::Unlearn {
        who,
        spell: known.spell.id.clone(),
    };
    let tab = restored_after(table.save(), unlearn, &known.spell.name.english);
    assert_eq!(tab.table.character(who).spellbook.known.last(), Some(known));
}

#[test]
fn a_piece_of_treasure_comes_back_to_its_hoard() {
    let mut save = Save::clone(furnished().0.save());
    let (loot, item) = (Id(7), library().item("classic/item-dagger").unwrap());
    let edit = HoardEdit::Remove { loot };
    let lair = save.campaign.region.prepared[0].id;
    let of_the_lair = Command::EditLair {
        lair,
        edit: LairEdit::Treasure(edit.clone()),
    };
    for (lair, command) in [
        (Some(lair), of_the_lair),
        (None, Command::EditHoard { edit }),
    ] {
        save.campaign.hoard_mut(lair).unwrap().items = vec![Loot::new(loot, item.clone())];
        let mut after = Save::clone(restored_after(&save, command, "Dagger").save());
        let items = &after.campaign.hoard_mut(lair).unwrap().items;
        assert_eq!(Vec::from_iter(items.iter().map(|loot| &loot.item)), [&item]);
    }
}
