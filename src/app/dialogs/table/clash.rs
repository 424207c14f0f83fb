//! Choosing a target, and the d20 strip against it.

use crate::app::components::reference::{AttackSummary, Strip};
use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::campaign::combat::{Arms, Bout, Combatant, Targets};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::state::Campaign;
use six_twenties::content::monster::Bane;
use six_twenties::engine::Clash;
use six_twenties::rules::attack::{Attack, Target};
use std::cell::RefCell;

thread_local! {
    /// Who used which weapon last, so that it need not be picked each round.
    static LAST_USED: RefCell<Vec<(Fighter, Arms)>> = RefCell::default();
}

fn note_use(attacker: Fighter, arms: &Arms) {
    LAST_USED.with_borrow_mut(|used| {
        used.retain(|(user, _)| *user != attacker);
        used.push((attacker, arms.clone()));
    });
}

/// With the weapon that the attacker used last, or else the first.
fn usual_clash(
    campaign: &Campaign,
    attacker: Fighter,
    defender: Fighter,
) -> Result<Clash, Refusal> {
    let all = campaign.arms_of(attacker)?;
    let was_used =
        |arms: &&Arms| LAST_USED.with_borrow(|used| used.contains(&(attacker, (*arms).clone())));
    let arms = all
        .iter()
        .find(was_used)
        .or(all.first())
        .ok_or(Refusal::Gone)?
        .clone();
    let catches = campaign.is_a_catcher(defender);
    Ok(Clash {
        attacker,
        arms,
        defender,
        situational: 0,
        catches,
        harms_anyway: false,
    })
}

/// The other side first, and under a fold the attacker's own.
#[component]
pub fn ChooseTarget(attacker: Fighter) -> impl IntoView {
    let save = untrack(|| use_game().save());
    let campaign = &save.campaign;
    let title = t!(
        "{name} attacks",
        name = campaign.name_of(attacker).unwrap_or_default()
    );
    let hindrance = campaign
        .cannot_attack(attacker)
        .map(|why| view! { <Notice message=text(&why) /> });
    let Targets { enemies, allies } = campaign.targets(attacker);
    view! {
        <Leaf title>
            {hindrance}
            <TargetTiles attacker targets=enemies />
            <Fold title=t!("Their own side")>
                <TargetTiles attacker targets=allies />
            </Fold>
        </Leaf>
    }
}

#[component]
fn TargetTiles(attacker: Fighter, targets: Vec<Combatant>) -> impl IntoView {
    let (game, dialogs, toasts) = (use_game(), use_dialogs(), use_toasts());
    let aim = move |defender| match game.with(|campaign| usual_clash(campaign, attacker, defender))
    {
        Ok(clash) => dialogs.open(TableDialog::Attack(clash)),
        Err(refusal) => toasts.refuse(&refusal),
    };
    let tile = move |Combatant {
                         fighter,
                         name,
                         hit_points,
                         ..
                     }| {
        let label = t!("{hit_points} HP", hit_points);
        view! { <Tile label value=text(&name) class:half=true on:click=move |_| aim(fighter) /> }
    };
    view! { <div class="tiles">{targets.into_iter().map(tile).collect_view()}</div> }
}

#[component]
pub fn AttackRoll(clash: Clash) -> impl IntoView {
    let game = use_game();
    let name =
        |fighter| untrack(|| game.with(|campaign| campaign.name_of(fighter).unwrap_or_default()));
    let title = join!("{0} → {1}", name(clash.attacker), name(clash.defender));
    let clash = Model::draft(clash);
    let bout = game.select(move |campaign| {
        let Clash {
            attacker,
            arms,
            defender,
            situational,
            ..
        } = clash.get();
        campaign
            .bout(attacker, &arms, defender, situational)
            .map(Matchup::from)
            .map_err(|refusal| text(&refusal))
    });
    let refused = move || view! { <Alert message=move || bout.get().err().unwrap_or_default() /> };
    view! {
        <Leaf title>
            <Given value=move || bout.get().ok() fallback=refused let:matchup>
                <AttackFields clash matchup />
            </Given>
        </Leaf>
    }
}

/// What is shown of a [`Bout`].
#[derive(Clone, PartialEq)]
struct Matchup {
    attack: Attack,
    target: Target,
    can_be_caught: bool,
    lacks: Vec<Bane>,
}

impl From<Bout> for Matchup {
    fn from(
        Bout {
            attack,
            target,
            can_be_caught,
            lacks,
            ..
        }: Bout,
    ) -> Self {
        Matchup {
            attack,
            target,
            can_be_caught,
            lacks,
        }
    }
}

#[component]
fn AttackFields(clash: Model<Clash>, matchup: Signal<Matchup>) -> impl IntoView {
    let game = use_game();
    let attack = Signal::derive(move || matchup.get().attack);
    let target = Signal::derive(move || matchup.read().target);
    let rules = Signal::derive(move || game.rules());
    let command = Signal::derive(move || Command::Attack { clash: clash.get() });
    let (harms_anyway, catches) = (part!(clash.harms_anyway), part!(clash.catches));
    view! {
        <WeaponSegments clash />
        <div class="fields">
            <AttackSummary attack />
            <Stepper label=t!("Situational") value=part!(clash.situational) range=MODIFIER />
        </div>
        <Show when=move || !matchup.read().lacks.is_empty()>
            <Notice message=move || t!("Harmed only by: {banes}", banes = terms(&matchup.read().lacks))>
                <Toggle label=t!("This attack harms it") value=harms_anyway />
            </Notice>
        </Show>
        <Show when=move || matchup.read().can_be_caught>
            <Toggle label=t!("The target tries Catch Object") value=catches />
        </Show>
        <Strip attack target rules command />
    }
}

fn arms_name(campaign: &Campaign, attacker: Fighter, arms: &Arms) -> String {
    match (attacker, arms) {
        (_, Arms::Natural(attack)) => attack_name(attack),
        (Fighter::Character(id), Arms::Wielded(wielding)) => campaign
            .character(id)
            .map(|character| wielding_name(character, *wielding))
            .unwrap_or_default(),
        (Fighter::Foe(_), Arms::Wielded(_)) => String::new(),
    }
}

#[component]
fn WeaponSegments(clash: Model<Clash>) -> impl IntoView {
    let game = use_game();
    let attacker = clash.get_untracked().attacker;
    let all = game.select(move |campaign| campaign.arms_of(attacker).unwrap_or_default());
    let options = game.select(move |campaign| {
        Vec::from_iter(
            all.read()
                .iter()
                .map(|arms| arms_name(campaign, attacker, arms)),
        )
    });
    let value = part!(clash.arms).part(
        move |arms| all.read().iter().position(|each| each == arms).unwrap_or(0),
        move |arms, place| {
            if let Some(chosen) = all.read().get(place) {
                note_use(attacker, chosen);
                *arms = chosen.clone();
            }
        },
    );
    view! { <Segments label=t!("Weapon") options value class:unlabelled=true /> }
}
