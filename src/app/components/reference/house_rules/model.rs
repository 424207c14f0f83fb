//! The open campaign's house rules, for fields to edit.

use crate::app::prelude::*;
use six_twenties::rules::house_rules::HouseRules;

pub fn rules_model() -> Model<HouseRules> {
    let game = use_game();
    game.model(
        move || HouseRules::clone(&game.rules()),
        |rules| Command::ChangeRules {
            rules: Arc::new(rules),
        },
    )
}

/// Whether the open campaign offers a pack.
pub fn pack_switch(id: &str) -> Model<bool> {
    offers_pack(rules_model(), id)
}

pub(super) fn offers_pack(rules: Model<HouseRules>, id: &str) -> Model<bool> {
    let (sought, id) = (id.to_string(), id.to_string());
    rules.part(
        move |rules| !rules.packs_off.contains(&sought),
        move |rules, on| {
            rules.packs_off.retain(|each| *each != id);
            rules.packs_off.extend((!on).then(|| id.clone()));
        },
    )
}
