//! A character's sheet. Play comes with the first wasm file, and the other pages
//! with the second.

mod pages;
mod play;

use crate::app::prelude::*;
use play::PlayPage;
use six_twenties::content::class::Casting;
use six_twenties::rules::house_rules::HouseRules;
use strum::IntoStaticStr;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// The `tab` of the address.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Page {
    Play,
    Magic,
    Skills,
    Gear,
    Train,
    Sheet,
}

impl Page {
    fn heading(self) -> (Icon, String) {
        match self {
            Self::Play => (Icon::Attack, t!(sheet.play)),
            Self::Magic => (Icon::Magic, t!(common.magic)),
            Self::Skills => (Icon::Skills, t!(common.skills)),
            Self::Gear => (Icon::Gear, t!(sheet.gear_tab)),
            Self::Train => (Icon::Training, t!(sheet.train)),
            Self::Sheet => (Icon::Edit, t!(sheet.sheet)),
        }
    }

    fn is_in_rules(self, character: &Character, rules: &HouseRules) -> bool {
        match self {
            Self::Magic => rules.casting,
            Self::Skills => rules.skills && !character.game.legend,
            _ => true,
        }
    }

    /// A page that is of no use has a tab only while it is open.
    fn is_of_use(self, character: &Character, rules: &HouseRules) -> bool {
        let class = character.skilled().class;
        match self {
            Self::Magic => {
                let pools = character.pools();
                character.casting() != Casting::None
                    || !character.spellbook.known.is_empty()
                    || pools
                        .iter()
                        .flat_map(|pool| &pool.slots)
                        .any(|slots| *slots > 0)
            }
            Self::Skills => {
                !class.focus.is_empty()
                    || class.free_focus > 0
                    || class.keeps_thief_table()
                    || character
                        .skills
                        .iter()
                        .flat_map(|skill| &skill.points)
                        .any(|points| *points > 0)
                    || !character.levels_to_spend(rules).is_empty()
            }
            _ => true,
        }
    }
}

#[component]
pub fn SheetScreen(id: Id) -> impl IntoView {
    let game = use_game();
    view! {
        <Given value=move || game.character(id) fallback=Nowhere let:character>
            <Sheet character />
        </Given>
    }
}

#[component]
fn Sheet(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let asked = use_router().choice("tab", Page::Play);
    let current = Memo::new(move |_| match asked.get() {
        page if page.is_in_rules(&character.read(), &game.rules()) => page,
        _ => Page::Play,
    });
    view! {
        <Screen title=move || character_name(&character.read()) class:character=true>
            <p class="subtitle">{move || calling(&character.read())}</p>
            <Tabs character current />
            <Afresh key=move || current.get().id()>{page(current.get_untracked(), character)}</Afresh>
        </Screen>
    }
}

#[component]
fn Tabs(character: Signal<Arc<Character>>, current: Memo<Page>) -> impl IntoView {
    let game = use_game();
    let id = character.read_untracked().id;
    let offered = Memo::new(move |_| {
        let (character, rules, current) = (character.get(), game.rules(), current.get());
        let has_tab = |page: &Page| {
            *page == current
                || (page.is_in_rules(&character, &rules) && page.is_of_use(&character, &rules))
        };
        Vec::from_iter(Page::VARIANTS.iter().copied().filter(has_tab))
    });
    let tab = move |page: Page| {
        let (icon, label) = page.heading();
        let href = Route::Character(id)
            .link()
            .with("tab", &page.id())
            .to_string();
        view! { <Tab href icon current=move || current.get() == page>{label}</Tab> }
    };
    view! {
        <div class="tabs pages">
            <For each=move || offered.get() key=|page| page.id() children=tab />
        </div>
    }
}

fn page(page: Page, character: Signal<Arc<Character>>) -> AnyView {
    match page {
        Page::Play => view! { <PlayPage character /> }.into_any(),
        _ => view! { <Loaded load=other_pages children=move |draw| draw(page, character) /> }
            .into_any(),
    }
}

type Draw = fn(Page, Signal<Arc<Character>>) -> AnyView;

/// Nothing else may name these pages, or they would join the first download.
#[wasm_split(later, fallible)]
fn other_pages() -> Result<Draw, SplitLoaderError> {
    use pages::{DetailsPage, GearPage, MagicPage, SkillsPage, TrainingPage};
    Ok(|wanted, character| match wanted {
        Page::Play => page(wanted, character),
        Page::Magic => view! { <MagicPage character /> }.into_any(),
        Page::Skills => view! { <SkillsPage character /> }.into_any(),
        Page::Gear => view! { <GearPage character /> }.into_any(),
        Page::Train => view! { <TrainingPage character /> }.into_any(),
        Page::Sheet => view! { <DetailsPage character /> }.into_any(),
    })
}
