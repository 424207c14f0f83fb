use crate::hit_points::lose;
use crate::support::{IGOR, Table, seeded};
use proptest::prelude::*;
use six_twenties::content::table::Table as Rollable;
use six_twenties::refusal::Cause;
use six_twenties::rules::{hit_points::Layer, time::DAY};
use six_twenties::save::{parcel::Parcel, share_link::fragment};
use six_twenties::words::Language;

fn igor() -> Parcel {
    Parcel::Character(Table::with_party().character(IGOR).clone().into(), 3 * DAY)
}

fn link(json: &str) -> String {
    format!("https://example.org/six-twenties/{}", fragment(json))
}

#[test]
fn a_link_reads_the_same_however_mail_has_treated_it() {
    let (igor, link) = (igor(), link(&igor().write()));
    let wrapped = |width, joint| {
        link.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(joint)
    };
    for message in [
        link.clone(),
        format!("Here he is (at 100%):\r\n<{}>.\r\n\r\nSee you Tuesday", wrapped(72, "\r\n")),
        format!("[Igor]({link})"),
        wrapped(38, "\n> > "),
        wrapped(76, "%0D%0A"),
        wrapped(60, "\u{200b}"),
        link.replace('#', "%23"),
    ] {
        assert_eq!(Parcel::read(&message).unwrap(), igor, "{message}");
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let good = link(&igor().write());
    for (text, cause) in [
        (good[..good.len() - 9].to_string(), Cause::BrokenLink),
        (format!("{}AAAA{}", &good[..300], &good[304..]), Cause::BrokenLink),
        (link(&" ".repeat(5_000_001)), Cause::TooLarge),
        (link(&"[".repeat(10_000)), Cause::TooDeep),
        (link("{}"), Cause::NotOurs),
        ("Dear Igor".into(), Cause::NotOurs),
    ] {
        assert_eq!(Parcel::read(&text).unwrap_err().cause, cause);
    }
}

#[test]
fn a_wound_has_as_long_left_in_the_campaign_that_it_arrives_in() {
    let mut table = Table::with_party();
    table.play(lose(IGOR, Layer::Wound, 50), &[]);
    table.edit(IGOR, |igor| igor.hit_points.losses[0].until = Some(12 * DAY));
    assert_eq!(table.character(IGOR).redated(200 * DAY).hit_points.losses[0].until, Some(212 * DAY));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_spoilt_export_is_refused_or_can_be_exported_again(
        at in any::<prop::sample::Index>(),
        cut in 0..12usize,
        junk in r#"\PC{0,6}|-?[0-9]{1,20}|null|[\[\]{}",:]{1,3}|#/import\?data=[-\w]{0,40}"#,
    ) {
        let mut text: Vec<char> = crate::format_1::BACKUP.split_whitespace().flat_map(str::chars).collect();
        let at = at.index(text.len());
        text.splice(at..text.len().min(at + cut), junk.chars());
        for text in [text.into_iter().collect(), junk] {
            if let Ok(parcel) = Parcel::read(&text) {
                prop_assert_eq!(Parcel::read(&parcel.write()).unwrap(), parcel);
            }
        }
    }

    #[test]
    fn any_pasted_lines_are_refused_or_make_a_table_without_gaps(text in r"((-?[0-9]{1,2}|00|9999999999)?( ?[-–] ?[0-9]{1,5})?[.: \t]?\PC{0,6}\r?\n){0,6}") {
        if let Ok(table) = Rollable::default().with_lines(&text, Language::English) && let Ok(dice) = table.roll() {
            prop_assert!(dice.totals().unwrap().iter().all(|total| table.row(*total).is_ok()));
        }
    }
}
