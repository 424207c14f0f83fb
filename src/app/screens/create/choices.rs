//! Choosing a race and classes, with a mark on those that do not suit.

use crate::app::components::characters::{class_ids, class_names};
use crate::app::prelude::*;
use six_twenties::campaign::refusal::Shortcoming;
use six_twenties::content::class::Class;
use six_twenties::content::race::Race;
use six_twenties::rules::abilities::Scores;

/// Makes choices, and knows what the referee has allowed.
#[derive(Clone, Copy)]
pub struct Chooser {
    game: Game,
    pub character: Signal<Arc<Character>>,
    /// It holds only for the scores that the referee saw.
    allowed: RwSignal<(Scores, Vec<Shortcoming>)>,
}

impl Chooser {
    pub fn new(character: Signal<Arc<Character>>) -> Self {
        Chooser {
            game: use_game(),
            character,
            allowed: RwSignal::default(),
        }
    }

    pub fn allowed(self) -> Vec<Shortcoming> {
        let (character, (scores, mut allowed)) = (self.character.get(), self.allowed.get());
        let unsuited = character.unsuited();
        allowed.retain(|each| scores == character.scores && unsuited.contains(each));
        allowed
    }

    /// What is not given stays as it is. The core objects to whatever does not
    /// suit, so anything of the kind that is left afterwards has been overruled.
    pub fn choose(self, race: Option<String>, classes: Vec<String>) {
        let character = self.character.get();
        let (who, own) = (
            character.id,
            character.race.as_ref().map(|race| race.id.clone()),
        );
        let race = race.or(own).unwrap_or_default();
        self.game
            .dispatch_then(Command::Choose { who, race, classes }, move || {
                if let Some(character) = self.game.character(who) {
                    self.allowed
                        .try_set((character.scores, character.unsuited()));
                }
            });
    }
}

/// With what is wrong, if anything is.
fn marked(name: &str, trial: &Character, forbidden: String) -> Option<String> {
    Some(match trial.unsuited().first()? {
        Shortcoming::RaceForbids { .. } => forbidden,
        Shortcoming::ScoreTooHigh { .. } => t!(characters.name_scores_too_high, name),
        _ => t!(characters.name_scores_too_low, name),
    })
}

#[component]
pub fn Origins(chooser: Chooser) -> impl IntoView {
    let (game, character) = (use_game(), chooser.character);
    let races = Memo::new(move |_| game.library().races_of(&character.get().game));
    let callings = move || {
        let character = character.get();
        let mut callings = game
            .library()
            .callings_of(&character.game, character.race.as_deref());
        let own = Vec::from_iter(character.classes().cloned());
        if own.len() > 1
            && callings
                .iter()
                .all(|each| class_ids(each) != class_ids(&own))
        {
            callings.push(own);
        }
        callings
    };
    view! {
        <Show when=move || !races.read().is_empty()>
            <div class="row ruled" role="group" aria-label=t!(common.race)>
                <Each each=move || races.get() key={|race: &Arc<Race>| race.id.clone()} let:race>
                    <RaceChip chooser race />
                </Each>
            </div>
        </Show>
        <div class="row" role="group" aria-label=t!(common.class)>
            <Each each=callings key={|classes: &Vec<Arc<Class>>| class_ids(classes).join(" ")} let:classes>
                <ClassChip chooser classes />
            </Each>
        </div>
    }
}

#[component]
fn RaceChip(chooser: Chooser, race: Signal<Arc<Race>>) -> impl IntoView {
    let character = chooser.character;
    let label = move || {
        let (name, trial) = (
            text(&race.get().name),
            character.get().trying_race(race.get()),
        );
        marked(&name, &trial, t!(characters.name_not_for_class, name)).unwrap_or(name)
    };
    let is_taken = move || {
        character
            .get()
            .race
            .as_ref()
            .is_some_and(|own| own.id == race.get().id)
    };
    let take = move |_| chooser.choose(Some(race.get().id.clone()), Vec::new());
    view! { <Chip pressed=is_taken on:click=take>{label}</Chip> }
}

#[component]
fn ClassChip(chooser: Chooser, classes: Signal<Vec<Arc<Class>>>) -> impl IntoView {
    let character = chooser.character;
    let label = move || {
        let classes = classes.get();
        let (name, trial) = (
            class_names(&classes),
            character.get().trying_classes(&classes),
        );
        let bonus = match &*classes {
            [class] => trial.xp_bonus(class),
            _ => 0,
        };
        match marked(&name, &trial, t!(characters.name_not_for_race, name)) {
            Some(marked) => marked,
            None if bonus == 0 => name,
            None => t!(
                characters.name_bonus_percent_xp,
                name,
                bonus = signed(bonus)
            ),
        }
    };
    let is_taken = move || {
        let ids = class_ids(&classes.get());
        character.get().classes().map(|class| &class.id).eq(&ids)
    };
    let take = move |_| chooser.choose(None, class_ids(&classes.get()));
    view! { <Chip pressed=is_taken on:click=take>{label}</Chip> }
}
