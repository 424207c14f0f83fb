//! Making room in storage. Nothing goes unless the user chooses it, with an
//! export on offer first.

use crate::app::components::characters::Bin;
use crate::app::components::data::BackupQuestion;
use crate::app::prelude::*;
use crate::app::state::backup::use_backups;
use crate::app::state::dialog::Confirmation;

#[component]
pub fn MakeRoom() -> impl IntoView {
    let (game, backups) = (use_game(), use_backups());
    let long_logs = move || {
        let save = game.save();
        let long = save
            .campaigns()
            .filter(|campaign| campaign.log.pages.len() > 1);
        Vec::from_iter(long.map(|campaign| campaign.id))
    };
    view! {
        <Leaf title=t!("Make room")>
            <p>{t!("Nothing is deleted unless you choose it. Export first: the file keeps everything, whole logs included.")}</p>
            <Button icon=Icon::Download primary=true on:click=move |_| backups.export()>
                {t!("Export a file")}
            </Button>
            <BackupQuestion />
            <ul class="list">
                <For each=long_logs key=|id| id.to_string() let:id>
                    <LongLog id />
                </For>
            </ul>
            <Bin />
            <p class="hint">{t!("A campaign, a pack or a map gives back its room once it is deleted from the bin.")}</p>
        </Leaf>
    }
}

/// The log of the campaign with this id.
#[component]
fn LongLog(id: Id) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let name = move || {
        game.save()
            .campaign_with(id)
            .map(campaign_name)
            .unwrap_or_default()
    };
    let lines = move || {
        game.save()
            .campaign_with(id)
            .map_or(0, |campaign| campaign.log.lines())
    };
    let ask = move |_| {
        let Some(older) = game
            .save()
            .campaign_with(id)
            .map(|campaign| campaign.log.older_half())
        else {
            return;
        };
        dialogs.open(Confirmation {
            title: t!("Delete the older half"),
            question: t!(
                "The oldest {lines} lines of the log of “{name}” will be gone for good. Only a backup could bring them back.",
                lines = older.lines,
                name = name()
            ),
            verb: t!("Delete for good"),
            command: Command::ForgetLog { campaign: id, through: older.through },
        });
    };
    view! {
        <li>
            <Caption title=name detail=move || t!("{lines} lines of log", lines = lines()) />
            <Button on:click=ask>{t!("Delete the older half")}</Button>
        </li>
    }
}
