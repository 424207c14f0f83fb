//! Keys that are missing or garbled.

use crate::browser::{Contents, Tab, assert_same, read_backup};
use crate::samples::{furnished, lines, long_played, names, new_map, roll};
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::save::Save;
use six_twenties::engine::Command;
use six_twenties::formats::damage::Harm;
use six_twenties::formats::envelope::ImportError;
use six_twenties::formats::export::{Export, dump};
use six_twenties::formats::store::KeyValueStore;
use six_twenties::formats::store::MemoryStore;

const GARBLED: &str = "{broken";

/// Garbles or removes the keys that are chosen, and gives those that it garbled.
fn spoil(contents: &mut Contents, garble: bool, chosen: impl Fn(&str) -> bool) -> Vec<String> {
    let keys: Vec<String> = contents.keys().filter(|key| chosen(key)).cloned().collect();
    assert!(!keys.is_empty());
    for key in &keys {
        contents.remove(key);
    }
    let garbled = if garble { keys } else { Vec::new() };
    contents.extend(garbled.iter().map(|key| (key.clone(), GARBLED.into())));
    garbled
}

/// The damage is announced, and its texts kept, until it is discarded.
#[track_caller]
fn assert_announced(contents: Contents, harms: &[Harm], garbled: &[String]) {
    let mut tab = Tab::open(contents, 2);
    for _ in 0..2 {
        assert_eq!(tab.harms(), harms);
        assert_eq!(Vec::from_iter(tab.storage.damage().kept.clone()), garbled);
        assert!(!tab.refresh());
        tab.tap(Command::Sleep);
        tab.assert_stored();
        tab = tab.reloaded();
    }
    assert!(garbled.iter().all(|key| tab.contents()[key] == GARBLED));
    tab.discard_damaged();
    tab.assert_sound();
    tab.assert_stored();
    assert!(tab.contents().values().all(|text| text != GARBLED));
}

#[test]
fn whichever_one_key_is_spoilt_every_character_is_there() {
    let whole = Tab::holding(furnished().0.save());
    for key in whole.store.keys() {
        for garble in [true, false] {
            let mut contents = whole.contents();
            spoil(&mut contents, garble, |each| each == key);
            let tab = Tab::open(contents, 2).reloaded();
            assert_eq!(
                tab.save().campaign.characters,
                whole.save().campaign.characters,
                "{key}"
            );
            assert_eq!(tab.save().bin, whole.save().bin, "{key}");
            // Only a second copy may go unremarked.
            let is_second = key.contains("/copy/") || key.ends_with('+');
            assert_eq!(tab.harms().is_empty(), is_second && !garble, "{key}");
        }
    }
}

#[test]
fn a_second_copy_stands_in_for_the_first() {
    let whole = Tab::holding(furnished().0.save());
    for sort in ["/save/", "/character/", "/campaign/", "/homebrew/", "/bin/"] {
        for garble in [true, false] {
            let mut contents = whole.contents();
            let is_first =
                |key: &str| key.contains(sort) && !key.contains("/copy/") && !key.ends_with('+');
            let garbled = spoil(&mut contents, garble, is_first);
            assert_same(Tab::open(contents.clone(), 2).save(), whole.save());
            assert_announced(contents, &[Harm::Mended], &garbled);
        }
    }
}

#[test]
fn each_loss_is_announced_for_what_it_is() {
    let (table, party) = furnished();
    let whole = Tab::holding(table.save());
    for (role, harm) in [
        (&*party.berta.to_string(), Harm::LostCharacter),
        ("/campaign/", Harm::LostCampaign),
        ("/map/1/1", Harm::LostMap),
        ("/denizens", Harm::LostMap),
        ("/lair/", Harm::LostMap),
        ("/log/", Harm::LostLog),
        ("/homebrew/pack/", Harm::LostHomebrew),
        ("/homebrew/0/", Harm::LostHomebrew),
        ("/roll/", Harm::LostRoll),
        ("/bin/", Harm::LostFromBin),
        ("/save/", Harm::Rebuilt),
    ] {
        for garble in [true, false] {
            let mut contents = whole.contents();
            let garbled = spoil(&mut contents, garble, |key| key.contains(role));
            let tab = Tab::open(contents.clone(), 2);
            let left = 4 - usize::from(harm == Harm::LostCharacter);
            assert_eq!(tab.save().campaign.characters.len(), left, "{role}");
            let download = dump(&tab.store);
            assert_eq!(download.contains(GARBLED), garble);
            assert_same(&read_backup(&download), tab.save());
            assert_announced(contents, &[harm], &garbled);
        }
    }
}

