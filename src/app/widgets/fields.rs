//! Fields that edit a [`Form`]. Each saves when it is left, and a bad entry changes nothing.

use crate::app::browser::page;
use crate::app::device;
use crate::app::prelude::*;
use six_twenties::dice::Notation;
use six_twenties::units::{Language, Level, read_number};
use std::ops::RangeInclusive;

/// Hit dice and levels.
pub const LEVEL: RangeInclusive<i64> = 0..=Level::HIGHEST.0;

/// A form whose every change is a command.
pub fn saving<T: Clone + 'static>(value: T, command: impl Fn(T) -> Command + 'static) -> Form<T> {
    Form::new(value, move |value| store::write(command(value)))
}

pub fn labelled(label: Text, control: Node) -> Node {
    el("label")
        .class("field")
        .kid(tag("span", label))
        .kid(control)
}

impl Node {
    pub fn holding(self, event: &'static str, form: Form<String>) -> Self {
        self.attr(".value", text(&*form.value))
            .on(event, Rc::new(move |event| form.set(page::typed(event))))
    }

    pub fn wide(self) -> Self {
        self.class("wide")
    }
}

pub fn input() -> Node {
    el("input").set("type", "text").set("autocomplete", "off")
}

/// For dice and other text that a keyboard should leave as typed.
pub fn exact_input() -> Node {
    input()
        .set("autocapitalize", "none")
        .set("spellcheck", "false")
        .set("autocorrect", "off")
}

pub fn line(label: Text, form: Form<String>) -> Node {
    labelled(
        label,
        input().set("maxlength", "200").holding("change", form),
    )
}

pub fn notation(label: Text, form: Form<String>) -> Node {
    labelled(label, exact_input().holding("change", form))
}

/// Dice that are saved, and so are checked before they are written.
pub fn amount(label: Text, form: Form<Notation>) -> Node {
    notation(
        label,
        Form::new(
            form.value.0.clone(),
            move |typed: String| match Notation::typed(&typed) {
                typed
                    if typed
                        .expression()
                        .inspect_err(|refusal| store::refuse(refusal))
                        .is_ok() =>
                {
                    form.set(typed)
                }
                _ => {}
            },
        ),
    )
}

pub fn paragraphs(label: Text, form: Form<String>) -> Node {
    labelled(
        label,
        el("textarea").set("rows", "5").holding("change", form),
    )
    .wide()
}

/// Edits the words of the current language, and keeps the other's.
pub fn in_language(form: Form<Words>) -> Form<String> {
    form.part(
        text(&*form.value).to_string(),
        |words, typed| match device::language() {
            Language::Italian if words.is_translated() && !typed.is_empty() => {
                words.italian = typed
            }
            Language::English if !typed.is_empty() => words.english = typed,
            _ => *words = typed.as_str().into(),
        },
    )
}

pub fn words(label: Text, form: Form<Words>) -> Node {
    line(label, in_language(form))
}

fn numeric(label: &Text, form: Form<Option<i64>>, range: RangeInclusive<i64>) -> Node {
    let (name, shown) = (
        label.to_string(),
        form.value
            .map(|number| number.to_string())
            .unwrap_or_default(),
    );
    let read = move |typed: String| match read_number(&typed, range.clone()) {
        _ if typed.trim().is_empty() => form.set(None),
        Ok(number) => form.set(Some(number)),
        Err(invalid) => store::refuse(&invalid.within(name.as_str())),
    };
    input()
        .set("inputmode", "numeric")
        .holding("change", Form::new(shown, read))
}

/// A blank field counts as 0, or as the nearest number that is allowed.
fn required(form: Form<i64>, range: &RangeInclusive<i64>) -> Form<Option<i64>> {
    let blank = 0.clamp(*range.start(), *range.end());
    Form::new(Some(*form.value), move |number| {
        form.set(number.unwrap_or(blank))
    })
}

/// Phone keypads have no minus key, so a number that can be negative gets a stepper.
pub fn number(label: Text, form: Form<i64>, range: RangeInclusive<i64>) -> Node {
    if *range.start() < 0 {
        return stepper(label, form, range);
    }
    labelled(
        label.clone(),
        numeric(&label, required(form, &range), range),
    )
}

pub fn stepper(label: Text, form: Form<i64>, range: RangeInclusive<i64>) -> Node {
    optional_stepper(label, required(form, &range), range, 0)
}

/// From blank, either button leads to `start`.
pub fn optional_stepper(
    label: Text,
    form: Form<Option<i64>>,
    range: RangeInclusive<i64>,
    start: i64,
) -> Node {
    let step = |icon: Icon, name: Text, by: i64| {
        let (form, next) = (
            form.clone(),
            form.value.map_or(start, |number| number.saturating_add(by)),
        );
        let next = next.clamp(*range.start(), *range.end());
        icon_button(icon, name).tap(move || form.set(Some(next)))
    };
    let (less, more) = (
        step(Icon::Subtract, t!("{0}: one less", label), -1),
        step(Icon::Add, t!("{0}: one more", label), 1),
    );
    let field = numeric(&label, form.clone(), range.clone())
        .set("placeholder", "—")
        .label(label.clone());
    div("field")
        .kid(tag("span", label))
        .kid(div("stepper").kid(less).kid(field).kid(more))
}

