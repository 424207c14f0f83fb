//! Preparing an encounter.

use super::muster::{MonsterPicker, PasteMonsters, TypedMonster};
use crate::app::components::lists::places;
use crate::app::components::table::{HeadCount, HoardEditor};
use crate::app::prelude::*;
use crate::app::state::drafts::use_drafts;
use crate::app::state::game::seed;
use six_twenties::campaign::encounter::{Encounter, Troop};
use six_twenties::engine::HoardEdit;
use six_twenties::units;

/// Nothing that is written reaches the campaign before Done, but the draft is kept.
#[component]
pub fn Prepare(id: Id) -> impl IntoView {
    let (game, dialogs, toasts, drafts) = (use_game(), use_dialogs(), use_toasts(), use_drafts());
    let (campaign, saved) = untrack(|| {
        game.with(|campaign| (campaign.id, units::find(&campaign.encounters, id).cloned()))
    });
    let (is_saved, saved) = (saved.is_some(), saved.unwrap_or_default());
    let kept = move || untrack(|| drafts.find(campaign, id));
    let draft = RwSignal::new(kept().unwrap_or_else(|| Encounter::clone(&saved)));
    let encounter = Model::new(
        move || draft.get(),
        move |changed: Encounter| {
            drafts.put(campaign, id, (changed != *saved).then(|| changed.clone()));
            draft.set(changed);
        },
    );
    on_cleanup(move || {
        if kept().is_some() && toasts.latest.read_untracked().is_none() {
            toasts.note(t!(table.not_saved_yet_draft_waits));
        }
    });
    let forget = move || drafts.put(campaign, id, None);
    let save = move || {
        let encounter = Box::new(draft.get());
        if encounter.name.trim().is_empty() {
            toasts.refuse(&t!(common.give_name_first));
        } else {
            game.dispatch_then(Command::PutEncounter { encounter }, forget);
        }
    };
    let discard = move |_| {
        forget();
        toasts.dismiss();
        dialogs.close();
    };
    let remove = move |_| game.dispatch_then(Command::RemoveEncounter { encounter: id }, forget);
    let treasure = part!(encounter.treasure);
    let hoard = Memo::new(move |_| treasure.get());
    let on_edit = Callback::new(move |edit: HoardEdit| {
        treasure.update(|hoard| _ = edit.apply(hoard, Id(seed() % Id::LIMIT)))
    });
    let title = if is_saved {
        t!(table.edit_the_encounter)
    } else {
        t!(table.prepare_an_encounter)
    };
    view! {
        <Leaf title>
            <TextField label=t!(common.name) value=part!(encounter.name) />
            <Troops troops=part!(encounter.troops) />
            <Fold title=move || join!("{0}: {1}", t!(common.treasure), hoard_in_words(&hoard.read()))>
                <HoardEditor hoard on_edit />
            </Fold>
            <TextArea label=t!(common.notes) value=part!(encounter.note) />
            <Show when=move || is_saved>
                <Progress id />
            </Show>
            <DoneButton on_done=save>{t!(common.done)}</DoneButton>
            <div class="buttons">
                <Button on:click=discard>{t!(table.discard_the_changes)}</Button>
                <Show when=move || is_saved>
                    <Button icon=Icon::Bin on:click=remove>{t!(common.move_bin)}</Button>
                </Show>
            </div>
        </Leaf>
    }
}