#[test]
fn a_campaign_is_made_up_around_what_is_left_of_it() {
    let whole = Tab::holding(furnished().0.save());
    let mut contents = whole.contents();
    spoil(&mut contents, false, |key| key.contains("/campaign/"));
    let tab = Tab::open(contents, 2);
    let (now, then) = (&tab.save().campaign, &whole.save().campaign);
    assert_eq!(
        (now.time, now.region.width, now.region.height),
        (then.time, 3, 3)
    );
    assert_eq!((&now.region.rows, &now.log), (&then.region.rows, &then.log));
}

#[test]
fn with_both_heads_gone_everything_is_recovered() {
    let mut whole = Tab::holding(furnished().0.save());
    whole.tap(Command::BeginCampaign);
    whole.table.add_party();
    whole.write();
    let mut contents = whole.contents();
    spoil(&mut contents, false, |key| key.contains("/save/"));
    let tab = Tab::open(contents, 2);
    // Only the head knew the marching order.
    let unordered = |save: &Save| {
        let mut save = save.clone();
        save.campaigns_mut()
            .for_each(|campaign| campaign.characters.sort_by_key(|each| each.id));
        save
    };
    assert_same(&unordered(tab.save()), &unordered(whole.save()));
    assert_eq!(tab.harms(), [Harm::Rebuilt]);
}

#[test]
fn nothing_unreadable_is_ever_overwritten() {
    for sort in ["six-twenties/", "/data/"] {
        let mut contents = Tab::with_party().0.contents();
        let garbled = spoil(&mut contents, true, |key| key.contains(sort));
        // The same writer again, and for longer than a head remembers.
        for _ in 0..25 {
            let mut tab = Tab::open(contents, 1);
            assert_eq!(Vec::from_iter(tab.storage.damage().kept.clone()), garbled);
            tab.tap(roll("d6"));
            contents = tab.contents();
        }
        assert!(garbled.iter().all(|key| contents[key] == GARBLED));
    }
}

#[test]
fn a_download_with_nothing_readable_says_so() {
    let mut contents = Tab::with_party().0.contents();
    spoil(&mut contents, true, |_| true);
    let download = dump(&MemoryStore::holding(contents));
    assert_eq!(Export::read(&download), Err(ImportError::NothingReadable));
}

#[test]
fn keys_that_vanish_during_play_are_written_again() {
    let (mut tab, _) = Tab::with_party();
    tab.store
        .keys()
        .iter()
        .for_each(|key| tab.store.remove(key));
    tab.tap(roll("d6"));
    tab.assert_stored();
    assert_eq!(names(&tab.save().campaign).len(), 4);
}

#[test]
fn a_closed_page_that_is_spoilt_within_says_how_much_it_held() {
    let mut contents = Tab::holding(long_played(700).0.save()).contents();
    for text in contents.values_mut() {
        *text = text.replace(r#""packed":""#, r#""packed":"AAAA"#);
    }
    let tab = Tab::open(contents, 2);
    let lines = lines(&tab.save().campaign);
    assert_eq!(lines[0].event, Event::PageUnreadable { lines: 600 });
    assert_eq!(lines.len(), 1 + 104);
}

#[test]
fn the_download_of_a_damaged_save_says_what_it_lacks() {
    let mut contents = Tab::holding(furnished().0.save()).contents();
    spoil(&mut contents, true, |key| key.contains("/character/"));
    let Ok(Export::Salvage { harms, .. }) = Export::read(&dump(&Tab::open(contents, 2).store))
    else {
        panic!("it was taken for a whole backup");
    };
    assert_eq!(Vec::from_iter(harms), [Harm::LostCharacter]);
}

#[test]
fn hexes_whose_monsters_are_lost_can_be_stocked_again() {
    let mut tab = Tab::holding(&Save::default());
    tab.tap(new_map(4));
    tab.tap(Command::StockTheRest);
    let region = &tab.save().campaign.region;
    let peopled = region
        .numbers()
        .filter(|hex| region.unmade(*hex).next().is_some());
    let (peopled, mut contents) = (Vec::from_iter(peopled), tab.contents());
    assert!(!peopled.is_empty());
    spoil(&mut contents, false, |key| key.ends_with("/denizens"));
    let tab = Tab::open(contents, 2);
    assert_eq!(
        Vec::from_iter(tab.save().campaign.region.unstocked()),
        peopled
    );
}
