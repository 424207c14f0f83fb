//! One fighter's attack: a tap on a target makes it, and so does a face of the strip.

use super::targets::{Marks, TargetButtons};
use crate::app::components::character::{EdgeField, EdgeHint};
use crate::app::components::reference::{AttackSummary, Strip};
use crate::app::prelude::*;
use six_twenties::campaign::combat::{Arms, Bout};
use six_twenties::campaign::creature::Creature;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::gear::Wielding;
use six_twenties::campaign::state::Campaign;
use six_twenties::campaign::turns::Attackers;
use six_twenties::engine::{Clash, FullAttack};
use six_twenties::rules::damage::Share;
use six_twenties::units::whole;

/// Something to attack with: a weapon, a whole routine, or one blow of a routine.
#[derive(Clone, PartialEq)]
struct Means {
    name: String,
    /// None for several blows, which one d20 cannot stand for.
    blow: Option<Arms>,
    routine: Option<i64>,
    /// It is what the fighter would use unless told otherwise.
    is_usual: bool,
}

impl Means {
    fn wielding(&self) -> Option<Wielding> {
        match self.blow {
            Some(Arms::Wielded(wielding)) => Some(wielding),
            _ => None,
        }
    }
}

fn all_means(campaign: &Campaign, attacker: Creature) -> Vec<Means> {
    let usual = campaign.usual_routine(attacker).unwrap_or_default();
    let is_usual = |arms: &Arms| usual.first() == Some(arms);
    let monster = match attacker {
        Creature::Foe(band, _) => &band.monster,
        Creature::Character(character) => {
            let weapon = |wielding| Means {
                name: wielding_name(character, wielding),
                blow: Some(Arms::Wielded(wielding)),
                routine: None,
                is_usual: is_usual(&Arms::Wielded(wielding)),
            };
            return character.wieldings().into_iter().map(weapon).collect();
        }
    };
    let mut all = Vec::new();
    for number in monster.routines() {
        let blows = Vec::from_iter(monster.routine(number).cloned().map(Arms::Natural));
        let is_single =
            matches!(&blows[..], [Arms::Natural(only)] if only.mean_count() == Ok(whole(1)));
        all.push(Means {
            name: routine_name(monster, number),
            blow: blows.first().filter(|_| is_single).cloned(),
            routine: Some(number),
            is_usual: blows.first().is_some_and(is_usual),
        });
        let parts = monster.routine(number).filter(|_| !is_single);
        all.extend(parts.map(|attack| Means {
            name: t!(fight.attack_once, attack = blow_name(attack)),
            blow: Some(Arms::Natural(attack.clone())),
            routine: None,
            is_usual: false,
        }));
    }
    all
}

/// What the referee has chosen so far.
#[derive(Clone, PartialEq)]
struct Plan {
    attacker: Fighter,
    means: Option<Means>,
    /// The one that the strip is drawn against.
    defender: Option<Fighter>,
    situational: i64,
    /// With none, those who are good at Catch Object try it.
    catches: Option<bool>,
    harms_anyway: bool,
}

impl Plan {
    fn clash(&self, campaign: &Campaign, defender: Fighter) -> Option<Clash> {
        Some(Clash {
            attacker: self.attacker,
            arms: self.means.clone()?.blow?,
            defender,
            situational: self.situational,
            catches: self.catches.unwrap_or(campaign.is_a_catcher(defender)),
            harms_anyway: self.harms_anyway,
        })
    }

    /// The whole turn, unless something was chosen that only one blow can have.
    fn command(&self, campaign: &Campaign, defender: Fighter) -> Command {
        let is_a_turn = |means: &Means| means.wielding().is_some() || means.routine.is_some();
        let is_plain = self.catches.is_none() && !self.harms_anyway;
        match self.clash(campaign, defender) {
            Some(clash) if !(is_plain && self.means.as_ref().is_some_and(is_a_turn)) => {
                Command::Attack { clash }
            }
            _ => Command::FullAttack {
                order: FullAttack {
                    attackers: Attackers::One(self.attacker),
                    target: Some(defender),
                    routine: self.means.as_ref().and_then(|means| means.routine),
                    wielding: self.means.as_ref().and_then(Means::wielding),
                    situational: self.situational,
                },
            },
        }
    }
}

fn character_of(game: Game, fighter: Fighter) -> Option<Arc<Character>> {
    match fighter {
        Fighter::Character(id) => game.character(id),
        Fighter::Foe(_) => None,
    }
}

