//! What a character carries: gear, load and coins.

use super::retainers::Retainers;
use crate::app::components::character::Arrears;
use crate::app::components::character::{Defence, StatTile};
use crate::app::components::effects::{WithPacksOf, use_begin_use};
use crate::app::components::sheet::{CoinsField, OverloadWarning};
use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::gear::Gear;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::item::ItemKind;
use six_twenties::rules::coins::Coin;
use six_twenties::rules::equipment::Supply;
use six_twenties::rules::specialisation::Specialisation;
use six_twenties::units::Gold;

#[component]
pub fn GearPage(character: Signal<Arc<Character>>) -> impl IntoView {
    view! {
        <div class="columns filled">
            <div class="stack">
                <Defence character>
                    <StatTile label=t!(common.movement) character stat=Stat::Movement />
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
    view! {
        <Card title=t!(sheet.carried)>
            <p class="hint">{move || load_and_limits(&character.read())}</p>
            <ul class="list">
                <Each each=move || character.read().gear.clone() key=|gear: &Gear| gear.id let:gear>
                    <GearRow character gear />
                </Each>
            </ul>
            <div class="buttons">
                <Button icon=Icon::Coins primary=true on:click=move |_| dialogs.open(SheetDialog::Shop(who))>
                    {t!(sheet.buy_or_find)}
                </Button>
                <Button icon=Icon::Edit on:click=move |_| dialogs.open(SheetDialog::NewItem(who))>
                    {t!(sheet.write_one)}
                </Button>
            </div>
            <WithPacksOf user=Some(Fighter::Character(who)) />
        </Card>
    }
}

fn load_and_limits(character: &Character) -> String {
    let mut limits = Vec::from_iter(character.load_limits().iter().map(InWords::in_words));
    let most = limits.pop().unwrap_or_default();
    let limits = if limits.is_empty() {
        t!(details.stops, most)
    } else {
        t!(details.slows_and_stops, slows = listed(&limits, ", "), most)
    };
    join!(
        "{0} {1}",
        t!(details.load[load], load = character.load()),
        limits
    )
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
        let Gear {
            item,
            charges,
            specialisation,
            ..
        } = gear.get();
        let figure = if character.read().may_use(&item) {
            text(&item.damage.0)
        } else {
            t!(sheet.not_class)
        };
        let charges = charges.map(|charges| t!(common.charges[charges], charges));
        let skill = only_if(
            specialisation != Specialisation::None,
            text(&specialisation),
        );
        listed(&[figure, skill, charges.unwrap_or_default()], " · ")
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
            t!(sheet.in_use)
        } else {
            t!(sheet.stowed)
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
                    word=t!(common.use_label)
                    label=move || t!(sheet.use_one, name = name())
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
    let monthly = game.field(
        character,
        |character| character.life.upkeep.monthly.0,
        |gold| Edit::Upkeep(Gold(gold)),
    );
    let owed = game.field(
        character,
        |character| character.life.upkeep.owed.0,
        |gold| Edit::UpkeepOwed(Gold(gold)),
    );
    let is_at_home = move || banked.get() > 0 && character.read().purse.coins[Coin::Gold] == 0;
    let bank = move |_| {
        game.dispatch(Command::Bank {
            who,
            at_home: !is_at_home(),
        })
    };
    let verb = move || {
        if is_at_home() {
            t!(sheet.take_all_gold_along)
        } else {
            t!(sheet.leave_gold_home)
        }
    };
    view! {
        <Card title=t!(common.coins)>
            <div class="fields narrow">
                {carried}
                <NumberField label=t!(common.gold_at_home) value=banked range=FORTUNE units=GOLD />
            </div>
            <Button on:click=bank>{verb}</Button>
            <div class="fields">
                <NumberField label=t!(common.monthly_upkeep) value=monthly range=FORTUNE units=GOLD />
                <Show when={move || owed.get() > 0}>
                    <NumberField label=t!(common.upkeep_owed) value=owed range=FORTUNE units=GOLD />
                </Show>
            </div>
            <Arrears character />
            <OverloadWarning character />
        </Card>
    }
}
