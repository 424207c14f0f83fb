//! The spellbook: what can be cast is one tap away, and what cannot says why.
//!
//! Nothing may move under a finger that taps twice. So the spells to cast come
//! after those to memorise, a spell that is spent keeps its row until the caster
//! rests, and a button with nothing to do keeps its room.

use crate::app::components::effects::use_begin_use;
use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::spellbook::{KnownSpell, SpellForm};
use six_twenties::content::class::Casting;
use six_twenties::units::SpellLevel;

/// A known spell, one way round or the other.
#[derive(Clone, PartialEq)]
struct Line {
    known: KnownSpell,
    form: SpellForm,
}

impl Line {
    fn all_of(character: &Character, level: SpellLevel) -> Vec<Line> {
        let known = character
            .spellbook
            .known
            .iter()
            .filter(|known| known.spell.level == level);
        let lines = |known: &KnownSpell| {
            let known = known.clone();
            known.forms().into_iter().map(move |form| Line {
                known: known.clone(),
                form,
            })
        };
        known.flat_map(lines).collect()
    }

    fn key(&self) -> String {
        format!("{} {}", self.form.spell, self.form.reversed)
    }

    fn name(&self) -> String {
        text(self.form.name(&self.known.spell))
    }
}

fn takes_a_slot(character: &Character, level: SpellLevel) -> bool {
    character.class.casting == Casting::Slots && level > SpellLevel::CANTRIP
}

#[component]
pub fn Spellbook(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let levels = move || {
        let character = character.get();
        let is_in_use = |&level: &SpellLevel| {
            character
                .spellbook
                .known
                .iter()
                .any(|known| known.spell.level == level)
                || (takes_a_slot(&character, level) && character.slots_of(level).all > 0)
        };
        Vec::from_iter(SpellLevel::all().filter(is_in_use))
    };
    let has_a_list = move || {
        let character = character.get();
        character.class.casting == Casting::Slots && !character.spellbook.yesterday.is_empty()
    };
    let is_missing_any = Memo::new(move |_| !character.read().missing_since_yesterday().is_empty());
    let memorise = move |_| game.dispatch(Command::MemoriseYesterdays { who });
    view! {
        <Show when=has_a_list>
            <Button icon=Icon::Again primary=is_missing_any attr:disabled=move || !is_missing_any.get() on:click=memorise>
                {t!(sheet.memorise_yesterdays_list)}
            </Button>
        </Show>
        <Each each=levels key=|level: &SpellLevel| level.0 let:level>
            <LevelCard character level=level.get_untracked() />
        </Each>
    }
}

#[component]
fn LevelCard(character: Signal<Arc<Character>>, level: SpellLevel) -> impl IntoView {
    let title = if level == SpellLevel::CANTRIP {
        t!(sheet.cantrips)
    } else {
        t!(common.level, level)
    };
    let by_slots = move || takes_a_slot(&character.read(), level);
    let known = move || Line::all_of(&character.read(), level);
    let castable = move || {
        let character = character.get();
        let is_memorised = |line: &Line| {
            character
                .spellbook
                .memorised
                .iter()
                .any(|each| each.form == line.form)
        };
        Vec::from_iter(
            known()
                .into_iter()
                .filter(|line| !by_slots() || is_memorised(line)),
        )
    };
    let tally = move || {
        let slots = character.read().slots_of(level);
        t!(
            sheet.memorise_slots_free_cast,
            free = slots.free,
            all = slots.all,
            cast = slots.cast
        )
    };
    view! {
        <Card title>
            <Show when=by_slots>
                <Fold title=tally>
                    <ul class="list">
                        <Each each=known key=Line::key let:line>
                            <MemoriseRow character line />
                        </Each>
                    </ul>
                </Fold>
            </Show>
            <ul class="list">
                <Each each=castable key=Line::key let:line>
                    <CastRow character line />
                </Each>
            </ul>
        </Card>
    }
}

/// Opens the spell's description.
#[component]
fn SpellName(who: Id, line: Signal<Line>, #[prop(into)] detail: TextProp) -> impl IntoView {
    let dialogs = use_dialogs();
    let open = move |_| {
        dialogs.open(SheetDialog::Spell {
            who,
            spell: line.get().form.spell,
        })
    };
    view! {
        <button type="button" class="whole" on:click=open>
            <Caption title=move || line.read().name() detail />
        </button>
    }
}

#[component]
fn MemoriseRow(character: Signal<Arc<Character>>, line: Signal<Line>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let name = move || line.read().name();
    let ready = Memo::new(move |_| character.read().spellbook.ready(&line.read().form));
    let forget = move |_| {
        game.dispatch(Command::Forget {
            who,
            form: line.get().form,
        })
    };
    let memorise = move |_| {
        game.dispatch(Command::Memorise {
            who,
            form: line.get().form,
        })
    };
    view! {
        <li>
            <SpellName who line detail=move || t!(common.ready_memorised, ready = ready.get()) />
            <IconButton
                icon=Icon::Subtract
                word=t!(sheet.forget)
                label=move || t!(sheet.forget_name, name = name())
                class:vacant=move || ready.get() == 0
                on:click=forget
            />
            <IconButton
                icon=Icon::Add
                word=t!(sheet.memorise)
                label=move || t!(sheet.memorise_name, name = name())
                on:click=memorise
            />
        </li>
    }
}

#[component]
fn CastRow(character: Signal<Arc<Character>>, line: Signal<Line>) -> impl IntoView {
    let (game, dialogs, who) = (use_game(), use_dialogs(), character.read_untracked().id);
    let obstacle = Memo::new(move |_| {
        character
            .read()
            .cannot_cast(&line.read().form, &game.rules())
    });
    let copies = Memo::new(move |_| {
        let (character, Line { known, form }) = (character.get(), line.get());
        takes_a_slot(&character, known.spell.level).then(|| character.spellbook.ready(&form))
    });
    let cost = Memo::new(move |_| {
        let character = character.get();
        character
            .cost_of(&line.read().known)
            .filter(|_| character.class.casting.uses_points())
    });
    let detail = move || match (copies.get(), obstacle.get(), cost.get()) {
        (Some(0), ..) => t!(sheet.already_cast),
        (_, Some(obstacle), _) => text(&obstacle),
        (Some(copies), ..) => join!("×{0}", copies),
        (.., Some(cost)) => t!(sheet.cost_points[cost], cost),
        _ => String::new(),
    };
    let is_spent = move || copies.get() == Some(0);
    let is_too_dear = move || matches!(obstacle.get(), Some(Refusal::NotEnoughPoints { .. }));
    let begin_use = use_begin_use();
    let cast = move |_| match line.get() {
        Line { known, form } if known.spell.is_power_spell() => {
            dialogs.open(SheetDialog::Carry { who, power: form })
        }
        Line { form, .. } => begin_use(
            Origin::Spell {
                who,
                form,
                through: None,
            },
            0,
        ),
    };
    view! {
        <li class:spent=is_spent class:too-dear=is_too_dear>
            <SpellName who line detail />
            <Button
                primary=move || obstacle.read().is_none()
                attr:aria-label=move || t!(common.cast_name, name = line.read().name())
                class:vacant=is_spent
                on:click=cast
            >
                {t!(sheet.cast)}
            </Button>
        </li>
    }
}
