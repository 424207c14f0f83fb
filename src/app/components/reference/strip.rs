//! The twenty faces of the d20, and what each would do to this target.

use crate::app::prelude::*;
use six_twenties::rules::attack::{Attack, Blow, Target};
use six_twenties::rules::house_rules::HouseRules;

/// What the button of one face shows.
#[derive(Clone, Default, PartialEq)]
struct Outcome {
    verdict: String,
    spoken: String,
    class: &'static str,
    threshold: bool,
    critical: bool,
}

impl Outcome {
    fn of(blow: Blow, target: &Target, rules: &HouseRules) -> Self {
        let Blow {
            face,
            reaches,
            hit,
            threshold,
            critical,
        } = blow;
        let verdict = match target.ac {
            _ if !hit => t!(rules.miss),
            None => t!(common.ac_value, ac = rules.ac_style.show(reaches.0)),
            Some(_) if critical => t!(rules.crit),
            Some(_) => t!(rules.hit),
        };
        let class = match target.ac {
            _ if !hit => "miss",
            None if critical => "critical",
            None => "",
            Some(_) if critical => "hit critical",
            Some(_) => "hit",
        };
        let mut spoken = vec![text(&face), verdict.clone()];
        spoken.extend(threshold.then(|| t!(rules.threshold_inline)));
        spoken.extend((critical && target.ac.is_none()).then(|| t!(rules.critical_inline)));
        Outcome {
            verdict,
            spoken: listed(&spoken, ", "),
            class,
            threshold,
            critical,
        }
    }
}

#[component]
fn FaceButton(face: i64, outcome: Memo<Outcome>) -> impl IntoView {
    let marks = move || {
        let Outcome {
            threshold,
            critical,
            ..
        } = *outcome.read();
        view! {
            {threshold.then(|| view! { <Glyph icon=Icon::Threshold class:threshold=true /> })}
            {critical.then(|| view! { <Glyph icon=Icon::Critical /> })}
        }
    };
    view! {
        <button
            type="button"
            class=move || outcome.read().class
            aria-label=move || outcome.read().spoken.clone()
        >
            <b>{text(&face)}</b>
            " "
            <small>{move || outcome.read().verdict.clone()}</small>
            {marks}
        </button>
    }
}

/// Tapping a face enters a real die.
#[component]
pub fn Strip(
    #[prop(into)] attack: Signal<Attack>,
    #[prop(into)] target: Signal<Target>,
    #[prop(into)] rules: Signal<Arc<HouseRules>>,
    #[prop(into)] command: Signal<Command>,
    /// False where the screen has "Roll the attack" elsewhere.
    #[prop(default = true)]
    with_roll: bool,
) -> impl IntoView {
    let game = use_game();
    let outcomes = Memo::new(move |_| {
        let (target, rules) = (target.get(), rules.get());
        let blows = attack.read().strip(&target, &rules);
        Vec::from_iter(
            blows
                .into_iter()
                .map(|blow| Outcome::of(blow, &target, &rules)),
        )
    });
    let button = move |(place, face): (usize, i64)| {
        let outcome = Memo::new(move |_| outcomes.read().get(place).cloned().unwrap_or_default());
        view! { <FaceButton face outcome on:click=move |_| game.dispatch_with_face(command.get(), face) /> }
    };
    view! {
        <div class="stack">
            <div class="strip" role="group" aria-label=t!(rules.face_on_d20)>
                {(1..=20).enumerate().map(button).collect_view()}
            </div>
            <div class="legend">
                <span>{t!(rules.tap_face_you_rolled)}</span>
                <Show when=move || rules.read().threshold_matters()>
                    <span>
                        <Glyph icon=Icon::Threshold />
                        <Term word=t!(rules.threshold_inline) meaning=threshold_meaning() section="attacks" />
                    </span>
                </Show>
                <span>
                    <Glyph icon=Icon::Critical />
                    {t!(rules.critical_inline)}
                </span>
            </div>
            <Show when=move || with_roll>
                <Button icon=Icon::Dice primary=true on:click=move |_| game.dispatch(command.get())>
                    {t!(common.roll_the_attack)}
                </Button>
            </Show>
        </div>
    }
}

fn threshold_meaning() -> String {
    t!(rules.threshold_20_minus_attackers)
}

/// The bonuses and damage of an attack, kept apart as the rule needs them.
#[component]
pub fn AttackSummary(
    #[prop(into)] attack: Signal<Attack>,
    /// The attacker's game calls the level bonus so.
    #[prop(optional, into)]
    as_proficiency: Signal<bool>,
) -> impl IntoView {
    let summary = move || {
        let attack = attack.read();
        let damage = match &attack.damage {
            Some(damage) => join!("{0} · {1}", damage.to_string(), attack.weapon),
            None => t!(rules.no_damage),
        };
        let (name, bonus) = if as_proficiency.get() {
            (t!(play.proficiency), signed(attack.level_bonus))
        } else {
            (level_bonus_label(), level_bonus(attack.level_bonus))
        };
        let level = join!("{0} {1}", name, bonus);
        listed(
            &[
                damage,
                level,
                t!(rules.personal_bonus, bonus = signed(attack.personal_bonus)),
            ],
            " · ",
        )
    };
    view! { <p class="hint">{summary}</p> }
}
