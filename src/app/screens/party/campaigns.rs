//! Several campaigns, each with its own party, clock, house rules and log.

use crate::app::prelude::*;
use crate::app::state::dialog::Confirmation;
use six_twenties::campaign::state::Campaign;

/// What is shown of a campaign that is not open.
#[derive(Clone, PartialEq)]
struct Other {
    id: Id,
    name: String,
    summary: String,
}

impl Other {
    fn of(campaign: &Campaign) -> Self {
        Other {
            id: campaign.id,
            name: campaign_name(campaign),
            summary: campaign_summary(campaign),
        }
    }
}

#[component]
pub fn Campaigns() -> impl IntoView {
    let game = use_game();
    let name = game.model(
        move || game.with(campaign_name),
        |name| Command::NameCampaign { name },
    );
    let others = move || Vec::from_iter(game.save().others.iter().map(Other::of));
    view! {
        <Card title=t!(party.campaigns)>
            <TextField label=t!(party.this_campaign) value=name />
            <ul class="list">
                <Each each=others key=|other| other.id let:other>
                    <OtherRow other />
                </Each>
            </ul>
            <Button icon=Icon::Add on:click=move |_| game.dispatch(Command::BeginCampaign)>
                {t!(party.begin_another_campaign)}
            </Button>
        </Card>
    }
}

#[component]
fn OtherRow(other: Signal<Other>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let campaign = other.get_untracked().id;
    let name = move || other.get().name;
    let open = move |_| game.dispatch(Command::OpenCampaign { campaign });
    let remove = move |_| {
        dialogs.open(Confirmation {
            title: t!(common.remove_name, name = name()),
            question: t!(party.goes_bin_on_characters, name = name()),
            verb: t!(common.move_bin),
            command: Command::RemoveCampaign { campaign },
        });
    };
    view! {
        <li>
            <Caption title=name detail=move || other.get().summary />
            <Button attr:aria-label=move || t!(party.open_name, name = name()) on:click=open>{t!(party.open)}</Button>
            <IconButton
                icon=Icon::Bin
                word=t!(common.remove)
                label=move || t!(common.remove_name, name = name())
                on:click=remove
            />
        </li>
    }
}
