//! A band: what it is, and setting some of it on one target.

use super::targets::{Marks, TargetButtons};
use crate::app::components::library::{Prose, StatBlock};
use crate::app::prelude::*;
use six_twenties::campaign::turns::Attackers;
use six_twenties::engine::FullAttack;

/// More than can stand round one target.
const LARGEST_GANG: usize = 8;

#[component]
pub fn GangUp(band: Id) -> impl IntoView {
    let game = use_game();
    let save = untrack(|| game.save());
    let Ok(found) = save.campaign.band(band) else {
        return ().into_any();
    };
    let monster = &found.monster;
    let title = join!("{0}: {1}", monster.name, t!(fight.gang_up));
    let waiting = save
        .campaign
        .waiting(Attackers::Band { band, most: None })
        .len();
    if waiting == 0 {
        return view! {
            <Leaf title>
                <Notice message=text(&Refusal::AllHaveActed) />
            </Leaf>
        }
        .into_any();
    }
    let counted = waiting.saturating_sub(1).min(LARGEST_GANG);
    let mut sizes = Vec::from_iter((1..=counted).map(|size| text(&size)));
    sizes.push(t!(common.all_count, count = waiting));
    let numbers = monster.routines();
    let routines = Vec::from_iter(numbers.iter().map(|number| routine_name(monster, *number)));
    let (size, routine, situational) = (Model::draft(0), Model::draft(0), Model::draft(0));
    let on_choose = Callback::new(move |target| {
        let most = (size.get() < counted).then(|| size.get() + 1);
        let order = FullAttack {
            wielding: None,
            attackers: Attackers::Band { band, most },
            target: Some(target),
            routine: numbers.get(routine.get()).copied(),
            situational: situational.get(),
        };
        game.dispatch(Command::FullAttack { order });
    });
    let marks = Marks::on(found.side().other(), None);
    let weapons = (routines.len() > 1)
        .then(|| view! { <Segments label=t!(common.weapon) options=routines value=routine /> });
    view! {
        <Leaf title>
            <Segments label=t!(fight.how_many_attack) options=sizes value=size />
            {weapons}
            <div class="row bottom">
                <Stepper label=t!(common.situational) value=situational range=MODIFIER />
                <p class="hint beside-field">{t!(fight.tap_target_attack)}</p>
            </div>
            <TargetButtons marks on_choose />
        </Leaf>
    }
    .into_any()
}

#[component]
pub fn BandDetails(band: Id) -> impl IntoView {
    let game = use_game();
    let (preferences, side) = (
        use_preferences(),
        game.select(move |campaign| Some(campaign.band(band).ok()?.side())),
    );
    let is_known = move || {
        side.get()
            .is_some_and(|side| preferences.audience().sees_hit_points(side))
    };
    let monster = move || game.with(|campaign| Some(campaign.band(band).ok()?.monster.clone()));
    view! {
        <Given value=monster let:monster>
            <Leaf title=move || text(&monster.read().name)>
                <Button icon=Icon::Bin on:click=move |_| game.dispatch(Command::RemoveBand { band })>
                    {t!(fight.take_them_all_out)}
                </Button>
                <Show when=is_known>
                    <StatBlock monster />
                    <Prose words=Signal::derive(move || monster.read().text.clone()) />
                </Show>
            </Leaf>
        </Given>
    }
}