/// What has happened to it in play. This is no part of the draft, and changes at once.
#[component]
fn Progress(id: Id) -> impl IntoView {
    let game = use_game();
    let saved = game.select(move |campaign| {
        units::find(&campaign.encounters, id)
            .cloned()
            .unwrap_or_default()
    });
    let won = game.model(
        move || saved.read().won,
        move |won| Command::SetEncounterWon { encounter: id, won },
    );
    let beaten = move || {
        let saved = saved.get();
        let thinned = saved.troops.iter().filter(|troop| !troop.slain.is_empty());
        let counts = Vec::from_iter(
            thinned.map(|troop| join!("{0} ×{1}", troop.monster.name, troop.slain.len())),
        );
        (!counts.is_empty()).then(|| t!(table.beaten_so_far, troops = listed(&counts, ", ")))
    };
    let revive = move |_| game.dispatch_here(Command::ReviveEncounter { encounter: id });
    view! {
        <Given value=beaten let:message>
            <Notice message=move || message.get()>
                <Button on:click=revive>{t!(table.bring_them_back)}</Button>
            </Notice>
        </Given>
        <Toggle label=t!(table.won) value=won />
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Library,
    Typed,
    Pasted,
}

#[component]
fn Troops(troops: Model<Vec<Troop>>) -> impl IntoView {
    let toasts = use_toasts();
    let adding = RwSignal::new(None);
    let is_open = move |source| adding.get() == Some(source);
    let toggle = move |source| adding.set((!is_open(source)).then_some(source));
    let on_choose = Callback::new(move |troop: Troop| match troop.check() {
        Ok(()) => {
            toasts.dismiss_refusal();
            troops.update(|troops| troops.push(troop));
            adding.set(None);
        }
        Err(invalid) => toasts.refuse(&invalid.within(&*t!(common.how_many))),
    });
    // Rows are drawn afresh when one goes, so that none keeps what was typed for another.
    let removals = RwSignal::new(0);
    let remove = move |place: usize| {
        if place < troops.get().len() {
            troops.update(|troops| _ = troops.remove(place));
            *removals.write() += 1;
        }
    };
    let rows = places(troops);
    view! {
        <Afresh key=move || removals.get().to_string()>
            <For each=rows key=|place| *place let:place>
                <TroopFields troop=troops.at(place) on_remove=move || remove(place) />
            </For>
        </Afresh>
        <div class="buttons">
            <Chip pressed=move || is_open(Source::Library) on:click=move |_| toggle(Source::Library)>
                <Glyph icon=Icon::Library />
                {t!(common.add_monsters)}
            </Chip>
            <Chip pressed=move || is_open(Source::Typed) on:click=move |_| toggle(Source::Typed)>
                <Glyph icon=Icon::Edit />
                {t!(common.type_one)}
            </Chip>
            <Chip pressed=move || is_open(Source::Pasted) on:click=move |_| toggle(Source::Pasted)>
                <Glyph icon=Icon::Copy />
                {t!(blocks.paste)}
            </Chip>
        </div>
        <Show when=move || is_open(Source::Pasted)>
            <PasteMonsters on_choose />
        </Show>
        <Show when=move || is_open(Source::Library)>
            <MonsterPicker on_choose />
        </Show>
        <Show when=move || is_open(Source::Typed)>
            <TypedMonster verb=t!(table.into_the_encounter) on_choose />
        </Show>
    }
}

#[component]
fn TroopFields(troop: Model<Troop>, #[prop(into)] on_remove: Callback<()>) -> impl IntoView {
    let shown = Memo::new(move |_| troop.get());
    let name = move || text(&shown.read().monster.name);
    view! {
        <div class="stack close ruled" role="group" aria-label=name>
            <div class="row">
                <Caption title=name detail=move || in_brief(&shown.read().monster) />
                <IconButton
                    icon=Icon::Bin
                    word=t!(common.remove)
                    label=move || t!(common.remove_name, name = name())
                    on:click=move |_| on_remove.run(())
                />
            </div>
            <div class="fields">
                <HeadCount troop />
            </div>
            <p class="hint">{move || hit_points_hint(&shown.read())}</p>
        </div>
    }
}

fn hit_points_hint(troop: &Troop) -> String {
    match (troop.hit_points.len() as i64, troop.fixed_number()) {
        (0, _) => t!(table.hp_rolled_type_7),
        (1, _) => t!(table.each_these_hp),
        (printed, Some(number)) if printed == number => t!(table.each_own_hp),
        (printed, Some(number)) if printed > number => t!(table.last_hp_left_over),
        _ => t!(table.any_others_hp_rolled),
    }
}
