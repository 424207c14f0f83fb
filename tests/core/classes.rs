use crate::support::{BERTA, IGOR, OTTAVIO, Table, attempt, library};
use six_twenties::campaign::commands::creation::{Create, Step};
use six_twenties::campaign::commands::{Deed, Order, exploring::Explore};
use six_twenties::campaign::{log::Happening::*, stats::Stat};
use six_twenties::content::levels;
use six_twenties::dice::{Asking, Cup};
use six_twenties::refusal::Cause;
use six_twenties::rules::critical::Armour;

#[test]
fn one_tap_makes_a_complete_character_of_any_class_and_level() {
    let mut table = Table::with_party();
    let classes = library().classes().into_iter().map(Some).chain([None, None, None]);
    for (seed, class) in (0..).zip(classes) {
        let level = [1, 20][seed as usize % 2];
        table.attempt(&attempt(Create { class, level, employer: None }.command(), Cup::new(seed, Asking::Always)));
        let made = table.0.save.campaign.characters.last().unwrap();
        assert!(made.name.contains(' ') && !made.wieldings().is_empty() && made.class.admits(&made.scores));
        assert!(made.gear.iter().all(|gear| made.class.allows(&gear.item)));
        assert!(made.levels_to_spend(table.rules()).is_empty());
        assert!(level == 1 || made.spellbook.known.is_empty() == (made.class.casting == Default::default()));
        assert_eq!(made.helmet, made.class.armour >= Armour::Chain);
        assert_eq!(made.xp, made.xp_for(level));
        assert!(level > 1 || made.hit_points.current == made.hit_dice().theoretical());
    }
}

#[test]
fn steps_take_real_dice() {
    let mut table = Table::with_party();
    table.play(Step::RollAbilities.by(IGOR), &[6, 6, 6, 1, 1, 1, 2, 3, 4, 5, 5, 5, 3, 3, 3, 1, 2, 3]);
    assert_eq!(table.character(IGOR).scores, [18, 3, 9, 15, 9, 6]);
    table.play(Step::RollHitPoints.by(IGOR), &[2, 5]);
    assert_eq!(table.hp(IGOR), (15, 15));
}

#[test]
fn the_sheet_fills_itself_and_can_be_overruled() {
    let mut table = Table::with_party();
    let stats = [Stat::LevelBonus, Stat::Death, Stat::Spells, Stat::NextXp, Stat::XpBonus, Stat::ArmourClass];
    let of_berta = |table: &Table| stats.map(|stat| table.character(BERTA).stat(stat, table.rules()));
    assert_eq!(of_berta(&table), [1, 11, 13, 12_000, 10, 16]);
    table.set_rules(|rules| rules.class_table_wins = false);
    table.edit(BERTA, |berta| berta.overrule(Stat::Death, Some(7)));
    assert_eq!(of_berta(&table)[..2], [2, 7]);
    assert_eq!(table.play(Explore::Earn(3_000).by(BERTA), &[]), [Earned, MayLevel]);
    assert_eq!(table.character(BERTA).xp, 12_400);
}

#[test]
fn a_table_is_continued_to_level_twenty_and_the_ninth_spell_level() {
    let mage = Table::with_party().character(OTTAVIO).class.clone();
    let row = mage.level(20).unwrap();
    assert_eq!((row.xp, row.thac0, row.saves), (1_950_000, 13, [7, 8, 7, 10, 7]));
    assert_eq!(row.slots, [4, 4, 4, 4, 4, 4, 3, 3, 1]);
    assert_eq!(mage.level(100).unwrap().slots.len(), 9);
}

#[test]
fn a_table_is_typed_as_a_book_prints_it() {
    let typed =
        levels::read("0\t20 14 16 15 17 17 1 - -\r\n\r\n2,001\n4.001, 19, 13\n8001 19 12 14 13 15 15 2/1/—", &[])
            .unwrap();
    assert_eq!(
        levels::write(&typed),
        "0 20 14 16 15 17 17 1\n2001 20 14 16 15 17 17 1\n4001 19 13 16 15 17 17 1\n8001 19 12 14 13 15 15 2 1"
    );
    assert_eq!(levels::read("0 20\n2k", &[]).unwrap_err().cause, Cause::NotANumber);
}

#[test]
fn turning_follows_the_chart() {
    let mut table = Table::with_party();
    assert_eq!(table.play(Explore::TurnUndead(0).by(BERTA), &[3, 4]), [DestroyedUndead]);
    assert_eq!(table.play(Explore::TurnUndead(3).by(BERTA), &[3, 3]), [NotTurned]);
    assert_eq!(table.play(Explore::TurnUndead(3).by(BERTA), &[3, 4, 1, 1]), [Turned]);
}
