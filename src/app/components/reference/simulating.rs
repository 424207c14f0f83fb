//! Running a simulation between paints, and saying how far it has got.

use crate::app::platform::page;
use crate::app::prelude::*;
use crate::app::state::model::Value;
use js_sys::Date;
use leptos::task::spawn_local;
use six_twenties::analysis::simulation::{Progress, Simulation, Tally};

// In milliseconds.
const SLICE: f64 = 30.0;
const BETWEEN_REPORTS: f64 = 200.0;

#[derive(Clone, PartialEq)]
pub struct Estimate<Report> {
    pub report: Report,
    pub progress: Progress,
}

/// Begins again whenever what `start` reads changes, dropping the earlier run. It
/// is None until the first slice of work is done.
pub fn simulate<S>(
    start: impl Fn() -> Result<S, Refusal> + 'static,
) -> Signal<Option<Result<Estimate<S::Report>, Refusal>>>
where
    S: Simulation<Report: Value> + 'static,
{
    let (latest, runs) = (RwSignal::new(None), StoredValue::new(0_u64));
    Effect::new(move || {
        *runs.write_value() += 1;
        let (run, started) = (runs.get_value(), start());
        let sharpen = async move {
            let (mut simulation, mut reported) = (started?, 0.0);
            while runs.try_get_value() == Some(run) {
                let until = Date::now() + SLICE;
                while !simulation.progress().is_complete() && Date::now() < until {
                    simulation.step()?;
                }
                let progress = simulation.progress();
                if progress.is_complete() || until >= reported + BETWEEN_REPORTS {
                    latest.set(Some(Ok(Estimate {
                        report: simulation.report(),
                        progress,
                    })));
                    reported = until;
                }
                if progress.is_complete() {
                    break;
                }
                page::pause().await;
            }
            Ok(())
        };
        spawn_local(async move {
            if let Err(refusal) = sharpen.await {
                latest.try_set(Some(Err(refusal)));
            }
        });
    });
    latest.into()
}

/// To a tenth of a point, which is as much as a simulation can tell.
pub fn rough_percent(chance: f64) -> String {
    join!("{0}%", hundredths((chance * 1_000.0).round() as i64 * 10))
}

pub fn rough_chance(tally: Tally) -> String {
    match tally.rough_mean() {
        0.0005..0.9995 | 0.0 | 1.0 => rough_percent(tally.rough_mean()),
        ..0.5 => join!("<{0}", rough_percent(0.001)),
        _ => join!(">{0}", rough_percent(0.999)),
    }
}

pub fn rough_mean(tally: Tally) -> String {
    hundredths((tally.rough_mean() * 10.0).round() as i64 * 10)
}

/// Its height never changes, so that nothing under it moves.
#[component]
pub fn Headway(
    #[prop(into)] progress: Signal<Progress>,
    /// Of the chance that is least sure.
    #[prop(into)]
    margin: Signal<f64>,
) -> impl IntoView {
    let words = move || {
        let Progress { done, of } = progress.get();
        let margin = rough_percent(margin.get().max(0.001));
        match done {
            0 => t!(danger.fighting),
            _ if done >= of => t!(danger.fights_margin, fights = of, margin),
            _ => t!(danger.fights_so_far, done, fights = of, margin),
        }
    };
    view! {
        <div class="headway" aria-busy=move || (!progress.get().is_complete()).then_some("true")>
            <Gauge part=move || progress.get().done whole=move || progress.get().of class:tools=true />
            <p class="hint">{words}</p>
        </div>
    }
}
