//! Display text. The phrases are in `locales`, by key.

/// A phrase in the current language. Values are named as in `format!`, and a
/// name in square brackets picks the form `one` or `other` by that value.
///
/// ```text
/// t!(sheet.level, name, level = character.level)
/// t!(common.days[days], days)
/// ```
macro_rules! t {
    ($area:ident.$key:ident) => { t!(@form [$area.$key] []) };
    ($area:ident.$key:ident $([$count:ident])*, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        match ($($crate::app::i18n::current::Filling(&t!(@value $name $($value)?)),)+) {
            ($($name,)+) => t!(@form [$area.$key] [$($count)*] $($name)+),
        }
    };
    (@form [$($key:tt)+] [] $($name:ident)*) => {
        $crate::app::i18n::current::at_once(leptos_i18n::td_string!(
            $crate::app::i18n::current::locale(), $($key)+ $(, $name)*
        ))
    };
    (@form [$($key:tt)+] [$count:ident $($counts:ident)*] $($name:ident)+) => {
        if $count.is_one() {
            t!(@form [$($key)+.one] [$($counts)*] $($name)+)
        } else {
            t!(@form [$($key)+.other] [$($counts)*] $($name)+)
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Sets values into a pattern that is the same in both languages.
macro_rules! join {
    ($pattern:literal, $($value:expr),+ $(,)?) => {
        $crate::app::i18n::fill($pattern, &[$(&$value),+])
    };
}

pub mod current;
mod errors;
mod events;
pub mod figures;
mod forecast;
pub mod foundry;
mod names;
mod paste;
mod refusals;
pub mod titles;

pub use current::language;
use six_twenties::units::Words;
use strum::VariantArray;

/// Whatever can be put into words in the current language.
pub trait InWords {
    fn in_words(&self) -> String;
}

pub fn text(value: &dyn InWords) -> String {
    value.in_words()
}

pub fn fill(pattern: &str, values: &[&dyn InWords]) -> String {
    let mut pieces = pattern.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (placeholder, rest) = piece.split_once('}').unwrap_or(("", piece));
        let place = placeholder
            .bytes()
            .next()
            .map_or(0, |digit| digit.wrapping_sub(b'0'));
        let value = values
            .get(usize::from(place))
            .map_or("".into(), |value| value.in_words());
        filled.push_str(&value);
        filled.push_str(rest);
    }
    filled
}

/// The parts that are not empty, with a joint between them.
pub fn listed(parts: &[String], joint: &str) -> String {
    let parts: Vec<&str> = parts
        .iter()
        .map(|part| &**part)
        .filter(|part| !part.is_empty())
        .collect();
    parts.join(joint)
}

/// A blank for a part that does not apply, which [`listed`] leaves out.
pub fn only_if(applies: bool, value: String) -> String {
    if applies { value } else { String::new() }
}

/// An enum whose variants can be offered as a choice.
pub trait Named: InWords + VariantArray + Copy + PartialEq {}

impl<T: InWords + VariantArray + Copy + PartialEq> Named for T {}

impl<T: InWords + ?Sized> InWords for &T {
    fn in_words(&self) -> String {
        T::in_words(self)
    }
}

impl InWords for str {
    fn in_words(&self) -> String {
        self.to_string()
    }
}

impl InWords for String {
    fn in_words(&self) -> String {
        self.clone()
    }
}

impl InWords for i64 {
    fn in_words(&self) -> String {
        figures::grouped(*self)
    }
}

impl InWords for usize {
    fn in_words(&self) -> String {
        figures::grouped(*self as i64)
    }
}

impl InWords for Words {
    fn in_words(&self) -> String {
        self.get(language()).in_words()
    }
}

impl InWords for u64 {
    fn in_words(&self) -> String {
        figures::grouped(*self as i64)
    }
}
