//! The contexts. Each is a `Copy` handle to some signals, which a component
//! gets from a `use_` function.

#[macro_use]
pub mod model;

pub mod backup;
pub mod device;
pub mod dialog;
pub mod drafts;
pub mod game;
pub mod inbox;
pub mod packs;
pub mod preferences;
pub mod prelude;
pub mod route;
pub mod router;
pub mod toast;

/// Each may use those before it.
pub fn provide_contexts() {
    toast::provide();
    preferences::provide();
    device::provide();
    packs::provide();
    dialog::provide();
    drafts::provide();
    inbox::provide();
    game::provide();
    router::provide();
    backup::provide();
}
