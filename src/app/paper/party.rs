//! The party, for the referee's screen.

use super::{page, section};
use crate::app::prelude::*;
use crate::app::screens::sheet::{self, vitals};
use crate::app::screens::table::{campaigns, hoard};
use six_twenties::campaign::stat::Stat;
use six_twenties::units::SavingThrow;

pub fn view() -> Node {
    let (campaign, rules) = (campaign(), rules());
    let line = |character: &Arc<Character>| {
        let stat = |stat: Stat| character.stat(stat, &rules);
        let mut cells = vec![
            sheet::name(character),
            join!(
                "{0}/{1}",
                character.hit_points.current,
                character.maximum(&rules)
            ),
            armour_class(character.armour_class(&rules)),
            critical_range(character.target(&rules).critical_from),
            level_bonus(stat(Stat::LevelBonus)),
            text(&stat(Stat::Movement)),
        ];
        cells.extend(
            SavingThrow::VARIANTS
                .iter()
                .map(|save| text(&stat(Stat::of_save(*save)))),
        );
        cells
    };
    let head = [
        vec![
            t!("Name"),
            t!("HP"),
            t!("AC"),
            t!("Critted on"),
            level_bonus_label(),
            t!("Movement"),
        ],
        names::<SavingThrow>(),
    ];
    let about = |character: &Arc<Character>| {
        let points = sheet::spell_points(character);
        let facts = [
            sheet::calling(character),
            t!("{0} XP", character.xp),
            text(&character.life.activity),
            points,
        ];
        section(sheet::name(character), facts.into()).kid(vitals::conditions(character))
    };
    page(campaigns::name(&campaign), date(campaign.time))
        .kid(table(
            &head.concat(),
            campaign.characters.iter().map(line).collect(),
        ))
        .kid(div("flowing").kids(campaign.characters.iter().map(about)))
        .kid(section(
            t!("Shared treasure"),
            vec![hoard::in_words(&campaign.hoard)],
        ))
}
