//! The values that everything else is made of, and how stored ones are read
//! and checked.

mod armour_class;
mod by_variant;
mod folding;
mod fraction;
mod id;
mod input;
mod invalid;
pub mod json;
mod level;
mod money;
pub mod packing;
mod time;
mod words;

pub use armour_class::ArmourClass;
pub use by_variant::{Ability, ByAbility, BySave, ByVariant, SavingThrow};
pub use folding::fold;
pub use fraction::{Fraction, percent_up, ratio, roughly, whole};
pub use id::{HasId, Id, find, find_mut, remove};
pub use input::{
    AMOUNT, Choice, FORTUNE, MODIFIER, PERCENT, SCORE, read_choice, read_number, read_price,
    read_quantity, read_several, read_strength,
};
pub use invalid::{Fault, Invalid, Shape, unique};
pub use level::{Level, SpellLevel};
pub use money::{Copper, Gold};
pub use time::{GameTime, Span, TimeUnit};
pub use words::{Language, Words};
