//! Merges a whole character. Each struct is built here with every field named,
//! so a new field does not compile until it has been given its rule.

use super::findings::{Figure, Pick, Topic};
use super::merger::{Merger, Sides, of};
use crate::campaign::career::Career;
use crate::campaign::character::Character;
use crate::campaign::gear::Gear;
use crate::campaign::life::{Course, Life, Mark, Upkeep};
use crate::campaign::lineage::Lineage;
use crate::campaign::spellbook::Spellbook;
use crate::rules::coins::{Coin, Purse};
use crate::rules::hit_points::Ledger;
use crate::rules::legends::{Legend, Talent};
use crate::rules::magic::Spent;
use crate::units::{Ability, Gold, Id, Span, SpellLevel, Words};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use strum::VariantArray;

const HOARD: RangeInclusive<i64> = 0..=999_999_999;

fn named(name: &Words) -> Figure {
    Figure::Words(name.clone())
}

fn written(text: &str) -> Figure {
    Figure::Words(text.into())
}

/// The sides must have their dates on one clock.
pub fn character(sides: Sides<Character>, merger: &mut Merger) -> Character {
    let (mine, theirs) = (sides.mine, sides.theirs);
    let name = merger.value(Topic::Name, of!(sides.name), |name| written(name));
    let mut other_classes = sides.derived(Character::careers, |sides| careers(sides, merger));
    let Career { class, level, xp } = other_classes.remove(0);
    let mut scores = mine.scores;
    for &ability in Ability::VARIANTS {
        let sides = sides.part(|each| &each.scores[ability]);
        scores[ability] = merger.number(Topic::Score(ability), sides, 0..=99);
    }
    let mut merged = Character {
        // Its place in this campaign stays as it was.
        id: mine.id,
        uid: mine.uid,
        retainer: mine.retainer.clone(),
        lineage: Lineage {
            version: mine.lineage.version.union(&theirs.lineage.version),
            offset: theirs.lineage.offset,
            ..mine.lineage
        },
        name,
        game: merger.value(Topic::Game, of!(sides.game), |game| named(&game.name)),
        race: merger.value(Topic::Race, of!(sides.race), |race| {
            (race.as_ref()).map_or(Figure::Absent, |race| named(&race.name))
        }),
        alignment: merger.value(Topic::Alignment, of!(sides.alignment), |alignment| {
            alignment.map_or(Figure::Absent, Figure::Alignment)
        }),
        class,
        level,
        xp,
        other_classes,
        scores,
        exceptional: merger.number(Topic::Exceptional, of!(sides.exceptional), 0..=100),
        hit_points: ledger(&sides, merger),
        dead: merger.flag(Topic::Dead, of!(sides.dead)),
        armour: merger.value(Topic::Armour, of!(sides.armour), |kind| {
            Figure::Armour(*kind)
        }),
        helmet: merger.flag(Topic::Helmet, of!(sides.helmet)),
        overruled: merger.list(of!(sides.overruled)),
        ac_set_aside: merger.counted(of!(sides.ac_set_aside)),
        unchecked: merger.counted(of!(sides.unchecked)),
        in_hand: None,
        edge: merger.value(Topic::Edge, of!(sides.edge), |edge| Figure::Edge(*edge)),
        proficiencies: merger.list(of!(sides.proficiencies)),
        gear: merger.list(of!(sides.gear)),
        purse: purse(of!(sides.purse), merger),
        life: life(of!(sides.life), merger),
        spellbook: spellbook(of!(sides.spellbook), merger),
        skills: merger.list(of!(sides.skills)),
        legend: legend(of!(sides.legend), merger),
        companions: merger.list(of!(sides.companions)),
        house_progression: merger.flag(Topic::HouseProgression, of!(sides.house_progression)),
        notes: merger.value(Topic::Notes, of!(sides.notes), |notes| written(notes)),
    };
    tell_apart(merged.gear.iter_mut().map(|each| &mut each.id));
    tell_apart(merged.hit_points.losses.iter_mut().map(|each| &mut each.id));
    tell_apart(merged.life.afflictions.iter_mut().map(|each| &mut each.id));
    tell_apart(merged.life.conditions.iter_mut().map(|each| &mut each.id));
    tell_apart(merged.companions.iter_mut().map(|each| &mut each.id));
    merged.in_hand = in_hand(&sides, &merged.gear, merger);
    wear_one_of_each(&mut merged.gear, merger);
    merged
}

/// An arriving entry may have an id that is in use here.
fn tell_apart<'a>(ids: impl Iterator<Item = &'a mut Id>) {
    let mut taken = BTreeSet::new();
    for id in ids {
        while !taken.insert(*id) {
            *id = Id(id.0 % (Id::LIMIT - 1) + 1);
        }
    }
}

