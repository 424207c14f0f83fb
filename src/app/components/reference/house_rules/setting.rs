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
    /// Says that it is our reading, or our own rule.
    mark: Option<String>,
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
    /// The headings of the columns, and each row under its own.
    Table(Vec<String>, Vec<(String, Vec<Setting>)>),
}

impl Setting {
    fn new(label: String, control: Control) -> Self {
        Setting {
            label,
            control,
            is_for_exploring: false,
            hint: None,
            mark: None,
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
            mark: Some(t!(rules.ruled)),
            ..self.with_hint(reason)
        }
    }

    pub fn ours(self, hint: String) -> Self {
        Setting {
            mark: Some(t!(rules.ours)),
            ..self.with_hint(hint)
        }
    }

    pub fn applies(&self, exploring: bool) -> bool {
        exploring || !self.is_for_exploring
    }

    /// The head and the rows, if it is a table.
    pub fn table_in_words(&self) -> Option<(Vec<String>, Vec<Vec<String>>)> {
        let Control::Table(columns, rows) = &self.control else {
            return None;
        };
        let row = |(heading, cells): &(String, Vec<Setting>)| {
            let values = cells.iter().map(Setting::value_in_words);
            Vec::from_iter([heading.clone()].into_iter().chain(values))
        };
        Some((
            [std::slice::from_ref(&self.label), columns].concat(),
            rows.iter().map(row).collect(),
        ))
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
            Control::Table(..) => String::new(),
        }
    }
}

#[component]
pub fn SettingField(setting: Setting) -> impl IntoView {
    let Setting {
        label,
        control,
        hint,
        mark,
        ..
    } = setting;
    let mark = mark.map(|mark| view! { <span class="badge">{mark}</span> " " });
    let hint = hint.map(|hint| view! { <p class="hint">{mark} {hint}</p> });
    let field = match control {
        Control::Switch(value) => view! { <Toggle label value /> }.into_any(),
        Control::OneOf(options, value) => view! { <Select label options value /> }.into_any(),
        Control::SomeOf(options, value) => view! { <Picks label options value /> }.into_any(),
        Control::Count(value, range, units) => {
            view! { <NumberField label value range units /> }.into_any()
        }
        Control::Dice(value) => view! { <DiceField label value /> }.into_any(),
        Control::Table(columns, rows) => view! { <SettingTable label columns rows /> }.into_any(),
    };
    (field, hint)
}

#[component]
fn SettingTable(
    label: String,
    columns: Vec<String>,
    rows: Vec<(String, Vec<Setting>)>,
) -> impl IntoView {
    let cell = |setting| view! { <td><SettingField setting /></td> };
    let row = move |(heading, cells): (String, Vec<Setting>)| {
        view! {
            <tr>
                <th scope="row">{heading}</th>
                {cells.into_iter().map(cell).collect_view()}
            </tr>
        }
    };
    let head = [label].into_iter().chain(columns);
    view! {
        <table class="settings">
            <thead>
                <tr>{head.map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

/// `corner` heads the column of the rows' headings.
pub fn table(corner: String, columns: Vec<String>, rows: Vec<(String, Vec<Setting>)>) -> Setting {
    Setting::new(corner, Control::Table(columns, rows))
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
