//! Typing in a character from paper. Nothing joins the campaign until the form is
//! finished.

mod cards;
mod draft;
mod form;
mod preview;
mod question;

use crate::app::components::characters::{WithGame, use_welcome};
use crate::app::prelude::*;
use cards::{Abilities, Combat, Identity, Rest, Weapons};
use draft::{Blank, Draft};
use form::Form;
use preview::Preview;
use question::{Answered, Question};
use six_twenties::rules::house_rules::{ArmourClassStyle, HouseRules};

#[component]
pub fn TypeInScreen() -> impl IntoView {
    view! {
        <Screen title=t!(common.type_in_character)>
            <WithPacks>
                <Pages />
            </WithPacks>
        </Screen>
    }
}

#[component]
fn Pages() -> impl IntoView {
    let form = Form::new();
    untrack(|| take_from_the_address(form));
    let id = Signal::derive(move || form.edition.read().id.clone());
    view! {
        <Show when=move || form.draft.get().style.is_some() fallback=move || view! { <Question form /> }>
            <Answered form />
            <WithGame id>
                <p class="hint">{t!(characters.copy_the_sheet)}</p>
                <div class="columns filled type-in">
                    <Identity form />
                    <Abilities form />
                    <Combat form />
                    <Weapons form />
                </div>
                <Rest form />
                <Preview form />
                <Finish form />
            </WithGame>
        </Show>
    }
}

/// Once only, so that a reload does not undo what was changed since.
fn take_from_the_address(form: Form) {
    let router = use_router();
    let link = router.link();
    let Some(edition) = link
        .get("game")
        .and_then(|id| use_game().library().game(id).ok())
    else {
        return;
    };
    form.draft.update(|draft| {
        draft.game = Some(edition.id.clone());
        draft.style = edition
            .ac_only_ascends()
            .then_some(ArmourClassStyle::Ascending);
        if let Some(class) = link.get("class") {
            draft.write(Blank::Class, class.into());
        }
    });
    router.replace(Route::TypeIn.link());
}

#[component]
fn Finish(form: Form) -> impl IntoView {
    let (game, toasts, welcome) = (use_game(), use_toasts(), use_welcome());
    let is_on_offer = move || {
        let rules = game.rules();
        let differs = !form.edition.read().is(&rules.game) || form.style() != rules.ac_style;
        differs && game.with(|campaign| campaign.characters.is_empty())
    };
    let adopts = form.draft.part(
        |draft| !draft.leaves_the_rules,
        |draft, adopts| draft.leaves_the_rules = !adopts,
    );
    let adopt = move || {
        let rules = Arc::new(HouseRules {
            game: form.edition.get().id.clone(),
            ac_style: form.style(),
            ..HouseRules::clone(&game.rules())
        });
        game.write(Command::ChangeRules { rules })
    };
    let is_blank = move |blank| form.draft.get().text(blank).trim().is_empty();
    let finish = move || match form.character.get() {
        Err(refusal) => toasts.refuse(&refusal),
        Ok(_) if is_blank(Blank::Name) => toasts.refuse(&t!(common.give_name_first)),
        Ok(_) if is_blank(Blank::FullHitPoints) => toasts.refuse(&t!(characters.full_hp_first)),
        Ok(character) => {
            if !(is_on_offer() && adopts.get()) || adopt() {
                let character = Box::new(Character::clone(&character));
                welcome(Command::AddCharacter { character }, draft::forget);
            }
        }
    };
    view! {
        <Show when=is_on_offer>
            <Toggle label=t!(characters.adopt_game) value=adopts />
        </Show>
        <DoneButton on_done=finish>{t!(common.ready_to_play)}</DoneButton>
        <Fold title=t!(characters.clear_form)>
            <Notice message=t!(characters.clear_form_warning)>
                <Button icon=Icon::Erase on:click=move |_| _ = form.draft.set(Draft::with_a_weapon())>
                    {t!(common.erase)}
                </Button>
            </Notice>
        </Fold>
    }
}
