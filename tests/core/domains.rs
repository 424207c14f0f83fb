//! Claiming land, and cleared land restocking.

use crate::steps::count;
use crate::support::Table;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::engine::{Command, Event, EventKind, Paint};
use six_twenties::rules::days::Activity;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::wilderness::Terrain;
use six_twenties::units::{Id, Span};

const HEXES: [HexNumber; 3] = [HexNumber(101), HexNumber(102), HexNumber(201)];

/// One lair in each of three hexes, of which the first two are a domain.
fn claimed() -> (Table, [Id; 3]) {
    let (mut table, _) = Table::afield(Terrain::Clear, 2);
    table.roll(Command::AllTakeUp {
        activity: Activity::Idle,
    });
    let lairs = HEXES.map(|hex| {
        let lair = table.make_lair("classic/orc", Some(hex)).id;
        table.play(Command::StockHex { hex }, &[1]);
        lair
    });
    table.roll(Command::FoundDomain { hex: HEXES[0] });
    let domain = table.region().domains[0].id;
    table.paint(Paint::Domain(Some(domain)), &[102]);
    table.roll(Command::NameDomain {
        domain,
        name: "Westmark".into(),
    });
    (table, lairs)
}

#[test]
fn a_domain_is_secured_with_its_last_lair() {
    let (mut table, [first, second, _]) = claimed();
    let secured = Event::DomainSecured {
        domain: "Westmark".into(),
    };
    assert!(
        !table
            .roll(Command::ClearLair { lair: first })
            .contains(&secured)
    );
    assert!(
        table
            .roll(Command::ClearLair { lair: second })
            .contains(&secured)
    );
}

#[test]
fn only_cleared_land_outside_a_domain_restocks_and_only_once() {
    let (mut table, lairs) = claimed();
    for lair in lairs {
        table.roll(Command::ClearLair { lair });
    }
    let hidden = |table: &Table| HEXES.map(|hex| table.region().hex(hex).count(LairState::Hidden));
    table.advance(Span::days(89));
    table.set_rules(|rules| rules.wilderness.restocking = true);
    assert_eq!(count(&table.advance(Span::HOUR), EventKind::Restocked), 0);
    let restocked = Event::Restocked { hex: HEXES[2] };
    assert!(table.advance(Span::DAY).contains(&restocked));
    assert!(!Audience::Players.is_told(&restocked));
    table.advance(Span::YEAR);
    assert_eq!(hidden(&table), [0, 0, 1]);
}

#[test]
fn a_hex_has_one_owner_even_when_a_domain_comes_back_from_the_bin() {
    let (mut table, _) = claimed();
    table.roll(Command::RemoveDomain {
        domain: table.region().domains[0].id,
    });
    table.roll(Command::FoundDomain { hex: HEXES[1] });
    table.roll(Command::Restore {
        binned: table.save().bin.last().unwrap().id,
    });
    let domains = table.region().domains.iter();
    assert_eq!(
        Vec::from_iter(domains.map(|each| Vec::from_iter(each.hexes.clone()))),
        [[HEXES[1]], [HEXES[0]]]
    );
}
