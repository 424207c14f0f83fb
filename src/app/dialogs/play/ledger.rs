//! The hit-point ledger: each loss, and its cure.

use crate::app::components::character::{HistoryChart, LedgerSteps, Remedies};
use crate::app::components::sheet::FullHitPointsField;
use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::rules::hit_points::{Hardship, Layer, Loss};

#[component]
pub fn Ledger(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let target = character.read_untracked().id;
    let reckoning = Memo::new(move |_| character.read().reckon(&game.rules()));
    let current = game.field(
        character,
        |character| character.hit_points.current,
        Edit::CurrentHitPoints,
    );
    let has = move |layer: Layer| character.read().hit_points.total(layer) > 0;
    let restored = move || character.read().gain_from_restoration(&game.rules());
    let add = move |layer: Layer| dialogs.open(PlayDialog::Loss(target, layer));
    view! {
        <Leaf title=t!("Hit-point ledger")>
            <LedgerSteps reckoning />
            <ul class="list">
                <Each each=move || character.read().hit_points.losses.clone() key=|loss: &Loss| loss.id let:loss>
                    <LossRow character loss />
                </Each>
            </ul>
            <Show when=move || has(Layer::Drain)>
                <Button on:click=move |_| game.dispatch(Command::Restoration { target })>
                    {move || t!("Restoration: {restored} HP back", restored = restored())}
                </Button>
            </Show>
            <Show when=move || has(Layer::Wasting)>
                <p class="hint">
                    {t!("Wasting is cured by intensive training. Striking it out is the referee’s call.")}
                </p>
            </Show>
            <Show when=move || game.rules().losses>
                <div class="buttons">
                    <Button icon=Icon::Add on:click=move |_| add(Layer::Wasting)>{t!("Wasting")}</Button>
                    <Button icon=Icon::Add on:click=move |_| add(Layer::Wound)>{t!("Wound")}</Button>
                    <Button icon=Icon::Add on:click=move |_| add(Layer::FlatCurse)>{t!("Curse")}</Button>
                </div>
            </Show>
            <div class="fields">
                <FullHitPointsField character />
                <NumberField label=t!("Current HP") value=current range=AMOUNT units=HIT_POINTS />
            </div>
            <Fold title=t!("Compare the remedies")>
                <Remedies character />
            </Fold>
            <Fold title=t!("Maximum HP over game time")>
                <HistoryChart character />
            </Fold>
        </Leaf>
    }
}

#[component]
fn LossRow(character: Signal<Arc<Character>>, loss: Signal<Loss>) -> impl IntoView {
    let game = use_game();
    let Loss { id, layer, .. } = loss.get_untracked();
    let title = move || {
        let amount = loss.read().amount;
        match layer {
            Layer::Wasting => t!("Wasting −{amount}", amount),
            Layer::Drain => t!("Drained {drain}%", drain = amount),
            Layer::PercentCurse => t!("Curse −{amount}%", amount),
            Layer::FlatCurse => t!("Curse −{amount} HP", amount),
            Layer::Wound => t!("Wound, cap {amount}%", amount),
        }
    };
    let detail = move || {
        let loss = loss.read();
        let mut parts = vec![text(&loss.cause)];
        parts.extend((loss.hardship != Hardship::Other).then(|| text(&loss.hardship)));
        parts.push(date(loss.time));
        parts.extend(
            loss.until
                .map(|until| t!("ends {date}", date = date(until))),
        );
        parts.push(t!(
            "a cure gives back {gain} HP",
            gain = character.read().gain_from_curing(id, &game.rules())
        ));
        listed(&parts, " · ")
    };
    let verb = match layer {
        Layer::Wasting | Layer::Drain => t!("Strike out"),
        _ => t!("Cure"),
    };
    let cure = move |_| {
        game.dispatch(Command::Cure {
            target: character.get().id,
            loss: id,
        })
    };
    view! {
        <li>
            <Caption title detail />
            <Button on:click=cure>{verb}</Button>
        </li>
    }
}
