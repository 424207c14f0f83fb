//! What a character carries: gear, load and coins.

use super::retainers::Retainers;
use crate::app::components::character::{Defence, StatTile};
use crate::app::components::effects::{WithPacksOf, use_begin_use};
use crate::app::components::sheet::CoinsField;
use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::gear::Gear;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::item::ItemKind;
use six_twenties::rules::coins::Coin;
use six_twenties::rules::equipment::Supply;
use six_twenties::units::Gold;

#[component]
pub fn GearPage(character: Signal<Arc<Character>>) -> impl IntoView {
    view! {
        <div class="columns filled">
            <div class="stack">
                <Defence character>
                    <StatTile label=t!("Movement") character stat=Stat::Movement />
                </Defence>
                <Carried character />
            </div>
            <div class="stack">
                <Purse character />
                <Retainers character />
            </div>
        </div>
    }
}

#[component]
fn Carried(character: Signal<Arc<Character>>) -> impl IntoView {
    let (dialogs, who) = (use_dialogs(), character.read_untracked().id);
    let load = move || {
        t!(
            "Load: {load} coins. Movement slows past 400, 600 and 800, and stops past 1,600.",
            load = character.read().load()
        )
    };
    view! {
        <Card title=t!("Carried")>
            <p class="hint">{load}</p>
            <ul class="list">
                <Each each=move || character.read().gear.clone() key=|gear: &Gear| gear.id let:gear>
                    <GearRow character gear />
                </Each>
            </ul>
            <div class="buttons">
                <Button icon=Icon::Coins primary=true on:click=move |_| dialogs.open(SheetDialog::Shop(who))>
                    {t!("Buy or find")}
                </Button>
                <Button icon=Icon::Edit on:click=move |_| dialogs.open(SheetDialog::NewItem(who))>
                    {t!("Write one in")}
                </Button>
            </div>
            <WithPacksOf user=Some(Fighter::Character(who)) />
        </Card>
    }
}

#[component]
fn GearRow(character: Signal<Arc<Character>>, gear: Signal<Gear>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let (who, id) = (character.read_untracked().id, gear.read_untracked().id);
    let name = move || item_name(&gear.read().item);
    let is_counted = move || {
        let Gear { item, count, .. } = gear.get();
        item.supply != Supply::None || item.kind == ItemKind::Ammunition || count != 1
    };
    let title = move || {
        if is_counted() {
            join!("{0} ×{1}", name(), gear.read().count)
        } else {
            name()
        }
    };
    let detail = move || {
        let Gear { item, charges, .. } = gear.get();
        let figure = if character.read().class.allows(&item) {
            text(&item.damage.0)
        } else {
            t!("Not for this class")
        };
        let charges = charges.map(|charges| t!("{charges} {charges:charge|charges}", charges));
        listed(&[figure, charges.unwrap_or_default()], " · ")
    };
    let usage = Memo::new(move |_| {
        let item = game.library().unabridged_item(&gear.read().item);
        item.activation.map(|activation| activation.usage)
    });
    let usage_left = move || usage.get().filter(|_| gear.read().count > 0);
    // Oil is burnt as well as thrown, but a potion is only drunk.
    let is_counted_off =
        move || is_counted() && (usage.read().is_none() || gear.read().item.supply != Supply::None);
    let begin_use = use_begin_use();
    let activate = move |_| {
        begin_use(
            Origin::Item {
                who,
                gear: id,
                spell: None,
            },
            0,
        )
    };
    let is_equipped = move || gear.read().equipped;
    let state = move || {
        if is_equipped() {
            t!("In use")
        } else {
            t!("Stowed")
        }
    };
    let open = move |_| dialogs.open(SheetDialog::Item { who, gear: id });
    let use_one = move |_| game.dispatch(Command::UseOne { who, gear: id });
    let equip = move |_| {
        game.dispatch(Command::Equip {
            who,
            gear: id,
            equipped: !is_equipped(),
        })
    };
    view! {
        <li>
            <button type="button" class="whole" on:click=open>
                <Caption title detail />
            </button>
            <Given value=usage_left let:usage>
                <Button attr:aria-label=move || join!("{0}: {1}", usage.get(), name()) on:click=activate>
                    {move || text(&usage.get())}
                </Button>
            </Given>
            <Show when=is_counted_off>
                <IconButton
                    icon=Icon::Subtract
                    word=t!("Use")
                    label=move || t!("Use one: {name}", name = name())
                    on:click=use_one
                />
            </Show>
            <Show when=move || gear.read().item.can_be_equipped()>
                <Chip pressed=is_equipped attr:aria-label=move || join!("{0}: {1}", state(), name()) on:click=equip>
                    {state}
                </Chip>
            </Show>
        </li>
    }
}

#[component]
fn Purse(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let carried = Coin::VARIANTS
        .iter()
        .map(|&coin| view! { <CoinsField character coin /> })
        .collect_view();
    let banked = game.field(
        character,
        |character| character.purse.banked.0,
        |gold| Edit::Banked(Gold(gold)),
    );
    let is_at_home = move || banked.get() > 0;
    let bank = move |_| {
        game.dispatch(Command::Bank {
            who,
            at_home: !is_at_home(),
        })
    };
    let verb = move || {
        if is_at_home() {
            t!("Take all the gold along")
        } else {
            t!("Leave the gold at home")
        }
    };
    view! {
        <Card title=t!("Coins")>
            <div class="fields narrow">
                {carried}
                <NumberField label=t!("Gold at home") value=banked range=FORTUNE units=GOLD />
            </div>
            <Button on:click=bank>{verb}</Button>
        </Card>
    }
}
