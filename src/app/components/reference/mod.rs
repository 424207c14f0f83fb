//! Odds, figures and house rules.
