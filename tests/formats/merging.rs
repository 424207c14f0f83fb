//! One character on two phones.

use crate::support::{Table, library, seeded};
use proptest::prelude::*;
use six_twenties::campaign::character::Character;
use six_twenties::campaign::evening::Evening;
use six_twenties::campaign::gear::Gear;
use six_twenties::campaign::save::Save;
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::engine::{Command, Edit};
use six_twenties::formats::exchange::{
    Conflict, Copies, Figure, Merge, Pick, Standing, Topic, evening_command,
};
use six_twenties::formats::export::Export;
use six_twenties::formats::share_link;
use six_twenties::formats::store::{KeyValueStore, MemoryStore};
use six_twenties::rules::coins::Coin;
use six_twenties::rules::hit_points::{Hardship, Layer};
use six_twenties::rules::wilderness::Terrain;
use six_twenties::units::{Ability, GameTime, Gold, Id, Span, json};
use std::sync::Arc;

type Code = (Arc<Character>, GameTime);

struct Phone {
    table: Table,
    store: MemoryStore,
    who: Id,
    seed: u64,
}

impl Phone {
    fn copies(&self) -> Copies<'_> {
        Copies(Some(&self.store))
    }

    fn igor(&self) -> &Character {
        self.table.character(self.who)
    }

    fn export(&self, export: Export) -> Export {
        let sent = self.copies().send(export, self.table.campaign(), self.seed);
        Export::read(&sent.write()).unwrap()
    }

    fn show(&self) -> Code {
        let (character, left) = (Arc::new(self.igor().clone()), self.table.campaign().time);
        match self.export(Export::Character { character, left }) {
            Export::Character { character, left } => (character, left),
            other => panic!("{other:?}"),
        }
    }

    fn evening(&self) -> Arc<Evening> {
        match self.export(Export::Evening(Evening::of(self.table.campaign()).into())) {
            Export::Evening(evening) => evening,
            other => panic!("{other:?}"),
        }
    }

    fn preview(&self, (arrival, left): &Code, picks: &[Option<Pick>]) -> Merge {
        Merge::of(arrival, *left, self.table.campaign(), self.copies(), picks).unwrap()
    }

    /// With an answer for each conflict, and no more.
    fn take(&mut self, code: &Code, picks: &[Pick]) -> Merge {
        let merge = self.preview(code, &Vec::from_iter(picks.iter().copied().map(Some)));
        assert_eq!(merge.conflicts.len(), picks.len(), "{:?}", merge.conflicts);
        self.table.roll(merge.command(self.table.campaign()));
        self.copies()
            .receive(&code.0, code.1, self.table.campaign());
        merge
    }

    fn evening_command(&self, evening: &Evening) -> Option<Command> {
        let campaign = self.table.campaign();
        let merge = |each| Merge::of(each, evening.time, campaign, self.copies(), &[]);
        let merges = Vec::from_iter(evening.characters.iter().filter_map(merge));
        evening_command(evening, &merges, &[], campaign)
    }

    fn change(&mut self, change: impl FnOnce(&mut Character)) {
        self.table.arrange(self.who, change);
    }

    fn damage(&mut self, amount: i64) {
        let target = self.who;
        self.table.roll(Command::Damage { target, amount });
    }

    fn drain(&mut self) {
        self.table.roll(Command::Drain {
            target: self.who,
            levels: 1,
            cause: "Wight".into(),
            saved: Some(false),
        });
    }

    fn pass(&mut self, days: i64) {
        let span = Span::days(days);
        self.table.roll(Command::Advance { span });
    }
}

/// The referee has sent Igor to his player, whose clock is 20 days behind.
fn phones() -> (Phone, Phone) {
    let phone = |table, who, seed| Phone {
        table,
        store: MemoryStore::default(),
        who,
        seed,
    };
    let (table, party) = Table::with_party();
    let mut referee = phone(table, party.igor, 1);
    referee.pass(20);
    let (character, left) = referee.show();
    let mut table = Table::of(Save::default(), 77);
    table.roll(Command::ImportCharacter {
        character: character.clone(),
        left,
        replacing: None,
    });
    let who = table.campaign().characters[0].id;
    let player = phone(table, who, 2);
    player
        .copies()
        .receive(&character, left, player.table.campaign());
    (referee, player)
}

