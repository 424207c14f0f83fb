//! The dialogs of a sheet's other pages.

#[derive(Clone)]
pub enum SheetDialog {}
