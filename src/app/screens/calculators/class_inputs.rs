//! The fields of the class calculator.

use crate::app::components::library::{Menu, game_choices};
use crate::app::prelude::*;
use six_twenties::analysis::class::{self, SCORES, link_name};
use six_twenties::campaign::career::MOST_CLASSES;
use six_twenties::content::game::{CLASSIC, Game};
use six_twenties::content::library::Library;
use six_twenties::content::pack::EntryKind;
use six_twenties::rules::bonuses::{EXCEPTIONAL_SCORE, Step, written_strength};
use six_twenties::units::{Ability, Level, SCORE, read_several, read_strength};

/// As the link's reader takes it.
fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace(' ', "-")
}

/// The link's levels, one for each of so many classes.
fn levels_for(link: &Link, classes: usize) -> String {
    let mut levels = Vec::from_iter(link.get("level").unwrap_or_default().split('/'));
    if levels.len() > 1 {
        levels.resize(classes, levels[0]);
    }
    levels.join("/")
}

/// Another game has other classes and races, and perhaps no exceptional Strength.
#[component]
pub fn GameField(library: Signal<Library>) -> impl IntoView {
    let router = use_router();
    let choose = move |id: String| {
        let link = router.link();
        let level = levels_for(&link, 1);
        let mut link = link
            .with("game", &id)
            .with("class", &"")
            .with("race", &"")
            .with("level", &level);
        let keeps_percentile = library
            .read()
            .game(&id)
            .is_ok_and(|game| game.has_exceptional_strength());
        if let Some(Ok((score, _))) = link
            .get("str")
            .filter(|_| !keeps_percentile)
            .map(read_strength)
        {
            link = link.with("str", &score);
        }
        router.replace(link);
    };
    let value = Model::new(
        move || plain(router.link().get("game").unwrap_or(CLASSIC)),
        choose,
    );
    let choices = Signal::derive(move || game_choices(&library.read()));
    view! { <Menu label=text(&EntryKind::Game) choices value /> }
}

/// Of several with one name, a link can only mean the first.
fn by_link_name<'a>(names: impl Iterator<Item = &'a Words>) -> Vec<(String, String)> {
    let mut choices: Vec<(String, String)> = Vec::new();
    for name in names {
        let key = link_name(name);
        if !key.is_empty() && choices.iter().all(|(taken, _)| *taken != key) {
            choices.push((key, text(name)));
        }
    }
    choices
}

#[component]
pub fn CareerFields(library: Signal<Library>, id: Memo<String>) -> impl IntoView {
    let router = use_router();
    let game = Memo::new(move |_| library.read().game(&id.get()).unwrap_or_default());
    let usual = Memo::new(move |_| {
        let anyone = class::character(&Link::default().with("game", &id.get()), &library.read());
        anyone
            .map(|anyone| class::link_for(&anyone))
            .unwrap_or_default()
    });
    let given = move |name: &str| {
        let (link, usual) = (router.link(), usual.get());
        link.get(name)
            .or(usual.get(name))
            .unwrap_or_default()
            .to_string()
    };
    let races = Signal::derive(move || {
        by_link_name(
            library
                .read()
                .races_of(&game.get())
                .iter()
                .map(|race| &race.name),
        )
    });
    let race = Model::new(
        move || plain(&given("race")),
        move |race: String| router.put("race", &race),
    );
    let classes = Memo::new(move |_| {
        by_link_name(
            library
                .read()
                .classes_of(&game.get())
                .iter()
                .map(|class| &class.name),
        )
    });
    let named = Model::new(
        move || Vec::from_iter(given("class").split('/').map(plain)),
        move |named: Vec<String>| {
            let levels = levels_for(&router.link(), named.len());
            router.replace(
                router
                    .link()
                    .with("class", &named.join("/"))
                    .with("level", &levels),
            );
        },
    );
    let places = move || {
        let one_more = usize::from(game.read().multi_classing);
        0..(named.get().len() + one_more).min(MOST_CLASSES)
    };
    view! {
        <Show when=move || !races.read().is_empty()>
            <Menu label=t!(common.race) choices=races value=race />
        </Show>
        <For each=places key=|place| *place let:place>
            <ClassField place named classes />
        </For>
        <WrittenStepper label=t!(common.level_label) value=router.text("level", "1") step=Callback::new(step_levels) />
    }
}

