//! Resolving a spell, an ability or an item.

use super::scroll::ScrollSpell;
use super::targets::{ResolveButton, Targets, aimed_at, groups};
use super::wording::{action, offer_name, uses_left};
use crate::app::components::effects::WithPacksOf;
use crate::app::components::library::Prose;
use crate::app::prelude::*;
use six_twenties::campaign::origin::{Offer, Origin};
use six_twenties::content::effect::{Aim, Effect};

#[component]
pub fn Use(origin: Origin, choice: usize) -> impl IntoView {
    let game = use_game();
    let user = origin.user();
    let (origin, choice) = (RwSignal::new(origin), RwSignal::new(choice));
    let offer = game.select(move |campaign| campaign.offer(&origin.read(), &game.library()));
    let title = move || match offer.get() {
        Ok(offer) => offer_name(&origin.read(), &offer, offer.effects.get(choice.get())),
        Err(_) => t!(common.effect),
    };
    let refusal = move || view! { <Alert message=move || offer.get().err().map(|why| text(&why)).unwrap_or_default() /> };
    let body = move |offer: Signal<Offer>| match origin.get_untracked() {
        Origin::Item { who, gear, .. } if offer.read_untracked().needs_a_spell => {
            view! { <ScrollSpell who gear /> }.into_any()
        }
        _ => view! { <Particulars origin offer choice /> }.into_any(),
    };
    view! {
        <Leaf title>
            <WithPacksOf user>
                <Given value=move || offer.get().ok() fallback=refusal children=body />
            </WithPacksOf>
        </Leaf>
    }
}

#[component]
fn Particulars(
    origin: RwSignal<Origin>,
    offer: Signal<Offer>,
    choice: RwSignal<usize>,
) -> impl IntoView {
    let game = use_game();
    let is_turning = matches!(*origin.read_untracked(), Origin::Turning { .. });
    let effect = Memo::new(move |_| offer.read().effects.get(choice.get()).cloned());
    let automated = Memo::new(move |_| effect.get().filter(Effect::is_automated));
    let aimed = Memo::new(move |_| automated.get().filter(|effect| effect.aim != Aim::User));
    let likely = move || {
        let targets =
            |effect| game.with(|campaign| campaign.likely_targets(&offer.read(), &effect));
        automated.get().map(targets).unwrap_or_default()
    };
    let ticked = RwSignal::new(untrack(likely));
    let chosen = Model::new(
        move || choice.get(),
        move |place| {
            if place != choice.get() {
                choice.set(place);
                ticked.set(likely());
            }
        },
    );
    let options = Signal::derive(move || offer.read().effects.iter().map(effect_name).collect());
    let groups = game.select(move |campaign| {
        let offer = offer.read();
        aimed.get().map_or(Vec::new(), |effect| {
            let first = campaign.intended_side(&offer, &effect);
            groups(campaign, &effect, offer.is_magical, first)
        })
    });
    let most = Signal::derive(move || aimed.get()?.most_targets(offer.read().level));
    // A lower slot may have fewer missiles than there are ticks.
    let shed_targets = move || {
        if let Some(most) = most.get() {
            ticked.write().truncate(most as usize);
        }
    };
    let summary = move || match effect.get() {
        _ if is_turning => t!(effects.turning_chart_decides_whom),
        Some(effect) if effect.is_automated() => effect_summary(&effect, Some(offer.read().level)),
        _ => t!(effects.app_applies_none),
    };
    let note = Signal::derive(move || effect.get().map(|it| it.note).unwrap_or_default());
    let description = Signal::derive(move || offer.read().text.clone());
    let stock = game.select(move |campaign| {
        let user = offer
            .read()
            .user
            .and_then(|user| campaign.name_of(user).ok());
        let left = uses_left(
            &origin.read(),
            &offer.read(),
            effect.read().as_ref(),
            campaign,
        );
        listed(&[text(&user.unwrap_or_default()), left], " · ")
    });
    let action = move || action(&origin.read(), &offer.read(), effect.read().as_ref());
    let whom = move || match ticked.get() {
        _ if automated.read().is_none() => t!(effects.left_referee),
        targets if targets.is_empty() && is_turning => t!(effects.no_target),
        targets => game.with(|campaign| aimed_at(&targets, campaign)),
    };
    let resolve = move || {
        game.dispatch(Command::Use {
            origin: origin.get(),
            choice: choice.get(),
            targets: ticked.get(),
        })
    };
    view! {
        <p class="hint">{stock}</p>
        <Show when={move || offer.read().effects.len() > 1}>
            <Segments label=t!(common.effect) options value=chosen />
        </Show>
        <Show when={move || offer.read().slot_matters || offer.read().slots.len() > 1}>
            <SlotChoice origin offer on_choice=shed_targets />
        </Show>
        <p>{summary}</p>
        <Show when=move || !note.read().is_empty()>
            <Notice message=move || text(&note.get()) />
        </Show>
        <Show when=move || !description.read().is_empty()>
            <Fold title=t!(common.description) attr:open=move || automated.read().is_none()>
                <Prose words=description />
            </Fold>
        </Show>
        <Targets groups ticked most />
        <ResolveButton action whom on_done=resolve />
    }
}

/// The level of the slot that a prepared spell is cast from.
#[component]
fn SlotChoice(
    origin: RwSignal<Origin>,
    offer: Signal<Offer>,
    #[prop(into)] on_choice: Callback<()>,
) -> impl IntoView {
    let options =
        Signal::derive(move || offer.read().slots.iter().map(|slot| text(slot)).collect());
    let read = move || {
        let offer = offer.read();
        let place = offer
            .slots
            .iter()
            .position(|level| Some(*level) == offer.slot);
        place.unwrap_or(0)
    };
    let write = move |place: usize| {
        let level = offer.read().slots.get(place).copied();
        origin.update(|origin| {
            if let Origin::Spell { slot, .. } = origin {
                *slot = level;
            }
        });
        on_choice.run(());
    };
    view! { <Segments label=t!(magic.slot_level) options value=Model::new(read, write) /> }
}