/// The other side first, and under a fold the attacker's own.
#[component]
pub fn ChooseAttack(attacker: Fighter) -> impl IntoView {
    let game = use_game();
    let save = untrack(|| game.save());
    let campaign = &save.campaign;
    let Ok(creature) = campaign.creature(attacker) else {
        return ().into_any();
    };
    let title = t!(fight.name_attacks, name = creature.name());
    let hindrance = campaign.cannot_attack(creature);
    let all = all_means(campaign, creature);
    let plan = Model::draft(Plan {
        attacker,
        means: all.iter().find(|means| means.is_usual).cloned(),
        defender: campaign.next_target(creature).map(Creature::fighter),
        situational: 0,
        catches: None,
        harms_anyway: false,
    });
    let enemies = Marks::on(creature.side().other(), None);
    let allies = Marks::on(creature.side(), Some(attacker));
    let on_choose = Callback::new(move |defender| {
        game.dispatch(game.with(|campaign| plan.get().command(campaign, defender)));
    });
    let clash = move || {
        let plan = plan.get();
        game.with(|campaign| plan.clash(campaign, plan.defender?))
    };
    let blows = game.select(move |campaign| {
        let wielding = plan.get().means?.wielding()?;
        let routine = campaign.routine(campaign.creature(attacker).ok()?, None, Some(wielding));
        Some(routine.ok()?.len()).filter(|blows| *blows > 1)
    });
    view! {
        <Leaf title>
            {hindrance.map(|why| view! { <Notice message=text(&why) /> })}
            <MeansSegments all value=part!(plan.means) />
            <Given value=move || character_of(game, attacker) let:character>
                <EdgeField character />
            </Given>
            <div class="row bottom">
                <Stepper label=t!(common.situational) value=part!(plan.situational) range=MODIFIER />
                <p class="hint beside-field">{t!(fight.tap_target_attack)}</p>
            </div>
            <TargetButtons marks=enemies on_choose />
            <Given value=move || blows.get() let:number>
                <p class="hint">{move || t!(play.attacks_this_round, number = number.get())}</p>
            </Given>
            <Given value=clash let:clash>
                <DefenderSelect value=part!(plan.defender) enemies allies />
                <OneBlow plan clash />
            </Given>
            <Fold title=t!(fight.their_own_side)>
                <TargetButtons marks=allies on_choose />
            </Fold>
        </Leaf>
    }
    .into_any()
}

#[component]
fn MeansSegments(all: Vec<Means>, value: Model<Option<Means>>) -> impl IntoView {
    let options = Vec::from_iter(all.iter().map(|means| means.name.clone()));
    let all = StoredValue::new(all);
    let value = value.part(
        move |chosen| {
            let is_chosen = |means: &Means| Some(means) == chosen.as_ref();
            all.read_value().iter().position(is_chosen).unwrap_or(0)
        },
        move |chosen, place| *chosen = all.read_value().get(place).cloned(),
    );
    view! { <Segments label=t!(common.weapon) options value class:unlabelled=true /> }
}

#[component]
fn DefenderSelect(value: Model<Option<Fighter>>, enemies: Marks, allies: Marks) -> impl IntoView {
    let first = value.get_untracked();
    let choices = use_game().select(move |campaign| {
        let marks = enemies.shown.get().into_iter().chain(allies.shown.get());
        let mut choices = Vec::from_iter(marks.map(|mark| (mark.fighter, mark.name)));
        // In a crowd, the usual target may not be among those that are shown.
        if let Some(first) = first.filter(|first| choices.iter().all(|(each, _)| each != first)) {
            choices.push((first, text(&campaign.name_of(first).unwrap_or_default())));
        }
        choices
    });
    let options = Signal::derive(move || choices.get().into_iter().map(|(_, name)| name).collect());
    let value = value.part(
        move |chosen| {
            let place = choices
                .read()
                .iter()
                .position(|(each, _)| Some(*each) == *chosen);
            place.unwrap_or(0)
        },
        move |chosen, place| *chosen = choices.read().get(place).map(|(each, _)| *each),
    );
    view! { <Select label=t!(fight.enter_d20_against) options value /> }
}

/// The d20 strip, with what may stop the blow.
#[component]
fn OneBlow(plan: Model<Plan>, clash: Signal<Clash>) -> impl IntoView {
    let game = use_game();
    let bout = game.select(move |campaign| {
        let clash = clash.read();
        campaign.bout(
            clash.attacker,
            &clash.arms,
            clash.defender,
            clash.situational,
        )
    });
    let refused = move || {
        let why = move || bout.get().err().map(|why| text(&why)).unwrap_or_default();
        view! { <Alert message=why /> }
    };
    let harms_anyway = part!(plan.harms_anyway);
    let catches = Model::new(
        move || clash.read().catches,
        move |catches| _ = plan.update(|plan| plan.catches = Some(catches)),
    );
    let defence = move || {
        let only_by = game.with(|campaign| {
            let monster = campaign.creature(clash.read().defender).ok()?.monster()?;
            Some(monster.harmed_only_by.clone()).filter(|kinds| !kinds.is_empty())
        });
        match only_by {
            Some(kinds) => t!(common.harmed_only_by, banes = terms(&kinds)),
            None => t!(fight.attack_would_do),
        }
    };
    let attacker = Memo::new(move |_| character_of(game, clash.read().attacker));
    let as_proficiency =
        Memo::new(move |_| attacker.get().is_some_and(|each| each.game.proficiency));
    let fields = move |bout: Signal<Bout>| {
        let attack = Signal::derive(move || bout.read().attack.clone());
        let target = Signal::derive(move || bout.read().target);
        let rules = Signal::derive(move || game.rules());
        let command = Signal::derive(move || Command::Attack { clash: clash.get() });
        let helpless = move || {
            view! {
                <Button primary=true on:click=move |_| game.dispatch(command.get())>
                    {t!(fight.hit_without_roll)}
                </Button>
            }
        };
        view! {
            <AttackSummary attack as_proficiency />
            <Show when=move || bout.read().share == Share::Nothing>
                <Notice message=defence>
                    <Toggle label=t!(fight.attack_harms) value=harms_anyway />
                </Notice>
            </Show>
            <Show when=move || bout.read().can_be_caught>
                <Toggle label=t!(fight.target_tries_catch_object) value=catches />
            </Show>
            <Show when=move || !bout.read().is_certain fallback=helpless>
                <Strip attack target rules command />
                <Given value=move || attacker.get() let:character>
                    <EdgeHint character />
                </Given>
            </Show>
        }
    };
    view! { <Given value=move || bout.get().ok() fallback=refused children=fields /> }
}
