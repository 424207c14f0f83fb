//! A tameable monster's figures, and the button that begins to tame it.

use crate::app::components::library::Facts;
use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;
use six_twenties::content::lore::Topic;
use six_twenties::content::monster::Monster;
use six_twenties::engine::Taming;
use six_twenties::rules::taming::Husbandry;

fn husbandry(game: Game, monster: &Monster) -> Option<Husbandry> {
    let rules = Some(game.rules()).filter(|rules| rules.exploring)?;
    monster.husbandry(&rules.wilderness)
}

fn facts(game: Game, monster: &Monster, figures: &Husbandry) -> Vec<(String, String)> {
    let library = game.library();
    let lore = |topic: Topic| {
        let lines = library.lore(topic, monster.kind, None);
        listed(&Vec::from_iter(lines.iter().map(InWords::in_words)), ", ")
    };
    vec![
        (t!("Trainability"), signed(figures.trainability)),
        (
            t!("Lifespan"),
            t!(
                "{lifespan} years, grown at {maturity}",
                lifespan = figures.lifespan,
                maturity = figures.maturity()
            ),
        ),
        (t!("Roles"), lore(Topic::Role)),
        (
            t!("Tricks"),
            t!(
                "Up to {most} of: {tricks}",
                most = figures.most_tricks,
                tricks = lore(Topic::Trick)
            ),
        ),
        (
            t!("Training"),
            t!("{days} days a trick", days = figures.days_a_trick),
        ),
        (
            t!("Supplies"),
            t!("{supplies} gp a week", supplies = figures.supplies),
        ),
        (
            t!("Value"),
            t!(
                "{untrained_value} gp untrained, {trained_value} gp trained",
                untrained_value = figures.untrained_value,
                trained_value = figures.trained_value
            ),
        ),
    ]
}

/// Nothing, for a monster that cannot be tamed.
#[component]
pub fn TamingFigures(#[prop(into)] monster: Signal<Arc<Monster>>) -> impl IntoView {
    let game = use_game();
    view! {
        <Given value=move || husbandry(game, &monster.get()) let:figures>
            <Card title=t!("Taming")>
                <Facts facts=Signal::derive(move || facts(game, &monster.get(), &figures.get())) />
                <p class="hint">
                    {t!("These figures are ours. ")}
                    <a href=Route::Section("wilderness".into()).href()>{t!("See the rules")}</a>
                </p>
                <TameButton monster />
            </Card>
        </Given>
    }
}

pub fn taming_title(lair: Option<Id>) -> String {
    if lair.is_some() {
        t!("Tame a young one")
    } else {
        t!("Tame one")
    }
}

/// Nothing, for a monster that cannot be tamed.
#[component]
pub fn TameButton(
    #[prop(into)] monster: Signal<Arc<Monster>>,
    /// Where a young one is taken from.
    #[prop(optional)]
    lair: Option<Id>,
) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let open = move |figures: Husbandry| {
        let monster = monster.get().id.clone();
        let taming = Taming {
            monster,
            young: lair.is_some(),
            already_tame: false,
            lair,
        };
        dialogs.open(WildsDialog::Tame(taming, figures));
    };
    view! {
        <Given value=move || husbandry(game, &monster.get()) let:figures>
            <Button icon=Icon::Companion on:click=move |_| open(figures.get())>
                {taming_title(lair)}
            </Button>
        </Given>
    }
}
