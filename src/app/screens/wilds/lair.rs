//! A lair, ready to read at the table.

use super::occupants::Occupants;
use crate::app::components::reference::DangerButton;
use crate::app::components::table::PlayersEye;
use crate::app::components::wilds::TameButton;
use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;
use six_twenties::analysis::danger::Opposition;
use six_twenties::campaign::hoard::Hoard;
use six_twenties::campaign::wilds::lair::{Lair, LairPart, LairState};
use six_twenties::engine::LairEdit;
use six_twenties::rules::hex::HexNumber;
use six_twenties::units::read_number;

#[component]
pub fn LairScreen(id: Id) -> impl IntoView {
    let preferences = use_preferences();
    let found = use_game().select(move |campaign| campaign.region.lair(id).ok());
    let seen = move || {
        found
            .get()
            .map(|(_, lair)| lair)
            .filter(|lair| preferences.audience().sees(lair.state))
    };
    let hex = Signal::derive(move || found.get().and_then(|(hex, _)| hex));
    // To the players, a hidden lair looks just like one that does not exist.
    let nowhere = move || {
        view! {
            <Nowhere />
            <Show when=move || !preferences.audience().sees_preparations()>
                <PlayersEye />
            </Show>
        }
    };
    view! {
        <Given value=seen fallback=nowhere let:lair>
            <LairPage lair hex />
        </Given>
    }
}

#[component]
fn LairPage(lair: Signal<Arc<Lair>>, hex: Signal<Option<HexNumber>>) -> impl IntoView {
    let preferences = use_preferences();
    let place = use_game().select(move |campaign| match hex.get() {
        Some(hex) => join!(
            "{0} ({1})",
            hex_title(hex),
            campaign.region.hex(hex).terrain
        ),
        None => t!(wilds.prepared),
    });
    let from_outside = move || {
        view! {
            <Card title=t!(common.lair)>
                <Reading lair part=LairPart::Sign />
                <Reading lair part=LairPart::Site />
            </Card>
        }
    };
    view! {
        <Screen title=move || t!(wilds.lair_name, name = lair.get().monster.name)>
            <p class="subtitle">{move || join!("{0} · {1}", lair.get().state, place.get())}</p>
            <Show when=move || preferences.audience().sees_preparations() fallback=from_outside>
                <WithPacks>
                    <div class="columns">
                        <div class="stack">
                            <Deeds lair />
                            <Parts lair />
                            <Keeping lair hex />
                        </div>
                        <Occupants lair />
                    </div>
                </WithPacks>
            </Show>
            <div class="row tools">
                <LinkButton href=Route::Map.href() icon=Icon::Map>{t!(wilds.back_map)}</LinkButton>
                <PrintButton />
                <PlayersEye />
            </div>
        </Screen>
    }
}

fn reading(lair: &Lair, part: LairPart) -> String {
    match part {
        LairPart::Site => text(&lair.site),
        LairPart::Number => join!("{0} ×{1}", lair.monster.name, lair.number),
        LairPart::Leader if lair.leader.is_empty() => t!(wilds.none_leader),
        LairPart::Leader => text(&lair.leader),
        LairPart::Young if lair.young == 0 => t!(wilds.none_leader),
        LairPart::Young => t!(wilds.young[young], young = lair.young, brood = lair.brood),
        LairPart::Treasure => hoard_in_words(&lair.treasure),
        LairPart::Sign => text(&lair.sign),
        LairPart::Complication => text(&lair.complication),
    }
}

#[component]
fn Reading(lair: Signal<Arc<Lair>>, part: LairPart) -> impl IntoView {
    view! {
        <Caption title=text(&part)>
            <span>{move || reading(&lair.get(), part)}</span>
        </Caption>
    }
}

#[component]
fn Parts(lair: Signal<Arc<Lair>>) -> impl IntoView {
    let (game, dialogs, id) = (use_game(), use_dialogs(), lair.get_untracked().id);
    let row = |&part: &LairPart| {
        let edit = move |_| dialogs.open(WildsDialog::EditLair(id, part));
        let reroll = move |_| _ = game.write(Command::RerollLair { lair: id, part });
        view! {
            <li>
                <button type="button" class="whole" on:click=edit>
                    <Reading lair part />
                </button>
                <IconButton
                    icon=Icon::Dice
                    word=t!(wilds.re_roll)
                    label=t!(wilds.re_roll_part, part)
                    on:click=reroll
                />
            </li>
        }
    };
    view! {
        <ul class="list parts">{LairPart::VARIANTS.iter().map(row).collect_view()}</ul>
        <p class="hint tools">{t!(wilds.tap_part_edit)}</p>
    }
}

