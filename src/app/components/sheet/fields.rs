//! The fields that a sheet shares with the making of a character.

use crate::app::prelude::*;
use six_twenties::content::class::Class;
use six_twenties::rules::coins::Coin;
use six_twenties::units::Ability;

/// The character's own copy of the class.
pub fn class_model(character: Signal<Arc<Character>>) -> Model<Class> {
    let game = use_game();
    let own = Memo::new(move |_| character.read().class.clone());
    let unabridged = Memo::new(move |_| game.library().unabridged_class(&own.read()));
    game.model(
        move || unabridged.get(),
        move |class| Command::Edit {
            who: character.read().id,
            edit: Edit::Class(Arc::new(class)),
        },
    )
}

#[component]
pub fn NameField(character: Signal<Arc<Character>>) -> impl IntoView {
    let value = use_game().field(character, |character| character.name.clone(), Edit::Name);
    view! { <TextField label=t!(common.name) value /> }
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

#[component]
pub fn ScoreFields(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let field = |&ability: &Ability| {
        let value = game.field(
            character,
            move |character| character.scores[ability],
            move |score| Edit::Score { ability, score },
        );
        view! { <NumberField label=text(&ability) value range=0..=99 /> }
    };
    let fields = Ability::VARIANTS.iter().map(field).collect_view();
    view! { <div class="fields narrow">{fields}</div> }
}
