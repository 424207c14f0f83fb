//! Spells.

use crate::dice::Notation;
use crate::refusal::FORTUNE;
use crate::rules::time::Unit;
use crate::words::Words;

term!(SpellList "spell-list" { Arcane "magic_user", Divine "cleric" });
term!(Component "component" { Verbal "verbal", Somatic "somatic", Material "material" });

record! {
    pub struct Spell {
        pub id: String,
        pub name: Words,
        /// 0 is a cantrip.
        pub level: i64 => 0..=9,
        pub lists: Vec<SpellList>,
        /// The name of its reversed form.
        pub reversed: Words,
        pub range: Words,
        pub duration: Words,
        /// How many of `unit` it lasts, for the game clock.
        pub lasts: Notation,
        pub lasts_per_level: i64,
        pub unit: Unit,
        /// None listed means verbal and somatic.
        pub components: Vec<Component>,
        /// In gold, of its materials or focus.
        pub cost: i64 => FORTUNE,
        /// For a power word or sign, the highest level of spell that it carries.
        pub carries: i64 => 0..=9,
        pub text: Words,
    }
}

impl Spell {
    pub fn needs(&self, component: Component) -> bool {
        if self.components.is_empty() { component != Component::Material } else { self.components.contains(&component) }
    }
}
