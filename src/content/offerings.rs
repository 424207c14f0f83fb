//! What the library has for each game.

use super::charts::TurningChart;
use super::class::Class;
use super::game::{CLASSIC, Game};
use super::library::{Found, Library, NotInLibrary};
use super::pack::{Entry, Pack};
use super::race::Race;
use super::spell::{Spell, SpellList};
use crate::units::{Words, fold};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Whether that is the name in either language, however it is spaced.
fn is_called(name: &Words, typed: &str) -> bool {
    // Without its last vowel, "Maga" is "Mago".
    let bare = |text: &str| {
        fold(text)
            .replace([' ', '-'], "")
            .trim_end_matches(['a', 'o'])
            .to_string()
    };
    let typed = bare(typed);
    !typed.is_empty()
        && [&name.english, &name.italian]
            .into_iter()
            .any(|each| bare(each) == typed)
}

impl Found {
    /// What names no game, in a pack that names none, is for any.
    pub fn is_for(&self, game: &Game) -> bool {
        match &self.entry {
            Entry::Class(class) => game.offers(&class.game),
            Entry::Race(race) => game.offers(&race.game),
            Entry::Game(own) => game.is(&own.id),
            _ => self.pack.game.is_empty() || game.offers(&self.pack.game),
        }
    }
}

impl Library {
    /// From one list of each pack in use, less what an earlier pack hides.
    fn on_offer<T>(&self, list: impl Fn(&Pack) -> &[Arc<T>], id: fn(&T) -> &String) -> Vec<Arc<T>> {
        let mut seen = BTreeSet::new();
        let all = self.packs_in_use().flat_map(|pack| list(pack));
        all.filter(|each| seen.insert(id(each))).cloned().collect()
    }

    /// The classic one first.
    pub fn games(&self) -> Vec<Arc<Game>> {
        let mut games = self.on_offer(|pack| &pack.games, |game| &game.id);
        games.retain(|game| game.id != CLASSIC);
        games.splice(..0, self.game(CLASSIC));
        games
    }

    /// With no id, the classic one.
    pub fn game(&self, id: &str) -> Result<Arc<Game>, NotInLibrary> {
        let mut games = self.packs().flat_map(|pack| &pack.games);
        let classic = || Some(Arc::new(Game::default())).filter(|game| game.is(id));
        games
            .find(|game| game.is(id))
            .cloned()
            .or_else(classic)
            .ok_or_else(|| id.into())
    }

    pub fn classes(&self) -> Vec<Arc<Class>> {
        self.on_offer(|pack| &pack.classes, |class| &class.id)
    }

    pub fn classes_of(&self, game: &Game) -> Vec<Arc<Class>> {
        let mut classes = self.classes();
        classes.retain(|class| game.offers(&class.game));
        classes
    }

    pub fn races_of(&self, game: &Game) -> Vec<Arc<Race>> {
        let mut races = self.on_offer(|pack| &pack.races, |race| &race.id);
        races.retain(|race| game.offers(&race.game));
        races
    }

    /// Each class alone, and then those that the race may take together.
    pub fn callings_of(&self, game: &Game, race: Option<&Race>) -> Vec<Vec<Arc<Class>>> {
        let classes = self.classes_of(game);
        let find = |id: &String| classes.iter().find(|class| class.id == *id).cloned();
        let together = race
            .into_iter()
            .flat_map(|race| &race.classes)
            .filter(|ids| game.multi_classing && ids.len() > 1)
            .filter_map(|ids| ids.iter().map(find).collect());
        let alone = classes.iter().map(|class| vec![class.clone()]);
        alone.chain(together).collect()
    }

    pub fn class_called(&self, game: &Game, name: &str) -> Option<Arc<Class>> {
        let is_it = |class: &Arc<Class>| is_called(&class.name, name);
        self.classes_of(game).into_iter().find(is_it)
    }

    pub fn race_called(&self, game: &Game, name: &str) -> Option<Arc<Race>> {
        self.races_of(game)
            .into_iter()
            .find(|race| is_called(&race.name, name))
    }

    /// The game's own, and those for any game. A game that has no spells
    /// borrows the classic ones.
    pub fn spells_of(&self, game: &Game, list: SpellList) -> Vec<Arc<Spell>> {
        let has_its_own = self.packs().any(|pack| {
            !pack.game.is_empty() && game.offers(&pack.game) && !pack.spells.is_empty()
        });
        let suits = |pack: &Pack| {
            pack.game.is_empty()
                || game.offers(&pack.game)
                || (!has_its_own && pack.game == CLASSIC)
        };
        let mut spells = self.on_offer(
            |pack| if suits(pack) { &pack.spells } else { &[] },
            |spell| &spell.id,
        );
        spells.retain(|spell| spell.lists.contains(&list));
        spells
    }

    pub fn turning(&self, game: &Game) -> Result<TurningChart, NotInLibrary> {
        match self
            .game(&game.id)
            .ok()
            .and_then(|game| game.turning.clone())
        {
            Some(chart) => Ok(chart),
            None => Ok(self.charts()?.turning.clone()),
        }
    }
}
