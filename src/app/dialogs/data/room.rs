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
        <Leaf title=t!(common.make_room)>
            <p>{t!(data.nothing_deleted_unless)}</p>
            <Button icon=Icon::Download primary=true on:click=move |_| backups.export()>
                {t!(data.export_a_file)}
            </Button>
            <BackupQuestion />
            <ul class="list">
                <For each=long_logs key=|id| id.to_string() let:id>
                    <LongLog id />
                </For>
            </ul>
            <Bin />
            <p class="hint">{t!(data.campaign_pack_map_gives)}</p>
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
            title: t!(data.delete_older_half),
            question: t!(
                data.oldest_lines_log_gone,
                lines = older.lines,
                name = name()
            ),
            verb: t!(common.delete_for_good),
            command: Command::ForgetLog {
                campaign: id,
                through: older.through,
            },
        });
    };
    view! {
        <li>
            <Caption title=name detail=move || t!(data.lines_of_log, lines = lines()) />
            <Button on:click=ask>{t!(data.delete_older_half)}</Button>
        </li>
    }
}
