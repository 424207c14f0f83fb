//! Adding an item or a gem to a treasure.

use crate::app::components::library::{FoundCaption, Picker};
use crate::app::prelude::*;
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::content::library::Found;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::engine::HoardEdit;
use six_twenties::units::Gold;
use std::ops::RangeInclusive;

const PIECES: RangeInclusive<i64> = 1..=9_999;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Library,
    Written,
}

/// It unfolds in place, since it may be in a dialog already.
#[component]
pub(super) fn AddLoot(on_edit: Callback<HoardEdit, bool>) -> impl IntoView {
    let adding = RwSignal::new(None);
    let is_open = move |source| adding.get() == Some(source);
    let toggle = move |source| adding.set((!is_open(source)).then_some(source));
    let on_add = Callback::new(move |edit| {
        if on_edit.run(edit) {
            adding.set(None);
        }
    });
    view! {
        <div class="buttons">
            <Chip pressed=move || is_open(Source::Library) on:click=move |_| toggle(Source::Library)>
                <Glyph icon=Icon::Library />
                {t!(table.add_an_item)}
            </Chip>
            <Chip pressed=move || is_open(Source::Written) on:click=move |_| toggle(Source::Written)>
                <Glyph icon=Icon::Edit />
                {t!(table.gem_other)}
            </Chip>
        </div>
        <Show when=move || is_open(Source::Library)>
            <FromTheLibrary on_add />
        </Show>
        <Show when=move || is_open(Source::Written)>
            <WrittenIn on_add />
        </Show>
    }
}

/// With no number, it adds as many as are sold together.
#[component]
fn FromTheLibrary(on_add: Callback<HoardEdit>) -> impl IntoView {
    let toasts = use_toasts();
    let (typed, count) = (Model::draft(String::new()), Model::draft(None));
    let row = Callback::new(move |found: Found| {
        let entry = found.entry.clone();
        let add = move |_| {
            if let (Entry::Item(item), false) = (entry.clone(), toasts.point_out_refused_field()) {
                let count = count.get().unwrap_or(item.lot);
                on_add.run(HoardEdit::Add { item, count });
            }
        };
        view! {
            <li>
                <button type="button" class="whole" on:click=add>
                    <FoundCaption found />
                    <Glyph icon=Icon::Add />
                </button>
            </li>
        }
        .into_any()
    });
    view! {
        <OptionalStepper label=t!(common.how_many) value=count range=PIECES start=2 />
        <Picker kind=EntryKind::Item typed row />
    }
}

#[component]
fn WrittenIn(on_add: Callback<HoardEdit>) -> impl IntoView {
    let toasts = use_toasts();
    let (name, count) = (Model::draft(Words::default()), Model::draft(1));
    let (worth, is_sold) = (Model::draft(0), Model::draft(true));
    let add = move || {
        if name.get().is_empty() {
            return toasts.refuse(&t!(common.give_name_first));
        }
        // Selling what has no price would only make it vanish.
        let kind = if is_sold.get() && worth.get() > 0 {
            ItemKind::Valuable
        } else {
            ItemKind::Gear
        };
        let item = Arc::new(Item {
            name: name.get(),
            kind,
            cost: Gold(worth.get()).copper(),
            ..Item::default()
        });
        let count = count.get();
        toasts.dismiss_refusal();
        on_add.run(HoardEdit::Add { item, count });
    };
    view! {
        <div class="stack" role="group" aria-label=t!(table.gem_other)>
            <div class="fields">
                <WordsField label=t!(table.what_it_is) value=name class:wide=true />
                <NumberField label=t!(table.worth_each_gp) value=worth range=0..=9_999_999 units=GOLD />
                <Stepper label=t!(common.how_many) value=count range=PIECES />
            </div>
            <Toggle label=t!(table.sell_worth_when_treasure) value=is_sold />
            <DoneButton on_done=add>{t!(table.into_the_treasure)}</DoneButton>
        </div>
    }
}
