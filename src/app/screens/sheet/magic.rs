//! The spellbook: what can be cast is one tap away, and what cannot says why.

use super::{form, open_on, spells, stats};
use crate::app::prelude::*;
use six_twenties::campaign::commands::clock::Clock;
use six_twenties::campaign::commands::magic::{Magic, missing_since_yesterday};
use six_twenties::campaign::spellbook::{Form as SpellForm, Known};
use six_twenties::campaign::stats::Stat;
use six_twenties::content::class::Casting;
use six_twenties::rules::time::{DAY, HOUR};

pub fn view(character: &Rc<Character>) -> Node {
    let (id, form, casting) = (character.id, form(character), character.class.casting);
    let class = part!(form.class).inner();
    let way = menu(t!("Casts by"), part!(class.casting));
    if casting == Casting::None {
        return stack().kid(hint(t!("This character casts no spells. Any class can take a way of casting."))).kid(way);
    }
    let levels = (0..=9).filter_map(|level| spell_level(character, level));
    let state = fields()
        .kid(toggle(t!("Silenced"), part!(form.spellbook.silenced)))
        .kid(toggle(t!("Bound"), part!(form.spellbook.bound)));
    let again =
        || action(Icon::Again, t!("Memorise yesterday’s list")).primary().does(Magic::MemoriseYesterdays.by(id));
    let learning = buttons()
        .kid(action(Icon::Library, t!("Learn a spell")).tap(move || spells::learn(id)))
        .kid(action(Icon::Edit, t!("Write one in")).tap(move || spells::write_in(id)));
    let book = stack()
        .when(casting.uses_points(), || pool(character))
        .when(!missing_since_yesterday(character).is_empty(), again)
        .kids(levels)
        .kid(learning);
    let setup = card(t!("Casting")).kid(state).kid(way).when(casting == Casting::Slots, || spells::slot_fields(&form));
    columns().kid(book).kid(stack().kid(recovery(character)).kid(setup))
}

fn pool(character: &Character) -> Node {
    let (left, pool) = character.points(&rules());
    let points = tile(t!("Spell points"), join!("{0} / {1}", left, pool));
    let tiles = div("tiles")
        .kid(stats::explained(points, character, Stat::SpellPoints))
        .when(character.class.casting == Casting::Points, || {
            stats::stat_tile(t!("Highest spell level"), character, Stat::HighestSpell)
        });
    stack()
        .kid(tiles)
        .kid(gauge(left, pool))
        .when(pool == 0, || hint(t!("Tap the points to type the pool from your book.")))
}

fn spell_level(character: &Character, level: i64) -> Option<Node> {
    let book = &character.spellbook;
    let by_slots = character.class.casting == Casting::Slots && level > 0;
    let slots = if by_slots { character.slots_of(level) } else { 0 };
    let (mut ready, mut others) = (Vec::new(), Vec::new());
    for (place, known) in book.known.iter().enumerate().filter(|(_, known)| known.spell.level == level) {
        for form in known.forms() {
            if !by_slots || book.ready(&form) > 0 {
                ready.push(castable(character, place, known, &form));
            }
            if by_slots {
                others.push(memorisable(character, place, known, form));
            }
        }
    }
    if ready.is_empty() && others.is_empty() && slots == 0 {
        return None;
    }
    let cast = book.used(level)
        - book
            .known
            .iter()
            .filter(|known| known.spell.level == level)
            .flat_map(Known::forms)
            .map(|form| book.ready(&form) as i64)
            .sum::<i64>();
    let tally = t!("Memorise: {0} of {1} slots free, {2} cast", (slots - book.used(level)).max(0), slots, cast);
    Some(
        card(if level == 0 { t!("Cantrips") } else { t!("Level {0}", level) })
            .kid(list().kids(ready))
            .when(by_slots, || fold(tally).kid(list().kids(others))),
    )
}

fn named(id: Id, place: usize, title: Text, detail: Text) -> Node {
    el("li").kid(bare_button("whole").kid(caption(title, detail)).tap(move || spells::open(id, place, false)))
}

