//! Making room in storage. Nothing goes unless the user chooses it, with an
//! export on offer first.

use super::backup;
use crate::app::prelude::*;
use crate::app::screens::bin;
use crate::app::screens::table::campaigns;
use six_twenties::campaign::state::Campaign;

pub fn ways() -> Node {
    let save = store::save();
    let logs = save
        .campaigns()
        .filter(|campaign| campaign.log.pages.len() > 1);
    stack()
        .kid(tag("p", t!("Nothing is deleted unless you choose it. Export first: the file keeps everything, whole logs included.")))
        .kid(action(Icon::Download, t!("Export a file")).primary().tap(backup::export))
        .maybe(backup::confirmation())
        .kid(list().kids(logs.map(log)))
        .kid(bin::view())
        .kid(hint(t!("A campaign, a pack or a map gives back its room once it is deleted from the bin.")))
}

fn log(campaign: &Campaign) -> Node {
    let (name, older) = (campaigns::name(campaign), campaign.log.older_half());
    let forget = Command::ForgetLog {
        campaign: campaign.id,
        through: older.through,
    };
    let question = t!(
        "The oldest {0} lines of the log of “{1}” will be gone for good. Only a backup could bring them back.",
        older.lines,
        name
    );
    let ask = move || {
        dialog::confirm(
            t!("Delete the older half"),
            question.clone(),
            t!("Delete for good"),
            forget.clone(),
        )
    };
    entry(name, t!("{0} lines of log", campaign.log.lines()))
        .kid(button(t!("Delete the older half")).tap(ask))
}
