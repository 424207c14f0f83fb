//! Scrolls and wands that are made from a spell.

use super::effect::{Aim, Effect, Scale};
use super::item::{Activation, Item, ItemKind, Usage};
use super::spell::Spell;
use crate::dice::{DiceError, Expression, Notation};
use crate::rules::effects::{WAND_CHARGES, scroll_level};
use crate::units::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vessel {
    Scroll,
    Wand,
}

impl Effect {
    /// As one of this level would use it, whoever does.
    pub fn at_level(mut self, level: i64) -> Result<Effect, DiceError> {
        if !matches!(self.scale, Scale::Dice | Scale::HitPoints) {
            let fixed = |amount: &Notation| -> Result<Notation, DiceError> {
                Ok(amount
                    .expression()?
                    .map(|dice| self.scaled(&dice, level).into())
                    .unwrap_or_default())
            };
            (self.damage, self.healing) = (fixed(&self.damage)?, fixed(&self.healing)?);
            self.scale = Scale::Dice;
        }
        if self.missiles > 0 {
            self.missiles = self.missiles_at(level);
        }
        let more = self.lasts.per_level * level;
        if more > 0 {
            let dice = self.lasts.dice.expression()?;
            let whole = dice.map_or(Expression::Number(more), |dice| dice.plus(more));
            self.lasts.dice = whole.into();
        }
        (self.more_missiles, self.lasts.per_level) = (0, 0);
        Ok(self)
    }
}

impl Item {
    /// This item, as a scroll or a wand of the spell. It keeps any name and
    /// description that it has.
    ///
    /// ```
    /// use six_twenties::content::effect::{Effect, Scale};
    /// use six_twenties::content::{item::Item, spell::Spell, vessel::Vessel};
    /// use six_twenties::units::SpellLevel;
    ///
    /// let blast = Effect { damage: "1d6".into(), scale: Scale::PerLevel, ..Effect::default() };
    /// let spell = Spell { level: SpellLevel(3), effects: vec![blast], ..Spell::default() };
    /// let wand = Item::default().holding(&spell, false, Vessel::Wand).unwrap();
    /// assert_eq!(wand.activation.unwrap().effects[0].damage.0, "5d6");
    /// ```
    pub fn holding(
        mut self,
        spell: &Spell,
        reversed: bool,
        vessel: Vessel,
    ) -> Result<Item, DiceError> {
        let name = if reversed {
            &spell.reversed
        } else {
            &spell.name
        };
        let mut effects = spell.timed_effects(reversed);
        // A scroll with no effect at all would hold any spell.
        if effects.is_empty() {
            effects.push(Effect {
                name: name.clone(),
                aim: Aim::User,
                lasts: spell.time_in_force(),
                ..Effect::default()
            });
        }
        let level = scroll_level(spell.level.0);
        let effects = effects.into_iter().map(|effect| effect.at_level(level));
        let own_charges = self.activation.take().map(|old| old.charges);
        let (usage, charges, noun) = match vessel {
            Vessel::Scroll => (
                Usage::Read,
                "".into(),
                Words::new("Scroll of", "Pergamena di"),
            ),
            Vessel::Wand => (
                Usage::Use,
                own_charges
                    .filter(|charges| !charges.is_blank())
                    .unwrap_or_else(|| WAND_CHARGES.into()),
                Words::new("Wand of", "Bacchetta di"),
            ),
        };
        self.activation = Some(Activation {
            usage,
            charges,
            effects: effects.collect::<Result<_, _>>()?,
        });
        self.magic = true;
        if self.kind == ItemKind::Gear {
            self.kind = ItemKind::Magic;
        }
        if self.name.is_empty() {
            self.name = noun.then(name);
        }
        if self.text.is_empty() {
            self.text = spell.text.clone();
        }
        Ok(self)
    }
}
