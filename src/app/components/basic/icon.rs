//! Lucide icons. The site build puts each one named here into the page's sprite.

use leptos::prelude::*;

macro_rules! icons {
    ($($name:ident $id:literal),+ $(,)?) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Icon { $($name),+ }

        const IDS: &[&str] = &[$($id),+];
    };
}

icons! {
    Add "plus",
    Again "repeat",
    Alert "triangle-alert",
    Attack "sword",
    Bin "trash-2",
    Calculator "calculator",
    Calendar "calendar-days",
    Camp "tent",
    Characters "user-round",
    Clock "hourglass",
    Close "x",
    Coins "coins",
    Companion "paw-print",
    Copy "copy",
    Critical "sparkle",
    Damage "heart-crack",
    Dead "skull",
    Dice "dices",
    Done "check",
    Download "download",
    Drain "ghost",
    Edit "feather",
    Erase "delete",
    Eye "eye",
    Fight "swords",
    Forward "chevron-right",
    Gear "backpack",
    Hand "hand",
    Heal "heart-plus",
    Lair "tent-tree",
    Library "library",
    Light "flame",
    Log "scroll-text",
    Magic "wand-sparkles",
    Map "map",
    Party "users-round",
    Picture "image",
    Place "map-pin",
    Print "printer",
    Redo "redo-2",
    Rules "book-open",
    Save "bookmark",
    Scan "scan-line",
    Search "search",
    Settings "settings",
    Share "share-2",
    Sick "thermometer",
    Skills "key-round",
    Sleep "moon",
    Subtract "minus",
    Tables "table-properties",
    Threshold "chevrons-up",
    Training "dumbbell",
    Travel "footprints",
    Undo "undo-2",
    Up "arrow-up",
    Upload "upload",
    ZoomIn "zoom-in",
    ZoomOut "zoom-out",
}

#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use_ href=format!("#{}", IDS[icon as usize]) />
        </svg>
    }
}
