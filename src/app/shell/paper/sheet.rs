//! A character on one page.

use super::figures::{checks, figure, standing};
use super::layout::{Listing, PrintedPage};
use crate::app::components::character::{ConditionBadges, LedgerSteps, level_bonus_name};
use crate::app::components::library::monster_in_full;
use crate::app::prelude::*;
use six_twenties::campaign::gear::Gear;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::class::Casting;
use six_twenties::content::knacks::Opponent;
use six_twenties::content::library::Library;
use six_twenties::rules::attack::{Blow, Target};
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::proficiency::Proficiency;
use six_twenties::rules::saving_throws::SaveKind;
use six_twenties::rules::skills::Skill;
use six_twenties::units::{Ability, GameTime};

#[component]
pub fn PrintedSheet(
    character: Arc<Character>,
    rules: Arc<HouseRules>,
    time: GameTime,
) -> impl IntoView {
    let title = character_name(&character);
    let subtitle = listed(&[standing(&character), vec![date(time)]].concat(), " · ");
    let badged = Signal::stored(character.clone());
    let reckoning = Signal::stored(character.reckon(&rules));
    let faces = (1..=20_i64).map(|face| text(&face));
    let head = Vec::from_iter([t!(paper.ac_hit_each_face)].into_iter().chain(faces));
    view! {
        <PrintedPage title subtitle>
            <Tiles figures=abilities(&character) />
            <Tiles figures=vitals(&character, &rules) />
            <Tiles figures=saves(&character, &rules) />
            <Grid head rows=attacks(&character, &rules) />
            <div class="flowing">
                <section>
                    <h2>{t!(common.hit_point_ledger)}</h2>
                    <LedgerSteps reckoning />
                    <ConditionBadges character=badged />
                </section>
                <Listing title=t!(common.abilities) parts=bonuses(&character, &rules) />
                <Listing title=t!(common.skills) parts=skills(&character, &rules) />
                <Listing title=t!(common.magic) parts=magic(&character, &rules) />
                <Listing title=t!(common.class_abilities) parts=features(&character, &use_game().library()) />
                <Listing title=t!(common.gear) parts=gear(&character) />
                <Listing title=t!(common.coins) parts=purse(&character) />
                <Listing title=t!(common.companions) parts=companions(&character) />
            </div>
            <section class="notes">
                <h2>{t!(common.notes)}</h2>
                <p>{text(&character.notes)}</p>
            </section>
        </PrintedPage>
    }
}

/// Labels with their values.
type Figures = Vec<(String, String)>;

#[component]
fn Tiles(figures: Figures) -> impl IntoView {
    let tile = |(label, value): (String, String)| view! { <PlainTile label value /> };
    view! { <div class="tiles">{figures.into_iter().map(tile).collect_view()}</div> }
}

fn abilities(character: &Character) -> Figures {
    let figure = |ability: &Ability| {
        let (score, modifier) = (
            character.written_score(*ability),
            signed(character.modifier(*ability)),
        );
        let value = if character.game.legend {
            modifier
        } else if character.game.tables_only {
            score
        } else {
            join!("{0} ({1})", score, modifier)
        };
        (text(ability), value)
    };
    Ability::VARIANTS.iter().map(figure).collect()
}

/// What the scores give, where no modifier says it.
fn bonuses(character: &Character, rules: &HouseRules) -> Vec<String> {
    let abilities = Ability::VARIANTS
        .iter()
        .filter(|_| character.game.tables_only);
    abilities
        .flat_map(|ability| character.bonuses_of(*ability))
        .map(|bonus| {
            join!(
                "{0}\u{a0}{1}",
                bonus,
                figure(character, Stat::of_bonus(bonus), rules)
            )
        })
        .collect()
}

fn vitals(character: &Character, rules: &HouseRules) -> Figures {
    let hit_dice = Vec::from_iter(character.classes().map(|class| text(&class.hit_die)));
    vec![
        (
            t!(common.hit_points),
            join!(
                "{0}/{1}",
                character.hit_points.current,
                character.maximum(rules)
            ),
        ),
        (t!(common.hit_die), listed(&hit_dice, "/")),
        (t!(common.ac), armour_class(character.armour_class(rules))),
        (
            t!(common.critted_on),
            critical_range(character.target(rules).critical_from),
        ),
        (
            level_bonus_name(character),
            figure(character, Stat::LevelBonus, rules),
        ),
        (
            t!(common.movement),
            figure(character, Stat::Movement, rules),
        ),
    ]
}

fn saves(character: &Character, rules: &HouseRules) -> Figures {
    let tile = |save: &SaveKind| {
        let stat = Stat::of_save_kind(*save);
        // A save by ability must not be taken for the ability itself.
        let name = save
            .ability()
            .map_or(text(save), |_| stat_name(character, stat));
        (name, figure(character, stat, rules))
    };
    character.game.saves.iter().map(tile).collect()
}

