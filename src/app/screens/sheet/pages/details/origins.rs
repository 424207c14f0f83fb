//! A character's game, race and alignment.

use crate::app::prelude::*;
use crate::app::state::model::Value;
use crate::app::state::packs::Wanted;
use six_twenties::content::race::Race;

/// It starts folded for the classic game, whose races are classes.
#[component]
pub fn Origins(character: Signal<Arc<Character>>) -> impl IntoView {
    let now = character.get_untracked();
    let is_open = now.race.is_some() || !now.game.is("");
    let played = Memo::new(move |_| character.read().game.id.clone());
    view! {
        <Fold title=t!(details.origins) attr:open=is_open>
            <WithPacks>
                <div class="fields">
                    <GameMenu character />
                    <Show when=move || !character.read().game.legend>
                        <RaceFields character />
                    </Show>
                    <AlignmentMenu character />
                </div>
                <Afresh key=move || played.get()>
                    <PackStatus wanted=Wanted::for_game(&played.get_untracked()) />
                </Afresh>
            </WithPacks>
        </Fold>
    }
}

/// A menu that also offers what is chosen now, wherever that came from.
fn menu<T: Value>(
    label: String,
    value: Model<T>,
    offered: impl Fn() -> Vec<T> + Send + Sync + 'static,
    is_same: fn(&T, &T) -> bool,
    name: fn(&T) -> String,
) -> impl IntoView {
    let choices = Memo::new(move |_| {
        let (mut choices, chosen) = (offered(), value.get());
        if !choices.iter().any(|each| is_same(each, &chosen)) {
            choices.push(chosen);
        }
        choices
    });
    let options = Signal::derive(move || Vec::from_iter(choices.get().iter().map(name)));
    let place = Model::refusable(
        move || {
            let chosen = value.get();
            choices
                .get()
                .iter()
                .take_while(|each| !is_same(each, &chosen))
                .count()
        },
        move |place: usize| {
            choices
                .get()
                .get(place)
                .is_some_and(|each| value.set(each.clone()))
        },
    );
    view! { <Select label options value=place /> }
}

#[component]
fn GameMenu(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let value = game.field(
        character,
        |character| character.game.clone(),
        |played| Edit::Game(played.id.clone()),
    );
    let menu = menu(
        t!(details.game),
        value,
        move || game.library().games(),
        |one, other| one.id == other.id,
        |played| text(&played.name),
    );
    view! { <div class="wide">{menu}</div> }
}

#[component]
fn AlignmentMenu(character: Signal<Arc<Character>>) -> impl IntoView {
    let value = use_game().field(character, |character| character.alignment, Edit::Alignment);
    let offered = move || {
        let alignments = character.read().game.alignments.clone();
        Vec::from_iter([None].into_iter().chain(alignments.into_iter().map(Some)))
    };
    menu(
        t!(details.alignment),
        value,
        offered,
        PartialEq::eq,
        |alignment| {
            alignment.map_or_else(|| t!(details.no_alignment), |alignment| text(&alignment))
        },
    )
}

/// A race with no id is only a name that was typed.
#[component]
fn RaceFields(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let value = game.field(character, |character| character.race.clone(), Edit::Race);
    let offered = move || {
        let races = game.library().races_of(&character.get().game);
        let races = races.into_iter().chain([Arc::new(Race::default())]);
        Vec::from_iter([None].into_iter().chain(races.map(Some)))
    };
    let menu = menu(
        t!(common.race),
        value,
        offered,
        |one, other| one.as_ref().map(|race| &race.id) == other.as_ref().map(|race| &race.id),
        |race| match race {
            None => t!(details.no_race),
            Some(race) if race.id.is_empty() => t!(details.typed_race),
            Some(race) => text(&race.name),
        },
    );
    let name = value.part(
        |race| {
            race.as_ref()
                .map(|race| race.name.clone())
                .unwrap_or_default()
        },
        |race, name| Arc::make_mut(race.get_or_insert_default()).name = name,
    );
    let adjusts_scores = move || {
        value
            .get()
            .is_some_and(|race| race.adjustments != Default::default())
    };
    view! {
        {menu}
        <Show when=move || value.get().is_some_and(|race| race.id.is_empty())>
            <WordsField label=t!(details.race_name) value=name />
        </Show>
        <Show when=adjusts_scores>
            <p class="hint wide afterword">{t!(details.race_leaves_scores)}</p>
        </Show>
    }
}
