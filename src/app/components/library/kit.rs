//! Editing what a class's new characters start with.

use super::picker::{FoundCaption, Picker};
use crate::app::components::lists::{places, remove_at, row_key};
use crate::app::prelude::*;
use six_twenties::content::library::Found;
use six_twenties::content::pack::EntryKind;

/// Its value is the ids of the items, in the order in which they are bought.
#[component]
pub fn KitField(value: Model<Vec<String>>) -> impl IntoView {
    let (is_adding, typed) = (RwSignal::new(false), Model::draft(String::new()));
    let offer = move |found: Found| {
        let id = found.entry.id().to_string();
        let add = move |_| {
            value.update(|kit| kit.push(id.clone()));
            typed.set(String::new());
            is_adding.set(false);
        };
        view! {
            <li>
                <button type="button" class="whole" on:click=add><FoundCaption found /></button>
            </li>
        }
        .into_any()
    };
    view! {
        <Card title=t!(library.starting_kit)>
            <p class="hint">{t!(library.kit_is_bought_in_order)}</p>
            <ul class="list">
                <For each=places(value) key=row_key(value) let:place>
                    <KitRow value place />
                </For>
            </ul>
            <Chip pressed=is_adding on:click=move |_| is_adding.update(|is_adding| *is_adding = !*is_adding)>
                <Glyph icon=Icon::Add />
                {t!(library.add_to_the_kit)}
            </Chip>
            <Show when=move || is_adding.get()>
                <Picker kind=EntryKind::Item typed row=offer />
            </Show>
        </Card>
    }
}

#[component]
fn KitRow(value: Model<Vec<String>>, place: usize) -> impl IntoView {
    let (game, id) = (use_game(), value.at(place));
    let item = Memo::new(move |_| game.library().item(&id.get()).ok());
    let name = move || item.get().map_or(id.get(), |item| item_name(&item));
    view! {
        <li>
            <Caption title=name detail=move || item.get().map(|item| coins(item.cost)).unwrap_or_default() />
            <IconButton
                icon=Icon::Bin
                word=t!(common.remove)
                label=move || t!(common.remove_name, name = name())
                on:click=move |_| remove_at(value, place)
            />
        </li>
    }
}