/// What the party can do about the lair.
#[component]
fn Deeds(lair: Signal<Arc<Lair>>) -> impl IntoView {
    let (game, router, id) = (use_game(), use_router(), lair.get_untracked().id);
    let is_fighting = game.select(move |campaign| {
        campaign
            .fight
            .as_ref()
            .is_some_and(|fight| fight.lair == Some(id))
    });
    let are_roused = game.select(move |campaign| {
        let fight = campaign.fight.as_ref();
        fight.is_some_and(|fight| fight.roused.contains(&id))
    });
    let to_the_fight = move || router.go(Route::Fight);
    let attack = move |_| game.dispatch_then(Command::AttackLair { lair: id }, to_the_fight);
    let rouse = move |_| game.dispatch_then(Command::RouseYoung { lair: id }, to_the_fight);
    let clear = move |_| game.dispatch(Command::ClearLair { lair: id });
    let tameable = move || {
        let lair = Some(lair.get()).filter(|lair| lair.has_young_to_tame())?;
        game.library().monster(&lair.monster.id).ok()
    };
    view! {
        <div class="buttons">
            <Show when=move || !is_fighting.get() && lair.get().can_be_attacked()>
                <Button icon=Icon::Fight primary=true on:click=attack>{t!(wilds.fight_the_occupants)}</Button>
                <DangerButton opposition=Opposition::Lair(id) />
            </Show>
            <Show when=move || is_fighting.get()>
                <LinkButton href=Route::Fight.href() icon=Icon::Fight class:primary=true>
                    {t!(common.back_fight)}
                </LinkButton>
            </Show>
            <Show when={move || is_fighting.get() && !are_roused.get() && lair.get().young > 0}>
                <Button on:click=rouse>{t!(common.young_join)}</Button>
            </Show>
            <Show when=move || !is_fighting.get() && lair.get().state != LairState::Cleared>
                <Button on:click=clear>{t!(wilds.cleared_without_fight)}</Button>
            </Show>
            <Show when=move || lair.get().state == LairState::Cleared && lair.get().treasure != Hoard::default()>
                <Button icon=Icon::Coins on:click=clear>{t!(wilds.take_its_treasure)}</Button>
            </Show>
            <Given value=tameable let:monster>
                <TameButton monster lair=id />
            </Given>
        </div>
    }
}

/// The lair's state, its hex, and the button that removes it.
#[component]
fn Keeping(lair: Signal<Arc<Lair>>, hex: Signal<Option<HexNumber>>) -> impl IntoView {
    let (game, router, id) = (use_game(), use_router(), lair.get_untracked().id);
    let state = game.model(
        move || lair.get().state,
        move |state| Command::EditLair {
            lair: id,
            edit: LairEdit::State(state),
        },
    );
    let toasts = use_toasts();
    let relocate = move |typed: String| {
        let number = (!typed.trim().is_empty())
            .then(|| read_number(&typed, HexNumber::FIRST.0..=HexNumber::LAST.0));
        let number = number
            .transpose()
            .map_err(|invalid| toasts.refuse(&invalid.within(&*t!(wilds.hex))));
        number.is_ok_and(|number| {
            game.write(Command::MoveLair {
                lair: id,
                hex: number.map(HexNumber),
            })
        })
    };
    let place = Model::refusable(
        move || hex.get().map(|hex| text(&hex)).unwrap_or_default(),
        relocate,
    );
    let remove = move |_| {
        game.dispatch_then(Command::RemoveLair { lair: id }, move || {
            router.go(Route::Map)
        })
    };
    view! {
        <div class="fields tools">
            <EnumSegments label=t!(wilds.state) value=state />
            <Field label=t!(wilds.hex)>
                <Input value=place attr:inputmode="numeric" attr:placeholder="0312" />
            </Field>
            <Button icon=Icon::Bin on:click=remove>{t!(common.remove)}</Button>
        </div>
    }
}