fn in_hand(sides: &Sides<Character>, gear: &[Gear], merger: &Merger) -> Option<Id> {
    let held = |each: &Character| Some(each.gear(each.in_hand?).ok()?.item.name.clone());
    let name = sides.derived(held, |sides| merger.counted(sides))?;
    let lines = gear.iter().filter(|line| line.item.name == name);
    let line = lines.min_by_key(|line| Some(line.id) != sides.mine.in_hand);
    line.map(|line| line.id)
}

/// Each side may have put on another suit of armour. These questions come last,
/// since they depend on the answers to others.
fn wear_one_of_each(gear: &mut [Gear], merger: &mut Merger) {
    let is_worn = |line: &Gear| line.equipped && line.item.is_worn_alone();
    for later in 0..gear.len() {
        if !is_worn(&gear[later]) {
            continue;
        }
        let is_rival = |line: &Gear| is_worn(line) && line.item.kind == gear[later].item.kind;
        let Some(earlier) = gear[..later].iter().position(is_rival) else {
            continue;
        };
        let name = |place: usize| gear[place].item.name.clone();
        let arrives = |place| {
            let topics = [Topic::Equipped(name(place)), Topic::Gear(name(place))];
            (merger.changes.iter()).any(|change| topics.contains(&change.topic))
        };
        let (mine, theirs) = match (arrives(earlier), arrives(later)) {
            (true, false) => (later, earlier),
            (false, true) => (earlier, later),
            _ => continue,
        };
        let off = match merger.ask(
            &Topic::Armour,
            named(&name(mine)),
            named(&name(theirs)),
            None,
        ) {
            Pick::Theirs => mine,
            _ => theirs,
        };
        let topic = Topic::Equipped(name(off));
        merger.changes.retain(|change| change.topic != topic);
        if off == mine {
            merger.tell(topic, Figure::Flag(true), Figure::Flag(false));
        }
        gear[off].equipped = false;
    }
}

/// Place by place, as far as every side has a class. The rest goes as one.
fn careers(sides: Sides<Vec<Career>>, merger: &mut Merger) -> Vec<Career> {
    let lists = [sides.base, Some(sides.mine), Some(sides.theirs)];
    let shared = lists.into_iter().flatten().map(Vec::len).min().unwrap_or(0);
    let career = |place: usize| {
        let sides = sides.part(|careers| &careers[place]);
        let class = merger.value(Topic::Class, of!(sides.class), |class| named(&class.name));
        let level = merger.value(
            Topic::Level(class.name.clone()),
            of!(sides.level),
            |level| Figure::Number(level.0),
        );
        let xp = merger.number(Topic::Xp(class.name.clone()), of!(sides.xp), HOARD);
        Career { class, level, xp }
    };
    let mut merged = Vec::from_iter((0..shared).map(career));
    let last =
        |rest: &Vec<Career>| (rest.last()).map_or(Figure::Absent, |it| named(&it.class.name));
    merged.extend(sides.derived(
        |careers| careers[shared..].to_vec(),
        |rest| merger.value(Topic::Class, rest, last),
    ));
    merged
}

fn ledger(sheets: &Sides<Character>, merger: &mut Merger) -> Ledger {
    let sides = of!(sheets.hit_points);
    // Hit points that only followed a falling maximum are no change of their
    // own: the merged maximum will cut them again.
    let own = |side: &Character| match sides.base {
        Some(base) if side.hit_points.current == base.current.min(side.maximum(merger.rules)) => {
            base.current
        }
        _ => side.hit_points.current,
    };
    let current = Sides {
        base: sides.base.map(|base| &base.current),
        mine: &own(sheets.mine),
        theirs: &own(sheets.theirs),
    };
    Ledger {
        full: merger.number(Topic::FullHitPoints, of!(sides.full), 1..=9_999),
        current: merger.number(Topic::HitPoints, current, 0..=9_999),
        losses: merger.list(of!(sides.losses)),
        carried: merger.counted(of!(sides.carried)),
        clipped: merger.counted(of!(sides.clipped)),
    }
}

fn purse(sides: Sides<Purse>, merger: &mut Merger) -> Purse {
    let mut coins = sides.mine.coins;
    for &coin in Coin::VARIANTS {
        coins[coin] = merger.number(Topic::Coin(coin), sides.part(|it| &it.coins[coin]), HOARD);
    }
    let banked = Gold(merger.number(Topic::Banked, sides.part(|it| &it.banked.0), HOARD));
    Purse { coins, banked }
}

