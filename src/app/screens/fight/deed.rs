//! The buttons that are tapped every round, and what they say.

use crate::app::prelude::*;
use six_twenties::campaign::combat::Arms;
use six_twenties::campaign::creature::Creature;
use six_twenties::campaign::state::Campaign;
use six_twenties::campaign::turns::Attackers;

#[derive(Clone, Default, PartialEq)]
pub struct Deed {
    pub title: String,
    pub detail: String,
    pub is_done: bool,
    /// A tap would be refused, with the reason.
    pub is_barred: bool,
}

impl Deed {
    /// What one tap would make this fighter do.
    pub fn attack(campaign: &Campaign, attacker: Creature, routine: Option<i64>) -> Self {
        let arms = campaign.routine(attacker, routine, None);
        let first = arms.as_ref().ok().and_then(|arms| arms.first());
        let weapon = match (attacker, first) {
            (Creature::Character(character), Some(Arms::Wielded(wielding))) => {
                let name = wielding_name(character, *wielding);
                // The number comes first, since a long name is cut short.
                match arms.as_ref().map_or(0, Vec::len) {
                    blows @ 2.. => join!("{0}× {1}", blows, name),
                    _ => name,
                }
            }
            (Creature::Foe(band, _), Some(Arms::Natural(attack))) => {
                routine_name(&band.monster, attack.routine)
            }
            _ => t!(fight.no_weapon),
        };
        let hindrance = campaign
            .cannot_attack(attacker)
            .or_else(|| attacker.cannot_use(first?));
        let (stance, target) = (campaign.stance(attacker), campaign.next_target(attacker));
        let aim = target.map(|target| join!("→ {0}", target.name()));
        let (title, detail) = match &hindrance {
            Some(why) => (weapon, in_a_word(why)),
            None if first.is_none() => (weapon, String::new()),
            None if first.is_some_and(|arms| campaign.must_pick_up(attacker, arms)) => {
                (t!(fight.pick_up), weapon)
            }
            None if stance.extra_attack => (t!(common.extra_attack), aim.unwrap_or_default()),
            None => (weapon, aim.unwrap_or_default()),
        };
        Deed {
            title,
            detail,
            is_done: stance.is_spent(),
            is_barred: hindrance.is_some() || first.is_none() || target.is_none(),
        }
    }

    /// The attacks of all of a group who have yet to act.
    pub fn together(campaign: &Campaign, attackers: Attackers, title: String) -> Self {
        let waiting = campaign.waiting(attackers);
        let is_able = |each: &&Creature| campaign.cannot_attack(**each).is_none();
        let count = waiting.iter().filter(is_able).count();
        let hindrance = waiting
            .first()
            .and_then(|first| campaign.cannot_attack(*first));
        let detail = match hindrance {
            _ if count > 0 => t!(fight.yet_to_act[count], count),
            Some(why) if !campaign.has_begun(attackers) => in_a_word(&why),
            _ => t!(fight.nobody_left_act),
        };
        Deed {
            title,
            detail,
            is_done: false,
            is_barred: count == 0,
        }
    }
}

/// A button has no room for the whole reason, which a tap gives.
fn in_a_word(why: &Refusal) -> String {
    match why {
        Refusal::Dead { .. } => t!(common.dead),
        Refusal::Down { .. } => t!(fight.at_0_hp),
        Refusal::OutOfTheFight { .. } => t!(fight.out_fight),
        Refusal::Surprised { .. } => t!(fight.surprised),
        Refusal::CannotAct { condition, .. } => text(condition),
        Refusal::NoneLeft { .. } | Refusal::NothingToShoot { .. } => t!(fight.none_left),
        other => text(other),
    }
}

/// It keeps its size whatever it says.
#[component]
pub fn DeedButton(deed: Memo<Deed>) -> impl IntoView {
    view! {
        <Button class:deed=true class:barred=move || deed.with(|deed| deed.is_barred || deed.is_done)>
            <span>{move || deed.read().title.clone()}</span>
            " "
            <small>{move || deed.read().detail.clone()}</small>
            <Show when=move || deed.read().is_done>
                <Glyph icon=Icon::Done />
                <span class="unseen">{join!(", {0}", t!(fight.has_acted))}</span>
            </Show>
        </Button>
    }
}
