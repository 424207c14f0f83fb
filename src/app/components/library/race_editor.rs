//! Editing a race. Its level limits and bonuses come from a pack's file, and are kept.

use super::distance::in_local_units;
use super::features::FeatureFields;
use super::menus::{GameMenu, ListSwitch};
use super::scores::AbilityFields;
use crate::app::prelude::*;
use six_twenties::content::race::Race;
use six_twenties::rules::equipment::FULL_MOVEMENT;

#[component]
pub fn RaceEditor(value: Model<Race>) -> impl IntoView {
    let movement = value.part(
        |race| race.movement.unwrap_or(FULL_MOVEMENT),
        |race, feet| race.movement = Some(feet),
    );
    view! {
        <div class="columns filled">
            <Card title=t!(common.race)>
                <div class="fields">
                    <WordsField label=t!(common.name) value=part!(value.name) class:wide=true />
                    <GameMenu value=part!(value.game) />
                    <NumberField label=t!(library.movement_each_turn) value=in_local_units(movement) range=0..=2_999 />
                </div>
                <ListSwitch label=t!(library.only_own_list_classes) value=part!(value.classes) />
                <ListSwitch label=t!(library.has_level_limits) value=part!(value.limits) />
                <Fold title=t!(library.added_to_scores)>
                    <AbilityFields value=part!(value.adjustments) signed=true />
                </Fold>
                <Fold title=t!(library.lowest_scores)>
                    <AbilityFields value=part!(value.minimums) />
                </Fold>
                <Fold title=t!(library.highest_scores)>
                    <AbilityFields value=part!(value.maximums) />
                    <p class="hint">{t!(library.zero_is_no_limit)}</p>
                </Fold>
            </Card>
            <FeatureFields title=t!(common.special_abilities) value=part!(value.features) />
        </div>
    }
}
