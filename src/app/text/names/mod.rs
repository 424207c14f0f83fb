//! What the variants of the core's enums are called. A variant without a name
//! does not compile.

macro_rules! names {
    ($($name:ident { $($variant:ident: $phrase:literal),+ $(,)? })+) => {
        $(impl $crate::app::text::Show for $name {
            fn show(&self) -> $crate::app::text::Text {
                match self { $($name::$variant => t!($phrase)),+ }
            }
        })+
    };
}

mod faults;
mod game;
