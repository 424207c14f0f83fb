//! Antiche Leggende. Only its outline is known, so every number is typed from the book.

use crate::refusal::MODIFIER;

term!(Race "race" { Human "umani", Draconic "draconici", Elf "elfi", Dwarf "nani", Feline "felinidi" });

term!(Talent "talent" {
    Knowledge "conoscenza",
    Perception "percezione",
    Endurance "resistenza",
    Rhetoric "retorica",
    Cunning "scaltrezza",
    Hit "colpire",
    Defend "difendersi",
});

record! {
    pub struct Legend {
        pub race: Race,
        /// The game's skills.
        pub talents: [i64; 7] => MODIFIER,
    }
}