fn line(id: u64, name: &str, count: i64) -> Gear {
    let item = Item {
        id: name.into(),
        name: name.into(),
        ..Item::default()
    };
    Gear {
        id: Id(id),
        item: item.into(),
        count,
        ..Gear::default()
    }
}

#[test]
fn a_change_on_one_side_is_kept_and_the_old_version_is_binned() {
    let (mut referee, mut player) = phones();
    let xp = referee.igor().xp;
    referee.damage(5);
    player.change(|igor| igor.xp += 450);
    player.drain();
    let merge = referee.take(&player.show(), &[]);
    assert_eq!(referee.igor().xp, xp + 450);
    assert_eq!(referee.table.hp(referee.who), (16, 19));
    let told = Vec::from_iter(merge.changes.iter().map(|change| &change.to));
    assert_eq!(told, [&Figure::Number(xp + 450), &Figure::Number(10)]);
    assert_eq!(referee.table.save().bin.len(), 1);
}

#[test]
fn what_both_wrote_down_counts_once() {
    let (mut referee, mut player) = phones();
    for (phone, id) in [(&mut referee, 5), (&mut player, 6)] {
        phone.drain();
        phone.damage(4);
        phone.change(|igor| igor.gear.push(line(id, "Idol", 1)));
    }
    let before = referee.igor().clone();
    assert_eq!(referee.take(&player.show(), &[]).changes, []);
    assert_eq!(referee.igor().hit_points, before.hit_points);
    assert_eq!(referee.igor().gear, before.gear);
}

#[test]
fn different_changes_are_asked_about() {
    for (pick, left) in [(Pick::Mine, 16), (Pick::Theirs, 18), (Pick::Both, 13)] {
        let (mut referee, mut player) = phones();
        referee.damage(5);
        player.damage(3);
        let conflict = Conflict {
            topic: Topic::HitPoints,
            mine: Figure::Number(16),
            theirs: Figure::Number(18),
            both: Some(13),
        };
        assert_eq!(referee.take(&player.show(), &[pick]).conflicts, [conflict]);
        // The answer goes back without being asked for again.
        player.take(&referee.show(), &[]);
        assert_eq!(player.table.hp(player.who), (left, 21));
    }
}

#[test]
fn with_no_common_copy_each_difference_is_asked_about() {
    let (mut referee, mut player) = phones();
    referee.store = MemoryStore::default();
    referee.damage(5);
    player.change(|igor| igor.gear.push(line(5, "Idol", 1)));
    let merge = referee.take(&player.show(), &[Pick::Mine, Pick::Theirs]);
    assert_eq!(merge.standing, Standing::Unrelated);
    assert!(merge.conflicts.iter().all(|each| each.both.is_none()));
    assert_eq!(referee.igor().hit_points.current, 16);
    assert_eq!(referee.igor().gear.last(), Some(&line(5, "Idol", 1)));
}

#[test]
fn days_on_both_clocks_count_once() {
    let (mut referee, mut player) = phones();
    referee.table.roll(Command::Afflict {
        target: referee.who,
        hardship: Hardship::Disease,
        name: "Fever".into(),
        lasts: None,
    });
    player.take(&referee.show(), &[]);
    referee.pass(12);
    player.pass(5);
    assert_eq!(player.take(&referee.show(), &[]).passed, Span::days(7));
    assert_eq!(player.table.campaign().time.day(), 12);
    assert_eq!(player.igor().hit_points.total(Layer::Wasting), 12);
    assert_eq!(player.table.hp(player.who), referee.table.hp(referee.who));

    // One player's days do not move the party's clock.
    player.pass(2);
    assert_eq!(referee.take(&player.show(), &[]).passed, Span::days(2));
    assert_eq!(referee.table.campaign().time.day(), 32);
    assert_eq!(player.take(&referee.show(), &[]).passed, Span::ZERO);
}

