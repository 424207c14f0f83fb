//! Several campaigns, each with its own party, clock and house rules.

use crate::app::prelude::*;
use six_twenties::campaign::Campaign;
use six_twenties::campaign::commands::party::Campaigns;

pub fn name(campaign: &Campaign) -> Text {
    if campaign.name.is_empty() { t!("Campaign {0}", campaign.id) } else { text(&campaign.name) }
}

pub fn view() -> Node {
    let save = store::save();
    let shelved = save.shelved.iter().enumerate().map(|(place, campaign)| {
        let detail =
            join!("{0} · {1}", t!("{0} {0:character|characters}", campaign.characters.len()), date(campaign.time));
        entry(name(campaign), detail)
            .kid(button(t!("Open")).label(t!("Open {0}", name(campaign))).does(Campaigns::Open(place).command()))
            .kid(icon_button(Icon::Bin, t!("Remove {0}", name(campaign))).does(Campaigns::Delete(place).command()))
    });
    let rename = Form::new(name(&save.campaign).to_string(), |name| store::write(Campaigns::Rename(name).command()));
    card(t!("Campaigns"))
        .kid(line(t!("This campaign"), rename))
        .kid(list().kids(shelved))
        .kid(action(Icon::Add, t!("Begin another campaign")).does(Campaigns::Begin.command()))
}