/// AC and level bonus are stored one way, and typed in the campaign's style.
pub fn in_style(form: Form<i64>) -> Form<i64> {
    form.part(rules().ac_style.show(*form.value), |stored, shown| {
        *stored = rules().ac_style.read(shown)
    })
}

pub fn toggle(label: Text, form: Form<bool>) -> Node {
    let checked = if *form.value { "true" } else { "false" };
    let changed = move |event: &web_sys::Event| form.set(page::typed(event) == "true");
    let check = el("input")
        .set("type", "checkbox")
        .set(".checked", checked)
        .on("change", Rc::new(changed));
    el("label")
        .class("toggle")
        .kid(check)
        .kid(tag("span", label))
}

pub fn select(label: Text, options: Vec<Text>, form: Form<usize>) -> Node {
    let mut menu = el("select").label(label.clone());
    for (place, option) in options.into_iter().enumerate() {
        menu = menu.kid(tag("option", option).attr("value", place.to_string().into()));
    }
    let chosen = form.part(form.value.to_string(), |place, chosen| {
        *place = chosen.parse().unwrap_or(0)
    });
    labelled(label, menu.holding("change", chosen))
}

/// Every option is in view, one tap away.
pub fn segments(label: Text, options: Vec<Text>, form: Form<usize>) -> Node {
    let mut group = div("segments").set("role", "group").label(label.clone());
    for (place, option) in options.into_iter().enumerate() {
        let form = form.clone();
        group = group.kid(chip(option, place == *form.value).tap(move || form.set(place)));
    }
    div("field wide").kid(tag("span", label)).kid(group)
}

pub fn names<T: Named>() -> Vec<Text> {
    T::VARIANTS.iter().map(Show::show).collect()
}

fn place_of<T: VariantArray + PartialEq>(variant: &T) -> usize {
    T::VARIANTS
        .iter()
        .take_while(|each| *each != variant)
        .count()
}

pub fn by_place<T: VariantArray + Copy + PartialEq>(form: Form<T>) -> Form<usize> {
    let write = form.write;
    Form::new(place_of(&*form.value), move |place| {
        write(T::VARIANTS[place])
    })
}

pub fn menu<T: Named>(label: Text, form: Form<T>) -> Node {
    select(label, names::<T>(), by_place(form))
}

pub fn choice<T: Named>(label: Text, form: Form<T>) -> Node {
    segments(label, names::<T>(), by_place(form))
}

pub fn description(form: Form<Words>) -> Node {
    // An empty description stands for the library's, so an erased one is a space.
    let typed = in_language(form);
    let shown = typed.value.trim().to_string();
    let erasable = typed.part(shown, |text, typed| {
        *text = if typed.is_empty() { " ".into() } else { typed }
    });
    paragraphs(t!("Description"), erasable)
}

/// Any number of the options, kept in the order in which they were picked.
pub fn several<T: Named>(label: Text, form: Form<Vec<T>>) -> Node {
    let picked = form.value.iter().map(place_of).collect();
    let write = form.write;
    picks(
        label,
        names::<T>(),
        Form::new(picked, move |places: Vec<usize>| {
            write(places.iter().map(|place| T::VARIANTS[*place]).collect())
        }),
    )
}

pub fn picks(label: Text, options: Vec<Text>, form: Form<Vec<usize>>) -> Node {
    let mut group = row().set("role", "group").label(label.clone());
    for (place, option) in options.into_iter().enumerate() {
        let (form, picked) = (form.clone(), form.value.contains(&place));
        let switch = move |places: &mut Vec<usize>| {
            if picked {
                places.retain(|each| *each != place)
            } else {
                places.push(place)
            }
        };
        group = group.kid(chip(option, picked).tap(move || form.change(&switch)));
    }
    div("field wide").kid(tag("span", label)).kid(group)
}

/// One of a list of things being edited: its first field, beside the button that removes it.
pub fn removable(first: Node, remove: impl Fn() + 'static) -> Node {
    stack().class("ruled").kid(
        row()
            .class("bottom")
            .kid(first)
            .kid(icon_button(Icon::Bin, t!("Remove")).tap(remove)),
    )
}

/// Forms for the inputs of the address. An unusable input shows as its default.
pub mod input {
    use super::*;

    pub fn text(name: &'static str, default: &str) -> Form<String> {
        Form::new(link().get(name).unwrap_or(default).into(), move |text| {
            address::put(name, &text)
        })
    }

    pub fn optional(name: &'static str) -> Form<Option<i64>> {
        let number = link()
            .optional(name, -*FORTUNE.end()..=*FORTUNE.end())
            .ok()
            .flatten();
        Form::new(number, move |number| {
            address::put(
                name,
                &number.map(|number| number.to_string()).unwrap_or_default(),
            )
        })
    }

    pub fn number(name: &'static str, default: i64) -> Form<i64> {
        Form::new(optional(name).value.unwrap_or(default), move |number| {
            address::put(name, &number)
        })
    }

    pub fn yes(name: &'static str, default: bool) -> Form<bool> {
        Form::new(link().yes(name, default).unwrap_or(default), move |yes| {
            address::put(name, &if yes { "yes" } else { "no" })
        })
    }

    pub fn term<T: Choice>(name: &'static str, default: T) -> Form<T> {
        Form::new(
            link().choice(name, default).unwrap_or(default),
            move |term| address::put(name, &term.id()),
        )
    }
}
