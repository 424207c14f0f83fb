//! Experience, and training for the next level.

use crate::app::components::character::StatTile;
use crate::app::components::sheet::Courses;
use crate::app::components::table::{ActivitySelect, use_advance};
use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;
use six_twenties::analysis::training::{Plan, plans};
use six_twenties::campaign::life::Course;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::training::{Pupil, Way};

#[component]
pub fn TrainingPage(character: Signal<Arc<Character>>) -> impl IntoView {
    let idle = move || view! { <ActivitySelect label=t!(sheet.spends_the_days) character /> };
    let advice = move || {
        let character = character.get();
        t!(
            sheet.choose_how_reach_level,
            level = character.level.next(),
            worth = coins(character.purse.worth())
        )
    };
    view! {
        <div class="stack training">
            <Experience character />
            <Given value=move || character.read().life.course.clone() fallback=idle let:course>
                <UnderWay character course />
            </Given>
            <p class="hint">{advice}</p>
            <Offers character />
        </div>
    }
}

#[component]
fn Experience(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs, who) = (use_game(), use_dialogs(), character.read_untracked().id);
    let earn = move |_| dialogs.open(SheetDialog::EarnXp(who));
    let next = move || {
        if character.read().can_level_up(&game.rules()) {
            t!(sheet.reached)
        } else {
            t!(sheet.next_level_at)
        }
    };
    view! {
        <div class="tiles">
            <Tile label=t!(sheet.earn_xp) value=move || text(&character.read().xp) on:click=earn />
            <StatTile label=next character stat=Stat::NextXp />
            <StatTile label=t!(common.xp_bonus_percent) character stat=Stat::XpBonus />
        </div>
    }
}

#[component]
fn UnderWay(character: Signal<Arc<Character>>, course: Signal<Course>) -> impl IntoView {
    let (game, advance, who) = (use_game(), use_advance(), character.read_untracked().id);
    let length = move || course.read().length.0;
    let done = move || length() - course.read().left.0;
    let wait = move |_| advance(course.get().left);
    let finish = move |_| game.dispatch(Command::FinishTraining { who });
    let abandon = move |_| game.dispatch(Command::AbandonTraining { who });
    view! {
        <Card title=t!(common.in_training)>
            <p>{move || training_progress(&character.read())}</p>
            <Gauge part=done whole=length />
            <ActivitySelect label=t!(sheet.spends_the_days) character />
            <p class="hint">
                {t!(sheet.sickness_healing_wound_adventure)}
            </p>
            <div class="buttons">
                <Button icon=Icon::Clock primary=true on:click=wait>{t!(sheet.let_days_pass)}</Button>
                <Button on:click=finish>{t!(sheet.finish_at_once)}</Button>
                <Button on:click=abandon>{t!(sheet.abandon)}</Button>
            </div>
        </Card>
    }
}

#[component]
fn Offers(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    // The odds are slow to work out, and most changes to a character leave them be.
    let pupil = Memo::new_with_compare(
        move |_| character.read().pupil(&game.rules()),
        |old, new| {
            let figures = |pupil: &Pupil| (pupil.level, pupil.dice, pupil.base, pupil.next_flat);
            old.map(figures) != new.map(figures)
        },
    );
    let work_out = move || plans(&pupil.get(), &game.rules());
    let is_offered = move |plan: &Plan| game.rules().training || plan.offer.way == Way::Untrained;
    let offered = Memo::new_with_compare(
        move |_| Vec::from_iter(work_out().into_iter().flatten().filter(is_offered)),
        |_, _| true,
    );
    let refusal = move || {
        work_out()
            .err()
            .map(|refusal| view! { <Alert message=text(&refusal) /> })
    };
    view! {
        <Show when=move || !offered.read().is_empty() fallback=move || refusal>
            <Courses plans=offered who />
        </Show>
    }
}
