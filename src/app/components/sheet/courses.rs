//! The ways to train, side by side, with their odds in view before any gold is paid.

use crate::app::components::reference::{FigureList, OddsChart};
use crate::app::platform::page;
use crate::app::prelude::*;
use six_twenties::analysis::figures::Figures;
use six_twenties::analysis::training::Plan;
use six_twenties::dice::Odds;
use six_twenties::rules::training::{Futility, Way};
use six_twenties::units::Gold;

/// What a card shows of a [`Plan`].
#[derive(Clone, PartialEq)]
struct Course {
    way: Way,
    fee: Gold,
    roll: String,
    futile: Option<Futility>,
    figures: Figures,
    odds: Odds,
    axis: (i64, i64),
}

fn courses(plans: &[Plan]) -> Vec<Course> {
    let course = |Plan {
                      offer,
                      prospect,
                      figures,
                  }: &Plan| {
        // The ways of gaining a level share the axis of the plainest.
        let plainest = plans.first().filter(|_| offer.way != Way::Intensive);
        let scale = plainest.map_or(&prospect.odds, |plan| &plan.prospect.odds);
        Course {
            way: offer.way,
            fee: offer.fee,
            roll: offer.roll.result().to_string(),
            futile: offer.futile,
            figures: figures.clone(),
            odds: prospect.odds.clone(),
            axis: (scale.min(), scale.max()),
        }
    };
    plans.iter().map(course).collect()
}

#[component]
pub fn Courses(
    #[prop(into)] plans: Signal<Vec<Plan>>,
    /// Adds the buttons that begin this character's training.
    #[prop(optional)]
    who: Option<Id>,
    /// The place of the class that is trained.
    #[prop(optional, into)]
    career: Signal<usize>,
) -> impl IntoView {
    view! {
        <div class="courses">
            <Each each=move || courses(&plans.read()) key=|course: &Course| course.way.id() let:course>
                <CourseCard course who career />
            </Each>
        </div>
    }
}

#[component]
fn CourseCard(course: Signal<Course>, who: Option<Id>, career: Signal<usize>) -> impl IntoView {
    let way = course.read_untracked().way;
    let roll = move || match way {
        Way::Intensive => t!(sheet.re_roll_all, roll = course.read().roll),
        _ => t!(sheet.next_level, roll = course.read().roll),
    };
    let not_sold = move || {
        let futile = course.read().futile?;
        Some(view! { <p class="hint">{t!(sheet.not_sold, futile)}</p> })
    };
    view! {
        <Card title=text(&way)>
            <p class="hint">{roll}</p>
            <FigureList figures=Signal::derive(move || course.read().figures.clone()) />
            <OddsChart
                name=text(&way)
                odds=Signal::derive(move || course.read().odds.clone())
                span=Signal::derive(move || course.read().axis)
            />
            {not_sold}
            <Show when=move || course.read().futile.is_none()>
                {who.map(|who| view! { <BeginButton who course career /> })}
            </Show>
        </Card>
    }
}

#[component]
fn BeginButton(who: Id, course: Signal<Course>, career: Signal<usize>) -> impl IntoView {
    let (game, way) = (use_game(), course.read_untracked().way);
    let label = move || match course.read().fee {
        Gold::ZERO => t!(sheet.level_up),
        fee => t!(sheet.pay_fee_gp, fee),
    };
    let begin = move |_| {
        game.dispatch_then(
            Command::Train {
                who,
                way,
                career: career.get(),
            },
            page::arrive,
        )
    };
    view! {
        <Button primary=true attr:aria-label=move || join!("{0}: {1}", label(), way) on:click=begin>
            {label}
        </Button>
    }
}
