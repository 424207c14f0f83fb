//! A value that a field shows, with the way to write it back.

use leptos::prelude::*;
use six_twenties::units::ByVariant;
use std::sync::Arc;
use strum::VariantArray;

/// What can be kept in a signal and compared with its last value.
pub trait Value: Clone + PartialEq + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Value for T {}

/// The model of one field of another: `part!(item.damage)`.
macro_rules! part {
    ($model:ident.$($path:tt)+) => {
        $model.part(|whole| whole.$($path)+.clone(), |whole, part| whole.$($path)+ = part)
    };
}

type Getter<T> = Arc<dyn Fn() -> T + Send + Sync>;
type Setter<T> = Arc<dyn Fn(T) -> bool + Send + Sync>;

pub struct Model<T: 'static>(StoredValue<(Getter<T>, Setter<T>)>);

impl<T> Clone for Model<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Model<T> {}

impl<T: Value> Model<T> {
    pub fn new(
        read: impl Fn() -> T + Send + Sync + 'static,
        write: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        Self::refusable(read, move |value| {
            write(value);
            true
        })
    }

    /// `write` says whether the value was accepted.
    pub fn refusable(
        read: impl Fn() -> T + Send + Sync + 'static,
        write: impl Fn(T) -> bool + Send + Sync + 'static,
    ) -> Self {
        Model(StoredValue::new((Arc::new(read), Arc::new(write))))
    }

    /// A value of its own, which is saved nowhere.
    pub fn draft(start: T) -> Self {
        let draft = ArcRwSignal::new(start);
        let read = draft.clone();
        Self::new(move || read.get(), move |value| draft.set(value))
    }

    pub fn get(self) -> T {
        self.0.get_value().0()
    }

    pub fn get_untracked(self) -> T {
        untrack(|| self.get())
    }

    /// Says whether the value was accepted. A field that is being removed can
    /// still report a change, which is ignored.
    pub fn set(self, value: T) -> bool {
        let write = self.0.try_get_value().map(|(_, write)| write);
        write.is_some_and(|write| untrack(|| write(value)))
    }

    pub fn update(self, change: impl FnOnce(&mut T)) -> bool {
        let mut value = self.get_untracked();
        change(&mut value);
        self.set(value)
    }

    /// A part of the value, or the value in another form.
    pub fn part<U: Value>(
        self,
        read: impl Fn(&T) -> U + Send + Sync + 'static,
        write: impl Fn(&mut T, U) + Send + Sync + 'static,
    ) -> Model<U> {
        Model::refusable(
            move || read(&self.get()),
            move |part| self.update(|whole| write(whole, part)),
        )
    }
}

impl<T: Value + Default> Model<Vec<T>> {
    /// It reads as the default once the list has become too short.
    pub fn at(self, place: usize) -> Model<T> {
        self.part(
            move |list| list.get(place).cloned().unwrap_or_default(),
            move |list, new| {
                if let Some(old) = list.get_mut(place) {
                    *old = new;
                }
            },
        )
    }
}

impl<K: VariantArray + Copy + Value, const N: usize> Model<ByVariant<K, i64, N>> {
    /// Of one ability, save or the like.
    pub fn of(self, key: K) -> Model<i64> {
        self.part(move |all| all[key], move |all, new| all[key] = new)
    }
}
