//! Losing hit points, and getting them back.

use crate::app::components::keypad::AmountPad;
use crate::app::prelude::*;
use six_twenties::rules::hit_points::{Layer, Loss, WOUND_CAPS, drain_points};
use six_twenties::units::Span;

/// Asks for an amount of damage or healing.
#[component]
pub fn Amount(
    character: Signal<Arc<Character>>,
    verb: String,
    command: fn(Id, i64) -> Command,
) -> impl IntoView {
    let game = use_game();
    let character = character.get_untracked();
    let title = join!("{0} · {1}", character_name(&character), verb);
    let on_choose = Callback::new(move |amount| game.dispatch(command(character.id, amount)));
    view! {
        <Leaf title>
            <AmountPad verb on_choose />
        </Leaf>
    }
}

#[component]
pub fn Drain(target: Id) -> impl IntoView {
    let game = use_game();
    let (cause, levels) = (Model::draft(Words::default()), Model::draft(1));
    let drain = move |saved: Option<bool>| {
        game.dispatch(Command::Drain {
            target,
            levels: levels.get(),
            saved,
            cause: cause.get(),
        });
    };
    let points = move |saved: bool| drain_points(saved) * levels.get();
    view! {
        <Leaf title=t!(common.energy_drain)>
            <div class="fields">
                <WordsField label=t!(sheet.drained_by) value=cause />
                <Stepper label=t!(common.levels_would_drain) value=levels range=1..=10 />
            </div>
            <DoneButton on_done=move || drain(None)>
                <Glyph icon=Icon::Dice />
                {t!(common.save_against_death)}
            </DoneButton>
            <div class="buttons">
                <DoneButton primary=false on_done=move || drain(Some(true))>
                    {move || t!(sheet.saved_points[points], points = points(true))}
                </DoneButton>
                <DoneButton primary=false on_done=move || drain(Some(false))>
                    {move || t!(sheet.failed_points[points], points = points(false))}
                </DoneButton>
            </div>
        </Leaf>
    }
}

/// Wasting, a wound or a curse, to be entered in the ledger.
#[component]
pub fn NewLoss(target: Id, layer: Layer) -> impl IntoView {
    let game = use_game();
    let loss = Model::draft(Loss::new(
        layer,
        if layer == Layer::Wound {
            WOUND_CAPS[0]
        } else {
            1
        },
    ));
    // Left blank, it lasts until it is cured.
    let days = Model::draft(None);
    let (title, particulars) = match layer {
        Layer::Wasting => (
            t!(common.wasting),
            view! { <WastingFields loss /> }.into_any(),
        ),
        Layer::Wound => (
            t!(common.wound),
            view! { <WoundFields loss days /> }.into_any(),
        ),
        _ => (
            t!(common.curse),
            view! { <CurseFields loss days /> }.into_any(),
        ),
    };
    let enter = move || {
        let Loss {
            layer,
            amount,
            hardship,
            cause,
            ..
        } = loss.get();
        let lasts = days.get().map(Span::days);
        game.dispatch(Command::Lose {
            target,
            layer,
            amount,
            hardship,
            cause,
            lasts,
        });
    };
    view! {
        <Leaf title>
            <div class="fields">
                {particulars}
                <WordsField label=t!(sheet.reason) value=part!(loss.cause) class:wide=true />
            </div>
            <DoneButton on_done=enter>{t!(sheet.enter_in_ledger)}</DoneButton>
        </Leaf>
    }
}

#[component]
fn WastingFields(loss: Model<Loss>) -> impl IntoView {
    view! {
        <Stepper label=t!(sheet.hp_lost) value=part!(loss.amount) range=1..=9_999 units=HIT_POINTS />
        <EnumSelect label=t!(common.cause) value=part!(loss.hardship) />
    }
}

#[component]
fn WoundFields(loss: Model<Loss>, days: Model<Option<i64>>) -> impl IntoView {
    let caps = Vec::from_iter(WOUND_CAPS.iter().map(|cap| join!("{0}%", *cap)));
    let usual = loss.part(
        |loss| {
            WOUND_CAPS
                .iter()
                .position(|cap| *cap == loss.amount)
                .unwrap_or(usize::MAX)
        },
        |loss, place| loss.amount = WOUND_CAPS[place],
    );
    view! {
        <Segments label=t!(sheet.usual_caps) options=caps value=usual />
        <NumberField label=t!(common.wound_cap_percent) value=part!(loss.amount) range=1..=99 units=PER_CENT />
        <OptionalStepper label=t!(common.days_to_heal) value=days range=1..=9_999 start=7 />
    }
}

#[component]
fn CurseFields(loss: Model<Loss>, days: Model<Option<i64>>) -> impl IntoView {
    const LAYERS: [Layer; 2] = [Layer::FlatCurse, Layer::PercentCurse];
    let kinds = vec![t!(common.hit_points), t!(sheet.a_percentage)];
    let kind = loss.part(
        |loss| usize::from(loss.layer == Layer::PercentCurse),
        |loss, place| {
            loss.layer = LAYERS[place];
            loss.amount = loss.amount.min(loss.layer.largest());
        },
    );
    let amount = move || {
        let layer = loss.get_untracked().layer;
        let (range, units) = (
            1..=layer.largest(),
            if layer == Layer::FlatCurse {
                HIT_POINTS
            } else {
                PER_CENT
            },
        );
        view! { <Stepper label=t!(common.amount) value=part!(loss.amount) range units /> }
    };
    view! {
        <Segments label=t!(sheet.it_takes_away) options=kinds value=kind />
        <Afresh key=move || kind.get().to_string()>{amount()}</Afresh>
        <OptionalStepper label=t!(common.days_if_ends) value=days range=1..=9_999 start=7 />
    }
}
