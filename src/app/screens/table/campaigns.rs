//! Several campaigns, each with its own party, clock, house rules and log.

use crate::app::prelude::*;
use six_twenties::campaign::state::Campaign;

pub fn name(campaign: &Campaign) -> Text {
    if campaign.name.is_empty() {
        t!("Campaign {0}", campaign.number)
    } else {
        text(&campaign.name)
    }
}

pub fn summary(campaign: &Campaign) -> Text {
    join!(
        "{0} · {1}",
        t!("{0} {0:character|characters}", campaign.characters.len()),
        date(campaign.time)
    )
}

fn other(campaign: &Campaign) -> Node {
    let (id, name) = (campaign.id, name(campaign));
    let title = t!("Remove {0}", name);
    let question = t!(
        "“{0}” goes to the bin, on the Characters screen, with its characters, map, treasure and log.",
        name
    );
    let remove = icon_button(Icon::Bin, title.clone()).tap(move || {
        dialog::confirm(
            title.clone(),
            question.clone(),
            t!("Move to the bin"),
            Command::RemoveCampaign { campaign: id },
        );
    });
    let open = button(t!("Open"))
        .label(t!("Open {0}", name))
        .does(Command::OpenCampaign { campaign: id });
    entry(name, summary(campaign)).kid(open).kid(remove)
}

pub fn view() -> Node {
    let save = store::save();
    let rename = saving(name(&save.campaign).to_string(), |name| {
        Command::NameCampaign { name }
    });
    card(t!("Campaigns"))
        .kid(line(t!("This campaign"), rename))
        .kid(list().kids(save.others.iter().map(other)))
        .kid(action(Icon::Add, t!("Begin another campaign")).does(Command::BeginCampaign))
}
