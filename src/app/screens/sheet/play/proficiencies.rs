//! Ability checks and skills, in a game that rolls them on a d20.

use crate::app::components::character::Workings;
use crate::app::prelude::*;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::proficiency::Proficiency;
use six_twenties::units::Ability;

/// One of the game's checks, as this character has it.
#[derive(Clone, PartialEq)]
struct Check {
    place: usize,
    name: String,
    proficiency: Proficiency,
}

/// The proficient ones first, and then by name.
fn checks_of(character: &Character) -> Vec<Check> {
    let named = character.game.checks.iter().enumerate();
    let mut checks = Vec::from_iter(named.map(|(place, check)| Check {
        place,
        name: text(&check.name),
        proficiency: character.proficiency(&check.id),
    }));
    checks.sort_by_key(|check| {
        (
            check.proficiency == Proficiency::Untrained,
            check.name.clone(),
        )
    });
    checks
}

#[component]
pub fn Checks(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let who = character.read_untracked().id;
    let dc = use_router().optional("dc");
    let roll = move |stat| {
        game.dispatch(Command::CheckStat {
            who,
            stat,
            dc: dc.get(),
        })
    };
    let bonus = move |stat| signed(character.read().stat(stat, &game.rules()));
    let ability = move |&ability: &Ability| {
        let stat = Stat::of_ability(ability);
        view! {
            <Tile label=text(&ability) value=move || bonus(stat) on:click=move |_| roll(stat)>
                " "
                <small>{move || character.read().written_score(ability)}</small>
            </Tile>
        }
    };
    let checks = Memo::new(move |_| checks_of(&character.read()));
    let skill = move |Check {
                          place,
                          name,
                          proficiency,
                      }| {
        let stat = Stat::Check(place);
        let mark = match proficiency {
            Proficiency::Untrained => None,
            Proficiency::Proficient => Some("●"),
            Proficiency::Expert => Some("●●"),
        };
        view! {
            <button type="button" class="chip" on:click=move |_| roll(stat)>
                <span>
                    {mark.map(|mark| view! { <span class="dots" aria-hidden="true">{mark}</span> })}
                    {name}
                </span>
                " "
                <b>{move || bonus(stat)}</b>
                {mark.map(|_| view! { <span class="unseen">{join!(", {0}", proficiency)}</span> })}
            </button>
        }
    };
    let workings = move || {
        let abilities = Ability::VARIANTS.iter().copied().map(Stat::of_ability);
        let skills = checks
            .get()
            .into_iter()
            .map(|check| Stat::Check(check.place));
        let stats = Vec::from_iter(abilities.chain([Stat::Initiative]).chain(skills));
        view! { <Workings character stats /> }
    };
    view! {
        <Card title=t!(sheet.checks)>
            <div class="fields">
                <OptionalStepper label=t!(play.check_dc) value=dc range=0..=99 start=10 />
                <p class="hint">{t!(play.tap_to_check)}</p>
            </div>
            <div class="tiles">{Ability::VARIANTS.iter().map(ability).collect_view()}</div>
            <div class="named-checks" role="group" aria-label=t!(common.skills)>
                {move || checks.get().into_iter().map(skill).collect_view()}
            </div>
            <p class="hint">{t!(play.marks)}</p>
            {workings}
        </Card>
    }
}
