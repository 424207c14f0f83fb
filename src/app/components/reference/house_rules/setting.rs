//! The sorts of house rule that can be set.

use crate::app::prelude::*;
use crate::app::state::model::Value;
use six_twenties::dice::Notation;
use std::ops::RangeInclusive;

pub type Section = (String, Vec<Setting>);

/// One house rule, which can be drawn as a field or put into words for the handout.
#[derive(Clone)]
pub struct Setting {
    pub label: String,
    control: Control,
    /// It means nothing while the map is switched off.
    is_for_exploring: bool,
    /// Shown under its field.
    hint: Option<String>,
    /// It is our reading, where the author is silent.
    is_ruled: bool,
    /// The id of the section of the rules that it belongs to.
    pub page: &'static str,
}

#[derive(Clone)]
enum Control {
    Switch(Model<bool>),
    OneOf(Signal<Vec<String>>, Model<usize>),
    SomeOf(Vec<String>, Model<Vec<usize>>),
    Count(Model<i64>, RangeInclusive<i64>, Units),
    Dice(Model<Notation>),
}

impl Setting {
    fn new(label: String, control: Control) -> Self {
        Setting {
            label,
            control,
            is_for_exploring: false,
            hint: None,
            is_ruled: false,
            page: "",
        }
    }

    pub fn for_exploring(self) -> Self {
        Setting {
            is_for_exploring: true,
            ..self
        }
    }

    pub fn on(self, page: &'static str) -> Self {
        Setting { page, ..self }
    }

    pub fn with_hint(self, hint: String) -> Self {
        Setting {
            hint: Some(hint),
            ..self
        }
    }

    pub fn ruled(self, reason: String) -> Self {
        Setting {
            is_ruled: true,
            ..self.with_hint(reason)
        }
    }

    pub fn applies(&self, exploring: bool) -> bool {
        exploring || !self.is_for_exploring
    }

    pub fn value_in_words(&self) -> String {
        let name = |names: &[String], place: usize| names.get(place).cloned().unwrap_or_default();
        match &self.control {
            Control::Switch(value) if value.get() => t!(house_rules.yes),
            Control::Switch(_) => t!(house_rules.no),
            Control::OneOf(options, value) => name(&options.read(), value.get()),
            Control::SomeOf(options, value) => listed(
                &Vec::from_iter(value.get().into_iter().map(|place| name(options, place))),
                ", ",
            ),
            Control::Count(value, ..) => text(&value.get()),
            Control::Dice(value) => value.get().0,
        }
    }
}

#[component]
pub fn SettingField(setting: Setting) -> impl IntoView {
    let Setting {
        label,
        control,
        hint,
        is_ruled,
        ..
    } = setting;
    let mark = is_ruled.then(|| view! { <span class="badge">{t!(rules.ruled)}</span> " " });
    let hint = hint.map(|hint| view! { <p class="hint">{mark} {hint}</p> });
    let field = match control {
        Control::Switch(value) => view! { <Toggle label value /> }.into_any(),
        Control::OneOf(options, value) => view! { <Select label options value /> }.into_any(),
        Control::SomeOf(options, value) => view! { <Picks label options value /> }.into_any(),
        Control::Count(value, range, units) => {
            view! { <NumberField label value range units /> }.into_any()
        }
        Control::Dice(value) => view! { <DiceField label value /> }.into_any(),
    };
    (field, hint)
}

pub fn switch(label: String, value: Model<bool>) -> Setting {
    Setting::new(label, Control::Switch(value))
}

pub fn option(label: String, options: Signal<Vec<String>>, value: Model<usize>) -> Setting {
    Setting::new(label, Control::OneOf(options, value))
}

pub fn term<T: Named + Value>(label: String, value: Model<T>) -> Setting {
    option(label, names::<T>().into(), by_place(value))
}

pub fn some_of<T: Named + Value>(label: String, value: Model<Vec<T>>) -> Setting {
    let place_of = |picked: &T| T::VARIANTS.iter().position(|each| each == picked);
    let places = value.part(
        move |picked| Vec::from_iter(picked.iter().filter_map(place_of)),
        |picked, places| *picked = places.into_iter().map(|place| T::VARIANTS[place]).collect(),
    );
    Setting::new(label, Control::SomeOf(names::<T>(), places))
}

pub fn count(label: String, value: Model<i64>, range: RangeInclusive<i64>) -> Setting {
    quantity(label, value, range, &[])
}

pub fn quantity(
    label: String,
    value: Model<i64>,
    range: RangeInclusive<i64>,
    units: Units,
) -> Setting {
    Setting::new(label, Control::Count(value, range, units))
}

pub fn dice(label: String, value: Model<Notation>) -> Setting {
    Setting::new(label, Control::Dice(value))
}
