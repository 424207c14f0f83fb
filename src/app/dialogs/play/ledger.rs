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
        <Leaf title=t!(common.hit_point_ledger)>
            <LedgerSteps reckoning />
            <ul class="list">
                <Each each=move || character.read().hit_points.losses.clone() key=|loss: &Loss| loss.id let:loss>
                    <LossRow character loss />
                </Each>
            </ul>
            <Show when=move || has(Layer::Drain)>
                <Button on:click=move |_| game.dispatch(Command::Restoration { target })>
                    {move || t!(sheet.restoration_restored_hp_back, restored = restored())}
                </Button>
            </Show>
            <Show when=move || has(Layer::Wasting)>
                <p class="hint">
                    {t!(sheet.wasting_cured_intensive_training)}
                </p>
            </Show>
            <Show when=move || game.rules().losses>
                <div class="buttons">
                    <Button icon=Icon::Add on:click=move |_| add(Layer::Wasting)>{t!(common.wasting)}</Button>
                    <Button icon=Icon::Add on:click=move |_| add(Layer::Wound)>{t!(common.wound)}</Button>
                    <Button icon=Icon::Add on:click=move |_| add(Layer::FlatCurse)>{t!(common.curse)}</Button>
                </div>
            </Show>
            <div class="fields">
                <FullHitPointsField character />
                <NumberField label=t!(common.current_hp) value=current range=AMOUNT units=HIT_POINTS />
            </div>
            <Fold title=t!(sheet.compare_the_remedies)>
                <Remedies character />
            </Fold>
            <Fold title=t!(sheet.maximum_hp_over_game)>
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
            Layer::Wasting => t!(sheet.wasting_amount, amount),
            Layer::Drain => t!(sheet.drained_drain_percent, drain = amount),
            Layer::PercentCurse => t!(sheet.curse_amount_percent, amount),
            Layer::FlatCurse => t!(sheet.curse_amount_hp, amount),
            Layer::Wound => t!(sheet.wound_cap_amount_percent, amount),
        }
    };
    let detail = move || {
        let loss = loss.read();
        let mut parts = vec![text(&loss.cause)];
        parts.extend((loss.hardship != Hardship::Other).then(|| text(&loss.hardship)));
        parts.push(date(loss.time));
        parts.extend(
            loss.until
                .map(|until| t!(sheet.ends_date, date = date(until))),
        );
        parts.push(t!(
            sheet.cure_gives_back_hp,
            gain = character.read().gain_from_curing(id, &game.rules())
        ));
        listed(&parts, " · ")
    };
    let verb = match layer {
        Layer::Wasting | Layer::Drain => t!(sheet.strike_out),
        _ => t!(sheet.cure),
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
