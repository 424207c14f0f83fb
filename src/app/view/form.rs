//! A value being edited, with the way to write it back.

use super::signal::Signal;
use std::rc::Rc;

#[derive(Clone)]
pub struct Form<T> {
    pub value: Rc<T>,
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
        Form { value: Rc::new(value), write: Rc::new(write) }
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

impl<T: Clone + 'static> Form<Rc<T>> {
    pub fn inner(&self) -> Form<T> {
        let write = self.write.clone();
        Form { value: (*self.value).clone(), write: Rc::new(move |value| write(Rc::new(value))) }
    }
}

impl<T: Clone + 'static> Form<Vec<T>> {
    /// A form for each element of the list.
    pub fn each(&self) -> Vec<Form<T>> {
        let element =
            |(place, value): (usize, &T)| self.through(value.clone(), Rc::new(move |list, new| list[place] = new));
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

impl<const N: usize> Form<[i64; N]> {
    pub fn list(&self) -> Form<Vec<i64>> {
        self.part(self.value.to_vec(), |array, list| array.copy_from_slice(&list))
    }
}
