//! What the variants of the core's enums are called. A variant without a name
//! does not compile.

macro_rules! names {
    ($($name:ident { $($variant:ident: $area:ident.$key:ident),+ $(,)? })+) => {
        $(impl $crate::app::i18n::InWords for $name {
            fn in_words(&self) -> String {
                match self { $($name::$variant => t!($area.$key)),+ }
            }
        })+
    };
}

mod faults;
mod figures;
mod game;
mod stat_blocks;
