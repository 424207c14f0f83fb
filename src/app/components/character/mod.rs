//! A character's hit points, figures and weapons.
