use crate::hit_points::lose;
use crate::support::{BERTA, IGOR, LINCE, OTTAVIO, Table, library};
use six_twenties::campaign::commands::{
    Deed, Order, clash::Clash, creation::Create, fight::Fighting, hit_points::HitPoints,
};
use six_twenties::campaign::commands::{
    party::{Campaigns, Party},
    recovery::Raise,
};
use six_twenties::campaign::fight::{Fighter, Side};
use six_twenties::campaign::log::Happening::*;
use six_twenties::refusal::Cause;
use six_twenties::rules::{critical::CriticalEffect, hit_points::Layer, recovery::Raising};

const FOE: Fighter = Fighter::Foe(0, 0);

fn against(monster: &str, number: &str) -> Table {
    let mut table = Table::with_party();
    table.play(Fighting::Add(library().monster(monster).unwrap(), number.into()).command(), &[]);
    table.play(Fighting::SetHitPoints(0, 0, 30).command(), &[]);
    table
}

fn clash(attacker: Fighter, defender: Fighter) -> Clash {
    Clash { attacker, weapon: 0, defender, situational: 0, catches: false, harms_anyway: false }
}

fn by(id: i64) -> Clash {
    clash(Fighter::Character(id), FOE)
}

#[test]
fn only_silver_or_magic_harms_a_wight() {
    let mut table = against("classic/wight", "1");
    assert_eq!(table.play(by(BERTA).command(), &[16]), [Hit, Unharmed]);
    assert_eq!(table.play(by(OTTAVIO).command(), &[16, 3]), [Hit, Damaged]);
    assert_eq!(table.play(by(IGOR).command(), &[16, 3]), [Hit, Damaged]);
    assert_eq!(table.play(Clash { harms_anyway: true, ..by(BERTA) }.command(), &[16, 3]), [Hit, Damaged]);
}

#[test]
fn threshold_effects_allow_saves_and_extra_attacks_do_not_chain() {
    let mut table = against("classic/orc", "1");
    table.set_rules(|rules| (rules.threshold_stuns, rules.threshold_extra_attack) = (true, true));
    let happened = table.play(by(IGOR).command(), &[17, 1, 20, 17, 1, 2]);
    assert_eq!(happened, [Hit, Threshold, Damaged, Saved, ExtraAttack, Hit, Threshold, Damaged, FailedSave, Stunned]);
    assert_eq!(table.refused(clash(FOE, Fighter::Character(IGOR)).command()).cause, Cause::Stunned);
    table.play(Fighting::NextRound.command(), &[2, 5]);
    assert_eq!(table.0.save.campaign.fight.as_ref().unwrap().initiative[0].side, Side::Monsters);
    table.play(Fighting::NextRound.command(), &[1, 1]);
    assert_eq!(table.play(Fighting::NextRound.command(), &[1, 1]), [Round, StunEnds]);
}

#[test]
fn a_critical_table_adds_its_damage() {
    let mut table = against("classic/orc", "1");
    table.set_rules(|rules| rules.critical_effect = CriticalEffect::TableByWeaponAndArmour);
    let extra =
        library().table("house/critical-slashing-leather").unwrap().row(1).unwrap().damage.expression().unwrap();
    table.play(by(IGOR).command(), &[18, 2, 1, 1, 1, 1]);
    assert_eq!(table.0.save.campaign.foe(0, 0).unwrap().1.hit_points, 30 - 5 - extra.unwrap().odds().unwrap().min());
}

#[test]
fn a_thrown_rock_can_be_caught() {
    let mut table = against("classic/stone_giant", "1");
    let weapon =
        library().monster("classic/stone_giant").unwrap().attacks.iter().position(|attack| attack.thrown).unwrap();
    let throw = Clash { weapon, catches: true, ..clash(FOE, Fighter::Character(IGOR)) };
    assert_eq!(table.play(throw.command(), &[15, 8]), [Hit, Passed, Caught]);
}

#[test]
fn at_zero_the_death_table_decides_and_either_spell_raises() {
    let mut table = Table::with_party();
    assert_eq!(table.play(HitPoints::Damage(30).by(LINCE), &[2, 2]), [Damaged, Falls, Consulted, Stunned, Wounded]);
    assert_eq!(table.hp(LINCE), (1, 8));
    for (raising, full) in [(Raising::SeventhLevel, 21), (Raising::FifthLevel, 6)] {
        assert_eq!(table.play(HitPoints::Damage(30).by(IGOR), &[1, 1]), [Damaged, Falls, Consulted, Died]);
        table.play(Raise(raising).by(IGOR), &[1, 1, 1]);
        assert_eq!(table.hp(IGOR), (1, full));
    }
    table.play(lose(BERTA, Layer::Drain, 100), &[]);
    assert_eq!(table.refused(Raise(Raising::FifthLevel).by(BERTA)).cause, Cause::NeedsRestoration);
}

#[test]
fn the_slain_and_the_routed_give_xp_and_a_retainer_takes_half() {
    let mut table = against("classic/ogre", "9");
    table.play(Create { class: library().classes().pop(), level: 1, employer: Some(IGOR) }.command(), &[]);
    table.edit(5, |retainer| retainer.scores = [10; 6]);
    assert_eq!(table.play(Fighting::Morale(0).command(), &[6, 6]), [Routed]);
    table.play(Fighting::End { lair: true }.command(), &[]);
    assert_eq!([OTTAVIO, 5].map(|id| table.character(id).xp), [24_275, 125]);

    let worth = |table: &Table| table.0.save.campaign.characters.iter().map(|each| each.purse.worth()).sum::<i64>();
    let (hoard, before) = (table.0.save.campaign.hoard.clone(), worth(&table));
    assert!(hoard.worth() >= 1_000);
    table.play(Party::ShareTreasure { with_xp: false }.command(), &[]);
    assert_eq!(
        worth(&table) - before + table.0.save.campaign.hoard.purse.worth(),
        hoard.purse.worth() + hoard.valuables * 100
    );
}

#[test]
fn plurals_and_numbers_are_understood() {
    assert_eq!(library().read_muster("1d6 wights"), (Some("1d6".into()), "wight".into()));
    assert_eq!(library().read_muster("Dire wolves"), (None, "direwolf".into()));
}

#[test]
fn each_campaign_has_its_own_rules_and_deleting_one_loses_no_character() {
    let mut table = Table::with_party();
    table.set_rules(|rules| rules.twenties = 5);
    table.play(Campaigns::Begin.command(), &[]);
    assert_eq!((table.rules().twenties, table.0.save.shelved[0].rules.twenties), (6, 5));
    table.play(Campaigns::Delete(0).command(), &[]);
    assert_eq!(table.0.save.campaign.bin.len(), 4);
}

#[test]
fn monsters_are_mustered_by_their_italian_plurals() {
    for (typed, name) in [("3 orchi", "orco"), ("1d6 scheletri", "scheletro"), ("2 arpie", "arpia")] {
        assert_eq!(library().read_muster(typed).1, name);
    }
}
