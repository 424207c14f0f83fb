//! Routines, from "2 × claw (1d4), 1 × bite (1d8)" or from "2 claws/1 bite" with
//! "1-4/1-4/1-8".

use super::text::{closing, leading_dice, number, opening, pattern, split_outside};
use crate::content::effect::{Duration, Effect, EffectSave};
use crate::content::monster::{MonsterAttack, Power};
use crate::dice::Notation;
use crate::rules::conditions::ConditionKind;
use crate::rules::critical::WeaponType;
use crate::rules::damage::DamageKind;
use crate::units::{SavingThrow, TimeUnit, Words};

/// Reads attacks, and remembers what they tell and what they leave open.
#[derive(Default)]
pub struct Routines {
    pub attacks: Vec<MonsterAttack>,
    pub powers: Vec<Power>,
    /// Something was printed that the attacks do not carry out.
    pub says_more: bool,
    /// Damage has a field of its own, so dice among the attacks count them.
    has_damage_apart: bool,
}

impl Routines {
    pub fn read(attacks: Option<&str>, damage: Option<&str>) -> Self {
        let mut all = Routines {
            has_damage_apart: damage.is_some(),
            ..Routines::default()
        };
        let attacks = alternatives(attacks.unwrap_or_default());
        let mut routines = Vec::from_iter(attacks.iter().map(|text| all.routine(text)));
        let mut damages: Vec<Vec<MonsterAttack>> = Vec::new();
        for text in alternatives(damage.unwrap_or_default()) {
            let pieces = split_outside(text, between_damages).into_iter();
            let hits = Vec::from_iter(pieces.flat_map(|piece| all.hits(piece)));
            // The poison of "1-3/1-3 + poison" may be meant for both.
            if let [.., other, last] = &hits[..] {
                all.says_more |= other.damage == last.damage && other.effects != last.effects;
            }
            if damages.is_empty() || hits.iter().any(does_something) {
                damages.push(hits);
            }
        }
        if routines
            .iter()
            .flatten()
            .any(|attack| !attack.damage.is_blank())
        {
            all.says_more |= damage.is_some();
        } else if routines.is_empty() {
            routines = damages;
        } else {
            routines = all.pair(routines, damages);
        }
        for (routine, attacks) in (0..).zip(routines) {
            for attack in attacks {
                all.add(MonsterAttack { routine, ..attack });
            }
        }
        all
    }

    /// Two claws that are alike are one attack, made twice.
    fn add(&mut self, attack: MonsterAttack) {
        let attack = described(attack);
        let is_alike = |last: &&mut MonsterAttack| {
            !varies(&attack)
                && **last
                    == MonsterAttack {
                        count: last.count,
                        ..attack.clone()
                    }
        };
        match self.attacks.last_mut().filter(is_alike) {
            Some(last) => last.count += attack.count,
            None if attack.count > 0 => self.attacks.push(attack),
            None => {}
        }
    }

    fn routine(&mut self, text: &str) -> Vec<MonsterAttack> {
        let text = inside_brackets(text).unwrap_or(text);
        if pattern!(r"^(?:none|nil|nessuno|-)$").is_match(text) {
            return Vec::new();
        }
        if let Some(rate) = pattern!(r"^([1-9])/([12])(?: ([^/]+))?$").captures(text)
            && let named = rate.get(3).map_or("", |named| named.as_str())
            && let named = inside_brackets(named).unwrap_or(named)
            && (named.is_empty() || is_a_weapon(named))
        {
            let attack = self.attacks_in(named).pop().unwrap_or_default();
            let (attacks, rounds) = (number(&rate[1]), number(&rate[2]));
            self.says_more |= attacks < rounds;
            return vec![MonsterAttack {
                count: (attacks / rounds).max(1),
                and_a_half: attacks > rounds && attacks % rounds > 0,
                ..attack
            }];
        }
        let pieces = split_outside(text, between_attacks).into_iter();
        let pieces = pieces.filter(|piece| !is_a_throw(piece));
        pieces.flat_map(|piece| self.attacks_in(piece)).collect()
    }

