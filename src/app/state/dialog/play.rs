//! The dialogs of a sheet's Play page.

#[derive(Clone)]
pub enum PlayDialog {}
