//! Links, and other text that is pasted in.

use crate::support::{Table, seeded};
use proptest::prelude::*;
use six_twenties::formats::envelope::ImportError;
use six_twenties::formats::export::Export;
use six_twenties::formats::share_link::fragment;
use six_twenties::units::packing::{MOST_BYTES, MOST_MEGABYTES};
use six_twenties::units::{Fault, GameTime, Span};

fn igor() -> Export {
    let (table, party) = Table::with_party();
    Export::Character {
        character: table.character(party.igor).clone().into(),
        left: GameTime::default() + Span::days(3),
    }
}

fn link(json: &str) -> String {
    format!("https://example.org/six-twenties/{}", fragment(json))
}

#[test]
fn a_link_reads_the_same_however_mail_has_treated_it() {
    let (igor, link) = (igor(), link(&igor().write()));
    let wrapped = |width, joint| {
        link.as_bytes()
            .chunks(width)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<_>>()
            .join(joint)
    };
    for message in [
        link.clone(),
        format!(
            "Here he is (at 100%):\r\n<{}>.\r\n\r\nSee you Tuesday",
            wrapped(72, "\r\n")
        ),
        format!("[Igor]({link})"),
        wrapped(38, "\n> > "),
        wrapped(76, "%0D%0A"),
        wrapped(60, "\u{200b}"),
        link.replace('#', "%23"),
    ] {
        assert_eq!(Export::read(&message).unwrap(), igor, "{message}");
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let good = link(&igor().write());
    for (text, cause) in [
        (good[..good.len() - 9].to_string(), ImportError::BrokenLink),
        (
            format!("{}AAAA{}", &good[..300], &good[304..]),
            ImportError::BrokenLink,
        ),
        (
            link(&" ".repeat(MOST_BYTES + 1)),
            ImportError::TooLarge {
                megabytes: MOST_MEGABYTES,
            },
        ),
        (
            link(&r#"{"a":"#.repeat(10_000)),
            ImportError::Invalid(
                Fault::NotJson {
                    line: 1,
                    column: 50_000,
                }
                .into(),
            ),
        ),
        (link("{}"), ImportError::NotOurs),
        ("Dear Igor".into(), ImportError::NotOurs),
    ] {
        assert_eq!(Export::read(&text).unwrap_err(), cause);
    }
    assert!(matches!(
        Export::read(&link(&"[".repeat(10_000))),
        Err(ImportError::Invalid(_))
    ));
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
            if let Ok(export) = Export::read(&text) {
                prop_assert_eq!(Export::read(&export.write()).unwrap(), export);
            }
        }
    }
}