    /// How many attacks a text starts with. Of "5-12" or "1d4" it gives the fewest,
    /// and the dice.
    fn count<'a>(&self, text: &'a str) -> (Option<i64>, Notation, &'a str) {
        let varying = pattern!(r"^((\d+)(?: ?- ?| to )\d+|(\d*)d\d+(?:\+\d+)?)( ?×| ?x\b| |$) ?");
        if let Some(found) = varying.captures(text) {
            let rest = &text[found[0].len()..];
            let has_own_damage = pattern!(r"^[a-z][a-z ]*\((?:\d*d\d|\d+-\d)").is_match(rest);
            let counts = self.has_damage_apart || has_own_damage || !found[4].trim().is_empty();
            if (counts || found[1].contains("to"))
                && let Some((dice, _)) = leading_dice(&found[1].replace(" to ", "-"))
            {
                let fewest = found.get(2).or(found.get(3));
                let fewest = fewest.and_then(|digits| digits.as_str().parse::<u8>().ok());
                return (Some(fewest.unwrap_or(1).max(1).into()), dice, rest);
            }
        }
        match pattern!(r"^(\d+)(?: ?×| ?x\b| |$) ?").captures(text) {
            Some(found) if !is_in_a_name(text) => (
                Some(number(&found[1])),
                Notation::default(),
                &text[found[0].len()..],
            ),
            _ => (None, Notation::default(), text),
        }
    }

    fn attacks_in(&mut self, text: &str) -> Vec<MonsterAttack> {
        let (count, rolled_count, text) = self.count(text);
        let filler = pattern!(r"^(?:attacks?|attacco|attacchi)$").is_match(text);
        let text = if filler { "" } else { text };
        let details = pattern!(r"[(\[+]|\b\d*d\d|\b\d")
            .find_iter(text)
            .find(|found| !is_in_a_name(&text[found.start()..]));
        let (name, rest) = text.split_at(details.map_or(text.len(), |found| found.start()));
        let mut attack = MonsterAttack {
            name: name.trim_matches([' ', ':', '-']).into(),
            count: count.unwrap_or(1),
            rolled_count,
            ..MonsterAttack::default()
        };
        let Some((before, bracket)) = rest.find(['(', '[']).map(|at| rest.split_at(at)) else {
            self.damage(&mut attack, rest);
            return vec![attack];
        };
        let end = closing(bracket).unwrap_or(bracket.len());
        let (inside, after) = (
            bracket[1..end].trim(),
            bracket.get(end + 1..).unwrap_or_default(),
        );
        if attack.name.is_empty() && before.is_empty() && !inside.contains(['(', '[']) {
            // "3 (2 talons, beak)" names the three.
            let mut named = self.routine(inside);
            if let [only] = &mut named[..] {
                only.count = only.count.max(attack.count);
                only.rolled_count = attack.rolled_count.clone();
            }
            self.says_more |= !after.is_empty();
            if count.is_none() || total(&named) == attack.count {
                return named;
            }
            self.says_more = true;
            return vec![attack];
        }
        let choices = alternatives(inside);
        self.says_more |= choices.len() > 1;
        for piece in [before, choices.first().copied().unwrap_or_default(), after] {
            self.damage(&mut attack, piece.trim());
        }
        vec![attack]
    }

    /// One piece of a list of damages, once for each attack that it stands for.
    fn hits(&mut self, text: &str) -> Vec<MonsterAttack> {
        let (mut hit, mut text, mut times) = (MonsterAttack::default(), text, 1);
        if let Some(found) = pattern!(r"^([+-]\d\d?) (?:atk|to hit),? ").captures(text) {
            hit.bonus = number(&found[1]);
            text = &text[found[0].len()..];
        }
        if let Some(found) = pattern!(r" ?\(?[x×] ?([2-9])\)?$").captures(text) {
            times = number(&found[1]) as usize;
            text = &text[..text.len() - found[0].len()];
        }
        // "2 × 1d4", or "2 claws 1d4".
        let repeated = pattern!(
            r"^([1-9]\d?)(?: ?[x×@] ?| (?:[x×] )?([a-z][a-z ]+) )\(?((?:\d*d\d|\d+-\d)[^()]*)\)?$"
        );
        if let Some(found) = repeated.captures(text)
            && let Some(dice) = found.get(3)
            && found
                .get(2)
                .is_none_or(|name| weapon(name.as_str()).is_some())
        {
            times = number(&found[1]) as usize;
            hit.name = found.get(2).map_or("", |name| name.as_str()).into();
            text = dice.as_str();
        }
        let named = pattern!(r"^([\dd+ -]*\d) \(?([a-z][a-z -]*)\)?$").captures(text);
        match named.filter(|found| weapon(&found[2]).is_some()) {
            Some(found) => {
                hit.name = found[2].into();
                self.damage(&mut hit, &found[1]);
            }
            None => self.damage(&mut hit, text),
        }
        vec![hit; times]
    }

    /// Takes dice, and a plain "+ poison" after them.
    fn damage(&mut self, attack: &mut MonsterAttack, text: &str) {
        if text.is_empty() || is_a_throw(text) {
            return;
        }
        let mut rest = text;
        if attack.damage.is_blank()
            && let Some((start, dice, after)) = find_damage(text)
        {
            self.says_more |= start > 0;
            let unit = pattern!(r"^(?:hp|pf|points?|damage|danni|each|ciascuno)\b ?").find(after);
            (attack.damage, rest) = (dice, &after[unit.map_or(0, |unit| unit.end())..]);
        }
        let joiner = pattern!(r"^(?:[+&,] ?|plus |and |e |più )").find(rest);
        let rider = &rest[joiner.map_or(0, |joiner| joiner.end())..];
        let power = match rider.to_lowercase().as_str() {
            "" => return,
            "poison" | "veleno" => Power::Poison,
            "paralysis" | "paralyzation" | "paralisi" => Power::Paralysis,
            "petrification" | "petrify" | "pietrificazione" => Power::Petrification,
            "energy drain" | "level drain" | "risucchio di energia" | "risucchio d'energia" => {
                Power::Drain
            }
            _ => {
                self.says_more = true;
                return;
            }
        };
        attack.drain = i64::from(power == Power::Drain);
        attack.effects.extend(effect_of(power));
        if !self.powers.contains(&power) {
            self.powers.push(power);
        }
    }

    /// Gives each routine its damage, where the two are printed apart.
    fn pair(
        &mut self,
        mut routines: Vec<Vec<MonsterAttack>>,
        damages: Vec<Vec<MonsterAttack>>,
    ) -> Vec<Vec<MonsterAttack>> {
        if routines.len() == 1 && damages.len() > 1 {
            routines = vec![routines[0].clone(); damages.len()];
        }
        if let [hits] = &damages[..]
            && routines.len() > 1
            && hits.len() as i64 > total(&routines[0])
        {
            // "1 bite or 1 sting" with "1d6/1d4".
            let mut rest = &hits[..];
            let one_each = hits.len() == routines.iter().map(Vec::len).sum::<usize>();
            for routine in &mut routines {
                let wanted = if one_each {
                    routine.len()
                } else {
                    total(routine) as usize
                };
                let (own, others) = rest.split_at(wanted.min(rest.len()));
                (*routine, rest) = (self.deal(routine, own), others);
            }
            self.says_more |= !rest.is_empty();
            return routines;
        }
        self.says_more |= damages.len() > routines.len();
        for (routine, hits) in routines.iter_mut().zip(&damages) {
            *routine = self.deal(routine, hits);
        }
        routines
    }

    fn deal(&mut self, attacks: &[MonsterAttack], hits: &[MonsterAttack]) -> Vec<MonsterAttack> {
        let joined = |attack: &MonsterAttack, hit: &MonsterAttack, count| MonsterAttack {
            name: if attack.name.is_empty() {
                &hit.name
            } else {
                &attack.name
            }
            .clone(),
            count,
            rolled_count: attack.rolled_count.clone(),
            and_a_half: attack.and_a_half,
            drain: attack.drain.max(hit.drain),
            effects: if hit.effects.is_empty() {
                &attack.effects
            } else {
                &hit.effects
            }
            .clone(),
            ..hit.clone()
        };
        let Some(last) = hits.last() else {
            return attacks.to_vec();
        };
        match attacks {
            // The second figure of "1-8/1-12" is against large foes.
            [only] if varies(only) && (only.and_a_half || hits.iter().all(|hit| hit == last)) => {
                self.says_more |= hits[0] != *last;
                return vec![joined(only, &hits[0], only.count)];
            }
            // "1-3" with three figures is up to three attacks, each with its own.
            [only] if varies(only) => {
                self.says_more = true;
                return hits.iter().map(|hit| once(joined(only, hit, 1))).collect();
            }
            _ => {}
        }
        if hits.len() == 1 || hits.len() == attacks.len() {
            self.says_more |= hits.len() != attacks.len();
            let pairs = attacks.iter().zip(hits.iter().cycle());
            return pairs
                .map(|(attack, hit)| joined(attack, hit, attack.count))
                .collect();
        }

        self.says_more |= hits.len() as i64 != total(attacks) || attacks.iter().any(varies);
        let singly = attacks
            .iter()
            .flat_map(|attack| (0..attack.count.min(100)).map(move |_| attack));
        let hits = hits.iter().chain(std::iter::repeat(last));
        singly
            .zip(hits)
            .map(|(attack, hit)| once(joined(attack, hit, 1)))
            .collect()
    }
}

