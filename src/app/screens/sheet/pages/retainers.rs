//! A character's retainers, and a retainer's own terms.

use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::stat::Stat;
use six_twenties::units::{Gold, Level};

#[component]
pub fn Retainers(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs, who) = (use_game(), use_dialogs(), character.read_untracked().id);
    let hired = move || game.with(|campaign| Vec::from_iter(campaign.retainers(who).cloned()));
    let hire = move |_| {
        game.dispatch(Command::Hire {
            employer: who,
            level: Level::FIRST,
        })
    };
    let most = move || {
        t!(
            sheet.up_to_most,
            most = character.read().stat(Stat::MostRetainers, &game.rules())
        )
    };
    let explain = move |_| dialogs.open(PlayDialog::Working(who, Stat::MostRetainers));
    view! {
        <Card title=t!(sheet.retainers)>
            <Each each=hired key={|retainer: &Arc<Character>| retainer.id} let:retainer>
                <Hired retainer />
            </Each>
            <div class="buttons">
                <WithPacks>
                    <Button icon=Icon::Add on:click=hire>{t!(sheet.hire_a_retainer)}</Button>
                </WithPacks>
                <Button on:click=explain>{most}</Button>
            </div>
            <div class="stack">
                <EmployerSelect character />
                <Show when=move || character.read().retainer.is_some()>
                    <Terms character />
                </Show>
            </div>
        </Card>
    }
}

#[component]
fn Hired(retainer: Signal<Arc<Character>>) -> impl IntoView {
    let id = retainer.read_untracked().id;
    let detail = move || {
        let retainer = retainer.get();
        let terms = retainer.retainer.clone().unwrap_or_default();
        t!(
            sheet.gp_day_loyalty,
            calling = calling(&retainer),
            wage = terms.wage,
            loyalty = terms.loyalty
        )
    };
    view! {
        <div class="stack">
            <ul class="list">
                <Signpost href=Route::Character(id).href() title=move || character_name(&retainer.read()) detail />
            </ul>
            <Dealings retainer=id />
        </div>
    }
}

#[component]
fn Dealings(retainer: Id) -> impl IntoView {
    let game = use_game();
    let days = Model::draft(1);
    let pay = move |_| {
        game.dispatch(Command::PayWage {
            retainer,
            days: days.get(),
        })
    };
    let wages = move || match days.get() {
        1 => t!(sheet.pay_days_wage),
        days => t!(sheet.pay_wages, days),
    };
    let test = move |_| game.dispatch(Command::TestLoyalty { retainer });
    view! {
        <Stepper label=t!(sheet.days_to_pay) value=days range=1..=9_999 />
        <div class="buttons">
            <Button on:click=pay>{wages}</Button>
            <Button on:click=test>{t!(sheet.test_loyalty)}</Button>
        </div>
    }
}

#[component]
fn EmployerSelect(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let employers = game.select(move |campaign| {
        let others = campaign.characters.iter().filter(|each| each.id != who);
        let named = others.map(|each| (Some(each.id), character_name(each)));
        Vec::from_iter([(None, t!(sheet.nobody))].into_iter().chain(named))
    });
    let options =
        Signal::derive(move || Vec::from_iter(employers.get().into_iter().map(|(_, name)| name)));
    let chosen = move || {
        let employer = character
            .read()
            .retainer
            .as_ref()
            .map(|terms| terms.employer);
        employers
            .read()
            .iter()
            .position(|(id, _)| *id == employer)
            .unwrap_or(0)
    };
    let engage = move |place: usize| Command::Employ {
        who,
        employer: employers.read().get(place).and_then(|(id, _)| *id),
    };
    view! { <Select label=t!(sheet.in_service) options value=game.model(chosen, engage) /> }
}

#[component]
fn Terms(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let terms = |character: &Character| character.retainer.clone().unwrap_or_default();
    let wage = game.field(
        character,
        move |character| terms(character).wage.0,
        |wage| Edit::Wage(Gold(wage)),
    );
    let loyalty = game.field(
        character,
        move |character| terms(character).loyalty,
        Edit::Loyalty,
    );
    view! {
        <div class="stack">
            <div class="fields">
                <NumberField label=t!(sheet.wage_gp_day) value=wage range=AMOUNT units=GOLD />
                <NumberField label=t!(sheet.loyalty) value=loyalty range=0..=12 />
            </div>
            <Dealings retainer=character.read_untracked().id />
        </div>
    }
}
