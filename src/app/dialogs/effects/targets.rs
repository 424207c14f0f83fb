//! Ticking whom an effect is aimed at, and the button that lets it go.

use crate::app::prelude::*;
use six_twenties::campaign::creature::{Creature, Saving};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::state::Campaign;
use six_twenties::content::effect::Effect;
use six_twenties::rules::encounter::Side;

/// How many of a band are drawn at first, and added at a time.
const AT_A_TIME: usize = 60;

/// The party, or one band of monsters.
#[derive(Clone, PartialEq)]
pub struct Group {
    band: Option<Id>,
    name: Words,
    members: Vec<Candidate>,
}

#[derive(Clone, PartialEq)]
struct Candidate {
    fighter: Fighter,
    name: Words,
    hit_points: i64,
    maximum: i64,
    side: Side,
    is_open: bool,
    /// Its save, where its game has another than the one that the effect names.
    other_save: Option<Saving>,
}

impl Candidate {
    fn save_in_words(&self) -> Option<String> {
        let Saving { save, needed, .. } = self.other_save?;
        let name = self.name.clone();
        Some(match save.ability() {
            Some(ability) => {
                let save = join!("{0}, {1}", ability, t!(magic.dc_value, dc = needed));
                t!(magic.saves_with, name, save)
            }
            None => t!(magic.saves_against, name, save),
        })
    }
}

/// All whom the effect could be aimed at, starting with one side.
pub fn groups(campaign: &Campaign, effect: &Effect, is_magical: bool, first: Side) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let sides = [first, first.other()].into_iter();
    for creature in sides.flat_map(|side| campaign.candidates(effect, side)) {
        let band = match creature {
            Creature::Foe(band, _) if band.side() == Side::Monsters => Some(band),
            _ => None,
        };
        let candidate = Candidate {
            fighter: creature.fighter(),
            name: creature.name(),
            hit_points: creature.hit_points(),
            side: creature.side(),
            maximum: creature.maximum(&campaign.rules),
            is_open: !effect.is_automated() || creature.is_open_to(effect, is_magical),
            other_save: effect.threat().and_then(|threat| {
                let saving = creature.saving(threat, &campaign.rules);
                (saving.save != threat.category.into()).then_some(saving)
            }),
        };
        let id = band.map(|band| band.id);
        match groups.last_mut() {
            Some(group) if group.band == id => group.members.push(candidate),
            _ => groups.push(Group {
                band: id,
                name: band
                    .map(|band| band.monster.name.clone())
                    .unwrap_or_default(),
                members: vec![candidate],
            }),
        }
    }
    groups
}

#[component]
pub fn Targets(
    groups: Memo<Vec<Group>>,
    /// In the order of ticking.
    ticked: RwSignal<Vec<Fighter>>,
    /// One tick more than this takes the place of the oldest.
    #[prop(optional, into)]
    most: Signal<Option<i64>>,
) -> impl IntoView {
    let key = |group: &Group| group.band.map_or(String::new(), |band| band.to_string());
    view! {
        <Each each=move || groups.get() key let:group>
            <GroupChips group ticked most />
        </Each>
    }
}

#[component]
fn GroupChips(
    group: Signal<Group>,
    ticked: RwSignal<Vec<Fighter>>,
    most: Signal<Option<i64>>,
) -> impl IntoView {
    let name = move || match group.read().band {
        Some(_) => text(&group.read().name),
        None => t!(common.party),
    };
    let count = move || group.read().members.len();
    let fighters = move || Vec::from_iter(group.read().members.iter().map(|each| each.fighter));
    let has_all = Memo::new(move |_| {
        let ticked = ticked.read();
        fighters().iter().all(|each| ticked.contains(each))
    });
    let toggle_all = move |_| {
        let (fighters, had_all) = (fighters(), has_all.get());
        ticked.update(|ticked| {
            ticked.retain(|each| !fighters.contains(each));
            if !had_all {
                ticked.extend(fighters);
            }
        });
    };
    let all = move || t!(common.all_count, count = count());
    let limit = RwSignal::new(AT_A_TIME);
    let shown = move || Vec::from_iter(group.read().members.iter().take(limit.get()).cloned());
    let hidden = move || count().saturating_sub(limit.get());
    let saves = Memo::new(move |_| {
        let members = &group.read().members;
        listed(
            &Vec::from_iter(members.iter().filter_map(Candidate::save_in_words)),
            " · ",
        )
    });
    let key = |candidate: &Candidate| {
        let (Fighter::Character(id) | Fighter::Foe(id)) = candidate.fighter;
        id
    };
    view! {
        <div class="targets" role="group" aria-label=name>
            <h3>{name}</h3>
            <Show when={move || most.get().is_none() && count() > 1}>
                <Chip pressed=has_all class:all=true attr:aria-label=move || join!("{0}: {1}", all(), name()) on:click=toggle_all>
                    {all}
                </Chip>
            </Show>
            <div class="ticks">
                <Each each=shown key let:candidate>
                    <Tick candidate ticked most />
                </Each>
            </div>
            <Show when=move || !saves.read().is_empty()>
                <p class="hint wide">{saves}</p>
            </Show>
            <Show when={move || hidden() > 0}>
                <Button class:wide=true on:click=move |_| *limit.write() += AT_A_TIME>
                    {move || t!(common.left_more_show, left = hidden())}
                </Button>
            </Show>
        </div>
    }
}

#[component]
fn Tick(
    candidate: Signal<Candidate>,
    ticked: RwSignal<Vec<Fighter>>,
    most: Signal<Option<i64>>,
) -> impl IntoView {
    let fighter = candidate.read_untracked().fighter;
    let pressed = Memo::new(move |_| ticked.read().contains(&fighter));
    let toggle = move |_| {
        let (was_ticked, most) = (pressed.get(), most.get());
        ticked.update(|ticked| {
            if was_ticked {
                return ticked.retain(|each| *each != fighter);
            }
            ticked.push(fighter);
            if most.is_some_and(|most| ticked.len() as i64 > most) {
                ticked.remove(0);
            }
        });
    };
    let preferences = use_preferences();
    let state = move || {
        let candidate = candidate.read();
        if candidate.is_open {
            let is_known = preferences.audience().sees_hit_points(candidate.side);
            health(candidate.hit_points, candidate.maximum, is_known)
        } else {
            t!(effects.unaffected)
        }
    };
    view! {
        <Chip pressed class:unaffected=move || !candidate.read().is_open on:click=toggle>
            <span>{move || text(&candidate.read().name)}</span>
            " "
            <small>{state}</small>
        </Chip>
    }
}

/// Whom it is aimed at, in a few words.
pub fn aimed_at(targets: &[Fighter], campaign: &Campaign) -> String {
    match targets {
        [] => t!(effects.no_target_only_roll),
        [one] => t!(
            effects.on_name,
            name = campaign.name_of(*one).unwrap_or_default()
        ),
        _ => t!(effects.on_count_targets, count = targets.len()),
    }
}

/// It stays in view, however long the list above it.
#[component]
pub fn ResolveButton(
    #[prop(into)] action: TextProp,
    #[prop(into)] whom: TextProp,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="resolve">
            <DoneButton on_done>
                <span>{move || action.get()}</span>
                " "
                <small>{move || whom.get()}</small>
            </DoneButton>
        </div>
    }
}