/// The number of "2-handed sword" or "10' pole".
fn is_in_a_name(text: &str) -> bool {
    pattern!(r"^\d+(?:-[a-z]{2}| ?handed|-?h\b|'| mani\b)").is_match(text)
}

/// Where the damage starts, its dice, and what follows. A bonus to hit or a
/// missile's ranges may come before it.
fn find_damage(text: &str) -> Option<(usize, Notation, &str)> {
    let distance = pattern!(r"^\d+(?:/\d+/\d+| ?(?:ft|feet|yards?|yds?|m)\b)");
    if !distance.is_match(text)
        && let Some((dice, after)) = dice_and_bonus(text)
    {
        return Some((0, dice, after));
    }
    let gaps = pattern!(r"^[+-]\d+,? |[,;] ?(?:(?:dmg|damage|danni):? )?");
    gaps.find_iter(text).find_map(|gap| {
        let (dice, after) = dice_and_bonus(&text[gap.end()..])?;
        // The dice of "paralysis, 1d6 turns" are no damage.
        let stands_alone = after.is_empty() || after.starts_with(['+', ',']) || ends_damage(after);
        (stands_alone && dice.0.contains('d')).then_some((gap.end(), dice, after))
    })
}

/// The 2 of "1d6 + 2 plus poison" is damage, unlike that of "1d6 + 2 levels".
fn dice_and_bonus(text: &str) -> Option<(Notation, &str)> {
    let (mut dice, mut after) = leading_dice(text)?;
    if let Some(found) = pattern!(r"^([+-]) ?(\d\d?) ").captures(after) {
        let words = &after[found[0].len()..];
        if ends_damage(words) || weapon(words).is_some() {
            dice.0 += &format!("{}{}", &found[1], &found[2]);
            after = words;
        }
    }
    Some((dice, after))
}

