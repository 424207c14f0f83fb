//! The encounters that the referee has made ready.

use crate::app::components::library::{SearchBox, ShowMore};
use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use crate::app::state::drafts::use_drafts;
use six_twenties::analysis::danger::Opposition;
use six_twenties::campaign::encounter::Encounter;
use six_twenties::campaign::state::Campaign;
use six_twenties::units::fold;

/// A longer list is cut short, and gets a search.
const AT_A_GLANCE: usize = 10;
const AT_A_TIME: usize = 30;

/// Nothing, in the players' view.
#[component]
pub fn PreparedEncounters() -> impl IntoView {
    let (dialogs, preferences) = (use_dialogs(), use_preferences());
    let prepare = move |_| dialogs.open(TableDialog::Prepare(Id::default()));
    view! {
        <Show when=move || preferences.audience().sees_preparations()>
            <Card title=t!(table.prepared_encounters)>
                <Button icon=Icon::Add on:click=prepare>{t!(table.prepare_an_encounter)}</Button>
                <Unfinished />
                <EncounterList />
            </Card>
        </Show>
    }
}

/// Those that could join the fight, as when the noise draws the next room.
#[component]
pub fn WaitingEncounters() -> impl IntoView {
    let preferences = use_preferences();
    let any_waits = use_game().select(|campaign| waiting(campaign).next().is_some());
    view! {
        <Show when=move || any_waits.get() && preferences.audience().sees_preparations()>
            <Fold title=t!(table.prepared_encounters)>
                <EncounterList />
            </Fold>
        </Show>
    }
}

fn waiting(campaign: &Campaign) -> impl Iterator<Item = &Arc<Encounter>> {
    let is_played = |id| {
        campaign
            .fight
            .iter()
            .any(|fight| fight.encounters.contains(id))
    };
    campaign
        .encounters
        .iter()
        .filter(move |each| !is_played(&each.id))
}

#[component]
fn Unfinished() -> impl IntoView {
    let (dialogs, drafts) = (use_dialogs(), use_drafts());
    let campaign = use_game().select(|campaign| campaign.id);
    let notice = move |draft: Signal<Encounter>| {
        let message = move || t!(table.not_saved_yet, name = title(&draft.read()));
        let resume = move |_| dialogs.open(TableDialog::Prepare(draft.get().id));
        view! {
            <Notice message>
                <Button on:click=resume>{t!(table.go_on)}</Button>
            </Notice>
        }
    };
    view! { <Each each=move || drafts.of(campaign.get()) key={|draft: &Encounter| draft.id} children=notice /> }
}

#[component]
fn EncounterList() -> impl IntoView {
    let all = use_game().select(|campaign| Vec::from_iter(waiting(campaign).cloned()));
    let (typed, limit) = (Model::draft(String::new()), RwSignal::new(AT_A_GLANCE));
    let found = Memo::new(move |_| {
        let (mut found, wanted) = (all.get(), fold(&typed.get()));
        found.retain(|each| {
            fold(&each.name).contains(&wanted) || fold(&monsters(each)).contains(&wanted)
        });
        found
    });
    let shown = move || Vec::from_iter(found.read().iter().take(limit.get()).cloned());
    let left = Signal::derive(move || found.read().len().saturating_sub(limit.get()));
    let is_searching = move || !typed.get().is_empty();
    view! {
        <Show when={move || all.read().len() > AT_A_GLANCE || is_searching()}>
            <SearchBox value=typed />
        </Show>
        <Show when=move || is_searching() && found.read().is_empty()>
            <p class="hint" role="status">{t!(common.nothing_name)}</p>
        </Show>
        <ul class="list encounters">
            <Each each=shown key={|encounter: &Arc<Encounter>| encounter.id} let:encounter>
                <EncounterRow encounter />
            </Each>
        </ul>
        <ShowMore left on_more=move || *limit.write() += AT_A_TIME />
    }
}

#[component]
fn EncounterRow(encounter: Signal<Arc<Encounter>>) -> impl IntoView {
    let (game, dialogs, id) = (use_game(), use_dialogs(), encounter.get_untracked().id);
    let (router, name) = (use_router(), move || title(&encounter.read()));
    let start = move |_| game.dispatch(Command::StartEncounter { encounter: id });
    view! {
        <li>
            <Caption title=name detail=move || monsters(&encounter.read())>
                <Show when=move || encounter.read().won>
                    <span class="badges">
                        <span class="badge plain">
                            <Glyph icon=Icon::Done />
                            {t!(table.won)}
                        </span>
                    </span>
                </Show>
            </Caption>
            <IconButton
                icon=Icon::Edit
                word=t!(common.edit)
                label=move || t!(table.edit_name, name = name())
                on:click=move |_| dialogs.open(TableDialog::Prepare(id))
            />
            <IconButton
                icon=Icon::Dead
                word=t!(danger.risk)
                label=move || join!("{0}: {1}", t!(danger.risk), name())
                on:click=move |_| router.go(Opposition::Encounter(id).link())
            />
            <Button attr:aria-label=move || t!(table.start_name, name = name()) on:click=start>
                {t!(table.start)}
            </Button>
        </li>
    }
}

fn title(encounter: &Encounter) -> String {
    if encounter.name.is_empty() {
        t!(table.a_new_encounter)
    } else {
        encounter.name.clone()
    }
}

fn monsters(encounter: &Encounter) -> String {
    if encounter.troops.is_empty() {
        t!(table.no_monsters)
    } else {
        listed(
            &Vec::from_iter(encounter.troops.iter().map(troop_in_brief)),
            ", ",
        )
    }
}