/// The d20 strip of each weapon, since it is what replaces the attack table.
fn attacks(character: &Character, rules: &HouseRules) -> Vec<Vec<String>> {
    let reached = |blow: Blow| {
        if blow.hit {
            armour_class(blow.reaches)
        } else {
            "—".into()
        }
    };
    let line = |wielding| {
        let attack = character.attack(wielding, 0, rules).ok()?;
        let large = Opponent {
            large: true,
            monster: None,
        };
        let against_large = character.attack_on(large, wielding, 0, rules).ok()?.damage;
        let mut damage = Vec::from_iter(
            [&attack.damage, &against_large]
                .into_iter()
                .flatten()
                .map(ToString::to_string),
        );
        damage.dedup();
        let extra = character.extra_attacks(wielding, rules);
        let rate = (extra > 0).then(|| join!("×{0}", attack_rate(extra)));
        let about = [
            wielding_name(character, wielding),
            rate.unwrap_or_default(),
            listed(&damage, " / "),
        ];
        let mut cells = vec![listed(&about, " ")];
        cells.extend(
            attack
                .strip(&Target::unknown(rules), rules)
                .into_iter()
                .map(reached),
        );
        Some(cells)
    };
    character.wieldings().into_iter().filter_map(line).collect()
}

fn skills(character: &Character, rules: &HouseRules) -> Vec<String> {
    if let Some(legend) = character.legend.as_ref().filter(|_| character.game.legend) {
        let talents = legend.talents.iter();
        return talents
            .map(|(talent, bonus)| join!("{0}\u{a0}{1}", talent, signed(*bonus)))
            .collect();
    }
    let skill = |skill: &Skill| {
        let (chance, check) = (
            character.listed_chance(*skill, rules)?,
            character.skill_check(*skill, 0, rules),
        );
        Some(join!(
            "{0} {1}% ({2}\u{a0}≥\u{a0}{3})",
            *skill,
            chance,
            check.die,
            check.target
        ))
    };
    let in_six = Stat::IN_SIX.map(|stat| {
        join!(
            "{0} {1}",
            stat,
            t!(common.chance_in_6, chance = character.stat(stat, rules))
        )
    });
    Skill::VARIANTS
        .iter()
        .filter_map(skill)
        .chain(checks(character, Proficiency::Untrained, rules))
        .chain(in_six.into_iter().filter(|_| !character.game.proficiency))
        .collect()
}

fn magic(character: &Character, rules: &HouseRules) -> Vec<String> {
    let book = &character.spellbook;
    let mut parts = Vec::new();
    if character.casting().uses_points() {
        parts.push(spell_points(character, rules));
    } else {
        let mut pools = character.pools();
        pools.retain(|pool| pool.highest().0 > 0);
        for pool in &pools {
            let slots = pool.slots.iter().take(pool.highest().0 as usize);
            let slots = listed(&Vec::from_iter(slots.map(InWords::in_words)), "/");
            let line = t!(paper.slots_by_level, slots);
            parts.push(if pools.len() > 1 {
                join!("{0} ({1})", line, pool.list)
            } else {
                line
            });
        }
    }
    if character.casting() == Casting::Prepared {
        parts.extend([Stat::SpellDc, Stat::SpellAttack].map(|stat| {
            join!(
                "{0}\u{a0}{1}",
                stat_name(character, stat),
                figure(character, stat, rules)
            )
        }));
    }
    for known in &book.known {
        let ready: usize = known.forms().iter().map(|form| book.ready(form)).sum();
        parts.push(join!(
            "{0}\u{a0}({1}){2}",
            known.spell.name,
            known.spell.level,
            "\u{a0}○".repeat(ready)
        ));
    }
    parts
}

fn features(character: &Character, library: &Library) -> Vec<String> {
    let features = character.features(library);
    features.iter().map(|feature| text(&feature.name)).collect()
}

fn gear(character: &Character) -> Vec<String> {
    let line = |gear: &Gear| match gear.count {
        1 => item_name(&gear.item),
        count => join!("{0}\u{a0}×{1}", item_name(&gear.item), count),
    };
    character.gear.iter().map(line).collect()
}

fn purse(character: &Character) -> Vec<String> {
    let carried = character
        .purse
        .coins
        .iter()
        .map(|(coin, count)| (text(&coin), *count));
    let all = carried.chain([(t!(common.gold_at_home), character.purse.banked.0)]);
    all.filter(|(_, count)| *count > 0)
        .map(|(name, count)| join!("{0}\u{a0}{1}", name, count))
        .collect()
}

fn companions(character: &Character) -> Vec<String> {
    let living = character.companions.iter().filter(|each| !each.dead);
    let lines = living.map(|each| {
        let hit_points = t!(
            common.current_maximum_hp,
            current = each.hit_points,
            maximum = each.maximum()
        );
        join!(
            "{0} ({1}, {2})",
            each.called(),
            hit_points,
            monster_in_full(each.monster())
        )
    });
    lines.collect()
}
