//! Long prose and big tables load as data when they are wanted, and stay out of the wasm.

use super::browser::files;
use super::prelude::*;
use six_twenties::units::Invalid;

pub enum Data<T> {
    Unasked,
    Loading,
    Failed,
    Ready(Arc<T>),
}

impl<T> Clone for Data<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Unasked => Self::Unasked,
            Self::Loading => Self::Loading,
            Self::Failed => Self::Failed,
            Self::Ready(data) => Self::Ready(data.clone()),
        }
    }
}

pub type Arrived<T> = Box<dyn Fn(Option<T>)>;

/// The data, or what to show until it comes.
pub fn obtain<T: 'static>(
    state: Signal<Data<T>>,
    fetch: &dyn Fn(Arrived<T>),
) -> Result<Arc<T>, Node> {
    match state.get() {
        Data::Ready(data) => return Ok(data),
        Data::Failed => return Err(failure(Box::new(move || state.set(Data::Unasked)))),
        Data::Loading => {}
        Data::Unasked => {
            state.set(Data::Loading);
            fetch(Box::new(move |data| {
                state.set(data.map_or(Data::Failed, |data| Data::Ready(Arc::new(data))))
            }));
        }
    }
    Err(loading())
}

/// From a file of the site.
pub fn load<T: 'static>(
    state: Signal<Data<T>>,
    address: &str,
    read: fn(&str) -> Result<T, Invalid>,
) -> Result<Arc<T>, Node> {
    obtain(state, &|arrived| {
        files::fetch(
            address,
            Box::new(move |text| arrived(text.and_then(|text| read(&text).ok()))),
        )
    })
}

pub fn loading() -> Node {
    hint(t!("Loading…")).flag("aria-busy", true)
}

pub fn failure(retry: Box<dyn Fn()>) -> Node {
    alert(t!(
        "This part could not be loaded. Connect once, and it will be kept for offline use."
    ))
    .kid(button(t!("Try again")).tap(retry))
}
