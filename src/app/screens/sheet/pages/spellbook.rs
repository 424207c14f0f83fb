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
use six_twenties::campaign::stat::Stat;
use six_twenties::content::class::Casting;
use six_twenties::content::library::Library;
use six_twenties::content::spell::SpellList;
use six_twenties::units::{SpellLevel, fold};

/// A spell that is known or granted, one way round or the other.
#[derive(Clone, PartialEq)]
struct Line {
    known: KnownSpell,
    form: SpellForm,
}

/// The spells of one level in one pool.
#[derive(Clone, PartialEq)]
struct Shelf {
    pool: usize,
    level: SpellLevel,
    lines: Vec<Line>,
}

/// The shelves of one pool.
#[derive(Clone, PartialEq)]
struct Section {
    pool: usize,
    list: SpellList,
    shelves: Vec<Shelf>,
}

impl Line {
    fn both_ways(known: &KnownSpell) -> impl Iterator<Item = Line> {
        known.forms().into_iter().map(|form| Line {
            known: known.clone(),
            form,
        })
    }

    fn key(&self) -> String {
        format!("{} {}", self.form.spell, self.form.reversed)
    }

    fn name(&self) -> String {
        text(self.form.name(&self.known.spell))
    }
}

/// Leaves out the levels and the pools that have neither spells nor slots.
fn sections(character: &Character, library: &Library) -> Vec<Section> {
    let repertoire = character.repertoire(library);
    let section = |(pool, list): (usize, SpellList)| {
        let is_its_own = |known: &&KnownSpell| character.pool_of(&known.spell) == pool;
        let mut spells = Vec::from_iter(repertoire.iter().filter(is_its_own));
        if list.is_granted() {
            // Memorising a granted spell makes it a known one, which must not move it.
            spells.sort_by_cached_key(|known| fold(&text(&known.spell.name)));
        }
        let shelf = |level| {
            let spells = spells.iter().filter(|known| known.spell.level == level);
            let lines = Vec::from_iter(spells.flat_map(|known| Line::both_ways(known)));
            let has_slots =
                !character.casting().uses_points() && character.slots_of(pool, level).all > 0;
            (has_slots || !lines.is_empty()).then_some(Shelf { pool, level, lines })
        };
        let shelves = Vec::from_iter(SpellLevel::all().filter_map(shelf));
        (!shelves.is_empty()).then_some(Section {
            pool,
            list,
            shelves,
        })
    };
    let lists = character.pools().into_iter().map(|pool| pool.list);
    lists.enumerate().filter_map(section).collect()
}

fn takes_a_slot(character: &Character, level: SpellLevel) -> bool {
    character.casting() == Casting::Slots && level > SpellLevel::CANTRIP
}

/// Whether spells of this level are memorised or prepared before they are cast.
fn is_picked(character: &Character, level: SpellLevel) -> bool {
    takes_a_slot(character, level) || (character.prepares() && level > SpellLevel::CANTRIP)
}

#[component]
pub fn Spellbook(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let sections = Memo::new(move |_| sections(&character.read(), &game.library()));
    let has_several = Memo::new(move |_| character.read().pools().len() > 1);
    let has_a_list = move || {
        let character = character.get();
        character.casting() == Casting::Slots && !character.spellbook.yesterday.is_empty()
    };
    let is_missing_any = Memo::new(move |_| {
        let missing = character.read().missing_since_yesterday(&game.rules());
        !missing.is_empty()
    });
    let memorise = move |_| game.dispatch(Command::MemoriseYesterdays { who });
    view! {
        <Show when=has_a_list>
            <Button icon=Icon::Again primary=is_missing_any attr:disabled=move || !is_missing_any.get() on:click=memorise>
                {t!(sheet.memorise_yesterdays_list)}
            </Button>
        </Show>
        <Show when=move || sections.read().is_empty() && !character.read().casting().uses_points()>
            <p class="hint">{t!(magic.nothing_yet)}</p>
        </Show>
        <Each each=move || sections.get() key=|section: &Section| section.pool let:section>
            <Show when=move || has_several.get()>
                <h2 class="pool">{move || t!(magic.list_heading, list = section.read().list)}</h2>
            </Show>
            <Each each=move || section.get().shelves key=|shelf: &Shelf| shelf.level.0 let:shelf>
                <LevelCard character shelf />
            </Each>
        </Each>
    }
}

