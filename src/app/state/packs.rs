//! The shipped packs. They load after the first screen, and are never in the
//! wasm or in localStorage.

use crate::app::i18n::language;
use crate::app::platform::{files, offline, page};
use leptos::prelude::*;
use leptos::task::spawn_local;
use six_twenties::campaign::character::Character;
use six_twenties::campaign::state::Campaign;
use six_twenties::content::pack::Pack;
use six_twenties::units::{Language, json};
use std::sync::Arc;

const SRD: &str = "packs/srd.json";
/// The same entries with their Italian texts. Only some builds of the site have it.
const ITALIAN_SRD: &str = "packs/srd-it.json";

/// In order of precedence. The packs of the later editions are large, so each
/// waits until it is wanted.
const FILES: [(&str, Wanted); 10] = [
    ("data/house.json", Wanted::Basics),
    ("data/games.json", Wanted::Basics),
    ("data/tables.json", Wanted::Basics),
    ("data/names.json", Wanted::Basics),
    ("packs/classic.json", Wanted::Basics),
    ("packs/ready-made.json", Wanted::Basics),
    ("data/leggende.json", Wanted::Basics),
    ("data/lairs.json", Wanted::Basics),
    ("packs/1e.json", Wanted::FirstEdition),
    (SRD, Wanted::FifthEdition),
];

/// Each includes the basics.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// Those that the rules lean on.
    Basics,
    FirstEdition,
    FifthEdition,
    All,
}

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Ready,
    Loading,
    Unasked,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Packs {
    progress: RwSignal<[Progress; FILES.len()]>,
    arrived: RwSignal<[Option<Arc<Pack>>; FILES.len()]>,
}

pub(super) fn provide() {
    provide_context(Packs {
        progress: RwSignal::new(FILES.map(|_| Progress::Unasked)),
        arrived: RwSignal::default(),
    });
}

pub fn use_packs() -> Packs {
    expect_context()
}

impl Wanted {
    /// The classes, races, spells and items of the game with this id.
    pub fn for_game(id: &str) -> Self {
        match id {
            "1e" => Self::FirstEdition,
            "5e" => Self::FifthEdition,
            "" | "classic" | "leggende" => Self::Basics,
            // A homebrew game may be based on any other.
            _ => Self::All,
        }
    }

    /// As many as it takes to look these ids up.
    pub fn for_entries<'a>(ids: impl Iterator<Item = &'a String>) -> Self {
        let holding = |id: &String| match id.split_once('/') {
            Some(("1e", _)) => Self::FirstEdition,
            Some(("srd", _)) => Self::FifthEdition,
            _ => Self::Basics,
        };
        ids.map(holding).fold(Self::Basics, Self::and)
    }

    /// Those of the character's game, and of whatever it has from another.
    pub fn for_character(character: &Character) -> Self {
        let classes = character.classes().map(|class| &class.id);
        let race = character.race.iter().map(|race| &race.id);
        let spells = character
            .spellbook
            .known
            .iter()
            .map(|known| &known.spell.id);
        let items = character.gear.iter().map(|gear| &gear.item.id);
        Self::for_entries(classes.chain(race).chain(spells).chain(items))
            .and(Self::for_game(character.game.base()))
    }

    /// Those of the campaign's own game, and of all its characters.
    pub fn for_campaign(campaign: &Campaign) -> Self {
        let characters = campaign.characters.iter();
        characters
            .map(|character| Self::for_character(character))
            .fold(Self::for_game(&campaign.rules.game), Self::and)
    }

    pub fn and(self, other: Self) -> Self {
        if self.includes(other) {
            self
        } else if other.includes(self) {
            other
        } else {
            Self::All
        }
    }

    fn includes(self, other: Self) -> bool {
        self == other || self == Self::All || other == Self::Basics
    }

    /// Among the files.
    fn places(self) -> impl Iterator<Item = usize> {
        (0..FILES.len()).filter(move |place| self.includes(FILES[*place].1))
    }
}

impl Packs {
    pub fn loaded(self) -> Vec<Arc<Pack>> {
        self.arrived.read().iter().flatten().cloned().collect()
    }

    pub fn progress(self, wanted: Wanted) -> Progress {
        let progress = self.progress.get();
        let worst = wanted.places().map(|place| progress[place]).max();
        worst.unwrap_or(Progress::Ready)
    }

    /// Fetches those that are neither here nor on their way.
    pub fn load(self, wanted: Wanted) {
        for place in wanted.places() {
            if self.progress.get_untracked()[place] > Progress::Loading {
                self.progress.write()[place] = Progress::Loading;
                spawn_local(self.fetch(place));
            }
        }
    }

    /// Swaps the SRD for the one in the language now in use. The old one serves
    /// until then.
    pub fn follow_language(self) {
        if !has_italian_srd() {
            return;
        }
        keep_italian_srd();
        for (place, (file, _)) in FILES.into_iter().enumerate() {
            if file == SRD && self.progress.get_untracked()[place] <= Progress::Loading {
                spawn_local(self.fetch(place));
            }
        }
    }

    async fn fetch(self, place: usize) {
        let (file, _) = FILES[place];
        let address = translated(file);
        let mut pack = read(address).await;
        if pack.is_none() && address != file {
            pack = read(file).await;
        }
        // The language has changed meanwhile, and another fetch is under way.
        if address != translated(file) {
            return;
        }
        if pack.is_some() {
            self.arrived.write()[place] = pack;
        }
        let is_here = self.arrived.read_untracked()[place].is_some();
        self.progress.write()[place] = if is_here {
            Progress::Ready
        } else {
            Progress::Failed
        };
    }
}

async fn read(address: &str) -> Option<Arc<Pack>> {
    let text = files::fetch_text(address).await?;
    json::read(&text).ok().map(Arc::new)
}

fn has_italian_srd() -> bool {
    page::has_root_attribute("data-italian-srd")
}

fn reads_italian_srd() -> bool {
    language() == Language::Italian && has_italian_srd()
}

fn translated(file: &'static str) -> &'static str {
    if file == SRD && reads_italian_srd() {
        ITALIAN_SRD
    } else {
        file
    }
}

/// Has the Italian SRD kept for offline use, now or once the worker takes control.
pub fn keep_translation() {
    keep_italian_srd();
    if has_italian_srd() {
        offline::on_taking_control(keep_italian_srd);
    }
}

/// The service worker keeps this file only once it has seen it fetched.
fn keep_italian_srd() {
    if reads_italian_srd() && offline::is_in_control() {
        spawn_local(files::fetch_unread(ITALIAN_SRD));
    }
}
