//! Getting items, reading them and editing them.

use crate::app::components::character::Readying;
use crate::app::components::library::{FoundCaption, ItemDescription, ItemEditor, Picker};
use crate::app::prelude::*;
use crate::app::state::game::seed;
use six_twenties::campaign::gear::Gear;
use six_twenties::content::game::CLASSIC;
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::content::library::Found;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::rules::equipment::ODDS_AND_ENDS;
use six_twenties::rules::specialisation::Specialisation;
use six_twenties::units::Copper;

#[component]
pub fn Shop(character: Signal<Arc<Character>>) -> impl IntoView {
    let row = Callback::new(move |found: Found| view! { <Ware character found /> }.into_any());
    let played = character.get_untracked().game.clone();
    // What a game lacks is taken from the classic one before any other.
    let rank = Callback::new(move |found: Found| match found.pack.game.as_str() {
        id if id.is_empty() || played.is(id) => 0_i64,
        CLASSIC => 1,
        _ => 2,
    });
    view! {
        <Leaf title=t!(sheet.buy_or_find)>
            <p class="hint">{move || t!(sheet.spend, worth = coins(character.read().purse.worth()))}</p>
            <Picker kind=EntryKind::Item typed=Model::draft(String::new()) rank row />
        </Leaf>
    }
}

#[component]
fn Ware(character: Signal<Arc<Character>>, found: Found) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let Entry::Item(item) = found.entry.clone() else {
        return None;
    };
    let deal = |verb: String, command: Command| {
        let label = join!("{0}: {1}", verb, item.name);
        view! {
            <Button attr:aria-label=label on:click=move |_| game.dispatch_here(command.clone())>{verb}</Button>
        }
    };
    let buy = (item.cost > Copper::ZERO).then(|| {
        deal(
            t!(common.buy),
            Command::Buy {
                who,
                item: item.clone(),
            },
        )
    });
    let take = deal(
        t!(sheet.take),
        Command::Take {
            who,
            item: item.clone(),
        },
    );
    let barred = (!character.read_untracked().may_use(&item))
        .then(|| view! { <small>{t!(sheet.not_class)}</small> });
    Some(view! {
        <li>
            <span class="caption">
                <FoundCaption found />
                {barred}
            </span>
            {buy}
            {take}
        </li>
    })
}

#[component]
pub fn CarriedItem(character: Signal<Arc<Character>>, id: Id) -> impl IntoView {
    view! {
        <Leaf title=t!(common.item)>
            <Given value=move || character.read().gear(id).ok().cloned() let:gear>
                <Particulars character gear />
            </Given>
        </Leaf>
    }
}

#[component]
fn Particulars(character: Signal<Arc<Character>>, gear: Signal<Gear>) -> impl IntoView {
    let who = character.read_untracked().id;
    let (game, id) = (use_game(), gear.read_untracked().id);
    let is_editing = RwSignal::new(false);
    let item = Memo::new(move |_| Arc::new(game.library().unabridged_item(&gear.read().item)));
    let edited = game.model(
        move || Item::clone(&item.read()),
        move |mut edited: Item| {
            edited.own_effects |= edited.activation != item.read_untracked().activation;
            Command::EditItem {
                who,
                gear: id,
                item: Arc::new(edited),
            }
        },
    );
    let count = game.model(
        move || gear.read().count,
        move |count| Command::SetCount {
            who,
            gear: id,
            count,
        },
    );
    let charges = game.model(
        move || gear.read().charges,
        move |charges| Command::SetCharges {
            who,
            gear: id,
            charges,
        },
    );
    let specialisation = game.model(
        move || gear.read().specialisation,
        move |specialisation| Command::Specialise {
            who,
            gear: id,
            specialisation,
        },
    );
    let may_specialise = move || {
        let is_offered =
            character.read().game.specialisation && item.read().kind == ItemKind::Weapon;
        is_offered || specialisation.get() != Specialisation::None
    };
    let is_rolled = move || {
        let item = item.get();
        item.activation
            .as_ref()
            .is_some_and(|it| !it.charges.is_blank())
    };
    let contribute = move |_| game.dispatch(Command::Contribute { who, gear: id });
    let price = move || gear.read().sale().1;
    let sell = move |_| game.dispatch(Command::Sell { who, gear: id });
    let discard = move |_| game.dispatch(Command::Drop { who, gear: id });
    view! {
        <h3>{move || item_name(&item.read())}</h3>
        <Show when=move || item.read().text.is_empty()>
            <PackStatus />
        </Show>
        <Show when=move || is_editing.get() fallback=move || view! { <ItemDescription item /> }>
            <ItemEditor value=edited owner=who line=id />
        </Show>
        <Readying who gear />
        <Show when=may_specialise>
            <EnumSelect label=t!(item.specialisation) value=specialisation />
        </Show>
        <Stepper label=t!(common.how_many) value=count range=AMOUNT />
        <Show when=move || item.read().activation.is_some()>
            <OptionalStepper label=t!(sheet.charges_left) value=charges range=AMOUNT start=1 />
            <Show when=is_rolled>
                <p class="hint">{t!(sheet.if_blank_they_rolled)}</p>
            </Show>
        </Show>
        <div class="buttons">
            <Show when={move || price() > Copper::ZERO}>
                <Button icon=Icon::Coins on:click=sell>{move || t!(sheet.sell_for_price, price = price())}</Button>
            </Show>
            <Button icon=Icon::Party on:click=contribute>{t!(sheet.shared_treasure)}</Button>
            <Button icon=Icon::Bin on:click=discard>{t!(sheet.drop)}</Button>
            <Show when=move || !is_editing.get()>
                <Button icon=Icon::Edit on:click=move |_| is_editing.set(true)>{t!(common.edit)}</Button>
            </Show>
        </div>
    }
}

#[component]
pub fn NewItem(who: Id) -> impl IntoView {
    let (game, toasts) = (use_game(), use_toasts());
    let draft = Model::draft(Item {
        id: seed().to_string(),
        ..Item::default()
    });
    // One lot, unless another number is typed.
    let typed_count = RwSignal::new(None);
    let count = Model::new(
        move || typed_count.get().unwrap_or(draft.get().lot),
        move |count| typed_count.set(Some(count)),
    );
    let add = move || {
        let (item, count) = (Arc::new(draft.get()), count.get());
        if text(&item.name).trim().is_empty() {
            return toasts.refuse(&t!(common.give_name_first));
        }
        game.dispatch(Command::WriteIn { who, count, item });
    };
    view! {
        <Leaf title=t!(common.item)>
            <ItemEditor value=draft owner=who />
            <Stepper label=t!(common.how_many) value=count range=AMOUNT />
            <p class="hint">{t!(sheet.all_gear_no_weight, weight = ODDS_AND_ENDS)}</p>
            <DoneButton on_done=add>{t!(common.done)}</DoneButton>
        </Leaf>
    }
}
