//! Editing what a potion, a scroll or a wand does.

use super::picker::Picker;
use crate::app::components::effects::EffectsEditor;
use crate::app::components::lists::{none_or, optional_place};
use crate::app::prelude::*;
use six_twenties::content::item::{Activation, Item, Usage};
use six_twenties::content::library::Found;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::spell::Spell;
use six_twenties::content::vessel::Vessel;

#[component]
pub(super) fn ActivationFields(value: Model<Item>) -> impl IntoView {
    let optional = part!(value.activation);
    let usage = optional.part(
        |activation| activation.as_ref().map(|activation| activation.usage),
        |activation, usage| {
            *activation = usage.map(|usage| Activation {
                usage,
                ..activation.take().unwrap_or_default()
            })
        },
    );
    let activation = optional.part(
        |activation| activation.clone().unwrap_or_default(),
        |activation, new| *activation = activation.is_some().then_some(new),
    );
    let hint = move || match activation.get() {
        scroll if scroll.holds_any_spell() => {
            t!(library.no_effects_holds_whichever)
        }
        thing if thing.usage == Usage::Use => t!(library.no_charges_never_runs),
        _ => t!(library.no_charges_used_up),
    };
    let is_copying = RwSignal::new(false);
    view! {
        <div class="stack wide">
            <div class="fields">
                <Select
                    label=t!(library.how_used)
                    options=none_or(t!(library.no_effect), Usage::VARIANTS)
                    value=optional_place(usage, Usage::VARIANTS)
                />
                <Show when=move || usage.get().is_some()>
                    <DiceField label=t!(library.charges_when_found) value=part!(activation.charges) />
                </Show>
            </div>
            <Show when=move || usage.get().is_some()>
                <p class="hint">{hint}</p>
                <EffectsEditor value=part!(activation.effects) />
            </Show>
            <Button
                icon=Icon::Magic
                attr:aria-expanded=move || is_copying.get().to_string()
                on:click=move |_| is_copying.set(!is_copying.get())
            >
                {t!(library.copy_effects_spell)}
            </Button>
            <Show when=move || is_copying.get()>
                <SpellPicker value on_copied=move || is_copying.set(false) />
            </Show>
        </div>
    }
}

#[component]
fn SpellPicker(value: Model<Item>, #[prop(into)] on_copied: Callback<()>) -> impl IntoView {
    let toasts = use_toasts();
    let form = move |spell: Arc<Spell>, reversed: bool, pack: String| {
        let title = text(if reversed {
            &spell.reversed
        } else {
            &spell.name
        });
        let detail = listed(&[spell_level(spell.level), pack], " · ");
        let copy = Callback::new(move |vessel: Vessel| {
            match value.get_untracked().holding(&spell, reversed, vessel) {
                Ok(item) if value.set(item.clone()) => on_copied.run(()),
                Ok(_) => {}
                Err(error) => toasts.refuse(&error),
            }
        });
        view! {
            <li>
                <Caption title detail />
                <Button on:click=move |_| copy.run(Vessel::Scroll)>{t!(library.scroll)}</Button>
                <Button on:click=move |_| copy.run(Vessel::Wand)>{t!(library.wand)}</Button>
            </li>
        }
    };
    let row = move |found: Found| {
        let Entry::Spell(spell) = found.entry else {
            return ().into_any();
        };
        let form = |reversed| form(spell.clone(), reversed, text(&found.pack.name));
        (
            form(false),
            (!spell.reversed.is_empty()).then(|| form(true)),
        )
            .into_any()
    };
    view! {
        <p class="hint">{t!(library.works_lowest_level_could)}</p>
        <Picker kind=EntryKind::Spell typed=Model::draft(String::new()) row />
    }
}
