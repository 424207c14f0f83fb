//! Hash addresses: `#/path?name=value`.

use crate::units::{Choice, Id, Invalid, read_choice, read_number};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;
use std::ops::RangeInclusive;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    /// Without the leading `#/`.
    pub path: String,
    inputs: Vec<(String, String)>,
}

impl Link {
    /// A plus sign stays one, since people type `1d8+2` straight into an address.
    pub fn parse(address: &str) -> Self {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let address = address.strip_prefix('#').unwrap_or(address);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let inputs = query.split('&').filter_map(|input| input.split_once('='));
        Link {
            path: path.trim_matches('/').into(),
            inputs: inputs
                .map(|(name, value)| (decode(name), decode(value)))
                .collect(),
        }
    }

    /// An input that is blank counts as missing.
    pub fn get(&self, name: &str) -> Option<&str> {
        let input = self.inputs.iter().find(|input| input.0 == name)?;
        Some(input.1.as_str()).filter(|value| !value.trim().is_empty())
    }

    pub fn with(mut self, name: &str, value: &dyn fmt::Display) -> Self {
        let value = value.to_string();
        match self.inputs.iter_mut().find(|input| input.0 == name) {
            Some(input) => input.1 = value,
            None => self.inputs.push((name.into(), value)),
        }
        self.inputs.retain(|input| !input.1.is_empty());
        self
    }

    pub fn optional(&self, name: &str, range: RangeInclusive<i64>) -> Result<Option<i64>, Invalid> {
        let number = self.get(name).map(|text| read_number(text, range));
        number.transpose().map_err(|invalid| invalid.within(name))
    }

    pub fn number(
        &self,
        name: &str,
        range: RangeInclusive<i64>,
        default: i64,
    ) -> Result<i64, Invalid> {
        Ok(self.optional(name, range)?.unwrap_or(default))
    }

    pub fn id(&self, name: &str) -> Option<Id> {
        self.get(name)?.trim().parse().ok()
    }

    pub fn one_of<T: Copy + Into<&'static str>>(
        &self,
        name: &str,
        choices: &[T],
        default: T,
    ) -> Result<T, Invalid> {
        let chosen = self
            .get(name)
            .map_or(Ok(default), |text| read_choice(text, choices));
        chosen.map_err(|invalid| invalid.within(name))
    }

    pub fn choice<T: Choice>(&self, name: &str, default: T) -> Result<T, Invalid> {
        self.one_of(name, T::VARIANTS, default)
    }

    pub fn yes(&self, name: &str, default: bool) -> Result<bool, Invalid> {
        Ok(self.one_of(name, &["no", "yes"], if default { "yes" } else { "no" })? == "yes")
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#/{}", self.path)?;
        for (place, (name, value)) in self.inputs.iter().enumerate() {
            let joint = if place == 0 { '?' } else { '&' };
            write!(
                f,
                "{joint}{}={}",
                utf8_percent_encode(name, ESCAPED),
                utf8_percent_encode(value, ESCAPED)
            )?;
        }
        Ok(())
    }
}
