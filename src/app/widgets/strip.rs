//! The twenty faces of the d20, and what each would do to this target.

use crate::app::prelude::*;
use six_twenties::rules::attack::{Attack, Blow, Target};
use six_twenties::rules::house_rules::HouseRules;

/// Tapping a face enters a real die.
pub fn strip(attack: &Attack, target: &Target, rules: &HouseRules, command: Command) -> Node {
    let face = |blow: Blow| {
        let verdict = match target.ac {
            _ if !blow.hit => t!("miss"),
            None => t!("AC {0}", rules.ac_style.show(blow.reaches.0)),
            Some(_) if blow.critical => t!("crit"),
            Some(_) => t!("hit"),
        };
        let mut spoken = vec![text(&blow.face), verdict.clone()];
        spoken.extend(blow.threshold.then(|| t!("threshold")));
        spoken.extend((blow.critical && target.ac.is_none()).then(|| t!("critical")));
        let command = command.clone();
        bare_button(if blow.hit && target.ac.is_some() {
            "hit"
        } else {
            ""
        })
        .class_if(!blow.hit, "miss")
        .class_if(blow.critical, "critical")
        .label(listed(&spoken, ", "))
        .kid(tag("b", text(&blow.face)))
        .say(" ".into())
        .kid(tag("small", verdict))
        .when(blow.threshold, || Icon::Threshold.node().class("threshold"))
        .when(blow.critical, || Icon::Critical.node())
        .tap(move || store::act_on_face(command.clone(), blow.face))
    };
    let faces = div("strip")
        .set("role", "group")
        .label(t!("The face on your d20"))
        .kids(attack.strip(target, rules).into_iter().map(face));
    let key = |icon: Icon, label: Text| el("span").kid(icon.node()).say(label);
    let legend = div("legend")
        .kid(tag("span", t!("Tap the face you rolled.")))
        .when(rules.threshold_matters(), || {
            key(Icon::Threshold, t!("threshold"))
        })
        .kid(key(Icon::Critical, t!("critical")));
    stack().kid(faces).kid(legend).kid(
        action(Icon::Dice, t!("Roll the attack"))
            .primary()
            .does(command),
    )
}

/// The bonuses and damage of an attack, kept apart as the rule needs them.
pub fn summary(attack: &Attack) -> Node {
    let damage = attack.damage.as_ref().map_or_else(
        || t!("no damage"),
        |damage| join!("{0} · {1}", damage.to_string(), attack.weapon),
    );
    let level = join!(
        "{0} {1}",
        level_bonus_label(),
        level_bonus(attack.level_bonus)
    );
    hint(listed(
        &[
            damage,
            level,
            t!("personal {0}", signed(attack.personal_bonus)),
        ],
        " · ",
    ))
}
