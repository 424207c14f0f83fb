//! What was understood of the form.

use super::form::Form;
use crate::app::prelude::*;
use six_twenties::campaign::gear::Wielding;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::knacks::Opponent;
use six_twenties::rules::house_rules::ArmourClassStyle::{self, Ascending, Descending};
use six_twenties::rules::house_rules::HouseRules;

#[component]
pub fn Preview(form: Form) -> impl IntoView {
    let game = use_game();
    let faults = Memo::new(move |_| {
        let faults = form.reading.get().faults.into_iter();
        let refusal = form.character.get().err().map(|refusal| text(&refusal));
        Vec::from_iter(
            faults
                .filter_map(|(blank, _)| form.fault(blank))
                .chain(refusal),
        )
    });
    let lines = move || {
        let lines = form
            .character
            .get()
            .map(|character| findings(&character, form.style(), &game.rules()));
        lines
            .into_iter()
            .flatten()
            .map(|line| view! { <li>{line}</li> })
            .collect_view()
    };
    view! {
        <Card title=t!(characters.understood)>
            <ul class="findings">{lines}</ul>
            <Show when=move || !faults.read().is_empty()>
                <Notice message=move || listed(&faults.get(), " ") class:alert=true />
            </Show>
        </Card>
    }
}

fn findings(character: &Character, style: ArmourClassStyle, rules: &HouseRules) -> Vec<String> {
    let mut lines = vec![calling(character)];
    let classes = character.classes().map(|class| (&class.id, &class.name));
    let race = character.race.iter().map(|race| (&race.id, &race.name));
    for (id, name) in classes.chain(race).filter(|(_, name)| !name.is_empty()) {
        lines.push(if id.is_empty() {
            t!(characters.kept_as_typed, name)
        } else {
            t!(characters.found_in_library, name)
        });
    }
    if !character.game.ac_only_ascends() {
        let (ac, bonus) = (
            character.armour_class(rules).0,
            character.stat(Stat::LevelBonus, rules),
        );
        let upward = if style == Descending {
            Ascending
        } else {
            style
        };
        lines.extend([
            t!(
                characters.ac_both_ways,
                descending = Descending.show(ac),
                ascending = upward.show(ac)
            ),
            t!(
                characters.attack_both_ways,
                thaco = Descending.show(bonus),
                bonus = signed(upward.show(bonus))
            ),
        ]);
    } else {
        lines.push(t!(common.ac_value, ac = character.armour_class(rules).0));
    }
    // The type of armour is never guessed from AC, so a wrong one must show.
    let range = critical_range(character.target(rules).critical_from);
    lines.push(t!(
        characters.armour_and_range,
        armour = character.armour_type(),
        range
    ));
    let wieldings = character.wieldings().into_iter();
    lines.extend(wieldings.filter_map(|wielding| weapon(character, wielding, style, rules)));
    let gold = character.purse.banked;
    lines.extend((gold.0 > 0).then(|| t!(characters.gold_left_at_home, gold)));
    lines
}

/// With every bonus counted in.
fn weapon(
    character: &Character,
    wielding: Wielding,
    style: ArmourClassStyle,
    rules: &HouseRules,
) -> Option<String> {
    let against = |large| {
        let foe = Opponent {
            large,
            monster: None,
        };
        character.attack_on(foe, wielding, 0, rules).ok()
    };
    let (usual, large) = (against(false)?, against(true)?);
    let total = style.show(usual.level_bonus + usual.personal_bonus);
    let mut parts = vec![match style {
        Descending => join!("THAC0 {0}", total),
        _ => t!(effects.bonus_to_hit, bonus = signed(total)),
    }];
    let other = large
        .damage
        .filter(|dice| Some(dice) != usual.damage.as_ref());
    parts.extend(
        usual
            .damage
            .map(|dice| t!(characters.damage_dice, damage = dice.to_string())),
    );
    parts.extend(other.map(|dice| t!(characters.against_large, damage = dice.to_string())));
    Some(join!(
        "{0}: {1}",
        wielding_name(character, wielding),
        listed(&parts, ", ")
    ))
}
