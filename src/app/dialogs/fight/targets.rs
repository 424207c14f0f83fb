//! Those whom an attack can be aimed at.

use crate::app::prelude::*;
use six_twenties::campaign::creature::Creature;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::rules::encounter::Side;

/// Of a crowd, so many are drawn until all are asked for.
const AT_FIRST: usize = 60;

#[derive(Clone, PartialEq)]
pub struct Mark {
    pub fighter: Fighter,
    pub name: String,
    detail: String,
}

impl Mark {
    fn of(creature: Creature, audience: Audience) -> Self {
        let is_known = audience.sees_hit_points(creature.side());
        let mut detail = Vec::from_iter(
            is_known.then(|| t!(fight.hit_points_hp, hit_points = creature.hit_points())),
        );
        detail.extend(creature.conditions().0.iter().map(condition_name));
        Mark {
            fighter: creature.fighter(),
            name: text(&creature.name()),
            detail: listed(&detail, ", "),
        }
    }
}

/// The targets on one side, as far as they are shown.
#[derive(Clone, Copy)]
pub struct Marks {
    pub shown: Memo<Vec<Mark>>,
    is_cut: Memo<bool>,
    shows_all: RwSignal<bool>,
}

impl Marks {
    pub fn on(side: Side, except: Option<Fighter>) -> Self {
        let (game, shows_all) = (use_game(), RwSignal::new(false));
        let is_another = move |each: &Creature| Some(each.fighter()) != except;
        let most = move || {
            if shows_all.get() {
                usize::MAX
            } else {
                AT_FIRST
            }
        };
        let preferences = use_preferences();
        Marks {
            shown: game.select(move |campaign| {
                let others = campaign.targets(side).filter(is_another);
                let mark = |creature| Mark::of(creature, preferences.audience());
                others.take(most()).map(mark).collect()
            }),
            is_cut: game.select(move |campaign| {
                let mut others = campaign.targets(side).filter(is_another);
                others.nth(most()).is_some()
            }),
            shows_all,
        }
    }
}

#[component]
pub fn TargetButtons(marks: Marks, on_choose: Callback<Fighter>) -> impl IntoView {
    let button = move |Mark {
                           fighter,
                           name,
                           detail,
                       }| {
        view! {
            <Button class:deed=true on:click=move |_| on_choose.run(fighter)>
                <span>{name}</span>
                " "
                <small>{detail}</small>
            </Button>
        }
    };
    view! {
        <div class="marks" role="group" aria-label=t!(common.targets)>
            {redrawn(move || marks.shown.get().into_iter().map(button).collect_view())}
            <Show when=move || marks.is_cut.get()>
                <Button on:click=move |_| marks.shows_all.set(true)>{t!(fight.show_all)}</Button>
            </Show>
        </div>
    }
}
