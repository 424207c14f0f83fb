//! The fields that a sheet shares with the making of a character.

use crate::app::prelude::*;
use six_twenties::content::class::Class;
use six_twenties::rules::coins::Coin;
use six_twenties::units::{Ability, read_strength};

/// The character's own copy of the class in a place.
pub fn class_model_at(
    character: Signal<Arc<Character>>,
    place: impl Fn(&Character) -> usize + Copy + Send + Sync + 'static,
) -> Model<Class> {
    let game = use_game();
    let own = Memo::new(move |_| {
        let character = character.get();
        let class = character.classes().nth(place(&character));
        class.unwrap_or(&character.class).clone()
    });
    let unabridged = Memo::new(move |_| game.library().unabridged_class(&own.read()));
    game.field(
        character,
        move |_| unabridged.get(),
        move |class| Edit::Class {
            place: place(&character.get()),
            class: Arc::new(class),
        },
    )
}

/// Of the first class.
pub fn class_model(character: Signal<Arc<Character>>) -> Model<Class> {
    class_model_at(character, |_| 0)
}

#[component]
pub fn FullHitPointsField(character: Signal<Arc<Character>>) -> impl IntoView {
    let value = use_game().field(
        character,
        |character| character.hit_points.full,
        Edit::FullHitPoints,
    );
    view! { <NumberField label=t!(common.full_hp) value range=1..=9_999 units=HIT_POINTS /> }
}

/// So that "50 gp" is never taken for 50 pieces of silver.
fn units_of(coin: Coin) -> Units {
    match coin {
        Coin::Platinum => &["pp", "mp"],
        Coin::Gold => GOLD,
        Coin::Electrum => &["ep", "me"],
        Coin::Silver => &["sp", "ma"],
        Coin::Copper => &["cp", "mr"],
    }
}

#[component]
pub fn CoinsField(character: Signal<Arc<Character>>, coin: Coin) -> impl IntoView {
    let value = use_game().field(
        character,
        move |character| character.purse.coins[coin],
        move |count| Edit::Coins { coin, count },
    );
    view! { <NumberField label=text(&coin) value range=FORTUNE units=units_of(coin) /> }
}

/// Goes beside the gold, which is the usual cause.
#[component]
pub fn OverloadWarning(character: Signal<Arc<Character>>) -> impl IntoView {
    let message = move || {
        let character = character.get();
        let most = character.load_limits().pop().unwrap_or(0);
        t!(details.overloaded, load = character.load(), most)
    };
    view! {
        <Show when=move || character.read().is_overloaded()>
            <Notice message />
        </Show>
    }
}

#[component]
pub fn NameField(character: Signal<Arc<Character>>) -> impl IntoView {
    let value = use_game().field(character, |character| character.name.clone(), Edit::Name);
    view! { <TextField label=t!(common.name) value /> }
}

#[component]
pub fn ScoreField(character: Signal<Arc<Character>>, ability: Ability) -> impl IntoView {
    let (game, toasts) = (use_game(), use_toasts());
    if ability != Ability::Strength {
        let value = game.field(
            character,
            move |character| character.scores[ability],
            move |score| Edit::Score { ability, score },
        );
        return view! { <NumberField label=text(&ability) value range=0..=99 /> }.into_any();
    }
    let write = move |typed: String| {
        let strength = if typed.trim().is_empty() {
            Ok((0, 0))
        } else {
            read_strength(&typed)
        };
        strength
            .map_err(|invalid| toasts.refuse(&invalid.within(&*text(&ability))))
            .is_ok_and(|(score, percentile)| {
                game.write(Command::Edit {
                    who: character.get().id,
                    edit: Edit::Strength { score, percentile },
                })
            })
    };
    let value = Model::refusable(move || character.read().written_score(ability), write);
    // A phone's number pad has no slash.
    let keys = move || {
        if character.read().game.has_exceptional_strength() {
            "text"
        } else {
            "numeric"
        }
    };
    view! {
        <Field label=text(&ability)>
            <Input value exact=true attr:inputmode=keys />
        </Field>
    }
    .into_any()
}

#[component]
pub fn ScoreFields(character: Signal<Arc<Character>>) -> impl IntoView {
    let field = |&ability: &Ability| view! { <ScoreField character ability /> };
    let fields = Ability::VARIANTS.iter().map(field).collect_view();
    view! { <div class="fields narrow">{fields}</div> }
}
