//! The spellbook: what can be cast is one tap away, and what cannot says why.

use super::{class_form, field, open_on, spells, stats};
use crate::app::prelude::*;
use six_twenties::campaign::spellbook::{KnownSpell, SpellForm};
use six_twenties::campaign::stat::Stat;
use six_twenties::content::class::Casting;
use six_twenties::engine::Edit;
use six_twenties::units::{Span, SpellLevel};

pub fn view(character: &Arc<Character>) -> Node {
    let (id, casting) = (character.id, character.class.casting);
    let class = class_form(character);
    let way = menu(t!("Casts by"), part!(class.casting));
    if casting == Casting::None {
        return stack()
            .kid(hint(t!(
                "This character casts no spells. Any class can take a way of casting."
            )))
            .kid(way);
    }
    let levels = SpellLevel::all().filter_map(|level| spell_level(character, level));
    let state = fields()
        .kid(toggle(
            t!("Silenced"),
            field(character, character.spellbook.silenced, Edit::Silenced),
        ))
        .kid(toggle(
            t!("Bound"),
            field(character, character.spellbook.bound, Edit::Bound),
        ));
    let again = || {
        action(Icon::Again, t!("Memorise yesterday’s list"))
            .primary()
            .does(Command::MemoriseYesterdays { who: id })
    };
    let learning = buttons()
        .kid(action(Icon::Library, t!("Learn a spell")).tap(move || spells::learn(id)))
        .kid(action(Icon::Edit, t!("Write one in")).tap(move || spells::write_in(id)));
    let book = stack()
        .when(casting.uses_points(), || pool(character))
        .when(!character.missing_since_yesterday().is_empty(), again)
        .kids(levels)
        .kid(learning);
    let setup = card(t!("Casting"))
        .kid(state)
        .kid(way)
        .when(casting == Casting::Slots, || spells::slot_fields(character));
    columns()
        .kid(book)
        .kid(stack().kid(recovery(character)).kid(setup))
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
        .when(pool == 0, || {
            hint(t!("Tap the points to type the pool from your book."))
        })
}

fn spell_level(character: &Character, level: SpellLevel) -> Option<Node> {
    let book = &character.spellbook;
    let by_slots = character.class.casting == Casting::Slots && level > SpellLevel::CANTRIP;
    let slots = character.slots_of(level);
    let (mut ready, mut others) = (Vec::new(), Vec::new());
    for known in book.known.iter().filter(|known| known.spell.level == level) {
        for form in known.forms() {
            if !by_slots || book.ready(&form) > 0 {
                ready.push(castable(character, known, &form));
            }
            if by_slots {
                others.push(memorisable(character, known, form));
            }
        }
    }
    if ready.is_empty() && others.is_empty() && (!by_slots || slots.all == 0) {
        return None;
    }
    let tally = t!(
        "Memorise: {0} of {1} slots free, {2} cast",
        slots.free,
        slots.all,
        slots.cast
    );
    Some(
        card(if level == SpellLevel::CANTRIP {
            t!("Cantrips")
        } else {
            t!("Level {0}", level)
        })
        .kid(list().kids(ready))
        .when(by_slots, || fold(tally).kid(list().kids(others))),
    )
}

fn named(id: Id, known: &KnownSpell, title: Text, detail: Text) -> Node {
    let spell = known.spell.id.clone();
    el("li").kid(
        bare_button("whole")
            .kid(caption(title, detail))
            .tap(move || spells::open(id, spell.clone(), false)),
    )
}

fn castable(character: &Character, known: &KnownSpell, form: &SpellForm) -> Node {
    let (id, name) = (character.id, text(form.name(&known.spell)));
    let obstacle = character.cannot_cast(form, &rules());
    let price = match character.cost_of(known) {
        Some(cost) if character.class.casting.uses_points() => t!("{0} {0:point|points}", cost),
        _ if character.spellbook.ready(form) > 1 => join!("×{0}", character.spellbook.ready(form)),
        _ => "".into(),
    };
    let cast = button(t!("Cast"))
        .label(t!("Cast {0}", name))
        .class_if(obstacle.is_none(), "primary");
    let (word, title) = (form.clone(), name.clone());
    let cast = if known.spell.is_power_spell() {
        cast.tap(move || carry(id, title.clone(), word.clone()))
    } else {
        cast.does(Command::Cast {
            who: id,
            form: word,
        })
    };
    named(id, known, name, obstacle.map_or(price, |why| text(&why))).kid(cast)
}

fn memorisable(character: &Character, known: &KnownSpell, form: SpellForm) -> Node {
    let (id, name, ready) = (
        character.id,
        text(form.name(&known.spell)),
        character.spellbook.ready(&form),
    );
    named(
        id,
        known,
        name.clone(),
        if ready > 0 {
            t!("{0} memorised", ready)
        } else {
            "".into()
        },
    )
    .when(ready > 0, || {
        icon_button(Icon::Subtract, t!("Forget {0}", name)).does(Command::Forget {
            who: id,
            form: form.clone(),
        })
    })
    .kid(icon_button(Icon::Add, t!("Memorise {0}", name)).does(Command::Memorise { who: id, form }))
}

fn carry(id: Id, title: Text, word: SpellForm) {
    open_on(id, title, move |character| {
        let Ok(power) = character.spellbook.find(&word.spell) else {
            return nothing();
        };
        let mut lines = Vec::new();
        for known in &character.spellbook.known {
            for form in known
                .forms()
                .into_iter()
                .filter(|form| character.cannot_carry(&power.spell, form).is_none())
            {
                let choice = bare_button("whole").kid(caption(
                    text(form.name(&known.spell)),
                    t!("level {0}", known.spell.level),
                ));
                lines.push(el("li").kid(choice.does(Command::CastThrough {
                    who: id,
                    power: word.clone(),
                    form,
                })));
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
    let (hourly, waits) = (
        character.recovers_hourly(&rules),
        character.must_wait_a_day(now),
    );
    let advice = match () {
        () if hourly => t!(
            "{0} {0:point returns|points return} each hour.",
            character.level
        ),
        () if waits => t!("Sleep refills the pool once a day, and already has today."),
        () => t!("Eight hours’ rest renews slots and points."),
    };
    let choices = buttons()
        .when(hourly, || {
            button(t!("An hour passes")).does(Command::Advance { span: Span::HOUR })
        })
        .kid(action(Icon::Sleep, t!("Rest 8 hours")).does(Command::Sleep))
        .when(character.can_meditate(&rules), || {
            button(t!("Meditate 3 hours")).does(Command::Meditate)
        })
        .when(waits, || {
            button(t!("A day passes")).does(Command::Advance { span: Span::DAY })
        });
    let house_rules = crate::app::screens::settings::house_rules::form();
    let may_be_hourly = character.could_recover_hourly();
    card(t!("Recovery"))
        .kid(hint(listed(&[date(now), advice], " · ")))
        .kid(choices)
        .when(may_be_hourly, || {
            toggle(
                t!("Sorcerers recover by the hour"),
                part!(house_rules.hourly_recovery),
            )
        })
}