fn ends_damage(words: &str) -> bool {
    pattern!(r"^(?:(?:plus|and|with|by|each|damage|dmg|e|con|danni|ciascuno)\b|più )")
        .is_match(words)
}

/// The "9+" of ACKS.
fn is_a_throw(text: &str) -> bool {
    pattern!(r"^-?\d+\+$").is_match(text)
}

fn varies(attack: &MonsterAttack) -> bool {
    attack.and_a_half || !attack.rolled_count.is_blank()
}

fn once(attack: MonsterAttack) -> MonsterAttack {
    MonsterAttack {
        rolled_count: Notation::default(),
        and_a_half: false,
        ..attack
    }
}

fn total(attacks: &[MonsterAttack]) -> i64 {
    attacks.iter().map(|attack| attack.count).sum()
}

fn does_something(attack: &MonsterAttack) -> bool {
    !attack.damage.is_blank() || !attack.effects.is_empty() || attack.drain > 0
}

fn inside_brackets(text: &str) -> Option<&str> {
    let is_whole = text.starts_with(['(', '[']) && closing(text) == Some(text.len() - 1);
    is_whole.then(|| text[1..text.len() - 1].trim())
}

fn alternatives(text: &str) -> Vec<&str> {
    split_outside(text, |rest| {
        let mut words = [" or ", ", or ", " o ", " oppure "].into_iter();
        words.find(|word| rest.starts_with(word)).map(str::len)
    })
}

fn between_damages(rest: &str) -> Option<usize> {
    let is_a_rate = rest.starts_with("/r") || rest.starts_with("/turn");
    (rest.starts_with(['/', ',']) && !is_a_rate).then_some(1)
}

