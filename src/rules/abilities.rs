//! Ability scores and saving throws.

term!(Ability "ability" {
    Strength "strength",
    Intelligence "intelligence",
    Wisdom "wisdom",
    Dexterity "dexterity",
    Constitution "constitution",
    Charisma "charisma",
});

term!(SavingThrow "save" { Death "death", Wands "wands", Paralysis "paralysis", Breath "breath", Spells "spells" });

pub type Scores = [i64; 6];
pub type Saves = [i64; 5];

/// What a character with no class table starts from.
pub const ORDINARY_SAVES: Saves = [12, 13, 14, 15, 16];

pub fn modifier(score: i64) -> i64 {
    [4, 6, 9, 13, 16, 18].iter().filter(|step| score >= **step).count() as i64 - 3
}

/// Initiative and reactions move less than other rolls: −2 to +2.
pub fn slight(modifier: i64) -> i64 {
    (modifier + modifier.signum()) / 2
}
