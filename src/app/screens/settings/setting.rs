//! The sorts of house rule that can be set.

use crate::app::prelude::*;
use six_twenties::dice::Notation;
use std::ops::RangeInclusive;

pub type Section = (Text, Vec<Setting>);

/// A field, with the same setting in words for the handout.
pub struct Setting {
    pub label: Text,
    pub value: Text,
    pub field: Node,
}

pub fn switch(label: Text, form: Form<bool>) -> Setting {
    Setting {
        value: if *form.value { t!("Yes") } else { t!("No") },
        field: toggle(label.clone(), form),
        label,
    }
}

pub fn option(label: Text, options: Vec<Text>, form: Form<usize>) -> Setting {
    Setting {
        value: options.get(*form.value).cloned().unwrap_or("—".into()),
        field: select(label.clone(), options, form),
        label,
    }
}

pub fn count(label: Text, form: Form<i64>, range: RangeInclusive<i64>) -> Setting {
    Setting {
        value: text(&*form.value),
        field: number(label.clone(), form, range),
        label,
    }
}

pub fn dice(label: Text, form: Form<Notation>) -> Setting {
    Setting {
        value: text(&form.value.0),
        field: amount(label.clone(), form),
        label,
    }
}

pub fn term<T: Named>(label: Text, form: Form<T>) -> Setting {
    option(label, names::<T>(), by_place(form))
}

pub fn some_of<T: Named>(label: Text, form: Form<Vec<T>>) -> Setting {
    Setting {
        value: terms(&form.value),
        field: several(label.clone(), form),
        label,
    }
}
