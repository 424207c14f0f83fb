//! The party on the map: the next watch, what it brought, and the groups.

use super::{for_players, hex, hex_title, lair};
use crate::app::prelude::*;
use crate::app::screens::{calculators::search, sheet};
use six_twenties::campaign::commands::{groups::Groups, party::Party, watch::Watch};
use six_twenties::campaign::life::Activity;
use six_twenties::campaign::wilds::group::Group;
use six_twenties::campaign::wilds::hex::label;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::campaign::wilds::region::MOST_GROUPS;
use six_twenties::content::item::Supply;

pub fn to_the_fight() {
    address::go(Link::parse("fight"));
}

pub fn next_watch() -> Node {
    let campaign = campaign();
    let region = &campaign.region;
    if region.groups.is_empty() {
        return notice(t!("Tap a hex to put the party there."));
    }
    let (icon, verb) = match region.groups.iter().filter(|group| group.destination.is_some()).count() {
        0 => (Icon::Search, t!("Search for a watch")),
        all if all == region.groups.len() => (Icon::Travel, t!("Travel for a watch")),
        _ => (Icon::Travel, t!("Next watch")),
    };
    let (watch, camp) =
        (action(icon, verb).does(Watch::Spend.command()), action(Icon::Camp, t!("Camp")).does(Watch::Camp.command()));
    let (tired, free) = (campaign.must_camp(), region.groups.iter().all(|group| group.encounter.is_none()));
    let here = region.hex(region.groups[0].hex);
    let left =
        if here.stocked && !for_players() { t!("{0} hidden here", here.count(LairState::Hidden)) } else { "".into() };
    let spent = t!("{0} of {1} watches spent", campaign.watches_today(), campaign.rules.wilderness.watches_a_day);
    let found = region.lairs().into_iter().filter(|(hex, lair)| {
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
        .kids(region.groups.iter().enumerate().filter_map(|(place, group)| encounter(place, group)))
        .kid(list().kids(found.map(|(_, each)| lair::line(each))))
}

fn encounter(place: usize, group: &Group) -> Option<Node> {
    let met = group.encounter.as_ref()?;
    let stumble = move || {
        dialog::open(t!("A lair here"), move || {
            let drop =
                |label: Text, prepared: Option<Id>| button(label).does(Groups::Stumble(place, prepared).command());
            let region = &campaign().region;
            let prepared =
                region.prepared.iter().map(|lair| drop(t!("Prepared: {0}", lair.monster.name), Some(lair.id)));
            stack().kid(drop(t!("Roll these monsters’ own lair"), None).primary()).kids(prepared)
        })
    };
    let pass = Groups::Rewrite(place, Group { encounter: None, ..group.clone() }).command();
    let answers = buttons()
        .kid(action(Icon::Fight, t!("Fight them")).primary().does_then(Groups::Engage(place).command(), to_the_fight))
        .when(!for_players(), || button(t!("A lair here")).tap(stumble))
        .kid(button(t!("Pass by")).tap(move || store::write(pass.clone())));
    Some(notice(t!("Group {0} meets: {1} ×{2}", place + 1, met.monster.name, met.number)).kid(answers))
}

pub fn view() -> Node {
    let campaign = campaign();
    let groups = &campaign.region.groups;
    let Some(first) = groups.first() else { return nothing() };
    let options: Vec<Text> =
        [t!("Stays behind")].into_iter().chain((1..=groups.len()).map(|number| t!("Group {0}", number))).collect();
    let members = campaign.characters.iter().filter(|each| each.can_travel()).map(|character| {
        let (id, name) = (character.id, sheet::name(character));
        let chosen = groups.iter().position(|group| group.members.contains(&id)).map_or(0, |place| place + 1);
        let assign =
            Form::new(chosen, move |place: usize| store::write(Groups::Assign(id, place.checked_sub(1)).command()));
        select(t!("{0} · {1} {1:ration|rations}", name, character.supply(Supply::Ration)), options.clone(), assign)
    });
    let odds = search::of(campaign.region.hex(first.hex).terrain, groups.len(), first.aerial);
    let tools = buttons()
        .kid(link_button(text(&odds), Icon::Calculator, t!("Together or apart?")))
        .kid(button(t!("All back to town")).does(Party::TakeUp(Activity::Idle).command()));
    card(t!("Groups"))
        .kids(groups.iter().enumerate().map(|(place, each)| group(place, each)))
        .kid(fields().class("members").kids(members))
        .kid(tools)
}

fn group(place: usize, group: &Group) -> Node {
    let (campaign, number, here) = (campaign(), place + 1, group.hex);
    let groups = &campaign.region.groups;
    let form = Form::new(group.clone(), move |group| store::write(Groups::Rewrite(place, group).command()));
    let doing = group.destination.map_or(t!("searching"), |hex| t!("heading for {0}", label(hex)));
    let detail = listed(&[hex_title(here), doing, text(&campaign.group_name(group))], " · ");
    let named = |label: Text| button(label.clone()).label(join!("{0}: {1}", label, t!("Group {0}", number)));
    let stop = Groups::Rewrite(place, Group { destination: None, progress: 0, ..group.clone() }).command();
    let orders = buttons()
        .when(groups.len() < MOST_GROUPS, || named(t!("Split")).does(Groups::Split(place).command()))
        .when(groups.iter().filter(|each| each.hex == here).count() > 1, || {
            named(t!("Rejoin")).does(Groups::Rejoin(place).command())
        })
        .when(group.destination.is_some(), || named(t!("Stop and search")).does(stop));
    let pace = optional_stepper(t!("Movement ({0})", campaign.pace(group)), part!(form.movement), AMOUNT, 120);
    stack()
        .class("ruled")
        .kid(bare_button("whole").kid(caption(t!("Group {0}", number), detail)).tap(move || hex::open(here)))
        .kid(fields().kid(toggle(t!("From the air"), part!(form.aerial))).kid(pace))
        .kid(orders)
}
