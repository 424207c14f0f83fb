//! Spending time, and letting it pass.

use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::engine::forecast;
use six_twenties::units::Span;

/// How a character spends the days.
#[component]
pub fn ActivitySelect(
    #[prop(into)] label: TextProp,
    character: Signal<Arc<Character>>,
) -> impl IntoView {
    let value = use_game().model(
        move || character.read().life.activity,
        move |activity| Command::TakeUp {
            who: character.get().id,
            activity,
        },
    );
    view! { <EnumSelect label value /> }
}

/// Gives the way to move the clock on, which shows what would happen before it
/// does. A short span in which nothing falls due just passes.
pub fn use_advance() -> impl Fn(Span) + Copy + Send + Sync {
    let (game, dialogs, preferences) = (use_game(), use_dialogs(), use_preferences());
    move |span| match forecast(&game.save(), span, preferences.audience()) {
        Ok(foreseen) if !foreseen.prospects.is_empty() || span >= Span::DAY => {
            dialogs.open(TableDialog::Propose(span))
        }
        // Giving a command that cannot be foreseen says why.
        _ => game.dispatch(Command::Advance { span }),
    }
}
