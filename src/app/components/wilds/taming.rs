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
        (t!(common.trainability), signed(figures.trainability)),
        (
            t!(wilds.lifespan),
            t!(
                wilds.lifespan_years_grown_maturity,
                lifespan = figures.lifespan,
                maturity = figures.maturity()
            ),
        ),
        (t!(wilds.roles), lore(Topic::Role)),
        (
            t!(wilds.tricks),
            t!(
                wilds.up_most,
                most = figures.most_tricks,
                tricks = lore(Topic::Trick)
            ),
        ),
        (
            t!(common.training),
            t!(wilds.days_a_trick, days = figures.days_a_trick),
        ),
        (
            t!(wilds.supplies),
            t!(wilds.supplies_gp_week, supplies = figures.supplies),
        ),
        (
            t!(wilds.value),
            t!(
                wilds.gp_untrained_gp_trained,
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
            <Card title=t!(common.taming)>
                <Facts facts=Signal::derive(move || facts(game, &monster.get(), &figures.get())) />
                <p class="hint">
                    {t!(wilds.these_figures_ours)}
                    <a href=Route::Section("wilderness".into()).href()>{t!(common.see_the_rules)}</a>
                </p>
                <TameButton monster />
            </Card>
        </Given>
    }
}

pub fn taming_title(lair: Option<Id>) -> String {
    if lair.is_some() {
        t!(wilds.tame_young_one)
    } else {
        t!(wilds.tame_one)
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
            paid_for: false,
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
