use super::SITE;
use crate::support::{Table, library, seeded};
use proptest::prelude::*;
use six_twenties::campaign::character::Character;
use six_twenties::content::library::Library;
use six_twenties::content::pack::Pack;
use six_twenties::engine::{Command, Recipe};
use six_twenties::formats::envelope::ImportError;
use six_twenties::formats::export::Export;
use six_twenties::formats::share_link::{fragment, packs_needed, short_fragment};
use six_twenties::formats::{code_loop, short_link};
use six_twenties::rules::hit_points::{Hardship, Layer};
use six_twenties::units::{GameTime, Id, Level, Span, Words};
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

const CASTERS: [(&str, &str); 6] = [
    ("classic", "classic/class-magic_user"),
    ("classic", "classic/class-cleric"),
    ("1e", "1e/class-magic-user"),
    ("1e", "1e/class-cleric"),
    ("srd", "srd/class-wizard"),
    ("srd", "srd/class-cleric"),
];

static VETERANS: LazyLock<[Character; 6]> =
    LazyLock::new(|| CASTERS.map(|(pack, class)| veteran(pack, class)));

fn shipped(id: &str) -> Arc<Pack> {
    let mut packs = library().shipped.into_iter();
    packs.find(|pack| pack.id == id).unwrap()
}

/// Of level 9, with up to 40 spells, 25 lines of gear, and months of misfortune.
fn veteran(pack: &str, class: &str) -> Character {
    let (mut table, pack) = (Table::default(), shipped(pack));
    let recipe = Recipe {
        classes: vec![class.into()],
        ..Recipe::anyone(Level(9))
    };
    table.roll(Command::RollCharacter { recipe });
    let who = table.campaign().characters[0].id;
    let list = table.character(who).pools()[0].list;
    table.arrange(who, |caster| {
        for spell in &pack.spells {
            if spell.level.0 <= 5
                && spell.lists.contains(&list)
                && caster.spellbook.known.len() < 40
            {
                caster.spellbook.learn(spell.clone());
            }
        }
        caster.notes = "Owes Berta 200 gp.".into();
    });
    for item in pack.items.iter().step_by(3).cloned() {
        if table.character(who).gear.len() < 25 {
            table.roll(Command::Take { who, item });
        }
    }
    for month in 0..12 {
        let span = Span::days(9 + month) + Span::HOUR * (month * 5);
        table.roll(Command::Advance { span });
        let (layer, amount, cause) = match month {
            9 => (Layer::Drain, 10, "Spectre"),
            11 => (Layer::Wound, 75, "Ogre"),
            _ => (Layer::FlatCurse, 2, "Idol"),
        };
        table.roll(Command::Lose {
            target: who,
            layer,
            amount,
            hardship: Hardship::Other,
            cause: cause.into(),
            lasts: (layer != Layer::Drain).then_some(Span::days(5)),
        });
    }
    table.roll(Command::Damage {
        target: who,
        amount: 2,
    });
    table.character(who).clone()
}

fn export(character: &Character) -> Export {
    Export::Character {
        character: character.clone().into(),
        left: GameTime::default() + Span::days(190),
    }
}

fn link(export: &Export) -> String {
    SITE.to_string() + &short_fragment(&export.write(), &library())
}

fn changing(id: &str, change: impl Fn(&mut Pack)) -> Library {
    let mut library = library();
    let pack = library.shipped.iter_mut().find(|pack| pack.id == id);
    change(Arc::make_mut(pack.unwrap()));
    library
}

#[test]
fn a_played_caster_of_level_9_fits_800_characters_and_one_code() {
    assert_eq!(SITE.len(), 45);
    let links = VETERANS.each_ref().map(|caster| link(&export(caster)));
    for (caster, link) in VETERANS.iter().zip(&links) {
        let (spells, marks) = (caster.spellbook.known.len(), caster.life.history.len());
        println!(
            "{}: {spells} spells, {marks} marks, {} characters",
            caster.class.id,
            link.len()
        );
        assert!(spells >= 30 && marks >= 20 && caster.gear.len() == 25);
        assert_eq!(Export::read_with(link, &library()), Ok(export(caster)));
    }
    for link in links {
        assert!(link.len() <= 800, "{}", link.len());
        assert!(code_loop::code(&link).unwrap().version().value() <= 20);
    }
}

