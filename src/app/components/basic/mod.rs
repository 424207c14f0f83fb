//! The plain parts that everything else is made of.

mod buttons;
mod choices;
mod fields;
mod flow;
mod icon;
mod layout;
mod loading;
mod numbers;

pub use buttons::*;
pub use choices::*;
pub use fields::*;
pub use flow::*;
pub use icon::*;
pub use layout::*;
pub use loading::*;
pub use numbers::*;