#[test]
fn days_count_once_when_the_players_code_comes_first() {
    let (mut referee, mut player) = phones();
    referee.table.roll(Command::Afflict {
        target: referee.who,
        hardship: Hardship::Disease,
        name: "Fever".into(),
        lasts: None,
    });
    player.take(&referee.show(), &[]);
    player.pass(3);
    referee.take(&player.show(), &[]);
    for (days, wasted) in [(1, 3), (2, 3), (2, 5)] {
        referee.pass(days);
        let evening = referee.evening();
        player.table.roll(player.evening_command(&evening).unwrap());
        for each in &evening.characters {
            (player.copies()).receive(each, evening.time, player.table.campaign());
        }
        assert_eq!(player.table.campaign().time, evening.time);
        for phone in [&referee, &player] {
            assert_eq!(phone.igor().hit_points.total(Layer::Wasting), wasted);
        }
    }
}

#[test]
fn a_sheet_from_a_backup_is_asked_about_on_both_phones() {
    let (mut referee, mut player) = phones();
    let backup = player.table.save().clone();
    player.damage(5);
    referee.take(&player.show(), &[]);
    player.table.roll(Command::ReplaceEverything { backup });
    assert_eq!(player.preview(&referee.show(), &[]).conflicts.len(), 1);
    referee.take(&player.show(), &[Pick::Mine]);
    player.take(&referee.show(), &[]);
    for phone in [&referee, &player] {
        assert_eq!(phone.table.hp(phone.who), (16, 21));
    }
}

#[test]
fn an_earlier_version_from_the_bin_is_asked_about() {
    let (mut referee, mut player) = phones();
    referee.damage(5);
    player.take(&referee.show(), &[]);
    let binned = player.table.save().bin[0].id;
    player.damage(1);
    referee.take(&player.show(), &[]);
    let who = player.who;
    player.table.roll(Command::RemoveCharacter { who });
    player.table.roll(Command::Restore { binned });
    referee.take(&player.show(), &[Pick::Mine]);
    assert_eq!(referee.table.hp(referee.who), (15, 21));
}

#[test]
fn a_sheet_replaced_by_an_old_code_counts_as_old() {
    let (mut referee, mut player) = phones();
    let (character, left) = referee.show();
    player.damage(5);
    referee.take(&player.show(), &[]);
    player.table.roll(Command::ImportCharacter {
        character,
        left,
        replacing: Some(player.who),
    });
    assert_eq!(referee.take(&player.show(), &[]).changes, []);
    player.take(&referee.show(), &[]);
    assert_eq!(player.table.hp(player.who), (16, 21));
}

#[test]
fn an_evening_brings_the_date_and_the_rules_to_a_sheet_that_is_up_to_date() {
    let (mut referee, mut player) = phones();
    let old = referee.evening();
    referee.table.set_rules(|rules| rules.meditation ^= true);
    referee.pass(2);
    player.take(&referee.show(), &[]);
    assert_eq!(player.evening_command(&old), None);
    let evening = referee.evening();
    player.table.roll(player.evening_command(&evening).unwrap());
    let after = player.table.campaign();
    assert_eq!((after.time, &after.rules), (evening.time, &evening.rules));
    assert_eq!(player.evening_command(&evening), None);
    player.pass(1);
    assert_eq!(player.evening_command(&evening), None);
}

#[test]
fn codes_may_be_missed_repeated_late_or_undone() {
    let (mut referee, mut player) = phones();
    let codes = [1, 2, 3].map(|amount| {
        player.damage(amount);
        player.show()
    });
    referee.take(&codes[1], &[]);
    referee.table.session.undo();
    assert_eq!(referee.table.hp(referee.who).0, 21);
    referee.take(&codes[1], &[]);
    for code in &codes[..2] {
        assert_eq!(referee.preview(code, &[]).standing, Standing::Seen);
    }
    referee.change(|igor| igor.notes = "Cursed".into());
    player.take(&referee.show(), &[]);
    assert_eq!(
        (player.table.hp(player.who).0, &*player.igor().notes),
        (15, "Cursed")
    );
}

