//! Experience, and training for the next level.

use crate::app::components::character::StatTile;
use crate::app::components::sheet::Courses;
use crate::app::components::table::{ActivitySelect, use_advance};
use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;
use six_twenties::analysis::training::{Plan, plans};
use six_twenties::campaign::career::Career;
use six_twenties::campaign::life::Course;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::training::Way;

#[component]
pub fn TrainingPage(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, asked) = (use_game(), use_router().optional("class"));
    // Those that have earned a level come first.
    let places = Memo::new(move |_| {
        let character = character.get();
        let due = character.levels_due(&game.rules());
        let mut places = Vec::from_iter(0..character.classes().count());
        places.sort_by_key(|place| !due.contains(place));
        places
    });
    let place = Memo::new(move |_| {
        let (asked, places) = (asked.get(), places.get());
        let chosen = places.iter().find(|place| Some(**place as i64) == asked);
        chosen.copied().unwrap_or(places[0])
    });
    let career = Memo::new(move |_| {
        let character = character.get();
        character
            .career(place.get())
            .unwrap_or_else(|_| character.skilled())
    });
    let choice = Model::new(
        move || {
            places
                .get()
                .into_iter()
                .take_while(|each| *each != place.get())
                .count()
        },
        move |index: usize| _ = asked.set(places.get().get(index).map(|place| *place as i64)),
    );
    let options =
        Signal::derive(move || class_options(&character.get(), &places.get(), &game.rules()));
    let idle = move || view! { <ActivitySelect label=t!(sheet.spends_the_days) character /> };
    let advice = move || {
        t!(
            sheet.choose_how_reach_level,
            level = career.get().level.next(),
            worth = coins(character.read().purse.worth())
        )
    };
    let limit = move || {
        let Career { class, level, .. } = career.get();
        let level = character
            .read()
            .level_limit(&class)
            .filter(|limit| level >= *limit)?;
        Some(view! { <Notice message=t!(details.level_limit, class = text(&class.name), level) /> })
    };
    view! {
        <div class="stack training">
            <Show when={move || places.read().len() > 1}>
                <Segments label=t!(details.class_to_train) options value=choice />
            </Show>
            <Afresh key=move || place.get().to_string()>
                <Experience character career place=place.get_untracked() />
            </Afresh>
            <Given value=move || character.read().life.course.clone() fallback=idle let:course>
                <UnderWay character course />
            </Given>
            {limit}
            <p class="hint">{advice}</p>
            <Offers character career place />
        </div>
    }
}

fn class_options(character: &Character, places: &[usize], rules: &HouseRules) -> Vec<String> {
    let due = character.levels_due(rules);
    let option = |place: &usize| {
        let career = character.career(*place).ok()?;
        let class = join!("{0} {1}", career.class.name, career.level);
        Some(if due.contains(place) {
            t!(details.ready_class, class)
        } else {
            class
        })
    };
    places.iter().filter_map(option).collect()
}

#[component]
fn Experience(
    character: Signal<Arc<Character>>,
    career: Memo<Career>,
    place: usize,
) -> impl IntoView {
    let (game, dialogs, who) = (use_game(), use_dialogs(), character.read_untracked().id);
    let earn = move |_| dialogs.open(SheetDialog::EarnXp(who));
    let next = move || {
        if character.read().levels_due(&game.rules()).contains(&place) {
            t!(sheet.reached)
        } else {
            t!(sheet.next_level_at)
        }
    };
    // The stat's working is that of the first class.
    let bonus = if place == 0 {
        view! { <StatTile label=t!(common.xp_bonus_percent) character stat=Stat::XpBonus /> }
            .into_any()
    } else {
        let value = move || signed(character.get().xp_bonus(&career.get().class));
        view! { <PlainTile label=t!(common.xp_bonus_percent) value /> }.into_any()
    };
    view! {
        <div class="tiles">
            <Tile label=t!(sheet.earn_xp) value=move || text(&career.read().xp) on:click=earn />
            <StatTile label=next character stat=Stat::next_xp(place) />
            {bonus}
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
fn Offers(
    character: Signal<Arc<Character>>,
    career: Memo<Career>,
    place: Memo<usize>,
) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    // The odds are slow to work out, and most changes to a character leave them be.
    let pupil = Memo::new(move |_| character.get().pupil(&career.get(), &game.rules()));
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
            <Courses plans=offered who career=place />
        </Show>
    }
}
