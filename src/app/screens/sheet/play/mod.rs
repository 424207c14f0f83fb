//! The page that stays open during play. What a round of a fight needs comes
//! first, so that a phone shows it without scrolling.

mod aim;
mod attacks;
mod checks;
mod exploring;
mod notices;
mod proficiencies;
mod weapon;

use crate::app::components::character::{
    Companions, Defence, Remedies, StatTile, Vitals, level_bonus_name,
};
use crate::app::components::effects::ConditionList;
use crate::app::prelude::*;
use aim::Aim;
use attacks::{AttackCard, TargetCard};
use checks::{Abilities, LegendChecks, Saves};
use exploring::{ClassAbilities, Exploring};
use notices::{NoticeBadges, Notices};
use proficiencies::Checks;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::stat::Stat;

#[component]
pub fn PlayPage(character: Signal<Arc<Character>>) -> impl IntoView {
    let aim = Aim::new(character);
    let fighter = Fighter::Character(character.read_untracked().id);
    let is_legend = move || character.read().game.legend;
    let has_checks = move || character.read().game.proficiency;
    let old_school = move || view! { <Abilities character /> <Exploring character /> };
    view! {
        <div class="play">
            <div class="stack">
                <Vitals character>
                    <NoticeBadges character />
                </Vitals>
                <Show when=move || character.read().dead>
                    <Card title=t!(common.recovery)>
                        <Remedies character />
                    </Card>
                </Show>
                <AttackCard character aim />
                <Show when=move || !is_legend() fallback=move || view! { <LegendChecks character /> }>
                    <Saves character />
                </Show>
                <Notices character />
                <Show when=move || !is_legend()>
                    <TargetCard character aim />
                </Show>
            </div>
            <div class="stack">
                // A legend has little else for the second column.
                <Show when=is_legend>
                    <TargetCard character aim />
                </Show>
                <Defence character>
                    <StatTile label=move || level_bonus_name(&character.read()) character stat=Stat::LevelBonus />
                </Defence>
                <Card title=t!(sheet.conditions)>
                    <ConditionList fighter />
                </Card>
                <Show when=move || !character.read().companions.is_empty()>
                    <Companions character />
                </Show>
                <Show when=move || !is_legend()>
                    <Show when=has_checks fallback=old_school>
                        <Checks character />
                    </Show>
                    <ClassAbilities character />
                </Show>
            </div>
        </div>
    }
}