#[test]
fn a_short_link_merges_as_a_file_does() {
    let (mut referee, mut player) = phones();
    referee.damage(5);
    player.drain();
    player.pass(2);
    player.change(|igor| _ = igor.gear.remove(0));
    let ((character, left), library) = (player.show(), library());
    let by_file = referee.preview(&(character.clone(), left), &[]);
    let link = share_link::short_fragment(&Export::Character { character, left }.write(), &library);
    let Ok(Export::Character { character, left }) = Export::read_with(&link, &library) else {
        panic!("not a character")
    };
    let by_link = referee.take(&(character, left), &[]);
    assert_eq!((by_link.changes.len(), by_link.passed), (2, Span::days(2)));
    assert_eq!(by_link.changes, by_file.changes);
}

#[test]
fn codes_may_cross() {
    let (mut referee, mut player) = phones();
    referee.damage(5);
    player.change(|igor| igor.notes = "Owes Berta".into());
    let (down, up) = (referee.show(), player.show());
    referee.take(&up, &[]);
    player.take(&down, &[]);
    player.damage(1);
    player.change(|igor| igor.notes.clear());
    referee.take(&player.show(), &[]);
    assert_eq!(
        (referee.table.hp(referee.who).0, &*referee.igor().notes),
        (15, "")
    );
}

#[test]
fn a_namesake_is_someone_else() {
    let (referee, mut player) = phones();
    player.change(|igor| igor.uid = Id(9));
    let (arrival, left) = player.show();
    let merge = Merge::of(
        &arrival,
        left,
        referee.table.campaign(),
        referee.copies(),
        &[],
    );
    assert_eq!(merge, None);
}

#[test]
fn only_one_suit_of_armour_is_worn() {
    let (mut referee, mut player) = phones();
    for (phone, name) in [(&mut referee, "Scale"), (&mut player, "Splint")] {
        let mut suit = line(5, name, 1);
        Arc::make_mut(&mut suit.item).kind = ItemKind::Armour;
        phone.change(|igor| {
            igor.gear.push(suit);
            igor.equip(Id(5), true).unwrap();
        });
    }
    referee.take(&player.show(), &[Pick::Theirs]);
    let worn = referee
        .igor()
        .worn()
        .filter(|it| it.kind == ItemKind::Armour);
    assert_eq!(Vec::from_iter(worn.map(|suit| &*suit.id)), ["Splint"]);
}

#[test]
fn an_evening_brings_ones_own_character_the_date_and_the_rules_in_one_step() {
    let (mut referee, mut player) = phones();
    referee.pass(3);
    referee.damage(5);
    referee.table.set_rules(|rules| rules.meditation ^= true);
    let (evening, before) = (referee.evening(), player.table.campaign().clone());
    player.table.roll(player.evening_command(&evening).unwrap());
    let after = player.table.campaign();
    assert_eq!((after.characters.len(), after.time), (1, evening.time));
    assert_eq!(
        (&after.rules, player.table.hp(player.who).0),
        (&evening.rules, 16)
    );
    assert_eq!(player.evening_command(&evening), None);
    player.table.session.undo();
    let undone = player.table.campaign();
    assert_eq!((undone.time, &undone.rules), (before.time, &before.rules));
    assert_eq!(undone.characters, before.characters);
}

#[test]
fn an_evening_has_nothing_of_the_map() {
    let (table, _) = Table::afield(Terrain::Woods, 3);
    let text = Export::Evening(Evening::of(table.campaign()).into()).write();
    for key in ["region", "afield", "log", "encounters", "hoard"] {
        assert!(!text.contains(&format!("\"{key}\"")), "{key}");
    }
}

#[test]
fn copies_keep_to_their_room() {
    let (_, mut player) = phones();
    let first = player.store.used();
    for _ in 0..20 {
        player.change(|igor| igor.xp += 1);
        player.show();
    }
    println!("one copy {first}, nine {}", player.store.used());
    assert!(player.store.used() < 2 * first);

    let (mut campaign, left) = (player.table.campaign().clone(), GameTime::default());
    for id in 0..300 {
        campaign.id = Id(id);
        let character = campaign.characters[0].clone();
        (player.copies()).send(Export::Character { character, left }, &campaign, 1);
    }
    assert!(player.store.used() <= 250_000);
    assert!(player.store.keys().iter().any(|key| key.contains("/299/")));
}

const THINGS: usize = 10;

