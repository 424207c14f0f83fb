//! The bin: whatever has been removed or replaced, until it is deleted for good.

use crate::app::prelude::*;
use crate::app::state::dialog::Confirmation;
use six_twenties::campaign::bin::{Binned, Thing};
use six_twenties::campaign::save::Save;

/// Latest first. Nothing, while it is empty.
#[component]
pub fn Bin() -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let contents = Memo::new(move |_| {
        let (save, audience) = (game.save(), preferences.audience());
        let seen = save
            .bin
            .iter()
            .rev()
            .filter(|binned| audience.sees_in_the_bin(binned.thing.kind()));
        Vec::from_iter(seen.cloned())
    });
    view! {
        <Show when=move || !contents.read().is_empty()>
            <Fold title=move || t!(characters.bin_count, count = contents.read().len())>
                <ul class="list">
                    <Each each=move || contents.get() key={|binned: &Arc<Binned>| binned.id} let:binned>
                        <BinRow binned />
                    </Each>
                </ul>
            </Fold>
        </Show>
    }
}

#[component]
fn BinRow(binned: Signal<Arc<Binned>>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let name = move || title(&binned.get().thing);
    let restore = move |_| {
        game.dispatch_here(Command::Restore {
            binned: binned.get().id,
        })
    };
    let destroy = move |_| {
        dialogs.open(Confirmation {
            title: t!(common.delete_for_good),
            question: t!(characters.gone_good, name = name()),
            verb: t!(common.delete_for_good),
            command: Command::Destroy {
                binned: binned.get().id,
            },
        });
    };
    view! {
        <li>
            <Caption title=name detail=move || detail(&binned.get(), &game.save()) />
            <Button on:click=restore>{t!(characters.restore)}</Button>
            <IconButton
                icon=Icon::Bin
                word=t!(characters.delete)
                label=move || t!(characters.delete_name_good, name = name())
                on:click=destroy
            />
        </li>
    }
}

fn title(thing: &Thing) -> String {
    match thing {
        Thing::Character(character) => character_name(character),
        Thing::Campaign(campaign) => campaign_name(campaign),
        _ if thing.name().is_empty() => text(&thing.kind()),
        _ => text(&thing.name()),
    }
}

fn detail(binned: &Binned, save: &Save) -> String {
    let elsewhere = save
        .others
        .iter()
        .find(|campaign| campaign.id == binned.campaign);
    let origin = elsewhere
        .map(|campaign| t!(characters.from_name, name = campaign_name(campaign)))
        .unwrap_or_default();
    let kind = text(&binned.thing.kind());
    let parts = match &binned.thing {
        Thing::Character(character) => [calling(character), origin],
        Thing::Campaign(campaign) => [kind, campaign_summary(campaign)],
        Thing::Pack(pack) => [
            kind,
            t!(
                characters.count_entries[count],
                count = pack.entries().len()
            ),
        ],
        Thing::Entry { entry, .. } => [kind, text(&entry.kind())],
        Thing::SavedRoll(roll) => [kind, text(&roll.notation)],
        Thing::Companion { owner, .. } | Thing::Gear { owner, .. } | Thing::Spell { owner, .. } => {
            let mut everyone = save.campaigns().flat_map(|campaign| &campaign.characters);
            let owner = everyone.find(|each| each.uid == *owner);
            [kind, owner.map_or(origin, |owner| character_name(owner))]
        }
        Thing::Rules(_) => [date(binned.time), origin],
        _ => [kind, origin],
    };
    listed(&parts, " · ")
}
