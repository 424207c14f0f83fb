//! A lair. It keeps its own words and treasure, so that no later table changes it.

use super::region::Denizen;
use crate::campaign::Id;
use crate::campaign::fight::LARGEST_BAND;
use crate::campaign::hoard::Hoard;
use crate::campaign::play::{Done, Play};
use crate::content::lore::Topic;
use crate::content::monster::{Monster, Terrain};
use crate::refusal::FORTUNE;
use crate::words::Words;
use std::rc::Rc;

term!(LairState "lair" { Hidden "hidden", Found "found", Cleared "cleared" });
term!(
    /// In the order in which they are rolled.
    LairPart "part" { Site "site", Number "number", Leader "leader", Young "young", Treasure "treasure", Sign "sign", Complication "complication" }
);

record! {
    pub struct Lair {
        pub id: Id => FORTUNE,
        pub monster: Denizen,
        pub state: LairState,
        pub site: Words,
        /// The adults, with their leader.
        pub number: i64 => 0..=LARGEST_BAND,
        pub leader: Words,
        pub young: i64 => 0..=LARGEST_BAND,
        /// What the young are like.
        pub brood: Words,
        pub treasure: Hoard,
        /// What gives it away from afar.
        pub sign: Words,
        pub complication: Words,
    }
}

/// What a lair's parts are rolled for.
pub struct Setting<'a> {
    pub monster: &'a Monster,
    pub terrain: Option<Terrain>,
    /// Lairs whose lines are not to be used again.
    pub recent: Vec<Rc<Lair>>,
}

impl Lair {
    /// A lone monster is described by `leader`, but is no stronger for it.
    pub fn has_leader(&self) -> bool {
        self.number > 1 && !self.leader.is_empty()
    }

    fn lines(&self) -> [&Words; 5] {
        [&self.site, &self.sign, &self.complication, &self.leader, &self.brood]
    }

    pub fn roll(&mut self, part: LairPart, setting: &Setting, play: &mut Play) -> Done {
        match part {
            LairPart::Site => self.site = self.line(Topic::Site, setting, play),
            LairPart::Sign => self.sign = self.line(Topic::Sign, setting, play),
            LairPart::Complication => self.complication = self.line(Topic::Complication, setting, play),
            LairPart::Leader => self.leader = self.line(Topic::Leader, setting, play),
            LairPart::Number => self.number = play.roll_aside(&setting.monster.in_lair)?.clamp(1, LARGEST_BAND),
            LairPart::Young => {
                self.brood = self.line(Topic::Young, setting, play);
                // Kinds that do not breed have no such lines.
                self.young =
                    if self.brood.is_empty() { 0 } else { play.cup.below(self.number as usize / 2 + 3) as i64 };
            }
            LairPart::Treasure => {
                self.treasure = Hoard::roll(setting.monster, self.number, true, play)?;
                // Descriptions are long, and are fetched again when the treasure is taken.
                self.treasure.items.iter_mut().for_each(|item| Rc::make_mut(item).text = Words::default());
            }
        }
        Ok(())
    }

    /// The line that has gone unused the longest, or any of those not used lately.
    fn line(&self, topic: Topic, setting: &Setting, play: &mut Play) -> Words {
        let last_use = |line: &Words| {
            let users = setting.recent.iter().filter(|lair| lair.lines().contains(&line));
            if self.lines().contains(&line) { Id::MAX } else { users.map(|lair| lair.id).max().unwrap_or(0) }
        };
        let mut lines = play.library.lore(topic, setting.monster.kind, setting.terrain);
        let oldest = lines.iter().map(|line| last_use(line)).min();
        lines.retain(|line| Some(last_use(line)) == oldest);
        play.cup.pick(&lines).map(|line| (*line).clone()).unwrap_or_default()
    }
}