#[test]
fn no_two_shipped_ids_share_a_long_tag() {
    let entries = Vec::from_iter(library().shipped.iter().flat_map(|pack| pack.entries()));
    let tags = BTreeSet::from_iter(entries.iter().map(|entry| short_link::tags(entry.id())[1]));
    assert_eq!(tags.len(), entries.len());
}

#[test]
fn every_shipped_item_and_spell_comes_back() {
    for pack in ["classic", "1e", "srd"].map(shipped) {
        let mut hoarder = Character::default();
        for spell in &pack.spells {
            hoarder.spellbook.learn(spell.clone());
        }
        for (item, id) in pack.items.iter().zip(1..) {
            hoarder.stow(item.clone(), 1, Id(id)).unwrap();
        }
        hoarder.abridge(&library());
        let link = link(&export(&hoarder));
        assert!(link.len() < 8 * (pack.spells.len() + pack.items.len()));
        assert_eq!(Export::read_with(&link, &library()), Ok(export(&hoarder)));
    }
}

#[test]
fn a_link_names_its_packs_and_says_when_an_entry_is_unknown() {
    let wizard = &VETERANS[4];
    let link = link(&export(wizard));
    let needed = packs_needed(&link);
    assert!(needed.contains("srd") && !needed.contains("1e"));
    let mut only_those = library();
    only_those.shipped.retain(|pack| needed.contains(&pack.id));
    assert_eq!(Export::read_with(&link, &only_those), Ok(export(wizard)));

    let lost = &wizard.spellbook.known[0].spell.id;
    let older = changing("srd", |pack| pack.spells.retain(|spell| spell.id != *lost));
    for library in [older, Library::default()] {
        assert_eq!(
            Export::read_with(&link, &library),
            Err(ImportError::UnknownEntry)
        );
    }
}

#[test]
fn a_link_outlasts_new_entries_and_translated_descriptions() {
    let newer = changing("srd", |pack| {
        for spell in &mut pack.spells {
            Arc::make_mut(spell).text.italian = "Tradotto".into();
        }
        let mut added = pack.spells[0].clone();
        Arc::make_mut(&mut added).id = "srd/spell-added".into();
        pack.spells.insert(0, added);
    });
    let wizard = export(&VETERANS[4]);
    assert_eq!(Export::read_with(&link(&wizard), &newer), Ok(wizard));
}

#[test]
fn a_link_may_be_wrapped_but_not_cut_and_whole_links_still_open() {
    let mage = export(&VETERANS[0]);
    let link = link(&mage);
    let (start, end) = link.split_at(200);
    let read = |text: &str| Export::read_with(text, &library());
    assert_eq!(
        read(&format!("Here:\r\n> {start}\r\n> {end}\r\nSee you")),
        Ok(mage.clone())
    );
    assert_eq!(read(&fragment(&mage.write())), Ok(mage));
    assert_eq!(read(start), Err(ImportError::BrokenLink));
    assert_eq!(
        read(&format!("{start}AAAA{}", &end[4..])),
        Err(ImportError::BrokenLink)
    );
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn whatever_was_changed_reads_back_exactly(
        which in 0..CASTERS.len(),
        name in r"\PC{0,20}|classic/item-dagger|@srd",
        notes in r"(?s).{0,80}",
        xp in 0..=999_999_999i64,
        line in 0..25usize,
        is_homebrew: bool,
    ) {
        let mut caster = Character { name, notes, xp, ..VETERANS[which].clone() };
        let item = Arc::make_mut(&mut caster.gear[line].item);
        item.name = Words::from(caster.name.as_str());
        item.cost = Default::default();
        if is_homebrew {
            item.id = "mine/thing".into();
        }
        Arc::make_mut(&mut caster.class).name = Words::new("Hedge wizard", &caster.notes);
        let link = link(&export(&caster));
        prop_assert!(!packs_needed(&link).is_empty());
        prop_assert_eq!(Export::read_with(&link, &library()), Ok(export(&caster)));
    }

    #[test]
    fn made_up_data_is_refused(data in "A[g-z][-_A-Za-z0-9]{0,60}") {
        let link = format!("#/import?data={data}");
        prop_assert!(Export::read_with(&link, &library()).is_err());
    }
}
