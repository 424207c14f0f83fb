//! The party on the map: the next watch, what it brought, and the groups.

use super::{hex, hex_title, lair};
use crate::app::address::audience;
use crate::app::prelude::*;
use crate::app::screens::{calculators::search, sheet};
use six_twenties::campaign::wilds::group::Group;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::rules::days::Activity;
use six_twenties::rules::equipment::Supply;
use six_twenties::rules::wilderness::{MOST_GROUPS, USUAL_MOVEMENT};

pub fn to_the_fight() {
    address::go(Link::parse("fight"));
}

pub fn next_watch() -> Node {
    let campaign = campaign();
    let region = &campaign.region;
    if region.groups.is_empty() {
        return notice(t!("Tap a hex to put the party there."));
    }
    let (icon, verb) = match region
        .groups
        .iter()
        .filter(|group| group.destination.is_some())
        .count()
    {
        0 => (Icon::Search, t!("Search for a watch")),
        all if all == region.groups.len() => (Icon::Travel, t!("Travel for a watch")),
        _ => (Icon::Travel, t!("Next watch")),
    };
    let (watch, camp) = (
        action(icon, verb).does(Command::SpendWatch),
        action(Icon::Camp, t!("Camp")).does(Command::Camp),
    );
    let (tired, free) = (
        campaign.must_camp(),
        region.groups.iter().all(|group| group.encounter.is_none()),
    );
    let here = region.hex(region.groups[0].hex);
    let left = audience()
        .hidden_lairs(here)
        .map_or("".into(), |left| t!("{0} hidden here", left));
    let spent = t!(
        "{0} of {1} watches spent",
        campaign.watches_today(),
        campaign.rules.wilderness.watches_a_day
    );
    let found = region.lairs().filter(|(hex, lair)| {
        lair.state == LairState::Found && region.groups.iter().any(|group| Some(group.hex) == *hex)
    });
    stack()
        .kid(
            buttons()
                .class("tight")
                .kid(watch.class_if(free && !tired, "primary"))
                .kid(camp.class_if(free && tired, "primary")),
        )
        .kid(hint(listed(&[date(campaign.time), spent, left], " · ")))
        .kids(
            region
                .groups
                .iter()
                .enumerate()
                .filter_map(|(place, group)| encounter(place, group)),
        )
        .kid(list().kids(found.map(|(_, each)| lair::line(each))))
}

fn encounter(place: usize, group: &Group) -> Option<Node> {
    let met = group.encounter.as_ref()?;
    let id = group.id;
    let stumble = move || {
        dialog::open(t!("A lair here"), move || {
            let drop = |label: Text, prepared: Option<Id>| {
                button(label).does(Command::StumbleOnLair {
                    group: id,
                    prepared,
                })
            };
            let region = &campaign().region;
            let prepared = region
                .prepared
                .iter()
                .map(|lair| drop(t!("Prepared: {0}", lair.monster.name), Some(lair.id)));
            stack()
                .kid(drop(t!("Roll these monsters’ own lair"), None).primary())
                .kids(prepared)
        })
    };
    let answers = buttons()
        .kid(
            action(Icon::Fight, t!("Fight them"))
                .primary()
                .does_then(Command::Engage { group: id }, to_the_fight),
        )
        .when(audience().sees_preparations(), || {
            button(t!("A lair here")).tap(stumble)
        })
        .kid(button(t!("Pass by")).writes(Command::PassBy { group: id }));
    Some(
        notice(t!(
            "Group {0} meets: {1} ×{2}",
            place + 1,
            met.monster.name,
            met.number
        ))
        .kid(answers),
    )
}

pub fn view() -> Node {
    let campaign = campaign();
    let groups = &campaign.region.groups;
    let Some(first) = groups.first() else {
        return nothing();
    };
    let options: Vec<Text> = [t!("Stays behind")]
        .into_iter()
        .chain((1..=groups.len()).map(|number| t!("Group {0}", number)))
        .collect();
    let members = campaign
        .characters
        .iter()
        .filter(|each| each.can_travel())
        .map(|character| {
            let (id, name) = (character.id, sheet::name(character));
            let ids: Vec<Id> = groups.iter().map(|group| group.id).collect();
            let chosen = groups
                .iter()
                .position(|group| group.members.contains(&id))
                .map_or(0, |place| place + 1);
            let assign = saving(chosen, move |place: usize| Command::Assign {
                who: id,
                group: place.checked_sub(1).map(|place| ids[place]),
            });
            select(
                t!(
                    "{0} · {1} {1:ration|rations}",
                    name,
                    character.supply(Supply::Ration)
                ),
                options.clone(),
                assign,
            )
        });
    let odds = search::of(
        campaign.region.hex(first.hex).terrain,
        groups.len(),
        first.aerial,
    );
    let tools = buttons()
        .kid(link_button(
            text(&odds),
            Icon::Calculator,
            t!("Together or apart?"),
        ))
        .kid(button(t!("All back to town")).does(Command::AllTakeUp {
            activity: Activity::Idle,
        }));
    card(t!("Groups"))
        .kids(
            groups
                .iter()
                .enumerate()
                .map(|(place, each)| group(place, each)),
        )
        .kid(fields().class("members").kids(members))
        .kid(tools)
}

fn group(place: usize, group: &Group) -> Node {
    let (campaign, number, here) = (campaign(), place + 1, group.hex);
    let groups = &campaign.region.groups;
    let id = group.id;
    let aerial = saving(group.aerial, move |aerial| Command::SetAerial {
        group: id,
        aerial,
    });
    let movement = saving(group.movement, move |movement| Command::SetMovement {
        group: id,
        movement,
    });
    let doing = group
        .destination
        .map_or(t!("searching"), |hex| t!("heading for {0}", hex));
    let detail = listed(
        &[
            hex_title(here),
            doing,
            text(&campaign.group_subject(group).name),
        ],
        " · ",
    );
    let named = |label: Text| {
        button(label.clone()).label(join!("{0}: {1}", label, t!("Group {0}", number)))
    };
    let stop = Command::StopGroup { group: id };
    let orders = buttons()
        .when(groups.len() < MOST_GROUPS, || {
            named(t!("Split")).does(Command::SplitGroup { group: id })
        })
        .when(
            groups.iter().filter(|each| each.hex == here).count() > 1,
            || named(t!("Rejoin")).does(Command::RejoinGroup { group: id }),
        )
        .when(group.destination.is_some(), || {
            named(t!("Stop and search")).does(stop)
        });
    let pace = optional_stepper(
        t!("Movement ({0})", campaign.pace(group)),
        movement,
        AMOUNT,
        USUAL_MOVEMENT,
    );
    stack()
        .class("ruled")
        .kid(
            bare_button("whole")
                .kid(caption(t!("Group {0}", number), detail))
                .tap(move || hex::open(here)),
        )
        .kid(fields().kid(toggle(t!("From the air"), aerial)).kid(pace))
        .kid(orders)
}
