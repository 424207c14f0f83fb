//! The conditions that someone is in.

use crate::app::prelude::*;
use crate::app::state::dialog::EffectDialog;
use six_twenties::campaign::condition::Condition;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::state::Campaign;
use six_twenties::rules::conditions::ConditionKind;

/// Its kind, and what caused it.
pub fn condition_title(condition: &Condition) -> String {
    let (name, cause) = (condition_name(condition), text(&condition.name));
    let says_the_same = cause == name
        || (condition.kind == ConditionKind::Paralysed && cause == t!(names.paralysis));
    if cause.is_empty() || says_the_same {
        name
    } else {
        join!("{0} ({1})", name, cause)
    }
}

/// The time that it has left, and whether it then kills.
pub fn condition_time(condition: &Condition, campaign: &Campaign) -> String {
    let time = time_left(condition.until, campaign);
    if condition.fatal && condition.until.is_some() {
        t!(effects.kills_in_time, time)
    } else {
        time
    }
}

/// A fighter's conditions, with the ways to read one, end one and add one.
#[component]
pub fn ConditionList(fighter: Fighter) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let conditions = move || {
        game.with(|campaign| {
            let creature = campaign.creature(fighter);
            creature.map_or(Vec::new(), |it| it.conditions().0.to_vec())
        })
    };
    let row = move |condition: Signal<Condition>| {
        let id = condition.read_untracked().id;
        let title = move || condition_title(&condition.read());
        let left = move || game.with(|campaign| condition_time(&condition.read(), campaign));
        let open = move |_| dialogs.open(EffectDialog::Condition(fighter, id));
        let end = move |_| {
            game.dispatch_here(Command::EndCondition {
                fighter,
                condition: id,
            })
        };
        view! {
            <li>
                <button type="button" class="whole" on:click=open>
                    <Caption title detail=left />
                    <Glyph icon=Icon::Forward />
                </button>
                <Button on:click=end>{t!(common.end)}</Button>
            </li>
        }
    };
    view! {
        <div class="stack">
            <ul class="list">
                <Each each=conditions key=|condition: &Condition| condition.id children=row />
            </ul>
            <Button icon=Icon::Clock on:click=move |_| dialogs.open(EffectDialog::AddCondition(fighter))>
                {t!(effects.add_a_condition)}
            </Button>
        </div>
    }
}