fn castable(character: &Character, place: usize, known: &Known, form: &SpellForm) -> Node {
    let (id, name) = (character.id, text(form.name(&known.spell)));
    let obstacle = character.cannot_cast(form, &rules());
    let price = match character.cost_of(known) {
        Some(cost) if character.class.casting.uses_points() => t!("{0} {0:point|points}", cost),
        _ if character.spellbook.ready(form) > 1 => join!("×{0}", character.spellbook.ready(form)),
        _ => "".into(),
    };
    let cast = button(t!("Cast")).label(t!("Cast {0}", name)).class_if(obstacle.is_none(), "primary");
    let (word, title) = (form.clone(), name.clone());
    let cast = match known.spell.carries {
        0 => cast.does(Magic::Cast(word).by(id)),
        _ => cast.tap(move || carry(id, title.clone(), word.clone())),
    };
    named(id, place, name, obstacle.map_or(price, |why| text(&why))).kid(cast)
}

fn memorisable(character: &Character, place: usize, known: &Known, form: SpellForm) -> Node {
    let (id, name, ready) = (character.id, text(form.name(&known.spell)), character.spellbook.ready(&form));
    named(id, place, name.clone(), if ready > 0 { t!("{0} memorised", ready) } else { "".into() })
        .when(ready > 0, || {
            icon_button(Icon::Subtract, t!("Forget {0}", name)).does(Magic::Forget(form.clone()).by(id))
        })
        .kid(icon_button(Icon::Add, t!("Memorise {0}", name)).does(Magic::Memorise(form).by(id)))
}

fn carry(id: Id, title: Text, word: SpellForm) {
    open_on(id, title, move |character| {
        let Ok(power) = character.spellbook.find(&word) else { return nothing() };
        let mut lines = Vec::new();
        for known in &character.spellbook.known {
            for form in known.forms().into_iter().filter(|form| character.cannot_carry(&power.spell, form).is_none()) {
                let choice = bare_button("whole")
                    .kid(caption(text(form.name(&known.spell)), t!("level {0}", known.spell.level)));
                lines.push(el("li").kid(choice.does(Magic::CastThrough(word.clone(), form).by(id))));
            }
        }
        let advice = if lines.is_empty() {
            t!(
                "There is no spell that it can carry: one of level 1 to {0}, ready to cast, with materials of 100 gp at most.",
                power.spell.carries
            )
        } else {
            t!("Which spell does it carry? That one is not spent.")
        };
        stack().kid(hint(advice)).kid(list().kids(lines))
    });
}

fn recovery(character: &Character) -> Node {
    let (rules, now) = (rules(), campaign().time);
    let (hourly, points) = (character.recovers_hourly(&rules), character.class.casting == Casting::Points);
    let waits = points && character.spellbook.was_refilled_today(now);
    let advice = match () {
        () if hourly => t!("{0} {0:point returns|points return} each hour.", character.level),
        () if waits => t!("Sleep refills the pool once a day, and already has today."),
        () => t!("Eight hours’ rest renews slots and points."),
    };
    let choices = buttons()
        .when(hourly, || button(t!("An hour passes")).does(Clock::Advance(HOUR).command()))
        .kid(action(Icon::Sleep, t!("Rest 8 hours")).does(Clock::Sleep.command()))
        .when(points && rules.meditation, || button(t!("Meditate 3 hours")).does(Clock::Meditate.command()))
        .when(waits, || button(t!("A day passes")).does(Clock::Advance(DAY).command()));
    let house_rules = crate::app::screens::settings::house_rules::form();
    let may_be_hourly = character.class.casting == Casting::Sorcery && !character.class.rest_only;
    card(t!("Recovery"))
        .kid(hint(listed(&[date(now), advice], " · ")))
        .kid(choices)
        .when(may_be_hourly, || toggle(t!("Sorcerers recover by the hour"), part!(house_rules.hourly_recovery)))
}
