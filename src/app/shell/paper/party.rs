//! The party, for the referee's screen.

use super::figures::{checks, figure, standing};
use super::layout::{Listing, PrintedPage};
use crate::app::components::character::{ConditionBadges, LevelBadge, level_bonus_name};
use crate::app::prelude::*;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::proficiency::Proficiency;
use six_twenties::units::Ability;

#[component]
pub fn PrintedParty(save: Arc<Save>) -> impl IntoView {
    let campaign = &save.campaign;
    let (title, subtitle) = (campaign_name(campaign), date(campaign.time));
    let grid = |(head, rows): Table| view! { <Grid head rows /> };
    let tables = tables(&campaign.characters, &campaign.rules)
        .into_iter()
        .map(grid)
        .collect_view();
    let about = |character: &Arc<Character>| {
        let mut parts = standing(character);
        if character.exceptional > 0 {
            let strength = character.written_score(Ability::Strength);
            parts.push(join!("{0}\u{a0}{1}", Ability::Strength, strength));
        }
        parts.push(text(&character.life.activity));
        parts.push(spell_points(character, &campaign.rules));
        parts.extend(checks(character, Proficiency::Proficient, &campaign.rules));
        let (title, character) = (character_name(character), Signal::stored(character.clone()));
        view! {
            <Listing title parts>
                <ConditionBadges character>
                    <LevelBadge character />
                </ConditionBadges>
            </Listing>
        }
    };
    let members = campaign.characters.iter().map(about).collect_view();
    let treasure = vec![hoard_in_words(&campaign.hoard)];
    view! {
        <PrintedPage title subtitle>
            {tables}
            <div class="flowing">{members}</div>
            <Listing title=t!(common.shared_treasure) parts=treasure />
        </PrintedPage>
    }
}

/// Its head, and its rows.
type Table = (Vec<String>, Vec<Vec<String>>);

/// Games with other saves need other columns.
fn tables(characters: &[Arc<Character>], rules: &HouseRules) -> Vec<Table> {
    let mut tables: Vec<Table> = Vec::new();
    for character in characters {
        let (head, row) = (headings(character), figures(character, rules));
        match tables.iter_mut().find(|(each, _)| *each == head) {
            Some((_, rows)) => rows.push(row),
            None => tables.push((head, vec![row])),
        }
    }
    tables
}

fn headings(character: &Character) -> Vec<String> {
    let mut head = vec![
        t!(common.name),
        t!(common.hp),
        t!(common.ac),
        t!(common.critted_on),
        level_bonus_name(character),
        t!(common.movement),
    ];
    head.extend(character.game.saves.iter().map(InWords::in_words));
    head
}

fn figures(character: &Character, rules: &HouseRules) -> Vec<String> {
    let stat = |stat: Stat| figure(character, stat, rules);
    let mut cells = vec![
        character_name(character),
        join!(
            "{0}/{1}",
            character.hit_points.current,
            character.maximum(rules)
        ),
        armour_class(character.armour_class(rules)),
        critical_range(character.target(rules).critical_from),
        stat(Stat::LevelBonus),
        stat(Stat::Movement),
    ];
    let saves = character.game.saves.iter();
    cells.extend(saves.map(|save| stat(Stat::of_save_kind(*save))));
    cells
}
