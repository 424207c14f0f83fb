//! The party, for the referee's screen.

use super::layout::{Listing, PrintedPage};
use crate::app::components::character::ConditionBadges;
use crate::app::prelude::*;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::units::SavingThrow;

#[component]
pub fn PrintedParty(save: Arc<Save>) -> impl IntoView {
    let campaign = &save.campaign;
    let (title, subtitle) = (campaign_name(campaign), date(campaign.time));
    let mut head = vec![
        t!(common.name),
        t!(common.hp),
        t!(common.ac),
        t!(common.critted_on),
        level_bonus_label(),
        t!(common.movement),
    ];
    head.extend(names::<SavingThrow>());
    let rows = Vec::from_iter(
        campaign
            .characters
            .iter()
            .map(|character| figures(character, &campaign.rules)),
    );
    let about = |character: &Arc<Character>| {
        let parts = vec![
            calling(character),
            t!(common.xp_value, xp = character.xp),
            text(&character.life.activity),
            spell_points(character, &campaign.rules),
        ];
        let (title, character) = (character_name(character), Signal::stored(character.clone()));
        view! {
            <Listing title parts>
                <ConditionBadges character />
            </Listing>
        }
    };
    let members = campaign.characters.iter().map(about).collect_view();
    let treasure = vec![hoard_in_words(&campaign.hoard)];
    view! {
        <PrintedPage title subtitle>
            <Grid head rows />
            <div class="flowing">{members}</div>
            <Listing title=t!(common.shared_treasure) parts=treasure />
        </PrintedPage>
    }
}

fn figures(character: &Character, rules: &HouseRules) -> Vec<String> {
    let stat = |stat: Stat| character.stat(stat, rules);
    let mut cells = vec![
        character_name(character),
        join!(
            "{0}/{1}",
            character.hit_points.current,
            character.maximum(rules)
        ),
        armour_class(character.armour_class(rules)),
        critical_range(character.target(rules).critical_from),
        level_bonus(stat(Stat::LevelBonus)),
        text(&stat(Stat::Movement)),
    ];
    cells.extend(
        SavingThrow::VARIANTS
            .iter()
            .map(|save| text(&stat(Stat::of_save(*save)))),
    );
    cells
}
