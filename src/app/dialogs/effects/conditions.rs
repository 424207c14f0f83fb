//! Picking a condition, and reading or changing one.

use super::targets::{ResolveButton, aimed_at};
use crate::app::components::effects::{condition_time, condition_title};
use crate::app::prelude::*;
use six_twenties::campaign::condition::Condition;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::state::Campaign;
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::units::{self, Span, TimeUnit};

/// A length of time as it is typed. It may be left blank.
#[derive(Clone, Copy)]
struct Length {
    count: Model<Option<i64>>,
    unit: Model<TimeUnit>,
}

impl Length {
    /// In the largest of the usual units that measures it exactly.
    fn draft(span: Option<Span>, campaign: &Campaign) -> Self {
        let size = |unit| campaign.rules.span_of(unit);
        let unit = [TimeUnit::Day, TimeUnit::Turn, TimeUnit::Minute]
            .into_iter()
            .find(|unit| span.is_some_and(|span| span % size(*unit) == Span::ZERO))
            .unwrap_or(TimeUnit::Round);
        Length {
            count: Model::draft(span.map(|span| span.count(size(unit)).max(1))),
            unit: Model::draft(unit),
        }
    }

    fn span(self, game: Game) -> Option<Span> {
        Some(game.rules().span_of(self.unit.get()) * self.count.get()?)
    }
}

#[component]
fn LengthFields(label: String, value: Length) -> impl IntoView {
    view! {
        <div class="fields">
            <OptionalStepper label value=value.count range=1..=9_999 start=1 />
            <EnumSelect label=t!(common.unit) value=value.unit />
        </div>
    }
}

#[component]
pub fn AddCondition(fighter: Fighter) -> impl IntoView {
    let (game, toasts) = (use_game(), use_toasts());
    let (picked, name) = (RwSignal::new(None), Model::draft(Words::default()));
    let length = untrack(|| game.with(|campaign| Length::draft(None, campaign)));
    let chip = move |kind: ConditionKind| {
        let label = match kind {
            ConditionKind::Other => t!(effects.other_condition),
            _ => text(&kind),
        };
        view! {
            <Chip pressed=move || picked.get() == Some(kind) on:click=move |_| picked.set(Some(kind))>{label}</Chip>
        }
    };
    let is_named = |kind: &_| !matches!(kind, ConditionKind::Other | ConditionKind::Rising);
    let kinds = ConditionKind::VARIANTS.iter().copied().filter(is_named);
    let chips = kinds.chain([ConditionKind::Other]).map(chip).collect_view();
    let meaning = move || match picked.get() {
        Some(kind) => condition_meaning(kind),
        None => t!(effects.pick_condition_see_what),
    };
    let name_label = move || match picked.get() {
        Some(ConditionKind::Other) => t!(common.name),
        _ => t!(effects.cause_if_you_like),
    };
    let whom = move || game.with(|campaign| aimed_at(&[fighter], campaign));
    let add = move || match (picked.get(), name.get()) {
        (None, _) => toasts.refuse(&t!(effects.pick_condition_first)),
        (Some(ConditionKind::Other), name) if text(&name).trim().is_empty() => {
            toasts.refuse(&t!(common.give_name_first))
        }
        (Some(kind), name) => game.dispatch(Command::AddCondition {
            fighter,
            kind,
            name,
            lasts: length.span(game),
        }),
    };
    view! {
        <Leaf title=t!(effects.add_a_condition)>
            <div class="ticks" role="group" aria-label=t!(common.condition)>{chips}</div>
            <p class="condition-meaning" aria-live="polite">{meaning}</p>
            <LengthFields label=t!(effects.lasts) value=length />
            <p class="hint">{t!(effects.no_time_lasts_until)}</p>
            <WordsField label=name_label value=name />
            <ResolveButton action=t!(effects.add_verb) whom on_done=add />
        </Leaf>
    }
}

#[component]
pub fn OneCondition(fighter: Fighter, id: Id) -> impl IntoView {
    let game = use_game();
    let condition = move || {
        game.with(|campaign| {
            units::find(campaign.creature(fighter).ok()?.conditions().0, id).cloned()
        })
    };
    let gone = || view! { <Leaf title=t!(common.nothing_here)><Alert message=text(&Refusal::Gone) /></Leaf> };
    view! {
        <Given value=condition fallback=gone let:condition>
            <Particulars fighter condition />
        </Given>
    }
}

#[component]
fn Particulars(fighter: Fighter, condition: Signal<Condition>) -> impl IntoView {
    let (game, toasts) = (use_game(), use_toasts());
    let Condition {
        id,
        kind,
        until,
        fatal,
        magical,
        modifiers,
        ..
    } = condition.get_untracked();
    let length = untrack(|| {
        game.with(|campaign| Length::draft(until.map(|until| until - campaign.time), campaign))
    });
    let standing = game.select(move |campaign| {
        let bearer = campaign.name_of(fighter).unwrap_or_default();
        join!(
            "{0} · {1}",
            bearer,
            condition_time(&condition.read(), campaign)
        )
    });
    let lines = [
        Some(condition_meaning(kind)),
        Some(modifiers_summary(&modifiers)),
        fatal.then(|| t!(effects.kills_when_time_runs)),
        magical.then(|| t!(effects.magic_can_dispelled)),
    ];
    let lines = lines.into_iter().flatten().filter(|line| !line.is_empty());
    let lines = lines.map(|line| view! { <p>{line}</p> }).collect_view();
    let set_time = move || match length.span(game) {
        Some(left) => game.dispatch(Command::SetTimeLeft {
            fighter,
            condition: id,
            left,
        }),
        None => toasts.refuse(&t!(effects.give_time_first)),
    };
    let end = move |_| {
        game.dispatch(Command::EndCondition {
            fighter,
            condition: id,
        })
    };
    view! {
        <Leaf title=move || condition_title(&condition.read())>
            <p class="hint">{standing}</p>
            {lines}
            <LengthFields label=t!(effects.time_left) value=length />
            <div class="buttons">
                <DoneButton on_done=set_time>{t!(effects.set_the_time)}</DoneButton>
                <Button on:click=end>{t!(effects.end_it_now)}</Button>
            </div>
        </Leaf>
    }
}
