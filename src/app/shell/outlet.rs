//! Which screen or dialog is drawn. What it takes to play a character comes with
//! the game, and whatever is reached only through [`later`] follows it.

use super::paper::Paper;
use crate::app::dialogs;
use crate::app::dialogs::general::{Confirm, Explain};
use crate::app::prelude::*;
use crate::app::screens::calculators::CalculatorScreen;
use crate::app::screens::characters::CharactersScreen;
use crate::app::screens::clock::ClockScreen;
use crate::app::screens::create::CreateScreen;
use crate::app::screens::dice::DiceScreen;
use crate::app::screens::fight::FightScreen;
use crate::app::screens::import::ImportScreen;
use crate::app::screens::library::{EditorScreen, EntryScreen, LibraryScreen};
use crate::app::screens::log::LogScreen;
use crate::app::screens::party::PartyScreen;
use crate::app::screens::paste::PasteScreen;
use crate::app::screens::rules::{RulesScreen, SectionScreen};
use crate::app::screens::settings::SettingsScreen;
use crate::app::screens::sheet::SheetScreen;
use crate::app::screens::tables::TablesScreen;
use crate::app::screens::type_in::TypeInScreen;
use crate::app::screens::wilds::{LairScreen, MapScreen};
use crate::app::state::device::use_device;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

#[derive(Clone, Copy)]
pub struct Later {
    screen: fn(Route) -> AnyView,
    dialog: fn(Dialog) -> AnyView,
    paper: fn() -> AnyView,
}

#[wasm_split(later, fallible)]
pub fn later() -> Result<Later, SplitLoaderError> {
    Ok(Later {
        screen: any_screen,
        dialog: any_dialog,
        paper: || view! { <Paper /> }.into_any(),
    })
}

#[component]
pub fn Outlet() -> impl IntoView {
    let route = use_router().route;
    view! { <Afresh key=move || route.read().href()>{screen(route.get_untracked())}</Afresh> }
}

fn screen(route: Route) -> AnyView {
    match route {
        Route::Characters => view! { <CharactersScreen /> }.into_any(),
        Route::Character(id) => view! { <SheetScreen id /> }.into_any(),
        _ => view! { <Loaded load=later children=move |later| (later.screen)(route.clone()) /> }
            .into_any(),
    }
}

fn any_screen(route: Route) -> AnyView {
    match route {
        Route::Characters | Route::Character(_) => screen(route),
        Route::Create(id) => view! { <CreateScreen id /> }.into_any(),
        Route::TypeIn => view! { <TypeInScreen /> }.into_any(),
        Route::Party => view! { <PartyScreen /> }.into_any(),
        Route::Fight => view! { <FightScreen /> }.into_any(),
        Route::Clock => view! { <ClockScreen /> }.into_any(),
        Route::Map => view! { <MapScreen /> }.into_any(),
        Route::Lair(id) => view! { <LairScreen id /> }.into_any(),
        Route::Tables => view! { <TablesScreen /> }.into_any(),
        Route::Log => view! { <LogScreen /> }.into_any(),
        Route::Dice => view! { <DiceScreen /> }.into_any(),
        Route::Library => view! { <LibraryScreen /> }.into_any(),
        Route::Entry(id) => view! { <EntryScreen id /> }.into_any(),
        Route::Editor(id) => view! { <EditorScreen id /> }.into_any(),
        Route::Rules => view! { <RulesScreen /> }.into_any(),
        Route::Section(id) => view! { <SectionScreen id /> }.into_any(),
        Route::Calculator(calculator) => view! { <CalculatorScreen calculator /> }.into_any(),
        Route::Settings => view! { <SettingsScreen /> }.into_any(),
        Route::Import => view! { <ImportScreen /> }.into_any(),
        Route::Paste => view! { <PasteScreen /> }.into_any(),
        Route::Nowhere => view! { <Nowhere /> }.into_any(),
    }
}

pub fn dialog(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::Confirm(confirmation) => view! { <Confirm confirmation /> }.into_any(),
        Dialog::Explain(explanation) => view! { <Explain explanation /> }.into_any(),
        Dialog::Play(dialog) => dialogs::play::body(dialog),
        _ => view! { <Loaded load=later children=move |later| (later.dialog)(dialog.clone()) /> }
            .into_any(),
    }
}

fn any_dialog(wanted: Dialog) -> AnyView {
    match wanted {
        Dialog::Confirm(_) | Dialog::Explain(_) | Dialog::Play(_) => dialog(wanted),
        Dialog::Characters(dialog) => dialogs::characters::body(dialog),
        Dialog::Data(dialog) => dialogs::data::body(dialog),
        Dialog::Effect(dialog) => dialogs::effects::body(dialog),
        Dialog::Fight(dialog) => dialogs::fight::body(dialog),
        Dialog::Library(dialog) => dialogs::library::body(dialog),
        Dialog::Reference(dialog) => dialogs::reference::body(dialog),
        Dialog::Sheet(dialog) => dialogs::sheet::body(dialog),
        Dialog::Table(dialog) => dialogs::table::body(dialog),
        Dialog::Wilds(dialog) => dialogs::wilds::body(dialog),
    }
}

/// Drawn only for printing, so that no tap pays for it.
#[component]
pub fn Printout() -> impl IntoView {
    let printing = use_device().printing;
    view! {
        <Show when=move || printing.get()>
            <Loaded load=later children=|later| (later.paper)() />
        </Show>
    }
}