fn between_attacks(rest: &str) -> Option<usize> {
    if !rest.starts_with(' ') {
        return between_damages(rest);
    }
    let ahead = opening(rest, 30);
    // "+ 1-4 tentacles" are more attacks, where "+ 1-4 fire" is more damage.
    if let Some(found) = pattern!(r"^ \+ (?:\d+-|\d*d)\d+ (?:[×x] )?([a-z]+)").captures(ahead)
        && weapon(&found[1]).is_some()
    {
        return Some(" + ".len());
    }
    let bonus = pattern!(r"^ \+ \d+ ").find(ahead);
    if bonus.is_some_and(|bonus| ends_damage(&ahead[bonus.end()..])) {
        return None;
    }
    let found = pattern!(r"^( (?:and|e|&) )(?:[^pv]|p[^oa])|^( \+ )(?:\d+ [a-z×]|[a-z]+ \(\d)")
        .captures(ahead)?;
    Some(found.iter().skip(1).flatten().next()?.len())
}

/// As the classic game's own monsters have them.
fn effect_of(power: Power) -> Option<Effect> {
    let saving = |name, against, condition| Effect {
        name,
        save: Some(EffectSave {
            against,
            ..EffectSave::default()
        }),
        condition,
        ..Effect::default()
    };
    match power {
        Power::Poison => Some(Effect {
            element: Some(DamageKind::Poison),
            kills: true,
            ..saving(Words::new("Poison", "Veleno"), SavingThrow::Death, None)
        }),
        Power::Paralysis => Some(Effect {
            lasts: Duration {
                dice: Notation::from("2d4"),
                per_level: 0,
                unit: TimeUnit::Turn,
            },
            ..saving(
                Words::new("Paralysis", "Paralisi"),
                SavingThrow::Paralysis,
                Some(ConditionKind::Paralysed),
            )
        }),
        Power::Petrification => Some(saving(
            Words::new("Petrification", "Pietrificazione"),
            SavingThrow::Paralysis,
            Some(ConditionKind::Petrified),
        )),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Means {
    Body,
    Held,
    Shot,
}

/// By how their names start, in English and Italian.
#[rustfmt::skip]
const WEAPONS: [(WeaponType, Means, &str); 8] = [
    (WeaponType::Slashing, Means::Body, "claw talon pincer artigl chel"),
    (WeaponType::Piercing, Means::Body, "bite beak horn sting tusk gore fang mors becc corn pungiglion zann"),
    (WeaponType::Blunt, Means::Body, "fist slam hoof hoov tail tentac touch kick butt trampl pugno pugni zoccol coda tocco"),
    (WeaponType::Piercing, Means::Shot, "bow longbow shortbow crossbow arrow arco balestr"),
    (WeaponType::Blunt, Means::Shot, "sling fiond"),
    (WeaponType::Piercing, Means::Held, "spear dagger knife lance pike javelin trident fork lanci pugnal coltell giavellott"),
    (WeaponType::Blunt, Means::Held, "mace club staff hammer warhammer flail cudgel mazz clav randell baston martell"),
    (WeaponType::Slashing, Means::Held, "sword longsword shortsword axe scimitar halberd weapon spad asci scimitarr alabard arma"),
];

fn weapon(name: &str) -> Option<(WeaponType, Means)> {
    let name = name.to_lowercase();
    let starts_a_word = |stem: &str| name.split([' ', '-']).any(|word| word.starts_with(stem));
    let mut weapons = WEAPONS.iter();
    let (kind, means, _) = weapons.find(|(_, _, stems)| stems.split(' ').any(starts_a_word))?;
    Some((*kind, *means))
}

fn is_a_weapon(name: &str) -> bool {
    weapon(name).is_some_and(|(_, means)| means != Means::Body)
}

fn described(mut attack: MonsterAttack) -> MonsterAttack {
    if let Some((kind, means)) = weapon(&attack.name.english) {
        attack.weapon = kind;
        attack.natural = means == Means::Body;
        attack.shot = means == Means::Shot;
    }
    attack
}

/// A weapon must do some damage. A breath or a touch need not.
pub fn lacks_damage(attack: &MonsterAttack) -> bool {
    !does_something(attack) && (attack.name.is_empty() || is_a_weapon(&attack.name.english))
}

/// Names the attacks that have no name after the weapon that is carried.
pub fn arm(attacks: &mut [MonsterAttack], name: &str) {
    for attack in attacks.iter_mut().filter(|attack| attack.name.is_empty()) {
        *attack = described(MonsterAttack {
            name: name.into(),
            ..attack.clone()
        });
    }
}