#[component]
fn LevelCard(character: Signal<Arc<Character>>, shelf: Signal<Shelf>) -> impl IntoView {
    let game = use_game();
    let Shelf { pool, level, .. } = shelf.get_untracked();
    let title = if level == SpellLevel::CANTRIP {
        t!(sheet.cantrips)
    } else {
        t!(common.level, level)
    };
    let picks = Memo::new(move |_| is_picked(&character.read(), level));
    let prepares = Memo::new(move |_| character.read().prepares());
    let has_pips = move || {
        let character = character.get();
        character.casting() == Casting::Prepared && character.slots_of(pool, level).all > 0
    };
    let castable = move || {
        let (character, mut lines) = (character.get(), shelf.get().lines);
        let memorised = &character.spellbook.memorised;
        if picks.get() {
            lines.retain(|line| memorised.iter().any(|each| each.form == line.form));
        }
        lines
    };
    let tally = move || {
        let character = character.get();
        if prepares.get() {
            return t!(
                magic.prepare_tally,
                some = character.spellbook.memorised.len(),
                most = character.stat(Stat::MostPrepared, &game.rules())
            );
        }
        let slots = character.slots_of(pool, level);
        t!(
            sheet.memorise_slots_free_cast,
            free = slots.free,
            all = slots.all,
            cast = slots.cast
        )
    };
    view! {
        <Card title>
            <Show when=has_pips>
                <Pips character pool level />
            </Show>
            <Show when=move || picks.get() && !(prepares.get() && shelf.read().lines.is_empty())>
                <Fold title=tally>
                    <ul class="list">
                        <Each each=move || shelf.get().lines key=Line::key let:line>
                            <Show when=move || prepares.get() fallback=move || view! { <MemoriseRow character line /> }>
                                <PrepareRow character line />
                            </Show>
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

/// The slots of one level. A tap uses a full one, or gives an empty one back.
#[component]
fn Pips(character: Signal<Arc<Character>>, pool: usize, level: SpellLevel) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let slots = Memo::new(move |_| character.read().slots_of(pool, level));
    let pip = move |place: i64| {
        let is_full = move || place < slots.get().free;
        let label = move || {
            if is_full() {
                t!(magic.use_slot, level)
            } else {
                t!(magic.give_slot_back, level)
            }
        };
        let turn = move |_| {
            let left = slots.get().free + if is_full() { -1 } else { 1 };
            let edit = Edit::SlotsLeft { level, left };
            game.dispatch(Command::Edit { who, edit });
        };
        view! { <button type="button" class="slot-pip" class:full=is_full title=label aria-label=label on:click=turn /> }
    };
    view! {
        <div class="slot-pips">
            <span>{move || t!(magic.slots_left, free = slots.get().free, all = slots.get().all)}</span>
            <For each=move || 0..slots.get().all key=|place| *place children=pip />
        </div>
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
    let (name, form) = (move || line.read().name(), move || line.get().form);
    let ready = Memo::new(move |_| character.read().spellbook.ready(&form()));
    view! {
        <li>
            <SpellName who line detail=move || t!(common.ready_memorised, ready = ready.get()) />
            <IconButton
                icon=Icon::Subtract
                word=t!(sheet.forget)
                label=move || t!(sheet.forget_name, name = name())
                class:vacant=move || ready.get() == 0
                on:click=move |_| game.dispatch(Command::Forget { who, form: form() })
            />
            <IconButton
                icon=Icon::Add
                word=t!(sheet.memorise)
                label=move || t!(sheet.memorise_name, name = name())
                on:click=move |_| game.dispatch(Command::Memorise { who, form: form() })
            />
        </li>
    }
}

#[component]
fn PrepareRow(character: Signal<Arc<Character>>, line: Signal<Line>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let (name, form) = (move || line.read().name(), move || line.get().form);
    let is_ready = Memo::new(move |_| character.read().spellbook.ready(&form()) > 0);
    view! {
        <li>
            <SpellName who line detail=move || only_if(is_ready.get(), t!(magic.is_prepared)) />
            <IconButton
                icon=Icon::Subtract
                word=t!(magic.unprepare)
                label=move || t!(magic.unprepare_name, name = name())
                class:vacant=move || !is_ready.get()
                on:click=move |_| game.dispatch(Command::Forget { who, form: form() })
            />
            <IconButton
                icon=Icon::Add
                word=t!(magic.prepare)
                label=move || t!(magic.prepare_name, name = name())
                class:vacant=move || is_ready.get()
                on:click=move |_| game.dispatch(Command::Memorise { who, form: form() })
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
            .filter(|_| character.casting().uses_points())
    });
    let detail = move || match (copies.get(), obstacle.get(), cost.get()) {
        (Some(0), ..) => t!(sheet.already_cast),
        (_, Some(obstacle), _) => text(&obstacle),
        (Some(copies), ..) => join!("×{0}", copies),
        (.., Some(cost)) => t!(sheet.cost_points[cost], cost),
        _ if line.read().known.spell.level == SpellLevel::CANTRIP => t!(magic.at_will),
        _ => text(&line.read().known.spell.casting_time),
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
                slot: None,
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
