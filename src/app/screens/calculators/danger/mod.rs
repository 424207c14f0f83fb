//! How deadly some monsters are for the real party.

mod even;
mod ranking;
mod verdict;

use crate::app::components::library::Picker;
use crate::app::components::reference::WithExamples;
use crate::app::prelude::*;
use crate::app::state::packs::Wanted;
use crate::app::state::route::Calculator;
use even::EvenCard;
use ranking::RankingCard;
use six_twenties::analysis::danger::{Matchup, Opposition};
use six_twenties::content::library::Found;
use six_twenties::content::pack::EntryKind;
use six_twenties::rules::encounter::{LARGEST_BAND, Side};
use verdict::Verdict;

#[component]
pub fn DangerScreen() -> impl IntoView {
    let (game, router, preferences) = (use_game(), use_router(), use_preferences());
    let opposition = Memo::new(move |_| Opposition::read(&router.link()));
    let is_choosing = move || match opposition.get() {
        Opposition::Fight => {
            router.link().get("pick").is_some()
                || !preferences.audience().sees_preparations()
                || game.with(|campaign| campaign.fight.is_none())
        }
        Opposition::Monster(_) => false,
        Opposition::Encounter(_) | Opposition::Lair(_) => {
            !preferences.audience().sees_preparations()
        }
    };
    let wanted = move || {
        let monster = match opposition.get() {
            Opposition::Monster(id) => Some(id),
            Opposition::Lair(id) => {
                game.with(|campaign| Some(campaign.region.lair(id).ok()?.1.monster.id.clone()))
            }
            _ => None,
        };
        Wanted::for_entries(monster.iter()).and(game.with(Wanted::for_campaign))
    };
    view! {
        <Screen title=t!(danger.how_deadly)>
            <Show when=move || !is_choosing() fallback=|| view! { <MonsterChoice /> }>
                <Afresh key=move || opposition.get().link().to_string()>
                    <WithPacks wanted=wanted()>
                        <WithExamples children=|examples| view! { <Assessment examples /> } />
                    </WithPacks>
                </Afresh>
            </Show>
        </Screen>
    }
}

/// They stay as they were when the monster changes.
fn with_the_switches(link: Link, from: &Link) -> Link {
    ["rules", "even", "spells", "rested"]
        .into_iter()
        .fold(link, |link, name| {
            link.with(name, &from.get(name).unwrap_or_default())
        })
}

#[component]
fn MonsterChoice() -> impl IntoView {
    let router = use_router();
    let row = move |found: Found| {
        let link = with_the_switches(
            Opposition::Monster(found.entry.id().into()).link(),
            &router.link(),
        );
        let (title, detail) = (text(found.entry.name()), text(&found.pack.name));
        view! { <Signpost href=link.to_string() title detail /> }.into_any()
    };
    view! {
        <p>{t!(danger.pick_a_monster)}</p>
        <Picker kind=EntryKind::Monster typed=Model::draft(String::new()) row />
    }
}

#[component]
fn Assessment(examples: Vec<Arc<Character>>) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    // Unfolding a card must not start the fights again.
    let inputs = Memo::new(move |_| router.link().with("even", &"").with("rules", &""));
    let matchup = Memo::new(move |_| {
        game.with(|campaign| Matchup::read(&inputs.read(), campaign, &examples, game.library()))
    });
    let has_stand_ins = move || {
        game.with(|campaign| {
            Matchup::party_of(campaign, &Opposition::read(&inputs.read())).is_empty()
        })
    };
    let usual = Memo::new(move |_| {
        matchup
            .read()
            .as_ref()
            .ok()
            .and_then(Matchup::rank_and_file)
    });
    let label = move || match usual.get() {
        Some((monster, _)) => t!(danger.number_of, monster = monster.name),
        None => t!(common.how_many),
    };
    let another = move || {
        with_the_switches(Opposition::Fight.link(), &router.link())
            .with("pick", &"yes")
            .to_string()
    };
    let start = move || {
        usual
            .get()
            .and_then(|(_, number)| number)
            .unwrap_or(1)
            .max(1)
    };
    let number = router.optional("number").part(
        move |typed| typed.or(usual.get().and_then(|(_, number)| number)),
        |typed, new| *typed = new,
    );
    view! {
        <p class="subtitle">{move || matchup.read().as_ref().map(sides).unwrap_or_default()}</p>
        <Show when=has_stand_ins>
            <p class="hint">{t!(impact.example_party)}</p>
        </Show>
        <div class="fields tools">
            <Show when=move || usual.read().is_some() || number.get().is_some()>
                <OptionalStepper label value=number range={1..=LARGEST_BAND} start />
            </Show>
            <LinkButton href=another icon=Icon::Library>
                {t!(danger.another_monster)}
            </LinkButton>
            <Toggle label=t!(danger.casters_cast) value=router.yes("spells", true) />
            <Toggle label=t!(danger.rested) value=router.yes("rested", false) />
        </div>
        {move || matchup.get().err().map(|refusal| view! { <Alert message=text(&refusal) /> })}
        <Given value=move || matchup.get().ok() let:matchup>
            <div class="columns">
                <Verdict matchup />
                <div class="stack">
                    <EvenCard matchup />
                    <RankingCard matchup />
                </div>
            </div>
        </Given>
        <LinkButton href=Route::Calculator(Calculator::Skirmish).href() icon=Icon::Calculator>
            {t!(danger.skirmish)}
        </LinkButton>
    }
}

fn sides(matchup: &Matchup) -> String {
    let campaign = &matchup.campaign;
    let bands = campaign
        .bands()
        .iter()
        .filter(|band| band.side() == Side::Monsters && band.standing() > 0);
    let bands = bands.map(|band| join!("{0} ×{1}", band.monster.name, band.standing()));
    let monsters = Vec::from_iter(bands.chain(matchup.troops.iter().map(troop_in_brief)));
    let party = campaign.characters.len();
    t!(
        danger.party_against[party],
        party,
        monsters = listed(&monsters, ", ")
    )
}