fn set(igor: &mut Character, thing: usize, number: i64) {
    match thing {
        0 => igor.xp = number,
        1 => igor.hit_points.current = number + 1,
        2 => igor.purse.coins[Coin::Gold] = number,
        3 => igor.purse.coins[Coin::Silver] = number,
        4 => igor.scores[Ability::Wisdom] = number + 3,
        5 => igor.notes = "!".repeat(number as usize),
        6 => igor.name = format!("Igor {number}"),
        _ => {
            let name = format!("Thing {thing}");
            igor.gear.retain(|gear| gear.item.id != name);
            let id = igor.gear.iter().map(|gear| gear.id.0).max().unwrap_or(0) + 1;
            igor.gear
                .extend((number > 0).then(|| line(id, &name, number)));
        }
    }
}

/// What [`set`] can change, in a form that can be compared across phones.
fn things(igor: &Character) -> String {
    let mut gear = Vec::from_iter(igor.gear.iter().map(|it| (&it.item.id, it.count)));
    gear.sort();
    let figures = (igor.xp, igor.hit_points.current, &igor.purse, igor.scores);
    json::write(&(figures, &igor.notes, &igor.name, gear))
}

proptest! {
    #![proptest_config(seeded(48))]

    /// Each thing belongs to one side, while codes are shown, missed and taken in
    /// any order.
    #[test]
    fn no_one_sided_change_is_lost_and_a_second_scan_changes_nothing(
        owners in any::<[bool; THINGS]>(),
        steps in prop::collection::vec((0..4u8, 0..THINGS, 0..4i64), 0..16),
    ) {
        let mut phones: [Phone; 2] = phones().into();
        let mut expected = phones[0].igor().clone();
        let mut shown: [Vec<Code>; 2] = Default::default();
        for (step, thing, number) in steps {
            let side = usize::from(owners[thing]);
            match step {
                0 if shown[side].len() < 3 => shown[side].push(phones[side].show()),
                1 => if let Some(code) = shown[1 - side].iter().rev().nth(number as usize % 2) {
                    phones[side].take(code, &[]);
                },
                _ => {
                    phones[side].change(|igor| set(igor, thing, number));
                    set(&mut expected, thing, number);
                }
            }
        }
        for side in [0, 1] {
            let code = phones[1 - side].show();
            let phone = &mut phones[side];
            phone.take(&code, &[]);
            prop_assert_eq!(things(phone.igor()), things(&expected));
            let once = phone.igor().clone();
            phone.take(&code, &[]);
            prop_assert_eq!(phone.igor(), &once);
        }
    }

    #[test]
    fn any_answers_give_a_valid_character_that_both_sides_then_share(
        edits in prop::collection::vec((any::<bool>(), 0..THINGS, 0..9i64), 0..20),
        pick in prop::sample::select(&[Pick::Mine, Pick::Theirs, Pick::Both][..]),
    ) {
        let (mut referee, mut player) = phones();
        for (is_referee, thing, number) in edits {
            let phone = if is_referee { &mut referee } else { &mut player };
            phone.change(|igor| set(igor, thing, number));
        }
        let code = player.show();
        let picks = vec![pick; referee.preview(&code, &[]).conflicts.len()];
        referee.take(&code, &picks);
        prop_assert_eq!(json::check(referee.igor()), Ok(()));
        prop_assert_eq!(referee.preview(&code, &[]).standing, Standing::Seen);
        player.take(&referee.show(), &[]);
        prop_assert_eq!(things(player.igor()), things(referee.igor()));
    }
}

#[test]
fn a_months_upkeep_is_paid_once_whichever_device_lives_through_it() {
    for days_on_the_phone in [5, 15] {
        let (mut referee, mut player) = phones();
        for edit in [Edit::Banked(Gold(5_000)), Edit::Upkeep(Gold(1_000))] {
            referee.table.edit(referee.who, edit);
        }
        player.take(&referee.show(), &[]);
        let before = referee.igor().purse.worth();
        player.pass(days_on_the_phone);
        referee.take(&player.show(), &[]);
        referee.pass(25);
        assert_eq!(before - referee.igor().purse.worth(), Gold(1_000).copper());
        referee.pass(17);
        assert_eq!(before - referee.igor().purse.worth(), Gold(2_000).copper());
    }
}
