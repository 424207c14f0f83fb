//! Display text. Phrases are written in English where they are used, and translated in `italian.json`.

/// A phrase in the current language: `t!("Level {0}", level)`. `{0:day|days}` picks by number.
macro_rules! t {
    ($phrase:literal) => {{
        const PHRASE: u16 = $crate::app::text::catalogue::find($phrase);
        $crate::app::text::catalogue::phrase(PHRASE)
    }};
    ($phrase:literal, $($value:expr),+ $(,)?) => {
        $crate::app::text::fill(t!($phrase), &[$(&$value),+])
    };
}

/// Sets values into a pattern that is the same in both languages.
macro_rules! join {
    ($pattern:literal, $($value:expr),+ $(,)?) => {
        $crate::app::text::fill($pattern.into(), &[$(&$value),+])
    };
}

pub mod catalogue;
mod errors;
mod events;
pub mod figures;
mod names;
mod refusals;

use super::device;
use six_twenties::units::Words;
use std::borrow::Cow;
use std::rc::Rc;
use strum::VariantArray;

/// One word wide, which keeps the thousands of calls that pass it short.
#[derive(Clone, PartialEq)]
pub struct Text(Rc<Cow<'static, str>>);

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl From<&'static str> for Text {
    fn from(text: &'static str) -> Self {
        Text(Rc::new(Cow::Borrowed(text)))
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Text(Rc::new(Cow::Owned(text)))
    }
}

/// Whatever can be put into words in the current language.
pub trait Show {
    fn show(&self) -> Text;
}

pub fn text(value: &dyn Show) -> Text {
    value.show()
}

pub fn fill(pattern: Text, values: &[&dyn Show]) -> Text {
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
            .map_or("".into(), |value| value.show());
        filled.push_str(
            match placeholder.get(2..).and_then(|forms| forms.split_once('|')) {
                Some((one, _)) if &*value == "1" => one,
                Some((_, many)) => many,
                None => &value,
            },
        );
        filled.push_str(rest);
    }
    filled.into()
}

/// The parts that are not empty, with a joint between them.
pub fn listed(parts: &[Text], joint: &str) -> Text {
    let parts: Vec<&str> = parts
        .iter()
        .map(|part| &**part)
        .filter(|part| !part.is_empty())
        .collect();
    parts.join(joint).into()
}

/// An enum whose variants can be offered as a choice.
pub trait Named: Show + VariantArray + Copy + PartialEq {}

impl<T: Show + VariantArray + Copy + PartialEq> Named for T {}

impl<T: Show + ?Sized> Show for &T {
    fn show(&self) -> Text {
        T::show(self)
    }
}

impl Show for Text {
    fn show(&self) -> Text {
        self.clone()
    }
}

impl Show for str {
    fn show(&self) -> Text {
        self.to_string().into()
    }
}

impl Show for String {
    fn show(&self) -> Text {
        self.clone().into()
    }
}

impl Show for i64 {
    fn show(&self) -> Text {
        figures::grouped(*self)
    }
}

impl Show for usize {
    fn show(&self) -> Text {
        figures::grouped(*self as i64)
    }
}

impl Show for Words {
    fn show(&self) -> Text {
        self.get(device::language()).show()
    }
}

impl Show for u64 {
    fn show(&self) -> Text {
        figures::grouped(*self as i64)
    }
}