fn life(sides: Sides<Life>, merger: &mut Merger) -> Life {
    Life {
        activity: merger.value(Topic::Activity, of!(sides.activity), |activity| {
            Figure::Activity(*activity)
        }),
        counts: merger.counted(of!(sides.counts)),
        course: course(of!(sides.course), merger),
        afield: sides.mine.afield.clone(),
        upkeep: upkeep(of!(sides.upkeep), merger),
        afflictions: merger.list(of!(sides.afflictions)),
        conditions: merger.list(of!(sides.conditions)),
        history: history(of!(sides.history)),
    }
}

fn upkeep(sides: Sides<Upkeep>, merger: &mut Merger) -> Upkeep {
    let monthly = Gold(merger.number(Topic::Upkeep, sides.part(|it| &it.monthly.0), HOARD));
    Upkeep {
        monthly,
        // A month that either side has paid for is paid.
        due: sides
            .mine
            .due
            .max(sides.theirs.due)
            .filter(|_| monthly > Gold::ZERO),
        owed: Gold(merger.number(Topic::UpkeepOwed, sides.part(|it| &it.owed.0), HOARD)),
    }
}

/// Days of study on both sides count once.
fn course(sides: Sides<Option<Course>>, merger: &mut Merger) -> Option<Course> {
    let terms = |course: &Option<Course>| {
        let left = Span::ZERO;
        course.clone().map(|course| Course { left, ..course })
    };
    let show = |terms: &Option<Course>| {
        (terms.as_ref()).map_or(Figure::Absent, |course| Figure::Left(course.length))
    };
    let chosen = sides.derived(terms, |sides| merger.value(Topic::Course, sides, show));
    let courses = [sides.mine, sides.theirs].into_iter();
    let alike = courses.filter(|course| terms(course) == chosen).flatten();
    alike.min_by_key(|course| course.left).cloned()
}

/// Mine, and those marks of theirs that are new here. Dates are not compared,
/// since a clock that began later cannot show the earliest of them.
fn history(sides: Sides<Vec<Mark>>) -> Vec<Mark> {
    let beyond = |marks: &[Mark], known: &[Mark]| {
        let mut marks = marks.to_vec();
        for known in known {
            let is_it = |mark: &Mark| (mark.maximum, mark.change) == (known.maximum, known.change);
            if let Some(place) = marks.iter().position(is_it) {
                marks.remove(place);
            }
        }
        marks
    };
    let base = sides.base.map_or(&[][..], Vec::as_slice);
    let news = beyond(&beyond(sides.theirs, base), &beyond(sides.mine, base));
    let mut marks = [sides.mine.clone(), news].concat();
    marks.sort_by_key(|mark| mark.time);
    marks
}

fn spellbook(sides: Sides<Spellbook>, merger: &mut Merger) -> Spellbook {
    let fresh = |book: &Spellbook| book.refilled.filter(|time| *time > merger.dates.base);
    let refilled = sides.mine.refilled.max(fresh(sides.theirs));
    let mut book = Spellbook {
        known: merger.list(of!(sides.known)),
        memorised: merger.list(of!(sides.memorised)),
        yesterday: merger.counted(of!(sides.yesterday)),
        slots: merger.details(Topic::Slots, of!(sides.slots)),
        expended: sides.mine.expended.clone(),
        spent: Spent {
            points: merger.number(Topic::SpentPoints, of!(sides.spent.points), 0..=9_999),
            carried: merger.counted(of!(sides.spent.carried)),
        },
        refilled,
        silenced: merger.flag(Topic::Silenced, of!(sides.silenced)),
        bound: merger.flag(Topic::Bound, of!(sides.bound)),
    };
    for level in (1..=SpellLevel::HIGHEST.0).map(SpellLevel) {
        let used = sides.derived(
            |book| book.expended_at(level),
            |sides| merger.number(Topic::Expended(level), sides, 0..=99),
        );
        if used != book.expended_at(level) {
            book.set_expended(level, used);
        }
    }
    // One side may have unlearnt what the other has memorised.
    let known = &book.known;
    (book.memorised).retain(|each| known.iter().any(|it| it.spell.id == each.form.spell));
    book
}

fn legend(sides: Sides<Option<Legend>>, merger: &mut Merger) -> Option<Legend> {
    if sides.mine.is_none() || sides.theirs.is_none() {
        return merger.details(Topic::Game, sides);
    }
    let merge = |sides: Sides<Legend>| {
        let mut talents = sides.mine.talents;
        for &talent in Talent::VARIANTS {
            let sides = sides.part(|legend| &legend.talents[talent]);
            talents[talent] = merger.number(Topic::Talent(talent), sides, -99..=99);
        }
        let race = merger.details(Topic::Race, of!(sides.race));
        Legend { race, talents }
    };
    Some(sides.derived(|legend| legend.clone().unwrap_or_default(), merge))
}