#[component]
fn ClassField(
    place: usize,
    named: Model<Vec<String>>,
    classes: Memo<Vec<(String, String)>>,
) -> impl IntoView {
    let value = named.part(
        move |named| named.get(place).cloned().unwrap_or_default(),
        move |named, name| {
            match named.get_mut(place) {
                Some(old) => *old = name,
                None => named.push(name),
            }
            named.retain(|name| !name.is_empty());
        },
    );
    let choices = Signal::derive(move || {
        let (named, own) = (named.get(), value.get());
        let free = classes
            .get()
            .into_iter()
            .filter(|(name, _)| *name == own || !named.contains(name));
        let none = (place > 0).then(|| (String::new(), t!(calculators.no_other_class)));
        Vec::from_iter(none.into_iter().chain(free))
    });
    let label = match place {
        0 => t!(common.class),
        1 => t!(calculators.second_class),
        _ => t!(calculators.third_class),
    };
    view! { <Menu label choices value /> }
}

fn step_levels((written, by): (String, i64)) -> String {
    let levels = read_several(&written, 1..=Level::HIGHEST.0).unwrap_or_default();
    let stepped = levels
        .iter()
        .map(|level| (level + by).clamp(1, Level::HIGHEST.0).to_string());
    Vec::from_iter(stepped).join("/")
}

/// After 18 come the percentiles at which the game's tables change.
fn step_strength(game: &Game, written: &str, by: i64) -> String {
    let Ok(now) = read_strength(written) else {
        return String::new();
    };
    let percentiles = game.tables.iter().flat_map(|table| &table.exceptional);
    let exceptional = percentiles.map(|Step(from, _)| (EXCEPTIONAL_SCORE, *from));
    let all = SCORE.map(|score| (score, 0)).chain(exceptional);
    let next = if by > 0 {
        all.filter(|each| *each > now).min()
    } else {
        all.filter(|each| *each < now).max()
    };
    let (score, percentile) = next.unwrap_or(now);
    written_strength(score, percentile)
}

#[component]
pub fn ScoreFields(library: Signal<Library>, id: Memo<String>) -> impl IntoView {
    let router = use_router();
    let step = Callback::new(move |(written, by): (String, i64)| {
        step_strength(
            &library.read().game(&id.get()).unwrap_or_default(),
            &written,
            by,
        )
    });
    let field = move |(ability, &name): (Ability, &&'static str)| {
        let label = text(&ability);
        if ability == Ability::Strength {
            view! { <WrittenStepper label value=router.text(name, "10") step /> }.into_any()
        } else {
            view! { <Stepper label value=router.number(name, 10) range=SCORE /> }.into_any()
        }
    };
    SCORES.iter().map(field).collect_view()
}

/// A [`Stepper`] for what is more than a number, such as "4/5" or "18/76".
#[component]
fn WrittenStepper(
    label: String,
    value: Model<String>,
    step: Callback<(String, i64), String>,
) -> impl IntoView {
    let step = move |by: i64| _ = value.set(step.run((value.get(), by)));
    let (less, more) = (
        t!(common.name_one_less, name = label),
        t!(common.name_one_more, name = label),
    );
    view! {
        <div class="field">
            <span>{label.clone()}</span>
            <div class="stepper">
                <IconButton icon=Icon::Subtract label=less on:click=move |_| step(-1) />
                <Input value exact=true attr:aria-label=label />
                <IconButton icon=Icon::Add label=more on:click=move |_| step(1) />
            </div>
        </div>
    }
}
