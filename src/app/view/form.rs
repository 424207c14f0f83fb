//! A value being edited, with the way to write it back.

use super::signal::Signal;
use six_twenties::units::ByVariant;
use std::rc::Rc;
use std::sync::Arc;
use strum::VariantArray;

#[derive(Clone)]
pub struct Form<T> {
    pub value: Arc<T>,
    pub write: Rc<dyn Fn(T)>,
}

/// The form for one field of another: `part!(form.level)`.
macro_rules! part {
    ($form:ident.$($path:tt)+) => {
        $form.part($form.value.$($path)+.clone(), |whole, part| whole.$($path)+ = part)
    };
}

impl<T: Clone + 'static> Form<T> {
    pub fn new(value: T, write: impl Fn(T) + 'static) -> Self {
        Form {
            value: Arc::new(value),
            write: Rc::new(write),
        }
    }

    /// Edits a draft that is kept in a signal.
    pub fn of(draft: &Signal<T>) -> Self {
        let draft = draft.clone();
        Self::new(draft.get(), move |value| draft.set(value))
    }

    pub fn set(&self, value: T) {
        (self.write)(value);
    }

    pub fn change(&self, change: &dyn Fn(&mut T)) {
        let mut value = (*self.value).clone();
        change(&mut value);
        self.set(value);
    }

    pub fn part<U: Clone + 'static>(&self, value: U, put: fn(&mut T, U)) -> Form<U> {
        self.through(value, Rc::new(put))
    }

    pub fn through<U: Clone + 'static>(&self, value: U, put: Rc<Put<T, U>>) -> Form<U> {
        let whole = self.clone();
        Form::new(value, move |part| {
            let mut value = (*whole.value).clone();
            put(&mut value, part);
            whole.set(value);
        })
    }
}

type Put<T, U> = dyn Fn(&mut T, U);

impl<T: Clone + 'static> Form<Vec<T>> {
    /// A form for each element of the list.
    pub fn each(&self) -> Vec<Form<T>> {
        let element = |(place, value): (usize, &T)| {
            self.through(value.clone(), Rc::new(move |list, new| list[place] = new))
        };
        self.value.iter().enumerate().map(element).collect()
    }

    pub fn remover(&self, place: usize) -> impl Fn() + use<T> {
        let list = self.clone();
        move || list.change(&|list| drop(list.remove(place)))
    }

    pub fn adder(&self, new: T) -> impl Fn() + use<T> {
        let list = self.clone();
        move || list.change(&|list| list.push(new.clone()))
    }
}

impl<K: VariantArray + Copy + PartialEq, const N: usize> Form<ByVariant<K, i64, N>> {
    /// A form for each ability, save or the like.
    pub fn by_variant(&self) -> Vec<(K, Form<i64>)> {
        let element = |(key, value): (K, &i64)| {
            (
                key,
                self.through(*value, Rc::new(move |all, new| all[key] = new)),
            )
        };
        self.value.iter().map(element).collect()
    }
}
